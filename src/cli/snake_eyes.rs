//! `dicelab snake-eyes`.

use std::io::Write;

use clap::Args;
use serde::Serialize;

use super::flags::{JsonArg, SeedArg};
use super::json::{self, TallyJson};
use super::{Out, prompt};
use crate::failure::Failure;
use crate::rolling::{Face, Game, Sides};
use crate::wording::game::{mark, summary};

#[derive(Args, Debug)]
#[command(after_help = "Example:\n  dicelab snake-eyes --sides 6 --seed 42")]
pub struct SnakeEyesArgs {
    /// Sides of each die, 4 to 20
    #[arg(long, value_name = "N", value_parser = Sides::parse, allow_negative_numbers = true)]
    sides: Option<Sides>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    output: JsonArg,
}

#[derive(Serialize)]
struct GameJson {
    sides: u32,
    seed: u64,
    rolls: Vec<[Face; 2]>,
    tries: u64,
    doubles: u64,
    first: TallyJson,
    second: TallyJson,
}

pub fn run(args: SnakeEyesArgs, out: &mut Out) -> Result<(), Failure> {
    let sides = args.sides.map_or_else(
        || prompt::ask("How many sides have the dice (4 to 20)?", Sides::parse),
        Ok,
    )?;
    let mut game = Game::new(sides, args.seed.or_random(args.output.json));
    game.advance(u64::MAX);
    if args.output.json {
        let object = GameJson {
            sides: sides.get(),
            seed: game.seed.0,
            rolls: game.rolls.iter().map(|pair| [pair.0, pair.1]).collect(),
            tries: game.tries(),
            doubles: game.doubles.n(),
            first: (&game.first).into(),
            second: (&game.second).into(),
        };
        return Ok(json::print(out, &object)?);
    }
    let [number_width, face_width] =
        [game.tries(), sides.get().into()].map(|largest| largest.to_string().len());
    for (pair, number) in game.rolls.iter().zip(1..) {
        let line = format!(
            "{number:>number_width$}. first die {:>face_width$}, second die {:>face_width$}  {}",
            pair.0,
            pair.1,
            mark(*pair)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(writeln!(out, "\n{}", summary(&game).join("\n"))?)
}
