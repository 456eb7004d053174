//! Tells what the user typed from what only looks like keys: a terminal's reply, or a paste.

use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Size;

use crate::tui::app::Event;
use crate::tui::keys::Key;

/// Shorter than the time between the repeats of a held key.
const GAP_IN_A_PASTE: Duration = Duration::from_millis(15);
/// A reply may be cut in two on its way over a network.
const GAP_IN_A_REPLY: Duration = Duration::from_millis(200);
/// Two keys can be struck together; three cannot.
const SHORTEST_PASTE: usize = 3;

/// How the terminal delivers a paste.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pastes {
    Marked,
    /// As on Windows, where crossterm never reports one.
    AsKeys,
}

#[derive(Debug)]
pub struct Translator {
    pastes: Pastes,
    /// Keys of text that came without a gap.
    burst: Vec<KeyEvent>,
    is_in_reply: bool,
}

impl Translator {
    pub fn new(pastes: Pastes) -> Self {
        Self {
            pastes,
            burst: Vec::new(),
            is_in_reply: false,
        }
    }

    /// How long a silence must be before [`Self::pause`] is due, if it is awaited.
    pub fn patience(&self) -> Option<Duration> {
        if self.is_in_reply {
            Some(GAP_IN_A_REPLY)
        } else if self.burst.is_empty() {
            None
        } else {
            Some(GAP_IN_A_PASTE)
        }
    }

    /// The events that are settled once this one has come.
    pub fn take(&mut self, event: event::Event) -> Vec<Event> {
        match event {
            event::Event::Key(key) if key.kind == KeyEventKind::Release => Vec::new(),
            event::Event::Key(key) => self.take_key(key),
            event::Event::Paste(text) => self.after_burst(Event::Paste(text)),
            event::Event::Resize(width, height) => vec![Event::Resize(Size::new(width, height))],
            _ => Vec::new(),
        }
    }

    /// The events that a silence settles.
    pub fn pause(&mut self) -> Vec<Event> {
        self.is_in_reply = false;
        let keys = std::mem::take(&mut self.burst);
        if keys.len() < SHORTEST_PASTE {
            return keys.into_iter().map(Event::Key).collect();
        }
        vec![Event::Paste(keys.into_iter().filter_map(text_of).collect())]
    }

    /// crossterm reads `ESC ]`, which opens a reply, as Alt-], and the rest of it as typing.
    fn take_key(&mut self, event: KeyEvent) -> Vec<Event> {
        match Key::from(event) {
            Key::Ctrl('c') => return self.after_burst(Event::Key(event)),
            Key::Ctrl('g') | Key::Alt(KeyCode::Char('\\')) if self.is_in_reply => {
                self.is_in_reply = false
            }
            _ if self.is_in_reply => {}
            Key::Alt(KeyCode::Char(']' | 'P' | '_' | '^')) => self.is_in_reply = true,
            // Desktops keep Alt-Tab for themselves, so this is Tab right behind Esc.
            Key::Alt(KeyCode::Tab) => {
                return [KeyCode::Esc, KeyCode::Tab]
                    .map(|code| Event::Key(code.into()))
                    .into();
            }
            _ if self.pastes == Pastes::AsKeys && text_of(event).is_some() => {
                self.burst.push(event)
            }
            _ => return self.after_burst(Event::Key(event)),
        }
        Vec::new()
    }

    fn after_burst(&mut self, event: Event) -> Vec<Event> {
        let mut events = self.pause();
        events.push(event);
        events
    }
}

fn text_of(event: KeyEvent) -> Option<char> {
    match Key::from(event) {
        Key::Char(character) => Some(character),
        Key::Code(KeyCode::Enter) => Some('\n'),
        Key::Code(KeyCode::Tab) if event.modifiers == KeyModifiers::NONE => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the app gets for keys in which `|` is a silence, `⌥` is Alt and `⌃` is Ctrl.
    fn translated(pastes: Pastes, keys: &str) -> Vec<String> {
        let mut translator = Translator::new(pastes);
        let mut modifiers = KeyModifiers::NONE;
        let mut events = Vec::new();
        for character in keys.chars().chain(['|']) {
            match character {
                '|' => events.extend(translator.pause()),
                '⌥' => modifiers = KeyModifiers::ALT,
                '⌃' => modifiers = KeyModifiers::CONTROL,
                _ => {
                    let code = match character {
                        '\n' => KeyCode::Enter,
                        '\t' => KeyCode::Tab,
                        _ => KeyCode::Char(character),
                    };
                    // Windows reports each key's release too.
                    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                        events.extend(translator.take(event::Event::Key(KeyEvent::new_with_kind(
                            code, modifiers, kind,
                        ))));
                    }
                    modifiers = KeyModifiers::NONE;
                }
            }
        }
        let described = events.into_iter().map(|event| match event {
            Event::Key(key) => Key::from(key).to_string(),
            other => format!("{other:?}"),
        });
        described.collect()
    }

    #[test]
    fn where_pastes_are_not_marked_keys_in_one_burst_are_one() {
        assert_eq!(
            translated(Pastes::AsKeys, "1\t12\n2\t9\n"),
            [r#"Paste("1\t12\n2\t9\n")"#]
        );
        assert_eq!(
            translated(Pastes::AsKeys, "1|2\n|\t"),
            ["1", "2", "Enter", "Tab"]
        );
        assert_eq!(
            translated(Pastes::AsKeys, "1 2⌃u"),
            [r#"Paste("1 2")"#, "Ctrl-U"]
        );
        assert_eq!(translated(Pastes::Marked, "1\t2"), ["1", "Tab", "2"]);
    }

    #[test]
    fn a_reply_of_the_terminal_is_no_typing() {
        for pastes in [Pastes::Marked, Pastes::AsKeys] {
            assert_eq!(
                translated(pastes, "4⌥]11;rgb:1111/2222/3333⌃g5"),
                ["4", "5"]
            );
            assert_eq!(translated(pastes, "⌥P1+r5463⌥\\5"), ["5"]);
        }
    }

    #[test]
    fn tab_right_behind_esc_is_two_keys() {
        assert_eq!(translated(Pastes::Marked, "⌥\t⌥n"), ["Esc", "Tab", "Alt-n"]);
    }

    #[test]
    fn a_reply_that_never_ends_swallows_no_later_key() {
        assert_eq!(translated(Pastes::Marked, "⌥]11|5"), ["5"]);
        assert_eq!(translated(Pastes::Marked, "⌥]11⌃c"), ["Ctrl-C"]);
    }
}
