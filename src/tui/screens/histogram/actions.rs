//! The modes of the Histogram screen, and their keys.

use super::export;
use super::mystery::HANDFUL;
use super::stack::StackStep;
use super::state::{Histogram, View};
use super::tray::Part;
use crate::odds::Solved;
use crate::tui::effect::Effect;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::modals::prompt::{Prompt, Reply};
use crate::tui::playback::{Control, Playback};
use crate::tui::screen::Actions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// How many rolls.
    Asking,
    /// The odds of the next roll are being worked out.
    Solving,
    Mystery,
    Showing(View),
}

#[derive(Clone, Debug)]
pub enum Action {
    Answer,
    Leave,
    Cancel,
    AskRolls,
    AskRoll,
    /// Without one, two plain dice.
    Roll(Option<Solved>),
    Export,
    Run(Control),
    Again,
    TenTimes,
    NextView,
    Across(Move),
    Upright(Move),
    Dice(StackStep),
    Bell,
    SwitchPlot,
    OpenMystery,
    Mystery(MysteryAction),
}

#[derive(Clone, Copy, Debug)]
pub enum MysteryAction {
    Handful,
    TenTimes,
    Reveal,
    Close,
}

fn letter(
    letter: char,
    action: Action,
    label: &'static str,
    help: &'static str,
) -> Binding<Action> {
    Binding::new(&[Key::Char(letter)], action, label, help)
}

fn mystery_keys() -> [Binding<Action>; 5] {
    let row = |key, action, label, help| Binding::new(&[key], Action::Mystery(action), label, help);
    [
        row(
            ENTER,
            MysteryAction::Handful,
            "roll 10",
            "Roll the mystery die ten more times",
        ),
        row(
            Key::Char('g'),
            MysteryAction::Reveal,
            "reveal",
            "Reveal the mystery die, once you have guessed",
        ),
        row(
            Key::Char('t'),
            MysteryAction::TenTimes,
            "×10",
            "Roll it on to ten times as many",
        ),
        letter(
            'n',
            Action::OpenMystery,
            "new die",
            "Take a new mystery die, with the next seed",
        ),
        row(
            ESC,
            MysteryAction::Close,
            "back",
            "Put the mystery die away",
        ),
    ]
}

fn ask_roll() -> Effect {
    let answer = |text: &str, lab: &mut Lab| match text.trim() {
        "" => Ok(Reply::Now(Effect::tell(Action::Roll(None)))),
        _ => Reply::with_odds(text, lab, |solved, _| {
            Ok(Effect::tell(Action::Roll(Some(solved))))
        }),
    };
    Prompt::slow("Any roll", "Which roll?", answer)
        .open("Such as 3d6, 4d6kh3, 4dF or d20+5 >= 15. Leave it empty for two dice.")
}

impl Actions for Histogram {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[
        Mode::Asking,
        Mode::Showing(View::Bars),
        Mode::Showing(View::Stars),
        Mode::Showing(View::Grid),
        Mode::Solving,
        Mode::Mystery,
    ];

