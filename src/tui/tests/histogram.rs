//! The Histogram screen.

use super::*;
use crate::launch::ScreenId;
use crate::rolling::{Counts, PairTally};
use crate::tui::screens::histogram::Histogram;

fn counts(session: &Session) -> Counts {
    let screen: &dyn std::any::Any = session.app.screens[ScreenId::Histogram as usize].as_ref();
    screen
        .downcast_ref::<Histogram>()
        .unwrap()
        .run()
        .counts
        .clone()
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
        .shows("v view")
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
            .shows(&format!(
                "A sum of {sum} came up {} times",
                crate::text::grouped(count)
            ))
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
    // The legend has one.
    assert_eq!(session.keys("1\nfv").screen().matches('*').count(), 201);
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

#[test]
fn five_presses_show_the_central_limit_theorem() {
    let mut session = rolled("", "10k\n");
    for name in ["3d6", "5d6", "10d6", "30d6"] {
        session.keys("↑").settle();
        session.shows(&format!("╭ {name} ")).shows("│ 10,000 rolls");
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
        .shows("█ yes");
    session.keys("v").shows("-4 (");
    session.keys("vvvecoin\n→").settle();
    session.shows("[heads]").shows("Heads came up");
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
    session.keys("e300d100\n").shows("Working").keys("⎋⎋");
    assert!(!session.app.is_busy());
    assert_eq!(counts(session.shows("Two d6")), before);
    session.keys("e100d20\n").settle();
    session.shows("│ 100 rolls").shows("expected 1050");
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
        "ordinary luck",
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
    session.keys("x⌃uchart.jpg\n").shows("Nothing was exported");
}

/// For the random inputs: the faces add up to the sums.
pub fn check_tallies(session: &Session) {
    if let Some(tally) = counts(session).pairs {
        let sum = |tally: &crate::stats::Tally| {
            tally
                .iter()
                .map(|(value, count)| value as u64 * count)
                .sum::<u64>()
        };
        assert_eq!(
            (tally.faces.n(), sum(&tally.faces)),
            (2 * tally.sums.n(), sum(&tally.sums))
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

#[test]
fn the_average_has_a_view_of_its_own() {
    let mut session = rolled("", "1000\nvvv");
    let mean = tally(&session).sums.mean().unwrap().fixed(2);
    session
        .shows(&format!("Average {mean}, expected 7"))
        .snapshot("histogram_average");
    session.keys("vv").shows("[Bars]");
    Session::new("--screen histogram")
        .keys("v")
        .shows("[Stars]")
        .keys("1v")
        .shows("› 1v");
}

#[test]
fn the_averages_of_runs_pile_up_and_longer_runs_make_a_narrower_pile() {
    let mut session = rolled("", "100\nvvvv");
    session
        .shows("1 run of 100 rolls")
        .keys("\n\n")
        .shows("3 runs of 100 rolls");
    session.keys("m").settle();
    session.shows("100 runs of 100 rolls").keys("tm").settle();
    let screen = session.snapshot("histogram_samples").screen();
    let (short, long) = screen.split_once("100 runs of 1,000 rolls").unwrap();
    let width = |pile: &str| {
        pile.lines()
            .map(|row| row.matches('●').count())
            .max()
            .unwrap()
    };
    assert!(width(short) > 2 * width(long));
    assert!(exported(&mut session, "piles.svg").contains("100 runs of 1,000 rolls"));
    session.keys("m⎋");
    assert!(!session.app.is_busy());
}

#[test]
fn the_pairs_that_make_the_sum_are_lit() {
    let mut session = rolled("", "1000\nvv");
    session.snapshot("histogram_pairs").keys("←←←");
    assert_eq!(
        session
            .shows("3 of the 36 pairs make 4")
            .screen()
            .matches("[4]")
            .count(),
        3
    );
    session.keys("←←←←").shows("1 of the 36 pairs makes 2");
    rolled("--sides 20", "1000\nvv⇲")
        .shows("1 of the 400 pairs makes 40")
        .shows("39 40");
}

#[test]
fn the_mystery_die_keeps_its_secret_until_it_is_revealed() {
    let mut session = rolled("", "⌃g\n20\n");
    session.snapshot("histogram_mystery").keys("t");
    for text in [
        session.screen(),
        exported(&mut session, "a.svg"),
        exported(&mut session, "a.csv"),
    ] {
        assert!(
            ["d{", "is loaded", "bias", "to be off"]
                .iter()
                .all(|word| !text.contains(word)),
            "{text}"
        );
    }
    session.keys("g").snapshot("histogram_revealed");
    assert!(exported(&mut session, "b.svg").contains("It is loaded: 4 is a quarter as likely"));
    let nothing_hidden = rolled("--of d{1:4,2:4,3:4,4,5:4,6:4}", "300\n");
    assert_eq!(counts(&session).totals, counts(&nothing_hidden).totals);
    session
        .keys("ng")
        .shows("seed 8")
        .shows("It is a fair die.");
    session.keys("⎋").shows("How many rolls?").shows("seed 7");
}
