//! Starts the next die of a set: its roll and its name, in one question.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::another_roll::AnotherRoll;
use super::dialog::{Action, Dialog, Outcome, draw_box};
use super::rename::free_name;
use crate::rolling::sides::Sides;
use crate::saved::die::Target;
use crate::saved::open_die::OpenDie;
use crate::text::counted;
use crate::thrown::roll::ThrownRoll;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::wording::saved::title;

#[derive(Debug)]
pub struct NextDie {
    /// The standard dice, and perhaps another roll after them.
    rolls: Vec<ThrownRoll>,
    selected: usize,
    name: Field,
    another_roll: Option<AnotherRoll>,
}

impl NextDie {
    pub fn new(lab: &mut Lab) -> Self {
        lab.dice.refresh_list();
        let mut dialog = Self {
            rolls: Sides::STANDARD.map(ThrownRoll::from).into(),
            selected: 0,
            name: Field::new(FieldKind::Free),
            another_roll: None,
        };
        dialog.select(lab.thrown_roll().cloned().unwrap_or(Sides::D6.into()));
        dialog
    }

    fn select(&mut self, roll: ThrownRoll) {
        self.rolls.truncate(Sides::STANDARD.len());
        let standard = self.rolls.iter().position(|standard| *standard == roll);
        self.selected = standard.unwrap_or(self.rolls.len());
        if standard.is_none() {
            self.rolls.push(roll);
        }
    }

    fn start(&mut self, lab: &mut Lab) -> Outcome {
        let mut die = Target::unnamed(self.rolls[self.selected].clone());
        if !self.name.is_blank() {
            match self.name.submit(|text| free_name(text, None, lab)) {
                Some(name) => die = die.wishing_for(name),
                None => return Outcome::StayOpen,
            }
        }
        if let Some(last) = lab.die_in_hand().map(|last| &lab.dice[last])
            && !last.is_blank()
        {
            let throws = counted(last.tally().n(), "throw");
            let kept = format!("\"{}\" is kept, with {throws}.", title(last));
            lab.note = Some(Note::Done(kept));
        }
        let die = lab.dice.hold(OpenDie::new(die));
        lab.take_up(die);
        Outcome::Close
    }

    fn choices(&self) -> Line<'static> {
        let choice = |(index, roll): (usize, &ThrownRoll)| {
            if index == self.selected {
                Span::styled(format!("[{roll}]"), theme::SELECTED)
            } else {
                Span::raw(format!(" {roll} "))
            }
        };
        let label = Span::styled("Die  ", theme::STRONG);
        let choices = self.rolls.iter().enumerate().map(choice);
        [label].into_iter().chain(choices).collect()
    }
}

impl Dialog for NextDie {
    fn allows(&self, action: Action, lab: &Lab) -> bool {
        match &self.another_roll {
            Some(another_roll) => another_roll.allows(action, lab),
            None => matches!(
                action,
                Action::Confirm | Action::Back | Action::Sideways(_) | Action::AnotherRoll
            ),
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Outcome {
        match (&mut self.another_roll, action) {
            (Some(_), Action::Back) => self.another_roll = None,
            (Some(another_roll), _) => {
                if let Some(roll) = another_roll.answer(action) {
                    self.select(roll);
                    self.another_roll = None;
                }
            }
            (None, Action::AnotherRoll) => self.another_roll = Some(AnotherRoll::new()),
            (None, Action::Sideways(step)) => {
                self.selected = step.apply(self.selected, self.rolls.len());
            }
            (None, Action::Confirm) => return self.start(lab),
            (None, _) => return Outcome::Close,
        }
        Outcome::StayOpen
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        if let Some(another_roll) = &self.another_roll {
            return another_roll.draw(frame, area, lab);
        }
        let inner = draw_box(frame, area, "The next die", 5);
        let [choices, name] = Layout::vertical([Length(2), Fill(1)]).areas(inner);
        frame.render_widget(self.choices(), choices);
        let hint = "Pick it with ← and →, name it if you like, and press Enter. Ctrl-E has the tens die, 2d6 and others.";
        self.name.draw_with_message(frame, name, "Name", true, hint);
    }

    fn field(&self) -> Option<&Field> {
        match &self.another_roll {
            Some(another_roll) => another_roll.field(),
            None => Some(&self.name),
        }
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        match &mut self.another_roll {
            Some(another_roll) => another_roll.field_mut(),
            None => Some(&mut self.name),
        }
    }
}
