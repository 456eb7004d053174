//! What the help says about a screen in its present state.

use crate::tui::keys::{Availability, Binding, Key, Role};

use crate::tui::screen::{Reference, Screen};

/// A line of the list of keys.
pub struct Row {
    pub keys: Vec<Key>,
    pub help: &'static str,
    /// Whether it can be run from the help.
    pub is_command: bool,
}

pub struct Group {
    pub heading: &'static str,
    pub rows: Vec<Row>,
}

pub struct Subject {
    pub title: &'static str,
    pub about: &'static str,
    pub reference: Option<Reference>,
    /// What works now comes first, and no key is listed twice.
    pub groups: Vec<Group>,
}

impl Subject {
    /// `bindings` are the screen's, or those of a modal over it.
    pub fn of(
        screen: &dyn Screen,
        bindings: Vec<Binding<Availability>>,
        global: Vec<Binding<Availability>>,
    ) -> Self {
        let (moves, actions): (Vec<Row>, Vec<Row>) = working(&bindings)
            .into_iter()
            .partition(|row| row.keys[0].moves());
        let later = later(&bindings, &actions);
        let groups = [
            ("Now", actions),
            ("Moving about", moves),
            ("On every screen", working(&global)),
            ("At other times", later),
        ];
        Self {
            title: screen.title(),
            about: screen.about(),
            reference: screen.reference(),
            groups: groups
                .into_iter()
                .filter(|(_, rows)| !rows.is_empty())
                .map(|(heading, rows)| Group { heading, rows })
                .collect(),
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = &Row> {
        self.groups
            .iter()
            .flat_map(|group| &group.rows)
            .filter(|row| row.is_command)
    }
}

fn working(bindings: &[Binding<Availability>]) -> Vec<Row> {
    let rows = bindings.iter().map(|binding| Row {
        keys: binding.working_keys().collect(),
        help: binding.help,
        is_command: binding.role != Role::Typing,
    });
    rows.filter(|row| !row.keys.is_empty()).collect()
}

/// The commands of the screen's other states. Enter, Esc and the arrows are left to the footer of each.
fn later(bindings: &[Binding<Availability>], listed: &[Row]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for binding in bindings
        .iter()
        .filter(|binding| binding.role != Role::Typing)
    {
        let keys: Vec<Key> = binding.keys.iter().map(|&(key, _)| key).collect();
        let mut listed_keys = listed.iter().chain(&rows).flat_map(|row| &row.keys);
        let is_named = matches!(keys[0], Key::Char(_) | Key::Ctrl(_));
        if is_named
            && binding.working_keys().next().is_none()
            && !listed_keys.any(|key| keys.contains(key))
        {
            rows.push(Row {
                keys,
                help: binding.help,
                is_command: false,
            });
        }
    }
    rows
}
