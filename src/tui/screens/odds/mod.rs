//! Odds: the exact chances of any roll, as it is typed.

mod examples;
mod large;
mod lines;
mod lists;
mod solver;
mod state;
mod view;

use std::io::Write;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use self::state::{Draft, Latest, Mode, Panes, State};
use crate::chart::odds::{NAMES, picture};
use crate::files::export;
use crate::rolling::roller::Roller;
use crate::rolling::seed::Seed;
use crate::stats::distribution::Relation;
use crate::tui::files::{self, Format};
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Pasted, Reference, Request, Screen};
use crate::tui::widgets::field::{Field, Note};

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
    AskFile,
    Export,
    CancelExport,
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
        match &mut state.mode {
            Mode::Typing(draft)
                if draft.fault.is_some() || (is_too_heavy && !draft.field.is_blank()) =>
            {
                draft.is_refused = true;
            }
            _ => state.stop_typing(),
        }
    }

    fn pick_example(&mut self, step: Move) {
        let picked = self.state.draft().and_then(|draft| draft.example);
        let index = picked.map_or(0, |index| examples::moved(index, step));
        self.state.mode = Mode::Typing(Draft {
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
        self.state.mode = Mode::Typing(Draft {
            example,
            ..Draft::holding(text)
        });
        self.state.read_draft();
    }

    fn start_afresh(&mut self) {
        self.state.solver.keep_first();
        self.state.selected = 0;
        self.state.mode = Mode::Typing(Draft::holding(""));
        self.state.latest = Latest::Cursor;
    }

    fn export(&mut self) {
        let state = &mut self.state;
        let shown = state.solver.shown();
        let (Mode::Exporting(field), [first, others @ ..]) = (&mut state.mode, shown.as_slice())
        else {
            return;
        };
        let written = files::export(field.text(), |mut file, format| match format {
            Format::Csv => export::odds(file, shown.iter().map(|&solved| solved.clone())),
            Format::Svg => file.write_all(picture(first, others, state.view).to_svg().as_bytes()),
        });
        match written {
            Ok(done) => {
                state.explore();
                state.latest = Latest::Exported(done);
            }
            Err(reason) => field.note = Some(Note::refused(reason)),
        }
    }
}

impl Actions for OddsScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        let [cursor, long @ ..] =
            Move::bindings([LEFT, RIGHT], "total", "Move the cursor along the totals");
        let [example, mut game, _] = Move::bindings([UP, DOWN], "examples", "Pick an example");
        game.label = "game";
        game.help = "Go to the examples of another game";
        let [select, ..] = Move::bindings([UP, DOWN], "select", "Select one of the expressions");
        let letter =
            |letter, action, label, help| Binding::new(&[Key::Char(letter)], action, label, help);
        let mut keys = vec![
            Binding::new(
                &[ENTER],
                Action::Accept,
                "explore",
                "Finish typing, to explore, compare or roll",
            ),
            example.map(Action::Example),
            game.map(Action::Example),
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
                Action::AskFile,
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
            Binding::typing(
                &[
                    Key::Digit,
                    Key::Char('d'),
                    Key::Char('a'),
                    Key::Char('('),
                    Key::Char('{'),
                ],
                Action::New,
                "Start typing a new expression",
            ),
            Binding::new(
                &[ESC],
                Action::Leave,
                "leave field",
                "Leave the field, keeping the last valid expression",
            ),
            Binding::new(&[ENTER], Action::Export, "export", "Write the file"),
            Binding::new(&[ESC], Action::CancelExport, "cancel", "Write no file"),
        ];
        keys.extend(long.map(|binding| binding.map(Action::Cursor)));
        keys
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        let State { mode, solver, .. } = &self.state;
        let is_exploring = matches!(mode, Mode::Exploring);
        match action {
            Action::Accept | Action::Leave | Action::Example(_) => matches!(mode, Mode::Typing(_)),
            Action::Export | Action::CancelExport => matches!(mode, Mode::Exporting(_)),
            Action::Select(_) | Action::Remove => is_exploring && solver.slots().len() > 1,
            Action::Compare => is_exploring && solver.slots().len() < NAMES.len(),
            Action::AskFile => is_exploring && solver.is_all_solved(),
            Action::Roll
            | Action::Cursor(_)
            | Action::View
            | Action::SwitchTable
            | Action::Edit
            | Action::Ideas
            | Action::New => is_exploring,
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Request {
        let state = &mut self.state;
        let slots = state.solver.slots();
        match action {
            Action::Accept => self.accept(),
            Action::Leave => state.stop_typing(),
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
                state.selected = slots.len();
                state.mode = Mode::Typing(Draft::holding(""));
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
            Action::AskFile => state.mode = Mode::Exporting(Field::offering("odds.csv")),
            Action::Export => self.export(),
            Action::CancelExport => state.explore(),
        }
        Request::Stay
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

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        view::draw(frame, area, &self.state);
    }

    fn field(&self) -> Option<&Field> {
        match &self.state.mode {
            Mode::Exploring => None,
            Mode::Typing(Draft { field, .. }) | Mode::Exporting(field) => Some(field),
        }
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.state.mode {
            Mode::Exploring => None,
            Mode::Typing(Draft { field, .. }) | Mode::Exporting(field) => Some(field),
        }
    }

    fn edited(&mut self, _: &mut Lab) {
        self.state.read_draft();
    }

    /// Opens a field for the paste if none is open.
    fn paste(&mut self, _: &str, _: &mut Lab) -> Pasted {
        if matches!(self.state.mode, Mode::Exploring) {
            self.state.mode = Mode::Typing(Draft::holding(""));
        }
        Pasted::IntoField
    }

    fn is_busy(&self) -> bool {
        self.state.solver.is_working()
    }

    fn tick(&mut self, _: Duration, _: &mut Lab) {
        self.state.solver.catch_up();
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }
}
