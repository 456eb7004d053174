//! Which of the saved dice are listed, marked and selected.

use crate::saved::{DieId, DieSummary, Handle};
use crate::thrown::{Judgement, Set};
use crate::tui::Lab;
use crate::tui::keys::Move;
use crate::tui::widgets::{Field, FieldKind};

/// Dice are held by id, so that a choice stays with its die when the list changes.
#[derive(Debug)]
pub struct Listing {
    pub filter: Field,
    /// Without one that is listed, the first is selected.
    pub selected: Option<DieId>,
    /// A die stays marked while the filter hides it, so that dice can be found one by one.
    pub marked: Vec<DieId>,
    /// If any, no others are listed. A die that is not saved yet may still change its id.
    pub only: Vec<Handle>,
    /// The dice that are listed, judged as a set.
    pub set: Set,
    /// The same in the order in which they are shown.
    pub listed: Vec<DieSummary>,
    /// Every saved die, since judging all again would slow each key.
    judged: Vec<(DieSummary, Judgement)>,
}

impl Listing {
    pub fn new() -> Self {
        Self {
            filter: Field::new(FieldKind::Formal),
            selected: None,
            marked: Vec::new(),
            only: Vec::new(),
            set: Set::new([]),
            listed: Vec::new(),
            judged: Vec::new(),
        }
    }

    pub fn refresh(&mut self, lab: &Lab) {
        let all = lab.dice.list().unwrap_or_default();
        let has_changed = !self.judged.iter().map(|(die, _)| die).eq(all);
        if has_changed {
            let known = std::mem::take(&mut self.judged);
            for die in all {
                let judgement = match known.iter().find(|(old, _)| old == die) {
                    Some((_, judgement)) => judgement.clone(),
                    None => Judgement::of_counts(&die.roll, &die.tally),
                };
                self.judged.push((die.clone(), judgement));
            }
        }
        let sought = self.filter.text().trim().to_lowercase();
        let only = Vec::from_iter(self.only.iter().map(|&die| lab.dice[die].id()));
        let is_listed = |die: &DieSummary| {
            die.name.as_str().to_lowercase().contains(&sought)
                && (only.is_empty() || only.contains(&die.id))
        };
        let listed = Vec::from_iter(self.judged.iter().filter(|(die, _)| is_listed(die)));
        if has_changed || listed.len() != self.listed.len() || !self.listed.iter().all(is_listed) {
            self.set = Set::new(
                listed
                    .iter()
                    .map(|(die, judgement)| (die.name.as_str().to_owned(), judgement.clone())),
            );
            let order = self.set.order().into_iter();
            self.listed = order.map(|place| listed[place].0.clone()).collect();
        }
    }

    pub fn index(&self) -> usize {
        self.listed
            .iter()
            .position(|die| Some(die.id) == self.selected)
            .unwrap_or(0)
    }

    pub fn die(&self) -> Option<&DieSummary> {
        self.listed.get(self.index())
    }

    pub fn step(&mut self, step: Move) {
        self.selected = self
            .listed
            .get(step.apply(self.index(), self.listed.len()))
            .map(|die| die.id);
    }

    pub fn switch_mark(&mut self, die: DieId) {
        match self.marked.iter().position(|&marked| marked == die) {
            Some(place) => drop(self.marked.remove(place)),
            None => self.marked.push(die),
        }
    }

    pub fn is_narrowed_or_marked(&self) -> bool {
        !(self.filter.is_blank() && self.marked.is_empty() && self.only.is_empty())
    }

    pub fn show_only(&mut self, dice: Vec<Handle>) {
        self.filter.clear();
        self.marked.clear();
        self.only = dice;
    }
}
