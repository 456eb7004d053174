//! What surrounds every screen: the tab bar, the footer and the "too small" notice.

use clap::ValueEnum;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::keys::{Binding, Grouping};
use super::lab::Lab;
use super::theme;
use super::widgets::panel;
use crate::launch::ScreenId;
use crate::tui::screen::Screen;
use crate::wording::saved::waiting;

const SMALLEST: Size = Size::new(60, 16);
/// Room kept for the die and the seed, so that the tabs stay put from screen to screen.
const USUAL_NOTES: usize = 18;
/// Of a screen's own keys. A row of more is read by nobody; the help has the rest.
const MOST_HINTS: usize = 5;

const SEPARATOR: &str = " · ";

pub fn has_room(area: Rect) -> bool {
    area.width >= SMALLEST.width && area.height >= SMALLEST.height
}

pub struct TooSmall;

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let notice =
            format!("Terminal too small: dicelab needs {SMALLEST}. Nothing is lost; Ctrl-C quits.");
        Paragraph::new(notice)
            .wrap(Wrap { trim: true })
            .render(area, buffer);
    }
}

pub struct TabBar<'a> {
    pub screens: &'a [Box<dyn Screen>],
    pub current: ScreenId,
    pub lab: &'a Lab,
}

impl TabBar<'_> {
    /// Ways to give them, the fullest first. The seed comes before the die, which the screen shows too.
    fn die_and_seed(&self) -> Vec<String> {
        let seed = self.screens[self.current as usize]
            .seed()
            .map(|seed| format!("seed {seed}"));
        match (self.die(), seed) {
            (Some(die), Some(seed)) => vec![format!("{die}{SEPARATOR}{seed}"), seed, die],
            (die, seed) => die.into_iter().chain(seed).collect(),
        }
    }

    /// The chosen die, on the screens that use it.
    fn die(&self) -> Option<String> {
        match (self.current, self.lab.chosen.other()) {
            (ScreenId::Odds | ScreenId::Saved, _) => None,
            // These name another roll themselves, where it has room.
            (ScreenId::Throws | ScreenId::Histogram, Some(_)) => None,
            _ => Some(self.lab.chosen.sides().to_string()),
        }
    }
}

impl Widget for TabBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let width = usize::from(area.width);
        let title = |id: ScreenId| (self.screens[id as usize].title(), id == self.current);
        let (mut tabs, mut tabs_width) =
            panel::tabs(ScreenId::value_variants().iter().copied().map(title));
        let mut notes = Line::default();
        if let Some(notice) = waiting(&self.lab.dice) {
            notes.push_span(Span::styled(notice, theme::ERROR));
            // A warning matters more than the names of the other tabs.
            if usize::from(tabs_width) + notes.width() >= width {
                (tabs, tabs_width) = panel::tabs([title(self.current)]);
            }
        }
        let room = width.saturating_sub(usize::from(tabs_width) + notes.width() + 1);
        let gap = if notes.spans.is_empty() {
            ""
        } else {
            SEPARATOR
        };
        let mut choices = self
            .die_and_seed()
            .into_iter()
            .map(|text| format!("{gap}{text}"));
        notes.extend(
            choices
                .find(|text| text.chars().count() <= room)
                .map(Span::raw),
        );
        notes.push_span(" ");
        let name = Span::styled(" dicelab ", theme::STRONG);
        let has_name =
            name.width() + usize::from(tabs_width) + notes.width().max(USUAL_NOTES) < width;
        let indent = if has_name { name.width() as u16 } else { 0 };
        let [left, right] =
            Layout::horizontal([Constraint::Length(indent), Constraint::Fill(1)]).areas(area);
        name.render(left, buffer);
        tabs.render(right, buffer);
        notes.right_aligned().render(area, buffer);
    }
}

/// The keys that work now. Where room is short, `Ctrl-` becomes `^`, and then the screen's last keys go.
pub struct Footer {
    pub own: Vec<Binding<()>>,
    pub global: Vec<Binding<()>>,
}

impl Footer {
    fn line(&self, own_hints: usize, ctrl: &str) -> Line<'static> {
        let own = self.own.iter().filter_map(hint).take(own_hints);
        let mut line = Line::default();
        for (keys, label) in own.chain(self.global.iter().filter_map(hint)) {
            line.push_span(if line.spans.is_empty() { " " } else { "  " });
            line.push_span(Span::styled(keys.replace("Ctrl-", ctrl), theme::KEY));
            line.push_span(format!(" {label}"));
        }
        line
    }
}

impl Widget for Footer {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let shorter = (0..=MOST_HINTS).rev().map(|hints| self.line(hints, "^"));
        let mut lines = std::iter::once(self.line(MOST_HINTS, "Ctrl-")).chain(shorter);
        lines
            .find(|line| line.width() <= area.width.into())
            .render(area, buffer);
    }
}

/// The keys and the word for a row of a key table, if it has a place in the footer now.
fn hint(binding: &Binding<()>) -> Option<(String, &'static str)> {
    let shown = if binding.grouping == Grouping::Opposites {
        2
    } else {
        1
    };
    let names: Vec<String> = binding
        .keys()
        .take(shown)
        .map(|key| key.to_string())
        .collect();
    let are_signs = names.iter().all(|name| name.chars().count() == 1);
    let keys = names.join(if are_signs { "" } else { "/" });
    (!binding.label.is_empty()).then_some((keys, binding.label))
}
