//! A die's table: each face with its count, its percentage and a bar.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Row, Table};

use super::list::Anchor;
use super::panel;
use crate::text::grouped;
use crate::thrown::Judgement;
use crate::tui::theme;
use crate::wording::verdict::faces::mark;

const FAIR_MARK: &str = "┊";
const TALLEST_ROW: u16 = 4;
/// "100.0%".
const PERCENT_WIDTH: u16 = 6;

pub fn draw(frame: &mut Frame, area: Rect, block: Block, die: &Judgement, cursor: Option<usize>) {
    let (tally, standouts) = (die.tally(), die.standouts());
    let legend =
        panel::legend((tally.n() > 0).then_some((FAIR_MARK, theme::STRONG, "what is fair")));
    let inner = panel::draw(frame, area, block.title_bottom(legend));
    let faces = tally.totals().count();
    let window = Anchor::Near(cursor.unwrap_or(0)).window(frame, area, faces, inner.height);
    let pitch = (inner.height / faces as u16).clamp(1, TALLEST_ROW);

    let widest = |text: &dyn Fn((i64, u64)) -> String| {
        let widths = tally.iter().map(|row| text(row).len() as u16);
        widths.max().unwrap_or(1)
    };
    let widths = [
        widest(&|(face, _)| die.roll.label(face)) + 1,
        widest(&|(_, count)| grouped(count)) + 1,
        PERCENT_WIDTH,
    ];
    let room = inner.width.saturating_sub(widths.iter().sum::<u16>() + 3);
    let due = |index: usize| tally.n() as f64 * die.roll.odds().shares()[index];
    let longest = (0..faces)
        .map(|index| due(index).max(tally.counts()[index] as f64))
        .fold(1.0, f64::max);
    let cells = |count: f64| (count / longest * f64::from(room.saturating_sub(1))).round() as usize;

    let row = |index: usize| {
        let (face, count) = (tally.totals().as_slice()[index], tally.counts()[index]);
        let sign = mark(&standouts, face).map(|(sign, _)| sign);
        let (pointer, style) = match (cursor == Some(index), sign) {
            (true, _) => ("›", theme::CURSOR_BAR),
            (false, Some(_)) => ("", theme::ODD_BAR),
            (false, None) => ("", theme::BAR),
        };
        // Anything above zero shows.
        let length = cells(count as f64).max((count > 0).into());
        let bar = |symbol: &str| {
            let fair = cells(due(index));
            let before = symbol.repeat(length.min(fair)) + &" ".repeat(fair.saturating_sub(length));
            let mark = Span::styled(if tally.n() > 0 { FAIR_MARK } else { "" }, theme::STRONG);
            Line::from(vec![
                Span::styled(before, style),
                mark,
                Span::styled(symbol.repeat(length.saturating_sub(fair)), style),
            ])
        };
        let bars = match pitch {
            1 => vec![bar("▆")],
            _ => (1..=pitch)
                .map(|row| bar(if row < pitch { "█" } else { " " }))
                .collect(),
        };
        Row::new([
            Text::styled(format!("{pointer}{}", die.roll.label(face)), theme::STRONG)
                .right_aligned(),
            Text::raw(grouped(count)).right_aligned(),
            match sign {
                Some(sign) => Text::styled(
                    format!("{sign}{}", tally.share(face).percent()),
                    theme::ERROR,
                ),
                None => Text::styled(tally.share(face).percent(), theme::QUIET),
            }
            .right_aligned(),
            Text::from(bars),
        ])
        .height(pitch)
    };
    let widths = widths
        .map(Constraint::Length)
        .into_iter()
        .chain([Constraint::Fill(1)]);
    let used = inner.centered_vertically(Constraint::Length(pitch * window.rows.len() as u16));
    frame.render_widget(Table::new(window.rows.map(row), widths), used);
}
