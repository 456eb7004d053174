//! Writes fair throws in every shape, with random headings, separators, titles and sizes.

use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::thrown::ThrownRoll;

const ROLLS: [&str; 12] = [
    "d4", "d6", "d6", "d10", "d12", "d20", "d20", "d100", "2d6", "dF", "coin", "d00",
];
const TITLES: [&str; 7] = [
    "",
    "",
    "",
    "# the blue one, 3 days\n",
    "My lucky die\n\n",
    "Bought in 2024\n",
    "```\n",
];
const INDEX_HEADINGS: [&str; 8] = ["Throw", "Roll", "#", "No", "Trial", "n", "Wurf", "Number"];
const THROW_HEADINGS: [&str; 9] = [
    "Result", "Roll", "Value", "Number", "Total", "n", "Red", "Augen", "Outcome",
];
const FACE_HEADINGS: [&str; 7] = ["Face", "Value", "Side", "Number", "Roll", "Augen", "Result"];
const COUNT_HEADINGS: [&str; 7] = [
    "Count",
    "Frequency",
    "Times",
    "Total",
    "n",
    "Anzahl",
    "Rolls",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    List,
    LabelledRows,
    Digits,
    NumberedLog,
    DatedLog,
    Tally,
    BareTally,
    FacesAboveCounts,
    RowsOfCounts,
    ColumnForEachDie,
    NamedDice,
}

pub const KINDS: [Kind; 11] = [
    Kind::List,
    Kind::LabelledRows,
    Kind::Digits,
    Kind::NumberedLog,
    Kind::DatedLog,
    Kind::Tally,
    Kind::BareTally,
    Kind::FacesAboveCounts,
    Kind::RowsOfCounts,
    Kind::ColumnForEachDie,
    Kind::NamedDice,
];

#[derive(Debug)]
pub struct File {
    pub text: String,
    pub roll: ThrownRoll,
    /// The totals of each die.
    pub dice: Vec<Vec<i64>>,
    /// The options that say all that the file leaves open.
    pub answers: &'static str,
}

struct Writer {
    rng: Xoshiro256PlusPlus,
    roll: ThrownRoll,
}

pub fn file(kind: Kind, seed: u64) -> File {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let rolls: &[&str] = if kind == Kind::Digits {
        &["d4", "d6", "coin"]
    } else {
        &ROLLS
    };
    let roll: ThrownRoll = rolls.choose(&mut rng).unwrap().parse().unwrap();
    let faces = roll.totals().count();
    let size = *[faces, faces, 2 * faces, 7, 30, 120]
        .choose(&mut rng)
        .unwrap();
    let mut writer = Writer { rng, roll };
    let dice = match kind {
        Kind::ColumnForEachDie | Kind::NamedDice => vec![writer.throws(size), writer.throws(size)],
        Kind::Tally | Kind::BareTally | Kind::FacesAboveCounts | Kind::RowsOfCounts => {
            vec![writer.throws(4 * size)]
        }
        _ => vec![writer.throws(size.max(4))],
    };
    let (rows, answers) = writer.rows(kind, &dice);
    let separator = writer.pick(&[",", ", ", ";", "\t", " ", " | "]);
    let end = writer.pick(&["\n", "\r\n"]);
    let body: String = rows.iter().map(|row| row.join(separator) + end).collect();
    File {
        text: writer.pick(&TITLES).to_owned() + &body,
        roll: writer.roll,
        dice,
        answers,
    }
}

type Rows = Vec<Vec<String>>;

