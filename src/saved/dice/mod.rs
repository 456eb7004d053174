//! The dice that a front end has open, and which of them are in hand. Edits are made at once in
//! [`editing`], and [`saving`] brings the store into step behind them.

mod editing;
mod saving;

use std::ops::{Index, IndexMut};
use std::time::{Duration, Instant};

pub use self::editing::Undone;
use super::batch::BatchId;
use super::die::{DieId, DieSummary, Target};
use super::edit::{self, Queue};
use super::name::DieName;
use super::open_die::OpenDie;
use super::store::{Store, StoreError};
use super::unsaved::Unsaved;
use crate::job::Job;
use crate::thrown::ThrownRoll;

/// Stands for a die that has been opened in this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum QuickEntry {
    Unread,
    Unsaved { is_on: bool },
    Saved { is_on: bool },
}

/// Why the last round of requests failed, and when the next is due.
#[derive(Debug)]
struct Retry {
    trouble: StoreError,
    pause: Duration,
}

#[derive(Debug)]
pub struct SavedDice {
    open: Vec<OpenDie>,
    /// One for each roll, so that changing the roll loses nothing.
    in_hand: Vec<Handle>,
    list: Option<Vec<DieSummary>>,
    quick_entry: QuickEntry,
    /// What the store has turned down, and nobody has been told yet.
    refusals: Vec<StoreError>,
    pub(super) queue: Queue,
    /// The batches of each edit that added to several dice, which one undo takes back.
    added_together: Vec<Vec<(Handle, BatchId)>>,
    needs_listing: bool,
    round: Option<Job<saving::Round>>,
    retry: Option<Retry>,
    /// Whether a commit that was not confirmed may be on disk.
    is_in_doubt: bool,
    last_brief_wait: Option<Instant>,
    store: Store,
}

impl SavedDice {
    pub fn new(store: Store) -> Self {
        Self {
            open: Vec::new(),
            in_hand: Vec::new(),
            list: None,
            quick_entry: QuickEntry::Unread,
            refusals: Vec::new(),
            queue: Queue::new(),
            added_together: Vec::new(),
            needs_listing: false,
            round: None,
            retry: None,
            is_in_doubt: false,
            last_brief_wait: None,
            store,
        }
    }

    pub fn in_hand(&self, roll: &ThrownRoll) -> Option<Handle> {
        let mut in_hand = self.in_hand.iter().copied();
        in_hand.find(|&die| self[die].roll() == roll)
    }

    /// The dice in hand, of whatever roll.
    pub fn all_in_hand(&self) -> impl Iterator<Item = &OpenDie> {
        self.in_hand.iter().map(|&die| &self[die])
    }

    /// The die in hand of this roll, or else a new one. A name that still waits for its first
    /// throw comes along from another roll.
    pub fn reach_for(&mut self, roll: &ThrownRoll) -> Handle {
        let is_only_a_name = |die: &OpenDie| {
            die.is_blank() && !die.is_being_read() && die.name().is_some() && die.roll() != roll
        };
        let waiting_name = (self.in_hand.iter().copied()).find(|&die| is_only_a_name(&self[die]));
        let held = self.in_hand(roll);
        let is_free = held.is_none_or(|die| self[die].is_blank() && self[die].name().is_none());
        match (waiting_name, held) {
            (Some(named), _) if is_free => {
                self.in_hand.retain(|&die| die != named);
                let mut target = self[named].target();
                target.name = self[named].name().cloned();
                target.id = DieId::random();
                target.roll = roll.clone();
                self.hold(OpenDie::new(target))
            }
            (_, Some(held)) => held,
            (_, None) => self.hold(OpenDie::new(Target::unnamed(roll.clone()))),
        }
    }

    /// Takes a die in hand, in place of any other of its roll.
    pub fn hold(&mut self, die: OpenDie) -> Handle {
        let handle = (self.handle_of(die.id())).unwrap_or_else(|| self.keep_open(die));
        self.take_up(handle);
        handle
    }

    fn keep_open(&mut self, die: OpenDie) -> Handle {
        self.open.push(die);
        Handle(self.open.len() - 1)
    }

    fn handle_of(&self, id: DieId) -> Option<Handle> {
        self.open.iter().position(|die| die.id() == id).map(Handle)
    }

    /// Takes a die in hand that is open already.
    pub fn take_up(&mut self, die: Handle) {
        let put_down = self.in_hand(self[die].roll());
        self.in_hand.retain(|&held| Some(held) != put_down);
        self.in_hand.push(die);
    }

    /// Opens a die of the list. Its throws follow when the store gives them.
    pub fn open(&mut self, listed: &DieSummary) -> Handle {
        match self.handle_of(listed.id) {
            Some(die) => {
                self[die].read_again();
                die
            }
            None => self.keep_open(OpenDie::listed(listed)),
        }
    }

    /// The dice as they were last listed, if they have been.
    pub fn list(&self) -> Option<&[DieSummary]> {
        self.list.as_deref()
    }

    /// Whether a die other than `owner` is known to have this name. The store has the last word.
    pub fn is_taken(&self, name: &DieName, owner: Option<DieId>) -> bool {
        let listed = self.list().unwrap_or_default().iter();
        let listed = listed.map(|die| (die.id, Some(&die.name)));
        let open = self.all_in_hand().map(|die| (die.id(), die.name()));
        (listed.chain(open)).any(|(id, its)| its == Some(name) && Some(id) != owner)
    }

    /// Asks for the list anew. From then on, it follows what is saved here.
    pub fn refresh_list(&mut self) {
        self.needs_listing = true;
    }

    pub fn is_quick_entry_on(&self) -> bool {
        match self.quick_entry {
            QuickEntry::Unread => false,
            QuickEntry::Unsaved { is_on } | QuickEntry::Saved { is_on } => is_on,
        }
    }

    pub fn switch_quick_entry(&mut self) {
        let is_on = !self.is_quick_entry_on();
        self.quick_entry = QuickEntry::Unsaved { is_on };
    }

    pub fn take_refusals(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.refusals)
    }

    /// The dice that have throws, corrections or a name which are not on disk.
    pub fn unsaved(&self) -> Vec<Unsaved<'_>> {
        let targets = edit::targets(&self.queue.edits).into_iter();
        let dice = targets.filter_map(|target| self.handle_of(target.id));
        let dice = dice.map(|die| Unsaved::of(&self[die], &self.queue));
        dice.filter(|unsaved| !unsaved.is_empty()).collect()
    }

    /// The end of a message about the store, which says where to look.
    pub fn whereabouts(&self) -> String {
        self.store.whereabouts()
    }

    /// For reading on another thread, since its calls block.
    pub fn store(&self) -> Store {
        self.store.clone()
    }
}

impl Index<Handle> for SavedDice {
    type Output = OpenDie;

    fn index(&self, die: Handle) -> &OpenDie {
        &self.open[die.0]
    }
}

impl IndexMut<Handle> for SavedDice {
    fn index_mut(&mut self, die: Handle) -> &mut OpenDie {
        &mut self.open[die.0]
    }
}
