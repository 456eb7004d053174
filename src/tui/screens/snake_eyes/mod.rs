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
use crate::rolling::seed::Seed;
use crate::text::count::GameCount;
use crate::text::number::Refusal;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::playback::{Control, Playback};
use crate::tui::screen::{Actions, Request, Screen};
use crate::tui::widgets::field::{Field, FieldKind};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Run(Control),
    Again,
    Scroll(Move),
    Cursor(Move),
    AskGames,
    PlayGames,
    Leave,
    BackToOne,
}

#[derive(Debug)]
pub struct SnakeEyes {
    one: OneGame,
    /// While these or the question are up, the single game waits.
    many: Option<ManyGames>,
    /// How many games to play.
    question: Option<Field>,
    has_been_shown: bool,
}

impl SnakeEyes {
    pub fn new(lab: &Lab) -> Self {
        Self {
            one: OneGame::new(lab.sides(), lab.seed),
            many: None,
            question: None,
            has_been_shown: false,
        }
    }

    fn shows_one_game(&self) -> bool {
        self.many.is_none() && self.question.is_none()
    }

    fn playback(&self) -> &Playback {
        match &self.many {
            Some(many) => &many.playback,
            None => &self.one.playback,
        }
    }

    fn play_again(&mut self) {
        let seed = self.one.game.seed.next();
        self.one.start(seed);
        if let Some(many) = &mut self.many {
            many.restart(seed, many.games.asked_for);
        }
    }

    fn play_games(&mut self) {
        let Some(games) = self.field_mut().and_then(|field| field.submit(game_count)) else {
            return;
        };
        self.question = None;
        let game = &self.one.game;
        match &mut self.many {
            Some(many) => many.restart(game.seed, games),
            None => self.many = Some(ManyGames::new(game.sides, game.seed, games)),
        }
    }
}

fn game_count(text: &str) -> Result<GameCount, Refusal> {
    if text.trim().is_empty() {
        many_view::USUAL_GAMES.parse()
    } else {
        text.parse()
    }
}

impl Actions for SnakeEyes {
    type Action = Action;

    fn keys() -> Vec<Binding<Action>> {
        let mut keys = vec![
            Binding::new(
                &[ENTER],
                Action::Again,
                "play again",
                "Play again, with the next seed",
            ),
            Binding::new(
                &[ENTER],
                Action::PlayGames,
                "play",
                "Play as many games as typed",
            ),
        ];
        keys.extend(Playback::keys(Action::Run));
        keys.push(Binding::new(
            &[Key::Char('m')],
            Action::AskGames,
            "many games",
            "Play many games and chart their lengths",
        ));
        keys.extend(
            Move::bindings([UP, DOWN], "scroll", "Scroll the rolls")
                .map(|binding| binding.map(Action::Scroll)),
        );
        keys.extend([
            Binding::pair(
                [
                    (LEFT, Action::Cursor(Move::By(-1))),
                    (RIGHT, Action::Cursor(Move::By(1))),
                ],
                "bar",
                "Move the cursor along the chart of many games",
            ),
            Binding::new(&[ESC], Action::Leave, "leave field", "Leave the field"),
            Binding::new(
                &[ESC],
                Action::BackToOne,
                "one game",
                "Go back to the single game",
            ),
        ]);
        keys
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        match action {
            Action::PlayGames | Action::Leave => self.question.is_some(),
            _ if self.question.is_some() => false,
            Action::Run(control) => self.playback().allows(control),
            Action::Again => self.playback().is_over(),
            Action::Scroll(_) => self.many.is_none(),
            Action::Cursor(_) => self.many.is_some(),
            Action::AskGames => true,
            Action::BackToOne => self.many.is_some() && self.playback().is_over(),
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Request {
        match (action, &mut self.many) {
            (Action::Run(control), Some(many)) => many.control(control),
            (Action::Run(control), None) => self.one.control(control),
            (Action::Cursor(step), Some(many)) => many.move_cursor(step),
            (Action::Cursor(_), None) => {}
            (Action::Scroll(step), _) => self.one.scroll(step),
            (Action::Again, _) => self.play_again(),
            (Action::AskGames, _) => self.question = Some(Field::new(FieldKind::Formal)),
            (Action::PlayGames, _) => self.play_games(),
            (Action::Leave, _) => self.question = None,
            (Action::BackToOne, _) => self.many = None,
        }
        Request::Stay
    }
}

impl Screen for SnakeEyes {
    fn title(&self) -> &'static str {
        "Snake eyes"
    }

    fn about(&self) -> &'static str {
        "Two dice roll until both show 1; that pair counts as doubles too. Every try has the same chance, so the lengths of games follow the geometric law. Start dicelab with --seed to replay a game."
    }

    fn draw(&self, frame: &mut Frame, area: Rect, _: &Lab) {
        if self.shows_one_game() {
            one_view::draw(frame, area, &self.one);
        } else {
            let sides = self.one.game.sides;
            many_view::draw(frame, area, sides, self.many.as_ref(), self.field());
        }
    }

    fn field(&self) -> Option<&Field> {
        self.question.as_ref()
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.question.as_mut()
    }

    fn shown(&mut self, lab: &mut Lab) {
        if !self.has_been_shown {
            self.has_been_shown = true;
            self.one.start(lab.seed);
        }
    }

    fn is_busy(&self) -> bool {
        match &self.many {
            Some(many) => many.playback.is_moving(),
            None => self.shows_one_game() && self.one.playback.is_moving(),
        }
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Lab) {
        if self.shows_one_game() {
            self.one.tick(elapsed);
        } else if let Some(many) = &mut self.many {
            many.tick(elapsed);
        }
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.one.game.seed)
    }
}
