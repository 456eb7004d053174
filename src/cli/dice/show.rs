//! `dicelab dice show` and `dicelab dice compare`.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use crate::cli::flags::JsonArg;
use crate::cli::verdict::{self, JudgedJson};
use crate::cli::{Out, json};
use crate::failure::Failure;
use crate::saved::die::SavedDie;
use crate::saved::name::DieName;
use crate::saved::store::Store;
use crate::thrown::throws::Throws;
use crate::wording::verdict::JudgedDie;

#[derive(Args, Debug)]
pub struct ShowArgs {
    name: DieName,
    #[command(flatten)]
    output: Output,
}

#[derive(Args, Debug)]
pub struct CompareArgs {
    #[arg(value_name = "NAME", num_args = 2.., required = true)]
    names: Vec<DieName>,
    #[command(flatten)]
    output: Output,
}

#[derive(Args, Debug)]
struct Output {
    #[command(flatten)]
    script: JsonArg,
    /// Print a picture, as SVG
    #[arg(long, conflicts_with = "json")]
    svg: bool,
}

#[derive(Serialize)]
struct ShowJson<'a> {
    #[serde(flatten)]
    throws: JudgedJson,
    name: &'a str,
}

#[derive(Serialize)]
struct CompareJson<'a> {
    dice: Vec<ComparedJson<'a>>,
}

#[derive(Serialize)]
struct ComparedJson<'a> {
    #[serde(flatten)]
    die: ShowJson<'a>,
    stands_out: bool,
    /// The dice of the same roll whose average's range lies wholly below this one's.
    higher_than: Vec<&'a str>,
}

struct Shown {
    name: DieName,
    throws: Throws,
    judged: JudgedDie,
}

impl From<SavedDie> for Shown {
    fn from(die: SavedDie) -> Self {
        let throws = die.throws();
        Self {
            judged: JudgedDie::of(die.name.as_str(), &throws),
            name: die.name,
            throws,
        }
    }
}

impl Shown {
    fn json(&self) -> ShowJson<'_> {
        ShowJson {
            throws: (&self.throws).into(),
            name: self.name.as_str(),
        }
    }

    fn json_among<'a>(&'a self, dice: &'a [Self]) -> ComparedJson<'a> {
        let is_lower = |other: &&Self| self.judged.rolls_higher_than(&other.judged);
        ComparedJson {
            die: self.json(),
            stands_out: self.judged.stands_out_among(dice.len()),
            higher_than: dice
                .iter()
                .filter(is_lower)
                .map(|die| die.name.as_str())
                .collect(),
        }
    }
}

pub fn one(store: &mut Store, args: ShowArgs, out: &mut Out) -> Result<(), Failure> {
    let die = Shown::from(store.get(&args.name)?);
    if args.output.script.json {
        json::print(out, &die.json())?;
    } else if args.output.svg {
        verdict::print_picture(out, die.name.as_str(), &die.throws)?;
    } else {
        writeln!(out, "\"{}\" ({})\n", die.name, die.throws.roll)?;
        verdict::print(out, &die.throws)?;
        print_way_out(out, &die.judged)?;
    }
    Ok(())
}

pub fn several(store: &mut Store, args: CompareArgs, out: &mut Out) -> Result<(), Failure> {
    let mut dice: Vec<Shown> = Vec::new();
    for name in &args.names {
        let die = store.get(name)?;
        if dice.iter().any(|earlier| earlier.name == die.name) {
            return Err(Failure::Usage(format!(
                "\"{name}\" is named twice; name each die once"
            )));
        }
        dice.push(die.into());
    }
    let named = dice.iter().map(|die| (die.name.as_str(), &die.throws));
    if args.output.script.json {
        let dice = dice.iter().map(|die| die.json_among(&dice)).collect();
        json::print(out, &CompareJson { dice })?;
    } else if args.output.svg {
        verdict::print_picture_of_several(out, named)?;
    } else {
        verdict::print_several(out, named)?;
        print_shares(out, &dice)?;
        for die in &dice {
            print_way_out(out, &die.judged)?;
        }
    }
    Ok(())
}

/// A table of the faces' shares for each roll among the dice, with a column for each die.
fn print_shares(out: &mut Out, dice: &[Shown]) -> io::Result<()> {
    let mut left: Vec<&JudgedDie> = dice.iter().map(|die| &die.judged).collect();
    while let Some(&first) = left.first() {
        let alike: Vec<&JudgedDie> = left.extract_if(.., |die| die.roll == first.roll).collect();
        writeln!(out)?;
        verdict::print_shares(out, &first.roll, &alike)?;
    }
    Ok(())
}

/// What to do about a saved die whose throws look like another roll's.
pub fn print_way_out(out: &mut Out, die: &JudgedDie) -> io::Result<()> {
    let Some(doubt) = &die.doubt else {
        return Ok(());
    };
    writeln!(
        out,
        "\nTo copy the throws of \"{}\" to a new {}, select it in dicelab --screen saved and press Ctrl-Y.",
        die.name, doubt.roll
    )
}
