//! The expressions on the Odds screen, and the one that is being typed.

use super::typed::{Status, TypedRoll};
use crate::chart::odds;
use crate::notation::{BadNotation, MOST_CASES, too_many_cases};
use crate::odds::Worked;
use crate::tui::widgets::{Field, FieldKind};

/// What is shown before anything is typed.
const FIRST: &str = "2d6";

/// Where an expression goes once it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// In the place of all.
    Alone,
    /// In the place of this one or, past the last, after it.
    At(usize),
}

/// Until it is accepted it changes nothing, so dropping it leaves all as it was.
#[derive(Debug)]
pub struct Draft {
    pub field: Field,
    pub spot: Spot,
    /// Of the last text that was not blank.
    pub typed: Option<TypedRoll>,
    /// The example that was picked last.
    pub example: Option<usize>,
    /// Until Enter, a fault may only be text that is not finished.
    pub is_refused: bool,
}

#[derive(Debug)]
pub struct Lineup {
    /// Never none.
    pub rolls: Vec<TypedRoll>,
    pub selected: usize,
    pub draft: Option<Draft>,
    /// The odds in view, with those of the draft in its spot.
    pub shown: Vec<Worked>,
    /// The place among them of the selected expression, or of the draft.
    pub shown_selected: usize,
    /// Every total of those, in rising order.
    pub totals: Vec<i64>,
}

impl Lineup {
    /// Without any texts, it begins with a draft.
    pub fn new(texts: &[String]) -> Self {
        let mut lineup = Self {
            rolls: texts
                .iter()
                .map(|text| TypedRoll::new(text, None))
                .collect(),
            selected: 0,
            draft: None,
            shown: Vec::new(),
            shown_selected: 0,
            totals: Vec::new(),
        };
        if texts.is_empty() {
            lineup.rolls.push(TypedRoll::new(FIRST, None));
            lineup.begin(Spot::Alone, "");
        }
        lineup.renew();
        lineup
    }

    pub fn begin(&mut self, spot: Spot, text: &str) {
        let field = Field::holding(FieldKind::Formal, text);
        let typed = self.draft.take().and_then(|draft| draft.typed);
        self.draft = Some(Draft {
            field,
            spot,
            typed,
            example: None,
            is_refused: false,
        });
        self.read_draft();
    }

    pub fn read_draft(&mut self) {
        let Some(draft) = self.draft.as_mut() else {
            return;
        };
        let earlier = draft.typed.take().and_then(|typed| typed.shown);
        draft.typed =
            (!draft.field.is_blank()).then(|| TypedRoll::new(draft.field.text(), earlier));
        draft.is_refused = false;
        self.renew();
    }

    /// Keeps the draft unless it is refused, and says whether that changed the expressions.
    pub fn accept(&mut self) -> bool {
        if let Some(draft) = self.draft.as_mut().filter(|draft| {
            draft
                .typed
                .as_ref()
                .is_some_and(|typed| typed.refusal().is_some())
        }) {
            draft.is_refused = true;
            return false;
        }
        let Some(Draft {
            spot,
            typed: Some(mut typed),
            ..
        }) = self.draft.take()
        else {
            return false;
        };
        typed
            .shown
            .take_if(|_| matches!(typed.status, Status::Working(_)));
        match spot {
            Spot::Alone => (self.rolls, self.selected) = (vec![typed], 0),
            Spot::At(index) => {
                self.rolls
                    .splice(index..self.rolls.len().min(index + 1), [typed]);
                self.selected = index;
            }
        }
        true
    }

    pub fn remove_selected(&mut self) {
        self.rolls.remove(self.selected);
        self.selected = self.selected.min(self.rolls.len() - 1);
    }

    /// The slot that the upper panel is about.
    pub fn typed(&self) -> Option<&TypedRoll> {
        match &self.draft {
            Some(draft) => draft.typed.as_ref(),
            None => self.rolls.get(self.selected),
        }
    }

    pub fn is_working(&self) -> bool {
        self.rolls
            .iter()
            .chain(self.typed())
            .any(TypedRoll::is_working)
    }

    pub fn catch_up(&mut self) {
        let drafted = self.draft.iter_mut().flat_map(|draft| &mut draft.typed);
        if self
            .rolls
            .iter_mut()
            .chain(drafted)
            .map(TypedRoll::catch_up)
            .filter(|&is_new| is_new)
            .count()
            > 0
        {
            self.renew();
        }
    }

    /// Works out what is in view, after any change.
    pub fn renew(&mut self) {
        let mut all = Vec::from_iter(self.rolls.iter().map(|typed| typed.shown.clone()));
        let mut selected = self.selected;
        if let Some(Draft {
            spot,
            typed:
                Some(TypedRoll {
                    shown: Some(drafted),
                    ..
                }),
            ..
        }) = &self.draft
        {
            (selected, all) = match *spot {
                Spot::Alone => (0, Vec::new()),
                Spot::At(index) => (index, all),
            };
            all.splice(
                selected..all.len().min(selected + 1),
                [Some(drafted.clone())],
            );
        }
        self.shown_selected = all[..selected].iter().flatten().count();
        self.shown = all.into_iter().flatten().collect();
        self.totals = odds::totals(&self.shown);
        let cases: usize = self.shown.iter().map(|roll| roll.summaries.len()).sum();
        if let Some(typed) = self
            .draft
            .iter_mut()
            .flat_map(|draft| &mut draft.typed)
            .find(|_| cases > MOST_CASES)
        {
            (typed.status, typed.shown) = (
                Status::Refused(BadNotation {
                    message: too_many_cases(),
                    column: 0,
                }),
                None,
            );
            self.renew();
        }
    }
}