impl Writer {
    fn rows(&mut self, kind: Kind, dice: &[Vec<i64>]) -> (Rows, &'static str) {
        let throws = self.printed(&dice[0]);
        let faces = self.printed(self.roll.totals().as_slice());
        let numbers = || {
            (1..=throws.len())
                .map(|number| number.to_string())
                .collect()
        };
        match kind {
            Kind::List => {
                let width = *[1, 1, 2, 5, 10, 500].choose(&mut self.rng).unwrap();
                (throws.chunks(width).map(<[_]>::to_vec).collect(), "as=list")
            }
            Kind::LabelledRows => {
                let rows = throws.chunks(throws.len().div_ceil(2)).zip(["Mon", "Tue"]);
                (
                    rows.map(|(row, day)| labelled(day, row)).collect(),
                    "as=list",
                )
            }
            Kind::Digits => {
                let digit = |throw: &String| throw[..1].to_owned();
                let runs = throws
                    .chunks(40)
                    .map(|run| vec![run.iter().map(digit).collect()]);
                (runs.collect(), "as=digits")
            }
            Kind::NumberedLog => {
                let header = [self.pick(&INDEX_HEADINGS), self.pick(&THROW_HEADINGS)];
                (
                    self.perhaps_headed(&header, &[numbers(), throws.clone()]),
                    "column=2 as=list",
                )
            }
            Kind::DatedLog => {
                let dates = (0..throws.len()).map(|row| format!("2026-01-{:02}", row / 9 + 1));
                let header = ["Date", self.pick(&THROW_HEADINGS)];
                (
                    self.perhaps_headed(&header, &[dates.collect(), throws.clone()]),
                    "column=2 as=list",
                )
            }
            Kind::Tally => {
                let header = [self.pick(&FACE_HEADINGS), self.pick(&COUNT_HEADINGS)];
                (
                    self.perhaps_headed(&header, &[faces, self.counts(&dice[0])]),
                    "as=tally",
                )
            }
            Kind::BareTally => (vec![self.counts(&dice[0])], "as=tally"),
            Kind::FacesAboveCounts => (vec![faces, self.counts(&dice[0])], "as=tally"),
            Kind::RowsOfCounts => {
                let shares = dice[0]
                    .chunks(dice[0].len().div_ceil(3))
                    .zip(["Ann", "Bo", "Cy"]);
                let mut rows = vec![labelled("Student", &faces)];
                rows.extend(shares.map(|(share, name)| labelled(name, &self.counts(share))));
                (rows, "as=tally")
            }
            Kind::ColumnForEachDie => {
                let columns = [numbers(), throws.clone(), self.printed(&dice[1])];
                let header = [self.pick(&INDEX_HEADINGS), "Red", "Blue"];
                (headed(&header, &columns), "as=columns column=2 column=3")
            }
            Kind::NamedDice => {
                let pair = *[["red", "blue"], ["1", "2"], ["31", "47"]]
                    .choose(&mut self.rng)
                    .unwrap();
                let names = pair
                    .iter()
                    .flat_map(|&name| vec![name.to_owned(); throws.len()]);
                let header = [
                    self.pick(&["Die", "dice_id", "Die ID"]),
                    self.pick(&THROW_HEADINGS),
                ];
                let columns = [names.collect(), self.printed(&dice.concat())];
                let is_one_word = |heading: &str| heading.replace(' ', "_");
                let header = header.map(is_one_word);
                (headed(&[&header[0], &header[1]], &columns), "by=1 column=2")
            }
        }
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices.choose(&mut self.rng).unwrap()
    }

    fn throws(&mut self, count: usize) -> Vec<i64> {
        let die = WeightedIndex::new(self.roll.odds().shares()).unwrap();
        let places = die.sample_iter(&mut self.rng).take(count);
        places
            .map(|place| self.roll.totals().as_slice()[place])
            .collect()
    }

    fn printed(&self, totals: &[i64]) -> Vec<String> {
        totals.iter().map(|&total| self.roll.label(total)).collect()
    }

    fn counts(&self, totals: &[i64]) -> Vec<String> {
        let count = |face| totals.iter().filter(|&&total| total == face).count();
        self.roll
            .totals()
            .iter()
            .map(|face| count(face).to_string())
            .collect()
    }

    fn perhaps_headed(&mut self, header: &[&str], columns: &[Vec<String>]) -> Rows {
        let mut rows = headed(header, columns);
        if self.rng.random_ratio(1, 4) {
            rows.remove(0);
        }
        rows
    }
}

fn headed(header: &[&str], columns: &[Vec<String>]) -> Rows {
    let row = |row: usize| columns.iter().map(|column| column[row].clone()).collect();
    let mut rows: Rows = vec![header.iter().map(|&heading| heading.to_owned()).collect()];
    rows.extend((0..columns[0].len()).map(row));
    rows
}

fn labelled(label: &str, cells: &[String]) -> Vec<String> {
    [&[label.to_owned()], cells].concat()
}
