//! Reads dice notation, and points at the place where it cannot. See `docs/notation.md`.

mod dice;
mod faults;
mod grammar;
mod slips;
mod suffixes;
mod tokens;

use thiserror::Error;
use unicode_width::UnicodeWidthStr;

use super::check::{Judge, check};
use super::die::Die;
use super::fault::{Fault, Offer};
use super::tree::{Expression, rewritten, single_spaced};
use crate::text::{shell_word, short_enough};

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

/// What `str::parse` does, which gives it the `judge` from the odds.
pub fn parse(text: &str, judge: Judge) -> Result<Expression, BadNotation> {
    short_enough(text).map_err(|too_long| BadNotation {
        message: too_long.to_string(),
        column: 0,
    })?;
    read(text, judge).map_err(|fault| refusal(text, slips::explain(text, fault), judge))
}

fn read(text: &str, judge: Judge) -> Result<Expression, Fault> {
    let root = grammar::whole(text)?;
    let bounds = check(text, &root, judge)?;
    Ok(Expression::new(text, root, bounds))
}

fn refusal(text: &str, fault: Fault, judge: Judge) -> BadNotation {
    let offers = fault.offers.iter();
    let advice: Vec<String> = offers
        .filter_map(|offer| advice(text, offer, judge))
        .collect();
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
fn advice(text: &str, offer: &Offer, judge: Judge) -> Option<String> {
    if let Some((roll, times)) = offer
        .spelling
        .strip_prefix("roll ")
        .and_then(|rest| rest.rsplit_once(" --times "))
    {
        let roll = shell_word(&read(roll, judge).ok()?.text);
        return Some(format!(
            "dicelab roll {roll} --times {times} {}",
            offer.purpose
        ));
    }
    let mended = rewritten(text, &offer.replaced, &offer.spelling);
    let shown = match read(&mended, judge) {
        Ok(expression) if expression.dice().any(Die::explodes_in_vain) => return None,
        Ok(_) if mended.trim().len() <= LONGEST_OFFER => &mended,
        Ok(_) => &offer.spelling,
        Err(next) if next.at >= offer.replaced.start + offer.spelling.len() => &offer.spelling,
        Err(_) => return None,
    };
    Some(format!("{} {}", single_spaced(shown), offer.purpose))
}
