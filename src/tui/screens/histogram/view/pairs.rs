//! The sum of every pair that two dice can show.

use ratatui::Frame;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Row, Table};

use crate::chart::histogram;
use crate::rolling::Sides;
use crate::text::Tone;
use crate::tui::theme;
use crate::tui::widgets::{Anchor, panel};

const WIDEST_CELL: u16 = 10;
const TALLEST_CELL: u16 = 4;

/// The pairs that make `sum` are lit.
pub fn draw(frame: &mut Frame, area: Rect, block: Block, sides: Sides, sum: i64) {
    let legend = [("↓", "first die"), ("→", "second die")];
    let legend = panel::legend(legend.map(|(arrow, die)| (arrow, theme::KEY, die)));
    let inner = panel::draw(frame, area, block.title_bottom(legend));
    let table = histogram::pairs(sides, sum);
    let cells = table.headings.len() as u16;
    let (width, height) = (
        (inner.width / cells).min(WIDEST_CELL),
        (inner.height / cells).clamp(1, TALLEST_CELL),
    );
    let shown = (inner.height / height).saturating_sub(1);
    let window = Anchor::Near(sum as usize / 2).window(frame, area, table.rows.len(), shown);
    let face = |text: &String| Line::styled(text.clone(), theme::KEY).centered();
    let rows = table.rows[window.rows].iter().map(|row| {
        let cells = row.iter().map(|cell| match cell.tone {
            Tone::Quiet => face(&cell.text),
            Tone::Accent if width > 3 => {
                Line::styled(format!("[{}]", cell.text), theme::SELECTED).centered()
            }
            Tone::Accent => Line::styled(&cell.text, theme::SELECTED).centered(),
            _ => Line::raw(&cell.text).centered(),
        });
        Row::from_iter(cells).height(height)
    });
    let used = inner.centered(
        Length(cells * width),
        Length(height * (rows.len() as u16 + 1)),
    );
    let heading = Row::from_iter(table.headings.iter().map(|(text, _)| face(text))).height(height);
    frame.render_widget(
        Table::new(rows, vec![width; cells.into()])
            .header(heading)
            .column_spacing(0),
        used,
    );
}
