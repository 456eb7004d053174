//! The counts as rows of stars.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use crate::tui::screens::histogram::tray::{Part, Tray};
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::wording::stars::{FACES_HEADING, Rows, SUMS_HEADING};

/// The columns of a panel's border and of its cursor.
const MARGINS: u16 = 3;
const NARROWEST_ROW: usize = 20;

/// One line on the screen. A row too long for the panel goes on below its first star.
struct Piece {
    row: usize,
    stars: Range<usize>,
}

pub fn draw(frame: &mut Frame, area: Rect, tray: &Tray) {
    if !tray.is_pair() {
        return draw_part(frame, area, tray, Part::Totals, "Totals");
    }
    let widths = [Part::Faces, Part::Totals].map(|part| {
        let longest = Rows::new(tray.tally(part)).longest();
        Fill(longest.max(NARROWEST_ROW) as u16 + MARGINS)
    });
    let [faces, sums] = Layout::horizontal(widths).areas(area);
    draw_part(frame, faces, tray, Part::Faces, FACES_HEADING);
    draw_part(frame, sums, tray, Part::Totals, SUMS_HEADING);
}

fn draw_part(frame: &mut Frame, area: Rect, tray: &Tray, part: Part, heading: &str) {
    let rows = Rows::new(tray.tally(part));
    let indent = rows.indent();
    let room = usize::from(area.width.saturating_sub(MARGINS)).saturating_sub(indent);
    let pieces = pieces(&rows, room.max(1));
    let anchor = if tray.focus == part {
        Anchor::Selected(pieces.partition_point(|piece| piece.row < tray.cursor_index(part)))
    } else {
        Anchor::Near(0)
    };
    let line = |index: usize| {
        let Piece { row, stars } = &pieces[index];
        let label = match stars.start {
            0 => rows.label(*row),
            _ => " ".repeat(indent),
        };
        (label + &"*".repeat(stars.len())).into()
    };
    let mut block = panel::titled(heading);
    if part == Part::Totals {
        block = block.title_bottom(panel::remark("a star: a whole 1%"));
    }
    list::draw(frame, area, block, pieces.len(), anchor, line);
}

/// Cuts the rows into pieces of at most `room` stars.
fn pieces(rows: &Rows, room: usize) -> Vec<Piece> {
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
