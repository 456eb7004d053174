//! Reads dice notation, and points at the place where it cannot. See `docs/notation.md`.

mod dice;
mod grammar;
mod slips;
mod suffixes;
mod tokens;

use std::str::FromStr;

use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use super::check::check;
use super::fault::{Fault, Offer};
use super::tree::{Expression, rewritten, single_spaced};
use crate::text::number::short_enough;

/// An offer repeats the whole expression if that is no longer than this.
const LONGEST_OFFER: usize = 40;

/// Why an expression was refused, and where.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{message}")]
pub struct BadNotation {
    pub message: String,
    /// The width of the text before the fault.
    pub column: usize,
}

impl FromStr for Expression {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        short_enough(text).map_err(|too_long| BadNotation {
            message: too_long.to_string(),
            column: 0,
        })?;
        read(text).map_err(|fault| refusal(text, fault))
    }
}

fn read(text: &str) -> Result<Expression, Fault> {
    let root = grammar::whole(text)?;
    let bounds = check(text, &root)?;
    Ok(Expression::new(text, root, bounds))
}

fn refusal(text: &str, fault: Fault) -> BadNotation {
    let offers = fault.offers.iter();
    let advice: Vec<String> = offers.filter_map(|offer| advice(text, offer)).collect();
    let mut message = fault.reason;
    if !advice.is_empty() {
        message += &format!("; write {}", advice.join(", or "));
    }
    BadNotation {
        message,
        column: text[..fault.at].width(),
    }
}

/// An offer is tried before it is made. If it only leads as far as a later fault, or the
/// expression is long, just the new part is shown.
fn advice(text: &str, offer: &Offer) -> Option<String> {
    let mended = rewritten(text, &offer.replaced, &offer.spelling);
    let shown = match read(&mended) {
        Ok(_) if mended.trim().len() <= LONGEST_OFFER => &mended,
        Ok(_) => &offer.spelling,
        Err(next) if next.at >= offer.replaced.start + offer.spelling.len() => &offer.spelling,
        Err(_) => return None,
    };
    Some(format!("{} {}", single_spaced(shown), offer.purpose))
}
