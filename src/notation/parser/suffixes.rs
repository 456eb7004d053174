//! Reads what follows a pool: its keeps and drops, then `cs`.

use winnow::Parser;
use winnow::combinator::{alt, opt};

use super::tokens::{
    Input, Token, comparison, count, eat, integer, last_end, next_start, since, symbol, take,
};
use super::{faults, grammar};
use crate::notation::die::Blast;
use crate::notation::fault::Fault;
use crate::notation::rules::{Comparison, End, Scoring, Selection, Test};
use crate::notation::tree::{Form, Node, Pool, PoolSource};

/// Reads the suffixes of a pool whose dice have just been read.
pub fn finish(input: &mut Input, mut pool: Pool) -> Result<Node, Fault> {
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
            return Err(Fault::new(
                start,
                "tools disagree on x together with keep or drop; only !! goes with them",
            ));
        }
        pool.selections.push(selection);
    }
    pool.span.end = last_end(input);
    let start = pool.span.start;
    let form = if eat(input, "cs") {
        counted(input, pool)?
    } else {
        Form::Pool(pool, Scoring::Sum)
    };
    Ok(Node {
        span: since(input, start),
        form,
    })
}

/// After `cs`.
fn counted(input: &mut Input, pool: Pool) -> Result<Form, Fault> {
    let (start, mut later) = (next_start(input), input.clone());
    if let Some(comparison) = take(&mut later, comparison())
        && let Some(threshold) = grammar::threshold(&mut later)?
    {
        if matches!(comparison, Comparison::Above | Comparison::Below) {
            return Err(Fault::new(
                start,
                "tools disagree on a bare > or < after cs; use >=, <= or =",
            ));
        }
        *input = later;
        return Ok(Form::CountAgainst(pool, comparison, Box::new(threshold)));
    }
    Ok(Form::Pool(pool, Scoring::Count(test(input, "cs")?)))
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

    let written = take(input, comparison());
    let number = integer(input, &format!("a face, as in {suffix}=1 or {suffix}>=5"))?;
    let span = since(input, start);
    match written {
        Some(bare @ (Comparison::Above | Comparison::Below)) => {
            Err(faults::bare_comparison(span, bare, number))
        }
        Some(comparison) => Ok(comparison.against(number)),
        None if suffix == "cs" => Err(Fault::new(start, "cs needs =, >= or <=")
            .offer(span.clone(), format!(">={number}"), "to count that or more")
            .offer(span, format!("={number}"), "to count only that")),
        None => Ok(Test::exactly(number)),
    }
}
