//! Lays out the Throws screen, and draws its table and its verdict.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::entry::Entry;
use super::entry_view;
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;
use crate::text::counted;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{face_table, panel};
use crate::wording::throws::{figures, label, sentence, summary};

pub const METHOD: &str = "The evidence says how much better a lopsided die explains your throws \
    than a fair one. At 20 the die is called biased. A fair die gets there at most 1 time in 20, \
    however long you throw and look. No number of throws proves a die fair; more throws only \
    narrow how far off it can be.";

pub fn draw(frame: &mut Frame, area: Rect, entry: &Entry, lab: &Lab) {
    let die = &lab.dice[entry.die];
    let tally = die.tally();
    let fairness = Fairness::of(tally, die.roll().odds());
    let message = entry_view::message(entry, lab);
    let side_by_side =
        area.width >= 76 && usize::from(area.height) >= tally.totals().count().max(14) + 2;
    let (table, entry_area, verdict) = if side_by_side {
        let [table, right] =
            Layout::horizontal([Fill(1), Length((area.width / 2 + 4).min(70))]).areas(area);
        let entry_height = message.height(panel::text_width(right)).clamp(2, 6) + 4;
        let [entry, verdict] = Layout::vertical([Length(entry_height), Fill(1)]).areas(right);
        (table, entry, verdict)
    } else {
        let columns = (panel::text_width(area) / face_table::cell_width(tally)).max(1);
        let table_height = (tally.totals().count() as u16).div_ceil(columns).max(
            area.height
                .saturating_sub(12)
                .min(tally.totals().count() as u16),
        ) + 2;
        let [entry, table, verdict] =
            Layout::vertical([Length(5), Length(table_height), Fill(1)]).areas(area);
        (table, entry, verdict)
    };

    entry_view::draw(frame, entry_area, entry, lab);
    let mut block = panel::padded(counted(tally.n(), "throw"));
    let mut text = Prose::default();
    if side_by_side {
        block = block.title(panel::legend([(
            face_table::FAIR_SHARE_MARK,
            theme::MARK,
            "fair share",
        )]));
        text = text
            .with(summary(tally), theme::PLAIN)
            .with("", theme::PLAIN);
    } else {
        block = block.title(panel::remark(summary(tally)));
    }
    let inner = panel::draw(frame, table, block);
    face_table::draw(frame, inner, tally, &fairness.standouts());
    draw_verdict(
        frame,
        verdict,
        text.with(sentence(&fairness), theme::STRONG),
        &fairness,
        tally,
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
