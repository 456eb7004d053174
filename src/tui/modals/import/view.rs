//! Draws a preview. Where room is short, the choices and what is wrong come first.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::preview::{Preview, Subject};
use crate::saved::intake::{Keep, Part, Plan};
use crate::text::{capitalized, counted, grouped};
use crate::thrown::throws::Throws;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::{shortened, wrapped};
use crate::wording::intake;

type Lines = Vec<Line<'static>>;

pub fn draw(frame: &mut Frame, area: Rect, title: &str, preview: &Preview) {
    let width = (area.width * 2 / 3).clamp(72, 100).min(area.width);
    let text_width = width.saturating_sub(4);
    let room = usize::from(area.height.saturating_sub(2));
    let choices = choices(preview, text_width);
    let room_above = room.saturating_sub(choices.len() + 1);
    let mut lines = match &preview.subject {
        Subject::Plan(plan) => of_plan(plan, text_width, room_above),
        Subject::Unread(error) => {
            let words = sentence(&error.to_string());
            cut(
                wrapped(&words, theme::STRONG, text_width),
                room_above,
                text_width,
            )
        }
    };
    lines.push(Line::default());
    lines.extend(choices);
    // A box as wide as the screen would look like one of the panels that it half covers.
    let height = if width == area.width {
        area.height
    } else {
        lines.len() as u16 + 2
    };
    let popup = panel::popup(frame, area, width, height);
    let block = panel::padded(title).title_bottom(panel::remark("nothing is added yet"));
    let inner = panel::draw(frame, popup, block);
    frame.render_widget(Text::from(lines), inner);
}

fn choices(preview: &Preview, width: u16) -> Lines {
    let mut lines = Lines::new();
    for (index, choice) in preview.choices.iter().enumerate() {
        let is_selected = index == preview.selected;
        let style = if is_selected {
            theme::KEY
        } else {
            theme::PLAIN
        };
        let width = width.saturating_sub(2);
        let words = cut(wrapped(&preview.words(choice), style, width), 2, width);
        for (row, mut line) in words.into_iter().enumerate() {
            let mark = if is_selected && row == 0 {
                "› "
            } else {
                "  "
            };
            line.spans.insert(0, Span::raw(mark));
            lines.push(line);
        }
    }
    lines
}

fn of_plan(plan: &Plan, width: u16, room: usize) -> Lines {
    let reading = &plan.reading;
    let paragraphs = |clauses: Vec<String>, style: Style| -> Lines {
        let wrap = |clause: &String| wrapped(&sentence(clause), style, width);
        clauses.iter().flat_map(wrap).collect()
    };
    let mut warnings: Vec<String> = reading.doubts().map(ToString::to_string).collect();
    warnings.extend(intake::overlap(plan, "the die"));
    let notes = reading.notes.iter().map(|note| format!("note: {note}"));

    // Each gets its share in the order of need, but a row of throws is always kept free.
    let mut left = room.saturating_sub(1);
    let mut fitted = |lines: Lines, most: usize| {
        let lines = cut(lines, left.min(most), width);
        left -= lines.len();
        lines
    };
    let warnings = fitted(paragraphs(warnings, theme::ERROR), room.div_ceil(2));
    let how = fitted(wrapped(&reading.to_string(), theme::PLAIN, width), room);
    let notes = fitted(paragraphs(notes.collect(), theme::PLAIN), room / 2);
    let has_remarks = !warnings.is_empty() || !notes.is_empty();
    let gaps = 1 + usize::from(has_remarks);
    let is_airy = left > gaps;
    let rows = 1 + left - if is_airy { gaps } else { 0 };

    let mut lines = how;
    lines.extend(is_airy.then(Line::default));
    lines.extend(match reading.single() {
        Some(die) => of_throws(&die.throws, width, rows.min(room / 3).max(1)),
        None => of_dice(plan, width, rows),
    });
    lines.extend((is_airy && has_remarks).then(Line::default));
    lines.extend(warnings);
    lines.extend(notes);
    lines
}

/// The first throws, and then the counts of those without an order.
fn of_throws(throws: &Throws, width: u16, rows: usize) -> Lines {
    let roll = &throws.roll;
    let ordered = throws.ordered_totals().map(|total| roll.label(total));
    // No-break spaces keep a count with its face.
    let counts = (throws.unordered.iter())
        .filter(|&(_, count)| count > 0)
        .map(|(total, count)| format!("{}:\u{a0}{}  ", roll.label(total), grouped(count)));
    let values: Vec<String> = ordered
        .chain(counts)
        .take(rows * usize::from(width))
        .collect();
    let lines = cut(wrapped(&values.join(" "), theme::BAR, width), rows, width);
    let with_spaces =
        |line: Line| Line::styled(line.to_string().replace('\u{a0}', " "), theme::BAR);
    lines.into_iter().map(with_spaces).collect()
}

fn of_dice(plan: &Plan, width: u16, rows: usize) -> Lines {
    const BESIDE_NAME: usize = 40;
    let all = plan.parts.len();
    let shown = if all > rows { rows - 1 } else { all };
    let name_of = |part: &Part| part.name().map(ToString::to_string).unwrap_or_default();
    let names = plan.parts.iter().take(shown).map(name_of);
    let widest = names.map(|name| name.width()).max().unwrap_or(0);
    let name_width = widest.min(usize::from(width).saturating_sub(BESIDE_NAME).max(8));
    let counts = plan
        .parts
        .iter()
        .map(|part| (part, &part.throws))
        .map(|(_, throws)| counted(throws.n(), "throw").len());
    let count_width = counts.max().unwrap_or(0);
    let row = |(part, throws): (&Part, &Throws)| {
        let name = shortened(&name_of(part), name_width);
        let padding = " ".repeat(name_width.saturating_sub(name.width()));
        let average = throws.tally().mean().map(|mean| mean.fixed(2));
        let fate = match (part.is_of_saved_die, &part.overlap) {
            (_, Some(_)) => format!("{} new", grouped(part.kept(Keep::OnlyNew).n())),
            (true, None) => "saved die".to_owned(),
            _ => "new die".to_owned(),
        };
        Line::from(vec![
            Span::styled(name + &padding, theme::BAR),
            Span::raw(format!(
                "  {:>count_width$}  average {:>5}  {fate}",
                counted(throws.n(), "throw"),
                average.unwrap_or_default()
            )),
        ])
    };
    let mut lines: Lines = plan
        .parts
        .iter()
        .map(|part| (part, &part.throws))
        .take(shown)
        .map(row)
        .collect();
    if 0 < shown && shown < all {
        lines.push(Line::styled(
            format!("and {} more", grouped(all - shown)),
            theme::QUIET,
        ));
    }
    lines
}

fn sentence(clause: &str) -> String {
    format!("{}.", capitalized(clause.trim_end_matches('.')))
}

/// The first lines, ending in an ellipsis if there were more.
fn cut(mut lines: Lines, rows: usize, width: u16) -> Lines {
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            let shorter = wrapped(&last.to_string(), last.style, width.saturating_sub(2));
            *last = shorter.into_iter().next().unwrap_or_default();
            last.push_span(" …");
        }
    }
    lines
}
