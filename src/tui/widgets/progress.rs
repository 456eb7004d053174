//! How far a run has come.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::line::{HORIZONTAL, THICK_HORIZONTAL};
use ratatui::widgets::{LineGauge, Widget};

use crate::stats::ratio::Ratio;
use crate::text::count::Count;
use crate::text::{counted, grouped};
use crate::tui::theme;

/// "40 of 100 rolls" and a gauge, in one row.
pub struct Progress<const MAX: u64> {
    pub done: u64,
    pub total: Count<MAX>,
    pub noun: &'static str,
}

impl<const MAX: u64> Widget for Progress<MAX> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let total = self.total.get();
        // As wide as it will get, so that the gauge does not jump.
        let width = grouped(total).len();
        let done = grouped(self.done);
        let all = counted(total, self.noun);
        LineGauge::default()
            .ratio(Ratio::of(self.done, total).to_f64().min(1.0))
            .label(format!("{done:>width$} of {all}"))
            .filled_symbol(THICK_HORIZONTAL)
            .unfilled_symbol(HORIZONTAL)
            .filled_style(theme::BAR)
            .unfilled_style(theme::QUIET)
            .render(area, buffer);
    }
}
