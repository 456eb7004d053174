//! What came up: a die's plain figures, and each of its faces.

use super::subject::{Subject, decimals_to_show, due, one_in};
use crate::stats::scatter::{self, usual_counts};
use crate::stats::{FaceShare, Tally};
use crate::text::{Left, Right, Table, Tone, Toned, capitalized, counted, grouped, trimmed};
use crate::thrown::Judgement;

/// The name of the band in which 95% of fair runs lie, wherever it is shown.
pub const ORDINARY_LUCK: &str = "ordinary luck";

/// "Average 4.00, smallest 1, largest 6", or for a coin "Heads 60.0%, tails 40.0%".
pub fn summary(subject: Subject, tally: &Tally) -> String {
    let (Some(mean), Some(min), Some(max)) = (tally.mean(), tally.min(), tally.max()) else {
        return "No throws yet".to_owned();
    };
    if subject.is_coin() {
        let [tails, heads] = [0, 1].map(|side| tally.share(side).percent());
        format!("Heads {heads}, tails {tails}")
    } else {
        format!("Average {}, smallest {min}, largest {max}", mean.fixed(2))
    }
}

/// The same as rows beside what is fair, with the two faces of a d20 that players remember.
pub fn figures(die: &Judgement) -> Table {
    let (tally, odds) = (die.tally(), die.roll.odds());
    let mut table = Table::new([("", Left), ("", Right), ("", Left)]);
    let mut row = |name: &str, figure: String, fair: Option<String>| {
        let fair = fair.map_or(String::new(), |fair| format!("fair {fair}"));
        table.push([
            name.to_owned().into(),
            figure.into(),
            Toned::new(fair, Tone::Quiet),
        ]);
    };
    if let (Some(mean), Some(min), Some(max), false) =
        (tally.mean(), tally.min(), tally.max(), die.roll.is_coin())
    {
        row("Average", mean.fixed(2), Some(trimmed(odds.mean, 2)));
        row("Smallest", min.to_string(), None);
        row("Largest", max.to_string(), None);
    }
    if die.roll.sides() == Some(20) {
        let fair = Some(due(tally.n() as f64 / 20.0));
        row("1s", grouped(tally.count(1)), fair.clone());
        row("20s", grouped(tally.count(20)), fair);
    }
    table
}

/// The sign and the word for a face that is proven to be off.
pub fn mark(standouts: &[FaceShare], face: i64) -> Option<(&'static str, &'static str)> {
    let share = standouts.iter().find(|share| share.face == face)?;
    Some(if share.observed > 1.0 {
        ("▲", "often")
    } else {
        ("▼", "rare")
    })
}

/// Each face with its count, the counts that a fair die usually gives, and its range.
pub fn ranges(die: &Judgement) -> Table {
    let part = capitalized(Subject::from(&die.roll).part());
    let mut table = Table::of_figures([&part, "Count", &capitalized(ORDINARY_LUCK), "Long run"]);
    let (tally, standouts) = (die.tally(), die.standouts());
    for share in &die.figures().faces {
        let chance = die.roll.odds().share(share.face);
        let usual = usual_counts(tally.n(), chance);
        let [low, high] =
            [share.low, share.high].map(|multiple| 100.0 * (multiple * chance).min(1.0));
        let decimals = decimals_to_show((high - low) / 2.0).min(3);
        // Rounded outwards, so that it claims no more than is known.
        let scale = 10_f64.powi(decimals as i32);
        let (low, high) = ((low * scale).floor() / scale, (high * scale).ceil() / scale);
        let tone = mark(&standouts, share.face).map_or(Tone::Plain, |_| Tone::Bad);
        let cells = [
            die.roll.label(share.face),
            grouped(tally.count(share.face)),
            format!("{}-{}", grouped(usual.start()), grouped(usual.end())),
            format!("{low:.decimals$}-{high:.decimals$}%"),
        ];
        table.push(cells.map(|text| Toned::new(text, tone)));
    }
    table
}

/// "8 came up 3 times; about 10 is usual. 1 fair run in 110 has so few."
pub fn reading(die: &Judgement, face: i64) -> String {
    let (n, count) = (die.tally().n(), die.tally().count(face));
    let chance = die.roll.odds().share(face);
    let usual = n as f64 * chance;
    let rarity = match scatter::tail(n, chance, count) {
        0.25.. => "That is ordinary".to_owned(),
        tail if (count as f64) < usual => one_in("fair run", tail) + " has so few",
        tail => one_in("fair run", tail) + " has so many",
    };
    let face = capitalized(&Subject::from(&die.roll).spoken(face));
    let usual = match usual {
        1.0.. => format!("about {}", grouped(usual.round())),
        _ => due(usual),
    };
    let (times, rarity) = (counted(count, "time"), capitalized(&rarity));
    format!("{face} came up {times}; {usual} is usual. {rarity}.")
}
