//! An import, question by question. The last one is always whether to go ahead, since no key undoes it.

use crate::files::read::{self, Form, Options, Reading, Remedy};
use crate::saved::hand::Hand;
use crate::saved::name::DieName;
use crate::saved::store::StoreError;
use crate::text::{capitalized, printable};
use crate::thrown::roll::ThrownRoll;
use crate::tui::files;
use crate::tui::widgets::field::Note;

/// Enough of a file's first throws to know them by.
const PREVIEW: usize = 12;

/// An import with the answers given so far.
#[derive(Clone, Debug)]
pub struct Import {
    path: String,
    options: Options,
    confirmed: bool,
    allow_repeat: bool,
}

/// A question, and the import that each answer leads to. `None` cancels.
#[derive(Debug)]
pub struct Choice {
    pub question: Note,
    pub answers: Vec<(String, Option<Import>)>,
    pub selected: usize,
}

pub enum Outcome {
    Imported(String),
    Undecided(Choice),
    Refused(String),
}

impl Import {
    pub fn new(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            options: Options::default(),
            confirmed: false,
            allow_repeat: false,
        }
    }

    /// Goes as far as the answers allow, into the named die or else the one in hand.
    pub fn attempt(self, roll: &ThrownRoll, name: Option<&DieName>, hand: &mut Hand) -> Outcome {
        let reading = files::open(&self.path)
            .map_err(Into::into)
            .and_then(|file| read::throws(file, Some(roll), &self.options));
        match reading {
            Err(error) => self.offer(
                format!("{}: {error}", printable(self.path.trim())),
                &error.remedies,
            ),
            Ok(reading) if reading.may_be_bare_tally => self.offer(
                "the file has exactly one number per face".to_owned(),
                &[Form::List, Form::Tally].map(Remedy::As),
            ),
            Ok(reading) if !self.confirmed => ask(
                Note::Done(preview(&reading)),
                vec![(
                    "Import these throws".to_owned(),
                    Self {
                        confirmed: true,
                        ..self
                    },
                )],
                0,
            ),
            Ok(reading) => match hand.import(name, &reading.record, self.allow_repeat) {
                Ok(()) => Outcome::Imported(reading.to_string()),
                // Cancel is selected, so that one Enter too many fakes no evidence.
                Err(repeat @ StoreError::Repeat(_)) => ask(
                    Note::refused(repeat),
                    vec![(
                        "They are new throws: import them".to_owned(),
                        Self {
                            allow_repeat: true,
                            ..self
                        },
                    )],
                    1,
                ),
                Err(refusal) => Outcome::Refused(refusal.to_string()),
            },
        }
    }

    fn offer(&self, problem: String, remedies: &[Remedy]) -> Outcome {
        if remedies.is_empty() {
            return Outcome::Refused(problem);
        }
        let answer = |remedy: &Remedy| {
            let mut next = self.clone();
            remedy.apply(&mut next.options);
            (capitalized(&remedy.to_string()), next)
        };
        ask(
            Note::refused(format!("nothing was imported yet: {problem}")),
            remedies.iter().map(answer).collect(),
            0,
        )
    }
}

impl Choice {
    pub fn chosen(&self) -> Option<Import> {
        self.answers.get(self.selected)?.1.clone()
    }
}

fn ask(question: Note, answers: Vec<(String, Import)>, selected: usize) -> Outcome {
    let answers = answers
        .into_iter()
        .map(|(words, import)| (words, Some(import)))
        .chain([("Cancel".to_owned(), None)]);
    Outcome::Undecided(Choice {
        question,
        answers: answers.collect(),
        selected,
    })
}

fn preview(reading: &Reading) -> String {
    let first: Vec<String> = reading
        .record
        .ordered_totals()
        .take(PREVIEW)
        .map(|total| total.to_string())
        .collect();
    if first.is_empty() {
        reading.to_string()
    } else {
        format!("{reading} They begin {}.", first.join(" "))
    }
}
