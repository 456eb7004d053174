//! Key tables. One table drives dispatch, the footer, the help and the manual's test.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key as the tables name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    /// In a table, any of 0 to 9.
    Digit,
}

pub const ENTER: Key = Key::Code(KeyCode::Enter);
pub const ESC: Key = Key::Code(KeyCode::Esc);
pub const SPACE: Key = Key::Char(' ');
pub const UP: Key = Key::Code(KeyCode::Up);
pub const DOWN: Key = Key::Code(KeyCode::Down);
pub const LEFT: Key = Key::Code(KeyCode::Left);
pub const RIGHT: Key = Key::Code(KeyCode::Right);
pub const TAB: Key = Key::Code(KeyCode::Tab);
const HOME: Key = Key::Code(KeyCode::Home);
const END: Key = Key::Code(KeyCode::End);
const PAGE_UP: Key = Key::Code(KeyCode::PageUp);
const PAGE_DOWN: Key = Key::Code(KeyCode::PageDown);

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Shift is already in the character.
        let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
        match event.code {
            // A raw line feed, as in a paste.
            KeyCode::Char('j') if ctrl => ENTER,
            KeyCode::Char(letter) if ctrl => Self::Ctrl(letter.to_ascii_lowercase()),
            KeyCode::Char(character) => Self::Char(character),
            KeyCode::Tab if event.modifiers.contains(KeyModifiers::SHIFT) => {
                Self::Code(KeyCode::BackTab)
            }
            code => Self::Code(code),
        }
    }
}

impl Key {
    pub fn matches(self, pressed: Self) -> bool {
        self == pressed || (self == Self::Digit && matches!(pressed, Self::Char('0'..='9')))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            SPACE => "Space",
            ENTER => "Enter",
            UP => "↑",
            DOWN => "↓",
            LEFT => "←",
            RIGHT => "→",
            PAGE_UP => "PgUp",
            PAGE_DOWN => "PgDn",
            Self::Digit => "0-9",
            Self::Code(KeyCode::BackTab) => "Shift-Tab",
            Self::Code(KeyCode::Backspace) => "Backspace",
            Self::Code(code) => return code.fmt(f),
            Self::Char(character) => return character.fmt(f),
            Self::Ctrl(letter) => return write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
        })
    }
}

/// How the keys of a row go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Each does the same.
    Alternatives,
    /// The first two are shown together, as `←→` is.
    Opposites,
    /// The key opens a field, and is its first character.
    Typing,
}

/// Whether a key works in the present state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Now,
    NotNow,
}

/// One row of a key table.
#[derive(Clone, Debug)]
pub struct Binding<A> {
    pub keys: Vec<(Key, A)>,
    /// The footer's word for it; empty to leave it to the help.
    pub label: &'static str,
    pub help: &'static str,
    pub role: Role,
}

impl<A: Clone> Binding<A> {
    /// Any of `keys` does `action`.
    pub fn new(keys: &[Key], action: A, label: &'static str, help: &'static str) -> Self {
        Self {
            keys: keys.iter().map(|&key| (key, action.clone())).collect(),
            label,
            help,
            role: Role::Alternatives,
        }
    }

    /// In a field, letters are text; Ctrl and the letter works everywhere.
    pub fn letter(letter: char, action: A, label: &'static str, help: &'static str) -> Self {
        Self::new(&[Key::Char(letter), Key::Ctrl(letter)], action, label, help)
    }

    pub fn back(action: A) -> Self {
        Self::new(&[ESC], action, "back", "Go back, changing nothing")
    }

    /// Never with Ctrl, which pastes on Windows.
    pub fn view(action: A) -> Self {
        Self::new(&[Key::Char('v')], action, "view", "Go to the next view")
    }

    pub fn pair(keys: [(Key, A); 2], label: &'static str, help: &'static str) -> Self {
        Self {
            keys: keys.into(),
            label,
            help,
            role: Role::Opposites,
        }
    }

    pub fn typing(keys: &[Key], action: A, help: &'static str) -> Self {
        Self {
            role: Role::Typing,
            ..Self::new(keys, action, "", help)
        }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Binding<B> {
        let Self {
            keys,
            label,
            help,
            role,
        } = self;
        Binding {
            keys: keys
                .into_iter()
                .map(|(key, action)| (key, wrap(action)))
                .collect(),
            label,
            help,
            role,
        }
    }
}

impl Binding<Availability> {
    pub fn working_keys(&self) -> impl Iterator<Item = Key> {
        self.keys
            .iter()
            .filter(|(_, availability)| *availability == Availability::Now)
            .map(|&(key, _)| key)
    }
}

/// The action of a key in a table whose rows always work.
pub fn action_for<A>(table: Vec<Binding<A>>, key: Key) -> Option<A> {
    table
        .into_iter()
        .flat_map(|binding| binding.keys)
        .find(|(bound, _)| bound.matches(key))
        .map(|(_, action)| action)
}

/// Such a table, as the footer and the help take it.
pub fn all_working<A: Copy>(table: Vec<Binding<A>>) -> Vec<Binding<Availability>> {
    table
        .into_iter()
        .map(|binding| binding.map(|_| Availability::Now))
        .collect()
}

/// A move along a list or a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    By(i64),
    Pages(i64),
    First,
    Last,
}

impl Move {
    /// The same keys move through everything: two arrows, the page keys, Home and End.
    pub fn bindings(
        arrows: [Key; 2],
        label: &'static str,
        help: &'static str,
    ) -> [Binding<Self>; 3] {
        [
            Binding::pair(
                [(arrows[0], Self::By(-1)), (arrows[1], Self::By(1))],
                label,
                help,
            ),
            Binding::pair(
                [(PAGE_UP, Self::Pages(-1)), (PAGE_DOWN, Self::Pages(1))],
                "",
                "Move in long steps",
            ),
            Binding::pair(
                [(HOME, Self::First), (END, Self::Last)],
                "",
                "Go to the first or the last",
            ),
        ]
    }

    /// Where this leads from `index` among `count` items.
    pub fn apply(self, index: usize, count: usize) -> usize {
        let last = count.saturating_sub(1);
        let page = (count as i64 / 25).max(10);
        match self {
            Self::By(steps) => index.saturating_add_signed(steps as isize).min(last),
            Self::Pages(pages) => Self::By(pages * page).apply(index, count),
            Self::First => 0,
            Self::Last => last,
        }
    }
}
