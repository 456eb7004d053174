//! `dicelab roll`.

use std::io::Write;

use serde_json::{Value, json};

use super::args::RollArgs;
use super::{Out, input, json};
use crate::failure::Failure;
use crate::notation::tree::EXPLOSION_RULE;
use crate::rolling::roller::{Roll, Roller};
use crate::wording::odds;

pub fn run(args: RollArgs, out: &mut Out) -> Result<(), Failure> {
    let expression = input::expression(&args.expression)?;
    let (seed, meaning) = (
        input::seed(&args.seed, args.output.json),
        expression.meaning(),
    );
    let mut roller = Roller::new(seed);
    let mut rolls = (0..args.times.get()).map(|_| roller.roll(&expression));
    let note = expression.explodes().then_some(EXPLOSION_RULE);
    if args.output.json {
        let (text, meaning, note) = (json!(expression.text), json!(meaning), json!(note));
        write!(
            out,
            "{{\"expression\":{text},\"meaning\":{meaning},\"note\":{note},\"seed\":{seed},\"rolls\":"
        )?;
        json::stream(out, rolls.map(describe))?;
        return Ok(writeln!(out, "}}")?);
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

fn describe(roll: Roll) -> Value {
    let dice = roll.groups.iter().flatten().map(|die| {
        json!({"die": die.kind.name(), "value": die.value(), "faces": die.faces, "kept": die.kept, "subtracted": die.subtracted})
    });
    let mut object = json!({"total": roll.total});
    object["dice"] = dice.collect();
    if let Some(success) = roll.success {
        object["success"] = success.into();
    }
    object
}
