//! Tells what the user typed from what only looks like keys: an escape sequence, a terminal's
//! reply, or a paste. No key leaves here with Alt.

use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::layout::Size;

use crate::tui::app::Event;
use crate::tui::keys::{ESC, Key};

/// Shorter than the time between the repeats of a held key.
const GAP_IN_A_PASTE: Duration = Duration::from_millis(15);
/// A sequence may be cut in two on its way over a network.
const GAP_IN_A_SEQUENCE: Duration = Duration::from_millis(200);
/// Two keys can be struck together; three cannot.
const SHORTEST_PASTE: usize = 3;
const PASTE_MARK: &str = "200~";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Console {
    /// It sends bytes, so Alt with a key cannot be told from Esc and then that key.
    Unix,
    /// It reports releases, and a paste as keys.
    Windows,
}

/// What the next keys would be part of. crossterm takes two escapes in a row for one Esc, and
/// hands on the rest of the second's sequence as typing.
#[derive(Debug, PartialEq, Eq)]
enum Within {
    Nothing,
    Escape,
    /// After `ESC [` or `ESC O`, with what has come since.
    Sequence(String),
    Reply,
    Paste,
}

#[derive(Debug)]
pub struct Translator {
    console: Console,
    within: Within,
    /// Keys of text that came without a gap.
    burst: Vec<KeyEvent>,
    /// The characters that have been pressed and not released.
    held: Vec<char>,
}

impl Translator {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            within: Within::Nothing,
            burst: Vec::new(),
            held: Vec::new(),
        }
    }

    /// How long a silence must be before [`Self::pause`] is due, if it is awaited.
    pub fn patience(&self) -> Option<Duration> {
        match self.within {
            Within::Nothing => (!self.burst.is_empty()).then_some(GAP_IN_A_PASTE),
            _ => Some(GAP_IN_A_SEQUENCE),
        }
    }

    /// The events that are settled once this one has come.
    pub fn take(&mut self, event: event::Event) -> Vec<Event> {
        match event {
            event::Event::Key(key) if self.is_typed(key) => self.take_key(key),
            event::Event::Paste(text) => self.after_burst(Event::Paste(text)),
            event::Event::Resize(width, height) => vec![Event::Resize(Size::new(width, height))],
            _ => Vec::new(),
        }
    }

    /// The events that a silence settles.
    pub fn pause(&mut self) -> Vec<Event> {
        let is_marked = std::mem::replace(&mut self.within, Within::Nothing) == Within::Paste;
        let keys = std::mem::take(&mut self.burst);
        if keys.len() < SHORTEST_PASTE && !is_marked {
            return keys.into_iter().map(Event::Key).collect();
        }
        vec![Event::Paste(keys.into_iter().filter_map(text_of).collect())]
    }

    /// A character from an Alt code comes as a release alone, and consoles paste `−` so. Shift
    /// may have been let go since a key was pressed, so its release may name another character.
    fn is_typed(&mut self, key: KeyEvent) -> bool {
        let is_release = key.kind == KeyEventKind::Release;
        let (KeyCode::Char(character), Console::Windows) = (key.code, self.console) else {
            return !is_release;
        };
        let place = self.held.iter().position(|&held| held == character);
        match (is_release, place) {
            (true, Some(place)) => drop(self.held.remove(place)),
            (true, None) => return self.held.pop().is_none(),
            (false, None) => self.held.push(character),
            (false, Some(_)) => {}
        }
        !is_release
    }

    fn take_key(&mut self, mut key: KeyEvent) -> Vec<Event> {
        key.kind = KeyEventKind::Press;
        if !key.modifiers.contains(KeyModifiers::ALT) {
            return self.take_plain(key);
        }
        key.modifiers -= KeyModifiers::ALT;
        let with_ctrl = |code| KeyEvent::new(code, KeyModifiers::CONTROL);
        match (key.code, self.console) {
            // Ctrl with Alt is AltGr, unless it may be Esc and a control character.
            (KeyCode::Char(character), _)
                if key.modifiers.contains(KeyModifiers::CONTROL)
                    && !character.is_ascii_alphabetic()
                    && (self.console == Console::Windows || !character.is_ascii()) =>
            {
                self.take_plain(KeyCode::Char(character).into())
            }
            (_, Console::Windows) => Vec::new(),
            (KeyCode::Char('\\'), _) if self.within == Within::Reply => self.pause(),
            (KeyCode::Char(opener), _) if opens_reply(opener) => {
                self.within = Within::Reply;
                Vec::new()
            }
            // Option with an arrow or Backspace works on words, and macOS sends the letters for it.
            (KeyCode::Left | KeyCode::Char('b'), _) => self.take_plain(with_ctrl(KeyCode::Left)),
            (KeyCode::Right | KeyCode::Char('f'), _) => self.take_plain(with_ctrl(KeyCode::Right)),
            (KeyCode::Backspace, _) => self.take_plain(with_ctrl(KeyCode::Char('w'))),
            _ => {
                let mut events = self.after_burst(Event::Key(KeyCode::Esc.into()));
                events.extend(self.take_plain(key));
                events
            }
        }
    }

    fn take_plain(&mut self, event: KeyEvent) -> Vec<Event> {
        match (&mut self.within, Key::from(event)) {
            (_, Key::Ctrl('c')) => return self.after_burst(Event::Key(event)),
            (Within::Reply, Key::Ctrl('g')) => self.within = Within::Nothing,
            (Within::Reply, _) => {}
            (Within::Escape, Key::Char('[' | 'O')) => self.within = Within::Sequence(String::new()),
            (Within::Escape, Key::Char(opener)) if opens_reply(opener) => {
                self.within = Within::Reply
            }
            (Within::Sequence(so_far), Key::Char(next)) => {
                so_far.push(next);
                if so_far == PASTE_MARK {
                    self.within = Within::Paste;
                // The Linux console begins its function keys with a second bracket.
                } else if ('@'..='~').contains(&next) && so_far != "[" {
                    self.within = Within::Nothing;
                }
            }
            (Within::Paste, _) if text_of(event).is_some() => self.burst.push(event),
            _ if self.console == Console::Windows && text_of(event).is_some() => {
                self.burst.push(event)
            }
            (_, key) => {
                let events = self.after_burst(Event::Key(event));
                if key == ESC && self.console == Console::Unix {
                    self.within = Within::Escape;
                }
                return events;
            }
        }
        Vec::new()
    }

    fn after_burst(&mut self, event: Event) -> Vec<Event> {
        let mut events = self.pause();
        events.push(event);
        events
    }
}

