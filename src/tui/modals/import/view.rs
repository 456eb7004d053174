//! Draws a preview: the file as a spreadsheet shows it, what was made of it, and the choices.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;

use super::preview::{Choice, Preview};
use crate::saved::{Part, Plan};
use crate::text::{sentence, shortened, some_of};
use crate::tui::theme;
use crate::tui::widgets::{Anchor, Prose, list, panel};
use crate::wording::intake;

/// The border, the letters and a row or two.
const LOWEST_SHEET: u16 = 4;

pub fn draw(frame: &mut Frame, area: Rect, title: &str, preview: &Preview) {
    frame.render_widget(Clear, area);
    let width = panel::text_width(area);
    let words = match (&preview.readings.outcome, &preview.cells.note) {
        (_, Some(note)) if preview.is_pointing() => note.prose(),
        (Ok(plan), _) => of_plan(plan),
        (Err(error), _) => Prose::of(sentence(error), theme::STRONG),
    };
    let choices = preview.choices.len() as u16;
    let height = (words.height(width) + choices + 2).min(area.height.saturating_sub(LOWEST_SHEET));
    let [top, bottom] = Layout::vertical([Fill(1), Length(height)]).areas(area);

    let (sheet, cells) = preview.marked();
    let anchor = Anchor::Near(preview.row.or(sheet.first_row_of(&cells)).unwrap_or(0));
    let (block, table) = (panel::titled(title), sheet.table(&cells));
    list::draw_table(frame, top, block, &table, anchor, preview.skipped);

    let inner = panel::draw(frame, bottom, panel::padded("Nothing is added yet"));
    let [above, below] = Layout::vertical([Fill(1), Length(choices)]).areas(inner);
    words.draw(frame, above);
    for ((index, &choice), row) in preview.choices.iter().enumerate().zip(below.rows()) {
        let (pointer, style) = list::pointer(index == preview.selected, theme::PLAIN);
        let text = shortened(
            &format!("{pointer} {}", preview.words(choice)),
            width.into(),
        );
        if choice == Choice::Point && preview.is_pointing() {
            preview
                .cells
                .draw(frame, row, &format!("{text}, such as B2:F26"), true);
        } else {
            frame.render_widget(Line::styled(text, style), row);
        }
    }
}

/// What is wrong comes first, since room may be short.
fn of_plan(plan: &Plan) -> Prose {
    let reading = &plan.reading;
    let warnings = reading
        .doubts()
        .map(ToString::to_string)
        .chain(intake::overlap(plan, "the die"));
    let named = |is_saved: bool, lead: &str| {
        let names = plan
            .parts
            .iter()
            .filter(|part| part.is_of_saved_die == is_saved)
            .filter_map(Part::name);
        let names = some_of(names, "and");
        (!names.is_empty()).then(|| format!("{lead}: {names}."))
    };
    let (saved, new) = (named(true, "Added to saved dice"), named(false, "New dice"));
    let notes = reading.notes.iter().map(|note| format!("Note: {note}."));
    let facts = [Some(reading.to_string()), saved, new]
        .into_iter()
        .flatten();
    Prose::all(warnings.map(sentence), theme::ERROR).with_all(facts.chain(notes), theme::PLAIN)
}
