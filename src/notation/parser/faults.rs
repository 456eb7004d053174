//! The faults whose advice takes more than the text around them.

use winnow::combinator::{alt, preceded};

use super::tokens::{Input, ahead, comparison, digits, last_end, next_start, rest, symbol};
use crate::notation::fault::Fault;
use crate::notation::rules::Comparison;
use crate::notation::tree::{Node, Span};
use crate::text::quoted;

/// `>5`, which is all of `span`.
pub fn bare_comparison(span: Span, bare: Comparison, number: i64) -> Fault {
    let sign = bare.sign();
    let beyond = bare.against(number).number;
    Fault::new(span.start, format!("tools disagree on a bare {sign}"))
        .offer(
            span.clone(),
            format!("{sign}={beyond}"),
            format!("to leave {number} out"),
        )
        .offer(span, format!("{sign}={number}"), "to count it")
}

/// `2d6 != 7`, with `sign` at its `!`.
pub fn not_equal(input: &Input, left: &Node, sign: usize, right: &Node) -> Fault {
    let text = input.state.text;
    let first = &text[left.span.clone()];
    let second = &text[right.span.clone()];
    let whole = left.span.start..right.span.end;
    Fault::new(sign, "! explodes a die, so there is no !=").offer(
        whole,
        format!("not {first} = {second}"),
        "for \"is not\"",
    )
}

/// `8d6/2`.
pub fn bare_division(input: &Input, left: &Node, slash: usize, right: &Node) -> Fault {
    let whole = left.span.start..right.span.end;
    let rounded_up = format!("ceil({})", &input.state.text[whole.clone()]);
    Fault::new(slash, "a division must say how it rounds")
        .offer(slash..slash + 1, "//", "to round down")
        .offer(whole, rounded_up, "to round up")
}

/// What is left where `expected` should be.
pub fn stray(input: &Input, expected: &str) -> Fault {
    let (start, left) = (next_start(input), rest(input));
    let gap = last_end(input)..start;
    if left.is_empty() {
        return Fault::new(start, format!("expected {expected}"));
    }
    if ahead(input, comparison()).is_some() {
        return Fault::new(
            start,
            "one comparison at a time; name the roll, as in let r = d20; r >= 5 and r <= 9",
        );
    }
    let fault = Fault::new(
        start,
        format!("{} cannot stand here; expected {expected}", quoted(left)),
    );
    let is_term =
        !gap.is_empty() && ahead(input, alt((digits(), preceded(symbol("d"), digits())))).is_some();
    match (is_term, expected.starts_with("a comma")) {
        (true, true) => fault.offer(gap, ", ", "to set them apart"),
        (true, false) => fault.offer(gap, "+", "to add it"),
        (false, _) => fault,
    }
}
