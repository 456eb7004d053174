//! Reads a whole number as people type it, and says what was wrong with one.

use std::ops::RangeInclusive;

use thiserror::Error;

use crate::text::{grouped, quoted};

/// The most characters in a typed line or an expression.
pub const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Copy, Debug, Error)]
#[error(
    "that line is too long; the limit is {} characters",
    grouped(LONGEST_LINE)
)]
pub struct TooLong;

/// The line, unless it is past the limit.
pub fn short_enough(line: &str) -> Result<&str, TooLong> {
    if line.chars().count() > LONGEST_LINE {
        Err(TooLong)
    } else {
        Ok(line)
    }
}

const THOUSANDS_SEPARATORS: [char; 5] = [',', '_', ' ', '\u{a0}', '\u{202f}'];

/// Why an answer was refused.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BadNumber {
    #[error("nothing was entered")]
    Empty,
    #[error("that is not a number")]
    NotANumber,
    #[error("that is not a whole number")]
    NotWhole,
    #[error("that point could be decimal or mark thousands")]
    UnclearPoint,
    #[error("that is too low")]
    TooLow,
    #[error("that is too high")]
    TooHigh,
    #[error("that is not a standard die")]
    NotStandard,
    #[error("that cannot come up")]
    Impossible,
}

/// A refused answer. Its text is what the user reads, in both front ends.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{answer}{fault}; use {allowed}")]
pub struct Refusal {
    answer: String,
    fault: BadNumber,
    allowed: String,
}

impl Refusal {
    pub fn new(answer: &str, fault: BadNumber, allowed: String) -> Self {
        let answer = if fault == BadNumber::Empty {
            String::new()
        } else {
            quoted(answer.trim()) + ": "
        };
        Self {
            answer,
            fault,
            allowed,
        }
    }

    pub fn outside(answer: &str, fault: BadNumber, range: &RangeInclusive<u64>) -> Self {
        let (low, high) = (grouped(range.start()), grouped(range.end()));
        Self::new(
            answer,
            fault,
            format!("a whole number from {low} to {high}"),
        )
    }
}

/// A whole number within `range`.
pub fn within(text: &str, range: &RangeInclusive<u64>) -> Result<u64, BadNumber> {
    let number = whole(text)?;
    if number < i128::from(*range.start()) {
        Err(BadNumber::TooLow)
    } else if number > i128::from(*range.end()) {
        Err(BadNumber::TooHigh)
    } else {
        Ok(number as u64)
    }
}

/// A number of sides within `range`, written `6` or `d6`.
pub fn sides_within(text: &str, range: &RangeInclusive<u64>) -> Result<u64, BadNumber> {
    let text = text.trim();
    match text.strip_prefix(['d', 'D']) {
        Some(number) if !number.is_empty() => within(number, range),
        _ => within(text, range),
    }
}

/// A count within `range`. Unlike a face, `10.000` could mean ten thousand.
pub fn count_within(text: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    let unclear = |lead: &str| lead.len() <= 3 && whole(lead).is_ok_and(|number| number > 0);
    let count = match text.trim().strip_suffix(".000") {
        Some(lead) if unclear(lead) => Err(BadNumber::UnclearPoint),
        _ => within(text, &range),
    };
    count.map_err(|fault| Refusal::outside(text, fault, &range))
}

/// One or two digits, as nearly every value of a large file is.
#[inline]
pub fn short(text: &str) -> Option<u8> {
    match *text.as_bytes() {
        [units @ b'0'..=b'9'] => Some(units - b'0'),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Some(10 * (tens - b'0') + (units - b'0')),
        _ => None,
    }
}

