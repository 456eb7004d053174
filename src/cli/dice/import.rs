//! `dicelab dice import`.

use clap::Args;

use crate::cli::file::FileArgs;
use crate::cli::flags::JsonArg;
use crate::cli::{Out, check};
use crate::failure::{Failure, say};
use crate::rolling::sides::Sides;
use crate::saved::batch::Source;
use crate::saved::change::{BadChange, Change, Repeats};
use crate::saved::die::Target;
use crate::saved::name::DieName;
use crate::saved::store::{Store, StoreError};
use crate::text::counted;
use crate::thrown::roll::ThrownRoll;

#[derive(Args, Debug)]
pub struct ImportArgs {
    name: DieName,
    /// Sides of a new die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    sides: Option<Sides>,
    /// Any other roll of a new die, such as 2d6 or coin
    #[arg(long, value_name = "ROLL", conflicts_with = "sides")]
    of: Option<ThrownRoll>,
    #[command(flatten)]
    source: FileArgs,
    /// Import even if the die seems to hold these throws already
    #[arg(long)]
    allow_repeat: bool,
    #[command(flatten)]
    output: JsonArg,
}

pub fn run(store: &mut Store, args: ImportArgs, out: &mut Out) -> Result<(), Failure> {
    let given = args.of.or(args.sides.map(ThrownRoll::from));
    let roll = match (store.find(&args.name)?, given) {
        (Some(die), Some(given)) if die.roll != given => {
            return Err(StoreError::other_roll(die, &given).into());
        }
        (Some(die), _) => Some(die.roll),
        (None, given) => given,
    };
    let reading = check::read(&args.source, roll.as_ref())?;
    let repeats = if args.allow_repeat {
        Repeats::Allow
    } else {
        Repeats::Refuse
    };
    let target = Target::named(args.name, reading.record.roll.clone());
    let source = Source::file_at(&args.source.file);
    let change = Change::new_batch(source, reading.record.clone(), repeats);
    let dice = match store.change(&[(target, change)]) {
        Err(repeat @ StoreError::Refused(_, BadChange::Repeat)) => {
            let advice = "If they are new throws, use --allow-repeat";
            return Err(Failure::Data(format!("{repeat}. {advice}")));
        }
        imported => imported?,
    };
    for die in dice {
        let throws = die.throws();
        let held = counted(throws.n(), "throw");
        say(format_args!("Imported; \"{}\" now has {held}.", die.name));
        check::print(out, &reading, &throws, args.output)?;
    }
    Ok(())
}
