//! Odds: the exact chances of any roll, as it is typed.

mod entry_view;
mod examples;
mod kept;
mod keys;
mod state;
mod typed;
mod view;

use std::path::PathBuf;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::keys::{Action, Mode};
use self::state::{Lineup, Spot};
use crate::chart::odds::MOST_ROLLS;
use crate::chart::{View, odds as chart};
use crate::files::export;
use crate::odds::Worked;
use crate::rolling::{Roll, Roller, Seed};
use crate::tui::keys::{Binding, Move};
use crate::tui::modals::export::Export;
use crate::tui::screen::Reference;
use crate::tui::widgets::Field;
use crate::tui::{Actions, Effect, Lab, Layer, Screen};
use crate::wording::odds::tables::Grid;

#[derive(Debug)]
pub struct OddsScreen {
    lineup: Lineup,
    /// The one that was chosen last, which the rolls in view may not have.
    view: View,
    /// Where the user put it; otherwise it follows the first expression.
    cursor: Option<i64>,
    /// In a table of ranges: the row in view, and the columns that are scrolled past.
    row: usize,
    skipped: usize,
    /// A roll of each expression, until the next key.
    rolled: Vec<Roll>,
    /// Where the expressions are kept, once that file has been read.
    kept: Option<PathBuf>,
    has_been_shown: bool,
    seed: Seed,
    roller: Roller,
}

impl OddsScreen {
    pub fn new(lab: &Lab) -> Self {
        Self {
            lineup: Lineup::new(&[]),
            view: View::Exactly,
            cursor: None,
            row: 0,
            skipped: 0,
            rolled: Vec::new(),
            kept: None,
            has_been_shown: false,
            seed: lab.seed,
            roller: Roller::new(lab.seed),
        }
    }

    fn view(&self) -> View {
        self.view.among(chart::views(&self.lineup.shown))
    }

    fn has_ranges(&self) -> bool {
        self.lineup.shown.iter().any(Worked::has_ranges)
    }

    /// The cursor's place among all totals.
    fn cursor_index(&self) -> usize {
        let first = chart::with_odds(&self.lineup.shown).next();
        let own = first.map(|(_, solved)| match solved.expression.target() {
            Some(target) => target.number,
            None => solved.odds.mean.round() as i64,
        });
        let (wanted, totals) = (self.cursor.or(own).unwrap_or(0), &self.lineup.totals);
        totals
            .partition_point(|&total| total < wanted)
            .min(totals.len().saturating_sub(1))
    }

    fn move_along(&mut self, step: Move) {
        if let Some(grid) = Grid::of(&self.lineup.shown) {
            self.row = step.apply(self.row, grid.values.len());
        } else {
            let index = step.apply(self.cursor_index(), self.lineup.totals.len());
            self.cursor = self.lineup.totals.get(index).copied();
        }
    }

    fn pick_example(&mut self, step: Move) {
        if let Some(draft) = &self.lineup.draft {
            let index = draft
                .example
                .map_or(0, |index| examples::moved(index, step));
            self.begin(draft.spot, examples::all()[index].text, Some(index));
        }
    }

    fn begin(&mut self, spot: Spot, text: &str, example: Option<usize>) {
        self.lineup.begin(spot, text);
        self.lineup
            .draft
            .iter_mut()
            .for_each(|draft| draft.example = example);
    }

    /// Opens the selected expression's field, with the list at that example if it is one.
    fn edit(&mut self, is_blank: bool) {
        let text = self.lineup.rolls[self.lineup.selected].text.clone();
        let example = examples::all()
            .iter()
            .position(|example| example.text == text);
        let text = if is_blank { "" } else { &text };
        self.begin(Spot::At(self.lineup.selected), text, example);
    }

    fn keep(&mut self) -> Effect {
        let lines = self.lineup.rolls.iter().map(|typed| typed.text.as_str());
        let trouble = (self.kept.as_ref()).and_then(|path| kept::write(path, lines).err());
        trouble.map_or(Effect::None, Effect::refused)
    }

    fn export(&self) -> Effect {
        let rolls = self.lineup.shown.clone();
        let (pictured, view, has_ranges) = (rolls.clone(), self.view(), self.has_ranges());
        Export {
            title: "Export".to_owned(),
            stem: "odds".to_owned(),
            csv: Box::new(move |out| match has_ranges {
                true => export::summary(out, &rolls),
                false => export::odds(out, rolls.iter().filter_map(|roll| roll.solved.clone())),
            }),
            picture: Box::new(move || Ok(chart::picture(&pictured, view))),
        }
        .ask()
    }

