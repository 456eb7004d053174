//! How far a run has come.

use ratatui::symbols::line::{HORIZONTAL, THICK_HORIZONTAL};
use ratatui::widgets::LineGauge;

use crate::stats::Ratio;
use crate::text::{counted, grouped};
use crate::tui::theme;

/// After "40 of 100 rolls", or at the end "100 rolls".
pub fn of_count(done: u64, total: u64, noun: &str) -> LineGauge<'static> {
    let so_far = (done < total).then(|| format!("{} of ", grouped(done)));
    LineGauge::default()
        .ratio(Ratio::of(done, total).to_f64().min(1.0))
        .label(so_far.unwrap_or_default() + &counted(total, noun))
        .filled_symbol(THICK_HORIZONTAL)
        .unfilled_symbol(HORIZONTAL)
        .filled_style(theme::BAR)
        .unfilled_style(theme::QUIET)
}
