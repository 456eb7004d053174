//! The expressions on the Odds screen, and the one that is being typed.

use super::typed::{Status, TypedRoll};
use crate::chart::odds;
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
    /// Unless the field is blank.
    pub typed: Option<TypedRoll>,
    /// The example that was picked last.
    pub example: Option<usize>,
    /// Until Enter, a fault may only be text that is not finished.
    pub is_refused: bool,
}

#[derive(Debug, Default)]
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
        let mut lineup = Self::default();
        for text in texts {
            let cases = lineup.rolls.iter().map(|roll| roll.cases).sum();
            lineup.rolls.push(TypedRoll::new(text, cases, None));
        }
        if texts.is_empty() {
            lineup.rolls.push(TypedRoll::new(FIRST, 0, None));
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
        let stays = |index: usize| matches!(draft.spot, Spot::At(spot) if spot != index);
        let others = self
            .rolls
            .iter()
            .enumerate()
            .filter(|&(index, _)| stays(index));
        let cases = others.map(|(_, roll)| roll.cases).sum();
        let text = Some(draft.field.text()).filter(|_| !draft.field.is_blank());
        draft.typed = text.map(|text| TypedRoll::new(text, cases, earlier));
        draft.is_refused = false;
        self.renew();
    }

    /// Keeps the draft unless it is refused, and says whether that changed the expressions.
    pub fn accept(&mut self) -> bool {
        let is_refused = self.typed().is_some_and(|typed| typed.refusal().is_some());
        if let Some(draft) = self.draft.as_mut().filter(|_| is_refused) {
            draft.is_refused = true;
            return false;
        }
        let drafted = self
            .draft
            .take()
            .and_then(|draft| Some((draft.spot, draft.typed?)));
        let Some((spot, mut typed)) = drafted else {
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

    /// The one that the upper panel is about.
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
        let all = self.rolls.iter_mut().chain(drafted);
        if all.fold(false, |is_new, typed| typed.catch_up() | is_new) {
            self.renew();
        }
    }

    /// Works out what is in view, after any change.
    pub fn renew(&mut self) {
        let mut all = Vec::from_iter(self.rolls.iter().map(|typed| typed.shown.clone()));
        let mut selected = self.selected;
        let drafted = self.typed().and_then(|typed| typed.shown.as_ref());
        if let Some((draft, drafted)) = self.draft.as_ref().zip(drafted) {
            (selected, all) = match draft.spot {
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
    }
}
