//! Snake eyes: roll two dice until both show 1, once or many times over.

mod many;
mod many_view;
mod one;
mod one_view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::many::ManyGames;
use self::one::OneGame;
use crate::rolling::Seed;
use crate::text::GameCount;
use crate::tui::keys::{Binding, ENTER, ESC, Move, SIDEWAYS, UPRIGHT, key, leaps, steps};
use crate::tui::modals::prompt::Prompt;
use crate::tui::playback::{Control, Playback};
use crate::tui::{Actions, Effect, Lab, Layer, Screen};

const USUAL_GAMES: &str = "1,000";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    One,
    Many,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Run(Control),
    Again,
    Move(Move),
    AskGames,
    PlayGames(GameCount),
    BackToOne,
}

#[derive(Debug)]
pub struct SnakeEyes {
    one: OneGame,
    /// While these are up, the single game waits.
    many: Option<ManyGames>,
    has_been_shown: bool,
}

impl SnakeEyes {
    pub fn new(lab: &Lab) -> Self {
        Self {
            one: OneGame::new(lab.sides(), lab.seed),
            many: None,
            has_been_shown: false,
        }
    }

    fn playback(&self) -> &Playback {
        match &self.many {
            Some(many) => &many.playback,
            None => &self.one.playback,
        }
    }

    /// By as many as are `due`, given so many so far.
    fn advance(&mut self, due: impl FnOnce(&mut Playback, u64) -> u64) {
        match &mut self.many {
            Some(many) => many.advance(due),
            None => self.one.advance(due),
        }
    }

    fn play_again(&mut self) {
        let seed = self.one.game.seed.next();
        self.one.start(seed);
        if let Some(many) = &mut self.many {
            many.restart(seed, many.games.asked_for);
        }
    }

    fn play_games(&mut self, games: GameCount) {
        let game = &self.one.game;
        match &mut self.many {
            Some(many) => many.restart(game.seed, games),
            None => self.many = Some(ManyGames::new(game.sides, game.seed, games)),
        }
    }
}

fn ask_games() -> Effect {
    let answer = |text: &str, _: &mut Lab| {
        let text = if text.trim().is_empty() {
            USUAL_GAMES
        } else {
            text
        };
        text.parse()
            .map(|games| Effect::tell(Action::PlayGames(games)))
    };
    Prompt::new("Many games", "How many games?", answer)
        .open(format!("Press Enter for {USUAL_GAMES}."))
}

impl Actions for SnakeEyes {
    type Mode = Mode;
    type Action = Action;
    const MODES: &[Mode] = &[Mode::One, Mode::Many];

    fn mode(&self, _: &Lab) -> Mode {
        if self.many.is_some() {
            Mode::Many
        } else {
            Mode::One
        }
    }

    fn keys(mode: Mode) -> Vec<Binding<Action>> {
        use Action::*;
        let mut keys = vec![key(ENTER, Again, "play again", "Play with the next seed")];
        keys.extend(Playback::keys(Run));
        keys.push(key('m', AskGames, "many games", "Play many games"));
        if mode == Mode::One {
            keys.push(steps(UPRIGHT, Move, "scroll", "Scroll the rolls"));
            keys.extend(leaps(Move));
        } else {
            keys.push(steps(SIDEWAYS, Move, "bar", "Move the cursor"));
            let back = key(ESC, BackToOne, "one game", "Go back to the single game");
            keys.push(back);
        }
        keys
    }

    fn is_possible(&self, action: &Action, _: &Lab) -> bool {
        match action {
            Action::Run(control) => self.playback().allows(*control),
            Action::Again | Action::BackToOne => self.playback().is_over(),
            _ => true,
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Effect {
        match (action, &mut self.many) {
            (Action::AskGames, _) => return ask_games(),
            (Action::Run(control), _) => {
                self.one
                    .selected
                    .take_if(|_| matches!(control, Control::Step | Control::Finish));
                self.advance(|playback, _| playback.control(control));
            }
            (Action::Move(step), Some(many)) => many.move_cursor(step),
            (Action::Move(step), None) => self.one.scroll(step),
            (Action::Again, _) => self.play_again(),
            (Action::PlayGames(games), _) => self.play_games(games),
            (Action::BackToOne, _) => self.many = None,
        }
        Effect::None
    }
}

impl Layer for SnakeEyes {
    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        match &self.many {
            Some(many) => many_view::draw(frame, area, self.one.game.sides, many),
            None => one_view::draw(frame, area, &self.one),
        }
    }

    fn is_busy(&self) -> bool {
        self.playback().is_moving()
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Lab) -> Effect {
        self.advance(|playback, done| playback.due(elapsed, done));
        Effect::None
    }
}

impl Screen for SnakeEyes {
    fn title(&self) -> &'static str {
        "Snake eyes"
    }

    fn about(&self) -> &'static str {
        "Two dice roll until both show 1; that pair counts as doubles too. Every try has the same chance, so the lengths of games follow the geometric law. Start dicelab with --seed to replay a game."
    }

    fn shown(&mut self, lab: &mut Lab) -> Effect {
        if !std::mem::replace(&mut self.has_been_shown, true) {
            self.one.start(lab.seed);
        }
        Effect::None
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.one.game.seed)
    }
}
