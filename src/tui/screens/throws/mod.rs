//! Throws: type in a real die's throws, and watch the verdict.

mod entry;
mod entry_view;
mod keys;
mod quick;
mod report;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::entry::{Entry, Stage};
pub use self::keys::SIGNS;
use self::keys::{Action, DieAction, Mode};
use self::report::Report;
use crate::chart::View;
use crate::launch::ScreenId;
use crate::saved::{Handle, OpenDie, Target};
use crate::text::ThrowCount;
use crate::thrown::{ThrownRoll, values};
use crate::tui::keys::Binding;
use crate::tui::modals::die::{OTHER_ROLLS, STANDARD_DICE, choose_roll};
use crate::tui::modals::{self, history, import};
use crate::tui::widgets::Field;
use crate::tui::{Actions, Effect, Lab, Layer, Screen};
use crate::wording::saved::title;

const ABOUT: &str = "Type in the throws of a real die, or paste them. Answer says what is known and \
    what to do with the die, Details has the figures behind that, and Over time shows how the \
    average has moved.\n\n\
    At most 1 fair die in 20 is ever called biased, however long you throw and however often you \
    look. No number of throws proves a die fair; more throws only narrow how far off it can be.";

#[derive(Debug)]
pub struct ThrowsScreen {
    /// Of the die in hand, if there is one.
    entry: Option<Entry>,
    view: View,
    /// The dice whose undo may go on into the throws of earlier runs.
    open_to_undo: Vec<Handle>,
}

/// Shows this die, ready for its next throw.
pub fn resume(die: Handle) -> Effect {
    Effect::Show(ScreenId::Throws).then(Effect::tell(Action::Resume(die)))
}

fn start_next(roll: ThrownRoll, lab: &mut Lab) -> Effect {
    let last = lab.die_in_hand().map(|last| &lab.dice[last]);
    let kept = last.filter(|last| !last.is_blank()).map(title);
    let kept = kept.map_or(String::new(), |last| format!("\"{last}\" is kept. "));
    let die = lab.dice.hold(OpenDie::new(Target::unnamed(roll)));
    resume(die).then(Effect::done(kept + "Ctrl-R names the new die."))
}

/// The die of that roll that is in hand comes back, if there is one.
fn change_roll(roll: ThrownRoll, lab: &mut Lab) -> Effect {
    lab.choose_roll(&roll);
    Effect::None
}

impl ThrowsScreen {
    pub fn new() -> Self {
        Self {
            entry: None,
            view: View::Answer,
            open_to_undo: Vec::new(),
        }
    }

    fn begin(&mut self, die: Handle, stage: Stage, lab: &Lab) {
        (self.entry, self.view) = (Some(Entry::new(die, stage, lab)), View::Answer);
    }

    fn run(&mut self, command: DieAction, lab: &mut Lab) -> Effect {
        let Some(entry) = &mut self.entry else {
            return Effect::None;
        };
        let die = entry.die;
        match command {
            DieAction::Undo => return entry.undo(self.open_to_undo.contains(&die), lab),
            DieAction::History => return history::open(die, lab),
            DieAction::Rename => return modals::die::rename(die, lab),
            DieAction::Import => return import::ask_for_file(Some(die), lab),
            DieAction::Export => return modals::die::export(die, self.view, lab),
            DieAction::CopyAsLikelier => {
                if let Some(roll) = entry.report.die.likelier_roll() {
                    let (copy, copying) = lab.copy_as(die, roll);
                    return resume(copy).then(copying);
                }
            }
            DieAction::AnswerCount => entry.answer(),
            DieAction::EndThrow => entry.end_throw(lab),
            DieAction::Edit => entry.is_editing = true,
            DieAction::Leave => {
                entry.field.clear();
                entry.is_editing = false;
            }
            DieAction::UndoEarlier => self.open_to_undo.push(die),
            DieAction::Quick => {
                lab.dice.switch_quick_entry();
                entry.go_to(entry.stage);
                entry.edited(lab);
            }
            DieAction::Point(step) => entry.point(step),
            DieAction::View => self.view = self.view.next(View::OF_A_DIE),
        }
        Effect::None
    }
}

impl Actions for ThrowsScreen {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[
        Mode::WithoutDie,
        Mode::Asking,
        Mode::Throwing,
        Mode::Resting,
    ];

