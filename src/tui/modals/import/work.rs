//! Reads a file or a paste and plans its import, behind the screen unless it is small.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use crate::files::reader::{
    self, Cancellation, Document, Excerpt, Options, Range, ReadError, Reading, Remedy, Shape,
};
use crate::saved::intake::tells_dice_apart;
use crate::saved::{Batch, DieName, Plan, Source, Store};
use crate::text::printable;
use crate::thrown::{ThrownRoll, values};
use crate::tui::files;

/// Up to these sizes, the work takes less than a frame.
const FEW_BYTES: u64 = 16 << 10;
const FEW_THROWS: u64 = 20_000;
/// Up to this size, a file is read once for each way to read it.
const MOST_BYTES_REREAD: usize = 4 << 20;
/// More would not fit the smallest screen.
const MOST_REMEDIES: usize = 3;

#[derive(Clone, Debug)]
pub enum Supplied {
    /// Its name, as it was typed.
    File(String),
    Paste(Arc<str>),
}

/// All that the work needs, so that it can go to another thread.
pub struct Task {
    pub input: Supplied,
    pub options: Options,
    /// The batches of the die that the throws would join.
    pub held: Vec<Batch>,
    /// What the names of several dice would begin with.
    pub set: Option<DieName>,
    pub store: Store,
}

/// What was read or why nothing was, the sheet, and the other ways to read it.
#[derive(Debug)]
pub struct Readings {
    pub outcome: Result<Plan, ReadError>,
    /// Whether it is a paste that is only a list of throws, which needs no question.
    pub is_plain_list: bool,
    pub sheet: Excerpt,
    pub others: Vec<OtherReading>,
}

#[derive(Debug)]
pub struct OtherReading {
    pub remedy: Remedy,
    pub sheet: Excerpt,
    /// The cells that it uses, and what they give. A large file is not read again to find that out.
    pub outcome: Option<(Vec<Range>, String)>,
}

impl Supplied {
    fn path(&self) -> Option<PathBuf> {
        match self {
            Self::File(typed) => files::path(typed).ok(),
            Self::Paste(_) => None,
        }
    }

    fn source(&self) -> Source {
        self.path()
            .map_or(Source::Pasted, |path| Source::file_at(&path))
    }

    /// "old.csv", or "the paste".
    pub fn name(&self) -> String {
        match self {
            Self::File(typed) => printable(self.source().file().unwrap_or(typed.trim())),
            Self::Paste(_) => "the paste".to_owned(),
        }
    }

    /// The file's name without its ending, if that can name a die.
    pub fn stem(&self) -> Option<DieName> {
        self.path()?.file_stem()?.to_str()?.parse().ok()
    }

    fn is_small(&self) -> bool {
        match (self, self.path()) {
            (Self::Paste(text), _) => text.len() as u64 <= FEW_BYTES,
            // A small workbook may unpack to a large one.
            (Self::File(_), Some(path)) => {
                let is_text = path
                    .extension()
                    .is_some_and(|end| end == "csv" || end == "txt");
                is_text && fs::metadata(path).map_or(0, |file| file.len()) <= FEW_BYTES
            }
            // It is refused at once.
            (Self::File(_), None) => true,
        }
    }

    fn open(&self, cancellation: &Cancellation) -> Result<Document, ReadError> {
        match self {
            Self::File(typed) => Document::open(files::open(typed)?, cancellation),
            Self::Paste(text) => Document::open(text.as_bytes(), cancellation),
        }
    }
}

impl Task {
    /// Whether it is done before anyone could notice. Several dice are looked up in the store,
    /// which may be locked.
    pub fn is_quick(&self) -> bool {
        let held: u64 = self.held.iter().map(|batch| batch.throws.n()).sum();
        held <= FEW_THROWS && !tells_dice_apart(&self.options) && self.input.is_small()
    }

    /// Fails with the reason if there is nothing to look at or to choose from.
    pub fn run(mut self, cancellation: &Cancellation) -> Result<Readings, String> {
        let document = self.input.open(cancellation).map_err(|it| it.to_string())?;
        let outcome = reader::read(std::slice::from_ref(&document), &self.options);
        let (others, source) = (self.others(&document, &outcome), &[self.input.source()]);
        let plan = outcome.map(|reading| match reading.single() {
            Some(_) => Plan::of_one(reading, source, &self.held),
            None => Plan::of_set(reading, source, self.set.as_ref(), &mut self.store),
        });
        let outcome = match plan {
            Ok(plan) => Ok(plan.map_err(|problem| problem.to_string())?),
            Err(error) => Err(error),
        };
        Ok(Readings {
            is_plain_list: outcome.as_ref().is_ok_and(|plan| self.is_plain_list(plan)),
            outcome,
            sheet: document.excerpt(&self.options),
            others,
        })
    }

