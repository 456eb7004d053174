//! `dicelab dice import`.

use std::io::{self, IsTerminal};

use clap::Args;

use crate::cli::check::{self, Reported};
use crate::cli::file::{self, FileArgs, Files};
use crate::cli::flags::JsonArg;
use crate::cli::{Out, prompt};
use crate::failure::{Failure, say};
use crate::files::reader::{DoubtKind, Objection, Reading, Remedy};
use crate::rolling::Sides;
use crate::saved::intake::tells_dice_apart;
use crate::saved::{BadPlan, DieName, Keep, Plan, SavedDie, Source, Store, StoreError, Target};
use crate::text::{ThrowCount, counted};
use crate::thrown::{ThrownRoll, Throws};
use crate::wording::intake;

#[derive(Args, Debug)]
#[command(after_help = "Examples:
  dicelab dice import red old.csv --sides 20
  dicelab dice import red log.csv --only-new
  dicelab dice import bag bag.xlsx --sides 20 --by Die")]
pub struct ImportArgs {
    /// The die; with --by or --as columns, what the dice's names begin with, as in bag-red
    name: DieName,
    /// Sides of a new die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    sides: Option<Sides>,
    /// Any other roll of a new die, such as 2d6 or coin
    #[arg(long, value_name = "ROLL", conflicts_with = "sides")]
    of: Option<ThrownRoll>,
    #[command(flatten)]
    source: FileArgs,
    /// Leave out the throws that the die holds already
    #[arg(long, conflicts_with = "allow_repeat")]
    only_new: bool,
    /// Import even if the die seems to hold these throws already
    #[arg(long)]
    allow_repeat: bool,
    /// Make a new die; if NAME is taken, it gets a name such as d20-1
    #[arg(long, conflicts_with_all = ["by", "or_new"])]
    new: bool,
    /// Make such a new die if NAME is taken by a die of another roll
    #[arg(long, conflicts_with = "by")]
    or_new: bool,
    /// Import without asking, even if the throws may have been misread
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    output: JsonArg,
}

/// What became of one die of a plan.
struct Imported {
    added: u64,
    /// All that it now holds.
    throws: Throws,
}

pub fn run(store: &mut Store, args: ImportArgs, out: &mut Out) -> Result<(), Failure> {
    let given = args.of.clone().or(args.sides.map(ThrownRoll::from));
    let mut saved = store.find(&args.name)?;
    let is_other_roll = |die: &SavedDie| given.as_ref().is_some_and(|roll| *roll != die.roll);
    let passed_by = saved.take_if(|die| args.new || (args.or_new && is_other_roll(die)));
    let reading = read(&args, given, saved.as_ref())?;
    let sources = Vec::from_iter(args.source.files.iter().map(|path| Source::file_at(path)));
    let plan = match (&saved, reading.single()) {
        (_, None) => Plan::of_set(reading, &sources, Some(&args.name), store),
        (Some(die), Some(_)) => Plan::of_one(reading, &sources, &die.batches),
        (None, Some(_)) => Plan::of_one(reading, &sources, &[]),
    };
    let plan = plan.map_err(refusal)?;
    let keep = settle_overlap(&plan, &args)?;
    settle_doubts(&plan, &args, saved.as_ref())?;
    let roll = plan.reading.dice[0].throws.roll.clone();
    let target = match passed_by {
        Some(_) => Target::unnamed(roll),
        None => Target::named(args.name.clone(), roll),
    };
    let outcomes = commit(&plan, keep, &target, store)?;

    let mut reading = plan.reading;
    for part in &plan.parts {
        reading.dice[part.die].name = part.name().map(DieName::to_string);
    }
    let dice = reading.dice.iter().zip(&outcomes);
    let dice = dice.map(|(die, imported)| Reported {
        die,
        throws: &imported.throws,
        added: Some(imported.added),
    });
    check::report(out, &reading, &Vec::from_iter(dice), args.output)?;
    Ok(())
}

fn read(
    args: &ImportArgs,
    given: Option<ThrownRoll>,
    saved: Option<&SavedDie>,
) -> Result<Reading, Failure> {
    let mut options = args.source.options(given.as_ref());
    options.most_throws = Some(ThrowCount::MAX);
    let is_set = tells_dice_apart(&options);
    match (saved, &given) {
        // The dice of a set have names of their own.
        (Some(die), Some(given)) if die.roll != *given && !is_set => {
            return Err(StoreError::other_roll(die.clone(), given).into());
        }
        (Some(die), None) => options.roll = Some(die.roll.clone()),
        _ => {}
    }
    let files = Files::open(&args.source.files)?;
    files
        .read(&options)
        .map_err(|error| match other_name(saved, &error.remedies).as_str() {
            "" => files.refusal(&error, ""),
            caveat => files.refusal(&error, &format!(".{caveat}")),
        })
}

