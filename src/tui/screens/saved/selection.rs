//! Which of the saved dice are listed, selected and marked.

use std::cell::RefCell;

use crate::saved::die::{DieId, DieSummary};
use crate::thrown::judgement::{self, Judgement, Member};
use crate::tui::keys::Move;
use crate::tui::lab::Lab;
use crate::tui::widgets::field::{Field, FieldKind};

/// Dice are held by id, so that a choice stays with its die when the list changes.
#[derive(Debug)]
pub struct Selection {
    pub filter: Field,
    /// Without one that is listed, the first is selected.
    pub selected: Option<DieId>,
    /// A die stays marked while the filter hides it, so that dice can be found one by one.
    marked: Vec<DieId>,
    /// Judging all of them would slow each frame.
    verdicts: RefCell<Vec<(DieId, Judgement)>>,
}

pub fn all(lab: &Lab) -> &[DieSummary] {
    lab.dice.list().unwrap_or_default()
}

/// A space cannot be typed into the filter, so names are matched without theirs.
fn folded(text: &str) -> String {
    text.to_lowercase().replace(char::is_whitespace, "")
}

impl Selection {
    pub fn new() -> Self {
        Self {
            filter: Field::new(FieldKind::Filter),
            selected: None,
            marked: Vec::new(),
            verdicts: RefCell::default(),
        }
    }

    /// The dice whose names hold the filter's text.
    pub fn listed<'a>(&self, lab: &'a Lab) -> Vec<&'a DieSummary> {
        let sought = folded(self.filter.text());
        let is_listed = |die: &&DieSummary| folded(die.name.as_str()).contains(&sought);
        all(lab).iter().filter(is_listed).collect()
    }

    pub fn index_in(&self, listed: &[&DieSummary]) -> usize {
        let position = listed.iter().position(|die| Some(die.id) == self.selected);
        position.unwrap_or(0)
    }

    pub fn die<'a>(&self, lab: &'a Lab) -> Option<&'a DieSummary> {
        let listed = self.listed(lab);
        listed.get(self.index_in(&listed)).copied()
    }

    pub fn step(&mut self, step: Move, lab: &Lab) {
        let listed = self.listed(lab);
        let index = step.apply(self.index_in(&listed), listed.len());
        self.selected = listed.get(index).map(|die| die.id);
    }

    pub fn is_marked(&self, die: &DieSummary) -> bool {
        self.marked.contains(&die.id)
    }

    pub fn marked<'a>(&self, lab: &'a Lab) -> Vec<&'a DieSummary> {
        all(lab).iter().filter(|die| self.is_marked(die)).collect()
    }

    pub fn is_comparing(&self, lab: &Lab) -> bool {
        self.marked(lab).len() >= 2
    }

    pub fn switch_mark(&mut self, die: &DieSummary) {
        if self.is_marked(die) {
            self.marked.retain(|&marked| marked != die.id);
        } else {
            self.marked.push(die.id);
        }
    }

    pub fn mark_listed(&mut self, lab: &Lab) {
        self.marked = self.listed(lab).iter().map(|die| die.id).collect();
    }

    pub fn is_narrowed_or_marked(&self, lab: &Lab) -> bool {
        !self.filter.is_blank() || !self.marked(lab).is_empty()
    }

    pub fn show_all(&mut self) {
        self.filter.clear();
        self.marked.clear();
    }

    pub fn compared(&self, lab: &Lab) -> Vec<Member> {
        let named = |die: &DieSummary| (die.name.as_str().to_owned(), self.judgement(die));
        judgement::set(self.marked(lab).into_iter().map(named))
    }

    pub fn judgement(&self, die: &DieSummary) -> Judgement {
        let mut verdicts = self.verdicts.borrow_mut();
        if let Some((_, known)) = verdicts.iter().find(|(id, _)| *id == die.id)
            && *known.tally() == die.tally
        {
            return known.clone();
        }
        let judgement = Judgement::new(&die.roll, &die.tally, Vec::new());
        verdicts.retain(|(id, _)| *id != die.id);
        verdicts.push((die.id, judgement.clone()));
        judgement
    }
}
