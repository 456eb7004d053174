//! Works on the store on a thread of its own, so that nobody else waits for a lock or a disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::die::{DieSummary, SavedDie, Target};
use super::edit::Queue;
use super::name::DieName;
use super::store::{Standing, Store, StoreError};

#[derive(Debug)]
pub enum Request {
    Find(DieName),
    Look { writer: i64, dice: Vec<Target> },
    Save(Queue),
    List,
    ReadQuickEntry,
    WriteQuickEntry(bool),
}

#[derive(Debug)]
pub enum Reply {
    Found(DieName, Option<SavedDie>),
    /// With how many edits the dice take in.
    Dice(u32, Standing),
    Listed(Vec<DieSummary>),
    QuickEntryRead(bool),
    QuickEntryWritten(bool),
}

pub type Replies = Vec<Result<Reply, StoreError>>;

/// Takes one round of requests at a time.
#[derive(Debug)]
pub struct Worker {
    requests: Sender<Vec<Request>>,
    replies: Receiver<Replies>,
    is_working: bool,
}

impl Worker {
    pub fn start(mut store: Store) -> Self {
        let (requests, rounds) = mpsc::channel::<Vec<Request>>();
        let (replying, replies) = mpsc::channel();
        store.patience = Duration::ZERO;
        thread::spawn(move || {
            rounds.into_iter().try_for_each(|round| {
                let replies = round.into_iter().map(|request| request.run(&mut store));
                replying.send(replies.collect())
            })
        });
        Self {
            requests,
            replies,
            is_working: false,
        }
    }

    pub fn is_working(&self) -> bool {
        self.is_working
    }

    pub fn send(&mut self, requests: Vec<Request>) {
        self.is_working = self.requests.send(requests).is_ok();
    }

    /// The replies to the round in progress, if they come in time.
    pub fn replies(&mut self, patience: Duration) -> Option<Replies> {
        if !self.is_working {
            return None;
        }
        let replies = self.replies.recv_timeout(patience).ok()?;
        self.is_working = false;
        Some(replies)
    }
}

impl Request {
    fn run(self, store: &mut Store) -> Result<Reply, StoreError> {
        Ok(match self {
            Self::Find(name) => {
                let die = store.find(&name)?;
                Reply::Found(name, die)
            }
            Self::Look { writer, dice } => {
                let (receipt, standing) = store.look(writer, &dice)?;
                Reply::Dice(receipt, standing)
            }
            Self::Save(queue) => {
                let (receipt, standing) = store.save(&queue)?;
                Reply::Dice(receipt, standing)
            }
            Self::List => Reply::Listed(store.list()?),
            Self::ReadQuickEntry => Reply::QuickEntryRead(store.is_quick_entry_on()?),
            Self::WriteQuickEntry(is_on) => {
                store.set_quick_entry(is_on)?;
                Reply::QuickEntryWritten(is_on)
            }
        })
    }
}
