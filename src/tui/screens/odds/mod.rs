//! Odds: the exact chances of any roll, as it is typed.

mod examples;
mod large;
mod lines;
mod lists;
mod solver;
mod state;
mod view;

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use self::state::{Draft, Latest, Panes, State};
use crate::chart::odds::{NAMES, picture};
use crate::files::export;
use crate::rolling::roller::Roller;
use crate::rolling::seed::Seed;
use crate::stats::distribution::Relation;
use crate::tui::effect::Effect;
use crate::tui::keys::{Binding, DOWN, ENTER, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::modals::export::Export;
use crate::tui::screen::{Actions, Layer, Reference, Screen};
use crate::tui::widgets::field::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Typing,
    Exploring,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Accept,
    Leave,
    Example(Move),
    Roll,
    Cursor(Move),
    Select(Move),
    View,
    SwitchTable,
    Compare,
    Edit,
    Ideas,
    New,
    Remove,
    Export,
}

#[derive(Debug)]
pub struct OddsScreen {
    state: State,
    seed: Seed,
    roller: Roller,
}

impl OddsScreen {
    pub fn new(lab: &Lab) -> Self {
        Self {
            state: State::new(),
            seed: lab.seed,
            roller: Roller::new(lab.seed),
        }
    }

    fn accept(&mut self) {
        let state = &mut self.state;
        let slot = state.solver.slots().get(state.selected);
        let is_too_heavy = slot.is_some_and(|slot| slot.refusal().is_some());
        match &mut state.draft {
            Some(draft) if draft.fault.is_some() || (is_too_heavy && !draft.field.is_blank()) => {
                draft.is_refused = true;
            }
            _ => state.stop_typing(),
        }
    }

    fn pick_example(&mut self, step: Move) {
        let picked = self.state.draft().and_then(|draft| draft.example);
        let index = picked.map_or(0, |index| examples::moved(index, step));
        self.state.start_typing(Draft {
            example: Some(index),
            ..Draft::holding(examples::all()[index].text)
        });
        self.state.read_draft();
    }

    /// Opens the selected expression's field, with the list at that example if it is one.
    fn edit(&mut self, text: &str) {
        let expression = &self.state.solver.slots()[self.state.selected].expression;
        let example = examples::all()
            .iter()
            .position(|example| example.text == expression.text);
        self.state.start_typing(Draft {
            example,
            ..Draft::holding(text)
        });
        self.state.read_draft();
    }

    fn start_afresh(&mut self) {
        self.state.start_typing(Draft::holding(""));
        self.state.solver.keep_first();
        self.state.selected = 0;
        self.state.latest = Latest::Cursor;
    }

    fn export(&self) -> Effect {
        let (shown, view) = (
            Vec::from_iter(self.state.solver.shown().into_iter().cloned()),
            self.state.view,
        );
        let rows = shown.clone();
        Export {
            title: "Export".to_owned(),
            offer: "odds.csv".to_owned(),
            csv: Some(Box::new(move |out| export::odds(out, rows.iter().cloned()))),
            picture: Box::new(move || picture(&shown[0], &Vec::from_iter(&shown[1..]), view)),
        }
        .ask()
    }
}

fn typing_keys() -> Vec<Binding<Action>> {
    let [example, mut game, _] = Move::bindings([UP, DOWN], "examples", "Pick an example");
    game.label = "game";
    game.help = "Go to the examples of another game";
    vec![
        Binding::new(
            &[ENTER],
            Action::Accept,
            "explore",
            "Finish typing, to explore, compare or roll",
        ),
        example.map(Action::Example),
        game.map(Action::Example),
        Binding::back(Action::Leave),
    ]
}

