//! The modes of the Histogram screen, and their keys.

use super::export;
use super::mystery::{HANDFUL, MOST_ROLLS};
use super::setup::Setup;
use super::stack::Stack;
use super::state::Histogram;
use crate::chart::View;
use crate::notation::Expression;
use crate::text::count_within;
use crate::tui::keys::{
    Binding, DOWN, ENTER, ESC, Move, SIDEWAYS, UP, key, leaps, letter, steps, typing, view,
};
use crate::tui::modals::prompt::{self, Prompt};
use crate::tui::modals::waiting;
use crate::tui::playback::{Control, Playback};
use crate::tui::{Actions, Effect, Lab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// How many rolls.
    Asking,
    Mystery,
    Showing,
}

#[derive(Clone, Debug)]
pub enum Action {
    Answer,
    Leave,
    AskRolls,
    AskRoll,
    Roll(Box<Setup>),
    Export,
    Run(Control),
    Again,
    ManyRuns,
    TenTimes,
    NextView,
    Cursor(Move),
    Dice(Move),
    Bell,
    OpenMystery,
    Mystery(MysteryAction),
}

#[derive(Clone, Copy, Debug)]
pub enum MysteryAction {
    Roll(u64),
    AskRolls,
    TenTimes,
    Reveal,
    Close,
}

fn roll(setup: Setup) -> Effect {
    Effect::tell(Action::Roll(setup.into()))
}

/// Rolls the expression once its odds are known.
pub fn solve_and_roll(expression: Expression, stack: Option<Stack>, lab: &mut Lab) -> Effect {
    waiting::for_odds(expression, lab, |solved, _| {
        solved.map_or_else(Effect::refused, |solved| roll(Setup::roll(solved, stack)))
    })
}

fn roll_stack(stack: Stack, lab: &mut Lab) -> Effect {
    match (stack.as_pair(), stack.notation().parse()) {
        (Some(sides), _) => roll(Setup::pair(sides)),
        (None, Ok(expression)) => solve_and_roll(expression, Some(stack), lab),
        (None, Err(fault)) => Effect::refused(fault),
    }
}

fn ask_roll() -> Effect {
    let answer = |text: &str, lab: &mut Lab| match text.trim() {
        "" => Effect::Close.then(roll(Setup::pair(lab.sides()))),
        _ => prompt::settle_with_odds(text, lab, |solved, _| Ok(roll(Setup::roll(solved, None)))),
    };
    Prompt::slow("Any roll", "Which roll?", answer)
        .open("Such as 3d6, 4d6kh3, 4dF or d20+5 >= 15. Leave it empty for two dice.")
}

fn mystery_keys() -> [Binding<MysteryAction>; 5] {
    use MysteryAction::*;
    [
        key(ENTER, Roll(HANDFUL), "roll 10", "Roll it ten more times"),
        key('t', TenTimes, "×10", "Roll it on to ten times as many"),
        key('g', Reveal, "reveal", "Reveal it, once you have guessed"),
        key(ESC, Close, "back", "Put the mystery die away"),
        typing("", AskRolls, "Type how many more times to roll it"),
    ]
}

impl Actions for Histogram {
    type Mode = Mode;
    type Action = Action;

    const MODES: &[Mode] = &[Mode::Asking, Mode::Showing, Mode::Mystery];

