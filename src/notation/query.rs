//! What `odds` is asked: an expression that may have a name and ranges. Both are taken off here,
//! so the parser knows neither.

use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

use super::parser::BadNotation;
use super::tree::{Span, single_spaced};
use crate::text::{listed, printable, short_enough};

/// In one table.
pub const MOST_CASES: usize = 400;
const LETTERS: [&str; 2] = ["A", "B"];

#[derive(Clone, Debug)]
pub struct Query {
    pub name: Option<String>,
    /// At most two.
    pub ranges: Vec<Sweep>,
    typed: String,
    /// Where the expression begins, after the name.
    start: usize,
}

/// `[1..10]` or `[4,6,8]`.
#[derive(Clone, Debug)]
pub struct Sweep {
    /// The name of its `let`, or else a letter.
    pub label: String,
    pub values: Vec<i64>,
    span: Span,
    /// All of `let ac = [10..20];`, if it stands in one.
    naming: Option<Span>,
}

impl FromStr for Query {
    type Err = BadNotation;

    fn from_str(typed: &str) -> Result<Self, BadNotation> {
        let refusal = |at: usize, message: String| BadNotation {
            message,
            column: typed[..at].width(),
        };
        short_enough(typed).map_err(|reason| refusal(0, reason.to_string()))?;
        // The colon of `d{6:2}` follows a brace.
        let name = typed
            .split_once(':')
            .map(|(name, _)| name)
            .filter(|name| !name.contains('{') && !name.trim().is_empty());
        let mut query = Self {
            name: name.map(single_spaced),
            ranges: Vec::new(),
            typed: typed.to_owned(),
            start: name.map_or(0, |name| name.len() + 1),
        };
        for (open, _) in typed
            .match_indices('[')
            .filter(|&(open, _)| open >= query.start)
        {
            // What is no range is left to the parser, which says what to write.
            let Some((inside, after)) = typed[open + 1..].split_once(']') else {
                break;
            };
            let Some(values) = values(inside) else { break };
            let before = &typed[query.start..open];
            let is_number = |neighbour: char| neighbour.is_ascii_digit() || neighbour == '[';
            if before.trim_end().ends_with(is_number) || after.trim_start().starts_with(is_number) {
                return Err(refusal(
                    open,
                    "a range stands for a whole number, as in d20+[0..5] or [1..5]d6".to_owned(),
                ));
            }
            let Some(letter) = LETTERS.get(query.ranges.len()) else {
                return Err(refusal(open, "the limit is two ranges, for rows and columns; to use one twice, name it with let".to_owned()));
            };
            let span = open..typed.len() - after.len();
            let naming = naming(before, after);
            query.ranges.push(Sweep {
                label: naming.map_or(*letter, |(name, ..)| name).to_owned(),
                naming: naming.map(|(_, lead, tail)| span.start - lead..span.end + tail),
                values,
                span,
            });
            if query.case_count() > MOST_CASES {
                return Err(too_many_cases(typed[..open].width()));
            }
        }
        Ok(query)
    }
}

pub fn too_many_cases(column: usize) -> BadNotation {
    let message = format!("the limit is {MOST_CASES} expressions in one table; use shorter ranges");
    BadNotation { message, column }
}

/// One more than a table may have are enough to refuse it.
fn values(inside: &str) -> Option<Vec<i64>> {
    let number = |text: &str| text.trim().replace('−', "-").parse::<i64>().ok();
    let mut values = Vec::new();
    for part in inside.split(',') {
        let (first, last) = part.split_once("..").unwrap_or((part, part));
        let (first, last) = (number(first)?, number(last)?);
        let room = (MOST_CASES + 1).saturating_sub(values.len());
        values.extend(
            (first..=last)
                .chain((last..=first).rev().filter(|_| last < first))
                .take(room),
        );
    }
    Some(values)
}

/// If a range is all that a `let` names: the name, and the bytes of that `let` before and after it.
fn naming<'a>(before: &'a str, after: &str) -> Option<(&'a str, usize, usize)> {
    let (lead, name) = before
        .trim_end()
        .strip_suffix('=')?
        .trim_end()
        .rsplit_once(char::is_whitespace)?;
    let keyword = lead.trim_end().len().checked_sub("let".len())?;
    let rest = after.trim_start().strip_prefix(';')?;
    let is_let = lead.get(keyword..)?.trim_end().eq_ignore_ascii_case("let");
    let is_word = name
        .chars()
        .all(|letter| letter.is_alphanumeric() || letter == '_');
    (is_let && is_word).then_some((name, before.len() - keyword, after.len() - rest.len()))
}

impl Query {
    pub fn case_count(&self) -> usize {
        self.ranges.iter().map(|range| range.values.len()).product()
    }

    /// A value for each range, the last running fastest. Without ranges there is one case.
    pub fn cases(&self) -> Vec<Vec<i64>> {
        let mut cases = vec![Vec::new()];
        for range in &self.ranges {
            let longer = |case: Vec<i64>| {
                range
                    .values
                    .iter()
                    .map(move |&value| [&case[..], &[value]].concat())
            };
            cases = cases.into_iter().flat_map(longer).collect();
        }
        cases
    }

    /// The expression with these values in the place of its ranges.
    pub fn text_of(&self, case: &[i64]) -> String {
        let values = self.ranges.iter().zip(case);
        self.rewritten(values.map(|(range, value)| (&range.span, value.to_string())))
    }

    /// The expression with a letter for each range, or without the `let` that names it.
    pub fn title(&self) -> String {
        let stand_ins = self.ranges.iter().map(|range| match &range.naming {
            Some(naming) => (naming, String::new()),
            None => (&range.span, range.label.clone()),
        });
        printable(&single_spaced(&self.rewritten(stand_ins)))
    }

    /// What a table, a legend or a picture calls it.
    pub fn label(&self) -> String {
        self.name.as_deref().map_or_else(|| self.title(), printable)
    }

    /// The refusal of a case, with its values, and pointing into the text as it was typed.
    pub fn blame(&self, case: &[i64], refusal: BadNotation) -> BadNotation {
        let mut column = self.typed[..self.start].width() + refusal.column;
        for (range, value) in self.ranges.iter().zip(case) {
            let (start, digits) = (
                self.typed[..range.span.start].width(),
                value.to_string().len(),
            );
            if column >= start + digits {
                column = column - digits + self.typed[range.span.clone()].width();
            }
        }
        let values = self
            .ranges
            .iter()
            .zip(case)
            .map(|(range, value)| format!("{} = {value}", range.label));
        let message = match listed(values, "and") {
            none if none.is_empty() => refusal.message,
            values => format!("with {values}: {}", refusal.message),
        };
        BadNotation { message, column }
    }

    fn rewritten<'a>(&self, parts: impl Iterator<Item = (&'a Span, String)>) -> String {
        let (mut text, mut done) = (String::new(), self.start);
        for (span, replacement) in parts {
            text = text + &self.typed[done..span.start] + &replacement;
            done = span.end;
        }
        text + &self.typed[done..]
    }
}