    fn mode(&self, _: &Lab) -> Mode {
        match &self.entry {
            None => Mode::WithoutDie,
            Some(entry) if !entry.is_editing => Mode::Resting,
            Some(entry) if entry.is_taking() => Mode::Throwing,
            Some(_) => Mode::Asking,
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        keys::of(mode)
    }

    fn is_possible(&self, action: &Action, lab: &Lab) -> bool {
        let (Action::OnDie(command), Some(entry)) = (action, &self.entry) else {
            return !matches!(action, Action::GoOnWithLast) || lab.last_thrown().is_some();
        };
        let die = &lab.dice[entry.die];
        match command {
            DieAction::Undo => die.tally().n() > 0 || entry.is_taking(),
            DieAction::History | DieAction::Export | DieAction::Point(_) => die.tally().n() > 0,
            DieAction::CopyAsLikelier => {
                !die.is_being_read() && entry.report.die.likelier_roll().is_some()
            }
            _ => true,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        if let Some(entry) = &mut self.entry
            && !matches!(action, Action::OnDie(DieAction::Undo))
        {
            entry.stop_waiting(lab);
        }
        match (action, &mut self.entry) {
            (Action::OnDie(command), _) => return self.run(command, lab),
            (Action::NextDie, _) => {
                let offered = lab
                    .thrown_roll()
                    .map_or("d6".to_owned(), ThrownRoll::to_string);
                return choose_roll("The next die", STANDARD_DICE, &offered, start_next);
            }
            (Action::AskRoll, _) => {
                return choose_roll("Another roll", OTHER_ROLLS, "2d6", change_roll);
            }
            (Action::SavedDice, _) => return Effect::Show(ScreenId::Saved),
            (Action::GoOnWithLast, _) => {
                if let Some(last) = lab.last_thrown().cloned() {
                    return resume(lab.dice.open(&last));
                }
            }

            (Action::Resume(die), entry) => {
                let own = entry
                    .as_ref()
                    .filter(|entry| entry.die == die && entry.is_taking());
                let stage = own.map_or(Stage::UntilStopped, |entry| entry.stage);
                lab.take_up(die);
                self.begin(die, stage, lab);
            }
        }
        Effect::None
    }
}

impl Layer for ThrowsScreen {
    fn draw(&self, frame: &mut Frame, area: Rect, lab: &Lab) {
        match &self.entry {
            Some(entry) => view::draw(frame, area, entry, self.view, lab),
            None => view::draw_without_die(frame, area, lab),
        }
    }

    fn field(&self) -> Option<&Field> {
        let entry = self.entry.as_ref()?;
        entry.is_editing.then_some(&entry.field)
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        let entry = self.entry.as_mut()?;
        entry.is_editing.then_some(&mut entry.field)
    }

    fn edited(&mut self, lab: &mut Lab) {
        if let Some(entry) = &mut self.entry {
            entry.cursor = None;
            entry.edited(lab);
        }
    }

    fn paste(&mut self, text: &str, lab: &mut Lab) -> Option<Effect> {
        let entry = self.entry.as_mut()?;
        // A single value or `10,000` answers the question; a list is throws.
        let is_one_value =
            values::split(text).nth(1).is_none() || text.parse::<ThrowCount>().is_ok();
        if entry.stage == Stage::Asking && is_one_value {
            return None;
        }
        entry.stop_waiting(lab);
        Some(match values::split(text).next() {
            None => Effect::None,
            Some(_) if entry.field.is_blank() => import::paste(text, entry.die, lab),
            Some(_) => {
                Effect::refused("nothing was pasted: first end or delete what you have typed")
            }
        })
    }

    /// A key that quick entry holds is taken after a pause.
    fn is_busy(&self) -> bool {
        self.entry.as_ref().is_some_and(Entry::is_timing_pause)
    }

    fn tick(&mut self, elapsed: Duration, lab: &mut Lab) -> Effect {
        if let Some(entry) = &mut self.entry {
            entry.tick(elapsed, lab);
        }
        Effect::None
    }
}

impl Screen for ThrowsScreen {
    fn title(&self) -> &'static str {
        "Throws"
    }

    fn about(&self) -> &'static str {
        ABOUT
    }

    fn shown(&mut self, lab: &mut Lab) -> Effect {
        lab.dice.refresh_list();
        let (None, Some(other)) = (lab.chosen.thrown(), lab.chosen.other()) else {
            return Effect::None;
        };
        modals::waiting::for_odds(other.clone(), lab, |solved, lab| {
            lab.chosen.settle(solved);
            Effect::None
        })
    }

    fn hidden(&mut self, lab: &mut Lab) {
        if let Some(entry) = &mut self.entry {
            entry.stop_waiting(lab);
        }
    }

    /// Gets ready for the die in hand, which may be another than before.
    fn refresh(&mut self, lab: &mut Lab) {
        let Some(roll) = lab.thrown_roll().cloned() else {
            return self.entry = None;
        };
        let die = lab.dice.reach_for(&roll);
        if self.entry.as_ref().is_none_or(|entry| entry.die != die) {
            // Only a die that is new to the user, too, begins with a question.
            let is_new = lab.dice[die].is_blank() && !lab.dice[die].is_being_read();
            self.begin(
                die,
                if is_new {
                    Stage::Asking
                } else {
                    Stage::UntilStopped
                },
                lab,
            );
        }
        if let Some(entry) = &mut self.entry
            && !entry.report.is_of(&lab.dice[die])
        {
            entry.report = Report::of(&lab.dice[die]);
        }
    }
}
