//! Draws the table and the verdict of the selected die.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::saved::die::DieSummary;
use crate::stats::fairness::Fairness;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::Note;
use crate::tui::widgets::{face_table, panel};
use crate::wording::saved::when;
use crate::wording::throws::{figures, sentence, summary};

pub fn draw(frame: &mut Frame, area: Rect, die: &DieSummary, lab: &Lab) {
    let fairness = Fairness::of(&die.tally, die.roll.odds());
    let has_table = area.width >= 76 && area.height >= 12;
    let table_width = if has_table { area.width / 2 } else { 0 };
    let [table, words] = Layout::horizontal([Length(table_width), Fill(1)]).areas(area);
    let inner = panel::draw(frame, table, panel::padded("Counts"));
    face_table::draw(frame, inner, &die.tally, &fairness.standouts());

    let trouble = (lab.dice.trouble()).map(|trouble| Note::refused(format!("{trouble}.")));
    let note = lab.note.as_ref().or(trouble.as_ref());
    let text = (note.map(Note::prose).unwrap_or_default())
        .with(sentence(&fairness), theme::STRONG)
        .with(summary(&die.tally) + ".", theme::PLAIN)
        .with_all(figures(&fairness), theme::PLAIN);
    let mut block = panel::padded(&die.name);
    if die.last_thrown.is_some() {
        let last_thrown = format!("last thrown {}", when(die.last_thrown));
        block = block.title_bottom(panel::remark(last_thrown));
    }
    panel::draw_prose(frame, words, block, &text);
}
