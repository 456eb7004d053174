//! Small files, each of which holds a condition of the reader in place.
//!
//! In `samples/`, a line `=== options => outcome` stands above each file. The options are those of
//! [`options`], and the outcome is as [`outcome`] gives it.

use super::*;

/// What was read, behind the first advice in brackets if it took any.
fn outcome(text: &str, mut options: Options) -> String {
    let (failure, first) = match read_with(text, &options) {
        Err(error) => (format!("refused: {error}"), error.remedies.first().cloned()),
        Ok(reading) => match reading.doubts().next() {
            Some(doubt) => (format!("doubted: {doubt}"), doubt.remedies.first().cloned()),
            None => return what_was_read(&reading),
        },
    };
    let Some(remedy) = first else {
        return failure;
    };
    remedy.apply(&mut options);
    format!("[{}] {}", words(&remedy), outcome(text, options))
}

fn what_was_read(reading: &Reading) -> String {
    let sentences = reading.to_string();
    let first = sentences.split('.').next().unwrap();
    let noted = if reading.notes.is_empty() {
        ""
    } else {
        ", noted"
    };
    first.replace("Read ", "") + noted
}

fn check(samples: &str) {
    let mut wrong = Vec::new();
    for sample in samples.strip_prefix("=== ").unwrap().split("\n=== ") {
        let (head, text) = sample.split_once('\n').unwrap();
        let (given, expected) = head.split_once(" => ").unwrap();
        let found = outcome(text, options(given));
        if found != expected {
            wrong.push(format!("=== {head}\n{text}gives {found}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n\n"));
}

#[test]
fn logs() {
    check(include_str!("samples/logs.txt"));
}

#[test]
fn lists_and_grids() {
    check(include_str!("samples/grids.txt"));
}

#[test]
fn tallies() {
    check(include_str!("samples/tallies.txt"));
}

#[test]
fn comments_rules_and_quotes() {
    check(include_str!("samples/text.txt"));
}
