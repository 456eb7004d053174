//! What a cell gives its die, by its role.

use super::die::{Gathered, parse_count};
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::sheet::{Cell, Mark, Row};
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::export;
use crate::files::reader::guess::heading;
use crate::files::reader::layout::{Block, ExportColumns, Layout, Role};
use crate::files::reader::options::Remedy;
use crate::files::reader::reading::ReadAs;
use crate::text::{counted, quoted};
use crate::thrown::{Throw, ThrownRoll, values, with_article};

pub enum Taken<'a> {
    Used,
    /// A word where only a number would be out of place.
    Word,
    Invalid {
        at: Range,
        text: &'a str,
        is_partly_used: bool,
    },
}

/// Takes cells for the blocks of a layout.
pub struct Taker<'a> {
    blocks: Vec<Block<'a>>,
    is_tally: bool,
    /// The row and lane whose dice were last taken together, and whether they made a throw.
    together: (u32, usize, bool),
    /// The single die of the roll, for each number of dice that a row has had.
    single_dice: Vec<(usize, Option<ThrownRoll>)>,
}

/// One of the dice, if the roll is the sum of so many alike.
pub fn die_of(roll: &ThrownRoll, dice: usize) -> Option<ThrownRoll> {
    let sides = roll.totals().highest() / dice.max(1) as i64;
    let is_it = |die: &String| {
        format!("{dice}{die}")
            .parse::<ThrownRoll>()
            .is_ok_and(|sum| sum == *roll)
    };
    let names = [format!("d{sides}"), "dF".to_owned()].into_iter();
    names
        .filter(|_| (2..=roll.totals().count()).contains(&dice))
        .find(is_it)?
        .parse()
        .ok()
}

/// Why a value is no throw, and that it could be skipped, unless other dice would then be pooled.
pub fn refusal(text: &str, at: Range, roll: &ThrownRoll) -> ReadError {
    let (text, shown) = (value::start(text), quoted(text));
    let problem = match roll.parse_throw(text) {
        _ if value::is_dice(text) => {
            return ReadError::at(
                at,
                format!(
                    "{shown} names a die among the throws; give each die a file or a column of its own"
                ),
            );
        }
        Err(refusal) => refusal.to_string(),
        Ok(_) if text.ends_with(':') => format!("{shown} is a label among the throws"),
        Ok(_) => "this row does not hold the dice of one throw".to_owned(),
    };
    ReadError::at(at, problem).or([Remedy::SkipInvalid])
}

pub fn stray(text: &str, at: Range) -> ReadError {
    let problem = format!(
        "{} stands outside the table; a number with a comma in it must be in quotes",
        quoted(text)
    );
    ReadError::at(at, problem).or([Remedy::SkipInvalid])
}

impl<'a> Taker<'a> {
    pub fn new(layout: &Layout<'a>) -> Self {
        Self {
            blocks: layout.blocks.clone(),
            is_tally: layout.read_as == ReadAs::Tally,
            together: (0, 0, false),
            single_dice: Vec::new(),
        }
    }

