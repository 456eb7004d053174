//! What is shown while a file or a paste is read behind the screen.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};

use ratatui::text::{Line, Span};

use super::Import;
use super::work::Work;
use crate::text::shortened;
use crate::tui::effect::Effect;
use crate::tui::keys::{Binding, ESC};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Layer};
use crate::tui::theme;
use crate::tui::widgets::{gauge, panel};

pub struct Waiting {
    import: Import,
    /// Without any, it waits for the die's throws.
    work: Option<Work>,
}

impl Waiting {
    pub(super) fn new(import: Import, work: Option<Work>) -> Self {
        Self { import, work }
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
        if let Some(Work { progress, .. }) =
            self.work.as_ref().filter(|work| work.progress.pass() > 0)
        {
            line.push_span(format!(", pass {}", progress.pass()));
            frame.render_widget(gauge::of_share(progress.share()), bar);
        }
        frame.render_widget(line, words);
        frame.render_widget(Line::styled("Esc stops it.", theme::QUIET), hint);
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn tick(&mut self, _: Duration, lab: &mut Lab) -> Effect {
        let next = match &self.work {
            Some(work) => (work.job.finished()).map(|found| self.import.clone().go_on(found, lab)),
            None => (!self.import.awaits_die(lab)).then(|| self.import.clone().read(lab)),
        };
        next.map_or(Effect::None, |next| Effect::Close.then(next))
    }
}
