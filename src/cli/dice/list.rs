//! `dicelab dice list`.

use std::io::{self, Write};

use serde::Serialize;

use super::show::print_way_out;
use crate::cli::flags::JsonArg;
use crate::cli::verdict::{self, Align};
use crate::cli::{Out, json};
use crate::saved::die::DieSummary;
use crate::text::grouped;
use crate::thrown::judgement::{self, Judgement, Member};
use crate::wording::saved::when;
use crate::wording::verdict::set;

const HEADINGS: [&str; 6] = [
    "Name",
    "Die",
    "Throws",
    "Average",
    "What is known",
    "Last thrown",
];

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
    let judged = judgement::set(dice.iter().map(|die| {
        let judgement = Judgement::new(&die.roll, &die.tally, Vec::new());
        (die.name.as_str().to_owned(), judgement)
    }));
    if output.json {
        let dice = dice.iter().zip(&judged).map(|(die, judged)| ListedDieJson {
            name: die.name.as_str(),
            sides: die.roll.sides(),
            of: die.roll.to_string(),
            n: die.tally.n(),
            verdict: verdict::json_name(judged.judgement.upheld()),
            doubts: verdict::doubts(&judged.judgement),
        });
        let dice = dice.collect();
        return json::print(out, &ListJson { dice });
    }
    if dice.is_empty() {
        let advice = "No saved dice yet. Start one with: dicelab throws --die NAME";
        return writeln!(out, "{advice}");
    }
    print_table(out, dice, &judged)?;
    if judged.len() > 1 && judged.iter().any(|die| die.judgement.is_biased()) {
        writeln!(out, "\n{}", set::accusations(&judged))?;
    }
    judged.iter().try_for_each(|die| print_way_out(out, die))
}

fn print_table(out: &mut Out, dice: &[DieSummary], judged: &[Member]) -> io::Result<()> {
    use Align::{Left, Right};
    let mut rows = vec![HEADINGS.map(str::to_owned)];
    rows.extend(dice.iter().zip(judged).map(|(die, judged)| {
        [
            die.name.to_string(),
            die.roll.to_string(),
            grouped(die.tally.n()),
            set::average(judged),
            set::label(judged, dice.len()).text,
            when(die.last_thrown),
        ]
    }));
    verdict::print_columns(out, &rows, &[Left, Left, Right, Right, Left, Left])
}
