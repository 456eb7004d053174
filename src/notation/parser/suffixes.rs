//! Reads what follows a pool: its keeps and drops, then `cs`.

use winnow::Parser;
use winnow::combinator::{alt, opt};

use super::slips;
use super::tokens::{
    Input, Token, comparison, count, eat, integer, last_end, next_start, since, symbol, take,
};
use crate::notation::die::Blast;
use crate::notation::fault::Fault;
use crate::notation::rules::{Comparison, End, Scoring, Selection, Test};
use crate::notation::tree::{Node, Pool, PoolSource};

/// Reads the suffixes of a pool whose dice have just been read.
pub fn finish(input: &mut Input, mut pool: Pool) -> Result<Node, Fault> {
    let dice_end = last_end(input);
    loop {
        let start = next_start(input);
        let Some(selection) = take(input, selection()) else {
            break;
        };
        if let Selection::Keep(_, 0) | Selection::Drop(_, 0) = selection {
            return Err(Fault::new(start, "keep or drop at least one die"));
        }
        if matches!(&pool.source, PoolSource::Dice(_, die) if die.explodes_into(Blast::FurtherDice))
        {
            return Err(slips::keep_after_explosion(input, dice_end, start));
        }
        pool.selections.push(selection);
    }
    pool.span.end = last_end(input);
    let mut scoring = Scoring::Sum;
    if eat(input, "cs") {
        scoring = Scoring::Count(test(input, "cs")?);
    }
    if let Some(fault) = slips::after_pool(input, &pool, dice_end) {
        return Err(fault);
    }
    Ok(Node {
        span: since(input, pool.span.start),
        ..pool.read(scoring)
    })
}

fn selection<'a>() -> impl Token<'a, Selection> {
    type Verb = fn(End, u32) -> Selection;
    let verb = alt((
        symbol("k").value(Selection::Keep as Verb),
        symbol("d").value(Selection::Drop as Verb),
    ));
    let end = alt((
        symbol("h").value(End::Highest),
        symbol("l").value(End::Lowest),
    ));
    (verb, end, opt(count())).map(|(verb, end, count)| verb(end, count.unwrap_or(1)))
}

/// The faces that a suffix applies to: `1`, `=6`, `<=2` or `>=5`.
pub fn test(input: &mut Input, suffix: &str) -> Result<Test, Fault> {
    let start = next_start(input);
    if let Some(fault) = slips::misspelled_comparison(input) {
        return Err(fault);
    }
    let written = take(input, comparison());
    let number = integer(input, &format!("a face, as in {suffix}=1 or {suffix}>=5"))?;
    let span = since(input, start);
    match written {
        Some(bare @ (Comparison::Above | Comparison::Below)) => {
            Err(slips::bare_comparison(span, bare, number))
        }
        Some(comparison) => Ok(comparison.against(number)),
        None if suffix == "cs" => Err(Fault::new(start, "cs needs =, >= or <=")
            .offer(span.clone(), format!(">={number}"), "to count that or more")
            .offer(span, format!("={number}"), "to count only that")),
        None => Ok(Test::exactly(number)),
    }
}
