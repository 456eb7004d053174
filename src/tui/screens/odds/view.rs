//! Lays out the Odds screen, and draws its chart and its bottom panel.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Block, Padding};

use super::lines::Lines;
use super::lists::{self, Table};
use super::state::{Latest, Panes, State};
use crate::chart::odds::{NAMES, bars};
use crate::rolling::roller::Roll;
use crate::stats::distribution::Relation;
use crate::text::{capitalized, quoted};
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::wording::odds::roll;

/// The bottom panel sheds its border and some figures to leave the chart these rows.
const LOWEST_CHART: u16 = 11;
/// And these, where several expressions lie over each other.
const LOWEST_OVERLAID_CHART: u16 = 15;
/// Several expressions cannot be told apart in fewer rows, so their table takes the room.
const FLATTEST_CHART: u16 = 9;
/// The table of several expressions is shown if the chart keeps these columns.
const NARROWEST_CHART: u16 = 38;
/// And the table of one, if it keeps these.
const WIDE_CHART: u16 = 72;
const WIDEST_EXAMPLES: u16 = 64;

pub fn draw(frame: &mut Frame, area: Rect, state: &State) {
    let lines = Lines::new(state, area);
    let [top, rest] = Layout::vertical([Length(lines.height()), Fill(1)]).areas(area);
    lines.draw(frame, top);
    match &state.draft {
        Some(draft) => {
            let examples_width = (area.width / 2).min(WIDEST_EXAMPLES);
            let [left, right] = Layout::horizontal([Fill(1), Length(examples_width)]).areas(rest);
            lists::draw_examples(frame, right, draft);
            let chart = if left.width >= WIDE_CHART {
                draw_latest(frame, left, state)
            } else {
                left
            };
            draw_chart(frame, chart, state);
        }
        None if state.places() > 1
            && rest.height < FLATTEST_CHART
            && matches!(state.latest, Latest::Cursor) =>
        {
            match state.panes {
                Panes::Usual => Table::new(state).draw(frame, rest),
                Panes::Switched => draw_chart(frame, rest, state),
            }
        }
        None => {
            let middle = draw_latest(frame, rest, state);
            draw_chart_and_table(frame, middle, state);
        }
    }
}

fn draw_chart_and_table(frame: &mut Frame, area: Rect, state: &State) {
    let table = Table::new(state);
    let chart_width = if state.places() > 1 {
        NARROWEST_CHART
    } else {
        WIDE_CHART
    };
    let has_room = area.width >= chart_width + table.width();
    let table_width = match (state.panes, has_room) {
        (Panes::Usual, false) | (Panes::Switched, true) => return draw_chart(frame, area, state),
        _ if area.width < NARROWEST_CHART + table.width() => return table.draw(frame, area),
        _ => table.width(),
    };
    let [left, right] = Layout::horizontal([Fill(1), Length(table_width)]).areas(area);
    draw_chart(frame, left, state);
    table.draw(frame, right);
}

fn draw_chart(frame: &mut Frame, area: Rect, state: &State) {
    let shown = state.solver.shown();
    let [first, others @ ..] = shown.as_slice() else {
        return;
    };
    let mut chart = bars(first, others, state.view).with_cursor(state.cursor_total());
    // The text in the field may have moved on from what is drawn.
    let is_unread = state.selected == 0 && state.draft().is_some_and(|draft| draft.fault.is_some());
    if is_unread || state.solver.slots()[0].solved().is_none() {
        chart.title = format!("Still {}", quoted(&first.expression.text));
    } else if area.width < WIDE_CHART {
        chart.title = capitalized(state.view.words());
    }
    frame.render_widget(&chart, area);
}

/// Draws at the bottom of `area`, and returns the room above.
fn draw_latest(frame: &mut Frame, area: Rect, state: &State) -> Rect {
    let width = panel::text_width(area);
    let is_roomy = match state.latest {
        Latest::Cursor if state.places() > 1 => area.height >= LOWEST_OVERLAID_CHART + 5,
        Latest::Cursor => area.height >= LOWEST_CHART + 5,
        Latest::Rolls(_) | Latest::Said(_) => area.height >= LOWEST_CHART,
    };
    let (title, text) = match &state.latest {
        Latest::Cursor if is_roomy => (
            "At the cursor".to_owned(),
            at_cursor(state, &Relation::ALL, width),
        ),
        Latest::Cursor => (String::new(), at_cursor(state, &[state.view], width)),
        Latest::Rolls(rolls) => rolled(rolls),
        Latest::Said(note) => ("Done".to_owned(), note.prose()),
    };
    let rows = text.height(width).min((area.height / 2).max(1));
    let (block, height) = if is_roomy {
        (panel::padded(title), rows + 2)
    } else {
        (Block::new().padding(Padding::horizontal(2)), rows)
    };
    let [above, bottom] = Layout::vertical([Fill(1), Length(height)]).areas(area);
    panel::draw_prose(frame, bottom, block, &text);
    above
}

/// "A: ", if there is more than one.
fn prefix(index: usize, count: usize) -> String {
    if count > 1 {
        format!("{}: ", NAMES[index])
    } else {
        String::new()
    }
}

fn at_cursor(state: &State, relations: &[Relation], width: u16) -> Prose {
    let total = state.cursor_total();
    let shown = state.solver.shown();
    let mut text = Prose::default();
    for &relation in relations {
        let mut row = format!("{:8} {total}", capitalized(relation.words()));
        let room = (usize::from(width).saturating_sub(row.len()) / shown.len().max(1))
            .saturating_sub(2)
            .min(36);
        for (index, solved) in shown.iter().enumerate() {
            let name = prefix(index, shown.len());
            let chance = solved.odds.chance(relation, total);
            let mut cell = format!("{name}{chance}");
            if cell.len() > room && shown.len() > 1 {
                cell = format!("{name}{}", chance.percent());
            }
            row += &format!("  {cell:room$}");
        }
        let style = if relation == state.view {
            theme::STRONG
        } else {
            theme::PLAIN
        };
        text = text.with(row.trim_end(), style);
    }
    text
}

fn rolled(rolls: &[Roll]) -> (String, Prose) {
    /// No screen shows more of a line, and wrapping it all would slow every frame.
    const LONGEST: usize = 4_000;
    let expressions: Vec<_> = rolls.iter().map(|roll| &roll.expression).collect();
    let title = match roll::legend(&expressions).as_str() {
        "" => "Rolled".to_owned(),
        legend => format!("Rolled, {legend}"),
    };
    let lines = rolls.iter().enumerate().map(|(index, one)| {
        let line = prefix(index, rolls.len()) + &roll::line(one);
        line.chars().take(LONGEST).collect::<String>()
    });
    (title, Prose::default().with_all(lines, theme::STRONG))
}
