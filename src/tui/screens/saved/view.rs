//! Draws the saved dice: what they come to, and their table or their averages.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::SavedScreen;
use super::keys::Mode;
use crate::chart::{View, thrown};
use crate::tui::widgets::{Anchor, Note, Prose, chart, list, panel};
use crate::tui::{Lab, theme};
use crate::wording::saved::when;
use crate::wording::verdict::{Conclusion, set};

pub fn draw(frame: &mut Frame, area: Rect, screen: &SavedScreen, lab: &Lab) {
    let listing = &screen.listing;
    let has_field = screen.mode == Mode::Finding || !listing.filter.is_blank();
    let [field, area] = Layout::vertical([Length(3 * u16::from(has_field)), Fill(1)]).areas(area);
    let inner = panel::draw(frame, field, panel::padded("Find"));
    listing.filter.draw(
        frame,
        inner,
        "Part of a name",
        screen.mode == Mode::Finding && !lab.is_covered,
    );

    let trouble = (lab.dice.trouble())
        .map(|trouble| Note::refused(format!("{trouble}{}", lab.dice.whereabouts())));
    let note = lab.note.as_ref().or(trouble.as_ref());
    let note = note.map(Note::prose).unwrap_or_default();
    if listing.listed.is_empty() {
        let why = match (lab.dice.list(), screen.mode) {
            (None, _) if trouble.is_some() => "",
            (None, _) => "Reading the saved dice…",
            (_, Mode::Empty) => "No saved dice yet. Type some throws on Throws, or import a file.",
            _ if has_field => "No name holds that.",
            _ => "None of these dice is saved.",
        };
        let words = note.with(why, theme::PLAIN);
        return panel::draw_prose(frame, area, panel::padded("Saved dice"), &words);
    }
    let block = panel::bare().title(panel::remark(set::title(&listing.set)));
    let lead = lead(note, screen).with("", theme::PLAIN);
    let block = panel::with_lead(frame, area, block, &lead, area.height / 2);
    if screen.view == View::Averages {
        let averages = thrown::averages(&listing.set);
        chart::ranges(frame, area, block, &averages, listing.index());
    } else {
        let mut table = set::table_with_faces(&listing.set);
        table.push_column(
            "Last thrown",
            listing.listed.iter().map(|die| when(die.last_thrown)),
        );
        for (row, die) in table.rows.iter_mut().zip(&listing.listed) {
            if listing.marked.contains(&die.id) {
                row[0].text.insert_str(0, "✓ ");
            }
        }
        let anchor = Anchor::Selected(listing.index());
        list::draw_table(frame, area, block, &table, anchor, screen.skipped);
    }
    panel::draw_views(frame, area, View::OF_A_SET, screen.view);
}

fn lead(note: Prose, screen: &SavedScreen) -> Prose {
    let set = &screen.listing.set;
    let conclusion = match &set.members[..] {
        [only] => Conclusion::of(&only.judgement),
        _ if screen.view == View::Averages => {
            return note.with(set::ranking(set).join(" "), theme::STRONG);
        }
        _ => set::conclusion(set),
    };
    let style = theme::of(conclusion.tone).bold();
    let words = [conclusion.facts, conclusion.advice].into_iter();
    let words = words.filter(|words| !words.is_empty() && set.members.len() > 1);
    note.with(conclusion.headline + ".", style)
        .with_all(words, theme::PLAIN)
}
