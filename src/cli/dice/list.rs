//! `dicelab dice list`.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::cli::flags::JsonArg;
use crate::cli::{Out, json, verdict};
use crate::saved::die::DieSummary;
use crate::stats::fairness::{Fairness, Verdict};
use crate::text::grouped;
use crate::wording::throws::label;

#[derive(Serialize)]
struct ListJson<'a> {
    dice: Vec<ListedDieJson<'a>>,
}

#[derive(Serialize)]
struct ListedDieJson<'a> {
    name: &'a str,
    sides: Option<u32>,
    of: String,
    n: u64,
    verdict: &'static str,
}

pub fn print(dice: &[DieSummary], output: JsonArg, out: &mut Out) -> io::Result<()> {
    if output.json {
        let dice = dice.iter().map(|die| ListedDieJson {
            name: die.name.as_str(),
            sides: die.roll.sides(),
            of: die.roll.to_string(),
            n: die.tally.n(),
            verdict: verdict::json_name(verdict_on(die)),
        });
        let dice = dice.collect();
        return json::print(out, &ListJson { dice });
    }
    if dice.is_empty() {
        let advice = "No saved dice yet. Start one with: dicelab throws --die NAME";
        return writeln!(out, "{advice}");
    }
    let names = dice.iter().map(|die| die.name.to_string().width());
    let name_width = names.fold("Name".len(), usize::max);
    let rolls = dice.iter().map(|die| die.roll.to_string().width());
    let roll_width = rolls.fold("Die".len(), usize::max);
    let (name, roll) = ("Name", "Die");
    writeln!(
        out,
        "{name:name_width$}  {roll:roll_width$}     Throws  Verdict"
    )?;
    for die in dice {
        let padding = " ".repeat(name_width - die.name.to_string().width());
        writeln!(
            out,
            "{}{padding}  {:roll_width$}  {:>9}  {}",
            die.name,
            die.roll,
            grouped(die.tally.n()),
            label(verdict_on(die))
        )?;
    }
    Ok(())
}

fn verdict_on(die: &DieSummary) -> Verdict {
    Fairness::of(&die.tally, die.roll.odds()).verdict
}