    pub fn take(
        &mut self,
        cell: &Cell<'a>,
        row: &Row<'a>,
        block: usize,
        die: &mut Gathered,
        is_hidden: bool,
    ) -> Result<Taken<'a>, ReadError> {
        let (at, text) = (Range::cell(row.number, cell.column), cell.text);
        let Block { range, role, lane } = self.blocks[block];
        let roll = &die.throws.roll;
        let is_false_zero =
            cell.mark == Mark::ZeroFormula && !self.is_tally && roll.throw_of(0).is_none();
        if (cell.mark == Mark::Unworked || is_false_zero) && role != Role::Stray {
            return Err(ReadError::unworked(at));
        }
        let invalid = Taken::Invalid {
            at,
            text,
            is_partly_used: false,
        };
        let nth_face = |place: u64| {
            roll.throws()
                .nth((place % roll.totals().count() as u64) as usize)
        };
        let face = match role {
            Role::Throws => return Ok(throws(value::within(roll, text), at, die, is_hidden)),
            // A spreadsheet writes a long run of digits as `6.2413e15`, and has lost some.
            Role::Digits if text.contains(['e', 'E']) => {
                return Ok(throws([text], at, die, is_hidden));
            }
            Role::Digits => {
                let digits = value::signs(text).filter(|sign| {
                    !sign.contains(|c: char| c.is_whitespace() || ".,;".contains(c))
                });
                return Ok(throws(digits, at, die, is_hidden));
            }
            Role::Summands | Role::Pair => {
                if (self.together.0, self.together.1) != (row.number, lane) {
                    let is_throw = self.take_together(row, role, lane, die, is_hidden);
                    self.together = (row.number, lane, is_throw);
                }
                return Ok(if self.together.2 {
                    Taken::Used
                } else {
                    invalid
                });
            }
            Role::Export(columns) if cell.column == row.cells[0].column => {
                return exported(row, columns, die);
            }
            Role::Faces | Role::Export(_) | Role::Out(_) => return Ok(Taken::Used),
            Role::Stray if !value::is_number(text) => return Ok(Taken::Word),
            Role::Stray if self.is_tally => return Err(stray(text, at)),
            Role::Stray => {
                die.skipped += 1;
                return Ok(invalid);
            }
            Role::CountsBeside(faces) => return beside(row, faces, at, die, is_hidden),
            Role::CountsOf(face) => Some(face),
            Role::Counts => nth_face(die.counts as u64),
            Role::CountsInPlace => {
                let earlier = self.blocks[..block].iter();
                let before: u64 = earlier.map(|block| block.range.cells()).sum();
                let above = u64::from(row.number - range.top) * range.width();
                nth_face(before + above + u64::from(cell.column - range.left))
            }
        };
        die.counts += 1;
        let count = parse_count(text, at)?;
        face.map_or(Ok(()), |face| die.count(face, count, is_hidden))?;
        Ok(Taken::Used)
    }

    /// Takes all of a row's dice at once, if they are whole: as two throws, or as their sum.
    fn take_together(
        &mut self,
        row: &Row,
        role: Role,
        lane: usize,
        die: &mut Gathered,
        is_hidden: bool,
    ) -> bool {
        let roll = &die.throws.roll;
        let blocks = self
            .blocks
            .iter()
            .filter(|block| (block.role, block.lane) == (role, lane));
        let is_one = |cell: &&Cell| {
            blocks
                .clone()
                .any(|block| block.range.has(row.number, cell.column))
        };
        let values = Vec::from_iter(
            row.filled()
                .filter(is_one)
                .flat_map(|cell| values::split(cell.text))
                .take(101),
        );
        let bounded = blocks
            .clone()
            .filter(|block| block.range.has_row(row.number) && block.range.width() <= 100);
        let dice = match bounded.map(|block| block.range.width() as usize).sum() {
            _ if role == Role::Pair => 2,
            0 => values.len().max(2),
            columns => columns,
        };
        if self.single_dice.iter().all(|(known, _)| *known != dice) {
            self.single_dice.push((dice, die_of(roll, dice)));
        }
        let single = self
            .single_dice
            .iter()
            .find_map(|(known, die)| die.as_ref().filter(|_| *known == dice));
        let number = |text: &&str| match single {
            Some(single) => value::throw(single, text).map(|throw| single.total(throw)),
            None => value::number(roll, text),
        };
        let sum: Option<i64> = values.iter().map(number).sum();
        let thrown: Option<Vec<Throw>> = match role {
            _ if values.len() != dice => None,
            Role::Pair => values.iter().map(|text| value::throw(roll, text)).collect(),
            _ => sum
                .and_then(|sum| roll.throw_of(sum))
                .map(|throw| vec![throw]),
        };
        match &thrown {
            Some(throws) => throws
                .iter()
                .for_each(|&throw| die.throw(throw, row.number, is_hidden)),
            None => die.skip(None, 1, row.number),
        }
        thrown.is_some()
    }
}

