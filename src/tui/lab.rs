//! What all screens share.

use std::path::PathBuf;
use std::time::Duration;

use super::chosen::Chosen;
use super::widgets::field::Note;
use crate::launch::Launch;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::saved::hand::Hand;
use crate::saved::store::StoreError;

/// Something done to a die that needs a name or a path typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Rename,
    Import,
    Export,
}

#[derive(Debug)]
pub struct Lab {
    pub chosen: Chosen,
    pub hand: Hand,
    /// Where each screen's first run starts.
    pub seed: Seed,
    /// What Throws asks of Saved, and what came of it.
    pub prompt: Option<Prompt>,
    pub answer: Option<Note>,
}

impl Lab {
    pub fn new(launch: &Launch, store: Option<PathBuf>) -> Result<Self, StoreError> {
        let mut hand = Hand::new(store, launch.sides.unwrap_or(Sides::D6));
        if let Some(name) = &launch.die {
            hand.take_up(name, launch.sides)?;
        }
        Ok(Self {
            chosen: Chosen::new(hand.sides(), launch.of.clone()),
            hand,
            seed: launch.seed.unwrap_or_else(Seed::random),
            prompt: None,
            answer: None,
        })
    }

    pub fn sides(&self) -> Sides {
        self.chosen.sides()
    }

    pub fn choose(&mut self, sides: Sides) {
        self.chosen = Chosen::new(sides, None);
        self.hand.set_sides(sides);
    }

    /// Whether work is under way that ends by itself. It gets a tick every frame.
    pub fn is_busy(&self) -> bool {
        false
    }

    /// Whether it waits for something that may never come. It gets four ticks a second.
    pub fn is_waiting(&self) -> bool {
        false
    }

    /// Comes before the screens' own ticks.
    pub fn tick(&mut self, _elapsed: Duration) {}

    /// A warning for the tab bar.
    pub fn notice(&self) -> Option<String> {
        self.hand.trouble().map(|_| "not saved".to_owned())
    }

    /// Called once the terminal is restored. Lists the throws that are lost, if any.
    pub fn finish(mut self) -> Option<String> {
        self.hand.unsaved()
    }
}
