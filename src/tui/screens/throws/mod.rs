//! Throws: type in a real die's throws, and watch the verdict.

mod view;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::files::read;
use crate::launch::ScreenId;
use crate::rolling::sides::Sides;
use crate::saved::store::DieId;
use crate::text::count::ThrowCount;
use crate::text::counted;
use crate::thrown::roll::{Throw, ThrownRoll};
use crate::tui::keys::{Binding, ENTER, ESC, Key, LEFT, Move, RIGHT, SPACE};
use crate::tui::lab::{Lab, Prompt};
use crate::tui::screen::{Actions, Pasted, Request, Screen};
use crate::tui::widgets::field::{Field, FieldKind, Note};
use crate::wording::throws::undone;

const METHOD: &str = "The evidence says how much better a lopsided die explains your throws than a fair one. At 20 the die \
    is called biased. A fair die gets there at most 1 time in 20, however long you throw and look. No number of \
    throws proves a die fair; more throws only narrow how far off it can be.";

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Pick(Move),
    Answer,
    Throw,
    Edit,
    Leave,
    AddMore,
    Surplus,
    Undo,
    Quick,
    Afresh,
    Saved(Option<Prompt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The shared die is no standard one; this one is offered instead.
    Picking(Sides),
    Asking,
    /// With no plan, until the user stops.
    Taking(Option<Plan>),
    Done(Plan),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Plan {
    taken: u64,
    of: ThrowCount,
}

#[derive(Debug)]
pub struct ThrowsScreen {
    stage: Stage,
    field: Field,
    editing: bool,
    quick: bool,
    /// The die that the stage is about.
    die: (Sides, Option<DieId>),
}

impl ThrowsScreen {
    pub fn new(lab: &Lab) -> Self {
        let mut screen = Self {
            stage: Stage::Asking,
            field: Field::new(FieldKind::Formal),
            editing: true,
            quick: false,
            die: die_in_hand(lab),
        };
        screen.begin(lab);
        screen
    }

    fn begin(&mut self, lab: &Lab) {
        let nearest = Sides::STANDARD
            .into_iter()
            .min_by_key(|standard| standard.get().abs_diff(lab.sides().get()));
        self.field.clear();
        self.go_to(
            nearest
                .filter(|_| !lab.sides().is_standard())
                .map_or(Stage::Asking, Stage::Picking),
        );
        self.die = die_in_hand(lab);
    }

    fn go_to(&mut self, stage: Stage) {
        self.stage = stage;
        self.editing = !matches!(stage, Stage::Done(_));
        self.field.kind = if matches!(stage, Stage::Taking(_)) {
            FieldKind::Throw
        } else {
            FieldKind::Formal
        };
    }

    /// Counts throws made or taken back towards the plan.
    fn count(&mut self, change: i64, lab: &Lab) {
        self.die = die_in_hand(lab);
        if let Stage::Taking(Some(plan)) | Stage::Done(plan) = self.stage {
            let plan = Plan {
                taken: plan.taken.saturating_add_signed(change),
                ..plan
            };
            self.go_to(if plan.taken < plan.of.get() {
                Stage::Taking(Some(plan))
            } else {
                Stage::Done(plan)
            });
        }
    }

    fn answer(&mut self, lab: &mut Lab) {
        if let Stage::Picking(offered) = self.stage {
            if let Some(sides) = if self.field.is_blank() {
                Some(offered)
            } else {
                self.field.submit(Sides::parse_standard)
            } {
                lab.choose(sides);
                self.begin(lab);
            }
        } else if let Some(planned) = self.field.submit(ThrowCount::optional) {
            self.go_to(Stage::Taking(planned.map(|of| Plan { taken: 0, of })));
        }
    }

    fn throw(&mut self, lab: &mut Lab) {
        if !self.field.is_blank()
            && let Some(face) = self.field.submit(|text| lab.hand.roll().parse_throw(text))
        {
            self.add(vec![face], lab);
        }
    }

    fn add(&mut self, throws: Vec<Throw>, lab: &mut Lab) {
        let count = throws.len() as i64;
        match lab.hand.add(throws) {
            Ok(()) => self.count(count, lab),
            Err(refusal) => self.field.note = Some(Note::refused(refusal)),
        }
    }

    fn undo(&mut self, lab: &mut Lab) {
        // What stands in the field is the last thing typed, so it goes first.
        if !self.field.is_blank() {
            return self.field.clear();
        }
        let throw = lab.hand.undo();
        self.count(-i64::from(matches!(throw, Ok(Some(_)))), lab);
        self.field.note = Some(throw.map_or_else(Note::refused, |throw| Note::Done(undone(throw))));
    }
}

/// Whether the file reader would not take pasted lines as just these throws.
fn is_table(text: &str, roll: &ThrownRoll, throws: &[Throw]) -> bool {
    let reading = || read::throws(text.as_bytes(), Some(roll), &read::Options::default());
    text.trim().contains(['\n', '\r'])
        && !reading().is_ok_and(|reading| reading.record.ordered == throws)
}

fn die_in_hand(lab: &Lab) -> (Sides, Option<DieId>) {
    (lab.sides(), lab.hand.die().map(|die| die.id))
}

impl Actions for ThrowsScreen {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        // In the field, letters are text; Ctrl and the letter works everywhere.
        let letter = |letter| [Key::Char(letter), Key::Ctrl(letter)];
        vec![
            Binding::new(&[ENTER], Action::Answer, "answer", "Answer the question"),
            Binding::new(&[ENTER, SPACE], Action::Throw, "add", "End a throw"),
            Binding::new(&[ENTER], Action::Edit, "type", "Go back into the field"),
            Binding::pair(
                [
                    (LEFT, Action::Pick(Move::By(-1))),
                    (RIGHT, Action::Pick(Move::By(1))),
                ],
                "sides",
                "Pick a standard die",
            ),
            Binding::new(
                &[Key::Char('a')],
                Action::AddMore,
                "add more",
                "Add more throws after the last",
            ),
            Binding::new(
                &letter('u'),
                Action::Undo,
                "undo",
                "Take back the last throw",
            ),
            Binding::new(
                &letter('k'),
                Action::Quick,
                "quick",
                "Switch quick entry, which needs no Enter, on or off",
            ),
            Binding::new(
                &letter('o'),
                Action::Saved(None),
                "saved dice",
                "Open the saved dice",
            ),
            Binding::new(
                &letter('n'),
                Action::Afresh,
                "new die",
                "Start afresh with a new die; the old one stays saved",
            ),
            Binding::new(
                &letter('r'),
                Action::Saved(Some(Prompt::Rename)),
                "name",
                "Name or rename this die",
            ),
            Binding::new(
                &letter('l'),
                Action::Saved(Some(Prompt::Import)),
                "import",
                "Import a file of throws into this die",
            ),
            Binding::new(
                &letter('x'),
                Action::Saved(Some(Prompt::Export)),
                "export",
                "Export this die as CSV",
            ),
            Binding::typing(&[Key::Digit], Action::Edit, "Type into the field"),
            Binding::new(
                &[Key::Digit],
                Action::Surplus,
                "",
                "After the last throw, say that this one was not recorded",
            ),
            Binding::new(
                &[ESC],
                Action::Leave,
                "leave field",
                "Leave the field, so that letters work without Ctrl",
            ),
        ]
    }

    fn allows(&self, action: Action, lab: &Lab) -> bool {
        let (picking, done) = (
            matches!(self.stage, Stage::Picking(_)),
            matches!(self.stage, Stage::Done(_)),
        );
        match action {
            Action::Pick(_) => picking,
            Action::Answer => self.editing && (picking || self.stage == Stage::Asking),
            Action::Throw => self.editing && matches!(self.stage, Stage::Taking(_)),
            Action::Edit => !self.editing && !done,

            Action::Leave => self.editing,
            Action::AddMore | Action::Surplus => done,
            Action::Quick => !picking && !done,
            Action::Saved(None) => true,
            Action::Saved(Some(Prompt::Rename | Prompt::Import)) => !picking,
            Action::Undo => lab.hand.die().is_some() || matches!(self.stage, Stage::Taking(_)),
            Action::Afresh => lab.hand.name().is_some(),
            Action::Saved(Some(Prompt::Export)) => lab.hand.die().is_some(),
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Request {
        match (action, self.stage) {
            (Action::Pick(step), Stage::Picking(offered)) => {
                let index = Sides::STANDARD.partition_point(|&sides| sides < offered);
                self.field.clear();
                self.stage =
                    Stage::Picking(Sides::STANDARD[step.apply(index, Sides::STANDARD.len())]);
            }
            (Action::Pick(_), _) => {}
            (Action::Answer, _) => self.answer(lab),
            (Action::Throw, _) => self.throw(lab),
            (Action::Surplus, _) => {
                self.field.note = Some(Note::refused(
                    "that was not recorded; press a to add more throws",
                ))
            }
            (Action::Edit, _) => self.editing = true,
            (Action::Leave, _) => {
                self.field.clear();
                self.editing = false;
            }
            (Action::AddMore, _) => self.begin(lab),
            (Action::Undo, _) => self.undo(lab),
            (Action::Quick, _) => {
                self.quick = !self.quick;
                self.field.note = None;
                self.editing = true;
            }
            (Action::Afresh, _) => {
                let kept = lab.hand.die().map(|die| {
                    format!(
                        "\"{}\" is kept, with {}.",
                        die.name,
                        counted(die.tally.n(), "throw")
                    )
                });
                lab.hand.start_afresh();
                self.begin(lab);
                self.field.note = kept.map(Note::Done);
            }
            (Action::Saved(prompt), _) => {
                lab.prompt = prompt;
                return Request::Show(ScreenId::Saved);
            }
        }
        Request::Stay
    }
}

impl Screen for ThrowsScreen {
    fn title(&self) -> &'static str {
        "Throws"
    }

    fn about(&self) -> &'static str {
        METHOD
    }

    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        view::draw(frame, area, self, &lab.hand);
    }

    fn field(&self) -> Option<&Field> {
        self.editing.then_some(&self.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.editing.then_some(&mut self.field)
    }

    fn edited(&mut self, lab: &mut Lab) {
        if self.quick
            && self.field.kind == FieldKind::Throw
            && lab.hand.roll().is_settled_throw(self.field.text())
        {
            self.throw(lab);
        }
    }

    fn paste(&mut self, text: &str, lab: &mut Lab) -> Pasted {
        let values = || {
            text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
                .filter(|value| !value.is_empty())
        };
        match self.stage {
            Stage::Picking(_) => return Pasted::IntoField,
            // A single value or `10,000` answers the question; a list is throws.
            Stage::Asking if values().nth(1).is_none() || text.parse::<ThrowCount>().is_ok() => {
                return Pasted::IntoField;
            }
            _ if values().next().is_none() => return Pasted::Taken,
            _ => {}
        }
        match lab.hand.roll().parse_throws(values()) {
            _ if !self.field.is_blank() => {
                self.field.note = Some(Note::refused(
                    "nothing was pasted; first end or delete what you have typed",
                ))
            }
            Err(bad) => self.field.note = Some(Note::refused(format!("nothing was pasted: {bad}"))),
            Ok(throws) if is_table(text, &lab.hand.roll(), &throws) => {
                self.field.note = Some(Note::refused(
                    "nothing was pasted: that looks like a table; paste only the throws, or import the file",
                ));
            }
            Ok(throws) => {
                if self.stage == Stage::Asking {
                    self.go_to(Stage::Taking(None));
                }
                self.field.note = Some(Note::Done(format!(
                    "Pasted {}.",
                    counted(throws.len() as u64, "throw")
                )));
                self.add(throws, lab);
            }
        }
        Pasted::Taken
    }

    fn shown(&mut self, lab: &mut Lab) {
        // A new die that an import has just saved is still the one being thrown.
        if lab.answer.is_some() && self.die == (lab.sides(), None) {
            self.die = die_in_hand(lab);
        }
        if self.die != die_in_hand(lab) {
            self.begin(lab);
        }
        self.field.note = lab.answer.take();
    }
}
