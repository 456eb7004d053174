//! A verdict for people.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::stats::fairness::FaceShare;
use crate::stats::tally::Tally;
use crate::text::{counted, grouped, printable};
use crate::thrown::judgement::{Judgement, Member};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;
use crate::wording::verdict::next::Planning;
use crate::wording::verdict::{Answers, luck, mark, set, summary};

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Prints the table, and below it the luck of a short sitting and the verdict, or a doubt.
pub fn print(out: &mut impl Write, throws: &Throws, die: &Judgement) -> io::Result<()> {
    print_counts(out, &die.roll, die.tally(), &die.standouts())?;
    if die.upheld().is_some()
        && let Some(luck) = luck::worth_telling(throws)
    {
        writeln!(out, "Luck: {}", luck::without_average(&die.roll, &luck))?;
        writeln!(out, "{}", luck::caveat(&die.roll))?;
    }
    writeln!(out)?;
    print_answers(out, &Answers::of(die))?;
    if let Some(roll) = die.likelier_roll() {
        writeln!(
            out,
            "Such throws need a die of their own: dicelab throws --of {roll}"
        )?;
    }
    Ok(())
}

pub fn print_answers(out: &mut impl Write, answers: &Answers) -> io::Result<()> {
    for line in answers.all() {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Prints how many throws catch how large a bias.
pub fn print_planning(out: &mut impl Write, roll: &ThrownRoll) -> io::Result<()> {
    for line in Planning::new(roll).lines() {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// Prints a line for each die, and then what they say together.
pub fn print_several(out: &mut impl Write, dice: &[Member]) -> io::Result<()> {
    use Align::{Left, Right};
    let mut rows = vec![set::HEADINGS.map(str::to_owned)];
    rows.extend(dice.iter().map(|die| set::row(die, dice.len())));
    print_columns(out, &rows, &[Left, Left, Right, Right, Right, Left])?;
    for sentence in set::sentences(dice) {
        write!(out, "\n{sentence}\n")?;
    }
    Ok(())
}

/// Prints the share of each face of `roll`: the fair one, and then each die's.
pub fn print_shares(out: &mut impl Write, roll: &ThrownRoll, dice: &[&Member]) -> io::Result<()> {
    let mut heading = vec![roll.to_string(), "Fair".to_owned()];
    heading.extend(dice.iter().map(|die| format!("{} ", printable(&die.name))));
    let mut rows = vec![heading];
    for (face, fair) in roll.totals().iter().zip(roll.odds().shares()) {
        let mut row = vec![roll.label(face), format!("{:.1}%", fair * 100.0)];
        row.extend(dice.iter().map(|die| {
            let sign = mark(&die.judgement.standouts(), face).map_or(" ", |(sign, _)| sign);
            die.judgement.tally().share(face).percent() + sign
        }));
        rows.push(row);
    }
    print_columns(out, &rows, &vec![Align::Right; dice.len() + 2])
}

fn print_counts(
    out: &mut impl Write,
    roll: &ThrownRoll,
    tally: &Tally,
    standouts: &[FaceShare],
) -> io::Result<()> {
    use Align::{Left, Right};
    let mut rows = vec![["Value", "Count", " Share", ""].map(str::to_owned)];
    rows.extend(tally.iter().map(|(face, count)| {
        let remark = mark(standouts, face).map_or("", |(_, word)| word);
        let share = tally.share(face).percent();
        [roll.label(face), grouped(count), share, remark.to_owned()]
    }));
    print_columns(out, &rows, &[Right, Right, Right, Left])?;
    let throws = counted(tally.n(), "throw");
    writeln!(
        out,
        "\n{throws} of {}. {}.",
        with_article(roll),
        summary(roll, tally)
    )
}

/// Prints rows of cells, each column as wide as its widest.
pub fn print_columns(
    out: &mut impl Write,
    rows: &[impl AsRef<[String]>],
    aligns: &[Align],
) -> io::Result<()> {
    let mut widths = vec![0; aligns.len()];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
            *width = cell.width().max(*width);
        }
    }
    for row in rows {
        let mut line = String::new();
        for ((cell, width), align) in row.as_ref().iter().zip(&widths).zip(aligns) {
            let padding = " ".repeat(width - cell.width());
            line += &match align {
                Align::Left => format!("{cell}{padding}  "),
                Align::Right => format!("{padding}{cell}  "),
            };
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
