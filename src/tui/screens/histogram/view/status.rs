//! The panel at the top: the question or the progress, and the figures at the cursor.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Block;

use super::charts;
use crate::rolling::experiment::Counts;
use crate::stats::distribution::Distribution;
use crate::stats::tally::Tally;
use crate::text::{capitalized, counted, grouped, printable};
use crate::tui::screens::histogram::mystery::{HANDFUL, Mystery};
use crate::tui::screens::histogram::setup::Setup;
use crate::tui::screens::histogram::state::{Histogram, Question, Topic, View};
use crate::tui::widgets::panel;
use crate::tui::widgets::progress::Progress;
use crate::tui::widgets::prose::Prose;
use crate::tui::{files, theme};
use crate::wording::histogram::{average, figures, hits, usual};

const MOST_MESSAGE_ROWS: u16 = 4;
const SHORTEST_GAUGE: usize = 6;
/// From this width on, the footer has room for the keys that the border names.
const WIDE_FOOTER: u16 = 140;

/// Draws the panel at the top of `area`, and returns the rest.
pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram) -> Rect {
    let width = panel::text_width(area);
    let message = message(screen, width);
    let message_rows = message.height(width).min(MOST_MESSAGE_ROWS);
    let [top, rest] = Layout::vertical([Length(message_rows + 3), Fill(1)]).areas(area);
    let mut block = block(screen, width);
    let [first, below] = Layout::vertical([Length(1), Fill(1)]).areas(block.inner(top));

    let mut remark = None;
    match (&screen.question, &screen.mystery, &screen.tray.run) {
        (Some(question), ..) => {
            question.field.draw(frame, first, words(question).0, true);
        }
        (None, Some(mystery), _) => {
            let text = rolled(mystery);
            let room = draw_headline(
                frame,
                first,
                average(mystery.tally(), &mystery.fair),
                text.len(),
            );
            remark = room.left_over;
            frame.render_widget(Line::raw(text), room.area);
        }
        (None, None, Some(run)) if screen.pending.is_none() => {
            let needed =
                2 * grouped(run.asked_for.get()).len() + " of  rolls ".len() + SHORTEST_GAUGE;
            let room = draw_headline(frame, first, headline(screen), needed);
            remark = room.left_over;
            let progress = Progress {
                done: run.rolls(),
                total: run.asked_for,
                noun: "roll",
            };
            frame.render_widget(progress, room.area);
        }
        (None, None, _) => {
            let text = match screen.rolls {
                Some(rolls) if screen.pending.is_some() => {
                    format!("{} to come.", counted(rolls.get(), "roll"))
                }
                _ => "Nothing rolled yet. Type a number of rolls.".to_owned(),
            };
            frame.render_widget(Line::raw(text), first);
        }
    }
    if let Some(remark) = remark {
        block = block.title_bottom(panel::remark(remark));
    } else if area.width < WIDE_FOOTER {
        block = block.title_bottom(lesson_keys(screen, rest));
    }
    frame.render_widget(block, top);
    message.draw(frame, below);
    rest
}

fn block(screen: &Histogram, width: u16) -> Block<'static> {
    let tray = &screen.tray;
    let name = match (&screen.mystery, &screen.pending) {
        (Some(mystery), _) if mystery.truth.is_some() => {
            format!("Mystery die: {}", mystery.die.notation())
        }
        (Some(mystery), _) => format!("Mystery {}", mystery.die.sides),
        (None, Some(pending)) => pending.text.clone(),
        (None, None) if tray.is_pair() => capitalized(&tray.setup.name()),
        (None, None) => tray.setup.name(),
    };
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

fn shortened(name: &str, room: usize) -> String {
    let name = printable(name);
    if name.chars().count() <= room {
        return name;
    }
    format!("{name:.0$}…", room.saturating_sub(1))
}

/// What a row has left beside its headline.
struct Room {
    area: Rect,
    /// The headline, if it did not fit.
    left_over: Option<String>,
}

/// Writes the headline at the end of the row, if that leaves the `needed` columns.
fn draw_headline(frame: &mut Frame, row: Rect, headline: String, needed: usize) -> Room {
    if needed + 2 + headline.len() > row.width.into() {
        return Room {
            area: row,
            left_over: Some(headline),
        };
    }
    let [area, end] = Layout::horizontal([Fill(1), Length(headline.len() as u16)])
        .spacing(2)
        .areas(row);
    frame.render_widget(Line::styled(headline, theme::STRONG), end);
    Room {
        area,
        left_over: None,
    }
}

/// How a question fares, or else the average.
fn headline(screen: &Histogram) -> String {
    let tray = &screen.tray;
    if let (Setup::Roll { solved, .. }, Counts::Roll(tally)) = (&tray.setup, tray.counts())
        && let Some(hits) = hits(solved, tally)
    {
        return hits;
    }
    average(tray.counts().totals(), tray.setup.odds())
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

/// The question, and the hint below it.
fn words(question: &Question) -> (&'static str, &'static str) {
    match question.topic {
        Topic::RollCount => (
            "How many rolls?",
            "Try 10, then 1,000, then 1e9: the bars close in on the lines.",
        ),
        Topic::Expression => (
            "Which roll?",
            "Such as 3d6, 4d6kh3, 4dF or d20+5 >= 15. Leave it empty for two dice.",
        ),
        Topic::File => (files::EXPORT_QUESTION, files::EXPORT_HINT),
    }
}

fn message(screen: &Histogram, width: u16) -> Prose {
    if let Some(question) = &screen.question {
        return question.field.message(words(question).1);
    }
    if let Some(note) = &screen.note {
        return note.prose();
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
            let (tally, odds) = (tray.tally(tray.focus), tray.odds(tray.focus));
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
    if tray.setup.stack().is_some() {
        keys.push(("[]", "dice"));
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
