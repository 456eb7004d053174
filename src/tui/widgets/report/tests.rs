use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::content::{Evening, Report, ReportCache};
use super::panes::Panes;
use super::*;
use crate::thrown::judgement::{self, Judgement, Member};
use crate::thrown::roll::ThrownRoll;
use crate::thrown::throws::Throws;

/// The room that screens have, from the smallest terminal to a large one.
const SIZES: [(u16, u16); 6] = [
    (60, 14),
    (75, 40),
    (80, 22),
    (100, 28),
    (150, 40),
    (200, 58),
];

/// Seeded throws of `actual`, taken for throws of `stated`.
fn throws(stated: &str, actual: &str, n: usize) -> Throws {
    let roll: ThrownRoll = stated.parse().unwrap();
    let actual: ThrownRoll = actual.parse().unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(n as u64);
    let mut throw = || {
        let mut left: f64 = rng.random();
        let total = actual.totals().iter().find(|&total| {
            left -= actual.odds().share(total);
            left < 0.0
        });
        roll.throw_of(total.unwrap()).unwrap()
    };
    Throws::in_order(&roll, (0..n).map(|_| throw()).collect())
}

fn drawn(report: &Report, view: View, cursor: Option<i64>, size: (u16, u16)) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, size.0, size.1));
    let panes = Panes {
        report,
        view,
        cursor,
        advice: None,
    };
    panes.render(&panes.arrange(buffer.area, |_| 5), &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n")
        .collect()
}

#[test]
fn every_roll_shows_its_verdict_and_the_face_under_the_cursor_at_every_size() {
    for roll in ["coin", "dF", "d6", "d20", "3d6", "d100", "d6*1000000"] {
        for n in [0, 1, 3, 700] {
            let throws = throws(roll, roll, n);
            let report = ReportCache::default().of_throws(&throws, Evening::Untold);
            let highest = throws.roll.totals().highest();
            for size in SIZES {
                drawn(&report, View::Charts, None, size);
                let whole = text(&drawn(&report, View::Verdict, None, size));
                assert!(!whole.contains('…'), "{whole}");
                let screen = text(&drawn(&report, View::Overview, Some(highest), size));
                let expected = if n == 0 { "To catch" } else { " came up " };
                assert!(screen.contains(expected), "{screen}");
                assert!(screen.contains("Is it fair?"), "{screen}");
            }
        }
    }
}

#[test]
fn the_first_answer_is_always_whole() {
    let bare = |text: &str| text.replace(|c: char| !c.is_ascii_graphic(), "");
    for (stated, actual) in [
        ("d20", "d20"),
        ("d20", "2d20kh1"),
        ("d100", "2d100kl1"),
        ("d12", "2d6"),
    ] {
        let report =
            ReportCache::default().of_throws(&throws(stated, actual, 900), Evening::Untold);
        let screen = text(&drawn(&report, View::Overview, None, SIZES[0]));
        assert!(
            bare(&screen).contains(&bare(&report.answers.known)),
            "{screen}"
        );
    }
}

#[test]
fn every_thin_bar_shows_the_fair_mark_and_the_band() {
    let report = ReportCache::default().of_throws(&throws("d20", "d20", 900), Evening::Untold);
    let screen = text(&drawn(&report, View::Overview, None, (80, 22)));
    let bars: Vec<String> = (screen.lines().skip(1).take(20))
        .map(|row| row.chars().skip(1).take(32).collect())
        .collect();
    assert!(bars.iter().any(|bar| bar.contains("▔│▔")), "{screen}");
    assert!(
        bars.iter()
            .all(|bar| bar.contains('│') && bar.contains(['▔', '░'])),
        "{screen}"
    );
}

#[test]
fn a_large_screen_has_both_plots() {
    for roll in ["d6", "d20", "3d6", "d100"] {
        let report = ReportCache::default().of_throws(&throws(roll, roll, 600), Evening::Untold);
        let screen = text(&drawn(&report, View::Overview, None, (150, 40)));
        assert!(
            screen.contains("Average so far") && screen.contains("Evidence of bias"),
            "{screen}"
        );
    }
}

#[test]
fn a_report_is_made_again_only_when_the_throws_change() {
    let cache = ReportCache::default();
    let mut throws = throws("d6", "d6", 40);
    let first = cache.of_throws(&throws, Evening::Untold);
    assert!(Rc::ptr_eq(
        &first,
        &cache.of_throws(&throws, Evening::Untold)
    ));
    throws.ordered.reverse();
    let reversed = cache.of_throws(&throws, Evening::Untold);
    assert!(!Rc::ptr_eq(&first, &reversed));
    assert!(!Rc::ptr_eq(
        &reversed,
        &cache.of_throws(&throws, Evening::OnlyBatch)
    ));
}

fn set(rolls: &[(&str, &str)]) -> Vec<Member> {
    let die = |(number, &(stated, actual))| {
        let throws = throws(stated, actual, 400 + 37 * number);
        (format!("Die {number}"), Judgement::of(&throws))
    };
    judgement::set(rolls.iter().enumerate().map(die))
}

#[test]
fn a_mixed_set_is_plotted_by_each_gap_to_the_fair_average() {
    let dice = set(&[("d6", "2d6kh1"), ("d00", "d00")]);
    let ranges = crate::chart::thrown::averages(&dice);
    let average = dice[0].judgement.figures().average.observed.unwrap();
    assert!((ranges.rows[0].value.unwrap() - (average - 3.5) * 20.0).abs() < 1e-9);
    assert!(ranges.rows[1].range.as_ref().unwrap().contains(&0.0));
    assert_eq!(ranges.references, [("fair".to_owned(), 0.0)]);
}

#[test]
fn the_last_of_any_set_can_be_reached_at_every_size() {
    let pair = set(&[("d100", "d100"), ("3d6", "3d6")]);
    for dice in [pair, set(&[("d6", "d6"); 4]), set(&[("d20", "d20"); 70])] {
        for (width, height) in SIZES {
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            let first = dice.len() - 1;
            let view = View::Overview;
            Comparison {
                dice: &dice,
                first,
                view,
            }
            .render(buffer.area, &mut buffer);
            let screen = text(&buffer);
            assert!(
                screen.contains(&format!("│ {} ", dice[first].name)),
                "{screen}"
            );
        }
    }
}
