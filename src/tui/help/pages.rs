//! The help's pages as lines of text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::subject::Subject;
use crate::tui::screen::Reference;
use crate::tui::theme;
use crate::tui::widgets::prose;

const KEYS_WIDTH: usize = 12;
/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 96;

pub struct KeysPage {
    pub lines: Vec<Line<'static>>,
    /// The last line of the selected command.
    pub selected_line: Option<usize>,
}

/// `selected` counts the commands.
pub fn keys(subject: &Subject, selected: Option<usize>, width: u16) -> KeysPage {
    let mut page = KeysPage {
        lines: Vec::new(),
        selected_line: None,
    };
    let chosen = selected.and_then(|index| subject.commands().nth(index));
    for group in &subject.groups {
        page.lines.push(Line::styled(group.heading, theme::STRONG));
        for row in &group.rows {
            let is_selected = chosen.is_some_and(|chosen| std::ptr::eq(chosen, row));
            let (mark, style) = if is_selected {
                ('›', theme::SELECTED)
            } else {
                (' ', theme::KEY)
            };
            let names: Vec<String> = row.keys.iter().map(ToString::to_string).collect();
            let term = format!("{mark} {}", names.join(" "));
            page.lines
                .extend(entry(&term, style, KEYS_WIDTH + 2, row.help, width));
            if is_selected {
                page.selected_line = Some(page.lines.len() - 1);
            }
        }
    }
    page
}

pub fn about(subject: &Subject, width: u16) -> Vec<Line<'static>> {
    prose::wrapped(subject.about, theme::PLAIN, width.min(WIDEST_TEXT))
}

pub fn reference(reference: Reference, width: u16) -> Vec<Line<'static>> {
    let longest = reference.rows.iter().map(|(term, _)| term.width()).max();
    let indent = longest.unwrap_or(0) + 2;
    let entries = reference
        .rows
        .iter()
        .flat_map(|(term, words)| entry(term, theme::KEY, indent, words, width));
    entries.collect()
}

/// A term, and its words wrapped in a column beside it.
fn entry(term: &str, style: Style, indent: usize, words: &str, width: u16) -> Vec<Line<'static>> {
    let indent = indent.max(term.width() + 1);
    let room = width.min(WIDEST_TEXT).saturating_sub(indent as u16);
    let mut lines = prose::wrapped(words, theme::PLAIN, room);
    for (index, line) in lines.iter_mut().enumerate() {
        let lead = if index == 0 { term } else { "" };
        let padding = Span::raw(" ".repeat(indent - lead.width()));
        line.spans
            .splice(0..0, [Span::styled(lead.to_owned(), style), padding]);
    }
    lines
}
