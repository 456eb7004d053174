//! Lays out the Odds screen, and draws its text.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use super::solver::Solved;
use super::{Draft, EXAMPLES, OddsScreen, Which, chart};
use crate::stats::distribution::Relation;
use crate::text::capitalized;
use crate::tui::theme;
use crate::tui::widgets::field::{Field, FieldKind};
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::wording::odds::{contest, roll, summary};

const NAMES: [&str; 2] = ["A", "B"];
/// The columns before an expression: its name and the prompt.
const INDENT: u16 = 4;
const EXAMPLES_WIDTH: u16 = 27;
const TABLE_WIDTH: u16 = 38;
/// With fewer rows, figures are shed to leave the chart some room.
const ROOMY: u16 = 20;

pub fn draw(frame: &mut Frame, area: Rect, screen: &OddsScreen) {
    let (width, roomy) = (panel::text_width(area), area.height >= ROOMY);
    let slots = slots(screen, width - INDENT, roomy);
    let findings = findings(screen, roomy);
    let slot_heights: Vec<u16> = slots
        .iter()
        .map(|slot| 1 + slot.text.height(width - INDENT).min(3))
        .collect();
    let top_height = slot_heights.iter().sum::<u16>() + findings.height(width).min(4) + 2;
    let (title, figures) = if screen.rolls.is_empty() {
        at_cursor(screen, width, roomy)
    } else {
        rolled(screen)
    };
    let bottom_height = figures.height(width).min(area.height / 4) + if roomy { 2 } else { 0 };
    let [top, middle, bottom] =
        Layout::vertical([Length(top_height), Fill(1), Length(bottom_height)]).areas(area);

    let mut block = panel::padded("Dice");
    if screen.solver.is_working() {
        block = block.title(panel::remark("working…"));
    }
    let inner = panel::draw(frame, top, block);
    let rows = Layout::vertical(slot_heights.into_iter().map(Length).chain([Fill(1)])).split(inner);
    for ((slot, &row), name) in slots.iter().zip(rows.iter()).zip(NAMES) {
        let below = slot.field.draw(frame, row, name, slot.focused);
        frame.render_widget(
            Line::raw(&slot.aside).right_aligned(),
            Rect {
                height: row.height.min(1),
                ..row
            },
        );
        slot.text.draw(
            frame,
            Rect {
                x: below.x + INDENT,
                width: below.width - INDENT,
                ..below
            },
        );
    }
    findings.draw(frame, rows[slots.len()]);

    let side_width = match &screen.draft {
        Some(_) => EXAMPLES_WIDTH,
        None if area.width >= 3 * TABLE_WIDTH => TABLE_WIDTH,
        None => 0,
    };
    let [left, right] = Layout::horizontal([Fill(1), Length(side_width)]).areas(middle);
    chart::draw(frame, left, screen);
    match &screen.draft {
        Some(draft) => draw_examples(frame, right, draft),
        None => draw_table(frame, right, screen),
    }
    let block = if roomy {
        panel::padded(title)
    } else {
        Block::new().padding(Padding::horizontal(2))
    };
    panel::draw_prose(frame, bottom, block, &figures);
}

/// An expression's line, and the text beside and below it.
struct Slot {
    field: Field,
    focused: bool,
    aside: String,
    text: Prose,
}

fn slots(screen: &OddsScreen, width: u16, roomy: bool) -> Vec<Slot> {
    let (wanted, answers) = (&screen.solver.wanted, &screen.solver.answers);
    let slot = |which: Which| {
        let expression = screen.expression(which);
        let draft = screen.draft.as_ref().filter(|draft| draft.which == which);
        let field = draft
            .map(|draft| draft.field.clone())
            .or_else(|| Some(Field::holding(FieldKind::Formal, &expression?.text)))?;
        let mut slot = Slot {
            field,
            focused: draft.is_some(),
            aside: String::new(),
            text: Prose::default(),
        };
        match (
            draft.and_then(|draft| Some((draft.fault.as_ref()?, draft.refused))),
            expression,
        ) {
            (Some((fault, refused)), _) => {
                let style = if refused { theme::ERROR } else { theme::PLAIN };
                // Once the text scrolls, a caret would point at the wrong place.
                let scrolls = slot.field.text().len() >= width.into();
                let pointer = if scrolls {
                    format!("At character {}:", fault.column + 1)
                } else {
                    format!("{:>1$}", "^", fault.column + 1)
                };
                slot.text = slot
                    .text
                    .with(format!("{pointer} {}", capitalized(&fault.message)), style);
            }
            (None, Some(expression)) if !slot.field.is_blank() => {
                slot.text = slot.text.with(expression.meaning(), theme::PLAIN);
                let figures = answers
                    .all()
                    .find(|solved| solved.expression() == expression)
                    .map(|solved| summary(&solved.odds));
                match figures {
                    Some(figures)
                        if figures.len() + slot.field.text().len() + 3 <= width.into() =>
                    {
                        slot.aside = figures
                    }
                    _ if roomy || wanted.second.is_none() => {
                        slot.text = slot.text.with_all(figures, theme::PLAIN)
                    }
                    _ => {}
                }
            }
            (None, shown) => {
                let shown = shown
                    .map(|expression| format!(" Shown: {}.", expression.text))
                    .unwrap_or_default();
                slot.text = slot.text.with(
                    format!("Type a roll, or pick an example with ↑↓.{shown}"),
                    theme::QUIET,
                );
            }
        }
        Some(slot)
    };
    [Which::First, Which::Second]
        .into_iter()
        .filter_map(slot)
        .collect()
}

