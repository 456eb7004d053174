//! A verdict for people.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::stats::fairness::{FaceShare, Fairness};
use crate::stats::tally::Tally;
use crate::text::{counted, grouped};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;
use crate::wording::throws::summary;
use crate::wording::verdict::next::Planning;
use crate::wording::verdict::set::{self, JudgedDie};
use crate::wording::verdict::{Answers, luck, mark};

#[derive(Clone, Copy)]
enum Align {
    Left,
    Right,
}

/// Prints the table, and below it the luck of a short sitting and the verdict.
pub fn print(out: &mut impl Write, throws: &Throws) -> io::Result<()> {
    let tally = throws.tally();
    let fairness = Fairness::of(&tally, throws.roll.odds());
    print_counts(out, &throws.roll, &tally, &fairness.standouts())?;
    if let Some(luck) = luck::worth_telling(throws) {
        writeln!(out, "{}", luck::sentences(&throws.roll, &luck))?;
        writeln!(out, "{}", luck::CAVEAT)?;
    }
    writeln!(out)?;
    print_answers(out, &Answers::new(&throws.roll, &fairness))
}

/// Prints the table alone, for throws that may have been misread.
pub fn print_table(out: &mut impl Write, throws: &Throws) -> io::Result<()> {
    print_counts(out, &throws.roll, &throws.tally(), &[])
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

/// Prints a line for each die, from its name and throws, and then what they say together.
pub fn print_several<'a>(
    out: &mut impl Write,
    dice: impl IntoIterator<Item = (&'a str, &'a Throws)>,
) -> io::Result<()> {
    use Align::{Left, Right};
    let dice: Vec<JudgedDie> = dice
        .into_iter()
        .map(|(name, throws)| JudgedDie::new(name, &throws.roll, &throws.tally()))
        .collect();
    let mut rows = vec![set::HEADINGS.map(str::to_owned)];
    rows.extend(dice.iter().map(|die| die.row(dice.len())));
    print_columns(out, &rows, [Left, Left, Right, Right, Right, Left])?;
    for sentence in set::sentences(&dice) {
        write!(out, "\n{sentence}\n")?;
    }
    Ok(())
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
    print_columns(out, &rows, [Right, Right, Right, Left])?;
    let throws = counted(tally.n(), "throw");
    writeln!(
        out,
        "\n{throws} of {}. {}.",
        with_article(roll),
        summary(tally)
    )
}

fn print_columns<const N: usize>(
    out: &mut impl Write,
    rows: &[[String; N]],
    aligns: [Align; N],
) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].width())
            .fold(0, usize::max)
    });
    for row in rows {
        let cells: [String; N] = std::array::from_fn(|column| {
            let padding = " ".repeat(widths[column] - row[column].width());
            match aligns[column] {
                Align::Left => format!("{}{padding}", row[column]),
                Align::Right => format!("{padding}{}", row[column]),
            }
        });
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
