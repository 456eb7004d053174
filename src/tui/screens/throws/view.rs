//! Draws the Throws screen: the table, the entry and the verdict.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::{METHOD, Stage, ThrowsScreen};
use crate::rolling::sides::Sides;
use crate::saved::hand::Hand;
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;
use crate::text::{counted, grouped};
use crate::tui::theme;
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{chooser, face_table, panel};
use crate::wording::throws::{figures, label, sentence, summary};

pub fn draw(frame: &mut Frame, area: Rect, screen: &ThrowsScreen, hand: &Hand) {
    if let Stage::Picking(offered) = screen.stage {
        return draw_picker(frame, area, screen, hand.sides(), offered);
    }
    let tally = hand.tally();
    let fairness = Fairness::of(&tally, hand.roll().odds());
    let message = screen.field.message(&hint(screen, hand));
    let side_by_side =
        area.width >= 76 && usize::from(area.height) >= tally.totals().count().max(14) + 2;
    let (table, entry, verdict) = if side_by_side {
        let [table, right] =
            Layout::horizontal([Fill(1), Length((area.width / 2 + 4).min(70))]).areas(area);
        let entry_height = message.height(panel::text_width(right)).clamp(2, 6) + 4;
        let [entry, verdict] = Layout::vertical([Length(entry_height), Fill(1)]).areas(right);
        (table, entry, verdict)
    } else {
        let columns = (panel::text_width(area) / face_table::cell_width(&tally)).max(1);
        let table_height = (tally.totals().count() as u16).div_ceil(columns).max(
            area.height
                .saturating_sub(12)
                .min(tally.totals().count() as u16),
        ) + 2;
        let [entry, table, verdict] =
            Layout::vertical([Length(5), Length(table_height), Fill(1)]).areas(area);
        (table, entry, verdict)
    };

    draw_entry(frame, entry, screen, hand, &message);
    let mut block = panel::padded(counted(tally.n(), "throw"));
    let mut text = Prose::default();
    if side_by_side {
        block = block.title(panel::legend([(
            face_table::FAIR_SHARE_MARK,
            theme::MARK,
            "fair share",
        )]));
        text = text
            .with(summary(&tally), theme::PLAIN)
            .with("", theme::PLAIN);
    } else {
        block = block.title(panel::remark(summary(&tally)));
    }
    let inner = panel::draw(frame, table, block);
    face_table::draw(frame, inner, &tally, &fairness.standouts());
    draw_verdict(
        frame,
        verdict,
        text.with(sentence(&fairness), theme::STRONG),
        &fairness,
        &tally,
    );
}

fn draw_verdict(frame: &mut Frame, area: Rect, lead: Prose, fairness: &Fairness, tally: &Tally) {
    let figures = figures(fairness);
    let airy = figures.iter().fold(lead.clone(), |text, figure| {
        text.with("", theme::PLAIN).with(figure, theme::PLAIN)
    });
    let mut text = if airy.height(panel::text_width(area)) + 2 <= area.height {
        airy
    } else {
        lead.with_all(figures, theme::PLAIN)
    };
    if tally.n() == 0 {
        let advice = "Have throws already? Paste them, import a file (Ctrl-L), or resume a saved die (Ctrl-O).";
        text = text.with("", theme::PLAIN).with(advice, theme::PLAIN);
    }
    let verdict =
        panel::remark(label(fairness.verdict)).style(theme::verdict(fairness.verdict).not_dim());
    let text = text.with("", theme::PLAIN).with(METHOD, theme::QUIET);
    panel::draw_prose(
        frame,
        area,
        panel::padded("Is it fair?").title(verdict),
        &text,
    );
}

