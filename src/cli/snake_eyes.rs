//! `dicelab snake-eyes`.

use std::io::Write;

use serde_json::json;

use super::args::SnakeEyesArgs;
use super::{Out, input, json, prompt};
use crate::failure::Failure;
use crate::rolling::sides::Sides;
use crate::rolling::snake_eyes::Game;
use crate::wording::game::{mark, summary};

pub fn run(args: SnakeEyesArgs, out: &mut Out) -> Result<(), Failure> {
    let sides = args.sides.map_or_else(
        || prompt::ask("How many sides have the dice (4 to 20)?", Sides::parse),
        Ok,
    )?;
    let mut game = Game::new(sides, input::seed(&args.seed, args.output.json));
    game.advance(u64::MAX);
    if args.output.json {
        let object = json!({
            "sides": sides.get(),
            "seed": game.seed.0,
            "rolls": game.rolls.iter().map(|pair| [pair.0, pair.1]).collect::<Vec<_>>(),
            "tries": game.tries(),
            "doubles": game.doubles.n(),
            "first": json::tally(&game.first),
            "second": json::tally(&game.second),
        });
        return Ok(writeln!(out, "{object}")?);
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
