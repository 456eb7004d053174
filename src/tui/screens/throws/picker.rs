//! What Throws shows without a die: a choice of standard dice, or the wait for a saved one.

use ratatui::Frame;
use ratatui::layout::{Layout, Rect};

use crate::rolling::sides::Sides;
use crate::saved::name::DieName;
use crate::text::capitalized;
use crate::tui::keys::Move;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::{Field, FieldKind};
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{chooser, panel};

#[derive(Debug)]
pub struct Picker {
    pub field: Field,
    /// Until one is picked, the nearest to the chosen die is offered.
    picked: Option<Sides>,
}

impl Picker {
    pub fn new() -> Self {
        Self {
            field: Field::new(FieldKind::Formal),
            picked: None,
        }
    }

    fn offered(&self, lab: &Lab) -> Sides {
        let distance = |standard: &Sides| standard.get().abs_diff(lab.sides().get());
        let nearest = Sides::STANDARD.into_iter().min_by_key(distance);
        self.picked.or(nearest).unwrap_or(Sides::D6)
    }

    pub fn step(&mut self, step: Move, lab: &Lab) {
        let index = Sides::STANDARD.partition_point(|&sides| sides < self.offered(lab));
        self.picked = Some(Sides::STANDARD[step.apply(index, Sides::STANDARD.len())]);
        self.field.clear();
    }

    pub fn answer(&mut self, lab: &mut Lab) {
        let sides = if self.field.is_blank() {
            Some(self.offered(lab))
        } else {
            self.field.submit(Sides::parse_standard)
        };
        if let Some(sides) = sides {
            lab.choose(sides);
            *self = Self::new();
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        let popup = panel::popup(frame, area, 56, 10);
        let inner = panel::draw(frame, popup, panel::padded("Pick a real die"));
        let [why, question, choices] = Layout::vertical([3, 3, 2]).areas(inner);
        let reason = match lab.chosen.thrown() {
            Err(reason) => format!("That roll cannot be thrown: {reason}."),
            Ok(_) => format!(
                "A {} is not a standard die. Pick {} sides, or press Ctrl-E for another roll.",
                lab.sides(),
                Sides::standard_list()
            ),
        };
        Prose::default().with(reason, theme::PLAIN).draw(frame, why);
        let hint = "Type a number or use the arrow keys, then Enter.";
        (self.field).draw_with_message(frame, question, "How many sides?", true, hint);
        let shown = Sides::parse_standard(self.field.text()).unwrap_or(self.offered(lab));
        let rows = chooser::rows(&Sides::STANDARD, shown, choices.width);
        frame.render_widget(rows, choices);
    }
}

/// Until the store says what the die is, no throw of it can be judged.
pub fn draw_opening(frame: &mut Frame, area: Rect, name: &DieName, lab: &Lab) {
    let text = match lab.dice.trouble() {
        Some(trouble) => Prose::default()
            .with(capitalized(&format!("{trouble}.")), theme::ERROR)
            .with(
                "It opens as soon as it can be read, and takes no throws until then.",
                theme::PLAIN,
            )
            .with("To throw meanwhile, press n for a new die.", theme::PLAIN),
        None => Prose::default().with("Reading the saved dice…", theme::PLAIN),
    };
    let popup = panel::popup(frame, area, 60, 8);
    let block = panel::padded(format!("Opening \"{name}\""));
    panel::draw_prose(frame, popup, block, &text);
}
