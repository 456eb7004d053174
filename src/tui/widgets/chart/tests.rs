//! What every chart promises, read off the drawn cells.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::chart::{Axis, Bars, Mark, NamedRange, Plot, Ranges, Series};
use crate::odds::of_dice;
use crate::stats::distribution::{Distribution, Relation};
use crate::stats::tally::Tally;
use crate::stats::totals::Totals;
use crate::tui::theme;

const BLOCKS: &str = "▁▂▃▄▅▆▇█";

/// The cells of a drawn chart, without their colours.
struct Drawn(Vec<Vec<char>>);

impl Drawn {
    fn new(chart: impl Widget, width: u16, height: u16) -> Self {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        chart.render(buffer.area, &mut buffer);
        let row = |y| {
            (0..width)
                .flat_map(|x| buffer[(x, y)].symbol().replace('▉', "█").chars().next())
                .collect()
        };
        Self((0..height).map(row).collect())
    }

    fn row(&self, y: usize) -> String {
        self.0[y].iter().collect()
    }

    fn text(&self) -> String {
        (0..self.0.len()).map(|y| self.row(y) + "\n").collect()
    }

    /// Where `text` starts, as column and row.
    #[track_caller]
    fn find(&self, text: &str) -> (usize, usize) {
        let place = (0..self.0.len()).find_map(|y| {
            let row = self.row(y);
            Some((row[..row.find(text)?].chars().count(), y))
        });
        place.unwrap_or_else(|| panic!("no {text:?} in\n{}", self.text()))
    }

    /// Where any of these symbols stands inside the border, from the left.
    fn places(&self, symbols: &str) -> Vec<(usize, usize)> {
        let columns = 1..self.0[0].len() - 1;
        let cells = columns.flat_map(|x| (1..self.0.len() - 1).map(move |y| (x, y)));
        cells
            .filter(|&(x, y)| symbols.contains(self.0[y][x]))
            .collect()
    }

    /// The height of the bar in this column, in eighths of a row.
    fn eighths(&self, x: usize) -> usize {
        let filled = |row: &Vec<char>| BLOCKS.chars().position(|block| block == row[x]);
        self.0[1..].iter().filter_map(filled).map(|n| n + 1).sum()
    }

    /// The words of the last row inside the border.
    fn labels(&self) -> Vec<String> {
        let row = self.row(self.0.len() - 2).replace('│', " ");
        row.split_whitespace().map(str::to_owned).collect()
    }
}

fn tally(first: i64, counts: &[u64]) -> Tally {
    Tally::of_counts(&Totals::new((first..).take(counts.len())), counts.to_vec())
}

fn even(totals: impl IntoIterator<Item = i64>) -> Distribution {
    Distribution::even(&Totals::new(totals))
}

/// A band that is easy to check: a half to one and a half times the due count.
fn by_half(n: u64, chance: f64) -> RangeInclusive<u64> {
    let due = n as f64 * chance;
    (due * 0.5).round() as u64..=(due * 1.5).round() as u64
}

#[test]
fn heights_can_be_read_from_the_scale() {
    let drawn = Drawn::new(
        &Bars::observed("", &tally(1, &[100, 200, 300, 400])),
        60,
        12,
    );
    let (_, floor) = drawn.find(" 0%_");
    for share in [10, 20, 30, 40] {
        let (_, tick) = drawn.find(&format!("{share}%_"));
        let (bar, _) = drawn.find(&format!("{share}.0%"));
        assert_eq!(drawn.eighths(bar + 2), 8 * (floor - tick));
    }
}

#[test]
fn each_figure_sits_on_its_own_bar_wherever_the_theory_lies() {
    let chart = Bars::observed("", &tally(1, &[0, 100, 900])).against("due", &even(1..=3));
    let drawn = Drawn::new(&chart, 60, 16);
    let (_, floor) = drawn.find(" 0%_");
    assert_eq!(drawn.find(" 0% ").1, floor);
    for figure in ["10.0%", "90.0%"] {
        let (x, y) = drawn.find(figure);
        assert!(BLOCKS.contains(drawn.0[y + 1][x + 2]), "{}", drawn.text());
    }
}

#[test]
fn small_runs_show_counts() {
    let drawn = Drawn::new(&Bars::observed("", &tally(1, &[17, 0, 23])), 40, 12);
    assert!(drawn.find(" 23 ").1 < drawn.find(" 17 ").1);
    assert!(!drawn.text().contains('%'));
}

#[test]
fn the_cursor_pushes_aside_the_labels_that_it_would_touch() {
    let chart = Bars::exact("", &even(10..=30)).with_cursor(15);
    let labels = Drawn::new(&chart, 72, 9).labels();
    assert_eq!(labels[3..6], ["13", "[15]", "17"]);
}

