//! The titled, rounded box around everything.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::prose;
use crate::tui::theme;

const MODAL_WIDTH: u16 = 66;

pub fn titled(title: impl Display) -> Block<'static> {
    let title = Span::styled(format!(" {title} "), theme::STRONG.not_dim());
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::QUIET)
        .title(title)
}

/// For text, which should not touch the border.
pub fn padded(title: impl Display) -> Block<'static> {
    titled(title).padding(Padding::horizontal(1))
}

/// The width of the text in a padded panel of this area.
pub fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(4)
}

/// A remark for the right end of a border.
pub fn remark(text: impl Display) -> Line<'static> {
    Line::styled(format!(" {text} "), theme::PLAIN.not_dim()).right_aligned()
}

/// Symbols and what they mean, for the right end of a border.
pub fn legend<'a>(entries: impl IntoIterator<Item = (&'a str, Style, &'a str)>) -> Line<'static> {
    let spans = entries.into_iter().flat_map(|(symbol, style, words)| {
        [
            Span::styled(format!(" {symbol}"), style),
            format!(" {words} ").into(),
        ]
    });
    spans
        .collect::<Line>()
        .style(theme::PLAIN.not_dim())
        .right_aligned()
}

/// Draws the panel and returns the room inside it.
pub fn draw(frame: &mut Frame, area: Rect, block: Block) -> Rect {
    let inner = block.inner(area);
    frame.render_widget(block, area);
    inner
}

/// Draws a panel of paragraphs.
pub fn draw_prose(frame: &mut Frame, area: Rect, block: Block, text: &prose::Prose) {
    let inner = draw(frame, area, block);
    text.draw(frame, inner);
}

/// A cleared area in the middle, for a popup. What stays in view around it is dimmed.
pub fn popup(frame: &mut Frame, area: Rect, width: u16, height: u16) -> Rect {
    let popup = area.centered(Constraint::Length(width), Constraint::Length(height));
    frame.buffer_mut().set_style(area, theme::QUIET.not_bold());
    // The ends of lines beside it would only be scraps.
    let rows = Rect {
        y: popup.y,
        height: popup.height,
        ..area
    };
    frame.render_widget(Clear, rows.inner(Margin::new(1, 0)).union(popup));
    popup
}

/// Draws a modal's box with room for this many rows, and returns that room.
pub fn modal(frame: &mut Frame, area: Rect, title: &str, rows: u16) -> Rect {
    let popup = popup(frame, area, MODAL_WIDTH, rows.saturating_add(2));
    draw(frame, popup, padded(title))
}

pub fn modal_text_width(area: Rect) -> u16 {
    area.width.min(MODAL_WIDTH).saturating_sub(4)
}
