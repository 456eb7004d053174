//! The top panel: a line for each expression with its meaning or its fault, then the findings.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::large::{self, Large};
use super::state::State;
use crate::chart::odds::NAMES;
use crate::notation::parser::BadNotation;
use crate::odds::Solved;
use crate::text::{capitalized, trimmed};
use crate::tui::theme;
use crate::tui::widgets::field::{Field, FieldKind};
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::wording::odds::{answer, mean_and_spread, range, summary};

/// The columns before an expression: its name and the prompt.
const INDENT: u16 = 4;
/// With fewer rows on the screen, a chance is not written large.
const ROOMY: u16 = 20;
/// From so many rows on, every expression has its meaning below it.
const TALL: u16 = 30;
/// With fewer columns, the footer leaves out keys that the border then names.
const WIDE: u16 = 130;

/// An expression's line, and the text beside and below it.
struct Entry {
    field: Field,
    is_focused: bool,
    aside: String,
    /// The character at fault, where no caret can stand below it.
    underlined: Option<usize>,
    text: Prose,
    text_height: u16,
}

pub struct Lines<'a> {
    state: &'a State,
    width: u16,
    entries: Vec<Entry>,
    /// The chance of a question that stands alone.
    large: Option<String>,
    findings: Prose,
    findings_height: u16,
}

impl<'a> Lines<'a> {
    /// `area` is that of the whole screen.
    pub fn new(state: &'a State, area: Rect) -> Self {
        let width = panel::text_width(area);
        let alone = match state.solver.slots() {
            [slot] if state.places() == 1 && fault_of(state, 0).is_none() => slot.solved(),
            _ => None,
        };
        let large = match alone.and_then(|solved| solved.answer.as_ref()) {
            Some(answer) if area.height >= ROOMY => Some(answer.chance.percent()),
            _ => None,
        };
        let findings = findings(state, alone, area);
        let findings_height = match &large {
            Some(percent) => {
                let beside = width.saturating_sub(INDENT + Large(percent).width() + 3);
                findings
                    .height(beside)
                    .clamp(large::HEIGHT, area.height / 5)
            }
            None => findings.height(width).min(area.height / 5),
        };
        Self {
            state,
            width,
            entries: (0..state.places())
                .map(|index| entry(state, index, area))
                .collect(),
            large,
            findings,
            findings_height,
        }
    }

    pub fn height(&self) -> u16 {
        self.entry_heights().sum::<u16>() + self.findings_height + 2
    }

    fn entry_heights(&self) -> impl Iterator<Item = u16> {
        let entries = self.entries.iter();
        entries.map(|entry| entry.field.wrapped_height(NAMES[0], self.width) + entry.text_height)
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let mut block = panel::padded("Dice");
        if self.state.solver.is_working() {
            block = block.title(panel::remark("working…"));
        } else if self.state.draft.is_none() && area.width < WIDE {
            block = block.title(further_keys(self.state));
        }
        let inner = panel::draw(frame, area, block);
        let rows = Layout::vertical(self.entry_heights().map(Length).chain([Fill(1)])).split(inner);
        for (index, entry) in self.entries.iter().enumerate() {
            entry.draw(frame, rows[index], NAMES[index]);
            let is_marked = self.entries.len() > 1 && index == self.state.selected;
            if is_marked && !rows[index].is_empty() {
                let name = Rect {
                    width: 1,
                    height: 1,
                    ..rows[index]
                };
                frame.buffer_mut().set_style(name, theme::SELECTED);
            }
        }
        let mut rest = rows[self.entries.len()];
        if let Some(percent) = &self.large {
            let large = Large(percent);
            let [_, left, right] =
                Layout::horizontal([Length(INDENT), Length(large.width() + 3), Fill(1)])
                    .areas(rest);
            frame.render_widget(large, left);
            rest = right;
        }
        self.findings.draw(frame, rest);
    }
}

impl Entry {
    fn with_fault(mut self, fault: &BadNotation, style: Style, room: u16) -> Self {
        let typed = self.field.text();
        let mut pointer = format!("{:>1$}", "^", fault.column + 1);
        if typed.width() >= room.into() {
            let before = typed
                .char_indices()
                .take_while(|&(byte, _)| typed[..byte].width() < fault.column)
                .count();
            self.underlined = Some(before);
            pointer = format!("At character {}:", before + 1);
        }
        let message = format!("{pointer} {}", capitalized(&fault.message));
        self.text = self.text.with(message, style);
        self.text_height = self.text.height(room).min(4);
        self
    }

    /// Its mean or its chance stands beside it, or below if it is too long for that.
    fn with_figures(mut self, solved: &Solved, screen: Rect) -> Self {
        let room = usize::from(panel::text_width(screen).saturating_sub(INDENT));
        let fullest_in = |room| {
            asides(solved)
                .into_iter()
                .find(|aside| aside.width() <= room)
        };
        if let Some(aside) = fullest_in(room.saturating_sub(self.field.text().width() + 3)) {
            self.aside = aside;
        } else if screen.height >= ROOMY {
            self.text = self.text.with_all(fullest_in(room), theme::PLAIN);
        }
        self
    }

    fn draw(&self, frame: &mut Frame, area: Rect, name: &str) {
        let below = self.field.draw_wrapped(frame, area, name, self.is_focused);
        let first_row = Rect {
            height: area.height.min(1),
            ..area
        };
        frame.render_widget(Line::raw(&self.aside).right_aligned(), first_row);
        if let Some(index) = self.underlined {
            let place = self
                .field
                .place_of(index, area.width.saturating_sub(INDENT));
            let cell = Rect::new(area.x + INDENT + place.x, area.y + place.y, 1, 1);
            frame
                .buffer_mut()
                .set_style(cell.intersection(area), theme::ERROR.reversed());
        }
        let [_, text] = Layout::horizontal([Length(INDENT), Fill(1)]).areas(below);
        self.text.draw(frame, text);
    }
}

