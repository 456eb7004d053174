//! How values are written in the columns of `format_2.sql`. What is read is checked.

use jiff::Timestamp;

use super::error::{Result, StoreError};
use crate::saved::batch::Source;
use crate::saved::die::Naming;
use crate::saved::name::DieName;
use crate::stats::Tally;
use crate::thrown::{Throw, ThrownRoll, Throws};

pub fn name(text: String) -> Result<DieName> {
    text.parse()
        .map_err(|_| StoreError::damaged("a die has an impossible name"))
}

pub fn roll(notation: &str) -> Result<ThrownRoll> {
    notation
        .parse()
        .map_err(|_| StoreError::damaged("a die has an impossible roll"))
}

pub fn naming_column(naming: Naming) -> &'static str {
    match naming {
        Naming::Chosen => "chosen",
        Naming::Automatic => "automatic",
    }
}

pub fn naming(text: String) -> Naming {
    if text == naming_column(Naming::Automatic) {
        Naming::Automatic
    } else {
        Naming::Chosen
    }
}

pub fn source(name: String, file: Option<String>) -> Result<Source> {
    let sources = [
        Source::Typed,
        Source::Pasted,
        Source::Imported { file },
        Source::Earlier,
    ];
    (sources.into_iter())
        .find(|source| source.name() == name)
        .ok_or_else(|| StoreError::damaged("a batch has an impossible source"))
}

pub fn time(seconds: Option<i64>) -> Option<Timestamp> {
    Timestamp::from_second(seconds?).ok()
}

pub fn counts_column(throws: &Throws) -> String {
    serde_json::Value::from(throws.tally().counts()).to_string()
}

pub fn ordered_column(throws: &Throws) -> Vec<u8> {
    let throws = throws.ordered.iter();
    throws.map(|throw| throw.index() as u8).collect()
}

pub fn tally(roll: &ThrownRoll, counts: String) -> Result<Tally> {
    match serde_json::from_str::<Vec<u32>>(&counts) {
        Ok(counts) if counts.len() == roll.totals().count() => {
            let counts = counts.into_iter().map(u64::from).collect();
            Ok(Tally::of_counts(roll.totals(), counts))
        }
        _ => Err(StoreError::damaged("a die has impossible counts")),
    }
}

pub fn throws(roll: &ThrownRoll, counts: String, ordered: Vec<u8>) -> Result<Throws> {
    let possible: Vec<Throw> = roll.throws().collect();
    let ordered: Option<Vec<Throw>> = (ordered.into_iter())
        .map(|index| possible.get(usize::from(index)).copied())
        .collect();
    let ordered = ordered.ok_or_else(|| StoreError::damaged("a throw is not on its die"))?;
    let tally = tally(roll, counts)?;
    let throws = Throws::within(&tally, roll, ordered);
    if throws.n() == tally.n() {
        Ok(throws)
    } else {
        Err(StoreError::damaged("a die's throws and counts differ"))
    }
}
