//! `dicelab roll`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::flags::{JsonArg, SeedArg};
use super::json::{self, Streamed};
use super::{Out, expression};
use crate::failure::Failure;
use crate::rolling::{Roll, Roller};
use crate::text::RepeatCount;
use crate::wording::odds::roll::{legend, line};

#[derive(Args, Debug)]
#[command(after_help = "Examples:\n  dicelab roll 4d6kh3 --times 6\n  dicelab roll '8d10!cs>=8'")]
pub struct RollArgs {
    /// Dice notation, such as 2d6+3, 4d6kh3, d6! or 'adv>=15'
    #[arg(value_name = "EXPR")]
    expression: String,
    /// How many times to roll
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        allow_negative_numbers = true
    )]
    times: RepeatCount,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    output: JsonArg,
}

#[derive(Serialize)]
struct RollsJson<'a, Rolls> {
    expression: &'a str,
    meaning: String,
    note: Option<String>,
    seed: u64,
    rolls: Rolls,
}

#[derive(Serialize)]
struct RollJson {
    total: i64,
    dice: Vec<DieJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    success: Option<bool>,
}

#[derive(Serialize)]
struct DieJson {
    die: String,
    value: i64,
    faces: Vec<i64>,
    kept: bool,
    subtracted: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rerolled: Vec<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<usize>,
}

pub fn run(args: RollArgs, out: &mut Out) -> Result<(), Failure> {
    let expression = expression::parse(&args.expression)?;
    let seed = args.seed.or_random(args.output.json);
    let mut roller = Roller::new(seed);
    let rolls = (0..args.times.get()).map(|_| roller.roll(&expression));
    if args.output.json {
        let object = RollsJson {
            expression: &expression.text,
            meaning: expression.meaning(),
            note: expression.note(),
            seed: seed.0,
            rolls: Streamed::new(rolls.map(RollJson::from)),
        };
        return Ok(json::print(out, &object)?);
    }
    write!(out, "{expression}: {}", expression.meaning())?;
    match legend(&[&expression]).as_str() {
        "" => writeln!(out)?,
        legend => writeln!(out, " ({legend})")?,
    }
    for note in expression.notes() {
        writeln!(out, "{note}")?;
    }
    for roll in rolls {
        writeln!(out, "{}", line(&roll))?;
    }
    Ok(())
}

impl From<Roll> for RollJson {
    fn from(roll: Roll) -> Self {
        let dice = roll.dice().into_iter().map(|die| DieJson {
            die: die.name.to_owned(),
            value: die.faces.iter().sum(),
            faces: die.faces,
            kept: !die.treatment.is_dropped,
            subtracted: die.treatment.is_subtracted,
            rerolled: die.rerolled,
            counted: die.counted,
        });
        Self {
            total: roll.outcome.total,
            dice: dice.collect(),
            success: roll.outcome.success,
        }
    }
}
