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
const LEFT: Key = Key::Code(KeyCode::Left);
const RIGHT: Key = Key::Code(KeyCode::Right);
pub const UPRIGHT: [Key; 2] = [UP, DOWN];
pub const SIDEWAYS: [Key; 2] = [LEFT, RIGHT];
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

impl From<char> for Key {
    fn from(character: char) -> Self {
        Self::Char(character)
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
pub enum Grouping {
    /// Each does the same.
    Alternatives,
    /// The first two are shown together, as `←→` is.
    Opposites,
    /// The key opens a field, and is its first character.
    Typing,
}

type Words = &'static str;

/// One row of a key table.
#[derive(Clone, Debug)]
pub struct Binding<A> {
    pub keys: Vec<(Key, A)>,
    /// The footer's word for it; empty to leave it to the help.
    pub label: Words,
    pub help: Words,
    pub grouping: Grouping,
}

/// A row for one key, or for a character outside a field.
pub fn key<A>(key: impl Into<Key>, action: A, label: Words, help: Words) -> Binding<A> {
    Binding {
        keys: vec![(key.into(), action)],
        label,
        help,
        grouping: Grouping::Alternatives,
    }
}

/// In a field, letters are text; Ctrl and the letter works everywhere.
pub fn letter<A: Clone>(letter: char, action: A, label: Words, help: Words) -> Binding<A> {
    key(letter, action.clone(), label, help).or(Key::Ctrl(letter), action)
}

pub fn back<A>(action: A) -> Binding<A> {
    key(ESC, action, "back", "Go back, changing nothing")
}

/// Never with Ctrl, which pastes on Windows.
pub fn view<A>(action: A) -> Binding<A> {
    key('v', action, "view", "Go to the next view")
}

/// Digits, and these other characters.
pub fn typing<A: Clone>(others: &str, action: A, help: Words) -> Binding<A> {
    let mut row = key(Key::Digit, action.clone(), "", help);
    row.keys
        .extend(others.chars().map(|other| (other.into(), action.clone())));
    Binding {
        grouping: Grouping::Typing,
        ..row
    }
}

/// A step back and a step on.
pub fn steps<A>(arrows: [Key; 2], wrap: fn(Move) -> A, label: Words, help: Words) -> Binding<A> {
    key(arrows[0], wrap(Move::By(-1)), label, help).against(arrows[1], wrap(Move::By(1)))
}

pub fn pages<A>(wrap: fn(Move) -> A, label: Words, help: Words) -> Binding<A> {
    key(PAGE_UP, wrap(Move::Pages(-1)), label, help).against(PAGE_DOWN, wrap(Move::Pages(1)))
}

/// The same keys take long steps through everything.
pub fn leaps<A>(wrap: fn(Move) -> A) -> [Binding<A>; 2] {
    let first = key(HOME, wrap(Move::First), "", "Go to the first or the last");
    [
        pages(wrap, "", "Move in long steps"),
        first.against(END, wrap(Move::Last)),
    ]
}

impl<A> Binding<A> {
    pub fn or(mut self, key: impl Into<Key>, action: A) -> Self {
        self.keys.push((key.into(), action));
        self
    }

    /// With the key that does the opposite.
    pub fn against(self, key: impl Into<Key>, action: A) -> Self {
        Self {
            grouping: Grouping::Opposites,
            ..self.or(key, action)
        }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Binding<B> {
        let keys = self.keys.into_iter();
        Binding {
            keys: keys.map(|(key, action)| (key, wrap(action))).collect(),
            label: self.label,
            help: self.help,
            grouping: self.grouping,
        }
    }
}

impl Binding<()> {
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().map(|&(key, ())| key)
    }
}

/// The action of a key in a table whose rows always work.
pub fn action_for<A>(table: Vec<Binding<A>>, key: Key) -> Option<A> {
    let mut keys = table.into_iter().flat_map(|binding| binding.keys);
    keys.find_map(|(bound, action)| bound.matches(key).then_some(action))
}

/// A table as the footer and the help take it: without its actions, and with only the keys that work.
pub fn listing<A>(mut table: Vec<Binding<A>>, works: impl Fn(Key, &A) -> bool) -> Vec<Binding<()>> {
    table.retain_mut(|row| {
        row.keys.retain(|(key, action)| works(*key, action));
        !row.keys.is_empty()
    });
    table.into_iter().map(|row| row.map(drop)).collect()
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
