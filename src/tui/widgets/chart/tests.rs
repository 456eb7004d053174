use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Rect;
use ratatui::widgets::Block;

use crate::chart::{Axis, Bars, Curve, Plot, Scale};
use crate::odds::of_dice;
use crate::stats::Tally;

fn drawn(width: u16, height: u16, draw: impl Fn(&mut ratatui::Frame, Rect)) -> Vec<Vec<char>> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let done = terminal.draw(|frame| draw(frame, frame.area())).unwrap();
    let rows = done.buffer.content.chunks(width.into());
    rows.map(|row| row.iter().flat_map(|cell| cell.symbol().chars()).collect())
        .collect()
}

#[test]
fn bars_are_equally_wide_have_gaps_and_stand_on_their_figures() {
    let tally = Tally::of_counts(of_dice(1, 4).totals(), vec![10, 20, 30, 40]);
    let bars = [Bars::observed("", "face", &tally, None)];
    for width in 26..80 {
        let rows = drawn(width, 13, |frame, area| {
            super::bars(frame, area, Block::bordered(), &bars)
        });
        let floor = String::from_iter(&rows[9][1..usize::from(width) - 1]);
        let widths = Vec::from_iter(floor.split_whitespace().map(str::len));
        assert_eq!(widths, [widths[0]; 4]);
        let heights =
            (1..usize::from(width)).filter(|&x| rows[9][x] == '█' && rows[9][x - 1] != '█');
        let heights = heights.map(|x| rows.iter().filter(|row| row[x] == '█').count());
        assert_eq!(Vec::from_iter(heights), [2, 4, 6, 8]);
        assert_eq!(
            String::from_iter(&rows[11]).replace([' ', '│'], ""),
            "10.0%20.0%30.0%40.0%"
        );
    }
}

#[test]
fn the_expected_share_shows_beside_every_bar_and_spares_a_low_one() {
    let d4 = of_dice(1, 4);
    let bars = [Bars::observed(
        "",
        "face",
        &Tally::of_counts(d4.totals(), vec![1, 250, 249, 500]),
        Some(&d4),
    )];
    let rows = drawn(24, 12, |frame, area| {
        super::bars(frame, area, Block::bordered(), &bars)
    });
    assert_eq!(rows[5].iter().filter(|&&symbol| symbol == '─').count(), 12);
    assert!(String::from_iter(&rows[8]).contains("▁▁▁▁ ████"));
}

/// A plot from 3 to 4 with one level line.
fn level_at(value: f64, height: u16) -> Vec<Vec<char>> {
    let curve = Curve {
        name: String::new(),
        points: vec![(0.0, value), (100.0, value)],
    };
    let plot = Plot::new(
        Axis::new("", Scale::Whole, 0.0..=100.0),
        Axis::new("", Scale::Any, 3.0..=4.0),
        vec![curve],
    );
    drawn(60, height, |frame, area| {
        super::plot(frame, area, Block::bordered(), &plot)
    })
}

#[test]
fn ticks_are_evenly_spaced_and_a_line_at_a_tick_runs_on_from_its_number() {
    for height in 9..40 {
        let rows = level_at(3.0, height);
        let ticks = Vec::from_iter((0..rows.len()).filter(|&y| rows[y].contains(&'┤')));
        assert!(
            ticks
                .windows(2)
                .all(|pair| pair[1] - pair[0] == ticks[1] - ticks[0])
        );
        for y in ticks {
            let number = String::from_iter(&rows[y][1..])
                .split('┤')
                .next()
                .unwrap()
                .trim()
                .parse()
                .unwrap();
            assert!(
                String::from_iter(&level_at(number, height)[y]).contains("┤⠒⠒⠒"),
                "{number} in {height} rows"
            );
        }
    }
}

#[test]
fn a_line_is_never_on_the_wrong_side_of_another() {
    let depth = |value, height| {
        let dot = |symbol: &char| "⠉⠒⠤⣀".chars().position(|other| other == *symbol);
        let rows = level_at(value, height);
        (0..rows.len())
            .find_map(|y| Some(4 * y + dot(&rows[y][20])?))
            .unwrap()
    };
    for height in 9..40 {
        assert!(
            [3.502, 3.5, 3.498]
                .map(|value| depth(value, height))
                .is_sorted()
        );
    }
}
