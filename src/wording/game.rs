//! A game of snake eyes in words.

use crate::rolling::snake_eyes::law;
use crate::rolling::{Game, Pair};
use crate::text::{counted, grouped, percent};

/// "snake eyes", "doubles" or nothing.
pub fn mark(pair: Pair) -> &'static str {
    if pair.is_snake_eyes() {
        "snake eyes"
    } else if pair.is_doubles() {
        "doubles"
    } else {
        ""
    }
}

/// The result of a finished game, or how an unfinished one stands.
pub fn summary(game: &Game) -> [String; 3] {
    let tries = grouped(game.tries());
    let doubles = counted(game.doubles.n(), "double");
    let [first, second] = [&game.first, &game.second].map(|die| die.average(1));
    let averages = format!("Averages: first die {first}, second die {second}");
    let luck = share_of_games(game.luck());
    if game.is_over() {
        let headline = format!("Snake eyes on try {tries}, with {doubles}.");
        return [headline, averages, pace(game)];
    }
    let rolls = counted(game.tries(), "roll");
    let headline = format!("No snake eyes in {rolls}; {doubles}.");
    let luck = format!("{luck} of games are over by now.");
    [headline, averages, luck]
}

/// Whether a finished game was quick or slow.
fn pace(game: &Game) -> String {
    const UNUSUAL: f64 = 1.0 / 3.0;
    let this_long = 1.0 - law(game.sides).within(game.tries() as u32 - 1);
    let [soon, long] = [game.luck(), this_long].map(share_of_games);
    if game.luck() < UNUSUAL {
        format!("A quick game: only {soon} end this soon.")
    } else if this_long < UNUSUAL {
        format!("A slow game: only {long} last this long.")
    } else {
        "A usual game, neither quick nor slow.".to_owned()
    }
}

fn share_of_games(share: f64) -> String {
    match share * 100.0 {
        99.5.. => "Over 99%".to_owned(),
        ..0.95 => percent(share, 1),
        _ => percent(share, 0),
    }
}
