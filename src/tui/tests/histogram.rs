//! The Histogram screen.

use super::*;
use crate::rolling::experiment::Counts;
use crate::rolling::pairs::{Pair, PairTally};

fn counts(session: &Session) -> Counts {
    session.app.screens.histogram.counts().clone()
}

fn tally(session: &Session) -> PairTally {
    counts(session).pairs.unwrap()
}

#[test]
fn bad_counts_are_refused_for_different_reasons() {
    let mut session = Session::new("--screen histogram");
    session
        .keys("ten thousand\n")
        .shows("not a number")
        .keys("0\n")
        .shows("too low")
        .keys("-10000\n")
        .shows("too low");
}

#[test]
fn a_small_run_is_paced_and_drawn_against_theory() {
    let mut session = Session::new("--screen histogram");
    assert!(session.keys("1,000\n").settle() > Duration::from_secs(2));
    session
        .snapshot("histogram_d6")
        .shows("v stars")
        .keys("v")
        .snapshot("histogram_stars");
}

#[test]
fn all_sums_of_two_d20_are_labelled_and_the_cursor_reads_each() {
    let mut session = Session::new("--screen histogram --sides 20");
    session.keys("1e7\nf").settle();
    let screen = session.snapshot("histogram_d20").screen();
    let labels = screen
        .lines()
        .skip(20)
        .take(2)
        .flat_map(|row| row.split(|c: char| !c.is_ascii_digit()));
    let mut labels: Vec<u32> = labels.filter_map(|label| label.parse().ok()).collect();
    labels.sort();
    assert_eq!(labels, Vec::from_iter(2..=40));
    session.keys("⇱");
    for (sum, count) in tally(&session).sums.iter() {
        session
            .shows(&format!("Sum {sum}: {} (", crate::text::grouped(count)))
            .keys("→");
    }
}

#[test]
fn pausing_stepping_and_speed_do_not_change_the_result() {
    let (mut straight, mut fiddled) = (
        Session::new("--screen histogram"),
        Session::new("--screen histogram"),
    );
    straight.keys("3e6\nf").settle();
    fiddled
        .keys("300k\nsss")
        .shows("3 of 300,000")
        .keys(" ++")
        .settle();
    fiddled
        .keys("t-")
        .send(Event::Tick(FRAME))
        .keys(" s ")
        .settle();
    assert_eq!(tally(&straight), tally(&fiddled));
    fiddled.keys("\nf").settle();
    assert_ne!(tally(&straight), tally(fiddled.shows("seed 8")));
}

#[test]
fn a_stopped_run_exports_as_partial() {
    let mut session = Session::new("--screen histogram");
    let file = session.folder.path().join("class.csv");
    session
        .keys("1e15\nss⎋x")
        .export_to(&file)
        .shows("Exported");
    let csv = std::fs::read_to_string(file).unwrap();
    assert_eq!(
        csv.lines().filter(|row| row.ends_with(",7,true")).count(),
        17
    );
}

#[test]
fn no_star_is_lost_in_a_row_of_a_hundred() {
    let mut session = Session::new("--screen histogram");
    assert_eq!(session.keys("1\nfv").screen().matches('*').count(), 200);
}

fn rolled(flags: &str, keys: &str) -> Session {
    let mut session = Session::new(&format!("--screen histogram {flags}"));
    session.keys(keys).settle();
    session
}

/// Exports under this name, and returns what was written.
fn exported(session: &mut Session, name: &str) -> String {
    let file = session.folder.path().join(name);
    session.keys("x").export_to(&file);
    session.shows("Exported");
    std::fs::read_to_string(file).unwrap()
}

/// How many cells of the lowest chart hold one of these symbols.
fn in_sums(session: &Session, symbols: &[char]) -> usize {
    let screen = session.screen();
    let rows = screen
        .lines()
        .skip_while(|row| !row.contains("Two dice: sums"));
    let inside = rows.filter_map(|row| row.strip_prefix('│')?.split('│').next());
    inside.map(|row| row.matches(symbols).count()).sum()
}

