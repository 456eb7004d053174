//! Lays out the Throws screen: the entry, and the report on the die around it.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::entry::Entry;
use super::entry_view;
use crate::tui::lab::Lab;
use crate::tui::widgets::report::Inspector;

const ADVICE: &str =
    "Have throws already? Paste them, import a file (Ctrl-L), or resume a saved die (Ctrl-O).";
/// Narrower than this, the usual hints take two lines, which are kept so that nothing jumps.
const ROOMY: u16 = 56;

pub fn draw(frame: &mut Frame, area: Rect, entry: &Entry, inspector: &Inspector, lab: &Lab) {
    let report = inspector.report(&lab.dice[entry.die]);
    let panes = inspector.panes(&report).with_advice(ADVICE);
    let message = entry_view::message(entry, lab);
    // The border, the question and the last throws, around the message.
    let places = panes.arrange(area, |width| {
        let lines = message.height(width.saturating_sub(4));
        match area.height {
            ..20 => 5,
            _ if width < ROOMY => 4 + lines.clamp(2, 6),
            _ => 4 + lines.clamp(1, 6),
        }
    });
    if !places.own.is_empty() {
        entry_view::draw(frame, places.own, entry, lab);
    }
    panes.render(&places, frame.buffer_mut());
}
