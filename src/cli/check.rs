//! `dicelab check`.

use std::io::{self, Write};
use std::path::Path;

use clap::Args;
use serde::Serialize;

use super::file::{self, FileArgs, Files};
use super::flags::JsonArg;
use super::picture::PictureArgs;
use super::verdict::{self, ThrowsJson};
use super::{Out, json};
use crate::chart::{View, thrown};
use crate::failure::{Failure, say};
use crate::files::reader::{ReadAs, ReadDie, Reading};
use crate::text::listed;
use crate::thrown::{Doubt, Judgement, Set, ThrownRoll, Throws};

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  dicelab check log.csv --sides 20 --column Red
  dicelab check bag.xlsx --sides 20 --by Die
  dicelab check class.csv --of 2d6 --cells B2:C --as sums
  echo 23 12 18 23 6 18 | dicelab check - --sides 6 --as tally")]
pub struct CheckArgs {
    #[command(flatten)]
    roll: CheckedRoll,
    #[command(flatten)]
    source: FileArgs,
    #[command(flatten)]
    output: JsonArg,
    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Args, Debug)]
#[group(multiple = false)]
struct CheckedRoll {
    /// Sides of the die, 2 to 100
    #[arg(long, value_name = "N", required_unless_present_any = ["of", "by"], value_parser = ThrownRoll::parse_sides, allow_negative_numbers = true)]
    sides: Option<ThrownRoll>,
    /// The roll that was thrown, such as 2d6, 4dF, d00 or coin
    #[arg(long, value_name = "ROLL")]
    of: Option<ThrownRoll>,
}

/// A die of a reading, and the throws that its verdict is on.
pub struct Reported<'a> {
    pub die: &'a ReadDie,
    /// Its own, or all those of the saved die that it went into.
    pub throws: &'a Throws,
    /// How many throws an import has added.
    pub added: Option<u64>,
}

/// How a file was read, or one of its dice.
#[derive(Clone, Serialize)]
struct ReadingJson {
    read_as: ReadAs,
    skipped: u64,
    reading: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct LeftOutJson<'a> {
    cells: String,
    why: &'a str,
}

/// The dice of a file, and what became of its cells.
#[derive(Serialize)]
struct FileJson<'a, T> {
    #[serde(flatten)]
    dice: T,
    cells: Vec<String>,
    left_out: Vec<LeftOutJson<'a>>,
}

impl<'a, T> FileJson<'a, T> {
    fn new(dice: T, reading: &'a Reading) -> Self {
        let mut json = Self {
            dice,
            cells: Vec::new(),
            left_out: Vec::new(),
        };
        for part in &reading.account {
            let cells = part.cells();
            match &part.why {
                Some(why) => json.left_out.push(LeftOutJson { cells, why }),
                None => json.cells.push(cells),
            }
        }
        json
    }
}

#[derive(Serialize)]
struct OneJson {
    #[serde(flatten)]
    throws: ThrowsJson,
    #[serde(flatten)]
    reading: ReadingJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<u64>,
}

#[derive(Serialize)]
struct SeveralJson<'a> {
    dice: Vec<NamedJson<'a>>,
    together: Option<OneJson>,
    doubts: Vec<String>,
    #[serde(flatten)]
    reading: ReadingJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<u64>,
}

#[derive(Serialize)]
struct NamedJson<'a> {
    name: &'a str,
    #[serde(flatten)]
    die: OneJson,
    stands_out: bool,
}

impl ReadingJson {
    fn new(reading: &Reading) -> Self {
        Self {
            read_as: reading.read_as,
            skipped: reading.skipped(),
            reading: reading.to_string(),
            notes: reading.notes.iter().map(file::in_words).collect(),
        }
    }
}

