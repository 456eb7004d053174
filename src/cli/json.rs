//! What the JSON of several commands shares. Field names are promised to scripts.

use std::cell::RefCell;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::stats::{Ratio, Tally};

/// Prints one object on a line.
pub fn print(mut out: impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, object)?;
    writeln!(out)
}

#[derive(Serialize)]
pub struct TallyJson {
    n: u64,
    #[serde(serialize_with = "counts_by_total")]
    counts: Tally,
    mean: Option<f64>,
    min: Option<i64>,
    max: Option<i64>,
}

impl From<&Tally> for TallyJson {
    fn from(tally: &Tally) -> Self {
        Self {
            n: tally.n(),
            counts: tally.clone(),
            mean: tally.mean().map(Ratio::to_f64),
            min: tally.min(),
            max: tally.max(),
        }
    }
}

fn counts_by_total<S: Serializer>(tally: &Tally, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(tally.iter())
}

pub fn as_map<S: Serializer>(
    fields: &[(String, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
}

/// A list that is written item by item, since a whole one may not fit in memory.
pub struct Streamed<I>(RefCell<I>);

impl<I> Streamed<I> {
    pub fn new(items: I) -> Self {
        Self(RefCell::new(items))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}
