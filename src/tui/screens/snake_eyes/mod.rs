//! Snake eyes: roll two dice until both show 1, once or many times over.

mod game_view;
mod series_view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::rolling::seed::Seed;
use crate::rolling::snake_eyes::{Game, Series, law};
use crate::text::count::GameCount;
use crate::tui::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP};
use crate::tui::lab::Lab;
use crate::tui::playback::{Control, Phase, Playback};
use crate::tui::screen::{Actions, Request, Screen};
use crate::tui::widgets::field::{Field, FieldKind};

/// A few milliseconds of rolling, so that many games leave the keys answering.
const MOST_ROLLS_PER_FRAME: u32 = 3_000_000;
const USUAL_GAMES: &str = "1,000";

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Run(Control),
    Again,
    Scroll(Move),
    Cursor(Move),
    AskGames,
    PlayGames,
    Leave,
    OneGame,
}

#[derive(Debug)]
pub struct SnakeEyes {
    game: Game,
    playback: Playback,
    /// The roll that the feed is scrolled to; `None` follows the latest.
    scroll: Option<usize>,
    /// While this is up, the single game waits.
    many: Option<Many>,
    started: bool,
}

/// The view of many games.
#[derive(Debug)]
struct Many {
    question: Option<Field>,
    series: Option<Series>,
    playback: Playback,
    cursor: usize,
}

impl SnakeEyes {
    pub fn new(lab: &Lab) -> Self {
        Self {
            game: Game::new(lab.sides(), lab.seed),
            playback: Playback::IDLE,
            scroll: None,
            many: None,
            started: false,
        }
    }

    fn playback(&self) -> &Playback {
        self.many
            .as_ref()
            .map_or(&self.playback, |many| &many.playback)
    }

    fn playback_mut(&mut self) -> &mut Playback {
        self.many
            .as_mut()
            .map_or(&mut self.playback, |many| &mut many.playback)
    }

    fn start(&mut self, game: Game) {
        (self.game, self.scroll, self.started) = (game, None, true);
        self.playback.start(None);
    }

    fn start_series(&mut self, games: GameCount) {
        if let Some(many) = &mut self.many {
            (many.question, many.series) = (
                None,
                Some(Series::new(self.game.sides, self.game.seed, games)),
            );
            many.playback.start(Some(games.get()));
        }
    }

    fn series(&self) -> Option<&Series> {
        self.many.as_ref()?.series.as_ref()
    }

    fn advance(&mut self, due: u64) {
        let is_over = match &mut self.many {
            Some(Many {
                series: Some(series),
                ..
            }) => {
                series
                    .advance(due.min((MOST_ROLLS_PER_FRAME / law(self.game.sides).mean()).into()));
                series.is_over()
            }
            Some(_) => false,
            None => {
                self.game.advance(due);
                self.game.is_over()
            }
        };
        if is_over {
            self.playback_mut().phase = Phase::Done;
        }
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
                Action::OneGame,
                "one game",
                "Go back to the single game",
            ),
        ]);
        keys
    }

    fn allows(&self, action: Action, _: &Lab) -> bool {
        match action {
            Action::PlayGames | Action::Leave => self.field().is_some(),
            _ if self.field().is_some() => false,
            Action::Run(control) => self.playback().allows(control),
            Action::Again => self.playback().is_over(),
            Action::Scroll(_) => self.many.is_none(),
            Action::Cursor(_) => self.many.is_some(),
            Action::AskGames => true,
            Action::OneGame => self.many.is_some() && self.playback().is_over(),
        }
    }

    fn update(&mut self, action: Action, _: &mut Lab) -> Request {
        match action {
            Action::Run(control) => {
                let due = self.playback_mut().control(control);
                self.scroll = self.scroll.filter(|_| due == 0);
                self.advance(due);
            }
            Action::Again => {
                self.start(Game::new(self.game.sides, self.game.seed.next()));
                if let Some(series) = self.series() {
                    self.start_series(series.games);
                }
            }
            Action::Scroll(step) => {
                let (count, latest) = (
                    self.game.rolls.len(),
                    self.game.rolls.len().saturating_sub(1),
                );
                self.scroll = Some(step.apply(self.scroll.unwrap_or(latest), count))
                    .filter(|&index| index < latest);
            }
            Action::Cursor(step) => {
                if let Some(many) = &mut self.many {
                    many.cursor = step.apply(many.cursor, series_view::BARS);
                }
            }
            Action::AskGames => {
                let many = self.many.get_or_insert(Many {
                    question: None,
                    series: None,
                    playback: Playback::IDLE,
                    cursor: 0,
                });
                many.question = Some(Field::new(FieldKind::Formal));
            }
            Action::PlayGames => {
                let or_usual = |text: &str| {
                    if text.trim().is_empty() {
                        USUAL_GAMES.parse()
                    } else {
                        text.parse()
                    }
                };
                if let Some(games) = self.field_mut().and_then(|field| field.submit(or_usual)) {
                    self.start_series(games);
                }
            }
            Action::Leave => {
                self.many = self
                    .many
                    .take()
                    .filter(|many| many.series.is_some())
                    .map(|many| Many {
                        question: None,
                        ..many
                    })
            }
            Action::OneGame => self.many = None,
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
        match &self.many {
            Some(many) => series_view::draw(frame, area, many, self.game.sides),
            None => game_view::draw(frame, area, self),
        }
    }

    fn field(&self) -> Option<&Field> {
        self.many.as_ref()?.question.as_ref()
    }

    fn field_mut(&mut self) -> Option<&mut Field> {
        self.many.as_mut()?.question.as_mut()
    }

    fn shown(&mut self, lab: &mut Lab) {
        if !self.started {
            self.start(Game::new(lab.sides(), lab.seed));
        }
    }

    fn is_busy(&self) -> bool {
        self.playback().is_moving()
    }

    fn tick(&mut self, elapsed: Duration, _: &mut Lab) {
        let done = self
            .series()
            .map_or(self.game.tries(), |series| series.lengths.n());
        let due = self.playback_mut().due(elapsed, done);
        self.advance(due);
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.game.seed)
    }
}
