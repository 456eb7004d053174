//! What stands beside the chart: the examples while typing, and else the table.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Padding;

use super::examples::{self, Example};
use super::state::{Draft, State};
use crate::chart::odds::NAMES;
use crate::odds::Solved;
use crate::stats::distribution::Relation;
use crate::text::capitalized;
use crate::tui::theme;
use crate::tui::widgets::chart::series_symbol;
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::shortened;

/// The columns for what an example asks.
const ASKS_WIDTH: usize = 20;
/// The columns of a percentage, with the space before it.
const CELL_WIDTH: usize = 8;
/// The borders of a list, and its pointer.
const FRAME_WIDTH: usize = 3;

enum Row {
    Game(&'static str),
    Example(usize, Example),
}

pub fn draw_examples(frame: &mut Frame, area: Rect, draft: &Draft) {
    let all = examples::all();
    let mut rows = Vec::new();
    for (index, &example) in all.iter().enumerate() {
        if index == 0 || all[index - 1].game != example.game {
            rows.push(Row::Game(example.game));
        }
        rows.push(Row::Example(index, example));
    }
    let picked = rows
        .iter()
        .position(|row| matches!(row, Row::Example(index, _) if Some(*index) == draft.example));
    let anchor = picked.map_or(Anchor::Near(0), Anchor::Selected);
    let room = usize::from(area.width).saturating_sub(FRAME_WIDTH + 1 + ASKS_WIDTH);
    list::draw(
        frame,
        area,
        panel::titled("Examples"),
        rows.len(),
        anchor,
        |row| match rows[row] {
            Row::Game(game) => Line::styled(game, theme::STRONG),
            Row::Example(_, Example { asks, text, .. }) => Line::from(vec![
                Span::raw(format!(" {asks:ASKS_WIDTH$}")),
                Span::styled(shortened(text, room), theme::KEY),
            ]),
        },
    );
}

/// Of one expression, each total's three chances. Of several, the chance in view for each.
pub struct Table<'a> {
    state: &'a State,
    columns: Vec<(&'a Solved, Relation)>,
    is_of_several: bool,
    total_width: usize,
}

impl<'a> Table<'a> {
    pub fn new(state: &'a State) -> Self {
        let shown = state.solver.shown();
        let columns = match shown.as_slice() {
            [only] => Relation::ALL.map(|relation| (*only, relation)).into(),
            several => several.iter().map(|&solved| (solved, state.view)).collect(),
        };
        let totals = state.solver.totals();
        let ends = totals.first().into_iter().chain(totals.last());
        Self {
            state,
            columns,
            is_of_several: shown.len() > 1,
            total_width: ends
                .map(|total| total.to_string().len())
                .fold(4, usize::max),
        }
    }

    pub fn width(&self) -> u16 {
        (FRAME_WIDTH + self.total_width + self.columns.len() * self.cell_width() + self.margin())
            as u16
    }

    /// A heading such as "At least" needs more than a percentage.
    fn cell_width(&self) -> usize {
        if self.is_of_several {
            CELL_WIDTH
        } else {
            CELL_WIDTH + 2
        }
    }

    /// Of one expression, there is room for a tick.
    fn margin(&self) -> usize {
        if self.is_of_several { 1 } else { 3 }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        if area.height < 4 || area.width < self.width() {
            return;
        }
        let title = if self.is_of_several {
            capitalized(self.state.view.words())
        } else {
            "Table".to_owned()
        };
        let block = panel::titled(title).padding(Padding::top(1));
        let totals = self.state.solver.totals();
        let anchor = Anchor::Selected(self.state.cursor_index());
        list::draw(frame, area, block, totals.len(), anchor, |index| {
            self.row(totals[index])
        });
        frame.render_widget(
            self.heading(),
            Rect::new(area.x + 2, area.y + 1, area.width - 3, 1),
        );
    }

    fn heading(&self) -> Line<'static> {
        let width = self.cell_width();
        let mut line = Line::raw(" ".repeat(self.total_width));
        for (index, (_, relation)) in self.columns.iter().enumerate() {
            if self.is_of_several {
                line.push_span(" ".repeat(width - 3));
                line.push_span(series_symbol(index));
                line.push_span(Span::styled(format!(" {}", NAMES[index]), theme::STRONG));
            } else {
                line.push_span(Span::styled(
                    format!("{:>width$}", capitalized(relation.words())),
                    theme::STRONG,
                ));
            }
        }
        line
    }

    fn row(&self, total: i64) -> Line<'static> {
        let mut line = Line::raw(format!("{total:>0$}", self.total_width));
        for (solved, relation) in &self.columns {
            let percent = solved.odds.chance(*relation, total).percent();
            line.push_span(format!("{percent:>0$}", self.cell_width()));
        }
        if !self.is_of_several
            && self
                .columns
                .first()
                .is_some_and(|(solved, _)| always_meets(solved, total))
        {
            line.push_span(Span::styled(" ✓", theme::GOOD));
        }
        line
    }
}

fn always_meets(solved: &Solved, total: i64) -> bool {
    match (&solved.answer, solved.odds.totals().index_of(total)) {
        (Some(answer), Some(index)) => answer.meeting[index] == 1.0,
        _ => false,
    }
}
