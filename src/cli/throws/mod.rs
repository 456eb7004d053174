//! `dicelab throws`.

use clap::Args;

use super::flags::JsonArg;
use super::json;
use super::verdict::ThrowsJson;
use super::{Out, prompt, verdict};
use crate::failure::{Failure, say};
use crate::rolling::sides::Sides;
use crate::saved::hand::Hand;
use crate::saved::name::DieName;
use crate::saved::store::{self, StoreError};
use crate::text::count::ThrowCount;
use crate::text::number::Refusal;
use crate::text::{counted, grouped};
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::thrown::throws::Throws;
use crate::wording::throws::undone;

#[derive(Args, Debug)]
#[command(
    after_help = "Examples:\n  dicelab throws --die red\n  echo 5 1 6 | dicelab throws --sides 6 --count 3 --json"
)]
pub struct ThrowsArgs {
    /// Sides of the die: 4, 6, 8, 10, 12 or 20
    #[arg(long, value_name = "N", value_parser = Sides::parse_standard, allow_negative_numbers = true)]
    sides: Option<Sides>,
    /// Any other roll that is thrown, such as 2d6 or 4dF
    #[arg(long, value_name = "ROLL", conflicts_with_all = ["sides", "die"])]
    of: Option<ThrownRoll>,
    /// How many throws to ask for
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<ThrowCount>,
    /// Add the throws to this saved die, old or new
    #[arg(long, value_name = "NAME")]
    die: Option<DieName>,
    #[command(flatten)]
    output: JsonArg,
}

enum Answer {
    Throws(Vec<Throw>),
    Undo,
    Done,
}

/// The throws of this run, which also go to a saved die if one was named.
struct Entry {
    roll: ThrownRoll,
    throws: Vec<Throw>,
    hand: Option<Hand>,
}

pub fn run(args: ThrowsArgs, out: &mut Out) -> Result<(), Failure> {
    let mut hand = None;
    if let Some(name) = &args.die {
        hand.insert(Hand::new(store::default_path(), Sides::D6))
            .take_up(name, args.sides)?;
    }
    let saved = hand.as_ref().and_then(Hand::die);
    let roll = match args
        .of
        .or(args.sides.map(ThrownRoll::from))
        .or(saved.map(|die| die.roll.clone()))
    {
        Some(roll) => roll,
        None => prompt::ask(
            &format!("How many sides has the die ({})?", Sides::standard_list()),
            Sides::parse_standard,
        )?
        .into(),
    };
    let earlier = saved.map(|die| {
        format!(
            " \"{}\" has {} so far.",
            die.name,
            counted(die.tally.n(), "throw")
        )
    });
    let what = match roll.sides() {
        Some(sides) => format!("The die is a {roll}, with {sides} sides."),
        None => format!("The roll is {roll}."),
    };
    say(what + &earlier.unwrap_or_default());
    let standard = Sides::STANDARD
        .into_iter()
        .find(|sides| Some(sides.get()) == roll.sides());
    if let (Some(hand), Some(sides)) = (&mut hand, standard) {
        hand.set_sides(sides);
    }
    let planned = match args.count {
        Some(count) => Some(count),
        None => prompt::ask(
            "How many throws (empty for until you stop)?",
            ThrowCount::optional,
        )?,
    };

    let mut entry = Entry {
        roll,
        throws: Vec::new(),
        hand,
    };
    let outcome = entry.take(planned);
    let throws = match (&mut entry.hand, &args.die) {
        (Some(hand), Some(name)) if hand.die().is_some() => hand.record(name)?,
        _ => Throws::in_order(&entry.roll, entry.throws),
    };
    let printed = if args.output.json {
        json::print(out, &ThrowsJson::from(&throws))
    } else {
        verdict::print(out, &throws)
    };
    match entry.hand.as_mut().and_then(Hand::unsaved) {
        Some(unsaved) => Err(Failure::Data(unsaved)),
        None => outcome.and(printed.map_err(Failure::from)),
    }
}

impl Entry {
    fn take(&mut self, planned: Option<ThrowCount>) -> Result<(), Failure> {
        say("Type undo to take back a throw, or done to stop.");
        let mut trouble_told = false;
        let of = planned
            .map(|planned| format!(" of {}", grouped(planned.get())))
            .unwrap_or_default();
        while planned.is_none_or(|planned| self.taken() < planned.get()) {
            let trouble = self.hand.as_ref().and_then(Hand::trouble);
            if let Some(trouble) = trouble.filter(|_| !trouble_told) {
                say(format_args!(
                    "warning: {trouble}; end with done, not Ctrl-C, to get a list of your throws"
                ));
                trouble_told = true;
            }
            let notice = if trouble_told { " (not saved)" } else { "" };
            let question = format!("Throw {}{of}{notice}:", grouped(self.taken() + 1));
            match prompt::ask_or_end(&question, |text| self.understand(text))? {
                Some(Answer::Throws(throws)) => self.add(throws)?,
                Some(Answer::Undo) => self.undo()?,
                None if planned.is_some() => {
                    return Err(Failure::Data(format!(
                        "the input ended after {}{of} throws",
                        grouped(self.taken())
                    )));
                }
                Some(Answer::Done) | None => break,
            }
        }
        Ok(())
    }

    fn taken(&self) -> u64 {
        self.throws.len() as u64
    }

    fn understand(&self, text: &str) -> Result<Answer, Refusal> {
        match text.to_lowercase().as_str() {
            "undo" => Ok(Answer::Undo),
            "done" => Ok(Answer::Done),
            // As on the screen, a space ends a throw but not a word.
            _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '-') => self
                .roll
                .parse_throws(text.split_whitespace())
                .map(Answer::Throws)
                .map_err(|bad| bad.refusal),
            _ => self
                .roll
                .parse_throw(text)
                .map(|face| Answer::Throws(vec![face])),
        }
    }

    fn add(&mut self, throws: Vec<Throw>) -> Result<(), StoreError> {
        match &mut self.hand {
            Some(hand) => hand.add(throws.clone())?,
            None if (self.throws.len() + throws.len()) as u64 > ThrowCount::MAX => {
                return Err(StoreError::Full);
            }
            None => {}
        }
        self.throws.extend(throws);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), StoreError> {
        let own = self.throws.pop().map(|throw| self.roll.total(throw));
        say(undone(self.hand.as_mut().map_or(Ok(own), Hand::undo)?));
        Ok(())
    }
}
