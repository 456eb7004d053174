//! Draws many games: their lengths against the geometric law.

use std::ops::RangeInclusive;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::many::{self, ManyGames};
use crate::chart::Bars;
use crate::rolling::Sides;
use crate::rolling::snake_eyes::law;
use crate::stats::{Geometric, Tally, Totals};
use crate::text::{counted, grouped};
use crate::tui::theme;
use crate::tui::widgets::{Prose, chart, gauge, panel};

pub fn draw(frame: &mut Frame, area: Rect, sides: Sides, many: &ManyGames) {
    let law = law(sides);
    let lengths = &many.games.lengths;
    let bars = many::bars(law);
    let binned = binned(lengths, &bars);
    let [top, middle, bottom] = Layout::vertical([Length(4), Fill(1), Length(4)]).areas(area);

    let block = panel::padded("Many games");
    let block = block.title(panel::remark(many.playback.status()));
    let inner = panel::draw(frame, top, block);
    let [first, below] = Layout::vertical([Length(1), Fill(1)]).areas(inner);
    frame.render_widget(
        gauge::of_count(lengths.n(), many.games.asked_for.get(), "game"),
        first,
    );
    let figures = figures(&binned, &bars[many.cursor], law);
    Prose::of(figures, theme::PLAIN).draw(frame, below);

    let theory = many::chart(law);
    let observed = Bars {
        cursor: Some(first_try(&bars[many.cursor])),
        expected: Some(theory.shares),
        labels: theory.labels,
        ..Bars::observed("", "try", &binned, None)
    };
    let block = panel::titled("The try on which they ended");
    chart::bars(frame, middle, block, &[observed]);
    let block = panel::padded("Tries in a game");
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
    let mean = lengths.average(1);
    let [median, shortest, longest] = [lengths.median(), lengths.min(), lengths.max()]
        .map(|tries| tries.map_or("-".to_owned(), grouped));
    let (due_mean, due_median) = (law.mean(), law.median());
    let lines = [
        format!("Average {mean:>6}, expected {due_mean:<3}    Shortest {shortest}"),
        format!("Median  {median:>6}, expected {due_median:<3}    Longest  {longest}"),
    ];
    Prose::all(lines, theme::PLAIN)
}
