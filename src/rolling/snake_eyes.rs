//! Rolling two dice until both show 1.

use super::pairs::Pair;
use super::seed::Seed;
use super::sides::Sides;
use super::stream::Stream;
use crate::stats::{Geometric, Tally, Totals};
use crate::text::GameCount;

/// Many games are tallied by length, up to this many times the mean. A longer game, with its
/// chance of e^-64, counts as that long.
const LONGEST_IN_MEANS: u32 = 64;

/// The law that the length of a game follows.
pub fn law(sides: Sides) -> Geometric {
    Geometric {
        one_in: sides.get().pow(2),
    }
}

/// One game, as far as it has been played.
#[derive(Clone, Debug)]
pub struct Game {
    pub sides: Sides,
    pub seed: Seed,
    pub rolls: Vec<Pair>,
    pub first: Tally,
    pub second: Tally,
    /// The faces that came up on both dice at once, snake eyes included.
    pub doubles: Tally,
    stream: Stream,
}

impl Game {
    pub fn new(sides: Sides, seed: Seed) -> Self {
        Self {
            sides,
            seed,
            rolls: Vec::new(),
            first: sides.empty_tally(),
            second: sides.empty_tally(),
            doubles: sides.empty_tally(),
            stream: Stream::new(sides, seed, 0),
        }
    }

    pub fn is_over(&self) -> bool {
        self.rolls.last().is_some_and(|pair| pair.is_snake_eyes())
    }

    pub fn tries(&self) -> u64 {
        self.first.n()
    }

    /// Rolls `rolls` more times, or until the game is over.
    pub fn advance(&mut self, rolls: u64) {
        for _ in 0..rolls {
            if self.is_over() {
                break;
            }
            let pair = self.stream.roll();
            self.rolls.push(pair);
            self.first.add(pair.0.into(), 1);
            self.second.add(pair.1.into(), 1);
            self.doubles.add(pair.0.into(), pair.is_doubles().into());
        }
    }

    /// The share of all games that end by this try.
    pub fn luck(&self) -> f64 {
        law(self.sides).within(self.tries() as u32)
    }
}

/// Many games, played one after another from one seed's rolls.
#[derive(Clone, Debug)]
pub struct Games {
    pub lengths: Tally,
    pub asked_for: GameCount,
    stream: Stream,
}

impl Games {
    pub fn new(sides: Sides, seed: Seed, games: GameCount) -> Self {
        let lengths = Tally::new(&Totals::new(
            1..=i64::from(LONGEST_IN_MEANS * law(sides).mean()),
        ));
        Self {
            lengths,
            asked_for: games,
            stream: Stream::new(sides, seed, 0),
        }
    }

    pub fn is_over(&self) -> bool {
        self.lengths.n() == self.asked_for.get()
    }

    /// Plays `games` more, up to the number asked for.
    pub fn advance(&mut self, games: u64) {
        for _ in 0..games.min(self.asked_for.get() - self.lengths.n()) {
            let mut tries = 1;
            while !self.stream.roll().is_snake_eyes() {
                tries += 1;
            }
            self.lengths
                .add(self.lengths.totals().highest().min(tries), 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_ends_at_its_first_snake_eyes_which_count_as_doubles() {
        for seed in 0..50 {
            let mut game = Game::new(Sides::D6, Seed(seed));
            game.advance(u64::MAX);
            assert_eq!(
                game.rolls.iter().position(|&pair| pair == Pair(1, 1)),
                Some(game.rolls.len() - 1)
            );
            assert_eq!(
                game.doubles.n() as usize,
                game.rolls.iter().filter(|pair| pair.0 == pair.1).count()
            );
            assert_eq!(game.tries() as usize, game.rolls.len());
        }
    }

    #[test]
    fn many_games_follow_the_geometric_law() {
        let mut games = Games::new(Sides::D6, Seed(1), GameCount::new(100_000).unwrap());
        games.advance(u64::MAX);
        assert!(games.is_over());
        assert!((games.lengths.mean().unwrap().to_f64() - 36.0).abs() < 0.4);
        assert_eq!(games.lengths.median(), Some(25));
    }
}
