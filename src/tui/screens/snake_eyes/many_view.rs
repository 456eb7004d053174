//! Draws many games: their lengths against the geometric law.

use std::ops::RangeInclusive;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::many::{self, ManyGames};
use crate::chart::{Bars, Series};
use crate::rolling::sides::Sides;
use crate::rolling::snake_eyes::law;
use crate::stats::geometric::Geometric;
use crate::stats::scatter::usual_counts;
use crate::stats::tally::Tally;
use crate::stats::totals::Totals;
use crate::text::{counted, grouped};
use crate::tui::theme;

use crate::tui::widgets::panel;
use crate::tui::widgets::progress::Progress;
use crate::tui::widgets::prose::Prose;

pub fn draw(frame: &mut Frame, area: Rect, sides: Sides, many: &ManyGames) {
    let law = law(sides);
    let lengths = &many.games.lengths;
    let bars = many::bars(law);
    let binned = binned(lengths, &bars);
    let [top, middle, bottom] = Layout::vertical([Length(4), Fill(1), Length(4)]).areas(area);

    let block = panel::padded("Many games");
    let inner = panel::draw(
        frame,
        top,
        block.title(panel::remark(many.playback.status())),
    );
    let [gauge, below] = Layout::vertical([Length(1), Fill(1)]).areas(inner);
    let progress = Progress {
        done: lengths.n(),
        total: many.games.asked_for,
        noun: "game",
    };
    frame.render_widget(progress, gauge);
    let figures = figures(&binned, &bars[many.cursor], law);
    Prose::default()
        .with(figures, theme::PLAIN)
        .draw(frame, below);

    let chart = chart(&binned, &bars, law).with_cursor(first_try(&bars[many.cursor]));
    frame.render_widget(&chart, middle);
    let block = panel::padded("Against the geometric law");
    panel::draw_prose(frame, bottom, block, &comparison(lengths, law));
}

fn first_try(bar: &RangeInclusive<u32>) -> i64 {
    (*bar.start()).into()
}

/// The games of each bar, under its first try.
fn binned(lengths: &Tally, bars: &[RangeInclusive<u32>]) -> Tally {
    let mut binned = Tally::new(&Totals::new(bars.iter().map(first_try)));
    for (length, count) in lengths.iter() {
        let later = bars.partition_point(|bar| first_try(bar) <= length);
        binned.add(first_try(&bars[later - 1]), count);
    }
    binned
}

fn chart(binned: &Tally, bars: &[RangeInclusive<u32>], law: Geometric) -> Bars {
    let chance = |bar: &RangeInclusive<u32>| law.between(*bar.start(), *bar.end());
    let title = format!("When games ended, {} tries a bar", bars[0].end());
    let last = binned.totals().highest();
    Bars {
        expected: Some(Series {
            name: "expected".to_owned(),
            totals: binned.totals().clone(),
            shares: bars.iter().map(chance).collect(),
        }),
        ..Bars::observed(title, binned)
            .with_band("95% of runs", usual_counts)
            .with_labels([(last, format!("{last}+"))])
    }
}

/// "Try 1 to 9: 2,166 games (21.7%), expected 22.4%".
fn figures(binned: &Tally, bar: &RangeInclusive<u32>, law: Geometric) -> String {
    let tries = match *bar.end() {
        u32::MAX => format!("{} or later", grouped(bar.start())),
        end => format!("{} to {}", grouped(bar.start()), grouped(end)),
    };
    format!(
        "Try {tries}: {} ({}), expected {:.1}%",
        counted(binned.count(first_try(bar)), "game"),
        binned.share(first_try(bar)).percent(),
        law.between(*bar.start(), *bar.end()) * 100.0
    )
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