/// Takes a cell of one or two digits if it is a throw, as nearly all of a large file are.
#[inline]
pub fn take_short(text: &str, row: u32, die: &mut Gathered, is_hidden: bool) -> bool {
    let total = match *text.as_bytes() {
        [units @ b'1'..=b'9'] => units - b'0',
        [tens @ b'1'..=b'9', units @ b'0'..=b'9'] => 10 * (tens - b'0') + (units - b'0'),
        _ => return false,
    };
    let Some(throw) = die.throws.roll.throw_of(total.into()) else {
        return false;
    };
    die.last_zeros = 0;
    die.throw(throw, row, is_hidden);
    true
}

fn throws<'a>(
    values: impl IntoIterator<Item = &'a str>,
    at: Range,
    die: &mut Gathered,
    is_hidden: bool,
) -> Taken<'a> {
    let (mut first_bad, mut is_partly_used) = (None, false);
    for text in values {
        let roll = &die.throws.roll;
        let number = value::number(roll, text).filter(|_| !text.ends_with(':'));
        match number.and_then(|number| roll.throw_showing(number.into())) {
            Some(throw) => {
                die.last_zeros = if text == "0" && roll.total(throw) != 0 {
                    die.last_zeros + 1
                } else {
                    0
                };
                die.throw(throw, at.top, is_hidden);
                is_partly_used = true;
            }
            None => {
                die.skip(number, 1, at.top);
                first_bad.get_or_insert(text);
            }
        }
    }
    first_bad.map_or(Taken::Used, |text| Taken::Invalid {
        at,
        text,
        is_partly_used,
    })
}

/// A row of a tally, which lists each face once.
fn beside<'a>(
    row: &Row<'a>,
    faces: u32,
    at: Range,
    die: &mut Gathered,
    is_hidden: bool,
) -> Result<Taken<'a>, ReadError> {
    let (text, roll) = (row.text(faces), &die.throws.roll);
    let count = parse_count(row.text(at.left), at)?;
    let Some(face) = heading::face(value::start(text), roll) else {
        if text.is_empty() {
            let throws = counted(count, "throw");
            let problem = format!("{throws} have no face, and are not the total");
            return Err(ReadError::at(at, problem));
        }
        die.skip(value::number(roll, text), count, row.number);
        let at = Range::cell(row.number, faces);
        return Ok(Taken::Invalid {
            at,
            text,
            is_partly_used: false,
        });
    };
    if die.listed.contains(&(at.left, face)) {
        let problem = format!(
            "face {} is listed twice, but a tally has each face once",
            roll.face(face)
        );
        return Err(ReadError::at(Range::cell(row.number, faces), problem));
    }
    die.listed.push((at.left, face));
    die.count(face, count, is_hidden)?;
    Ok(Taken::Used)
}

/// A numbered row is one throw, and any other counts throws that have no order.
fn exported<'a>(
    row: &Row<'a>,
    columns: ExportColumns,
    die: &mut Gathered,
) -> Result<Taken<'a>, ReadError> {
    let (at, roll) = (Range::cell(row.number, columns.face), &die.throws.roll);
    if let Some(stated) = export::stated_roll(row, columns).filter(|stated| stated != roll) {
        let problem = format!(
            "the export of {} begins here, and is not that of {}",
            with_article(&stated),
            with_article(roll)
        );
        return Err(ReadError::at(at, problem));
    }
    let text = row.text(columns.face);
    let count = match row.text(columns.count) {
        "" if text.is_empty() => return Ok(Taken::Used),
        "" => return Ok(throws([text], at, die, false)),
        "1" => 1,
        count => parse_count(count, Range::cell(row.number, columns.count))?,
    };
    match value::throw(roll, text) {
        Some(face) if count == 1 && !row.text(columns.throw).is_empty() => {
            die.throw(face, row.number, false)
        }
        Some(face) => die.count(face, count, false)?,
        None => {
            die.skip(value::number(roll, text), count, row.number);
            return Ok(Taken::Invalid {
                at,
                text,
                is_partly_used: false,
            });
        }
    }
    Ok(Taken::Used)
}
