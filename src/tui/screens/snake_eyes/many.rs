//! Many games, as the screen plays them, and their lengths in bars.

use std::ops::RangeInclusive;

use crate::chart::Bars;
use crate::rolling::snake_eyes::law;
use crate::rolling::{Games, Seed, Sides};
use crate::stats::{Geometric, Totals};
use crate::text::GameCount;
use crate::tui::keys::Move;
use crate::tui::playback::{Phase, Playback};

/// Each is about a quarter of the mean length wide; the last takes all longer games too.
const BARS: u32 = 17;
/// A few milliseconds of rolling, so that many games leave the keys answering.
const MOST_ROLLS_PER_FRAME: u32 = 3_000_000;

#[derive(Debug)]
pub struct ManyGames {
    pub games: Games,
    pub playback: Playback,
    /// An index into [`bars`].
    pub cursor: usize,
    sides: Sides,
}

/// The lengths of game that each bar stands for.
pub fn bars(law: Geometric) -> Vec<RangeInclusive<u32>> {
    let width = law.mean().div_ceil(4);
    let longest = |bar| if bar == BARS { u32::MAX } else { bar * width };
    (1..=BARS)
        .map(|bar| (bar - 1) * width + 1..=longest(bar))
        .collect()
}

/// The chance of each of the [`bars`], under its first try.
pub fn chart(law: Geometric) -> Bars {
    let bars = bars(law);
    let firsts = Totals::new(bars.iter().map(|bar| (*bar.start()).into()));
    let chances = bars.iter().map(|bar| law.between(*bar.start(), *bar.end()));
    Bars {
        labels: [(firsts.highest(), format!("{}+", firsts.highest()))].into(),
        ..Bars::new("", "try", &firsts, chances.collect())
    }
}

impl ManyGames {
    pub fn new(sides: Sides, seed: Seed, games: GameCount) -> Self {
        let mut playback = Playback::IDLE;
        playback.start(Some(games.get()));
        Self {
            games: Games::new(sides, seed, games),
            playback,
            cursor: 0,
            sides,
        }
    }

    /// The speed and the cursor stay.
    pub fn restart(&mut self, seed: Seed, games: GameCount) {
        self.games = Games::new(self.sides, seed, games);
        self.playback.start(Some(games.get()));
    }

    pub fn move_cursor(&mut self, step: Move) {
        self.cursor = step.apply(self.cursor, BARS as usize);
    }

    pub fn advance(&mut self, due: impl FnOnce(&mut Playback, u64) -> u64) {
        let games = due(&mut self.playback, self.games.lengths.n());
        let most = MOST_ROLLS_PER_FRAME / law(self.sides).mean();
        self.games.advance(games.min(most.into()));
        if self.games.is_over() {
            self.playback.phase = Phase::Done;
        }
    }
}
