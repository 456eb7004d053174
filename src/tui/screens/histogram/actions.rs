//! The keys of the Histogram screen.

use super::mystery::{HANDFUL, Mystery};
use super::stack::StackStep;
use super::state::{Histogram, Topic, View};
use super::tray::Part;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::playback::{Control, Playback};
use crate::tui::screen::{Actions, Request};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Answer,
    Leave,
    Cancel,
    Ask(Topic),
    Run(Control),
    Again,
    TenTimes,
    Show(View),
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
    Another,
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
        row(
            Key::Char('n'),
            MysteryAction::Another,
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

/// What a lesson adds to a plain run.
fn lesson_keys() -> [Binding<Action>; 5] {
    [
        Binding::pair(
            [
                (UP, Action::Dice(StackStep::More)),
                (DOWN, Action::Dice(StackStep::Fewer)),
            ],
            "dice",
            "Roll more or fewer dice: 1, 2, 3, 5, 10 or 30",
        ),
        Binding::new(
            &[Key::Char('e'), Key::Ctrl('e')],
            Action::Ask(Topic::Expression),
            "any roll",
            "Enter any roll, such as 4d6kh3",
        ),
        Binding::new(
            &[Key::Char('g'), Key::Ctrl('g')],
            Action::OpenMystery,
            "mystery die",
            "Guess whether a mystery die is loaded",
        ),
        letter(
            'b',
            Action::Bell,
            "bell",
            "Show or hide the bell of the normal curve",
        ),
        letter(
            'w',
            Action::SwitchPlot,
            "plot",
            "Switch the plot: average, or distance from theory",
        ),
    ]
}

impl Actions for Histogram {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        let mut keys = vec![
            Binding::new(&[ENTER], Action::Answer, "answer", "Answer the question"),
            Binding::new(
                &[ENTER],
                Action::Again,
                "again",
                "Run again, with the next seed",
            ),
            Binding::new(
                &[ESC],
                Action::Cancel,
                "cancel",
                "Stop working out the odds",
            ),
        ];
        keys.extend(mystery_keys());
        keys.extend(Playback::keys(Action::Run));
        let [across, long @ ..] = Move::bindings(
            [LEFT, RIGHT],
            "bar",
            "Move the cursor through both charts; in the star view, change chart",
        );
        keys.extend([
            letter(
                'n',
                Action::Ask(Topic::RollCount),
                "rolls",
                "Ask for another number of rolls, with the same seed",
            ),
            letter(
                'v',
                Action::Show(View::Stars),
                "stars",
                "View the counts as rows of stars",
            ),
            letter(
                'v',
                Action::Show(View::Grid),
                "grid",
                "View the grid of all pairs",
            ),
            letter('v', Action::Show(View::Bars), "bars", "View the bars"),
            letter(
                't',
                Action::TenTimes,
                "×10",
                "Roll ten times as many, with the same seed",
            ),
            letter(
                'x',
                Action::Ask(Topic::File),
                "export",
                "Export the counts (.csv) or a picture (.svg)",
            ),
            across.map(Action::Across),
        ]);
        keys.extend(lesson_keys());
        keys.push(Binding::pair(
            [
                (UP, Action::Upright(Move::By(-1))),
                (DOWN, Action::Upright(Move::By(1))),
            ],
            "",
            "In the star view, move the cursor",
        ));
        keys.extend(long.map(|binding| binding.map(Action::Across)));
        keys.extend([
            Binding::typing(
                &[Key::Digit],
                Action::Ask(Topic::RollCount),
                "Type another number of rolls",
            ),
            Binding::new(&[ESC], Action::Leave, "leave field", "Leave the field"),
        ]);
        keys
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        match (action, &self.question, &self.mystery) {
            (Action::Answer | Action::Leave, question, _) => question.is_some(),
            (Action::Ask(Topic::Expression), Some(question), _) => {
                question.topic == Topic::RollCount
            }
            (Action::OpenMystery, Some(question), _) => {
                question.topic == Topic::RollCount && self.pending.is_none()
            }
            (_, Some(_), _) => false,
            (_, None, Some(mystery)) => mystery_allows(mystery, action),
            (Action::Dice(change), ..) => {
                self.view != View::Stars && self.stack_after(change).is_some()
            }
            (Action::Ask(Topic::RollCount | Topic::Expression), ..) => true,
            (Action::Cancel, ..) => self.pending.is_some(),
            _ => self.pending.is_none() && self.tray_allows(action),
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Request {
        self.note = None;
        match action {
            Action::Answer => self.answer(),
            Action::Leave => self.question = None,
            Action::Cancel => self.pending = None,
            Action::Ask(topic) => self.ask(topic),
            Action::Run(control) => self.tray.control(control),
            Action::Again => self.tray.again(),
            Action::TenTimes => {
                if let Some(rolls) = self.ten_times() {
                    self.start(rolls);
                }
            }
            Action::Show(view) => self.show(view),
            // Star rows run downwards, so there the two pairs of arrows change places.
            Action::Across(step @ Move::By(_)) if self.view == View::Stars => {
                self.change_chart(step);
            }
            Action::Across(step) | Action::Upright(step) => self.move_cursor(step),
            Action::Dice(change) => self.change_dice(change),
            Action::Bell => {
                self.tray.has_bell = !self.tray.has_bell;
                self.tray.focus = Part::Totals;
            }
            Action::SwitchPlot => self.side_plot = self.side_plot.other(),
            Action::OpenMystery => self.new_mystery(),
            Action::Mystery(action) => self.update_mystery(action),
        }
        Request::Stay
    }
}

fn mystery_allows(mystery: &Mystery, action: Action) -> bool {
    match action {
        Action::Mystery(MysteryAction::Handful) => mystery.can_roll(HANDFUL),
        Action::Mystery(MysteryAction::TenTimes) => mystery.can_roll(mystery.nine_times_more()),
        Action::Mystery(MysteryAction::Reveal) => mystery.truth.is_none(),
        Action::Mystery(_) | Action::Across(_) | Action::SwitchPlot => true,
        Action::Ask(Topic::File) => mystery.tally().n() > 0,
        _ => false,
    }
}

impl Histogram {
    fn tray_allows(&self, action: Action) -> bool {
        let tray = &self.tray;
        match action {
            Action::Run(control) => tray.playback.allows(control),
            Action::Again | Action::Ask(Topic::File) => {
                tray.run.is_some() && tray.playback.is_over()
            }
            Action::TenTimes => self.ten_times().is_some(),
            Action::Show(view) => view == self.next_view(),
            Action::Bell | Action::SwitchPlot => self.view == View::Bars,
            Action::Upright(_) => self.view == View::Stars,
            Action::Across(_) | Action::OpenMystery => true,
            _ => false,
        }
    }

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
            (MysteryAction::Another, _) => self.new_mystery(),
            (MysteryAction::Close, _) | (_, None) => {
                self.mystery = None;
                if self.tray.run.is_none() {
                    self.ask(Topic::RollCount);
                }
            }
        }
    }
}
