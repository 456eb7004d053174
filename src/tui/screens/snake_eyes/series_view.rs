//! Draws many games: their lengths against the geometric law.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Many, USUAL_GAMES};
use crate::rolling::sides::Sides;
use crate::rolling::snake_eyes::law;
use crate::stats::geometric::Geometric;
use crate::stats::ratio::Ratio;
use crate::stats::tally::Tally;
use crate::stats::totals::Totals;
use crate::text::{counted, grouped};
use crate::tui::theme;
use crate::tui::widgets::bars::{self, Bars};
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{panel, progress};

/// Each is about a quarter of the mean length wide; the last takes all longer games too.
pub const BARS: usize = 19;

pub fn draw(frame: &mut Frame, area: Rect, many: &Many, sides: Sides) {
    let law = law(sides);
    let none = Tally::new(&Totals::new([1]));
    let lengths = many.series.as_ref().map_or(&none, |series| &series.lengths);
    let width = law.mean().div_ceil(4);
    let mut binned = Tally::new(&Totals::new(0..BARS as i64));
    lengths.iter().for_each(|(length, count)| {
        binned.add(
            ((length - 1) / i64::from(width)).min(BARS as i64 - 1),
            count,
        )
    });
    let tries = |bar: u32| {
        (
            bar * width + 1,
            if bar + 1 < BARS as u32 {
                (bar + 1) * width
            } else {
                u32::MAX
            },
        )
    };
    let expected: Vec<f64> = binned
        .iter()
        .map(|(bar, _)| tries(bar as u32))
        .map(|(from, to)| law.between(from, to))
        .collect();

    let [top, chart, figures] = Layout::vertical([Length(4), Fill(1), Length(4)]).areas(area);
    let mut block = panel::padded("Many games");
    if many.question.is_none() {
        block = block.title(panel::remark(many.playback.status()));
    }
    let inner = panel::draw(frame, top, block);
    match (&many.question, &many.series) {
        (Some(field), _) => field.draw_with_message(
            frame,
            inner,
            "How many games?",
            true,
            &format!("Press Enter for {USUAL_GAMES}."),
        ),
        (None, Some(series)) => {
            let below = progress::draw(frame, inner, lengths.n(), series.games.get(), "game");
            let count = binned.count(many.cursor as i64);
            let which = match tries(many.cursor as u32) {
                (from, u32::MAX) => format!("Try {} or later", grouped(from)),
                (from, to) => format!("Try {} to {}", grouped(from), grouped(to)),
            };
            let (share, due) = (
                Ratio::of(count, binned.n()).percent(),
                expected[many.cursor] * 100.0,
            );
            let text = format!(
                "{which}: {} ({share}), expected {due:.1}%",
                counted(count, "game")
            );
            Prose::default().with(text, theme::PLAIN).draw(frame, below);
        }
        (None, None) => {}
    }

    let cursor = many.series.as_ref().map(|_| many.cursor);
    let bars = Bars {
        first: 1,
        step: width.into(),
        cursor,
        ..Bars::observed(&binned, &expected)
    };
    let title = format!("The try that ended each game, {width} a bar");
    bars.draw(
        frame,
        chart,
        panel::titled(title).title(bars::legend("law")),
        "tries",
    );
    panel::draw_prose(
        frame,
        figures,
        panel::padded("Against the geometric law"),
        &comparison(lengths, law),
    );
}

fn comparison(lengths: &Tally, law: Geometric) -> Prose {
    let or_dash = |figure: Option<String>| figure.unwrap_or("-".to_owned());
    let mean = or_dash(lengths.mean().map(|mean| mean.fixed(1)));
    let [median, shortest, longest] =
        [lengths.median(), lengths.min(), lengths.max()].map(|tries| or_dash(tries.map(grouped)));
    let lines = [
        format!(
            "Mean   {mean:>6}, expected {:<3}    Shortest {shortest}",
            law.mean()
        ),
        format!(
            "Median {median:>6}, expected {:<3}    Longest  {longest}",
            law.median()
        ),
    ];
    Prose::default().with_all(lines, theme::PLAIN)
}
