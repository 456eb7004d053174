//! Prints the faces and sums of two plain dice.

use std::io::{self, Write};

use serde::Serialize;

use super::output::{Format, Rolled};
use crate::chart::histogram::picture_of_pairs;
use crate::cli::Out;
use crate::cli::json::{self, TallyJson};
use crate::files::export;
use crate::odds;
use crate::rolling::pairs::PairTally;
use crate::rolling::sides::Sides;
use crate::wording::stars;

#[derive(Serialize)]
struct PairsJson {
    sides: u32,
    seed: Option<u64>,
    rolls: u64,
    partial: bool,
    faces: TallyJson,
    sums: TallyJson,
}

pub fn print(
    out: &mut Out,
    format: Format,
    sides: Sides,
    tally: &PairTally,
    run: Rolled,
) -> io::Result<()> {
    match format {
        Format::Text => print_stars(out, sides, tally, run),
        Format::Csv => export::histogram(out, tally, run.seed(), run.is_partial()),
        Format::Svg => write!(out, "{}", picture_of_pairs(tally, run.origin).to_svg()),
        Format::Json => {
            let object = PairsJson {
                sides: sides.get(),
                seed: run.seed().map(|seed| seed.0),
                rolls: run.rolled,
                partial: run.is_partial(),
                faces: (&tally.faces).into(),
                sums: (&tally.sums).into(),
            };
            json::print(out, &object)
        }
    }
}

fn print_stars(out: &mut Out, sides: Sides, tally: &PairTally, run: Rolled) -> io::Result<()> {
    run.print_if_partial(out)?;
    let [faces, sums] = [&tally.faces, &tally.sums].map(|tally| stars::rows(tally).join("\n"));
    writeln!(out, "{}\n{faces}\n", stars::FACES_HEADING)?;
    writeln!(out, "{}\n{sums}", stars::SUMS_HEADING)?;
    if run.seed().is_none() {
        for (noun, observed, dice) in [("Face", &tally.faces, 1), ("Sum", &tally.sums, 2)] {
            let expected = odds::of_dice(dice, sides.get());
            writeln!(
                out,
                "\n{}",
                stars::beside_expected(noun, observed, &expected).join("\n")
            )?;
        }
    }
    Ok(())
}
