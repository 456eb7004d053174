//! Reads a file or a paste and plans its import, behind the screen unless it is small.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use crate::files::reader::{self, Document, Options, Progress, ReadError};
use crate::saved::batch::{Batch, Source};
use crate::saved::intake::{BadPlan, Plan, tells_dice_apart};
use crate::saved::name::DieName;
use crate::saved::store::Store;
use crate::text::printable;
use crate::tui::files;
use crate::tui::job::Job;

/// Up to these sizes, the work takes less than a frame.
const FEW_BYTES: u64 = 16 << 10;
const FEW_THROWS: u64 = 20_000;

#[derive(Clone, Debug)]
pub enum Input {
    /// Its name, as it was typed.
    File(String),
    Paste(Arc<str>),
}

/// All that the work needs, so that it can go to another thread.
pub struct Task {
    pub input: Input,
    pub options: Options,
    /// The batches of the die that the throws would join.
    pub held: Vec<Batch>,
    /// What the names of several dice would begin with.
    pub set: Option<DieName>,
    pub store: Store,
}

#[derive(Debug)]
pub enum Finding {
    /// A paste that is only a list of throws, which needs no question.
    PlainList(Plan),
    Planned(Plan),
    Unread(ReadError),
    Refused(BadPlan),
}

/// A task on its own thread. It is stopped by dropping it.
#[derive(Debug)]
pub struct Work {
    pub progress: Progress,
    pub job: Job<Finding>,
}

impl Input {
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

    fn open(&self, progress: &Progress) -> Result<Document, ReadError> {
        match self {
            Self::File(typed) => Document::open(files::open(typed)?, progress),
            Self::Paste(text) => Document::open(text.as_bytes(), progress),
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

    pub fn run(mut self, progress: &Progress) -> Finding {
        let document = self.input.open(progress);
        let reading = match document.and_then(|it| reader::read(&[it], &self.options, progress)) {
            Ok(reading) => reading,
            Err(error) => return Finding::Unread(error),
        };
        let source = &[self.input.source()];
        let plan = match reading.single() {
            Some(_) => Plan::of_one(reading, source, &self.held),
            None => Plan::of_set(reading, source, self.set.as_ref(), &mut self.store),
        };
        match plan {
            Ok(plan) if !plan.has_overlap() && self.is_plain_list() => Finding::PlainList(plan),
            Ok(plan) => Finding::Planned(plan),
            Err(problem) => Finding::Refused(problem),
        }
    }

    fn is_plain_list(&self) -> bool {
        let (Input::Paste(text), Some(roll)) = (&self.input, &self.options.roll) else {
            return false;
        };
        reader::plain_list(text, roll).is_some()
    }

    pub fn start(self) -> Work {
        let progress = Progress::default();
        let watched = progress.clone();
        let job = Job::cancelled_by(progress.cancelled(), move |_| self.run(&watched));
        Work { progress, job }
    }
}
