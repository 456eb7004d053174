//! What all screens share.

use std::path::PathBuf;
use std::time::Duration;

use super::chosen::Chosen;
use super::effect::Effect;
use super::widgets::field::Note;
use crate::launch::Launch;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::saved::batch::Source;
use crate::saved::change::{Change, Repeats};
use crate::saved::dice::{Handle, News, SavedDice};
use crate::saved::die::{DieSummary, Target};
use crate::saved::edit::Edit;
use crate::saved::name::DieName;
use crate::saved::open_die::OpenDie;
use crate::saved::store::{Store, StoreError};
use crate::text::counted;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;
use crate::wording::saved::{not_saved, title, waiting};

/// For the die of `--die`, before the terminal is taken. A lock is given up on much sooner.
const WAIT_AT_LAUNCH: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Lab {
    pub chosen: Chosen,
    pub dice: SavedDice,
    /// Where each screen's first run starts.
    pub seed: Seed,
    /// What an effect or the store has had to say since the last key.
    pub note: Option<Note>,
    /// Whether a modal lies over the screen, whose field then shows no cursor.
    pub is_covered: bool,
    /// Where the store is, and anything else that is kept between runs.
    pub folder: Option<PathBuf>,
}

impl Lab {
    pub fn new(launch: &Launch, store: Option<PathBuf>) -> Result<Self, StoreError> {
        let mut lab = Self {
            chosen: Chosen::new(launch.sides.unwrap_or(Sides::D6), launch.of.clone()),
            folder: store
                .as_ref()
                .and_then(|store| Some(store.parent()?.to_owned())),
            dice: SavedDice::new(Store::at(store)),
            seed: launch.seed.unwrap_or_else(Seed::random),
            note: None,
            is_covered: false,
        };
        if let Some(name) = &launch.die {
            lab.dice.search(name.clone());
            lab.dice.wait(WAIT_AT_LAUNCH);
            let given = match &launch.of {
                Some(of) => ThrownRoll::new(of.clone()).ok(),
                None => launch.sides.map(ThrownRoll::from),
            };
            if let Some(given) = given {
                lab.open_as(name, given)?;
            }
            lab.hear_news();
        }
        Ok(lab)
    }

    /// Opens the die that has been searched for, which must be of this roll. With the roll known,
    /// its throws need not wait for a store that has not answered.
    fn open_as(&mut self, name: &DieName, given: ThrownRoll) -> Result<(), StoreError> {
        let die = match self.dice.take_news().pop() {
            Some(News::Found(_, Some(die))) if die.roll != given => {
                return Err(StoreError::other_roll(die, &given));
            }
            Some(News::Found(_, Some(die))) => OpenDie::stored(die),
            Some(News::Found(_, None)) => OpenDie::new(Target::named(name.clone(), given)),
            _ => OpenDie::unread(Target::named(name.clone(), given)),
        };
        self.dice.give_up_search();
        self.dice.hold(die);
        Ok(())
    }

    pub fn sides(&self) -> Sides {
        self.chosen.sides()
    }

    pub fn choose(&mut self, sides: Sides) {
        self.chosen = Chosen::new(sides, None);
    }

    pub fn choose_roll(&mut self, roll: &ThrownRoll) {
        self.chosen = Chosen::throwing(roll, self.sides());
    }

    /// The chosen roll, if people throw such a thing.
    pub fn thrown_roll(&self) -> Option<&ThrownRoll> {
        self.chosen.thrown()?.as_ref().ok()
    }

    /// The die that Throws is about. While one is sought, no other stands in for it.
    pub fn die_in_hand(&self) -> Option<Handle> {
        match self.dice.sought() {
            Some(_) => None,
            None => self.dice.in_hand(self.thrown_roll()?),
        }
    }

    /// The saved die that was thrown last, as far as the list is known.
    pub fn last_thrown(&self) -> Option<&DieSummary> {
        let thrown = self.dice.list()?.iter().filter(|die| die.tally.n() > 0);
        thrown.max_by_key(|die| die.last_thrown)
    }

    /// Makes this die the chosen one.
    pub fn take_up(&mut self, die: Handle) {
        self.dice.give_up_search();
        self.dice.take_up(die);
        self.choose_roll(&self.dice[die].roll().clone());
    }

    /// Copies a die's throws to a new die of another roll that can show them.
    pub fn copy_as(&mut self, die: Handle, roll: &ThrownRoll) -> (Handle, Effect) {
        let original = &self.dice[die];
        let shown = |total: i64| roll.throw_showing(total.into());
        let throws = original.throws();
        let mut copied =
            Throws::in_order(roll, throws.ordered_totals().filter_map(shown).collect());
        for (total, count) in throws.unordered.iter() {
            if let Some(throw) = shown(total) {
                copied.unordered.add(roll.total(throw), count);
            }
        }
        let done = format!(
            "Copied {} from \"{}\", which is kept.",
            counted(copied.n(), "throw"),
            title(original)
        );
        let copy = self.dice.hold(OpenDie::new(Target::unnamed(roll.clone())));

        let change = Change::new_batch(Source::Imported { file: None }, copied, Repeats::Allow);
        (
            copy,
            Effect::Edit(Edit::of(self.dice[copy].target(), change), done),
        )
    }

    /// `2 throws of "d6-1"` for each die in hand that these sides would put aside.
    pub fn dice_put_aside(&self, sides: Sides) -> Vec<String> {
        let is_aside = |die: &&OpenDie| die.tally().n() > 0 && *die.roll() != sides.into();
        let described = |die: &OpenDie| {
            let throws = counted(die.tally().n(), "throw");
            match die.name() {
                Some(name) => format!("{throws} of \"{name}\""),
                None => format!("{throws} of a {}", die.roll()),
            }
        };
        let aside = self.dice.all_in_hand().filter(is_aside);
        aside.map(described).collect()
    }

    /// Hands the store what an event has asked of the saved dice.
    pub fn start_saving(&mut self) {
        self.dice.start_saving();
        self.hear_news();
    }

    /// Whether work is under way that ends by itself. It gets a tick every frame.
    pub fn is_busy(&self) -> bool {
        self.dice.is_busy() || self.chosen.is_working()
    }

    /// Whether it waits for something that may never come. It gets four ticks a second.
    pub fn is_waiting(&self) -> bool {
        self.dice.trouble().is_some()
    }

    /// Comes before the screens' own ticks.
    pub fn tick(&mut self, elapsed: Duration) {
        self.dice.tick(elapsed);
        if self.chosen.is_working() {
            self.chosen.work_out();
        }
        self.hear_news();
    }

    fn hear_news(&mut self) {
        for news in self.dice.take_news() {
            match news {
                News::Found(_, Some(die)) => {
                    let die = self.dice.hold(OpenDie::stored(die));
                    self.take_up(die);
                }
                News::Found(name, None) => {
                    let roll = self.thrown_roll().cloned();
                    let roll = roll.unwrap_or_else(|| self.sides().into());
                    self.dice.hold(OpenDie::new(Target::named(name, roll)));
                }
                News::Refused(reason) => self.note = Some(Note::refused(reason)),
            }
        }
    }

    /// A warning for the tab bar.
    pub fn notice(&self) -> Option<String> {
        waiting(&self.dice)
    }

    /// Called once the terminal is restored. Lists the throws that are lost, if any.
    pub fn finish(mut self) -> Option<String> {
        self.dice.finish();
        not_saved(&self.dice)
    }
}
