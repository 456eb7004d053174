//! The top panel: a line for each expression with its meaning or its fault, then the findings.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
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
use crate::wording::odds::{answer, summary};

/// The columns before an expression: its name and the prompt.
const INDENT: u16 = 4;
/// With fewer rows on the screen, a chance is not written large, and only one contest is told.
const ROOMY: u16 = 20;
/// From so many rows on, every expression has its meaning below it.
const TALL: u16 = 30;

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
        let large = alone
            .and_then(|solved| solved.answer.as_ref())
            .filter(|_| area.height >= ROOMY)
            .map(|answer| answer.chance.percent());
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
    let draft = state.draft().filter(|_| index == state.selected);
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
    let typed = entry.field.text();
    if let Some(fault) = fault_of(state, index) {
        let is_unfinished = draft.is_some_and(|draft| draft.fault.is_some() && !draft.is_refused);
        let style = if is_unfinished {
            theme::PLAIN
        } else {
            theme::ERROR
        };
        let mut pointer = format!("{:>1$}", "^", fault.column + 1);
        if typed.width() >= room.into() {
            let before = typed
                .char_indices()
                .take_while(|&(byte, _)| typed[..byte].width() < fault.column)
                .count();
            entry.underlined = Some(before);
            pointer = format!("At character {}:", before + 1);
        }
        entry.text = entry
            .text
            .with(format!("{pointer} {}", capitalized(&fault.message)), style);
        entry.text_height = entry.text.height(room).min(4);
        return entry;
    }
    match slot {
        Some(slot) if !entry.field.is_blank() => {
            if let Some(solved) = slot.solved() {
                let free = usize::from(room).saturating_sub(typed.width() + 3);
                entry.aside = asides(state, solved)
                    .into_iter()
                    .find(|aside| aside.width() <= free)
                    .unwrap_or_default();
            }
            let has_room = area.height >= TALL || (area.height >= ROOMY && state.places() <= 2);
            if has_room
                || (index == state.selected && (state.places() <= 2 || area.height >= ROOMY))
            {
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
fn asides(state: &State, solved: &Solved) -> Vec<String> {
    match (&solved.answer, answer(solved)) {
        _ if state.places() == 1 => Vec::new(),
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
    let compared = if area.height >= ROOMY {
        slots
    } else {
        let selected = state.selected.max(1);
        slots.get(selected..=selected).unwrap_or_default()
    };
    Prose::default()
        .with_all(alone.and_then(answer), theme::STRONG)
        .with_all(
            compared.iter().filter_map(|slot| slot.versus()),
            theme::STRONG,
        )
        .with_all(readings, theme::MARK)
        .with_all(alone.map(|solved| summary(&solved.odds)), theme::PLAIN)
        .with_all(rule, theme::QUIET)
}