#[test]
fn the_average_stands_beside_the_expected_one_and_a_key_switches_its_plot() {
    let mut session = rolled("", "1000\n");
    let mean = tally(&session).sums.mean().unwrap().fixed(2);
    session
        .shows(&format!("Average {mean}, expected 7"))
        .shows("Average so far");
    session.keys("w").shows("Distance from theory");
    session.keys("w").shows("Average so far");
}

#[test]
fn the_band_shrinks_as_the_rolls_grow() {
    let shaded = ["100\n", "1000\n", "1e6\n"].map(|rolls| in_sums(&rolled("", rolls), &['░']));
    assert!(
        shaded[0] > shaded[1] && shaded[1] > 0 && shaded[2] == 0,
        "{shaded:?}"
    );
    // The 2.5th and 97.5th percentiles of 1,000 tries at 1 in 6.
    rolled("", "1000\n").shows("usually 144 to 190");
}

#[test]
fn five_presses_show_the_central_limit_theorem() {
    let mut session = rolled("", "10k\n");
    for name in ["3d6", "5d6", "10d6", "30d6"] {
        session.keys("↑").settle();
        session
            .shows(&format!("╭ {name} "))
            .shows("10,000 of 10,000");
    }
    session.keys("b").snapshot("histogram_bell");
    session.keys("↓↓↓↓").settle();
    assert_eq!(tally(session.shows("Two d6")), tally(&rolled("", "10k\n")));
    session.keys("↓↓").settle();
    session.shows("╭ d6 ").shows("expected 3.5");
}

#[test]
fn any_roll_can_be_added_to_itself_but_a_question_cannot() {
    let mut session = rolled("--of d{1:5,6}", "100\n↑↑");
    session.shows("repeat(3, d{1:5,6})").shows("expected 5.5");
    session.keys("e2d6>=7\n↑").settle();
    session.shows("╭ 2d6>=7 ");
}

#[test]
fn again_keeps_the_last_three_runs_as_marks_until_the_run_changes() {
    let mut session = rolled("", "100\n");
    session.resize(150, 42);
    // Each number of the scale stands on a low stroke too.
    let marks = |session: &mut Session| in_sums(session, &['╌', '¯']);
    let mut seen = vec![marks(&mut session)];
    for _ in 0..3 {
        seen.push(marks(session.keys("\nf")));
    }
    assert!(seen[0] == 0 && seen.is_sorted_by(|a, b| a < b), "{seen:?}");
    // In a picture, each of 11 sums and 6 faces has a line for each run, and so has each legend.
    let picture = exported(session.keys("\nf\nf"), "runs.svg");
    assert_eq!(picture.matches("stroke=\"#666666\"").count(), 3 * 17 + 2);
    session.shows("earlier runs").keys("n200\nf");
    assert_eq!(marks(&mut session), 0);
}

#[test]
fn the_grid_lights_the_pairs_that_make_the_sum() {
    let mut session = rolled("", "1000\nvv");
    session.snapshot("histogram_grid").keys("←←←");
    let screen = session.shows("3 of 36 pairs make 4").screen();
    for first in 1..=3 {
        let start = format!("│  {first} ");
        let row = screen.lines().find(|row| row.starts_with(&start));
        let count = tally(&session).count(Pair(first, 4 - first));
        assert!(row.unwrap().contains(&format!("[{count}]")), "{screen}");
    }
    rolled("--sides 20", "1000\nvv⇲")
        .shows("1 of 400 pairs makes 40")
        .shows("rows 6 to 20");
}

#[test]
fn a_typed_roll_is_the_roll_of_the_flag_and_an_empty_one_brings_back_two_dice() {
    let mut session = rolled("", "⌃e4d6kh3\n500\n");
    session.snapshot("histogram_any_roll");
    assert_eq!(counts(&session), counts(&rolled("--of 4d6kh3", "500\n")));
    assert_eq!(counts(&session).totals.totals().range(), 3..=18);
    session.keys("e\n").settle();
    assert_eq!(tally(&session), tally(&rolled("", "500\n")));
}