fn opens_reply(after_escape: char) -> bool {
    matches!(after_escape, ']' | 'P' | '_' | '^')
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
    fn translated(console: Console, keys: &str) -> Vec<String> {
        let mut translator = Translator::new(console);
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
                        '⎋' => KeyCode::Esc,
                        _ => KeyCode::Char(character),
                    };
                    // Windows reports each key's release too, and for `−` only that.
                    let kinds = [KeyEventKind::Press, KeyEventKind::Release];
                    for kind in kinds.into_iter().skip((character == '−').into()) {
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
            translated(Console::Windows, "1\t12\n2\t9\n"),
            [r#"Paste("1\t12\n2\t9\n")"#]
        );
        assert_eq!(
            translated(Console::Windows, "1|2\n|\t"),
            ["1", "2", "Enter", "Tab"]
        );
        assert_eq!(
            translated(Console::Windows, "1 2⌃u"),
            [r#"Paste("1 2")"#, "Ctrl-U"]
        );
        assert_eq!(translated(Console::Unix, "1\t2"), ["1", "Tab", "2"]);
    }

    #[test]
    fn a_reply_of_the_terminal_is_no_typing() {
        for (keys, expected) in [
            ("4⌥]11;rgb:1111/2222/3333⌃g5", &["4", "5"][..]),
            ("⌥P1+r5463⌥\\5", &["5"]),
            ("⎋]11;rgb:1/2/3⌃g5", &["Esc", "5"]),
        ] {
            assert_eq!(translated(Console::Unix, keys), expected);
        }
    }

    #[test]
    fn a_key_right_behind_esc_is_a_key_of_its_own() {
        assert_eq!(
            translated(Console::Unix, "⌥15\n"),
            ["Esc", "1", "5", "Enter"]
        );
        assert_eq!(
            translated(Console::Unix, "⌥\t⌥n"),
            ["Esc", "Tab", "Esc", "n"]
        );
    }

    #[test]
    fn the_tail_of_an_escape_sequence_is_neither_text_nor_a_command() {
        for tail in ["[6~", "[B", "OB", "[1;5C", "[[A"] {
            assert_eq!(
                translated(Console::Unix, &format!("⎋{tail}4")),
                ["Esc", "4"]
            );
        }
        assert_eq!(
            translated(Console::Unix, "⎋[200~5 q"),
            ["Esc", r#"Paste("5 q")"#]
        );
        assert_eq!(translated(Console::Unix, "⎋|[6"), ["Esc", "[", "6"]);
    }

    #[test]
    fn a_character_from_an_alt_code_is_kept() {
        assert_eq!(translated(Console::Windows, "−|3"), ["−", "3"]);
        assert_eq!(translated(Console::Windows, "2 −3"), [r#"Paste("2 −3")"#]);
    }

    #[test]
    fn a_reply_that_never_ends_swallows_no_later_key() {
        assert_eq!(translated(Console::Unix, "⌥]11|5"), ["5"]);
        assert_eq!(translated(Console::Unix, "⌥]11⌃c"), ["Ctrl-C"]);
    }
}
