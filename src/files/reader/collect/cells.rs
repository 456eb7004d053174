//! What a cell gives its die, by its role.

use std::collections::HashMap;

use super::die::{CollectedDie, parse_count};
use crate::files::reader::account::{Fate, Reason};
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::sheet::{Cell, Mark, Row, WIDEST};
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::export;
use crate::files::reader::guess::heading;
use crate::files::reader::layout::{Block, ExportColumns, Layout, Role};
use crate::files::reader::options::Remedy;
use crate::files::reader::reading::ReadAs;
use crate::text::{counted, number, quoted};
use crate::thrown::{Throw, ThrownRoll, values, with_article};

/// Takes cells for the blocks of a layout.
pub struct Taker<'l, 'a> {
    layout: &'l Layout<'a>,
    /// The first cell that is no throw.
    pub invalid: Option<ReadError>,
    /// The row of the last one.
    pub last_bad_row: u32,
    /// Whether one of them is a throw with a mark, which skipping would lose.
    pub has_marked_throw: bool,
    /// The row and lane whose dice were last taken together, and whether they made a throw.
    together: (u32, usize, bool),
    /// The single die of the roll, for each number of dice that a row has had.
    single_dice: HashMap<usize, Option<ThrownRoll>>,
}

/// One of the dice, if the roll is the sum of so many alike.
pub fn die_of(roll: &ThrownRoll, dice: usize) -> Option<ThrownRoll> {
    if !(2..=roll.totals().count()).contains(&dice) {
        return None;
    }
    let names = [
        format!("d{}", roll.totals().highest() / dice as i64),
        "dF".to_owned(),
    ];
    let is_it = |die: &&String| format!("{dice}{die}").parse().ok().as_ref() == Some(roll);
    names.iter().find(is_it)?.parse().ok()
}

/// Why a value is no throw, and that it could be skipped, unless other dice would then be pooled.
pub fn refusal(text: &str, at: Range, roll: &ThrownRoll) -> ReadError {
    let (text, shown) = (value::start(text), quoted(text));
    let problem = match roll.parse_throw(text) {
        _ if value::is_dice(text) => format!(
            "{shown} names a die among the throws; give each die a file or a column of its own"
        ),
        Err(refusal) => refusal.to_string(),
        Ok(_) if text.ends_with(':') => format!("{shown} is a label among the throws"),
        Ok(_) => "this row does not hold the dice of one throw".to_owned(),
    };
    ReadError::at(at, problem).or((!value::is_dice(text)).then_some(Remedy::SkipInvalid))
}

impl<'l, 'a> Taker<'l, 'a> {
    pub fn new(layout: &'l Layout<'a>) -> Self {
        Self {
            layout,
            invalid: None,
            last_bad_row: 0,
            has_marked_throw: false,
            together: (0, 0, false),
            single_dice: HashMap::new(),
        }
    }

