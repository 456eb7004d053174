//! What is shown while a file or a paste is read behind the screen.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::line::{HORIZONTAL, THICK_HORIZONTAL};
use ratatui::text::{Line, Span};
use ratatui::widgets::{LineGauge, Widget};

use crate::files::reader::Progress;
use crate::tui::theme;

pub const ROWS: u16 = 3;

pub struct Waiting<'a> {
    pub words: String,
    /// That of the reading, if it has begun.
    pub progress: Option<&'a Progress>,
    pub waited: Duration,
}

impl Widget for Waiting<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [words, bar, hint] = Layout::vertical([Length(1); 3]).areas(area);
        let mut line = Line::from(Span::styled(self.words, theme::STRONG));
        match self.progress {
            Some(progress) if progress.pass() > 0 => {
                line.push_span(format!(", pass {}", progress.pass()));
                gauge(progress.share()).render(bar, buffer);
            }
            _ => sweep(self.waited, bar.width.into()).render(bar, buffer),
        }
        line.render(words, buffer);
        Line::styled("Esc stops it.", theme::QUIET).render(hint, buffer);
    }
}

fn gauge(share: f64) -> LineGauge<'static> {
    LineGauge::default()
        .ratio(share.clamp(0.0, 1.0))
        .filled_symbol(THICK_HORIZONTAL)
        .unfilled_symbol(HORIZONTAL)
        .filled_style(theme::BAR)
        .unfilled_style(theme::QUIET)
}

/// A piece that runs along the bar, for work whose length is not known.
fn sweep(waited: Duration, width: usize) -> Line<'static> {
    const PIECE: usize = 8;
    const MILLIS_PER_COLUMN: u128 = 25;
    let start = (waited.as_millis() / MILLIS_PER_COLUMN) as usize % width.max(1);
    let cell = |column: usize| {
        if (column + width - start) % width < PIECE {
            Span::styled(THICK_HORIZONTAL, theme::BAR)
        } else {
            Span::styled(HORIZONTAL, theme::QUIET)
        }
    };
    (0..width).map(cell).collect()
}
