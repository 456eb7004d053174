//! The counts as rows of stars.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding};

use crate::runs::Counted;
use crate::tui::screens::histogram::runs::Runs;
use crate::tui::theme;
use crate::tui::widgets::{Anchor, list, panel};
use crate::wording::stars::{StarRows, heading};

/// The columns of a panel's border and of its cursor.
const MARGINS: u16 = 3;
const NARROWEST_ROW: usize = 20;

/// One line on the screen. A row too long for the panel goes on below its first star.
struct Piece {
    row: usize,
    stars: Range<usize>,
}

pub fn draw(frame: &mut Frame, area: Rect, runs: &Runs) {
    frame.render_widget(
        panel::bare().title_bottom(panel::legend([("*", theme::PLAIN, "a whole 1%")])),
        area,
    );
    let parts = Vec::from_iter(runs.run().parts());
    let widths = parts
        .iter()
        .map(|part| Fill(StarRows::new(&part.tally).longest().max(NARROWEST_ROW) as u16 + MARGINS));
    let (pointed, place) = runs.cursor();
    let areas = Layout::horizontal(widths).split(area);
    for (part, &area) in parts.iter().zip(areas.iter()) {
        let cursor = (part.noun == pointed.noun).then_some(place);
        draw_part(frame, area, part, cursor);
    }
}

/// `area` reaches to the panel's border.
fn draw_part(frame: &mut Frame, area: Rect, part: &Counted, cursor: Option<usize>) {
    let rows = StarRows::new(&part.tally);
    let indent = rows.indent();
    let room = usize::from(area.width.saturating_sub(MARGINS)).saturating_sub(indent);
    let pieces = pieces(&rows, room.max(1));
    let anchor = cursor.map_or(Anchor::Near(0), |row| {
        Anchor::Selected(pieces.partition_point(|piece| piece.row < row))
    });
    let line = |index: usize| {
        let Piece { row, stars } = &pieces[index];
        let label = match stars.start {
            0 => rows.label(*row),
            _ => " ".repeat(indent),
        };
        (label + &"*".repeat(stars.len())).into()
    };
    frame.render_widget(
        Line::styled(heading(part), theme::STRONG),
        area.inner(Margin::new(2, 1)),
    );
    let block = Block::new().padding(Padding::new(1, 1, 2, 1));
    list::draw(frame, area, block, pieces.len(), anchor, line);
}

/// Cuts the rows into pieces of at most `room` stars.
fn pieces(rows: &StarRows, room: usize) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (row, stars) in rows.stars().enumerate() {
        // A row without a star still has its line.
        for first in (0..stars.max(1)).step_by(room) {
            pieces.push(Piece {
                row,
                stars: first..stars.min(first + room),
            });
        }
    }
    pieces
}
