//! Reads a die: its faces, then its reroll, its `min` and its explosion.

use winnow::Parser;
use winnow::combinator::{alt, preceded};

use super::suffixes::test;
use super::tokens::{
    Input, Token, ahead, comparison, count, digits, eat, expect, integer, keyword, last_end,
    next_start, rest, since, symbol, take,
};
use crate::notation::die::{Blast, Die, Explosion, FaceRun, LONGEST_EXPLOSION, Reroll};
use crate::notation::fault::Fault;
use crate::notation::rules::Test;
use crate::text::grouped;

const MOST_SIDES: u32 = 1_000_000;

fn coin<'a>() -> impl Token<'a, &'a str> {
    alt((symbol("coins"), symbol("coin")))
}

/// Whether a die comes next, and not a word that starts as one does.
pub fn is_next(input: &Input) -> bool {
    let sides = alt((digits(), symbol("%"), symbol("f"), symbol("{"), symbol("(")));
    ahead(input, alt((preceded(symbol("d"), sides), coin()))).is_some()
}

/// Whether a die comes next, be it only its `d`.
pub fn is_begun(input: &Input) -> bool {
    is_next(input) || ahead(input, keyword("d")).is_some()
}

pub fn die(input: &mut Input) -> Result<Die, Fault> {
    let mut die = faces(input)?;
    reroll(input, &mut die)?;
    if eat(input, "min") {
        die.least = Some(integer(input, "the lowest face that counts, as in min2")?);
    }
    explosion(input, &mut die)?;
    Ok(die)
}

fn faces(input: &mut Input) -> Result<Die, Fault> {
    if take(input, coin()).is_some() {
        return Ok(Die::new("coin", vec![FaceRun::of(0..=1)]));
    }

    eat(input, "d");
    let start = next_start(input);
    if eat(input, "%") {
        return Ok(Die::numbered(100));
    }
    if eat(input, "f") {
        return Ok(Die::new("dF", vec![FaceRun::of(-1..=1)]));
    }
    if eat(input, "{") {
        return listed_faces(input, start);
    }

    if take(input, digits().verify(|digits: &str| digits == "00")).is_some() {
        let tens = (0..10).map(|ten| FaceRun::of(10 * ten..=10 * ten));
        return Ok(Die::new("d00", tens.collect()));
    }
    match expect(
        input,
        count(),
        "the number of sides, %, F or {faces} after d",
    )? {
        0 => Err(Fault::new(start, "a die needs at least one side")),
        sides if sides > MOST_SIDES => Err(Fault::past_limit(start, MOST_SIDES, "sides")),
        sides => Ok(Die::numbered(sides)),
    }
}

/// `{1..5,6:2}`, after its first bracket.
fn listed_faces(input: &mut Input, start: usize) -> Result<Die, Fault> {
    let mut runs = vec![run(input)?];
    while eat(input, ",") {
        runs.push(run(input)?);
    }
    expect(input, symbol("}"), "a comma or } here")?;
    let written = input.state.text[since(input, start)].replace(char::is_whitespace, "");
    let die = Die::new(format!("d{written}"), runs);
    if die.sides() > MOST_SIDES.into() {
        return Err(Fault::past_limit(start, MOST_SIDES, "sides"));
    }
    Ok(die)
}

fn run(input: &mut Input) -> Result<FaceRun, Fault> {
    let start = next_start(input);
    let first = integer(input, "a face, as in d{1,2,2,3} or d{1..5,6:2}")?;
    let mut run = FaceRun::of(first..=first);
    if eat(input, "..") {
        run.last = integer(input, "the last face, as in 1..5")?;
        if run.last < first {
            let rising = format!("{}..{first}", run.last);
            let fault = Fault::new(start, "a range of faces rises");
            return Err(fault.offer(since(input, start), rising, "for those faces"));
        }
    }
    if eat(input, ":") {
        let copies_start = next_start(input);
        run.copies = expect(input, count(), "how many such faces, as in 6:2")?.into();
        if run.copies == 0 {
            return Err(Fault::new(
                copies_start,
                "leave out a face that is not there",
            ));
        }
    }
    Ok(run)
}

fn reroll(input: &mut Input, die: &mut Die) -> Result<(), Fault> {
    let start = next_start(input);
    if eat(input, "ro") {
        die.reroll = Some(Reroll::Once(test(input, "ro")?));
    } else if eat(input, "rr") {
        die.reroll = Some(Reroll::UntilGone(test(input, "rr")?));
        if die.outcomes().is_empty() {
            return Err(Fault::new(
                start,
                "that rerolls every face, so it never ends",
            ));
        }
    }
    Ok(())
}

fn explosion(input: &mut Input, die: &mut Die) -> Result<(), Fault> {
    let start = next_start(input);
    let outcomes = die.outcomes().into_iter();
    let highest = Test::exactly(outcomes.map(|run| run.last).fold(i64::MIN, i64::max));
    // With a space before it and none after, `!=` is left for the comparison to refuse.
    if start > last_end(input) && rest(input).starts_with("!=") {
        return Ok(());
    }
    let (on, into) = if eat(input, "!!") {
        (highest, Blast::SameDie)
    } else if eat(input, "!") {
        (highest, Blast::FurtherDice)
    } else if eat(input, "xo") {
        return explode_once(input, die, highest);
    } else if ahead(input, (symbol("x"), comparison())).is_some() && eat(input, "x") {
        (test(input, "x")?, Blast::FurtherDice)
    } else {
        return Ok(());
    };
    let (exploding, all) = die.share_meeting(on);
    if exploding == all {
        let reason = format!(
            "every face of that {} explodes, so it would go on for ever",
            die.name
        );
        return Err(Fault::new(start, reason));
    }
    let Some(most_rolls) = die.rolls_to_die_out(on) else {
        let limit = grouped(LONGEST_EXPLOSION);
        let reason = format!("too many faces explode; the limit is {limit} rolls of one die");
        return Err(Fault::new(start, reason));
    };
    die.explosion = Some(Explosion {
        on,
        into,
        most_rolls,
        is_once: false,
    });
    Ok(())
}

/// After `xo`. Only faces that touch it belong to it, since `5d10xo >= 30` is a question.
fn explode_once(input: &mut Input, die: &mut Die, highest: Test) -> Result<(), Fault> {
    let start = next_start(input);
    let has_faces = start == last_end(input)
        && ahead(input, alt((comparison().void(), digits().void()))).is_some();
    let on = if has_faces {
        test(input, "xo")?
    } else {
        highest
    };
    if die.share_meeting(on).0 == 0 {
        let fault = Fault::new(start, "no face explodes so");
        return Err(fault.offer(start..start, " ", "to ask about the total"));
    }
    die.explosion = Some(Explosion {
        on,
        into: Blast::FurtherDice,
        most_rolls: 2,
        is_once: true,
    });
    Ok(())
}
