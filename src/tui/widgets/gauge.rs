//! How far some work has come.

use ratatui::symbols::line::{HORIZONTAL, THICK_HORIZONTAL};
use ratatui::widgets::LineGauge;

use crate::stats::ratio::Ratio;
use crate::text::{counted, grouped};
use crate::tui::theme;

pub fn of_share(share: f64) -> LineGauge<'static> {
    LineGauge::default()
        .ratio(share.clamp(0.0, 1.0))
        .filled_symbol(THICK_HORIZONTAL)
        .unfilled_symbol(HORIZONTAL)
        .filled_style(theme::BAR)
        .unfilled_style(theme::QUIET)
}

/// After "40 of 100 rolls", or at the end "100 rolls".
pub fn of_count(done: u64, total: u64, noun: &str) -> LineGauge<'static> {
    let so_far = if done < total {
        format!("{} of ", grouped(done))
    } else {
        String::new()
    };
    of_share(Ratio::of(done, total).to_f64()).label(so_far + &counted(total, noun))
}