#[test]
fn a_question_shows_how_often_the_answer_was_yes() {
    let mut session = rolled("--of 4dF>=1", "1000\n");
    let totals = counts(&session).totals.clone();
    let hits: u64 = (1..=4).map(|total| totals.count(total)).sum();
    session
        .shows(&format!("Yes in {hits} ("))
        .shows("expected 38.3%")
        .shows("═");
    session.keys("v").shows("-4 (");
    session.keys("vecoin\n→").settle();
    session.shows("[heads]").shows("Heads: ");
}

#[test]
fn a_bad_roll_stays_in_the_field_to_be_mended() {
    let mut session = rolled("", "100\nfe3d6+\n");
    session.shows("Which roll? › 3d6+").keys("→1\n").settle();
    session.shows("expected 11.5");
    session.keys("e2d100000\n").settle();
    session.shows("Which roll? › 2d100000").shows("limit");
}

#[test]
fn slow_odds_leave_the_keys_answering_and_can_be_cancelled() {
    let mut session = rolled("", "100\n");
    let before = counts(&session);
    session.keys("e300d100\n").shows("Working").keys("⎋");
    assert!(!session.app.is_busy());
    assert_eq!(counts(session.shows("Two d6")), before);
    session.keys("e100d20\n").settle();
    session.shows("100 of 100 rolls").shows("expected 1050");
}

#[test]
fn the_mystery_die_keeps_its_secret_until_it_is_revealed() {
    let mut session = rolled("", "⌃g\n\n\n");
    session
        .snapshot("histogram_mystery")
        .keys("t")
        .shows("biased");
    let shown = [
        session.screen(),
        exported(&mut session, "a.svg"),
        exported(&mut session, "a.csv"),
    ];
    assert!(
        shown
            .iter()
            .all(|text| !text.contains("d{") && !text.contains("loaded"))
    );
    session.keys("g").snapshot("histogram_revealed");
    assert!(exported(&mut session, "b.svg").contains("It is loaded: 4 comes up 4.8%"));

    let nothing_hidden = rolled("--of d{1:4,2:4,3:4,4,5:4,6:4}", "300\n");
    assert_eq!(counts(&session), counts(&nothing_hidden));
    session
        .keys("ng")
        .shows("seed 8")
        .shows("It is a fair die.");
    session.keys("⎋").shows("How many rolls?").shows("seed 7");
}

#[test]
fn the_ending_of_the_name_picks_a_picture_or_the_figures() {
    let mut session = rolled("", "1000\n");
    let picture = exported(&mut session, "class.svg");
    for words in [
        "<svg",
        "1,000 rolls of two d6",
        "seed 7",
        "18.9%",
        "Average so far",
    ] {
        assert!(picture.contains(words), "no {words}");
    }
    session.keys("e3d6\n").settle();
    assert_eq!(
        exported(&mut session, "three.csv")
            .matches("total,")
            .count(),
        16
    );
    session.keys("x⌃uchart.png\n").shows("Nothing was exported");
}

#[test]
fn a_large_screen_shows_both_plots() {
    rolled("", "1000\n")
        .resize(150, 42)
        .shows("Average so far")
        .shows("Distance from theory");
}

/// For the random inputs: the faces add up to the sums.
pub fn check_tallies(session: &Session) {
    if let Some(tally) = counts(session).pairs {
        let sum = |tally: &crate::stats::tally::Tally| {
            tally
                .iter()
                .map(|(value, count)| value as u64 * count)
                .sum::<u64>()
        };
        assert_eq!(
            (tally.faces.n(), sum(&tally.faces)),
            (2 * tally.rolls(), sum(&tally.sums))
        );
    }
}

#[test]
fn typing_replaces_the_offered_file_name_and_editing_keeps_it() {
    let mut session = Session::new("--screen histogram");
    session.keys("10\nf").settle();
    session.keys("xmine.svg").shows("› mine.svg ");
    session.keys("⎋x⌫⌫⌫svg").shows("seed-7.svg ");
}
