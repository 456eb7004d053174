//! Spellings of other tools and likely slips, each refused with what to write.

use winnow::Parser;
use winnow::combinator::{alt, opt, preceded};

use super::tokens::{
    self, Input, Sign, Token, ahead, comparison, count, digits, keyword, last_end, lets_between,
    next_start, rest, sign, since, symbol, take, word,
};
use crate::notation::fault::Fault;
use crate::notation::rules::{Comparison, Scoring};
use crate::notation::tree::{Count, Form, Node, Pool, PoolSource, Span};
use crate::text::quoted;

const DIE_SUFFIXES: [&str; 7] = ["ro", "rr", "min", "!", "x>", "x<", "x="];
const POOL_SUFFIXES: [&str; 5] = ["kh", "kl", "dh", "dl", "cs"];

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

/// `8d10>7`, where the dice may be meant one by one.
pub fn bare_comparison_after(left: &Node, span: Span, bare: Comparison, number: i64) -> Fault {
    let fault = bare_comparison(span.clone(), bare, number);
    let Form::Pool(pool, Scoring::Sum) = &left.form else {
        return fault;
    };
    if matches!(
        pool.source,
        PoolSource::Dice(Count::Fixed(1), _) | PoolSource::Named { .. }
    ) {
        return fault;
    }
    let sign = bare.sign();
    let beyond = bare.against(number).number;
    let suffix = left.span.end..span.end;
    let purpose = format!("for how many dice are {} {number}", bare.words());
    fault
        .offer(suffix.clone(), format!("cs{sign}={beyond}"), purpose)
        .offer(
            suffix,
            format!("cs{sign}={number}"),
            format!("with {number} too"),
        )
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

/// `=>`, `=<` and `vs`.
pub fn misspelled_comparison(input: &Input) -> Option<Fault> {
    let mut later = input.clone();
    let at_least = alt((symbol("=>"), keyword("vs"))).value((">=", "for at least"));
    let at_most = symbol("=<").value(("<=", "for at most"));
    let (spelling, purpose) = take(&mut later, alt((at_least, at_most)))?;
    let start = next_start(input);
    let fault = Fault::new(start, "a comparison is >=, <= or =");
    Some(fault.offer(since(&later, start), spelling, purpose))
}

/// `let r = d20 r + 1`, where the name was taken for a suffix and gave `fault`.
pub fn missing_semicolon(input: &Input, name: &str, fault: Fault) -> Fault {
    let (before, after) = input.state.text.split_at(fault.at);
    let value_end = before.trim_end().len();
    let is_name = ahead(&tokens::input(after), word()) == Some(name);
    if !is_name || value_end == fault.at || after.contains(';') {
        return fault;
    }
    let reason = "a semicolon must follow the roll that is named";
    Fault::new(fault.at, reason).offer(value_end..value_end, ";", "for that")
}

/// `8d6/2`.
pub fn bare_division(input: &Input, left: &Node, slash: usize, right: &Node) -> Fault {
    let whole = left.span.start..right.span.end;
    let rounded_up = format!("ceil({})", &input.state.text[whole.clone()]);
    Fault::new(slash, "a division must say how it rounds")
        .offer(slash..slash + 1, "//", "to round down")
        .offer(whole, rounded_up, "to round up")
}

/// `2d(d4)`, read up to its bracket. `letter` is the place of its first `d`.
pub fn rolled_sides(input: &Input, pool_start: usize, letter: usize) -> Fault {
    let reason = "tools disagree on d( ), a rolled number of sides in some and a repeat in others";
    let times = match input.state.text[pool_start..letter].trim() {
        "" => "1",
        written => written,
    };
    let opening = pool_start..next_start(input) + 1;
    Fault::new(letter, reason).offer(opening, format!("repeat({times}, "), "to repeat the roll")
}

/// `r1`.
pub fn bare_reroll(input: &Input) -> Option<Fault> {
    ahead(
        input,
        (symbol("r"), opt(comparison()), opt(sign()), digits()),
    )?;
    let start = next_start(input);
    Some(
        Fault::new(start, "tools disagree on a bare r")
            .offer(start..start + 1, "ro", "to reroll once")
            .offer(start..start + 1, "rr", "to reroll until it is gone"),
    )
}

/// `5d4x10` and `d6x`, but not `x>=5`.
pub fn bare_x(input: &Input) -> Option<Fault> {
    if ahead(input, (symbol("x"), opt(comparison())))?.1.is_some() {
        return None;
    }
    let start = next_start(input);
    let letter = start..start + 1;
    let fault = Fault::new(start, "x explodes a die, and needs =, >= or <=");
    Some(match ahead(input, x_for_times()) {
        Some(()) => fault.offer(letter, "*", "to multiply"),
        None => fault.offer(letter, "!", "to explode on the highest face"),
    })
}

/// An `x` before something that can be multiplied.
fn x_for_times<'a>() -> impl Token<'a, ()> {
    (symbol("x"), alt((digits(), symbol("("), symbol("d")))).void()
}

fn is_any_next(input: &Input, symbols: &[&'static str]) -> bool {
    let mut symbols = symbols.iter();
    symbols.any(|letters| ahead(input, symbol(letters)).is_some())
}

/// `10d10!kh3`, whose dice end at `dice_end` and whose keep starts at `keep`.
pub fn keep_after_explosion(input: &Input, dice_end: usize, keep: usize) -> Fault {
    if !input.state.text[..dice_end].ends_with('!') {
        return Fault::new(
            keep,
            "tools disagree on x together with keep or drop; only !! goes with them",
        );
    }
    Fault::new(keep, "tools disagree on ! together with keep or drop").offer(
        dice_end - 1..dice_end,
        "!!",
        "to explode into the same die",
    )
}

/// Whatever looks like one more suffix of a pool that is finished.
pub fn after_pool(input: &Input, pool: &Pool, dice_end: usize) -> Option<Fault> {
    bare_keep(input)
        .or_else(|| bare_drop(input))
        .or_else(|| minus_lowest(input, pool))
        .or_else(|| out_of_order(input, pool, dice_end))
}

/// `4d6k3`.
fn bare_keep(input: &Input) -> Option<Fault> {
    ahead(
        input,
        alt(((symbol("k"), digits()).void(), keyword("k").void())),
    )?;
    let start = next_start(input);
    Some(
        Fault::new(start, "tools disagree on a bare k")
            .offer(start..start + 1, "kh", "to keep the highest")
            .offer(start..start + 1, "kl", "for the lowest"),
    )
}

/// `4d6d1`, and `d20 d4`.
fn bare_drop(input: &Input) -> Option<Fault> {
    let number = ahead(input, preceded(symbol("d"), count()))?;
    let start = next_start(input);
    let gap = last_end(input)..start;
    let sum = |fault: Fault| fault.offer(gap.clone(), "+", "to add the dice");
    if !gap.is_empty() && number > 1 {
        return Some(sum(Fault::new(start, "nothing joins these dice")));
    }
    let fault = Fault::new(start, "tools disagree on a bare d")
        .offer(start..start + 1, "dl", "to drop the lowest")
        .offer(start..start + 1, "dh", "for the highest");
    Some(if number > 1 { sum(fault) } else { fault })
}

/// `4d6-L`.
fn minus_lowest(input: &Input, pool: &Pool) -> Option<Fault> {
    let mut later = input.clone();
    let minus = sign().verify(|sign| *sign == Sign::Minus);
    let letter = take(&mut later, preceded(minus, word()))?;
    let (spelling, purpose) = match letter {
        _ if lets_between(input, letter).is_some() => return None,
        "l" | "L" => ("dl1", "to drop the lowest"),
        "h" | "H" => ("dh1", "to drop the highest"),
        _ => return None,
    };
    let gap = if matches!(pool.source, PoolSource::Named { .. }) {
        " "
    } else {
        ""
    };
    let fault = Fault::new(
        next_start(input),
        format!("-{letter} is spelled otherwise here"),
    );
    Some(fault.offer(
        since(&later, last_end(input)),
        format!("{gap}{spelling}"),
        purpose,
    ))
}

/// `4d6kh3ro1`.
fn out_of_order(input: &Input, pool: &Pool, dice_end: usize) -> Option<Fault> {
    let is_suffix = is_any_next(input, &DIE_SUFFIXES) || is_any_next(input, &POOL_SUFFIXES);
    if (!is_suffix && bare_reroll(input).is_none()) || rest(input).starts_with("!=") {
        return None;
    }
    let reason = match pool.source {
        PoolSource::Dice(..) => {
            "suffixes go in this order: ro or rr, min, one explosion, keeps and drops, cs"
        }
        _ => "this pool takes keeps and drops, then cs; rerolls, min and explosions go on a die",
    };
    let fault = Fault::new(next_start(input), reason);
    let mut later = input.clone();
    let name = alt((symbol("ro"), symbol("rr"), symbol("min")));
    let of_a_die = alt((
        (name, opt(comparison()), opt(sign()), digits()).take(),
        symbol("!!"),
    ));
    let Some(suffix) = take(&mut later, of_a_die) else {
        return Some(fault);
    };
    let keeps = &input.state.text[since(input, dice_end)];
    Some(fault.offer(
        since(&later, dice_end),
        [suffix.trim(), keeps].concat(),
        "for that",
    ))
}

/// What is left where `expected` should be.
pub fn stray(input: &Input, expected: &str) -> Fault {
    let start = next_start(input);
    let left = rest(input);
    let gap = last_end(input)..start;
    if left.is_empty() {
        return Fault::new(start, format!("expected {expected}"));
    }
    if ahead(input, x_for_times()).is_some() {
        return Fault::new(start, "x does not multiply").offer(start..start + 1, "*", "for that");
    }
    if ahead(input, comparison()).is_some() {
        return Fault::new(
            start,
            "one comparison at a time; name the roll, as in let r = d20; r >= 5 and r <= 9",
        );
    }
    if left.starts_with(['.', ','])
        && gap.is_empty()
        && left[1..].starts_with(|next: char| next.is_ascii_digit())
    {
        return Fault::new(
            start,
            "numbers are whole and have no separators; for a half, use //2",
        );
    }
    if is_any_next(input, &["adv", "dis"]) {
        return Fault::new(
            start,
            "adv and dis stand in the place of the d20, as in adv+5",
        );
    }
    if is_any_next(input, &POOL_SUFFIXES) {
        return Fault::new(
            start,
            "only a pool takes that: dice, rolls listed in { }, or repeat( )",
        );
    }
    let fault = Fault::new(
        start,
        format!("{} cannot stand here; expected {expected}", quoted(left)),
    );
    if ahead(input, alt((digits(), preceded(symbol("d"), digits())))).is_some() {
        if expected.starts_with("a comma") {
            return fault.offer(gap, ", ", "to set them apart");
        }
        fault.offer(gap, "+", "to add it")
    } else if left.starts_with('(') {
        fault.offer(gap, "*", "to multiply")
    } else {
        fault
    }
}
