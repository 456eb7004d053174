//! The smallest parts of the notation. Spaces may stand before any of them.

use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{alt, not, opt, preceded};
use winnow::error::EmptyError;
use winnow::stream::Location;
use winnow::token::{one_of, take_while};
use winnow::{LocatingSlice, Parser, Stateful};

use crate::notation::Binary;
use crate::notation::fault::Fault;
use crate::notation::rules::Comparison;
use crate::notation::tree::Span;

const LARGEST_NUMBER: u32 = 1_000_000_000;

/// What the parser knows beside its place.
#[derive(Clone, Debug)]
pub struct Context<'a> {
    pub text: &'a str,
    /// Of the `let`s around, the nearest last.
    pub names: Vec<&'a str>,
    /// How many brackets are open.
    pub depth: usize,
}

pub type Input<'a> = Stateful<LocatingSlice<&'a str>, Context<'a>>;

/// A token is there or not. Only the grammar can say what is wrong with its absence.
pub trait Token<'a, Output>: Parser<Input<'a>, Output, EmptyError> {}

impl<'a, Output, P: Parser<Input<'a>, Output, EmptyError>> Token<'a, Output> for P {}

pub fn input(text: &str) -> Input<'_> {
    Stateful {
        input: LocatingSlice::new(text),
        state: Context {
            text,
            names: Vec::new(),
            depth: 0,
        },
    }
}

/// Takes the token if it is next.
pub fn take<'a, Output>(input: &mut Input<'a>, token: impl Token<'a, Output>) -> Option<Output> {
    opt(token).parse_next(input).unwrap_or(None)
}

/// Takes these letters or signs if they are next, and says whether they were.
pub fn eat(input: &mut Input, letters: &'static str) -> bool {
    take(input, symbol(letters)).is_some()
}

/// Looks at the next token without taking it.
pub fn ahead<'a, Output>(input: &Input<'a>, token: impl Token<'a, Output>) -> Option<Output> {
    take(&mut input.clone(), token)
}

/// Takes a token that must come next.
pub fn expect<'a, Output>(
    input: &mut Input<'a>,
    token: impl Token<'a, Output>,
    what: &str,
) -> Result<Output, Fault> {
    take(input, token).ok_or_else(|| Fault::new(next_start(input), format!("expected {what}")))
}

/// Where the last token ended.
pub fn last_end(input: &Input) -> usize {
    input.previous_token_end()
}

/// Where the next token starts.
pub fn next_start(input: &Input) -> usize {
    input.state.text.len() - rest(input).len()
}

/// From `start` to the end of the last token.
pub fn since(input: &Input, start: usize) -> Span {
    start..last_end(input)
}

pub fn rest<'a>(input: &Input<'a>) -> &'a str {
    input.state.text[last_end(input)..].trim_start()
}

fn spaced<'a, Output>(token: impl Token<'a, Output>) -> impl Token<'a, Output> {
    preceded(take_while(0.., char::is_whitespace), token)
}

/// These letters or signs, in any case, whatever follows them.
pub fn symbol<'a>(letters: &'static str) -> impl Token<'a, &'a str> {
    spaced(Caseless(letters))
}

/// A whole word: a letter, then letters, digits and underscores.
pub fn word<'a>() -> impl Token<'a, &'a str> {
    let later = take_while(0.., |letter: char| {
        letter.is_alphanumeric() || letter == '_'
    });
    spaced((one_of(char::is_alphabetic), later).take())
}

pub fn keyword<'a>(wanted: &'static str) -> impl Token<'a, &'a str> {
    word().verify(move |found: &str| found.eq_ignore_ascii_case(wanted))
}

pub fn digits<'a>() -> impl Token<'a, &'a str> {
    spaced(digit1)
}

/// A number too large for the type is past every limit anyway.
pub fn count<'a>() -> impl Token<'a, u32> {
    digits().map(|digits: &str| digits.parse().unwrap_or(u32::MAX))
}

/// A plus or a minus.
pub fn sign<'a>() -> impl Token<'a, Binary> {
    let minus = one_of(['-', '−']).value(Binary::Subtract);
    spaced(alt(('+'.value(Binary::Add), minus)))
}

pub fn comparison<'a>() -> impl Token<'a, Comparison> {
    spaced(alt((
        alt((">=", "≥")).value(Comparison::AtLeast),
        alt(("<=", "≤")).value(Comparison::AtMost),
        // `=>` and `=<` are slips.
        (alt(("==", "=")), not(one_of(['>', '<']))).value(Comparison::Exactly),
        '>'.value(Comparison::Above),
        '<'.value(Comparison::Below),
    )))
}

/// A whole number that must come next, perhaps with a sign.
pub fn integer(input: &mut Input, what: &str) -> Result<i64, Fault> {
    let sign = take(input, sign());
    let start = next_start(input);
    let size = plain_number(start, expect(input, count(), what)?)?;
    Ok(if sign == Some(Binary::Subtract) {
        -size
    } else {
        size
    })
}

pub fn plain_number(start: usize, number: u32) -> Result<i64, Fault> {
    if number > LARGEST_NUMBER {
        return Err(Fault::past_limit(start, LARGEST_NUMBER, "for a number"));
    }
    Ok(number.into())
}

/// How many `let`s lie between here and the one that gave this name.
pub fn lets_between(input: &Input, name: &str) -> Option<usize> {
    let mut nearest_first = input.state.names.iter().rev();
    nearest_first.position(|known| known.to_lowercase() == name.to_lowercase())
}
