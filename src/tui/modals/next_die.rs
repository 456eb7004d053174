//! Starts the next die of a set: its roll and its name, in one question.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::die::{OTHER_ROLLS, choose_roll, free_name};
use crate::rolling::Sides;
use crate::saved::{OpenDie, Target};
use crate::text::{counted, shortened};
use crate::thrown::ThrownRoll;
use crate::tui::keys::{Binding, ENTER, Key, Move, SIDEWAYS, back, key, steps};
use crate::tui::screens::throws;
use crate::tui::widgets::{Field, FieldKind, panel};
use crate::tui::{Actions, Effect, Lab, Layer};
use crate::wording::saved::title;

struct NextDie {
    /// The standard dice, and perhaps another roll after them.
    rolls: Vec<ThrownRoll>,
    selected: usize,
    name: Field,
}

#[derive(Clone)]
enum Action {
    Start,
    Step(Move),
    AskRoll,
    Select(ThrownRoll),
    Close,
}

/// It offers the chosen roll or, if that is not thrown, the nearest standard die.
pub fn ask(lab: &mut Lab) -> Effect {
    lab.dice.refresh_list();
    let mut modal = NextDie {
        rolls: Sides::STANDARD.map(ThrownRoll::from).into(),
        selected: 0,
        name: Field::new(FieldKind::Free),
    };
    let distance = |standard: &Sides| standard.get().abs_diff(lab.sides().get());
    let nearest = Sides::STANDARD
        .into_iter()
        .min_by_key(distance)
        .unwrap_or(Sides::D6);
    modal.select(lab.thrown_roll().cloned().unwrap_or(nearest.into()));
    Effect::open(modal)
}

impl NextDie {
    fn select(&mut self, roll: ThrownRoll) {
        self.rolls.truncate(Sides::STANDARD.len());
        let standard = self.rolls.iter().position(|standard| *standard == roll);
        self.selected = standard.unwrap_or(self.rolls.len());
        if standard.is_none() {
            self.rolls.push(roll);
        }
    }

    fn start(&mut self, lab: &mut Lab) -> Effect {
        let mut die = Target::unnamed(self.rolls[self.selected].clone());
        if !self.name.is_blank() {
            match self.name.submit(|text| free_name(text, None, lab)) {
                Some(name) => die = die.wishing_for(name),
                None => return Effect::None,
            }
        }
        let last = lab.die_in_hand().map(|last| &lab.dice[last]);
        let kept = last
            .filter(|last| !last.is_blank())
            .map_or(Effect::None, |last| {
                let throws = counted(last.tally().n(), "throw");
                Effect::done(format!("\"{}\" is kept, with {throws}.", title(last)))
            });
        let die = lab.dice.hold(OpenDie::new(die));
        Effect::Close.then(throws::resume(die)).then(kept)
    }
}

impl Actions for NextDie {
    type Mode = ();
    type Action = Action;
    const MODES: &[()] = &[()];

    fn mode(&self, _: &Lab) {}

    fn keys((): ()) -> Vec<Binding<Action>> {
        use Action::*;
        vec![
            key(ENTER, Start, "confirm", "Start this die"),
            key(Key::Ctrl('e'), AskRoll, "another roll", "Choose any roll"),
            back(Close),
            steps(SIDEWAYS, Step, "move", "Select a die"),
        ]
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        match action {
            Action::Start => return self.start(lab),
            Action::AskRoll => {
                return choose_roll("Another roll", OTHER_ROLLS, |roll, _| {
                    Effect::tell(Action::Select(roll))
                });
            }
            Action::Close => return Effect::Close,
            Action::Step(step) => self.selected = step.apply(self.selected, self.rolls.len()),
            Action::Select(roll) => self.select(roll),
        }
        Effect::None
    }
}

impl Layer for NextDie {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        let inner = panel::modal(frame, area, "The next die", 5);
        let [choices, name] = Layout::vertical([Length(2), Fill(1)]).areas(inner);
        let names = Vec::from_iter(
            self.rolls
                .iter()
                .map(|roll| shortened(&roll.to_string(), 24)),
        );
        let (tabs, _) = panel::tabs(
            names
                .iter()
                .enumerate()
                .map(|(index, name)| (name.as_str(), index == self.selected)),
        );
        frame.render_widget(tabs, choices);
        let hint = "Pick it with ← and →, name it if you like, and press Enter. Ctrl-E has the tens die, 2d6 and others.";
        self.name.draw_with_message(frame, name, "Name", hint);
    }

    fn field(&self) -> Option<&Field> {
        Some(&self.name)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        Some(&mut self.name)
    }
}
