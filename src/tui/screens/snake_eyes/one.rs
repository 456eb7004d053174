//! One game, as the screen plays it.

use crate::rolling::{Game, Seed, Sides};
use crate::tui::keys::Move;
use crate::tui::playback::{Phase, Playback};

#[derive(Debug)]
pub struct OneGame {
    pub game: Game,
    pub playback: Playback,
    /// Without one, the list follows the latest roll.
    pub selected: Option<usize>,
}

impl OneGame {
    /// A game that waits to be started.
    pub fn new(sides: Sides, seed: Seed) -> Self {
        Self {
            game: Game::new(sides, seed),
            playback: Playback::IDLE,
            selected: None,
        }
    }

    pub fn start(&mut self, seed: Seed) {
        self.game = Game::new(self.game.sides, seed);
        self.selected = None;
        self.playback.start(None);
    }

    pub fn scroll(&mut self, step: Move) {
        let count = self.game.rolls.len();
        let index = step.apply(self.selected.unwrap_or(count.saturating_sub(1)), count);
        self.selected = Some(index).filter(|index| index + 1 < count);
    }

    pub fn advance(&mut self, due: impl FnOnce(&mut Playback, u64) -> u64) {
        self.game
            .advance(due(&mut self.playback, self.game.tries()));
        if self.game.is_over() {
            self.playback.phase = Phase::Done;
        }
    }
}
