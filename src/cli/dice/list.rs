//! `dicelab dice list`.

use std::io::{self, Write};

use serde::Serialize;

use super::show::print_way_out;
use crate::cli::flags::JsonArg;
use crate::cli::{Out, json, verdict};
use crate::saved::DieSummary;
use crate::thrown::{Judgement, Set};
use crate::wording::saved::when;
use crate::wording::verdict::set;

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
    doubts: Vec<String>,
}

pub fn print(dice: &[DieSummary], output: JsonArg, out: &mut Out) -> io::Result<()> {
    let judged = Set::new(dice.iter().map(|die| {
        let judgement = Judgement::of_counts(&die.roll, &die.tally);
        (die.name.as_str().to_owned(), judgement)
    }));
    if output.json {
        let dice = dice
            .iter()
            .zip(&judged.members)
            .map(|(die, judged)| ListedDieJson {
                name: die.name.as_str(),
                sides: die.roll.sides(),
                of: die.roll.to_string(),
                n: die.tally.n(),
                verdict: judged.judgement.verdict_name(),
                doubts: verdict::doubts(&judged.judgement),
            });
        let dice = dice.collect();
        return json::print(out, &ListJson { dice });
    }
    if dice.is_empty() {
        let advice = "No saved dice yet. Start one with: dicelab throws --die NAME";
        return writeln!(out, "{advice}");
    }
    let mut table = set::table(&judged);
    let last_thrown = |place: usize| when(dice[place].last_thrown);
    table.push_column("Last thrown", judged.order().into_iter().map(last_thrown));
    write!(out, "{table}")?;
    judged
        .members
        .iter()
        .try_for_each(|die| print_way_out(out, &die.name, &die.judgement))
}
