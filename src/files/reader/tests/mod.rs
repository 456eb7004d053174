mod accounts;
mod cases;
mod coincidences;
mod dice;
mod generated;
mod joined;
mod layouts;
mod lookalikes;
mod pairs;
mod properties;
mod refusals;
mod samples;
mod shapes;
mod slips;
mod workbooks;

use std::fmt::Debug;

use super::*;
use crate::rolling::Sides;

/// Options from words such as `of=2d6 as=list column=2 skip`. The roll is a d6 unless one is named.
fn options(words: &str) -> Options {
    let mut options = Options {
        roll: Some(Sides::D6.into()),
        ..Options::default()
    };
    for word in words.split_whitespace() {
        let (key, value) = word.split_once('=').unwrap_or((word, ""));
        match (key, value) {
            ("of", "") => options.roll = None,
            ("of", roll) => options.roll = Some(roll.parse().unwrap()),
            ("as", "list") => options.shape = Some(Shape::List),
            ("as", "tally") => options.shape = Some(Shape::Tally),
            ("as", "digits") => options.shape = Some(Shape::Digits),
            ("as", "columns") => options.shape = Some(Shape::Columns),
            ("column", column) => options.columns.push(column.to_owned()),
            ("by", column) => options.by.push(column.to_owned()),
            ("where", filter) => options.filters.push(filter.parse().unwrap()),
            ("sheet", name) => options.sheets.push(name.to_owned()),
            ("sheets", "") => options.all_sheets = true,
            ("cells", range) => options.cells.push(range.parse().unwrap()),
            ("as", "sums") => options.shape = Some(Shape::Sums),
            ("as", "pairs") => options.shape = Some(Shape::Pairs),
            ("skip", "") => options.skip_invalid = true,
            _ => panic!("{word} is no option"),
        }
    }
    options
}

/// A remedy in the words of [`options`].
fn words(remedy: &Remedy) -> String {
    let step = |step: &Remedy| match step {
        Remedy::Of(roll) => format!("of={roll}"),
        Remedy::As(shape) => format!("as={shape:?}").to_lowercase(),
        Remedy::Columns(columns) => {
            let each = columns.iter().map(|name| format!("column={}", name.choice));
            each.collect::<Vec<_>>().join(" ")
        }
        Remedy::By(column) => format!("by={}", column.choice),
        Remedy::Where(column, value) => format!("where={}={value}", column.choice),
        Remedy::Sheets(names) => format!("sheet={}", names.join(" sheet=")),
        Remedy::AllSheets => "sheets".to_owned(),
        Remedy::Cells(ranges) => {
            Vec::from_iter(ranges.iter().map(|range| format!("cells={range}"))).join(" ")
        }
        Remedy::SkipInvalid => "skip".to_owned(),
        Remedy::All(_) => unreachable!("steps are single"),
    };
    remedy
        .steps()
        .iter()
        .map(step)
        .collect::<Vec<_>>()
        .join(" ")
}

fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Result<Reading, ReadError> {
    let cancellation = Cancellation::default();
    super::read(&[Document::open(bytes.as_ref(), &cancellation)?], options)
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>, words: &str) -> Reading {
    match read_with(&bytes, &options(words)) {
        Ok(reading) => reading,
        Err(error) => panic!("{:?}: {error}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

/// The reading at once or, after a refusal or a doubt, by the first advice.
#[track_caller]
fn advised(bytes: impl AsRef<[u8]>, given: &str) -> Reading {
    let mut options = options(given);
    let first = match read_with(&bytes, &options) {
        Ok(reading) if reading.doubts().next().is_none() => return reading,
        Ok(reading) => reading.doubts().next().unwrap().remedies.first().cloned(),
        Err(error) => Some(
            error
                .remedies
                .first()
                .unwrap_or_else(|| panic!("{error}"))
                .clone(),
        ),
    };
    first.unwrap().apply(&mut options);
    read_with(&bytes, &options).unwrap()
}

/// Fair throws, the same each time.
fn throws(n: usize, sides: i64) -> Vec<i64> {
    use rand::{RngExt, SeedableRng};
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(7);
    (0..n).map(|_| rng.random_range(1..=sides)).collect()
}

fn row<T: ToString>(cells: impl IntoIterator<Item = T>) -> String {
    let cells: Vec<String> = cells.into_iter().map(|cell| cell.to_string()).collect();
    cells.join(",")
}

/// The refusal, and then each of its remedies in brackets.
#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>, given: &str) -> String {
    match read_with(&bytes, &options(given)) {
        Ok(reading) => panic!("{:?}: {reading}", String::from_utf8_lossy(bytes.as_ref())),
        Err(error) => error.to_string() + &bracketed(&error.remedies),
    }
}

fn bracketed(remedies: &[Remedy]) -> String {
    let each = remedies
        .iter()
        .map(|remedy| format!(" [{}]", words(remedy)));
    each.collect()
}

/// The kind of each doubt, with its remedies.
fn doubts(reading: &Reading) -> Vec<String> {
    let each = |doubt: &Objection| format!("{:?}{}", doubt.kind, bracketed(&doubt.remedies));
    reading.doubts().map(each).collect()
}

fn ordered(reading: &Reading) -> Vec<i64> {
    reading.single().unwrap().throws.ordered_totals().collect()
}

fn counts(reading: &Reading) -> Vec<u64> {
    reading.single().unwrap().throws.tally().counts().to_vec()
}

/// Each die's name and number of throws.
fn sizes(reading: &Reading) -> Vec<(&str, u64)> {
    let dice = reading.dice.iter();
    dice.map(|die| (die.name.as_deref().unwrap(), die.throws.n()))
        .collect()
}

/// A line for each of the items.
fn lines<T>(items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> String {
    items.into_iter().map(|item| line(item) + "\n").collect()
}

#[track_caller]
fn assert_has(text: impl AsRef<str> + Debug, part: &str) {
    assert!(text.as_ref().contains(part), "{text:?} lacks {part:?}");
}

#[track_caller]
fn assert_ends(text: impl AsRef<str> + Debug, end: &str) {
    assert!(
        text.as_ref().ends_with(end),
        "{text:?} does not end in {end:?}"
    );
}
