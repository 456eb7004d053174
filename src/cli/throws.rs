//! `dicelab throws`.

use super::args::ThrowsArgs;
use super::{Out, prompt, verdict};
use crate::failure::{Failure, say};
use crate::rolling::sides::{Face, Sides};
use crate::saved::hand::Hand;
use crate::saved::store::{self, StoreError};
use crate::text::count::ThrowCount;
use crate::text::number::Refusal;
use crate::text::{counted, grouped};
use crate::wording::throws::undone;

enum Answer {
    Throws(Vec<Face>),
    Undo,
    Done,
}

/// The throws of this run, which also go to a saved die if one was named.
struct Entry {
    sides: Sides,
    throws: Vec<Face>,
    hand: Option<Hand>,
}

pub fn run(args: ThrowsArgs, out: &mut Out) -> Result<(), Failure> {
    let mut hand = None;
    if let Some(name) = &args.die {
        hand.insert(Hand::new(store::default_path(), Sides::D6))
            .take_up(name, args.sides)?;
    }
    let saved = hand.as_ref().and_then(Hand::die);
    let sides = match args.sides.or(saved.map(|die| die.sides)) {
        Some(sides) => sides,
        None => prompt::ask(
            &format!("How many sides has the die ({})?", Sides::standard_list()),
            Sides::parse_standard,
        )?,
    };
    let earlier = saved.map(|die| {
        format!(
            " \"{}\" has {} so far.",
            die.name,
            counted(die.tally.n(), "throw")
        )
    });
    say(format_args!(
        "The die is a {sides}, with {} sides.{}",
        sides.get(),
        earlier.unwrap_or_default()
    ));
    if let Some(hand) = &mut hand {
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
        sides,
        throws: Vec::new(),
        hand,
    };
    let outcome = entry.take(planned);
    let tally = entry
        .hand
        .as_ref()
        .map_or_else(|| sides.tally(&entry.throws), Hand::tally);
    let printed = verdict::print(out, &tally, args.output, Vec::new());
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
            _ if text.starts_with(|c: char| c.is_ascii_digit()) => self
                .sides
                .parse_throws(text.split_whitespace())
                .map(Answer::Throws)
                .map_err(|bad| bad.refusal),
            _ => self
                .sides
                .parse_throw(text)
                .map(|face| Answer::Throws(vec![face])),
        }
    }

    fn add(&mut self, throws: Vec<Face>) -> Result<(), StoreError> {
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
        let own = self.throws.pop();
        say(undone(self.hand.as_mut().map_or(Ok(own), Hand::undo)?));
        Ok(())
    }
}