fn further_keys(state: &State) -> Line<'static> {
    let mut keys = vec![("i", "ideas"), ("w", "table")];
    if state.places() > 1 {
        keys.extend([("↑↓", "select"), ("Backspace", "remove")]);
    }
    let spans = keys.into_iter().flat_map(|(key, label)| {
        [
            Span::styled(format!(" {key}"), theme::KEY),
            Span::raw(format!(" {label} ")),
        ]
    });
    Line::from_iter(spans).right_aligned()
}

fn fault_of(state: &State, index: usize) -> Option<BadNotation> {
    match state.draft() {
        Some(draft) if index == state.selected && draft.field.is_blank() => None,
        Some(draft) if index == state.selected && draft.fault.is_some() => draft.fault.clone(),
        _ => Some(state.solver.slots().get(index)?.refusal()?.clone().into()),
    }
}

fn entry(state: &State, index: usize, area: Rect) -> Entry {
    let room = panel::text_width(area).saturating_sub(INDENT);
    let slot = state.solver.slots().get(index);
    let draft = if index == state.selected {
        state.draft()
    } else {
        None
    };
    let field = match draft {
        Some(draft) => draft.field.clone(),
        None => Field::holding(
            FieldKind::Formal,
            slot.map_or("", |slot| slot.expression.typed()),
        ),
    };
    let mut entry = Entry {
        field,
        is_focused: draft.is_some(),
        aside: String::new(),
        underlined: None,
        text: Prose::default(),
        text_height: 0,
    };
    if let Some(fault) = fault_of(state, index) {
        let is_unfinished = draft.is_some_and(|draft| draft.fault.is_some() && !draft.is_refused);
        let style = if is_unfinished {
            theme::PLAIN
        } else {
            theme::ERROR
        };
        return entry.with_fault(&fault, style, room);
    }
    match slot {
        Some(slot) if !entry.field.is_blank() => {
            if let Some(solved) = slot.solved()
                && state.places() > 1
            {
                entry = entry.with_figures(solved, area);
            }
            // The meanings of several would leave the chart too few rows.
            let has_room = state.places() == 1 || area.height >= TALL;
            if has_room || entry.is_focused {
                entry.text = entry.text.with(slot.expression.meaning(), theme::PLAIN);
            }
        }
        _ => {
            let shown = slot.map_or(String::new(), |slot| {
                format!(" Shown: {}.", slot.expression)
            });
            entry.text = entry.text.with(
                format!("Type a roll, or pick an example with ↑↓.{shown}"),
                theme::QUIET,
            );
        }
    }
    entry.text_height = entry.text.height(room).min((area.height / 7).max(1));
    entry
}

/// What may stand beside one of several expressions, the fullest first.
fn asides(solved: &Solved) -> Vec<String> {
    match (&solved.answer, answer(solved)) {
        (Some(asked), Some(sentence)) => {
            vec![sentence, asked.chance.to_string(), asked.chance.percent()]
        }
        _ => vec![
            summary(&solved.odds),
            format!("Mean {}", trimmed(solved.odds.mean, 2)),
        ],
    }
}

/// The figures of an expression that stands `alone`, or how several compare; then the notes.
fn findings(state: &State, alone: Option<&Solved>, area: Rect) -> Prose {
    let slots = state.solver.slots();
    if let Some(draft) = state.draft()
        && (draft.fault.is_some() || draft.field.is_blank())
        && slots.len() == 1
    {
        return Prose::default();
    }
    let mut readings = Vec::new();
    for reading in slots
        .iter()
        .flat_map(|slot| slot.expression.other_readings())
    {
        if !readings.contains(&reading) {
            readings.push(reading);
        }
    }
    let rule = slots
        .iter()
        .find_map(|slot| slot.expression.explosion_rule());
    let figures = match alone {
        // Beside the large chance, one line would break at its last word.
        Some(solved) if solved.answer.is_some() && area.height >= ROOMY && rule.is_none() => {
            vec![
                mean_and_spread(&solved.odds),
                format!("Totals {}", range(&solved.odds)),
            ]
        }
        Some(solved) => vec![summary(&solved.odds)],
        None => Vec::new(),
    };
    Prose::default()
        .with_all(alone.and_then(answer), theme::STRONG)
        .with_all(contests(state, area), theme::STRONG)
        .with_all(readings, theme::MARK)
        .with_all(figures, theme::PLAIN)
        .with_all(rule, theme::QUIET)
}

/// A line for each expression after the first or, if rows are scarce, for the selected one.
fn contests(state: &State, area: Rect) -> Vec<&str> {
    let mut slots = state.solver.slots();
    let rows = 2 * slots.len() - 1;
    if rows > usize::from(area.height / 4) {
        let selected = state.selected.clamp(1, slots.len());
        slots = slots.get(selected..=selected).unwrap_or_default();
    }
    let all = || slots.iter().filter_map(|slot| slot.versus());
    let width = usize::from(panel::text_width(area));
    if all().all(|versus| versus.in_full.width() <= width) {
        all().map(|versus| versus.in_full.as_str()).collect()
    } else {
        all().map(|versus| versus.in_brief.as_str()).collect()
    }
}
