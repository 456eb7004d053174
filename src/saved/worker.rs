//! Works on the store on a thread of its own, so that nobody else waits for a lock or a disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::die::{DieId, DieSummary, SavedDie};
use super::name::DieName;
use super::store::{Store, StoreError, Update, Updated};

/// A deletion is not tried again, so it waits out another copy's ordinary commit.
const PATIENCE_TO_DELETE: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub enum Job {
    Find(DieName),
    Look(Update),
    /// In one transaction, so that an import into several dice is never half saved.
    Save(Vec<Update>),
    Delete(DieSummary),
    List,
    ReadQuickEntry,
    WriteQuickEntry(bool),
}

#[derive(Debug)]
pub enum Answer {
    Found(DieName, Option<SavedDie>),
    Updated(Vec<Updated>),
    Deleted(DieSummary),
    NotDeleted(StoreError),
    Listed(Vec<DieSummary>),
    QuickEntryRead(bool),
    QuickEntryWritten(bool),
}

pub type Answers = Vec<Result<Answer, StoreError>>;

/// Takes one round of jobs at a time.
#[derive(Debug)]
pub struct Worker {
    jobs: Sender<Vec<Job>>,
    answers: Receiver<Answers>,
    is_working: bool,
}

impl Worker {
    pub fn start(mut store: Store) -> Self {
        let (jobs, rounds) = mpsc::channel::<Vec<Job>>();
        let (reply, answers) = mpsc::channel();
        store.patience = Duration::ZERO;
        thread::spawn(move || {
            rounds.into_iter().try_for_each(|round| {
                let answers = round.into_iter().map(|job| job.run(&mut store));
                reply.send(answers.collect())
            })
        });
        Self {
            jobs,
            answers,
            is_working: false,
        }
    }

    pub fn is_working(&self) -> bool {
        self.is_working
    }

    pub fn send(&mut self, jobs: Vec<Job>) {
        self.is_working = self.jobs.send(jobs).is_ok();
    }

    /// The answers to the round in progress, if they come in time.
    pub fn answers(&mut self, patience: Duration) -> Option<Answers> {
        if !self.is_working {
            return None;
        }
        let answers = self.answers.recv_timeout(patience).ok()?;
        self.is_working = false;
        Some(answers)
    }
}

impl Job {
    fn run(self, store: &mut Store) -> Result<Answer, StoreError> {
        Ok(match self {
            Self::Find(name) => {
                let die = store.find(&name)?;
                Answer::Found(name, die)
            }
            Self::Look(update) => Answer::Updated(vec![store.look(&update)?]),
            Self::Save(updates) => Answer::Updated(store.save(&updates)?),
            Self::Delete(die) => match delete(store, die.id) {
                Ok(()) => Answer::Deleted(die),
                Err(error) => Answer::NotDeleted(error),
            },
            Self::List => Answer::Listed(store.list()?),
            Self::ReadQuickEntry => Answer::QuickEntryRead(store.is_quick_entry_on()?),
            Self::WriteQuickEntry(is_on) => {
                store.set_quick_entry(is_on)?;
                Answer::QuickEntryWritten(is_on)
            }
        })
    }
}

fn delete(store: &mut Store, id: DieId) -> Result<(), StoreError> {
    store.patience = PATIENCE_TO_DELETE;
    let outcome = store.delete(id);
    store.patience = Duration::ZERO;
    outcome
}
