//! A chart's panel, with as much of its legend and its notes as the border holds.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::text::printable;
use crate::tui::theme;
use crate::tui::widgets::panel;

/// A symbol and what it means.
pub fn entry(symbol: &str, style: Style, name: &str) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!(" {symbol}"), style),
        Span::raw(format!(" {} ", printable(name))),
    ])
}

/// The room inside the border.
pub fn inside(area: Rect) -> Rect {
    panel::titled("").inner(area)
}

/// The legend stands beside the title, or below, or is split between the two. Like the notes, it
/// comes in the order of importance.
pub fn draw(buffer: &mut Buffer, area: Rect, title: &str, legend: Vec<Line>, notes: &[String]) {
    let title = printable(title);
    let room = usize::from(inside(area).width);
    let mut above = Row::new(room.saturating_sub(Span::raw(&title).width() + 2));
    let mut below = Row::new(room);
    let mut remarks = Row::new(room);
    let mut notes = notes.iter().map(|note| Line::raw(format!(" {note} ")));
    // The first note says how to read the chart at all.
    if let Some(note) = notes.next() {
        remarks.add(&note);
        below.room = remarks.room;
    }
    let width: usize = legend.iter().map(Line::width).sum();
    if width > above.room && width <= below.room {
        above.room = 0;
    }
    for entry in &legend {
        if above.has_room_for(entry) && below.line.spans.is_empty() {
            above.add(entry);
        } else {
            below.add(entry);
        }
    }
    remarks.room = below.room;
    for note in notes {
        remarks.add(&note);
    }
    panel::titled(title)
        .title(above.line.right_aligned())
        .title_bottom(below.line.left_aligned())
        .title_bottom(remarks.line.right_aligned())
        .render(area, buffer);
}

struct Row<'a> {
    line: Line<'a>,
    room: usize,
}

impl<'a> Row<'a> {
    fn new(room: usize) -> Self {
        Self {
            line: Line::default().style(theme::PLAIN.not_dim()),
            room,
        }
    }

    fn has_room_for(&self, text: &Line) -> bool {
        text.width() <= self.room
    }

    /// Adds the text if it fits whole.
    fn add(&mut self, text: &Line<'a>) {
        if self.has_room_for(text) {
            self.room -= text.width();
            self.line.spans.extend(text.spans.iter().cloned());
        }
    }
}