/// The answers to the questions asked: a comparison's chance, and which expression wins.
fn findings(screen: &OddsScreen, roomy: bool) -> Prose {
    let answers = &screen.solver.answers;
    let chances = named(screen)
        .filter_map(|(name, solved)| Some(format!("{name}{}", solved.answer.as_ref()?)));
    let winner = answers
        .second
        .as_ref()
        .map(|(_, outcome)| contest(NAMES[0], NAMES[1], outcome));
    let rule = answers.all().find_map(|solved| solved.expression().note());
    Prose::default()
        .with_all(chances.chain(winner), theme::STRONG)
        .with_all(
            rule.filter(|_| roomy || answers.second.is_none()),
            theme::QUIET,
        )
}

/// The expressions, with their names if there are two.
fn named(screen: &OddsScreen) -> impl Iterator<Item = (String, &Solved)> {
    let answers = &screen.solver.answers;
    NAMES
        .map(|name| {
            if answers.second.is_some() {
                format!("{name}: ")
            } else {
                String::new()
            }
        })
        .into_iter()
        .zip(answers.all())
}

fn at_cursor(screen: &OddsScreen, width: u16, roomy: bool) -> (String, Prose) {
    let total = screen.cursor();
    let mut text = Prose::default();
    for relation in Relation::ALL
        .into_iter()
        .filter(|&relation| roomy || relation == screen.view())
    {
        let cells = named(screen).map(|(name, solved)| {
            format!(
                "{:1$}",
                format!("{name}{}", solved.odds.chance(relation, total)),
                usize::from(width / 3)
            )
        });
        let row = format!(
            "{:8} {total}  {}",
            capitalized(relation.words()),
            cells.collect::<Vec<_>>().join("  ")
        );
        text = text.with(
            row.trim_end(),
            if relation == screen.view() {
                theme::STRONG
            } else {
                theme::PLAIN
            },
        );
    }
    ("At the cursor".to_owned(), text)
}

fn rolled(screen: &OddsScreen) -> (String, Prose) {
    let legend = roll::legend(screen.rolls.iter().map(|roll| &roll.expression));
    let lines = named(screen)
        .zip(&screen.rolls)
        .map(|((name, _), rolled)| name + &roll::line(rolled));
    (
        if !legend.is_empty() {
            format!("Rolled, {legend}")
        } else {
            "Rolled".to_owned()
        },
        Prose::default().with_all(lines, theme::STRONG),
    )
}

fn draw_examples(frame: &mut Frame, area: Rect, draft: &Draft) {
    let anchor = draft.example.map_or(Anchor::Near(0), Anchor::Selected);
    list::draw(
        frame,
        area,
        panel::titled("Examples"),
        EXAMPLES.len(),
        anchor,
        |index| {
            let (text, words) = EXAMPLES[index];
            Line::from(vec![
                Span::styled(format!(" {text:8}"), theme::KEY),
                words.into(),
            ])
        },
    );
}

fn draw_table(frame: &mut Frame, area: Rect, screen: &OddsScreen) {
    let odds = &screen.solver.answers.first.odds;
    let (low, high) = screen.totals().into_inner();
    let block = panel::titled("A: exactly, at least, at most");
    list::draw(
        frame,
        area,
        block,
        (high - low + 1) as usize,
        Anchor::Selected((screen.cursor() - low) as usize),
        |index| {
            let total = low + index as i64;
            let [exactly, at_least, at_most] =
                Relation::ALL.map(|relation| odds.chance(relation, total).percent());
            format!("{total:>6} {exactly:>8} {at_least:>8} {at_most:>8}").into()
        },
    );
}
