//! The titled, rounded box around everything.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Tabs};

use super::prose;
use crate::chart::View;
use crate::tui::theme;

const MODAL_WIDTH: u16 = 66;

pub fn titled(title: impl Display) -> Block<'static> {
    let title = Span::styled(format!(" {title} "), theme::STRONG.not_dim());
    bare().title(title)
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
    let text = Some(text.to_string())
        .filter(|text| !text.is_empty())
        .map(|text| format!(" {text} "));
    Line::styled(text.unwrap_or_default(), theme::PLAIN.not_dim()).right_aligned()
}

/// Symbols and what they mean, for the lower border.
pub fn legend<'a>(entries: impl IntoIterator<Item = (&'a str, Style, &'a str)>) -> Line<'static> {
    let spans = entries.into_iter().flat_map(|(symbol, style, words)| {
        [
            Span::styled(format!(" {symbol}"), style),
            format!(" {words} ").into(),
        ]
    });
    spans.collect::<Line>().style(theme::PLAIN.not_dim())
}

/// Names side by side, the present one in brackets.
pub fn tabs<'a>(names: impl IntoIterator<Item = (&'a str, bool)>) -> (Tabs<'static>, u16) {
    let span = |(name, is_present)| match is_present {
        true => Span::styled(format!("[{name}]"), theme::SELECTED),
        false => Span::raw(format!(" {name} ")),
    };
    let spans = Vec::from_iter(names.into_iter().map(span));
    let width = spans.iter().map(Span::width).sum::<usize>() as u16;
    let tabs = Tabs::new(spans).select(None).divider("").padding("", "");
    (tabs.style(theme::PLAIN.not_dim()), width)
}

/// A panel whose title is left to [`draw_views`].
pub fn bare() -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::QUIET)
}

/// Names the views on the upper border of a panel that has been drawn.
pub fn draw_views(frame: &mut Frame, panel: Rect, views: &[View], present: View) {
    let (strip, width) = tabs(views.iter().map(|&view| (view.name(), view == present)));
    let border = Rect {
        height: panel.height.min(1),
        ..panel
    }
    .inner(Margin::new(1, 0));
    let width = width.min(border.width);
    frame.render_widget(strip, Rect { width, ..border });
}

/// Draws the top rows of a panel as paragraphs, of at most `most` lines. Returns a block that
/// leaves them free.
pub fn with_lead<'a>(
    frame: &mut Frame,
    area: Rect,
    block: Block<'a>,
    lead: &prose::Prose,
    most: u16,
) -> Block<'a> {
    let height = lead.height(text_width(area)).min(most);
    let inner = area.inner(Margin::new(2, 1));
    let [top, _] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(inner);
    lead.draw(frame, top);
    block.padding(Padding::top(height))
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

/// Draws a modal's box with room for this many rows, and returns that room. The rest is dimmed.
pub fn modal(frame: &mut Frame, area: Rect, title: &str, rows: u16) -> Rect {
    let popup = area.centered(
        Constraint::Length(MODAL_WIDTH),
        Constraint::Length(rows.saturating_add(2)),
    );
    frame.buffer_mut().set_style(area, theme::QUIET.not_bold());
    // The ends of lines beside it would only be scraps.
    let rows = Rect {
        y: popup.y,
        height: popup.height,
        ..area
    };
    frame.render_widget(Clear, rows.inner(Margin::new(1, 0)).union(popup));
    draw(frame, popup, padded(title))
}

/// Draws a modal of paragraphs.
pub fn modal_prose(frame: &mut Frame, area: Rect, title: &str, text: &prose::Prose) {
    let inner = modal(frame, area, title, text.height(modal_text_width(area)));
    text.draw(frame, inner);
}

pub fn modal_text_width(area: Rect) -> u16 {
    area.width.min(MODAL_WIDTH).saturating_sub(4)
}
