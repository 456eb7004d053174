//! The panel at the top: the question or the progress, and the figures at the cursor.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::charts;
use crate::stats::distribution::Distribution;
use crate::stats::tally::Tally;
use crate::text::{capitalized, counted, grouped, printable};
use crate::tui::lab::Lab;
use crate::tui::screens::histogram::mystery::{HANDFUL, Mystery};
use crate::tui::screens::histogram::state::{Histogram, View};
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::progress::Progress;
use crate::tui::widgets::prose::{Prose, shortened};
use crate::wording::histogram::{average, figures, hits, usual};

const MOST_MESSAGE_ROWS: u16 = 4;
const SHORTEST_GAUGE: usize = 6;
/// From this width on, the footer has room for the keys that the border names.
const WIDE_FOOTER: u16 = 140;

/// Draws the panel at the top of `area`, and returns the rest.
pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram, lab: &Lab) -> Rect {
    let width = panel::text_width(area);
    let message = message(screen, lab, width);
    let message_rows = message.height(width).min(MOST_MESSAGE_ROWS);
    let [top, rest] = Layout::vertical([Length(message_rows + 3), Fill(1)]).areas(area);
    let mut block = block(screen, width);
    let [first, below] = Layout::vertical([Length(1), Fill(1)]).areas(block.inner(top));
    if let Some(headline) = draw_first_row(frame, first, screen, lab) {
        block = block.title_bottom(panel::remark(headline));
    } else if area.width < WIDE_FOOTER {
        block = block.title_bottom(lesson_keys(screen, rest));
    }
    frame.render_widget(block, top);
    message.draw(frame, below);
    rest
}

/// Draws the question or the progress, and returns a headline that found no room beside it.
fn draw_first_row(frame: &mut Frame, row: Rect, screen: &Histogram, lab: &Lab) -> Option<String> {
    if let Some(question) = &screen.question {
        question.draw(frame, row, "How many rolls?", !lab.is_covered);
        return None;
    }
    if let Some(mystery) = &screen.mystery {
        let text = rolled(mystery);
        let headline = average(mystery.tally(), Some(&mystery.fair));
        return draw_beside(frame, row, Line::raw(&text), text.len(), headline);
    }
    let text = match (&screen.pending, &screen.tray.run, screen.rolls) {
        (None, Some(run), _) => {
            let progress = Progress {
                done: run.rolls(),
                total: run.asked_for,
                noun: "roll",
            };
            let needed =
                2 * grouped(run.asked_for.get()).len() + " of  rolls ".len() + SHORTEST_GAUGE;
            return draw_beside(frame, row, progress, needed, headline(screen));
        }
        (Some(_), _, Some(rolls)) => format!("{} to come.", counted(rolls.get(), "roll")),
        _ => "Nothing rolled yet. Type a number of rolls.".to_owned(),
    };
    frame.render_widget(Line::raw(text), row);
    None
}

fn block(screen: &Histogram, width: u16) -> Block<'static> {
    let tray = &screen.tray;
    let name = match (&screen.mystery, &screen.pending) {
        (Some(mystery), _) if mystery.truth.is_some() => {
            format!("Mystery die: {}", mystery.die.notation())
        }
        (Some(mystery), _) => format!("Mystery {}", mystery.die.sides),
        (None, Some(pending)) => pending.text.clone(),
        (None, None) if tray.is_pair() => capitalized(&tray.setup.theory.name()),
        (None, None) => tray.setup.theory.name(),
    };
    let name = printable(&name);
    let state = match &tray.run {
        Some(run) if screen.mystery.is_none() && screen.pending.is_none() => match &run.outlook {
            Some(outlook) if tray.playback.is_moving() => outlook.clone(),
            _ => tray.playback.status(),
        },
        _ => return panel::padded(shortened(&name, width.into())),
    };
    let room = usize::from(width).saturating_sub(state.len() + 3);
    panel::padded(shortened(&name, room)).title(panel::remark(state))
}

/// Draws `left` and, if that leaves it the `needed` columns, the headline. Otherwise returns that.
fn draw_beside(
    frame: &mut Frame,
    row: Rect,
    left: impl Widget,
    needed: usize,
    headline: String,
) -> Option<String> {
    if needed + 2 + headline.len() > row.width.into() {
        frame.render_widget(left, row);
        return Some(headline);
    }
    let [start, end] = Layout::horizontal([Fill(1), Length(headline.len() as u16)])
        .spacing(2)
        .areas(row);
    frame.render_widget(left, start);
    frame.render_widget(Line::styled(headline, theme::STRONG), end);
    None
}

/// How a question fares, or else the average.
fn headline(screen: &Histogram) -> String {
    let tray = &screen.tray;
    let counts = tray.counts();
    hits(&tray.setup.theory, counts)
        .unwrap_or_else(|| average(&counts.totals, Some(&tray.setup.odds)))
}

/// "40 rolls; last, sorted: 1 1 3 4 4 5 6 6 6 6".
fn rolled(mystery: &Mystery) -> String {
    let rolls = counted(mystery.tally().n(), "roll");
    if mystery.latest.n() != HANDFUL {
        return rolls;
    }
    let latest = mystery.latest.iter();
    let faces = latest.map(|(face, count)| format!(" {face}").repeat(count as usize));
    format!("{rolls}; last, sorted:{}", faces.collect::<String>())
}

fn message(screen: &Histogram, lab: &Lab, width: u16) -> Prose {
    if let Some(note) = &lab.note {
        return note.prose();
    }
    if let Some(question) = &screen.question {
        return question.message("Try 10, then 1,000, then 1e9: the bars close in on the lines.");
    }
    let tray = &screen.tray;
    let text = match &screen.mystery {
        Some(mystery) if mystery.tally().n() == 0 => "Press Enter to roll a handful.".to_owned(),
        Some(mystery) => {
            let name = format!("face {}", mystery.cursor);
            at_cursor(&name, mystery.cursor, mystery.tally(), &mystery.fair, width)
        }
        None if screen.pending.is_some() => String::new(),
        None => {
            let tally = tray.tally(tray.focus);
            let odds = tray.odds(tray.focus);
            at_cursor(
                &tray.name_at_cursor(),
                tray.cursor(tray.focus),
                tally,
                odds,
                width,
            )
        }
    };
    Prose::default().with(text, theme::PLAIN)
}

/// With the bar's band, where that takes no further row.
fn at_cursor(name: &str, total: i64, tally: &Tally, odds: &Distribution, width: u16) -> String {
    let figures = figures(name, total, tally, odds);
    let with_band = format!("{figures}; {}", usual(total, tally, odds));
    if tally.n() > 0 && with_band.len() <= width.into() {
        with_band
    } else {
        figures
    }
}

/// The keys that a narrow footer drops, once a run has ended and there is time to read them.
fn lesson_keys(screen: &Histogram, area: Rect) -> Line<'static> {
    let tray = &screen.tray;
    let is_resting = tray.run.is_some() && tray.playback.is_over() && screen.pending.is_none();
    let shows_bars = screen.mystery.is_none() && screen.view == View::Bars;
    if !is_resting || !shows_bars || screen.question.is_some() {
        return Line::default();
    }
    let mut keys = Vec::new();
    if tray.setup.stack.is_some() {
        keys.push(("↑↓", "dice"));
    }
    keys.push(("b", "bell"));
    if charts::has_plot(area, tray) {
        keys.push(("w", "plot"));
    }
    keys.extend([("e", "any roll"), ("g", "mystery die")]);
    panel::legend(
        keys.into_iter()
            .map(|(key, words)| (key, theme::KEY, words)),
    )
}
