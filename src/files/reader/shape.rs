//! Decides how a table is to be read. Where two readings are possible, it refuses and names both.

use super::cell::{self, Role};
use super::columns::{Column, Columns, remedies, several};
use super::table::{Line, Table};
use super::{Form, ReadError, Remedy};
use crate::thrown::roll::ThrownRoll;

const AS_LIST: Remedy = Remedy::As(Form::List);
const AS_TALLY: Remedy = Remedy::As(Form::Tally);

pub enum Shape<'a> {
    /// Every cell is a throw, but for a column of labels.
    List,
    /// One column holds the throws.
    Log(&'a Column),
    /// A row per face.
    Tally {
        faces: &'a Column,
        counts: &'a Column,
    },
    /// A row of faces above a row of counts.
    Sideways { faces: &'a Line, counts: &'a Line },
    /// Counts from face 1 up, in one column or in all cells.
    BareTally(Option<&'a Column>),
}

/// What is known when the shape is decided.
pub struct Clues<'a> {
    pub table: &'a Table,
    pub columns: &'a Columns,
    pub roll: &'a ThrownRoll,
    pub form: Option<Form>,
    pub picked: Option<&'a Column>,
}

type Found<'a> = Result<Option<Shape<'a>>, ReadError>;

impl<'a> Clues<'a> {
    pub fn shape(&self) -> Result<Shape<'a>, ReadError> {
        if self.form != Some(Form::List) {
            for tally in [Self::sideways_tally, Self::named_tally, Self::unnamed_tally] {
                if let Some(shape) = tally(self)? {
                    return Ok(shape);
                }
            }
        }

