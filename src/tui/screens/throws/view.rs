//! Lays out the Throws screen: the entry, and the report on the die around it.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::entry::Entry;
use super::entry_view;
use crate::text::capitalized;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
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

/// Until the store says what a die is, or the odds of a roll are known, no throw can be judged.
pub fn draw_without_die(frame: &mut Frame, area: Rect, lab: &Lab) {
    let plain = |text: &str| Prose::default().with(text, theme::PLAIN);
    let text = match (lab.dice.sought(), lab.dice.trouble(), lab.chosen.thrown()) {
        (Some(_), Some(trouble), _) => Prose::default()
            .with(capitalized(&format!("{trouble}.")), theme::ERROR)
            .with(
                "It opens as soon as it can be read, and takes no throws until then.",
                theme::PLAIN,
            )
            .with("To throw meanwhile, press n for a new die.", theme::PLAIN),
        (Some(_), None, _) => plain("Reading the saved dice…"),
        (None, _, Some(Err(reason))) => plain(&capitalized(&format!(
            "{reason}. Press Enter to choose a die, or e for another roll."
        ))),
        (None, ..) => plain("Working out its odds…"),
    };
    let title = lab
        .dice
        .sought()
        .map_or("Pick a real die".to_owned(), |name| {
            format!("Opening \"{name}\"")
        });
    let inner = panel::modal(
        frame,
        area,
        &title,
        text.height(panel::modal_text_width(area)),
    );
    text.draw(frame, inner);
}
