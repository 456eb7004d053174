//! `dicelab roll`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::expression;
use super::flags::{JsonArg, SeedArg};
use super::json::Streamed;
use super::{Out, json};
use crate::failure::Failure;
use crate::notation::tree::EXPLOSION_RULE;
use crate::rolling::roller::{Roll, Roller};
use crate::text::count::RepeatCount;
use crate::wording::odds;

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  dicelab roll 4d6kh3 --times 6")]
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
    meaning: &'a str,
    note: Option<&'a str>,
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
}

pub fn run(args: RollArgs, out: &mut Out) -> Result<(), Failure> {
    let expression = expression::parse(&args.expression)?;
    let (seed, meaning) = (args.seed.or_random(args.output.json), expression.meaning());
    let mut roller = Roller::new(seed);
    let mut rolls = (0..args.times.get()).map(|_| roller.roll(&expression));
    let note = expression.explodes().then_some(EXPLOSION_RULE);
    if args.output.json {
        let object = RollsJson {
            expression: &expression.text,
            meaning: &meaning,
            note,
            seed: seed.0,
            rolls: Streamed::new(rolls.map(RollJson::from)),
        };
        return Ok(json::print(out, &object)?);
    }
    let drops = expression.dice().any(|dice| dice.kept().is_some());
    let legend = if drops {
        format!(" ({})", odds::DROPPED_LEGEND)
    } else {
        String::new()
    };
    writeln!(out, "{}: {meaning}{legend}", expression.text)?;
    note.map(|note| writeln!(out, "{note}")).transpose()?;
    Ok(rolls.try_for_each(|roll| writeln!(out, "{}", odds::roll(&roll)))?)
}

impl From<Roll> for RollJson {
    fn from(roll: Roll) -> Self {
        let dice = roll.groups.into_iter().flatten().map(|die| DieJson {
            die: die.kind.name(),
            value: die.value(),
            faces: die.faces,
            kept: die.kept,
            subtracted: die.subtracted,
        });
        Self {
            total: roll.total,
            dice: dice.collect(),
            success: roll.success,
        }
    }
}