fn draw_entry(frame: &mut Frame, area: Rect, screen: &ThrowsScreen, hand: &Hand, message: &Prose) {
    let title = hand
        .name()
        .map_or_else(|| format!("A new {}", hand.sides()), ToString::to_string);
    let mut block = panel::padded(title);
    if screen.quick {
        block = block.title_bottom(panel::remark("quick entry").style(theme::KEY.not_dim()));
    }
    let inner = panel::draw(frame, area, block);
    let thrown = hand.tally().n();
    let question = match screen.stage {
        Stage::Taking(Some(plan)) => format!(
            "Throw {} of {}",
            grouped(plan.taken + 1),
            grouped(plan.of.get())
        ),
        Stage::Taking(None) => format!("Throw {}", grouped(thrown + 1)),
        Stage::Done(plan) => format!("Done: {} entered.", counted(plan.taken, "throw")),
        _ if thrown > 0 => "How many more throws?".to_owned(),
        _ => "How many throws?".to_owned(),
    };
    let below = screen.field.draw(frame, inner, &question, screen.editing);
    // A note may take the place of the last throws; a mere hint may not.
    let crowded = screen.field.note.is_some() && message.height(below.width) >= below.height;
    let [words, last] = Layout::vertical([Fill(1), Length((!crowded).into())]).areas(below);
    message.draw(frame, words);
    frame.render_widget(last_throws(hand, last.width), last);
}

fn hint(screen: &ThrowsScreen, hand: &Hand) -> String {
    let sides = hand.sides().get();
    let range = if sides == 10 {
        "1 to 10 (0 is 10)".to_owned()
    } else {
        format!("1 to {sides}")
    };
    match (hand.trouble(), screen.stage) {
        (Some(trouble), _) => format!("Not saved: {trouble}. Ctrl-X exports your throws."),
        (_, Stage::Done(_)) => "Press a to add more, or n to start afresh.".to_owned(),
        _ if !screen.editing => "Press Enter to type again.".to_owned(),
        (_, Stage::Taking(_)) if !screen.quick => format!("Type {range}, then Enter or Space."),
        (_, Stage::Taking(_)) if sides < 10 => format!("Type {range}; no Enter is needed."),
        (_, Stage::Taking(_)) => {
            format!(
                "Type {range}; {} waits for a digit or Space.",
                if sides < 20 { "1" } else { "1 or 2" }
            )
        }
        _ => "First say how many you plan, or just press Enter to go on until you stop.".to_owned(),
    }
}

/// As many as fit, the newest last and in brackets.
fn last_throws(hand: &Hand, width: u16) -> Line<'static> {
    const LABEL: &str = "Last:";
    let recent = hand.die().map_or(&[][..], |die| &die.recent);
    let roll = hand.roll();
    let mut room = usize::from(width).saturating_sub(LABEL.len());
    let newest_first = recent
        .iter()
        .rev()
        .enumerate()
        .map_while(|(age, &(_, throw))| {
            let face = roll.total(throw);
            let span = if age == 0 {
                Span::styled(format!(" [{face}]"), theme::KEY)
            } else {
                Span::raw(format!(" {face}"))
            };
            room = room.checked_sub(span.width())?;
            Some(span)
        });
    let mut spans: Vec<Span> = newest_first.collect();
    if !spans.is_empty() {
        spans.push(Span::styled(LABEL, theme::QUIET));
    }
    spans.into_iter().rev().collect()
}

fn draw_picker(
    frame: &mut Frame,
    area: Rect,
    screen: &ThrowsScreen,
    chosen: Sides,
    offered: Sides,
) {
    let popup = panel::popup(frame, area, 56, 10);
    let inner = panel::draw(frame, popup, panel::padded("Pick a real die"));
    let [why, question, choices] = Layout::vertical([3, 3, 2]).areas(inner);
    let text = format!(
        "A {chosen} is not a standard die. Throws can be entered for {} sides.",
        Sides::standard_list()
    );
    Prose::default().with(text, theme::PLAIN).draw(frame, why);
    screen.field.draw_with_message(
        frame,
        question,
        "How many sides?",
        screen.editing,
        "Type a number or use the arrow keys, then Enter.",
    );
    let shown = Sides::parse_standard(screen.field.text()).unwrap_or(offered);
    frame.render_widget(
        chooser::rows(&Sides::STANDARD, shown, choices.width),
        choices,
    );
}