    pub fn take(
        &mut self,
        cell: &Cell<'a>,
        row: &Row<'a>,
        block: usize,
        die: &mut CollectedDie,
    ) -> Result<Fate<'a>, ReadError> {
        let (at, text) = (Range::cell(row.number, cell.column), cell.text);
        let Block { range, role, lane } = self.layout.blocks[block];
        let (roll, is_tally) = (&die.throws.roll, self.layout.read_as == ReadAs::Tally);
        let is_false_zero =
            cell.mark == Mark::ZeroFormula && !is_tally && roll.throw_of(0).is_none();
        if (cell.mark == Mark::Unworked || is_false_zero) && role != Role::Stray {
            return Err(ReadError::unworked(at));
        }
        let nth_face = |place: u64| {
            roll.throws()
                .nth((place % roll.totals().count() as u64) as usize)
        };
        let face = match role {
            Role::Throws => return Ok(self.throws(value::within(roll, text), at, die)),
            // A spreadsheet writes a long run of digits as `6.2413e15`, and has lost some.
            Role::Digits if text.contains(['e', 'E']) => return Ok(self.throws([text], at, die)),
            Role::Digits => {
                let is_digit = |sign: &&str| !sign.trim().trim_matches(['.', ',', ';']).is_empty();
                return Ok(self.throws(value::signs(text).filter(is_digit), at, die));
            }
            Role::Summands | Role::Pair => {
                if (self.together.0, self.together.1) != (row.number, lane) {
                    self.together = (row.number, lane, self.take_together(row, role, lane, die));
                }
                return Ok(if self.together.2 {
                    None
                } else {
                    self.object_to(text, at, die)
                });
            }
            Role::Export(columns) if cell.column == row.cells[0].column => {
                return self.exported(row, columns, die);
            }
            Role::Faces | Role::Export(_) | Role::Out(_) => return Ok(None),
            Role::Stray if !value::is_number(text) => return Ok(Some(Reason::Words)),
            Role::Stray => {
                let problem =
                    " stands outside the table; a number with a comma in it must be in quotes";
                let stray = || ReadError::at(at, quoted(text) + problem).or([Remedy::SkipInvalid]);
                if is_tally {
                    return Err(stray());
                }
                self.invalid.get_or_insert_with(stray);
                die.skipped += 1;
                return Ok(Some(Reason::Skipped));
            }
            Role::CountsBeside(faces) => return self.beside(row, faces, at, die),
            Role::CountsOf(face) => Some(face),
            Role::Counts => nth_face(die.next_face as u64),
            Role::CountsInPlace => {
                let earlier = self.layout.blocks[..block].iter();
                let before: u64 = earlier.map(|block| block.range.cells()).sum();
                let above = u64::from(row.number - range.top) * range.width();
                nth_face(before + above + u64::from(cell.column - range.left))
            }
        };
        die.next_face += 1;
        let count = parse_count(text, at)?;
        face.map_or(Ok(()), |face| die.count(face, count))?;
        Ok(None)
    }

    /// The first such cell is the cause of the refusal, unless they may be skipped.
    pub fn object_to(&mut self, text: &str, at: Range, die: &CollectedDie) -> Fate<'a> {
        self.last_bad_row = at.top;
        self.has_marked_throw |= value::marks_an_end(&die.throws.roll, text);
        (self.invalid).get_or_insert_with(|| refusal(text, at, &die.throws.roll));
        Some(Reason::Skipped)
    }

    /// Takes all of a row's dice at once, if they are whole: as two throws, or as their sum.
    fn take_together(
        &mut self,
        row: &Row,
        role: Role,
        lane: usize,
        die: &mut CollectedDie,
    ) -> bool {
        let roll = &die.throws.roll;
        let is_own =
            |it: &&Block| (it.role, it.lane) == (role, lane) && it.range.has_row(row.number);
        let ranges = Vec::from_iter(self.layout.blocks.iter().filter(is_own).map(|it| it.range));
        let is_one = |cell: &&Cell| {
            ranges
                .iter()
                .any(|range| range.has(row.number, cell.column))
        };
        let cells = row.filled().filter(is_one);
        let values = Vec::from_iter(cells.flat_map(|cell| values::split(cell.text)).take(WIDEST));
        let mut sum = None;
        let thrown: Option<Vec<Throw>> = if role == Role::Pair {
            let throws = values.iter().map(|text| value::throw(roll, text));
            throws.collect::<Option<_>>().filter(|_| values.len() == 2)
        } else {
            let dice = ranges.iter().map(|range| range.width() as usize).sum();
            let single = self
                .single_dice
                .entry(dice)
                .or_insert_with(|| die_of(roll, dice));
            let number = |text: &&str| match &single {
                Some(single) => value::throw(single, text).map(|throw| single.total(throw)),
                None => value::number(roll, text),
            };
            sum = (values.iter().map(number).sum::<Option<i64>>()).filter(|_| values.len() == dice);
            sum.and_then(|sum| roll.throw_showing(sum.into()))
                .map(|throw| vec![throw])
        };
        match &thrown {
            Some(throws) => throws.iter().for_each(|&throw| die.throw(throw)),
            None => die.skip(sum, 1),
        }
        if let (Some(sum), None, None) = (sum, &thrown, &self.invalid) {
            let problem = format!(
                "the row adds up to {sum}, which {} cannot show",
                with_article(&die.throws.roll)
            );
            let at = Range::cell(row.number, ranges[0].left);
            self.invalid = Some(ReadError::at(at, problem).or([Remedy::SkipInvalid]));
        }
        thrown.is_some()
    }

    /// A cell is used if any of its values is.
    fn throws(
        &mut self,
        values: impl IntoIterator<Item = &'a str>,
        at: Range,
        die: &mut CollectedDie,
    ) -> Fate<'a> {
        let (mut fate, before) = (None, die.throws.ordered.len());
        for text in values {
            let roll = &die.throws.roll;
            let number = value::number(roll, text).filter(|_| !text.ends_with(':'));
            let Some(throw) = number.and_then(|number| roll.throw_showing(number.into())) else {
                die.skip(number, 1);
                fate = self.object_to(text, at, die);
                continue;
            };
            let is_zero = text == "0" && roll.total(throw) != 0;
            let zeros = if is_zero { die.zeros + 1 } else { 0 };
            die.throw(throw);
            die.zeros = zeros;
        }
        fate.filter(|_| die.throws.ordered.len() == before)
    }

    /// A row of a tally, which lists each face once.
    fn beside(
        &mut self,
        row: &Row<'a>,
        faces: u32,
        at: Range,
        die: &mut CollectedDie,
    ) -> Result<Fate<'a>, ReadError> {
        let (text, roll) = (row.text(faces), &die.throws.roll);
        let (count, place) = (
            parse_count(row.text(at.left), at)?,
            Range::cell(row.number, faces),
        );
        match heading::face(value::start(text), roll) {
            None if text.is_empty() => {
                let problem = counted(count, "throw") + " have no face, and are not the total";
                Err(ReadError::at(at, problem))
            }
            None => {
                die.skip(value::number(roll, text), count);
                Ok(self.object_to(text, place, die))
            }
            Some(face) if die.listed.contains(&(at.left, face)) => {
                let face = roll.face(face);
                let problem =
                    format!("face {face} is listed twice, but a tally has each face once");
                Err(ReadError::at(place, problem))
            }
            Some(face) => {
                die.listed.push((at.left, face));
                die.count(face, count).map(|()| None)
            }
        }
    }

    /// A numbered row is one throw, and any other counts throws that have no order.
    fn exported(
        &mut self,
        row: &Row<'a>,
        columns: ExportColumns,
        die: &mut CollectedDie,
    ) -> Result<Fate<'a>, ReadError> {
        let (at, roll) = (Range::cell(row.number, columns.face), &die.throws.roll);
        if let Some(stated) = export::stated_roll(row, columns).filter(|stated| stated != roll) {
            let [stated, roll] = [&stated, roll].map(with_article);
            let problem = format!("the export of {stated} begins here, and is not that of {roll}");
            return Err(ReadError::at(at, problem));
        }
        let text = row.text(columns.face);
        let count = match row.text(columns.count) {
            "" if text.is_empty() => return Ok(None),
            "" => return Ok(self.throws([text], at, die)),
            "1" => 1,
            count => parse_count(count, Range::cell(row.number, columns.count))?,
        };
        match value::throw(roll, text) {
            Some(face) if count == 1 && !row.text(columns.throw).is_empty() => die.throw(face),
            Some(face) => die.count(face, count)?,
            None => {
                die.skip(value::number(roll, text), count);
                return Ok(self.object_to(text, at, die));
            }
        }
        Ok(None)
    }
}

/// Takes a cell of one or two digits if it is a throw, as nearly all of a large file are.
#[inline]
pub fn take_short(text: &str, die: &mut CollectedDie) -> bool {
    let throw = number::short(text).and_then(|total| die.throws.roll.throw_of(total.into()));
    throw.map(|throw| die.throw(throw)).is_some()
}