    fn mode(&self, _: &Lab) -> Mode {
        match (&self.question, &self.mystery) {
            (Some(_), _) => Mode::Asking,
            (_, Some(_)) => Mode::Mystery,
            _ => Mode::Showing,
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        use Action::*;
        let cursor = steps(SIDEWAYS, Cursor, "bar", "Move the cursor");
        let any_roll = letter('e', AskRoll, "any roll", "Enter any roll, such as 4d6kh3");
        let mystery = letter('g', OpenMystery, "mystery die", "Guess if a die is loaded");
        let export = key('x', Export, "export", "Export a picture, or a CSV");
        let mut keys = Vec::new();
        match mode {
            Mode::Asking => {
                let answer = key(ENTER, Answer, "answer", "Answer the question");
                let leave = key(ESC, Leave, "", "Leave the field");
                return vec![answer, view(NextView), any_roll, mystery, leave];
            }
            Mode::Mystery => {
                keys.extend(mystery_keys().map(|binding| binding.map(Mystery)));
                let next = key('n', OpenMystery, "new die", "Take the next mystery die");
                keys.extend([next, export, cursor]);
            }
            Mode::Showing => {
                keys.push(key(ENTER, Again, "again", "Run again, with the next seed"));
                keys.extend(Playback::keys(Run));
                keys.extend([
                    key('m', ManyRuns, "many", "Add up to 100 runs to the Samples"),
                    key('t', TenTimes, "×10", "Roll ten times as many"),
                    view(NextView),
                    cursor,
                    any_roll,
                    export,
                    steps([DOWN, UP], Dice, "dice", "Roll 1, 2, 3, 5, 10 or 30 dice"),
                    key('b', Bell, "bell", "Show or hide the bell curve"),
                    mystery,
                    key('n', AskRolls, "rolls", "Ask for another number of rolls"),
                    typing("", AskRolls, "Type another number of rolls"),
                ]);
            }
        }
        keys.extend(leaps(Cursor));
        keys
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        let runs = &self.runs;
        let is_resting = runs.live.is_some() && runs.playback.is_over() && runs.queued == 0;
        match (action, &self.mystery) {
            (Action::Mystery(MysteryAction::Reveal), Some(mystery)) => !mystery.is_revealed,
            (Action::Mystery(MysteryAction::Close), _) | (Action::Cursor(_), Some(_)) => true,
            (Action::Export | Action::Mystery(MysteryAction::TenTimes), Some(mystery)) => {
                mystery.rolls() > 0
            }
            (Action::Mystery(_), Some(mystery)) => mystery.rolls() < MOST_ROLLS,
            (Action::Again | Action::Export, _) => is_resting,
            (Action::ManyRuns, _) => is_resting && self.view == View::Samples,
            (Action::Run(Control::Stop), _) if runs.queued > 0 => true,
            (Action::Run(control), _) => runs.queued == 0 && runs.playback.allows(*control),
            (Action::TenTimes, _) => self.ten_times().is_some(),
            (Action::Dice(change), _) => self.stack_after(*change).is_some(),
            (Action::Cursor(_), _) => !matches!(self.view, View::Average | View::Samples),
            (Action::Bell, _) => self.view == View::Bars,
            _ => true,
        }
    }

    fn update(&mut self, action: Action, lab: &mut Lab) -> Effect {
        match action {
            Action::AskRoll => return ask_roll(),
            Action::Export => return export::ask(self),
            Action::Dice(change) => {
                return self
                    .stack_after(change)
                    .map_or(Effect::None, |stack| roll_stack(stack, lab));
            }
            Action::OpenMystery => return self.new_mystery(),
            Action::Mystery(action) => return self.update_mystery(action),
            Action::Answer => self.answer(),
            Action::Leave => self.question = None,
            Action::AskRolls => self.ask_rolls(),
            Action::Roll(setup) => self.set_up(*setup),
            Action::Run(control) => self.runs.control(control),
            Action::Again => {
                self.runs.again();
                self.hurry();
            }
            Action::ManyRuns => self.runs.queue_many(),
            Action::TenTimes => self
                .ten_times()
                .into_iter()
                .for_each(|rolls| self.start(rolls)),
            Action::NextView => {
                self.view = self.view.next(&self.views());
                self.runs.move_cursor(Move::By(0), self.view != View::Pairs);
            }
            Action::Cursor(step) => match &mut self.mystery {
                Some(mystery) => {
                    mystery.cursor = step.apply(mystery.cursor, mystery.die.sides.get() as usize)
                }
                None => self.runs.move_cursor(step, self.view != View::Pairs),
            },
            Action::Bell => self.has_bell = !self.has_bell,
        }
        Effect::None
    }
}

impl Histogram {
    fn update_mystery(&mut self, action: MysteryAction) -> Effect {
        match (action, &mut self.mystery) {
            (MysteryAction::Roll(rolls), Some(mystery)) => mystery.roll(rolls),
            (MysteryAction::TenTimes, Some(mystery)) => mystery.roll(9 * mystery.rolls()),
            (MysteryAction::Reveal, Some(mystery)) => mystery.is_revealed = true,
            (MysteryAction::AskRolls, Some(mystery)) => {
                let left = MOST_ROLLS - mystery.rolls();
                let answer = move |text: &str, _: &mut Lab| {
                    count_within(text, 1..=left)
                        .map(|rolls| Effect::tell(Action::Mystery(MysteryAction::Roll(rolls))))
                };
                return Prompt::new("Mystery die", "How many more rolls?", answer).open("");
            }
            (MysteryAction::Close, _) | (_, None) => {
                self.mystery = None;
                if self.runs.live.is_none() {
                    self.ask_rolls();
                }
            }
        }
        Effect::None
    }
}
