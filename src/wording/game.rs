//! A game of snake eyes in words.

use crate::rolling::pairs::Pair;
use crate::rolling::snake_eyes::Game;
use crate::text::{counted, grouped};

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
    let [first, second] = [&game.first, &game.second]
        .map(|die| die.mean().map_or("-".to_owned(), |mean| mean.fixed(1)));
    let averages = format!("Averages: first die {first}, second die {second}");
    let luck = share_of_games(game.luck());
    if game.is_over() {
        [
            format!("Snake eyes on try {tries}, with {doubles}."),
            averages,
            format!("{luck} of games end this soon."),
        ]
    } else {
        [
            format!(
                "No snake eyes in {}; {doubles}.",
                counted(game.tries(), "roll")
            ),
            averages,
            format!("{luck} of games are over by now."),
        ]
    }
}

fn share_of_games(share: f64) -> String {
    match share * 100.0 {
        99.5.. => "Over 99%".to_owned(),
        percent @ ..0.95 if percent > 0.0 => format!("{percent:.1}%"),
        percent => format!("{percent:.0}%"),
    }
}
