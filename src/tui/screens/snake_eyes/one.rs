//! One game, as the screen plays it.

use std::time::Duration;

use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::rolling::snake_eyes::Game;
use crate::tui::keys::Move;
use crate::tui::playback::{Control, Phase, Playback};

/// Which rolls the list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scroll {
    Latest,
    To(usize),
}

#[derive(Debug)]
pub struct OneGame {
    pub game: Game,
    pub playback: Playback,
    pub scroll: Scroll,
}

impl OneGame {
    /// A game that waits to be started.
    pub fn new(sides: Sides, seed: Seed) -> Self {
        Self {
            game: Game::new(sides, seed),
            playback: Playback::IDLE,
            scroll: Scroll::Latest,
        }
    }

    pub fn start(&mut self, seed: Seed) {
        self.game = Game::new(self.game.sides, seed);
        self.scroll = Scroll::Latest;
        self.playback.start(None);
    }

    pub fn control(&mut self, control: Control) {
        let due = self.playback.control(control);
        if due > 0 {
            self.scroll = Scroll::Latest;
        }
        self.advance(due);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let due = self.playback.due(elapsed, self.game.tries());
        self.advance(due);
    }

    pub fn scroll(&mut self, step: Move) {
        let count = self.game.rolls.len();
        let latest = count.saturating_sub(1);
        let from = match self.scroll {
            Scroll::Latest => latest,
            Scroll::To(index) => index,
        };
        self.scroll = match step.apply(from, count) {
            index if index < latest => Scroll::To(index),
            _ => Scroll::Latest,
        };
    }

    fn advance(&mut self, rolls: u64) {
        self.game.advance(rolls);
        if self.game.is_over() {
            self.playback.phase = Phase::Done;
        }
    }
}
