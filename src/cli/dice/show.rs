//! `dicelab dice show` and `dicelab dice compare`.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use crate::chart::{View, thrown};
use crate::cli::flags::JsonArg;
use crate::cli::picture::PictureArgs;
use crate::cli::verdict::{self, ThrowsJson};
use crate::cli::{Out, json};
use crate::failure::Failure;
use crate::saved::{DieName, Store};
use crate::text::{printable, shell_word};
use crate::thrown::{Judgement, Member, Set, Throws};

#[derive(Args, Debug)]
pub struct ShowArgs {
    name: DieName,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Args, Debug)]
pub struct CompareArgs {
    #[arg(value_name = "NAME", num_args = 2.., required = true)]
    names: Vec<DieName>,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Args, Debug)]
struct OutputArgs {
    #[command(flatten)]
    script: JsonArg,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Serialize)]
struct ShowJson<'a> {
    #[serde(flatten)]
    throws: ThrowsJson,
    name: &'a str,
}

#[derive(Serialize)]
struct CompareJson<'a> {
    dice: Vec<ComparedJson<'a>>,
    together: Option<ThrowsJson>,
}

#[derive(Serialize)]
struct ComparedJson<'a> {
    #[serde(flatten)]
    die: ShowJson<'a>,
    stands_out: bool,
    /// The dice of the same roll whose average's range lies wholly below this one's.
    higher_than: Vec<&'a str>,
}

pub fn one(store: &mut Store, args: ShowArgs, out: &mut Out) -> Result<(), Failure> {
    let (name, throws) = (args.name.as_str(), store.get(&args.name)?.throws());
    let judgement = Judgement::of(&throws);
    if args.output.script.json {
        let throws = ThrowsJson::new(&throws, &judgement);
        json::print(out, &ShowJson { throws, name })?;
    } else if let Some(view) = args.output.picture.view(View::OF_A_DIE)? {
        let picture =
            thrown::picture(name, &throws, view).map_err(|why| Failure::Data(why.to_owned()))?;
        args.output.picture.print(out, &picture)?;
    } else {
        let source = format!("\"{}\" ({})", args.name, throws.roll);
        verdict::print(out, &throws, &judgement, Some(source))?;
        print_way_out(out, name, &judgement)?;
    }
    Ok(())
}

pub fn several(store: &mut Store, args: CompareArgs, out: &mut Out) -> Result<(), Failure> {
    let mut throws: Vec<Throws> = Vec::new();
    for (index, name) in args.names.iter().enumerate() {
        throws.push(store.get(name)?.throws());
        if args.names[..index].contains(name) {
            return Err(Failure::Usage(format!(
                "\"{name}\" is named twice; name each die once"
            )));
        }
    }
    let names = args.names.iter().map(|name| name.as_str().to_owned());
    let set = Set::new(names.zip(throws.iter().map(Judgement::of)));
    let dice = &set.members;
    if args.output.script.json {
        let compared = dice.iter().zip(&throws);
        let dice = compared.map(|(die, throws)| ComparedJson::new(die, throws, dice));
        let (dice, together) = (dice.collect(), ThrowsJson::together(&set));
        json::print(out, &CompareJson { dice, together })?;
    } else if let Some(view) = args.output.picture.view(View::OF_A_SET)? {
        args.output
            .picture
            .print(out, &thrown::picture_of_set(&set, view))?;
    } else {
        verdict::print_decision(out, &set)?;
        verdict::print_set(out, &set)?;
        print_shares(out, dice)?;
        dice.iter()
            .try_for_each(|die| print_way_out(out, &die.name, &die.judgement))?;
    }
    Ok(())
}

impl<'a> ComparedJson<'a> {
    fn new(die: &'a Member, throws: &Throws, set: &'a [Member]) -> Self {
        let is_lower = |other: &&Member| die.judgement.rolls_higher_than(&other.judgement);
        Self {
            die: ShowJson {
                throws: ThrowsJson::new(throws, &die.judgement),
                name: &die.name,
            },
            stands_out: die.stands_out,
            higher_than: (set.iter().filter(is_lower))
                .map(|other| other.name.as_str())
                .collect(),
        }
    }
}

/// A table of the faces' shares for each roll among the dice, with a column for each die.
fn print_shares(out: &mut Out, dice: &[Member]) -> io::Result<()> {
    let mut left = Vec::from_iter(dice);
    while let Some(&first) = left.first() {
        let roll = &first.judgement.roll;
        let alike = Vec::from_iter(left.extract_if(.., |die| die.judgement.roll == *roll));
        write!(out, "\n{}", verdict::shares(roll, &alike))?;
    }
    Ok(())
}

/// What to do about a saved die whose throws look like another roll's.
pub fn print_way_out(out: &mut Out, name: &str, die: &Judgement) -> io::Result<()> {
    let Some(roll) = die.likelier_roll() else {
        return Ok(());
    };
    writeln!(
        out,
        "\nTo copy the throws of \"{}\" to a new {roll}, press Ctrl-Y in dicelab --screen throws --die={}",
        printable(name),
        shell_word(name)
    )
}