    fn mode(&self, _: &Lab) -> Mode {
        match (&self.question, &self.mystery, &self.pending) {
            (Some(_), ..) => Mode::Asking,
            (_, Some(_), _) => Mode::Mystery,
            (.., Some(_)) => Mode::Solving,
            _ => Mode::Showing(self.view),
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        let [across, long @ ..] = Move::bindings(
            [LEFT, RIGHT],
            "bar",
            "Move the cursor through both charts; in the star view, change chart",
        )
        .map(|binding| binding.map(Action::Across));
        let any_roll = Binding::letter(
            'e',
            Action::AskRoll,
            "any roll",
            "Enter any roll, such as 4d6kh3",
        );
        let mystery = Binding::letter(
            'g',
            Action::OpenMystery,
            "mystery die",
            "Guess whether a mystery die is loaded",
        );
        let rolls = letter(
            'n',
            Action::AskRolls,
            "rolls",
            "Ask for another number of rolls, with the same seed",
        );
        let digits = Binding::typing(
            &[Key::Digit],
            Action::AskRolls,
            "Type another number of rolls",
        );
        let export = letter(
            'x',
            Action::Export,
            "export",
            "Export the counts (.csv) or a picture (.svg)",
        );
        let plot = letter(
            'w',
            Action::SwitchPlot,
            "plot",
            "Switch the plot: average, or distance from theory",
        );
        let dice = Binding::pair(
            [(UP, StackStep::More), (DOWN, StackStep::Fewer)],
            "dice",
            "Roll more or fewer dice: 1, 2, 3, 5, 10 or 30",
        )
        .map(Action::Dice);
        let view = match mode {
            Mode::Asking => {
                let answer =
                    Binding::new(&[ENTER], Action::Answer, "answer", "Answer the question");
                let leave = Binding::new(&[ESC], Action::Leave, "leave field", "Leave the field");
                return vec![answer, any_roll, mystery, leave];
            }
            Mode::Solving => {
                let cancel = Binding::new(
                    &[ESC],
                    Action::Cancel,
                    "cancel",
                    "Stop working out the odds",
                );
                return vec![cancel, rolls, dice, any_roll, digits];
            }
            Mode::Mystery => {
                return mystery_keys()
                    .into_iter()
                    .chain([export, across, plot])
                    .chain(long)
                    .collect();
            }
            Mode::Showing(view) => view,
        };
        let mut keys = vec![Binding::new(
            &[ENTER],
            Action::Again,
            "again",
            "Run again, with the next seed",
        )];
        keys.extend(Playback::keys(Action::Run));
        let next_view = if view == View::Bars { "stars" } else { "view" };
        keys.extend([
            rolls,
            letter(
                'v',
                Action::NextView,
                next_view,
                "View the bars, the rows of stars or the grid of all pairs",
            ),
            letter(
                't',
                Action::TenTimes,
                "×10",
                "Roll ten times as many, with the same seed",
            ),
            export,
            across,
        ]);
        let steps = [(UP, Move::By(-1)), (DOWN, Move::By(1))];
        keys.extend([
            if view == View::Stars {
                Binding::pair(steps, "", "Move the cursor").map(Action::Upright)
            } else {
                dice
            },
            any_roll,
            mystery,
        ]);
        if view == View::Bars {
            keys.extend([
                letter(
                    'b',
                    Action::Bell,
                    "bell",
                    "Show or hide the bell of the normal curve",
                ),
                plot,
            ]);
        }
        keys.into_iter().chain(long).chain([digits]).collect()
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        let tray = &self.tray;
        match (action, &self.mystery) {
            (Action::Mystery(MysteryAction::Handful), Some(mystery)) => mystery.can_roll(HANDFUL),
            (Action::Mystery(MysteryAction::TenTimes), Some(mystery)) => {
                mystery.can_roll(mystery.nine_times_more())
            }
            (Action::Mystery(MysteryAction::Reveal), Some(mystery)) => mystery.truth.is_none(),
            (Action::Export, Some(mystery)) => mystery.tally().n() > 0,
            (Action::Again | Action::Export, _) => tray.run.is_some() && tray.playback.is_over(),
            (Action::Run(control), _) => tray.playback.allows(*control),
            (Action::TenTimes, _) => self.ten_times().is_some(),
            (Action::Dice(change), _) => self.stack_after(*change).is_some(),
            (Action::OpenMystery, _) => self.pending.is_none(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Effect {
        match action {
            Action::AskRoll => return ask_roll(),
            Action::Export => return export::ask(self),
            Action::Dice(change) => return self.change_dice(change),
            Action::OpenMystery => return self.new_mystery(),
            Action::Answer => self.answer(),
            Action::Leave => self.question = None,
            Action::Cancel => self.pending = None,
            Action::AskRolls => self.ask_rolls(),
            Action::Roll(solved) => self.roll(solved),
            Action::Run(control) => self.tray.control(control),
            Action::Again => self.tray.again(),
            Action::TenTimes => {
                if let Some(rolls) = self.ten_times() {
                    self.start(rolls);
                }
            }
            Action::NextView => self.show(self.next_view()),
            // Star rows run downwards, so there the two pairs of arrows change places.
            Action::Across(step @ Move::By(_)) if self.view == View::Stars => {
                self.change_chart(step)
            }
            Action::Across(step) | Action::Upright(step) => self.move_cursor(step),
            Action::Bell => {
                self.tray.has_bell = !self.tray.has_bell;
                self.tray.focus = Part::Totals;
            }
            Action::SwitchPlot => self.side_plot = self.side_plot.other(),
            Action::Mystery(action) => self.update_mystery(action),
        }
        Effect::None
    }
}

impl Histogram {
    /// With only one chart, the cursor moves instead.
    fn change_chart(&mut self, step: Move) {
        if self.mystery.is_some() || !self.tray.is_pair() {
            return self.move_cursor(step);
        }
        self.tray.focus = [Part::Faces, Part::Totals][step.apply(self.tray.focus as usize, 2)];
    }

    fn move_cursor(&mut self, step: Move) {
        match &mut self.mystery {
            Some(mystery) => mystery.move_cursor(step),
            None if self.view == View::Bars && matches!(step, Move::By(_)) => {
                self.tray.move_across_charts(step)
            }
            None => self.tray.move_cursor(step),
        }
    }

    fn update_mystery(&mut self, action: MysteryAction) {
        match (action, &mut self.mystery) {
            (MysteryAction::Handful, Some(mystery)) => mystery.roll(HANDFUL),
            (MysteryAction::TenTimes, Some(mystery)) => mystery.roll(mystery.nine_times_more()),
            (MysteryAction::Reveal, Some(mystery)) => mystery.reveal(),
            (MysteryAction::Close, _) | (_, None) => {
                self.mystery = None;
                if self.tray.run.is_none() {
                    self.ask_rolls();
                }
            }
        }
    }
}