#[test]
fn theory_shows_inside_a_bar_that_passes_it() {
    let chart = Bars::observed("", &tally(1, &[900, 50, 50])).against("due", &even(1..=3));
    let drawn = Drawn::new(&chart, 60, 16);
    let (x, top) = drawn.find("90.0%");
    let below: String = (top + 2..14).map(|y| drawn.0[y][x]).collect();
    assert!(
        ["█▁█", "█─█", "█▔█"]
            .iter()
            .any(|line| below.contains(line))
    );
}

#[test]
fn theory_shows_in_the_top_cell_of_bars_without_gaps() {
    // The bars end over the line and under it by turns.
    for off in [0, 10, 30, 60] {
        let counts = [1_000 - off, 1_000 + off].repeat(23);
        let chart = Bars::observed("", &tally(1, &counts)).against("due", &even(1..=46));
        for height in 8..20 {
            let mut buffer = Buffer::empty(Rect::new(0, 0, 70, height));
            chart.render(buffer.area, &mut buffer);
            let is_theory = |cell: &Cell| [cell.fg, cell.bg].map(Some).contains(&theme::MARK.fg);
            for x in 10..69 {
                assert!((1..height - 1).any(|y| is_theory(&buffer[(x, y)])));
            }
        }
    }
}

#[test]
fn theory_never_wipes_out_a_low_bar() {
    let counts = [vec![4; 45], vec![300]].concat();
    let chart = Bars::observed("", &tally(1, &counts)).against("due", &even(1..=46));
    for height in 8..20 {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 70, height));
        chart.render(buffer.area, &mut buffer);
        let is_bar = |cell: &Cell| BLOCKS.contains(cell.symbol()) || Some(cell.bg) == theme::BAR.fg;
        for x in 15..60 {
            assert!(
                (1..height - 1).any(|y| is_bar(&buffer[(x, y)])),
                "{x} at a height of {height}"
            );
        }
    }
}

#[test]
fn four_series_are_told_apart_without_colour_even_where_they_agree() {
    let low = even(1..=6);
    let mut chart = Bars::exact("", &even(1..=2)).named("A");
    for name in ["B", "C", "D"] {
        chart = chart.with_overlay(Series::exact(name, &low));
    }
    let drawn = Drawn::new(&chart, 60, 14);
    drawn.find("█ A  ● B  □ C  × D");
    for symbol in ["●", "□", "×"] {
        assert_eq!(drawn.places(symbol).len(), 6, "{}", drawn.text());
    }
}

#[test]
fn binning_keeps_a_flat_die_flat_beside_a_bell() {
    for (dice, width) in [(30, 80), (30, 60), (30, 37), (100, 80)] {
        let chart =
            Bars::exact("", &of_dice(dice, 6)).with_overlay(Series::exact("d6", &even(1..=6)));
        let drawn = Drawn::new(&chart, width, 14);
        let dots = drawn.places("●");
        assert!(!dots.is_empty() && dots.iter().all(|dot| dot.1 == dots[0].1));
        let start = drawn.find("≈").0 + 1;
        let bell: Vec<usize> = (start..usize::from(width) - 1)
            .map(|x| drawn.eighths(x))
            .collect();
        let peak = bell
            .iter()
            .position(|n| Some(n) == bell.iter().max())
            .unwrap();
        assert!(bell[..=peak].is_sorted() && bell[peak..].iter().rev().is_sorted());
    }
}

#[test]
fn binning_neither_dents_a_roll_with_gaps_nor_flattens_a_spike() {
    let gapped = even((1..=700).filter(|total| total % 3 != 0));
    let drawn = Drawn::new(&Bars::exact("", &gapped), 80, 12);
    let mut heights: Vec<usize> = (1..79).map(|x| drawn.eighths(x)).collect();
    heights.retain(|&height| height > 0);
    assert!(heights.len() > 50 && heights.iter().all(|&height| height == heights[0]));

    let ways = (0..=500).map(|total| (total, if total == 0 { 500_u32 } else { 1 }.into()));
    let drawn = Drawn::new(&Bars::exact("", &Distribution::new(ways)), 80, 13);
    let (floor, sixty) = (drawn.find(" 0%_").1, drawn.find("60%_").1);
    assert_eq!(drawn.eighths(5) * 60, 8 * (floor - sixty) * 50);
}

#[test]
fn totals_far_apart_each_get_a_bar() {
    let labels =
        |totals: &[i64]| Drawn::new(&Bars::exact("", &even(totals.to_vec())), 80, 9).labels();
    assert_eq!(labels(&[1, 1_000_000]), ["1", "1,000,000"]);
    assert_eq!(
        labels(&[-5_000, 1, 2, 1_000_000]),
        ["-5000", "1", "2", "1,000,000"]
    );
}

#[test]
fn a_cumulative_chart_is_certain_only_where_the_roll_is() {
    let chart = Bars::exact("", &of_dice(5, 4)).showing(Relation::AtLeast);
    let text = Drawn::new(&chart, 150, 14).text();
    assert_eq!(text.matches("100% ").count(), 1, "{text}");
    assert!(text.contains("99.9%") && text.contains("0.1%"));
}