/// A sentence for advice that names another roll, which a saved die cannot take.
fn other_name(saved: Option<&SavedDie>, remedies: &[Remedy]) -> String {
    match saved {
        Some(die) if remedies.iter().any(|remedy| remedy.roll().is_some()) => {
            format!(" With --of, give another name than \"{}\".", die.name)
        }
        _ => String::new(),
    }
}

fn refusal(problem: BadPlan) -> Failure {
    let advice = match problem {
        BadPlan::Store(StoreError::OtherRoll { .. }) => "; begin the names otherwise".to_owned(),
        BadPlan::Store(error) => return error.into(),
        BadPlan::SameName(_) | BadPlan::NoName(_) => " (--where or --column picks one)".to_owned(),
        BadPlan::Untellable(batch) => format!(
            ". If it does, take that back first with dice undo --batch {batch}; if not, leave out --only-new"
        ),
        BadPlan::TooMany(_) => String::new(),
    };
    Failure::Data(format!("nothing was imported: {problem}{advice}"))
}

fn settle_overlap(plan: &Plan, args: &ImportArgs) -> Result<Keep, Failure> {
    if args.allow_repeat {
        return Ok(Keep::All);
    }
    if args.only_new {
        plan.can_tell_what_is_new().map_err(refusal)?;
    }
    let Some(overlap) = intake::overlap(plan, &format!("\"{}\"", args.name)) else {
        return Ok(Keep::OnlyNew);
    };
    if args.only_new {
        say(format_args!("note: {overlap}; those are left out."));
        return Ok(Keep::OnlyNew);
    }
    let new = plan.count(Keep::OnlyNew);
    let advice = if new > 0 && plan.can_tell_what_is_new().is_ok() {
        format!(
            "Use --only-new to add just the {}; or --allow-repeat if all were really thrown",
            counted(new, "new throw")
        )
    } else {
        "If they are new throws, use --allow-repeat".to_owned()
    };
    Err(Failure::Data(format!(
        "{overlap}; adding them twice would fake evidence. {advice}"
    )))
}

/// Skipping is what `--skip-invalid` asks for, so that doubt is only reported.
fn settle_doubts(plan: &Plan, args: &ImportArgs, saved: Option<&SavedDie>) -> Result<(), Failure> {
    let in_words = |doubt: &Objection| file::in_words(doubt) + &other_name(saved, &doubt.remedies);
    let doubts: Vec<String> = (plan.reading.doubts())
        .filter(|doubt| doubt.kind != DoubtKind::ManySkipped)
        .map(in_words)
        .collect();
    if doubts.is_empty() || args.yes {
        return Ok(());
    }
    let doubts = doubts.join("\n");
    if !io::stdin().is_terminal() {
        return Err(Failure::Data(format!(
            "nothing was imported, since the throws may have been misread.\n{doubts}\n\
             If they were read rightly, use --yes."
        )));
    }
    say(format_args!("{}\n{doubts}", plan.reading));
    if prompt::confirm("Import them as they were read?", "imports")? {
        Ok(())
    } else {
        Err(Failure::Data("nothing was imported".to_owned()))
    }
}

fn commit(
    plan: &Plan,
    keep: Keep,
    given: &Target,
    store: &mut Store,
) -> Result<Vec<Imported>, Failure> {
    if plan.count(keep) > 0 {
        store.commit(plan.edit(keep, || given.clone()))?;
    }
    let mut dice = Vec::new();
    for parts in plan.parts.chunk_by(|a, b| a.die == b.die) {
        let (part, read) = (&parts[0], &plan.reading.dice[parts[0].die].throws);
        let added = parts.iter().map(|part| part.kept(keep).n()).sum();
        let die = store.find_target(part.target.as_ref().unwrap_or(given))?;
        let throws = die.as_ref().map_or_else(|| read.clone(), SavedDie::throws);
        if let Some(die) = die {
            say(outcome(&die.name, read, added, &throws));
        }
        dice.push(Imported { added, throws });
    }
    Ok(dice)
}

fn outcome(name: &DieName, read: &Throws, added: u64, held: &Throws) -> String {
    let held = counted(held.n(), "throw");
    if added == 0 {
        format!("Nothing is new; \"{name}\" has {held}.")
    } else if added == read.n() {
        format!("Imported; \"{name}\" now has {held}.")
    } else {
        let added = counted(added, "new throw");
        format!("Imported {added}; \"{name}\" now has {held}.")
    }
}