/// Reads `12`, `4.0`, `10,000`, `10_000`, `1.5k`, `2m`, `1b` or `1e6`. Numbers beyond
/// `i128` saturate, since they are out of every range.
pub fn whole(text: &str) -> Result<i128, BadNumber> {
    let text = text.trim();
    if let Ok(plain) = text.parse::<i64>() {
        return Ok(plain.into());
    }
    if text.is_empty() {
        return Err(BadNumber::Empty);
    }
    let (sign, unsigned) = signed(text);
    let numeric = |c: char| c.is_ascii_digit() || c == '.' || THOUSANDS_SEPARATORS.contains(&c);
    let (mantissa, suffix) =
        unsigned.split_at(unsigned.find(|c| !numeric(c)).unwrap_or(unsigned.len()));
    let exponent = exponent(suffix).ok_or(BadNumber::NotANumber)?;
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = ungrouped(integer).ok_or(BadNumber::NotANumber)? + fraction;
    if !is_digits(&digits) {
        return Err(BadNumber::NotANumber);
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = exponent + (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let zeros = u32::try_from(zeros).map_err(|_| BadNumber::NotWhole)?;
    let magnitude: i128 = significant.parse().unwrap_or(i128::MAX);
    Ok(sign * magnitude.saturating_mul(10_i128.saturating_pow(zeros)))
}

fn signed(text: &str) -> (i128, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The power of ten that follows the digits.
fn exponent(suffix: &str) -> Option<i64> {
    match suffix {
        "" => Some(0),
        "k" | "K" => Some(3),
        "m" | "M" => Some(6),
        "b" | "B" => Some(9),
        _ => {
            let (sign, digits) = signed(suffix.strip_prefix(['e', 'E'])?);
            is_digits(digits).then(|| sign as i64 * i64::from(digits.parse().unwrap_or(i32::MAX)))
        }
    }
}

/// Drops separators that stand between thousands, and only there: `1,5` is not 15.
fn ungrouped(integer: &str) -> Option<String> {
    let Some((lead, rest)) = integer.split_once(THOUSANDS_SEPARATORS) else {
        return Some(integer.to_owned());
    };
    let in_threes = rest
        .split(THOUSANDS_SEPARATORS)
        .all(|group| group.len() == 3);
    let leads = (1..=3).contains(&lead.len()) && !lead.starts_with('0');
    (leads && in_threes).then(|| integer.replace(THOUSANDS_SEPARATORS, ""))
}

#[cfg(test)]
mod tests {
    use super::BadNumber::*;
    use super::*;

    #[test]
    fn counts_are_read_as_people_type_them() {
        for text in [
            "10000", " 10,000 ", "10_000", "10 000", "10k", "10K", "1e4", "1.0E+04", "0.01m",
            "+10000.0",
        ] {
            assert_eq!(count_within(text, 1..=10_000), Ok(10_000), "{text}");
        }
    }

    #[test]
    fn each_fault_is_told_apart() {
        let thirty_digits = "123456789012345678901234567890";
        #[rustfmt::skip]
        let cases = [
            (" ", Empty), ("Hold on", NotANumber), ("ten thousand", NotANumber), ("1,5", NotANumber),
            ("k", NotANumber), ("1e", NotANumber), ("NaN", NotANumber), ("inf", NotANumber), ("--1", NotANumber),
            ("2.5", NotWhole), ("1e-2", NotWhole), ("4.0000000000000000001", NotWhole), ("10.000", UnclearPoint),
            ("0", TooLow), ("-10000", TooLow), ("−3", TooLow), ("-1e999", TooLow),
            ("21", TooHigh), (thirty_digits, TooHigh), ("1e99999999999999999999", TooHigh),
        ];
        for (text, fault) in cases {
            assert_eq!(
                count_within(text, 1..=20).unwrap_err().fault,
                fault,
                "{text}"
            );
        }
    }

    #[test]
    fn a_refusal_says_what_was_wrong_and_what_is_allowed() {
        let message = count_within("quit", 1..=1000).unwrap_err().to_string();
        assert_eq!(
            message,
            "\"quit\": that is not a number; use a whole number from 1 to 1,000"
        );
    }
}