        match (self.form, self.picked) {
            (Some(Form::Tally), None)
                if self.columns.rows > 1 && (self.columns.headed || self.has_text()) =>
            {
                match self.columns.numeric()[..] {
                    [counts] => Ok(Shape::BareTally(Some(counts))),
                    _ => Err(ReadError::new(
                        "a tally needs a column that lists each face once, and there is none",
                    )),
                }
            }
            (Some(Form::Tally), picked) => Ok(Shape::BareTally(picked)),
            (_, Some(picked)) => Ok(Shape::Log(picked)),
            (_, None) if self.is_table() => self.log(),
            (_, None) => Ok(Shape::List),
        }
    }

    fn all_fit(&self) -> bool {
        self.columns
            .all
            .iter()
            .all(|column| column.fitting == column.filled)
    }

    fn has_text(&self) -> bool {
        self.columns
            .all
            .iter()
            .any(|column| self.columns.is_text(column))
    }

    fn sideways_tally(&self) -> Found<'a> {
        let [faces, counts] = &self.table.sample[..] else {
            return Ok(None);
        };
        let numbers = faces
            .cells
            .iter()
            .filter(|cell| cell::is_number(cell))
            .map(|cell| self.roll.parse_throw(cell).ok());
        if self.picked.is_some()
            || self.roll.totals().count() < 3
            || !numbers.eq(self.roll.throws().map(Some))
        {
            return Ok(None);
        }
        if self.form.is_none() && self.all_fit() {
            return Err(ReadError::new(
                "this could be faces above their counts, or a list of throws",
            )
            .or([AS_TALLY, AS_LIST]));
        }
        Ok(Some(Shape::Sideways { faces, counts }))
    }

    /// A tally whose header says which column counts.
    fn named_tally(&self) -> Found<'a> {
        let (counting, others): (Vec<&Column>, Vec<&Column>) = self
            .columns
            .numeric()
            .into_iter()
            .partition(|column| column.role == Some(Role::Count));
        let counts = match (&counting[..], self.picked) {
            (_, Some(picked)) if picked.role == Some(Role::Count) => picked,
            ([], _) | (_, Some(_)) => return Ok(None),
            (&[counts], None) => counts,
            (_, None) => return Err(several(&counting, "each hold counts")),
        };
        match others
            .iter()
            .find(|column| column.is_named_as_throws())
            .or(others.first())
        {
            // In `Count,Roll` the count may only number the rows.
            Some(faces) if counts.is_running() && !faces.lists_faces() => Ok(None),
            Some(faces) => Ok(Some(Shape::Tally { faces, counts })),
            None if self.form.is_some() => Ok(None),
            None => Err(ReadError::new(format!(
                "{} holds counts, but no column lists the faces",
                counts.label()
            ))
            .or([AS_TALLY])),
        }
    }

    /// A tally known by a column that lists each face once.
    fn unnamed_tally(&self) -> Found<'a> {
        let (numeric, told) = (self.columns.numeric(), self.form == Some(Form::Tally));
        let may_be_partial = told && (self.columns.headed || numeric.len() == 2);
        let is_unpicked = |column: &&Column| {
            self.picked
                .is_none_or(|picked| picked.index != column.index)
        };
        let could_list_faces = |column: &&Column| {
            column.is_face_column(self.roll)
                || (may_be_partial && column.lists_faces())
                || (column.role == Some(Role::Face) && column.is_running())
        };
        let Some(faces) = numeric
            .iter()
            .copied()
            .filter(is_unpicked)
            .find(could_list_faces)
        else {
            return Ok(None);
        };
        let mut others: Vec<&Column> = numeric
            .into_iter()
            .filter(|column| column.index != faces.index)
            .collect();
        let amount = others
            .iter()
            .copied()
            .find(|column| column.role == Some(Role::Amount) && !column.is_running());
        if let Some(chosen) = self.picked.or(amount) {
            others = vec![chosen];
        }
        let named_faces = faces.role == Some(Role::Face);
        // `Throw,Result` is a log, even with as many rows as the die has faces.
        if !told
            && others
                .iter()
                .any(|other| other.is_named_as_throws() && (!named_faces || other.is_running()))
        {
            return Ok(None);
        }
        let counts = match others[..] {
            [] => return Ok(None),
            [counts] => counts,
            _ if !self.columns.headed && self.all_fit() && !told => return Ok(None),
            _ => return Err(several(&others, "could each hold the throws or the counts")),
        };
        let could_be_throws = if self.columns.headed {
            counts.mostly_fits()
        } else {
            counts.fitting == counts.filled
        };
        if told || named_faces || counts.role == Some(Role::Amount) || !could_be_throws {
            return Ok(Some(Shape::Tally { faces, counts }));
        }
        if self.picked.is_some() {
            return Ok(None);
        }
        let problem =
            "this could be a tally (each face and its count), a numbered log, or a list of throws";
        Err(ReadError::new(problem).or([AS_TALLY, counts.remedy(), AS_LIST]))
    }

    /// Whether the columns differ in kind, as those of a list broken into lines do not.
    fn is_table(&self) -> bool {
        let Columns { all, headed, .. } = self.columns;
        if all.iter().filter(|column| column.filled > 0).count() < 2 && !headed {
            return false;
        }
        let has_text = self.has_text();
        let has_index = self
            .columns
            .index()
            .is_some_and(|index| *headed || index.numbers >= 3);
        if self.form == Some(Form::List) {
            return has_text || (*headed && (has_index || !self.all_fit()));
        }
        let has_other_numbers = all
            .iter()
            .any(|column| column.numbers >= 3 && column.fitting == 0);
        let has_rough_index = all.len() <= 3 && all[0].is_roughly_running();
        *headed || has_text || has_index || has_rough_index || has_other_numbers
    }

    fn log(&self) -> Result<Shape<'a>, ReadError> {
        let (data, headed) = (self.columns.data(), self.columns.headed);
        let is_numbered = headed && self.columns.index().is_some();
        let is_grid = !is_numbered
            && self
                .columns
                .all
                .iter()
                .all(|column| column.fitting == column.filled || self.columns.is_text(column));
        let as_list = (is_grid && self.form.is_none()).then_some(AS_LIST);
        let (fitting, others): (Vec<&Column>, Vec<&Column>) =
            data.iter().partition(|column| column.mostly_fits());
        if let Some(dice) = self.columns.all.iter().find(|column| {
            cell::names_the_die(&column.heading) && !column.is_numeric() && column.words_vary
        }) {
            return Err(ReadError::new(format!(
                "{} names several dice, whose throws would be pooled",
                dice.label()
            ))
            .or(remedies(&fitting)));
        }
        match (&fitting[..], &others[..]) {
            ([_, _, ..], []) if self.form == Some(Form::List) && !is_numbered => Ok(Shape::List),
            (&[_], _) if !headed && as_list.is_some() && self.columns.index().is_some() => Err(
                ReadError::new("this could be a numbered log or a list of throws")
                    .or(remedies(&fitting))
                    .or(as_list),
            ),
            (&[throws], []) | ([], &[throws])
                if throws.fitting > 0 || throws.is_named_as_throws() =>
            {
                Ok(Shape::Log(throws))
            }
            (&[throws], _) if self.outranks(throws, &others) => Ok(Shape::Log(throws)),
            (&[_], _) => Err(
                several(&data, "could hold the throws, or faces and their counts").or([AS_TALLY]),
            ),
            ([], _) => self.log_without_fitting_column(),
            _ => {
                let one_per_face =
                    self.columns.rows == 1 && self.columns.all.len() == self.roll.totals().count();
                Err(several(&fitting, "could each hold the throws")
                    .or(as_list)
                    .or(one_per_face.then_some(AS_TALLY)))
            }
        }
    }

    /// Whether the one column that fits is surely the die, not a session number beside
    /// another die's throws or the faces of a faulty tally.
    fn outranks(&self, throws: &Column, others: &[&Column]) -> bool {
        let varies =
            throws.different_faces() > 1 && self.columns.rows > self.roll.totals().count() as u64;
        throws.is_named_as_throws()
            || (self.columns.headed
                && varies
                && !others.iter().any(|other| other.is_named_as_throws()))
    }

    fn log_without_fitting_column(&self) -> Result<Shape<'a>, ReadError> {
        let named: Vec<&Column> = self
            .columns
            .all
            .iter()
            .filter(|column| column.is_named_as_throws())
            .collect();
        let index = self.columns.index().map(|index| index.index);
        match named[..] {
            // Under `Date,Roll`, the throws 1, 2, 3 only look like an index.
            [throws] if throws.index > 0 && throws.filled > 0 => Ok(Shape::Log(throws)),
            [first, throws] if index == Some(first.index) && throws.filled > 0 => {
                Ok(Shape::Log(throws))
            }
            _ => {
                let could_be_tally = self.columns.numeric().len() == 2 && self.form.is_none();
                let problem = format!("no column holds throws of a {}", self.roll);
                Err(ReadError::new(problem)
                    .or(could_be_tally.then_some(AS_TALLY))
                    .or(remedies(&self.columns.numeric())))
            }
        }
    }
}
