//! Die: choose the number of sides that all screens share.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::chart::Bars;
use crate::launch::ScreenId;
use crate::rolling::{Sides, snake_eyes};
use crate::stats::Distribution;
use crate::text::{listed, percent, trimmed};
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Move, SIDEWAYS, UP, key, steps, typing};
use crate::tui::widgets::{Field, FieldKind, Prose, chart, chooser, die_face, panel};
use crate::tui::{Actions, Effect, Lab, Layer, Screen, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Typing,
    Resting,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Choose(Move),
    GoOn,
    Edit,
    Leave,
}

#[derive(Debug)]
pub struct DieScreen {
    /// `None` once the user has left it.
    field: Option<Field>,
}

impl DieScreen {
    pub fn new() -> Self {
        Self {
            field: Some(Field::new(FieldKind::Formal)),
        }
    }

    /// The die being typed, or else the shared one.
    fn in_view(&self, lab: &Lab) -> Sides {
        self.field
            .as_ref()
            .and_then(|field| Sides::parse(field.text()).ok())
            .unwrap_or(lab.sides())
    }

    fn choose(&mut self, sides: Sides, lab: &mut Lab) {
        lab.choose(sides);
        if let Some(field) = &mut self.field {
            field.clear();
        }
    }

    fn hint(&self, lab: &Lab) -> String {
        match listed(lab.dice_put_aside(self.in_view(lab)), "and") {
            kept if kept.is_empty() => {
                "Type a number or use the arrow keys, then press Enter.".to_owned()
            }
            kept => format!("Kept for when you choose that die again: {kept}."),
        }
    }
}

impl Actions for DieScreen {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[Mode::Typing, Mode::Resting];

    fn mode(&self, _: &Lab) -> Mode {
        if self.field.is_some() {
            Mode::Typing
        } else {
            Mode::Resting
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        use Action::*;
        vec![
            key(ENTER, GoOn, "roll it", "Take this die on to Snake eyes"),
            steps(SIDEWAYS, Choose, "sides", "One side fewer or more"),
            steps([DOWN, UP], Choose, "", "One side fewer or more"),
            match mode {
                Mode::Typing => key(ESC, Leave, "leave field", "Leave the field"),
                Mode::Resting => typing("", Edit, "Type the number of sides"),
            },
        ]
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        match action {
            Action::Choose(step) => {
                let dice: Vec<Sides> = Sides::rollable().collect();
                let index = dice.partition_point(|&sides| sides < self.in_view(lab));
                self.choose(dice[step.apply(index, dice.len())], lab);
            }
            Action::GoOn => {
                let typed = self.field.as_mut().filter(|field| !field.is_blank());
                if let Some(sides) =
                    typed.map_or(Some(lab.sides()), |field| field.submit(Sides::parse))
                {
                    self.choose(sides, lab);
                    return Effect::Show(ScreenId::SnakeEyes);
                }
            }
            Action::Edit => *self = Self::new(),
            Action::Leave => self.field = None,
        }
        Effect::None
    }
}

impl Screen for DieScreen {
    fn title(&self) -> &'static str {
        "Die"
    }

    fn about(&self) -> &'static str {
        "Choose the die that Snake eyes, Throws and Histogram use. Throws that you typed stay with their own die when you change it."
    }

    /// The die in view is the one that the next screen gets, Enter or not.
    fn hidden(&mut self, lab: &mut Lab) {
        if self.in_view(lab) != lab.sides() {
            lab.choose(self.in_view(lab));
        }
        *self = Self::new();
    }
}

impl Layer for DieScreen {
    fn field(&self) -> Option<&Field> {
        self.field.as_ref()
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.field.as_mut()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let sides = self.in_view(lab);

        let field = self.field.clone().unwrap_or(Field::new(FieldKind::Formal));
        let message = field.message(&self.hint(lab));
        let rows = message.height(panel::text_width(area)).min(2);
        let [top, below] = Layout::vertical([Length(rows + 5), Fill(1)]).areas(area);

        let legend = panel::remark(format!("{} standard dice", chooser::STANDARD_MARK));
        let block = panel::padded("Choose a die").title_bottom(legend);
        let inner = panel::draw(frame, top, block);
        let [question, words, choices] = Layout::vertical([1, rows, 2]).areas(inner);
        let is_typing = self.field.is_some();
        field.draw(frame, question, "How many sides (4 to 20)?", is_typing);
        message.draw(frame, words);
        frame.render_widget(chooser::rows(sides, choices.width), choices);

        draw_die(frame, below, sides);
    }
}

/// The die, its odds and the sums of a pair.
fn draw_die(frame: &mut Frame, area: Rect, sides: Sides) {
    let sums = crate::odds::of_dice(2, sides.get());
    let [upper, lower] = Layout::vertical([Length(die_face::HEIGHT + 2), Fill(1)]).areas(area);
    let [picture, figures] = Layout::horizontal([Fill(1), Fill(2)]).areas(upper);
    let inner = panel::draw(frame, picture, panel::titled(sides));
    die_face::draw(frame, inner, sides, &[sides.faces().last()], theme::STRONG);
    let its_odds = odds(sides, &sums);
    panel::draw_prose(frame, figures, panel::padded("Its odds"), &its_odds);
    let block = panel::titled(format!("Sums of two {sides}"));
    chart::bars(frame, lower, block, &[Bars::exact("", "sum", &sums)]);
}

fn odds(sides: Sides, sums: &Distribution) -> Prose {
    let one_in = |count: u32| format!("1 in {count} ({})", percent(1.0 / f64::from(count), 2));
    let game = snake_eyes::law(sides);
    let [die, pair] = [sums.mean / 2.0, sums.mean].map(|mean| trimmed(mean, 1));
    let lines = [
        format!("Average     {die} a die, {pair} a pair"),
        format!("Each face   {}", one_in(sides.get())),
        format!("Doubles     {}", one_in(sides.get())),
        format!("Snake eyes  {}", one_in(game.one_in)),
    ];
    Prose::all(lines, theme::PLAIN)
}
