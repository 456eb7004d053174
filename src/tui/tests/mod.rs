//! Drives the app through its real key tables, with no terminal and no clock.

mod help;
mod histogram;
mod history;
mod intake;
mod key_tables;
mod modals;
mod odds;
mod random_input;
mod rolling;
mod saved;
mod store_trouble;
mod throws;
mod typing;
mod verdict;

use std::time::{Duration, Instant};

use clap::Parser;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use tempfile::TempDir;

use super::app::{App, Event, FRAME, Palette};
use super::global::LoopRequest;
use crate::launch::Launch;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    launch: Launch,
}

struct Session {
    app: App,
    size: Size,
    exit: Option<LoopRequest>,
    folder: TempDir,
    /// Whether the next event waits until the store has answered.
    waits_for_store: bool,
}

impl Session {
    fn new(flags: &str) -> Self {
        Self::in_folder(flags, TempDir::new().unwrap())
    }

    fn in_folder(flags: &str, folder: TempDir) -> Self {
        let launch =
            Flags::parse_from(format!("dicelab --seed 7 {flags}").split_whitespace()).launch;
        let app = App::new(
            &launch,
            Some(folder.path().join("dice.db")),
            Palette::Colour,
        )
        .unwrap();
        let mut session = Self {
            app,
            size: Size::ZERO,
            exit: None,
            folder,
            waits_for_store: true,
        };
        session.resize(80, 24);
        session
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.exit = self.exit.or(self.app.handle(event));
        if self.waits_for_store && self.app.lab.dice.is_busy() {
            self.app.lab.dice.wait(PATIENCE);
            self.app.handle(Event::Tick(Duration::ZERO));
        }
        self
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Event::Resize(self.size))
    }

    /// Types text in which `\n`, `\t`, `⎋`, `⌫` and arrows are keys, and `⌃u` is Ctrl-U.
    fn keys(&mut self, text: &str) -> &mut Self {
        let mut modifiers = KeyModifiers::NONE;
        for character in text.chars() {
            let code = match character {
                '⌃' => {
                    modifiers = KeyModifiers::CONTROL;
                    continue;
                }
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '⇤' => KeyCode::BackTab,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                character => KeyCode::Char(character),
            };
            self.send(Event::Key(KeyEvent::new(
                code,
                std::mem::replace(&mut modifiers, KeyModifiers::NONE),
            )));
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Answers the open question with this file, and waits until it is written.
    fn export_to(&mut self, file: &std::path::Path) -> &mut Self {
        self.paste(file.to_str().unwrap()).keys("\n");
        while self.app.top().is_busy() && self.app.lab.is_covered {
            self.send(Event::Tick(Duration::ZERO));
        }
        self
    }

    /// Ticks until nothing moves, and returns how much time the app saw pass.
    #[track_caller]
    fn settle(&mut self) -> Duration {
        let start = Instant::now();
        let mut elapsed = Duration::ZERO;
        while self.app.is_busy() {
            assert!(start.elapsed() < PATIENCE, "still busy:\n{}", self.screen());
            self.send(Event::Tick(FRAME));
            elapsed += FRAME;
            std::thread::yield_now();
        }
        elapsed
    }

    fn buffer(&self) -> Buffer {
        let mut terminal =
            Terminal::new(TestBackend::new(self.size.width, self.size.height)).unwrap();
        terminal
            .draw(|frame| self.app.draw(frame))
            .unwrap()
            .buffer
            .clone()
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.size.width.max(1).into());
        rows.map(|row| {
            row.iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        })
        .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    #[track_caller]
    fn snapshot(&mut self, name: &str) -> &mut Self {
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, undated(self.screen()));
        });
        self
    }
}

/// The screen with a stand-in for each date and time.
fn undated(mut screen: String) -> String {
    const SHAPE: &str = "0000-00-00 00:00";
    let shape = screen.replace(|c: char| c.is_ascii_digit(), "0");
    for (start, _) in shape.match_indices(SHAPE) {
        screen.replace_range(start..start + SHAPE.len(), "YYYY-MM-DD hh:mm");
    }
    screen
}
