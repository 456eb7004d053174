//! Every face of a die with its count, and a bar against its fair share.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::stats::fairness::FaceShare;
use crate::stats::tally::Tally;
use crate::text::grouped;
use crate::tui::theme;
use crate::wording::verdict::mark;

pub const FAIR_SHARE_MARK: &str = "┃";
/// Narrower than this, a bar says nothing.
const SHORTEST_BAR: u16 = 5;
const THICKEST_BAR: u16 = 3;
/// A bar's share in whole numbers, for `BarChart`.
const SCALE: f64 = 1e6;

/// The columns that a face, its count and its mark need.
pub fn cell_width(tally: &Tally) -> u16 {
    count_width(tally) as u16 + 6
}

fn count_width(tally: &Tally) -> usize {
    tally
        .iter()
        .map(|(_, count)| grouped(count).len())
        .fold(1, usize::max)
}

/// Uses as many columns as it takes to show every face, and sheds shares and bars where they are narrow.
pub fn draw(frame: &mut Frame, area: Rect, tally: &Tally, standouts: &[FaceShare]) {
    if area.is_empty() {
        return;
    }
    let faces = tally.totals().count() as u16;
    let columns = faces.div_ceil(area.height);
    let rows = faces.div_ceil(columns);
    let (width, pitch) = (area.width / columns, (area.height + 1) / rows);
    let thickness = (pitch - 1).clamp(1, THICKEST_BAR);
    let top = area.y + (area.height - (pitch * (rows - 1) + thickness)) / 2;
    let fair = 1.0 / f64::from(faces);
    let longest = tally.shares().into_iter().fold(1.25 * fair, f64::max);
    for ((face, count), index) in tally.iter().zip(0_u16..) {
        let cell = Rect::new(
            area.x + index / rows * width,
            top + index % rows * pitch,
            width,
            thickness,
        );
        let sign = mark(standouts, face).map(|(sign, _)| sign);
        let mut text = Line::from(vec![
            Span::styled(format!("{face:>2}"), theme::STRONG),
            Span::styled(":", theme::QUIET),
            Span::raw(format!(" {:>1$}", grouped(count), count_width(tally))),
            Span::styled(sign.unwrap_or(" "), theme::ERROR),
        ]);
        if width > cell_width(tally) + 7 + SHORTEST_BAR {
            text.push_span(Span::styled(
                format!("{:>6} ", tally.share(face).percent()),
                theme::QUIET,
            ));
        }
        let used = text.width() as u16;
        frame.render_widget(
            text,
            Rect {
                y: cell.y + (cell.height - 1) / 2,
                height: 1,
                ..cell
            },
        );
        let room = Rect {
            x: cell.x + used,
            width: width.saturating_sub(used + u16::from(columns > 1)),
            ..cell
        };
        if room.width >= SHORTEST_BAR {
            let style = if sign.is_some() {
                theme::ERROR
            } else {
                theme::BAR
            };
            // A count above zero gets at least one cell.
            let share = (tally.share(face).to_f64() / longest + 0.5 / f64::from(room.width))
                .max(1.01 / f64::from(room.width));
            let bar = Bar::new(if count > 0 { (share * SCALE) as u64 } else { 0 })
                .text_value("")
                .style(style);
            let thin = ratatui::symbols::bar::Set {
                full: if pitch == 1 { "▆" } else { "█" },
                ..Default::default()
            };
            BarChart::horizontal([bar])
                .bar_width(room.height)
                .bar_set(thin)
                .max(SCALE as u64)
                .render(room, frame.buffer_mut());
            draw_fair_share(frame.buffer_mut(), room, fair / longest);
        }
    }
}

/// In the last cell of a bar that has exactly its fair share.
fn draw_fair_share(buffer: &mut Buffer, bar: Rect, fraction: f64) {
    let x = bar.x + ((fraction * f64::from(bar.width)).round() as u16).saturating_sub(1);
    for y in bar.top()..bar.bottom() {
        buffer.set_string(x, y, FAIR_SHARE_MARK, theme::MARK);
    }
}
