//! The help page: what the screen is for, and its key table.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::app::global_keys;
use super::keys::{Binding, DOWN, ENTER, ESC, Key, Move, UP, action_for, all_working};
use super::screen::{Lab, Screen};
use super::theme;
use super::widgets::{list, panel, prose};

const KEYS_WIDTH: usize = 15;
/// What the bars, the border and its padding take from the terminal.
const SURROUND: Size = Size::new(4, 4);
const WIDEST_TEXT: u16 = 96;

#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    scroll: usize,
}

impl Help {
    /// A move, or `None` to close.
    pub fn keys() -> Vec<Binding<Option<Move>>> {
        let close = Binding::new(&[ESC, ENTER], None, "close", "Close the help");
        [close]
            .into_iter()
            .chain(Move::bindings([UP, DOWN], "scroll", "Scroll").map(|binding| binding.map(Some)))
            .collect()
    }

    /// The help after this key, unless that closes it.
    pub fn after(self, key: Key, screen: &dyn Screen, lab: &Lab, terminal: Size) -> Option<Self> {
        let Some(action) = action_for(Self::keys(), key) else {
            return Some(self);
        };
        let lines = lines(screen, lab, terminal.width.saturating_sub(SURROUND.width)).len();
        let hidden = lines.saturating_sub(terminal.height.saturating_sub(SURROUND.height).into());
        action.map(|step| Self {
            scroll: step.apply(self.scroll.min(hidden), hidden + 1),
        })
    }

    pub fn draw(self, frame: &mut Frame, area: Rect, screen: &dyn Screen, lab: &Lab) {
        let inner = panel::draw(
            frame,
            area,
            panel::padded(format!("Help: {}", screen.title())),
        );
        let lines = lines(screen, lab, inner.width);
        let hidden = lines.len().saturating_sub(inner.height.into());
        let scroll = self.scroll.min(hidden);
        list::draw_scrollbar(frame, area, scroll, lines.len());
        frame.render_widget(Paragraph::new(lines).scroll((scroll as u16, 0)), inner);
    }
}

fn lines(screen: &dyn Screen, lab: &Lab, width: u16) -> Vec<Line<'static>> {
    let width = width.min(WIDEST_TEXT);
    let mut lines = prose::wrapped(screen.about(), theme::PLAIN, width);
    for table in [screen.bindings(lab), all_working(global_keys())] {
        lines.push(Line::default());
        for binding in table {
            let mut names = binding.names();
            for mut line in prose::wrapped(
                binding.help,
                theme::PLAIN,
                width.saturating_sub(KEYS_WIDTH as u16),
            ) {
                line.spans.insert(
                    0,
                    Span::styled(
                        format!("{:KEYS_WIDTH$}", std::mem::take(&mut names)),
                        theme::KEY,
                    ),
                );
                lines.push(line);
            }
        }
    }
    lines
}
