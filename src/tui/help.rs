//! The help: one page that scrolls, with the keys that work now and what the screen is for.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::keys::{Binding, ENTER, ESC, Grouping, Key, Move, UPRIGHT, key, leaps, steps};
use super::screen::Screen;
use super::theme;
use super::widgets::{list, panel, prose};
use crate::tui::widgets::Anchor;

/// What the bars, the border and its padding take from the terminal.
const SURROUND: Size = Size::new(4, 4);
const KEYS_WIDTH: usize = 12;
/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 96;

#[derive(Clone, Copy, Debug)]
pub enum HelpAction {
    Close,
    Scroll(Move),
}

/// What the help is about.
pub struct Topic<'a> {
    pub screen: &'a dyn Screen,
    /// The screen's keys, or those of a modal over it.
    pub now: Vec<Binding<()>>,
    /// Those of all its modes.
    pub ever: Vec<Binding<()>>,
    pub global: Vec<Binding<()>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    scroll: usize,
}

impl Help {
    pub fn keys() -> Vec<Binding<HelpAction>> {
        use HelpAction::*;
        let close = key(ESC, Close, "close", "Close the help").or(ENTER, Close);
        let mut keys = vec![close, steps(UPRIGHT, Scroll, "scroll", "Scroll")];
        keys.extend(leaps(Scroll));
        keys
    }

    pub fn scroll(&mut self, step: Move, topic: &Topic, terminal: Size) {
        let lines = topic.lines(terminal.width.saturating_sub(SURROUND.width));
        let rows = terminal.height.saturating_sub(SURROUND.height);
        let hidden = lines.len().saturating_sub(rows.into());
        self.scroll = step.apply(self.scroll.min(hidden), hidden + 1);
    }

    pub fn draw(self, frame: &mut Frame, area: Rect, topic: &Topic) {
        let lines = topic.lines(panel::text_width(area));
        let middle = Anchor::Near(self.scroll + usize::from(area.height.saturating_sub(2) / 2));
        let block = panel::titled(format!("Help: {}", topic.screen.title()));
        list::draw(frame, area, block, lines.len(), middle, |index| {
            lines[index].clone()
        });
    }
}

impl Topic<'_> {
    /// The letters of the other modes. Enter, Esc and the arrows are left to the footer of each.
    fn later(&self) -> Vec<Binding<()>> {
        let mut rows = self.now.clone();
        for row in &self.ever {
            let is_listed = rows
                .iter()
                .flat_map(Binding::keys)
                .any(|key| row.keys.contains(&(key, ())));
            let is_letter = matches!(row.keys[0].0, Key::Char(_) | Key::Ctrl(_));
            if is_letter && row.grouping != Grouping::Typing && !is_listed {
                rows.push(row.clone());
            }
        }
        rows.split_off(self.now.len())
    }

    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let width = width.min(WIDEST_TEXT);
        let written = |rows: &[Binding<()>]| {
            let row = |row: &Binding<()>| {
                let names = Vec::from_iter(row.keys().map(|key| key.to_string()));
                entry(&names.join(" "), KEYS_WIDTH, row.help, width)
            };
            Vec::from_iter(rows.iter().flat_map(row))
        };
        let about = prose::wrapped(self.screen.about(), theme::PLAIN, width);
        let mut sections = vec![
            ("Now", written(&self.now)),
            ("On every screen", written(&self.global)),
            ("At other times", written(&self.later())),
            ("About", about),
        ];
        if let Some(reference) = self.screen.reference() {
            let widths = reference.rows.iter().map(|(term, _)| term.width());
            let indent = widths.max().unwrap_or(0) + 2;
            let rows = reference
                .rows
                .iter()
                .flat_map(|(term, words)| entry(term, indent, words, width));
            sections.push((reference.title, rows.collect()));
        }
        sections.retain(|(_, lines)| !lines.is_empty());
        let headed =
            |(heading, lines)| [vec![Line::styled(heading, theme::STRONG)], lines].concat();
        Vec::from_iter(sections.into_iter().map(headed)).join(&Line::default())
    }
}

/// A term, and its words wrapped in a column beside it.
fn entry(term: &str, indent: usize, words: &str, width: u16) -> Vec<Line<'static>> {
    let indent = indent.max(term.width() + 1);
    let mut lines = prose::wrapped(words, theme::PLAIN, width.saturating_sub(indent as u16));
    for (index, line) in lines.iter_mut().enumerate() {
        let lead = if index == 0 { term } else { "" };
        let padding = Span::raw(" ".repeat(indent - lead.width()));
        line.spans
            .splice(0..0, [Span::styled(lead.to_owned(), theme::KEY), padding]);
    }
    lines
}
