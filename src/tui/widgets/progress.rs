//! How far a run has come.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::symbols::line::{HORIZONTAL, THICK_HORIZONTAL};
use ratatui::widgets::LineGauge;

use crate::stats::ratio::Ratio;
use crate::text::{counted, grouped};
use crate::tui::theme;

/// Draws "40 of 100 rolls" and a gauge on the first row of `area`, and returns the rows below.
pub fn draw(frame: &mut Frame, area: Rect, done: u64, total: u64, noun: &str) -> Rect {
    let all = counted(total, noun);
    // As wide as it will get, so that the gauge does not jump.
    let label = format!(
        "{:>width$} of {all}",
        grouped(done),
        width = grouped(total).len()
    );
    let gauge = LineGauge::default()
        .ratio(Ratio::of(done, total).to_f64().min(1.0))
        .label(label)
        .filled_symbol(THICK_HORIZONTAL)
        .unfilled_symbol(HORIZONTAL)
        .filled_style(theme::BAR)
        .unfilled_style(theme::QUIET);
    frame.render_widget(
        gauge,
        Rect {
            height: area.height.min(1),
            ..area
        },
    );
    Rect {
        y: area.y + 1,
        height: area.height.saturating_sub(1),
        ..area
    }
}
