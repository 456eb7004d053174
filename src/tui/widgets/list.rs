//! Lists and tables that scroll, whose selection is marked by a character.

use std::ops::Range;

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    self, Block, HighlightSpacing, List, ListState, Row, Scrollbar, ScrollbarOrientation,
    ScrollbarState, TableState,
};

use super::panel;
use crate::text::{Align, Table, Toned, shortened};
use crate::tui::theme;

const POINTER: &str = "›";
const SPACING: u16 = 2;
/// Later columns give way before the first is cut shorter than this.
const SHORTEST_NAME: usize = 14;

/// The row that must be in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Selected(usize),
    Near(usize),
}

/// The rows in view of so many, and the selected one among them.
pub struct Window {
    pub rows: Range<usize>,
    pub selected: Option<usize>,
}

impl Anchor {
    /// Also draws a scrollbar on the panel's right border, unless all `count` rows fit in `height`.
    pub fn window(self, frame: &mut Frame, panel: Rect, count: usize, height: u16) -> Window {
        let (Self::Selected(index) | Self::Near(index)) = self;
        let height = usize::from(height);
        let first = index
            .saturating_sub(height / 2)
            .min(count.saturating_sub(height));
        let track = panel.inner(Margin::new(0, 1));
        if count > height && !track.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(None)
                .thumb_symbol("┃")
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"));
            let mut state = ScrollbarState::new(count - height + 1)
                .position(first)
                .viewport_content_length(height);
            frame.render_stateful_widget(bar.style(theme::PLAIN.not_dim()), track, &mut state);
        }
        Window {
            rows: first..count.min(first + height),
            selected: (self == Self::Selected(index)).then(|| index - first),
        }
    }
}

/// Draws the rows around `anchor` in a panel. Only those in view are asked for.
pub fn draw<'a>(
    frame: &mut Frame,
    area: Rect,
    block: Block,
    count: usize,
    anchor: Anchor,
    row: impl Fn(usize) -> Line<'a>,
) {
    let inner = panel::draw(frame, area, block);
    let Window { rows, selected } = anchor.window(frame, area, count, inner.height);
    let list = List::new(rows.map(row))
        .highlight_symbol(Span::styled(POINTER, theme::KEY))
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(theme::STRONG);
    let mut state = ListState::default().with_selected(selected);
    frame.render_stateful_widget(list, inner, &mut state);
}

/// The same for a table. Its first column stays, and the `skipped` ones after it are left out.
pub fn draw_table(
    frame: &mut Frame,
    area: Rect,
    block: Block,
    table: &Table,
    anchor: Anchor,
    skipped: usize,
) {
    let inner = block.inner(area);
    let columns = fitted(table, inner.width.saturating_sub(1), skipped);
    let hidden = [
        (skipped > 0, "←"),
        (skipped + columns.len() < table.headings.len(), "→"),
    ];
    let more = String::from_iter(hidden.iter().filter(|side| side.0).map(|side| side.1));
    let remark = (!more.is_empty()).then(|| format!("more {more}"));
    let block = block.title_bottom(panel::remark(remark.unwrap_or_default()));
    frame.render_widget(block, area);
    let height = inner.height.saturating_sub(1);
    let Window { rows, selected } = anchor.window(frame, area, table.rows.len(), height);
    let used: usize = columns.iter().map(|&(_, width)| width).sum();
    let spacing = (inner.width.saturating_sub(used as u16 + 2) / columns.len() as u16)
        .clamp(SPACING, 2 * SPACING);
    let row = |cells: &[Toned]| {
        Row::from_iter(columns.iter().map(|&(column, width)| {
            let Toned { text, tone } = &cells[column];
            let line = Line::styled(shortened(text, width), theme::of(*tone));
            match table.headings[column].1 {
                Align::Left => line,
                Align::Right => line.right_aligned(),
            }
        }))
    };

    let widths = columns.iter().map(|&(_, width)| width as u16);
    let widget = widgets::Table::new(table.rows[rows].iter().map(|cells| row(cells)), widths)
        .header(row(&table.heading_row()))
        .column_spacing(spacing)
        .highlight_symbol(Span::styled(POINTER, theme::KEY))
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(theme::STRONG);
    let mut state = TableState::new().with_selected(selected);
    frame.render_stateful_widget(widget, inner, &mut state);
}

/// The columns that have room, each with its width.
fn fitted(table: &Table, room: u16, skipped: usize) -> Vec<(usize, usize)> {
    let widths = table.widths();
    let least = widths[0].min(SHORTEST_NAME);
    let mut room = usize::from(room).saturating_sub(least);
    let mut columns = vec![(0, least)];
    for (column, &width) in widths.iter().enumerate().skip(1 + skipped) {
        let Some(left) = room.checked_sub(width + usize::from(SPACING)) else {
            break;
        };
        columns.push((column, width));
        room = left;
    }
    columns[0].1 = widths[0].min(least + room);
    columns
}

/// What stands before a row that is drawn by hand, and the style of that row.
pub fn pointer(is_selected: bool, otherwise: Style) -> (&'static str, Style) {
    match is_selected {
        true => (POINTER, theme::KEY),
        false => (" ", otherwise),
    }
}
