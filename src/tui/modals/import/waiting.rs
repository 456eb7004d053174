//! What is shown while a file or a paste is read behind the screen.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::line::{HORIZONTAL, THICK_HORIZONTAL};
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use super::Import;
use super::work::Work;
use crate::tui::effect::Effect;
use crate::tui::keys::{Binding, ESC};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Layer};
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::shortened;

pub struct Waiting {
    import: Import,
    /// Without any, it waits for the die's throws.
    work: Option<Work>,
    waited: Duration,
}

impl Waiting {
    pub(super) fn new(import: Import, work: Option<Work>) -> Self {
        Self {
            import,
            work,
            waited: Duration::ZERO,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Stop;

impl Actions for Waiting {
    type Mode = ();
    type Action = Stop;
    const MODES: &[()] = &[()];

    fn mode(&self, _: &Lab) {}

    fn keys((): ()) -> Vec<Binding<Stop>> {
        vec![Binding::new(&[ESC], Stop, "cancel", "Stop the work")]
    }

    fn update(&mut self, _: Stop, _: &mut Lab) -> Effect {
        Effect::Close.then(Effect::done("Stopped; nothing was added."))
    }
}

impl Layer for Waiting {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let inner = panel::modal(frame, area, &self.import.title(lab), 3);
        let [words, bar, hint] = Layout::vertical([Length(1); 3]).areas(inner);
        let doing = match self.work {
            Some(_) => format!("Reading {}", shortened(&self.import.input.name(), 36)),
            None => "Opening the die".to_owned(),
        };
        let mut line = Line::from(Span::styled(doing, theme::STRONG));
        match &self.work {
            Some(Work { progress, .. }) if progress.pass() > 0 => {
                line.push_span(format!(", pass {}", progress.pass()));
                frame.render_widget(gauge(progress.share()), bar);
            }
            _ => frame.render_widget(sweep(self.waited, bar.width.into()), bar),
        }
        frame.render_widget(line, words);
        frame.render_widget(Line::styled("Esc stops it.", theme::QUIET), hint);
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn tick(&mut self, elapsed: Duration, lab: &mut Lab) -> Effect {
        self.waited += elapsed;
        let next = match &self.work {
            Some(work) => {
                (work.job.finished()).map(|finding| self.import.clone().go_on(finding, lab))
            }
            None => (!self.import.awaits_die(lab)).then(|| self.import.clone().read(lab)),
        };
        next.map_or(Effect::None, |next| Effect::Close.then(next))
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
