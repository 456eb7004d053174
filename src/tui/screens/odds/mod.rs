//! Odds: the exact chances of any roll, as it is typed.

mod chart;
mod solver;
mod view;

use std::ops::RangeInclusive;
use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use self::solver::Solver;
use crate::notation::parser::BadNotation;
use crate::notation::tree::Expression;
use crate::rolling::roller::{Roll, Roller};
use crate::rolling::seed::Seed;
use crate::stats::distribution::Relation;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::screen::{Actions, Pasted, Request, Screen};
use crate::tui::widgets::field::{Field, FieldKind};

const EXAMPLES: [(&str, &str); 10] = [
    ("2d6", "two dice"),
    ("2d6+3", "with a bonus"),
    ("adv>=15", "advantage"),
    ("dis+5", "disadvantage"),
    ("4d6kh3", "keep highest 3"),
    ("4d6dl1", "drop lowest"),
    ("d20-d4", "take a die off"),
    ("3d6!", "exploding"),
    ("4dF", "Fudge dice"),
    ("d%<=35", "percentile"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    First,
    Second,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Accept,
    Leave,
    Example(Move),
    Cursor(Move),
    View,
    Roll,
    Edit(Which),
    New,
    DropSecond,
}

/// An expression being typed.
#[derive(Debug)]
struct Draft {
    which: Which,
    field: Field,
    example: Option<usize>,
    fault: Option<BadNotation>,
    /// Until Enter, a fault may only be text that is not finished.
    refused: bool,
}

impl Draft {
    fn new(which: Which, text: &str) -> Self {
        Self {
            which,
            field: Field::holding(FieldKind::Formal, text),
            example: None,
            fault: None,
            refused: false,
        }
    }
}

#[derive(Debug)]
pub struct OddsScreen {
    draft: Option<Draft>,
    solver: Solver,
    /// What the user chose; otherwise both follow the expression.
    view: Option<Relation>,
    cursor: Option<i64>,
    seed: Seed,
    roller: Roller,
    /// The last roll of each expression.
    rolls: Vec<Roll>,
}

impl OddsScreen {
    pub fn new(lab: &Lab) -> Self {
        let draft = Some(Draft {
            example: Some(0),
            ..Draft::new(Which::First, "")
        });
        let solver = Solver::new(Expression::two_d6());
        Self {
            draft,
            solver,
            view: None,
            cursor: None,
            seed: lab.seed,
            roller: Roller::new(lab.seed),
            rolls: Vec::new(),
        }
    }

    /// The last valid expression in that place.
    fn expression(&self, which: Which) -> Option<&Expression> {
        let wanted = &self.solver.wanted;
        if which == Which::First {
            Some(&wanted.first)
        } else {
            wanted.second.as_ref()
        }
    }

    fn view(&self) -> Relation {
        let asked = self
            .solver
            .answers
            .first
            .expression()
            .target()
            .map(|target| target.relation);
        self.view.or(asked).unwrap_or(Relation::Exactly)
    }

    /// From the lowest total of either expression to the highest.
    fn totals(&self) -> RangeInclusive<i64> {
        let ranges = self
            .solver
            .answers
            .all()
            .map(|solved| solved.odds.totals().range().into_inner());
        let (low, high) = ranges.fold((i64::MAX, i64::MIN), |all, one| {
            (all.0.min(one.0), all.1.max(one.1))
        });
        low..=high
    }

    fn cursor(&self) -> i64 {
        let first = &self.solver.answers.first;
        let asked = first.expression().target().map(|target| target.number);
        let (low, high) = self.totals().into_inner();
        self.cursor
            .or(asked)
            .unwrap_or(first.odds.mean.round() as i64)
            .clamp(low, high)
    }

    /// Hands the draft to the solver if it is valid; otherwise the last valid one stays.
    fn read_draft(&mut self) {
        let Some(draft) = &mut self.draft else { return };
        let read = draft.field.text().parse::<Expression>();
        (draft.fault, draft.refused) = (
            read.as_ref()
                .err()
                .filter(|_| !draft.field.is_blank())
                .cloned(),
            false,
        );
        match (draft.which, read) {
            (Which::First, Ok(first)) => {
                self.view = self.view.filter(|_| first.target().is_none());
                (self.solver.wanted.first, self.cursor) = (first, None);
            }
            (Which::Second, Ok(second)) => self.solver.wanted.second = Some(second),
            (Which::Second, Err(_)) if draft.field.is_blank() => self.solver.wanted.second = None,
            (_, Err(_)) => {}
        }
        self.rolls.clear();
        self.solver.catch_up();
    }
}

impl Actions for OddsScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        let [cursor, long @ ..] =
            Move::bindings([LEFT, RIGHT], "total", "Move the cursor along the totals");
        let mut keys = vec![
            Binding::new(
                &[ENTER],
                Action::Accept,
                "explore",
                "Finish typing, to explore, compare or roll",
            ),
            Binding::pair(
                [
                    (UP, Action::Example(Move::By(-1))),
                    (DOWN, Action::Example(Move::By(1))),
                ],
                "examples",
                "Pick an example",
            ),
            Binding::new(&[ENTER], Action::Roll, "roll", "Roll it and show each die"),
            cursor.map(Action::Cursor),
            Binding::new(
                &[Key::Char('v')],
                Action::View,
                "view",
                "Switch between exactly, at least and at most",
            ),
            Binding::new(
                &[Key::Char('c')],
                Action::Edit(Which::Second),
                "compare",
                "Lay a second expression over the first, or change it",
            ),
            Binding::new(
                &[Key::Char('e')],
                Action::Edit(Which::First),
                "edit",
                "Change the first expression",
            ),
            Binding::new(
                &[Key::Char('n')],
                Action::New,
                "new",
                "Start afresh with one new expression",
            ),
            Binding::new(
                &[Key::Code(KeyCode::Backspace)],
                Action::DropSecond,
                "drop B",
                "Take the second expression away",
            ),
            Binding::typing(
                &[Key::Digit, Key::Char('d'), Key::Char('a')],
                Action::New,
                "Start typing a new expression",
            ),
            Binding::new(
                &[ESC],
                Action::Leave,
                "leave field",
                "Leave the field, keeping the last valid expression",
            ),
        ];
        keys.extend(long.map(|binding| binding.map(Action::Cursor)));
        keys
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        match action {
            Action::Accept | Action::Leave | Action::Example(_) => self.draft.is_some(),
            Action::DropSecond => self.draft.is_none() && self.solver.wanted.second.is_some(),
            Action::Roll => self.draft.is_none() && !self.solver.is_working(),
            _ => self.draft.is_none(),
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Request {
        match (action, &mut self.draft) {
            (Action::Accept, Some(draft)) if draft.fault.is_some() => draft.refused = true,
            (Action::Accept | Action::Leave, _) => self.draft = None,
            (Action::Example(step), Some(draft)) => {
                let index = draft
                    .example
                    .map_or(0, |index| step.apply(index, EXAMPLES.len()));
                *draft = Draft {
                    example: Some(index),
                    ..Draft::new(draft.which, EXAMPLES[index].0)
                };
                self.read_draft();
            }
            (Action::Example(_), None) => {}
            (Action::Cursor(step), _) => {
                self.rolls.clear();
                let (low, high) = self.totals().into_inner();
                self.cursor = Some(
                    low + step.apply((self.cursor() - low) as usize, (high - low + 1) as usize)
                        as i64,
                );
            }
            (Action::View, _) => {
                self.view = Some(Relation::ALL[(self.view() as usize + 1) % Relation::ALL.len()])
            }
            (Action::Roll, _) => {
                self.rolls = self
                    .solver
                    .answers
                    .all()
                    .map(|solved| self.roller.roll(solved.expression()))
                    .collect()
            }
            (Action::Edit(which), _) => {
                self.draft = Some(Draft::new(
                    which,
                    self.expression(which)
                        .map_or("", |expression| &expression.text),
                ));
            }
            (Action::New | Action::DropSecond, _) => {
                self.draft = matches!(action, Action::New).then(|| Draft::new(Which::First, ""));
                self.solver.wanted.second = None;
                self.rolls.clear();
                self.solver.catch_up();
            }
        }
        Request::Stay
    }
}

impl Screen for OddsScreen {
    fn title(&self) -> &'static str {
        "Odds"
    }

    fn about(&self) -> &'static str {
        "Every chance here is exact. Type dice (2d6, d%, 4dF, adv, dis) and whole numbers, joined by + or -. After dice, \
         kh3 or kl3 keeps the highest or lowest three, dh or dl drops them, and ! explodes on the highest face. \
         End with >=, <= or = and a number to ask about the total."
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        view::draw(frame, area, self);
    }

    fn field(&self) -> Option<&Field> {
        self.draft.as_ref().map(|draft| &draft.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.draft.as_mut().map(|draft| &mut draft.field)
    }

    fn edited(&mut self, _: &mut Lab) {
        if let Some(draft) = &mut self.draft {
            draft.example = None;
        }
        self.read_draft();
    }

    /// Opens a field for the paste if none is open.
    fn paste(&mut self, _: &str, _: &mut Lab) -> Pasted {
        self.draft
            .get_or_insert_with(|| Draft::new(Which::First, ""));
        Pasted::IntoField
    }

    fn is_busy(&self) -> bool {
        self.solver.is_working()
    }

    fn tick(&mut self, _: Duration, _: &mut Lab) {
        self.solver.catch_up();
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }
}
