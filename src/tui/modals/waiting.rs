//! Holds the keys while work is done behind the screen. Closing it stops the work.

use std::fmt::Display;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::job::Job;
use crate::notation::Expression;
use crate::odds::{Allowance, Solved};
use crate::text::{printable, shortened};
use crate::tui::keys::{Binding, ESC, key};
use crate::tui::widgets::{Prose, panel};
use crate::tui::{Actions, Effect, Lab, Layer, theme};

type Poll = Box<dyn FnMut(&mut Lab) -> Option<Effect>>;

struct Waiting {
    title: String,
    words: String,
    poll: Poll,
}

/// Asks `poll` at each tick, until it has an effect.
pub fn until(
    title: impl Display,
    words: impl Display,
    poll: impl FnMut(&mut Lab) -> Option<Effect> + 'static,
) -> Effect {
    Effect::open(Waiting {
        title: title.to_string(),
        words: words.to_string(),
        poll: Box::new(poll),
    })
}

pub fn for_job<T: Send + 'static>(
    title: impl Display,
    words: impl Display,
    job: Job<T>,
    then: impl FnOnce(T, &mut Lab) -> Effect + 'static,
) -> Effect {
    let mut then = Some(then);
    until(title, words, move |lab| {
        let result = job.finished()?;
        Some(then.take()?(result, lab))
    })
}

/// Odds that are instant are not waited for.
pub fn for_odds(
    expression: Expression,
    lab: &mut Lab,
    then: impl FnOnce(Result<Solved, String>, &mut Lab) -> Effect + 'static,
) -> Effect {
    if let Ok(solved) = Allowance::instant().solve(&expression) {
        return then(Ok(solved), lab);
    }
    let title = shortened(&printable(&expression.text), 40);
    let job = Job::start(move |cancelled| {
        let solved = Allowance::until(cancelled).solve(&expression);
        solved.map_err(|heavy| heavy.to_string())
    });
    for_job(title, "Working out its odds…", job, then)
}

#[derive(Clone)]
struct Cancel;

impl Actions for Waiting {
    type Mode = ();
    type Action = Cancel;

    const MODES: &[()] = &[()];

    fn mode(&self, _: &Lab) {}

    fn keys((): ()) -> Vec<Binding<Cancel>> {
        vec![key(ESC, Cancel, "cancel", "Stop the work")]
    }

    fn update(&mut self, _: Cancel, _: &mut Lab) -> Effect {
        Effect::Close.then(Effect::done("Stopped; nothing has changed."))
    }
}

impl Layer for Waiting {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let text = Prose::of(&self.words, theme::STRONG).with("Esc stops it.", theme::QUIET);
        panel::modal_prose(frame, area, &self.title, &text);
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn tick(&mut self, _: Duration, lab: &mut Lab) -> Effect {
        (self.poll)(lab).map_or(Effect::None, |next| Effect::Close.then(next))
    }
}
