//! What is wrong with an expression, and the spellings that would mend it.

use super::tree::Span;
use crate::text::grouped;

#[derive(Clone, Debug)]
pub struct Fault {
    /// The byte at which the text goes wrong.
    pub at: usize,
    pub reason: String,
    pub offers: Vec<Offer>,
}

/// Something to write in the place of a part of the text.
#[derive(Clone, Debug)]
pub struct Offer {
    pub replaced: Span,
    pub spelling: String,
    /// "to keep the highest".
    pub purpose: String,
}

impl Fault {
    pub fn new(at: usize, reason: impl Into<String>) -> Self {
        Self {
            at,
            reason: reason.into(),
            offers: Vec::new(),
        }
    }

    pub fn past_limit(at: usize, most: impl std::fmt::Display, what: &str) -> Self {
        Self::new(at, format!("the limit is {} {what}", grouped(most)))
    }

    pub fn offer(
        mut self,
        replaced: Span,
        spelling: impl Into<String>,
        purpose: impl Into<String>,
    ) -> Self {
        self.offers.push(Offer {
            replaced,
            spelling: spelling.into(),
            purpose: purpose.into(),
        });
        self
    }
}