    fn others(
        &self,
        document: &Document,
        outcome: &Result<Reading, ReadError>,
    ) -> Vec<OtherReading> {
        let advised: Vec<&Remedy> = match outcome {
            Ok(reading) if reading.doubts().next().is_none() => reading
                .notes
                .iter()
                .flat_map(|note| &note.remedies)
                .collect(),
            Ok(reading) => reading.doubts().flat_map(|doubt| &doubt.remedies).collect(),
            Err(error) => error.remedies.iter().collect(),
        };
        let try_out = |remedy: &Remedy| {
            let mut options = self.options.clone();
            remedy.apply(&mut options);
            let reading = (document.bytes() <= MOST_BYTES_REREAD)
                .then(|| reader::read(std::slice::from_ref(document), &options));
            let outcome = reading
                .and_then(Result::ok)
                .map(|reading| (reading.first_cells(), reading.outcome()));
            OtherReading {
                remedy: remedy.clone(),
                sheet: document.excerpt(&options),
                outcome,
            }
        };
        let mut others: Vec<OtherReading> = Vec::new();
        for remedy in advised {
            if others.len() < MOST_REMEDIES && others.iter().all(|other| other.remedy != *remedy) {
                others.push(try_out(remedy));
            }
        }
        let is_of_two_columns = |other: &OtherReading| {
            let narrow = |cells: &[Range]| cells.iter().all(|range| range.width() <= 2);
            matches!(&other.outcome, Some((cells, _)) if narrow(cells))
        };
        let has_sums = others
            .iter()
            .any(|other| other.remedy.steps().contains(&Remedy::As(Shape::Sums)));
        let advised_roll = others.iter().find_map(|other| other.remedy.roll());
        let likelier = advised_roll.or(self.options.roll.as_ref());
        let as_sums = likelier.and_then(|roll| self.as_sums(roll));
        let as_sums = as_sums.filter(|_| !has_sums).map(|sums| try_out(&sums));
        others.extend(as_sums.filter(is_of_two_columns));
        others
    }

    /// Two columns of plain dice may be meant as their sums.
    fn as_sums(&self, roll: &ThrownRoll) -> Option<Remedy> {
        let of_two = match roll.sides() {
            Some(_) => format!("2{roll}").parse().ok()?,
            None => roll.clone(),
        };
        (self.options.shape != Some(Shape::Sums))
            .then(|| Remedy::All(vec![Remedy::As(Shape::Sums), Remedy::Of(of_two)]))
    }

    fn is_plain_list(&self, plan: &Plan) -> bool {
        let (Supplied::Paste(text), Some(die)) = (&self.input, plan.reading.single()) else {
            return false;
        };
        let typed = die.throws.roll.parse_throws(values::split(text));
        typed.is_ok_and(|typed| typed == die.throws.ordered)
            && die.doubts.is_empty()
            && !plan.has_overlap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_plain(text: &str, of: &str) -> bool {
        let task = Task {
            input: Supplied::Paste(text.into()),
            options: Options {
                roll: of.parse().ok(),
                ..Options::default()
            },
            held: Vec::new(),
            set: None,
            store: Store::at(None),
        };
        task.run(&Cancellation::default())
            .is_ok_and(|it| it.is_plain_list)
    }

    #[test]
    fn only_a_plain_list_without_doubts_is_pasted_as_it_is() {
        assert!(is_plain("5 1\n6, 2", "d6") && is_plain("H T T", "coin") && is_plain("4", "d6"));
        assert!(!is_plain("1 5\n2 3\n3 3\n4 1", "d6") && !is_plain("Roll\n5\n1", "d6"));
        assert!(!is_plain("1\n2,5\n3\n4", "d6") && !is_plain("", "d6"));
        assert!(!is_plain(&"10 9 10 11 ".repeat(5), "d20"));
        assert!(!is_plain(&"1 2 3 4 5 6 ".repeat(20), "d20"));
    }
}
