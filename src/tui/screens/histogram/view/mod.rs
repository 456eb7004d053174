//! Draws the Histogram screen.

mod charts;
mod grid;
mod mystery;
mod stars;
mod status;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::state::{Histogram, View};
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;

pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram, lab: &Lab) {
    let area = status::draw(frame, area, screen, lab);
    match (&screen.mystery, &screen.pending, screen.view) {
        (Some(mystery), ..) => mystery::draw(frame, area, mystery, screen.side_plot),
        (None, Some(_), _) => {
            let text = "Working out the exact odds. This takes a few seconds at most.";
            let prose = Prose::default().with(text, theme::PLAIN);
            panel::draw_prose(frame, area, panel::padded("Totals"), &prose);
        }
        (None, None, View::Bars) => charts::draw(frame, area, screen),
        (None, None, View::Grid) => charts::draw_grid(frame, area, screen),
        (None, None, View::Stars) => stars::draw(frame, area, &screen.tray),
    }
}
