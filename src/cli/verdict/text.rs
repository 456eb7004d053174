//! A verdict for people, the answer first.

use std::io::{self, Write};

use crate::stats::Finding;
use crate::text::{Left, Right, Table, counted, grouped, percent, printable};
use crate::thrown::{Judgement, Member, Set, ThrownRoll, Throws, with_article};
use crate::wording::verdict::faces::{mark, summary};
use crate::wording::verdict::{Conclusion, details, luck, set};

pub fn print_conclusion(out: &mut impl Write, conclusion: &Conclusion) -> io::Result<()> {
    let text = format!("{}.\n{}", conclusion.headline, conclusion.words());
    writeln!(out, "{}", text.trim_end())
}

/// The answer, then where the throws are from, their table and the details.
pub fn print(
    out: &mut impl Write,
    throws: &Throws,
    die: &Judgement,
    source: Option<String>,
) -> io::Result<()> {
    print_conclusion(out, &Conclusion::of(die))?;
    if let Some(roll) = die.likelier_roll() {
        writeln!(
            out,
            "Such throws need a die of their own: dicelab throws --of {roll}"
        )?;
    }
    if let Some(source) = source {
        writeln!(out, "\n{source}")?;
    }
    let (count, roll) = (counted(throws.n(), "throw"), with_article(&die.roll));
    write!(out, "\n{}\n{count} of {roll}.", counts(die))?;
    // The headline of too few throws is their summary.
    if die
        .upheld()
        .is_none_or(|upheld| upheld.finding() != Finding::TooFew)
    {
        write!(out, " {}.", summary((&die.roll).into(), die.tally()))?;
        if let Some(upheld) = die.upheld() {
            let paragraphs = details::paragraphs(&die.roll, upheld);
            write!(out, "\n{}", paragraphs.join("\n"))?;
        }
    }
    match die.upheld().and_then(|_| luck::worth_telling(throws)) {
        Some(luck) => writeln!(out, "\nLuck: {}", luck::sentences(&die.roll, &luck)),
        None => writeln!(out),
    }
}

pub fn print_decision(out: &mut impl Write, set: &Set) -> io::Result<()> {
    print_conclusion(out, &set::conclusion(set))?;
    writeln!(out)
}

/// A row for each die, and which roll higher than which.
pub fn print_set(out: &mut impl Write, set: &Set) -> io::Result<()> {
    let mut table = set::table(set);
    let range = |die: &Member| details::range(&die.judgement.figures().average);
    table.push_column("Long-run average", set.worst_first().map(range));
    write!(out, "{table}")?;
    if set.members.len() > 1 {
        writeln!(out, "\n{}", set::ranking(set).join(" "))?;
    }
    Ok(())
}

/// The share of each face of `roll`: the fair one, and then each die's.
pub fn shares(roll: &ThrownRoll, dice: &[&Member]) -> Table {
    let names = dice.iter().map(|die| format!("{} ", printable(&die.name)));
    let headings = [roll.to_string(), "Fair".to_owned()].into_iter();
    let mut table = Table::of_figures(headings.chain(names));
    for (face, &fair) in roll.totals().iter().zip(roll.odds().shares()) {
        let own = dice.iter().map(|die| {
            let sign = mark(&die.judgement.standouts(), face).map_or(" ", |(sign, _)| sign);
            die.judgement.tally().share(face).percent() + sign
        });
        table.push([roll.label(face), percent(fair, 1)].into_iter().chain(own));
    }
    table
}

fn counts(die: &Judgement) -> Table {
    let mut table = Table::new([
        ("Value", Right),
        ("Count", Right),
        (" Share", Right),
        ("", Left),
    ]);
    let standouts = die.standouts();
    for (face, count) in die.tally().iter() {
        let remark = mark(&standouts, face).map_or("", |(_, word)| word);
        let (label, share) = (die.roll.label(face), die.tally().share(face).percent());
        table.push([label, grouped(count), share, remark.to_owned()]);
    }
    table
}