fn exploring_keys() -> Vec<Binding<Action>> {
    let [cursor, long @ ..] =
        Move::bindings([LEFT, RIGHT], "total", "Move the cursor along the totals");
    let [select, ..] = Move::bindings([UP, DOWN], "select", "Select one of the expressions");
    let letter =
        |letter, action, label, help| Binding::new(&[Key::Char(letter)], action, label, help);
    let starts = Vec::from_iter(
        [Key::Digit]
            .into_iter()
            .chain("da({".chars().map(Key::Char)),
    );
    let mut keys = vec![
        Binding::new(&[ENTER], Action::Roll, "roll", "Roll it and show each die"),
        letter('e', Action::Edit, "edit", "Change the selected expression"),
        letter(
            'c',
            Action::Compare,
            "compare",
            "Lay another expression over the first, up to four in all",
        ),
        letter(
            'v',
            Action::View,
            "view",
            "Switch between exactly, at least and at most",
        ),
        letter(
            'x',
            Action::Export,
            "export",
            "Export the odds as CSV or as a picture",
        ),
        cursor.map(Action::Cursor),
        letter('i', Action::Ideas, "ideas", "Bring back the examples"),
        select.map(Action::Select),
        letter(
            'w',
            Action::SwitchTable,
            "table",
            "Show the table, or give the chart its room",
        ),
        letter(
            'n',
            Action::New,
            "new",
            "Start afresh with one new expression",
        ),
        Binding::new(
            &[Key::Code(KeyCode::Backspace)],
            Action::Remove,
            "remove",
            "Take the selected expression away",
        ),
        Binding::typing(&starts, Action::New, "Start typing a new expression"),
    ];
    keys.extend(long.map(|binding| binding.map(Action::Cursor)));
    keys
}

impl Actions for OddsScreen {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[Mode::Typing, Mode::Exploring];

    fn mode(&self, _: &Lab) -> Mode {
        if self.state.draft.is_some() {
            Mode::Typing
        } else {
            Mode::Exploring
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        match mode {
            Mode::Typing => typing_keys(),
            Mode::Exploring => exploring_keys(),
        }
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        let solver = &self.state.solver;
        match action {
            Action::Select(_) | Action::Remove => solver.slots().len() > 1,
            Action::Compare => solver.slots().len() < NAMES.len(),
            Action::Export => solver.is_all_solved(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Effect {
        let state = &mut self.state;
        let slots = state.solver.slots();
        match action {
            Action::Accept => self.accept(),
            Action::Leave => state.cancel_typing(),
            Action::Example(step) => self.pick_example(step),
            Action::Roll => {
                let rolls = slots.iter().map(|slot| self.roller.roll(&slot.expression));
                state.latest = Latest::Rolls(rolls.collect());
            }
            Action::Cursor(step) => {
                let totals = state.solver.totals();
                state.cursor = totals
                    .get(step.apply(state.cursor_index(), totals.len()))
                    .copied();
                state.latest = Latest::Cursor;
            }
            Action::Select(step) => state.selected = step.apply(state.selected, slots.len()),
            Action::View => {
                state.view = Relation::ALL[(state.view as usize + 1) % Relation::ALL.len()];
                state.latest = Latest::Cursor;
            }
            Action::SwitchTable => {
                state.panes = match state.panes {
                    Panes::Usual => Panes::Switched,
                    Panes::Switched => Panes::Usual,
                };
                state.latest = Latest::Cursor;
            }
            Action::Compare => {
                let place = slots.len();
                state.start_typing(Draft::holding(""));
                state.selected = place;
            }
            Action::Edit => {
                let text = slots[state.selected].expression.text.clone();
                self.edit(&text);
            }
            Action::Ideas => self.edit(""),
            Action::New => self.start_afresh(),
            Action::Remove => {
                state.solver.remove(state.selected);
                state.explore();
            }
            Action::Export => return self.export(),
        }
        Effect::None
    }
}

impl Screen for OddsScreen {
    fn title(&self) -> &'static str {
        "Odds"
    }

    fn about(&self) -> &'static str {
        "Every chance here is exact. Type a roll, such as 4d6kh3, and the chart follows. End it with >=, <= or = to ask \
         a question. The examples show how your game's rolls are written, and the Notation page lists every form."
    }

    fn reference(&self) -> Option<Reference> {
        Some(examples::NOTATION)
    }

    fn refresh(&mut self, lab: &mut Lab) {
        match (&lab.note, &self.state.latest) {
            (Some(note), _) => self.state.latest = Latest::Said(note.clone()),
            (None, Latest::Said(_)) => self.state.latest = Latest::Cursor,
            (None, _) => {}
        }
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }
}

impl Layer for OddsScreen {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        view::draw(frame, area, &self.state);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.state.draft.as_ref()?.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.state.draft.as_mut()?.field)
    }

    fn edited(&mut self, _: &mut Lab) {
        self.state.read_draft();
    }

    /// Opens a field for the paste if none is open.
    fn paste(&mut self, _: &str, _: &mut Lab) -> Option<Effect> {
        if self.state.draft.is_none() {
            self.state.start_typing(Draft::holding(""));
        }
        None
    }

    fn is_busy(&self) -> bool {
        self.state.solver.is_working()
    }

    fn tick(&mut self, _: Duration, _: &mut Lab) -> Effect {
        self.state.solver.catch_up();
        Effect::None
    }
}