#[test]
fn the_band_covers_the_usual_counts() {
    let chart = Bars::observed("", &tally(1, &[0, 40]))
        .against("due", &even(1..=2))
        .with_band("luck", by_half);
    let drawn = Drawn::new(&chart, 50, 12);
    let rows = || drawn.places("░").into_iter().map(|(_, y)| y);
    assert_eq!(rows().max(), Some(drawn.find("10_").1));
    assert_eq!(rows().min(), Some(drawn.find("30_").1 + 1));
}

#[test]
fn marks_and_words_stand_under_their_bars() {
    let chart = Bars::observed("", &tally(0, &[3, 9]))
        .with_labels([(0, "tails".to_owned()), (1, "heads".to_owned())])
        .with_mark(1..=1, Mark::TooOften);
    let drawn = Drawn::new(&chart, 50, 10);
    assert_eq!(drawn.labels(), ["tails", "heads"]);
    assert!(drawn.places("▲")[0].0.abs_diff(drawn.find("heads").0 + 2) <= 1);
}

#[test]
fn a_plot_is_an_unbroken_line_between_plain_numbers() {
    let plot = Plot::new(
        "",
        Axis::logarithmic("rolls", 1.0..=1e6),
        Axis::linear("average", 0.0..=10.0),
    )
    .with_line("", [(1.0, 0.0), (2.0, 10.0), (1e6, 5.0)]);
    let drawn = Drawn::new(&plot, 50, 10);
    assert_eq!(drawn.labels(), ["1", "100", "10,000", "1", "million"]);
    let dots = drawn.places("▀▄█");
    let (first, last) = (dots[0], dots[dots.len() - 1]);
    assert_eq!(first, (drawn.find(" 0┤").0 + 3, drawn.find(" 0┤").1));
    assert_eq!((last.0, last.1), (48, 4));
    for dot in dots.iter().filter(|dot| dot.0 < last.0) {
        let is_next = |next: &&(usize, usize)| next.0 == dot.0 + 1;
        let column: Vec<_> = dots.iter().filter(|other| other.0 == dot.0).collect();
        let mut next = dots.iter().filter(is_next);
        assert!(next.any(|next| column.iter().any(|own| own.1.abs_diff(next.1) <= 1)));
    }
}

fn named(name: &str, range: RangeInclusive<f64>) -> NamedRange {
    NamedRange {
        name: name.to_owned(),
        value: Some(range.start().midpoint(*range.end())),
        range: Some(range),
        note: String::new(),
        stands_out: false,
    }
}

#[test]
fn ranges_share_one_axis_and_say_how_many_do_not_fit() {
    let rows = vec![named("low\u{1b}", 2.0..=3.0), named("high", 3.0..=5.0)];
    let ranges = Ranges::new("", "average", "range", rows).with_reference("fair", 3.5);
    let drawn = Drawn::new(&ranges, 60, ranges.height());
    drawn.find("low\\u{1b}");
    assert_eq!(drawn.places("┤")[0], (drawn.places("├")[1].0, 1));
    assert_eq!(drawn.places("┼")[0].1, 2);
    Drawn::new(&ranges, 60, ranges.height() - 1).find("1 more not shown");
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn labels_are_whole_and_in_order_at_any_size(
        offsets in prop::collection::vec(0..400_i64, 1..200),
        step in prop::sample::select(vec![1, 1, 3, 1_000_003]),
        first in -1_000..1_000_i64,
        count in 0..9_u64,
        width in 0..160_u16,
        height in 0..30_u16,
    ) {
        let odds = even(offsets.iter().map(|offset| first + offset * step));
        let observed = Tally::of_counts(odds.totals(), vec![count; odds.totals().count()]);
        let chart = Bars::observed("title", &observed)
            .against("due", &odds)
            .with_band("luck", by_half)
            .with_earlier(&observed)
            .with_bell(&odds)
            .with_overlay(Series::exact("B", &odds))
            .with_mark(first..=i64::MAX, Mark::Meets)
            .with_cursor(first + offsets[0] * step);
        let drawn = Drawn::new(&chart, width, height);
        if width >= 30 && height >= 6 {
            let total = |label: &String| label.trim_matches(['[', ']']).replace(',', "").parse();
            let totals: Result<Vec<i64>, _> = drawn.labels().iter().map(total).collect();
            prop_assert!(totals.is_ok_and(|totals| totals.is_sorted_by(|a, b| a < b)), "{}", drawn.text());
        }

        let plot = Plot::new("title", Axis::logarithmic("x", 1.0..=count as f64), Axis::linear("y", 0.0..=first as f64))
            .with_line("line", offsets.iter().enumerate().map(|(x, &y)| (x as f64, y as f64)))
            .with_funnel("luck", [1.0, 9.0], |x| -x..=f64::INFINITY)
            .with_level("level", 1.0);
        Drawn::new(&plot, width, height);
        let rows = offsets.iter().map(|&low| named("a long name", low as f64..=400.0));
        Drawn::new(&Ranges::new("title", "average", "range", rows.collect()), width, height);
    }
}
