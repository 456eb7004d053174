//! The three answers, and the figures behind them.

use super::subject::Subject;
use super::{figures, known, matters, next};
use crate::stats::fairness::{Fairness, Finding};
use crate::text::capitalized;
use crate::thrown::judgement::{Doubt, Judgement};

/// The answers in the order in which they are shown. Below a first reading there is only the first.
#[derive(Clone, Debug)]
pub struct Answers {
    pub known: String,
    pub matters: Option<String>,
    pub next: Option<String>,
    /// For those who know statistics.
    pub figures: Option<String>,
}

/// A doubt as whole sentences.
pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OtherRoll(neighbour) => capitalized(&format!("{neighbour}.")),
        Doubt::OfFile(sentences) => sentences.clone(),
    }
}

impl Answers {
    pub fn of(die: &Judgement) -> Self {
        match die.upheld() {
            Some(upheld) => Self::new(&die.roll, upheld),
            None => {
                let doubts = Vec::from_iter(die.doubts().iter().map(doubt));
                Self::only(format!("No verdict. {}", doubts.join(" ")))
            }
        }
    }

    fn only(known: String) -> Self {
        Self {
            known,
            matters: None,
            next: None,
            figures: None,
        }
    }

    pub fn new<'a>(subject: impl Into<Subject<'a>>, fairness: &Fairness) -> Self {
        let subject = subject.into();
        let known = known::sentence(subject, fairness);
        if fairness.finding() == Finding::TooFew {
            return Self::only(known);
        }
        Self {
            known,
            matters: matters::sentences(subject, fairness),
            next: Some(next::sentence(subject, fairness)),
            figures: figures::line(fairness),
        }
    }

    /// Those that there are, in their order.
    pub fn all(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.known)
            .chain(&self.matters)
            .chain(&self.next)
            .chain(&self.figures)
    }
}
