//! A scrolling list whose selection is marked by a character.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState};

use super::panel;
use crate::tui::theme;

/// Draws the rows around `anchor` in a panel. Only those in view are asked for.
pub fn draw<'a>(
    frame: &mut Frame,
    area: Rect,
    block: Block,
    count: usize,
    anchor: Anchor,
    row: impl Fn(usize) -> Line<'a>,
) {
    if area.is_empty() {
        return;
    }
    let inner = panel::draw(frame, area, block);
    let height = usize::from(inner.height);
    let (Anchor::Selected(index) | Anchor::Near(index)) = anchor;
    let first = index
        .saturating_sub(height / 2)
        .min(count.saturating_sub(height));
    let lines = (first..count.min(first + height)).map(|index| {
        let mut line = row(index);
        let selected = anchor == Anchor::Selected(index);
        line.spans.insert(
            0,
            if selected {
                Span::styled("›", theme::KEY)
            } else {
                Span::raw(" ")
            },
        );
        if selected {
            line.patch_style(theme::STRONG)
        } else {
            line
        }
    });
    frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), inner);
    draw_scrollbar(
        frame,
        area,
        first,
        count + usize::from(area.height.saturating_sub(2 + inner.height)),
    );
}

/// The row that must be in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Selected(usize),
    Near(usize),
}

/// On the right border of a panel, if it holds fewer rows than `count`.
pub fn draw_scrollbar(frame: &mut Frame, panel: Rect, first: usize, count: usize) {
    let track = panel.inner(Margin::new(0, 1));
    let height = usize::from(track.height);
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
}
