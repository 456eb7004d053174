//! Asks on standard error and reads the answer, alike when typed at and when piped to.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::failure::{Failure, say};
use crate::text::{TooLong, short_enough};

/// An endless pipe must end in an error, whether it sends bad lines or one line for ever.
const MOST_REFUSALS: u32 = 1_000;
const MOST_BYTES: u64 = 1 << 20;

/// Asks until `parse` accepts an answer. Fails if the input ends first.
pub fn ask<T, E: Display>(
    question: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Failure> {
    ask_or_end(question, parse)?.ok_or_else(|| {
        Failure::Data(format!(
            "the input ended before an answer to \"{question}\""
        ))
    })
}

/// Asks until `parse` accepts an answer, or the input ends.
pub fn ask_or_end<T, E: Display>(
    question: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<T>, Failure> {
    for _ in 0..MOST_REFUSALS {
        let Some(answer) = answer(question)? else {
            return Ok(None);
        };
        match short_enough(&answer).map(|line| parse(line.trim())) {
            Ok(Ok(value)) => return Ok(Some(value)),
            Ok(Err(refusal)) => say(refusal),
            Err(too_long) => say(too_long),
        }
    }
    Err(Failure::Data(format!(
        "{MOST_REFUSALS} answers in a row were refused"
    )))
}

fn answer(question: &str) -> Result<Option<String>, Failure> {
    // A typed answer ends its own line on the screen.
    let typed = io::stdin().is_terminal();
    let _ =
        io::stderr().write_all(format!("{question}{}", if typed { ' ' } else { '\n' }).as_bytes());
    let mut line = Vec::new();
    match io::stdin()
        .lock()
        .take(MOST_BYTES)
        .read_until(b'\n', &mut line)? as u64
    {
        0 => {
            if typed {
                say("");
            }
            Ok(None)
        }
        MOST_BYTES => Err(Failure::Data(TooLong.to_string())),
        _ => {
            let (text, ..) = encoding_rs::UTF_8.decode(&line);
            Ok(Some(text.trim_end_matches(['\r', '\n']).to_owned()))
        }
    }
}

/// Asks whether to go ahead. `action` says what `--yes` does, for when there is no answer.
pub fn confirm(question: &str, action: &str) -> Result<bool, Failure> {
    let yes_or_no = |answer: &str| match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" | "" => Ok(false),
        _ => Err("answer y or n"),
    };
    ask_or_end(&format!("{question} (y/N)"), yes_or_no)?.ok_or_else(|| {
        Failure::Data(format!(
            "the input ended, so nothing was changed; --yes {action} without asking"
        ))
    })
}