    fn act(&mut self, action: Action) -> Effect {
        let lineup = &mut self.lineup;
        match action {
            Action::Accept => {
                if lineup.accept() {
                    self.cursor.take_if(|_| lineup.rolls.len() == 1);
                    (self.row, self.skipped) = (0, 0);
                    return self.keep();
                }
            }
            Action::Remove => {
                lineup.remove_selected();
                return self.keep();
            }
            Action::Export => return self.export(),
            Action::Compare if lineup.rolls.len() == MOST_ROLLS => {
                return Effect::refused(format!(
                    "the limit is {MOST_ROLLS} rolls; Backspace takes one away, and a range makes a table of many"
                ));
            }
            Action::Compare => lineup.begin(Spot::At(lineup.rolls.len()), ""),
            Action::Leave => lineup.draft = None,
            Action::Example(step) => self.pick_example(step),
            Action::Roll => {
                self.rolled = chart::with_odds(&lineup.shown)
                    .map(|(_, solved)| self.roller.roll(&solved.expression))
                    .collect()
            }
            Action::Across(step @ Move::By(_))
                if self.has_ranges() && self.view() == View::Table =>
            {
                let columns = Grid::of(&self.lineup.shown).map_or(0, |grid| grid.columns.len());
                self.skipped = step.apply(self.skipped, columns);
            }
            Action::Across(step) => self.move_along(step),
            Action::Upright(step) if self.lineup.rolls.len() == 1 => self.move_along(step),
            Action::Upright(step) => {
                self.lineup.selected = step.apply(self.lineup.selected, self.lineup.rolls.len())
            }
            Action::View => self.view = self.view().next(chart::views(&self.lineup.shown)),
            Action::Edit => self.edit(false),
            Action::Ideas => self.edit(true),
            Action::New => self.lineup.begin(Spot::Alone, ""),
        }
        Effect::None
    }
}

impl Actions for OddsScreen {
    type Mode = Mode;
    type Action = Action;

    const MODES: &[Mode] = &[Mode::Typing, Mode::Exploring];

    fn mode(&self, _: &Lab) -> Mode {
        if self.lineup.draft.is_some() {
            Mode::Typing
        } else {
            Mode::Exploring
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        keys::of(mode)
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        let lineup = &self.lineup;
        match action {
            Action::Remove => lineup.rolls.len() > 1,
            Action::Roll => !self.has_ranges(),
            Action::Export => !lineup.shown.is_empty() && !lineup.is_working(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Effect {
        self.rolled.clear();
        let effect = self.act(action);
        self.lineup.renew();
        effect
    }
}

impl Screen for OddsScreen {
    fn title(&self) -> &'static str {
        "Odds"
    }

    fn about(&self) -> &'static str {
        "Every chance here is exact. Type a roll, such as 4d6kh3, and the chart follows. End it with \
         a comparison to ask a question, and put a range in it to get a table. What you have typed \
         is here again at the next start."
    }

    fn reference(&self) -> Option<Reference> {
        Some(examples::NOTATION)
    }

    fn shown(&mut self, lab: &mut Lab) -> Effect {
        if !std::mem::replace(&mut self.has_been_shown, true) {
            match kept::open(lab.folder.as_deref()) {
                Ok((path, lines)) => (self.kept, self.lineup) = (Some(path), Lineup::new(&lines)),
                Err(why) => return Effect::refused(why),
            }
        }
        Effect::None
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed).filter(|_| !self.rolled.is_empty())
    }
}

impl Layer for OddsScreen {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let rest = entry_view::draw(frame, area, self, lab);
        view::draw(frame, rest, self);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.lineup.draft.as_ref()?.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.lineup.draft.as_mut()?.field)
    }

    fn edited(&mut self, _: &mut Lab) {
        self.lineup
            .draft
            .iter_mut()
            .for_each(|draft| draft.example = None);
        self.lineup.read_draft();
    }

    /// Opens a field for the paste if none is open.
    fn paste(&mut self, _: &str, _: &mut Lab) -> Option<Effect> {
        if self.lineup.draft.is_none() {
            self.rolled.clear();
            self.lineup.begin(Spot::At(self.lineup.selected), "");
        }
        None
    }

    fn is_busy(&self) -> bool {
        self.lineup.is_working()
    }

    fn tick(&mut self, _: Duration, _: &mut Lab) -> Effect {
        self.lineup.catch_up();
        Effect::None
    }
}
