//! Draws a die's batches, the throws of the selected one, and a word about them.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::grid::ThrowRows;
use super::state::{self, History};
use crate::saved::{Batch, OpenDie};
use crate::text::{counted, grouped, sentence};
use crate::tui::widgets::{Anchor, Prose, list, panel};
use crate::tui::{Lab, theme};
use crate::wording::saved::{batch_table, described, title};
use crate::wording::verdict::luck;

pub fn draw(frame: &mut Frame, area: Rect, history: &History, lab: &Lab) {
    frame.render_widget(Clear, area);
    let die = &lab.dice[history.die];
    let Some(batch) = history.batch(die) else {
        let block = panel::padded(format!("History of {}", title(die)));
        return panel::draw_prose(frame, area, block, &why_empty(die, lab));
    };
    let rows = die.batches().len().min(usize::from(area.height / 4)) as u16;
    let [batches, throws, words] =
        Layout::vertical([Length(rows + 3), Fill(1), Length(4)]).areas(area);
    draw_batches(frame, batches, history, die);
    let earlier = state::earlier_throws(batch.id, die);
    draw_throws(frame, throws, history, batch, earlier);
    let block = panel::padded(format!("Batch {}", batch.number));
    panel::draw_prose(frame, words, block, &message(history, batch, lab));
}

fn why_empty(die: &OpenDie, lab: &Lab) -> Prose {
    let why = match (die.is_being_read(), lab.dice.trouble()) {
        (true, Some(trouble)) => sentence(trouble),
        (true, None) => "Reading its throws…".to_owned(),
        (false, _) => "It has no throws.".to_owned(),
    };
    let note = lab.note.as_ref().map(|note| note.prose());
    note.unwrap_or_default().with(why, theme::PLAIN)
}

fn message(history: &History, batch: &Batch, lab: &Lab) -> Prose {
    let throws = &batch.throws;
    match &lab.note {
        Some(note) => note.prose(),
        None => match history.luck_of(throws) {
            Some(its_luck) => Prose::of(
                format!("Luck: {}", luck::sentences(&throws.roll, &its_luck)),
                theme::PLAIN,
            ),
            None => Prose::of(sentence(described(batch)), theme::PLAIN),
        },
    }
}

fn draw_batches(frame: &mut Frame, area: Rect, history: &History, die: &OpenDie) {
    let block = panel::titled(format!("History of {}", title(die)))
        .title(panel::remark(counted(die.tally().n(), "throw")));

    let anchor = Anchor::Selected(history.batch_index(die));
    list::draw_table(frame, area, block, &batch_table(die.batches()), anchor, 0);
}

fn draw_throws(frame: &mut Frame, area: Rect, history: &History, batch: &Batch, earlier: usize) {
    let grid = ThrowRows::of(batch);
    let cell = history.cell(&grid);
    let cursor = (history.opened == Some(batch.id)).then_some(cell);
    let block = panel::titled(format!("Its {}", counted(batch.throws.n(), "throw")));
    let anchor = Anchor::Near(grid.row_of(cell));
    list::draw(frame, area, block, grid.rows(), anchor, |row| {
        throws_row(&grid, row, cursor, batch, earlier)
    });
}

/// The number of the row's first throw and then its throws, or a count and its face.
fn throws_row(
    grid: &ThrowRows,
    row: usize,
    cursor: Option<usize>,
    batch: &Batch,
    earlier: usize,
) -> Line<'static> {
    let roll = &batch.throws.roll;
    let first = grid.throw_in(grid.cells_in(row).start);
    let lead = match first.index {
        Some(index) => format!("{}:", grouped(earlier + index + 1)),
        None => {
            let count = batch.throws.unordered.counts()[first.throw.index()];
            format!("{} ×", grouped(count))
        }
    };
    let lead_width = grouped(earlier as u64 + batch.throws.n()).len() + 2;
    let lead = Span::styled(format!("{lead:>lead_width$} "), theme::QUIET);
    let width = roll.face_width();
    let cells = grid.cells_in(row).map(|cell| {
        let face = roll.face(grid.throw_in(cell).throw);
        if cursor == Some(cell) {
            Span::styled(format!("[{face:>width$}]"), theme::SELECTED)
        } else {
            Span::raw(format!(" {face:>width$} "))
        }
    });
    [lead].into_iter().chain(cells).collect()
}