pub fn run(args: CheckArgs, out: &mut Out) -> Result<(), Failure> {
    let roll = args.roll.sides.or(args.roll.of);
    let files = Files::open(&args.source.files)?;
    let reading = files.read(&args.source.options(roll.as_ref()));
    let reading = reading.map_err(|error| files.refusal(&error, ""))?;
    drop(files);
    let dice = reading.dice.iter().map(|die| Reported {
        die,
        throws: &die.throws,
        added: None,
    });
    let dice = Vec::from_iter(dice);
    if args.picture.is_wanted() {
        let names = args
            .source
            .files
            .iter()
            .map(|path| file::name(path.file_name().map_or(path, Path::new)));
        return print_picture(out, &reading, &dice, &listed(names, "and"), &args.picture);
    }
    Ok(report(out, &reading, &dice, args.output)?)
}

fn judge(dice: &[Reported]) -> Set {
    Set::new(dice.iter().map(|Reported { die, throws, .. }| {
        let doubts = die.doubts.iter().map(file::in_words).map(Doubt::OfFile);
        let judgement = Judgement::doubting(throws, doubts.collect());
        (die.name.clone().unwrap_or_default(), judgement)
    }))
}

fn doubts(set: &Set) -> Vec<String> {
    (set.members
        .iter()
        .flat_map(|die| verdict::doubts(&die.judgement)))
    .collect()
}

/// Says what may be said of the dice, and how their file was read.
pub fn report(
    out: &mut Out,
    reading: &Reading,
    dice: &[Reported],
    output: JsonArg,
) -> io::Result<()> {
    say_notes(reading);
    let set = judge(dice);
    if output.json {
        return print_json(out, reading, dice, &set);
    }
    if reading.single().is_some() {
        let source = Some(reading.to_string());
        return verdict::print(out, dice[0].throws, &set.members[0].judgement, source);
    }
    verdict::print_decision(out, &set)?;
    writeln!(out, "{reading}\n")?;
    verdict::print_set(out, &set)?;
    (doubts(&set).iter()).try_for_each(|doubt| writeln!(out, "\n{doubt}"))
}

fn print_json(out: &mut Out, reading: &Reading, dice: &[Reported], set: &Set) -> io::Result<()> {
    let whole = ReadingJson::new(reading);
    let mut named = Vec::new();
    for (&Reported { die, throws, added }, member) in dice.iter().zip(&set.members) {
        let one = OneJson {
            throws: ThrowsJson::new(throws, &member.judgement),
            reading: ReadingJson {
                skipped: die.skipped,
                ..whole.clone()
            },
            added,
        };
        let Some(name) = &die.name else {
            return json::print(out, &FileJson::new(one, reading));
        };
        named.push(NamedJson {
            name,
            die: one,
            stands_out: member.stands_out,
        });
    }
    let several = SeveralJson {
        dice: named,
        together: ThrowsJson::together(set).map(|throws| {
            let pooled = dice
                .iter()
                .zip(&set.members)
                .filter(|(_, member)| member.is_pooled());
            let skipped = pooled.map(|(reported, _)| reported.die.skipped).sum();
            OneJson {
                throws,
                reading: ReadingJson {
                    skipped,
                    ..whole.clone()
                },
                added: None,
            }
        }),
        doubts: doubts(set),
        reading: whole,
        added: dice.iter().map(|it| it.added).sum(),
    };
    json::print(out, &FileJson::new(several, reading))
}

/// A picture is passed on without the text around it, so there is none of doubtful throws.
fn print_picture(
    out: &mut Out,
    reading: &Reading,
    dice: &[Reported],
    file: &str,
    args: &PictureArgs,
) -> Result<(), Failure> {
    let views = if reading.single().is_some() {
        View::OF_A_DIE
    } else {
        View::OF_A_SET
    };
    let view = args.view(views)?.unwrap_or(views[0]);
    let set = judge(dice);
    if let Some(doubt) = doubts(&set).first() {
        return Err(Failure::Data(format!(
            "{file}: there is no picture of throws that may have been misread. {doubt}"
        )));
    }
    say(reading);
    say_notes(reading);
    let picture = match reading.single() {
        Some(die) => thrown::picture(file, &die.throws, view)
            .map_err(|why| Failure::Data(format!("{file}: {why}")))?,
        None => thrown::picture_of_set(&set, view),
    };
    args.print(out, &picture)
}

fn say_notes(reading: &Reading) {
    for note in &reading.notes {
        say(format_args!("note: {}", file::in_words(note)));
    }
}
