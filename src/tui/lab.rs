//! What all screens share.

use std::path::PathBuf;

use super::chosen::Chosen;
use super::effect::Effect;
use crate::launch::Launch;
use crate::rolling::{Seed, Sides};
use crate::saved::{
    Change, DieName, DieSummary, Edit, Handle, OpenDie, Repeats, SavedDice, SavedDie, Source,
    Store, StoreError, Target,
};
use crate::text::counted;
use crate::thrown::{ThrownRoll, Throws};
use crate::tui::widgets::Note;
use crate::wording::saved::title;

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
    pub fn new(launch: &Launch, store: Option<PathBuf>) -> Self {
        Self {
            chosen: Chosen::new(launch.sides.unwrap_or(Sides::D6), launch.of.clone()),
            folder: store
                .as_ref()
                .and_then(|store| Some(store.parent()?.to_owned())),
            dice: SavedDice::new(Store::at(store)),
            seed: launch.seed.unwrap_or_else(Seed::random),
            note: None,
            is_covered: false,
        }
    }

    /// Takes the die of this name in hand. Unless a roll is given, a saved die's is chosen.
    pub fn hold_named(
        &mut self,
        name: DieName,
        given: Option<ThrownRoll>,
        found: Result<Option<SavedDie>, StoreError>,
    ) -> Result<(), StoreError> {
        if let (None, Ok(Some(die))) = (&given, &found) {
            self.choose_roll(&die.roll);
        }
        let roll = given.or(self.thrown_roll().cloned());
        let die = OpenDie::named(name, roll.unwrap_or(self.sides().into()), found)?;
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

    /// The die that Throws is about.
    pub fn die_in_hand(&self) -> Option<Handle> {
        self.dice.in_hand(self.thrown_roll()?)
    }

    /// The saved die that was thrown last, as far as the list is known.
    pub fn last_thrown(&self) -> Option<&DieSummary> {
        let thrown = self.dice.list()?.iter().filter(|die| die.tally.n() > 0);
        thrown.max_by_key(|die| die.last_thrown)
    }

    /// Makes this die the chosen one.
    pub fn take_up(&mut self, die: Handle) {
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
        let (count, name) = (counted(copied.n(), "throw"), title(original));
        let done = format!("Copied {count} from \"{name}\", which is kept.");
        let copy = self.dice.hold(OpenDie::new(Target::unnamed(roll.clone())));

        let change = Change::new_batch(Source::Imported { file: None }, copied, Repeats::Allow);
        let edit = Edit::of(self.dice[copy].target(), change);
        (copy, Effect::Edit(edit, done))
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
}
