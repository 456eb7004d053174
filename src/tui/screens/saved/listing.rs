//! Draws the list of saved dice.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::saved::die::DieSummary;
use crate::stats::fairness::Fairness;
use crate::text::{capitalized, counted};
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::Note;
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::wording::throws::label;

/// The columns that a row needs beside the name and the roll.
const FIGURES_WIDTH: usize = 40;
const WIDEST_ROLL: usize = 10;

pub fn draw(frame: &mut Frame, area: Rect, dice: &[DieSummary], selected: usize) {
    let widest = |text: fn(&DieSummary) -> String| {
        let widths = dice.iter().map(|die| text(die).width());
        widths.max().unwrap_or(0)
    };
    let roll_width = widest(|die| die.roll.to_string()).min(WIDEST_ROLL);
    let room = usize::from(area.width).saturating_sub(FIGURES_WIDTH + roll_width);
    let name_width = widest(|die| die.name.to_string()).min(room);
    // The footer has no room for this beside the dice's own keys.
    let block = panel::titled("Saved dice").title(panel::legend([("Esc", theme::KEY, "back")]));
    let row = |index: usize| {
        let die = &dice[index];
        let verdict = Fairness::of(&die.tally, die.roll.odds()).verdict;
        let figures = format!(
            " {}  {} {:>16}  ",
            fitted(die.name.to_string(), name_width),
            fitted(die.roll.to_string(), roll_width),
            counted(die.tally.n(), "throw")
        );
        let verdict = Span::styled(label(verdict), theme::verdict(verdict));
        Line::from(vec![Span::raw(figures), verdict])
    };
    let anchor = Anchor::Selected(selected);
    list::draw(frame, area, block, dice.len(), anchor, row);
}

/// Says why there is no list: no dice are saved, or the store has not given them.
pub fn draw_empty(frame: &mut Frame, area: Rect, lab: &Lab) {
    let why = match (lab.dice.trouble(), lab.dice.list()) {
        (Some(trouble), _) => capitalized(&format!("{trouble}{}", lab.dice.whereabouts())),
        (None, None) => "Reading the saved dice…".to_owned(),
        (None, Some(_)) => {
            "No saved dice yet. Press Esc for Throws, and type or import some.".to_owned()
        }
    };
    let note = lab.note.as_ref().map(Note::prose);
    let text = note.unwrap_or_default().with(why, theme::PLAIN);
    panel::draw_prose(frame, area, panel::padded("Saved dice"), &text);
}

/// Cut or padded to exactly this width.
fn fitted(mut text: String, width: usize) -> String {
    if text.width() > width {
        while text.width() >= width && text.pop().is_some() {}
        text.push('…');
    }
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}
