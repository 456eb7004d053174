//! A bad cell, a title or another order of rows gives the throws of the clean file.

use super::*;

#[test]
fn a_word_that_begins_a_row_is_skipped_alone() {
    for text in [
        "3 4 5\noops 4 1\n1 2 6",
        "3,4,5\nlost,4,1\n1,2,6",
        "3 4\n5\n? 4\n1 1\n2 6",
    ] {
        let reading = advised(text, "");
        assert_eq!(ordered(&reading), [3, 4, 5, 4, 1, 1, 2, 6], "{text}");
        assert_eq!(reading.skipped(), 1);
    }
    let short = read("3 4 5\n1 2 6\n2 2 1\nlost 3", "skip");
    assert_eq!(short.throw_count(), 10);
    let log = "Roll,Bonus,Note\n6,1,hit\nlost,3\n2,0,miss\n5,2,hit";
    assert_eq!(ordered(&advised(log, "")), [6, 2, 5]);
}

#[test]
fn a_word_in_a_grid_of_as_many_rows_as_faces_makes_no_tally() {
    let text = "Day 1: 2 3 2\nDay 2: 4 4 1\nDay 3: 2 n/a 3\nDay 4: 1 1 3";
    let all = [2, 3, 2, 4, 4, 1, 2, 3, 1, 1, 3];
    assert_eq!(ordered(&advised(text, "of=d4 skip")), all);
}

#[test]
fn a_total_alone_below_the_faces_is_their_counts() {
    for headings in ["Number,1,2,3,4,5,6", "Our die\n,1,2,3,4,5,6"] {
        let reading = read(format!("{headings}\nTotal,17,12,9,20,14,11"), "");
        assert_eq!(counts(&reading), [17, 12, 9, 20, 14, 11]);
    }
}

#[test]
fn the_number_in_a_title_is_no_throw() {
    for title in ["Experiment 3", "Class 7b"] {
        let tally = format!("{title}\nNumber 1 2 3 4 5 6\nFrequency 17 12 9 20 14 11");
        assert_eq!(counts(&read(tally, "")), [17, 12, 9, 20, 14, 11]);
    }
    assert_eq!(ordered(&read("5 throws\n6 2 4 4 1", "")), [6, 2, 4, 4, 1]);
}

#[test]
fn a_title_does_not_change_the_rows_below_it() {
    let named = "5 rolls\nAnn,3\nAnn,6\nAnn,1\n\nAnn,2\nAnn,2";
    assert_eq!(ordered(&read(named, "")), [3, 6, 1, 2, 2]);
    let days = "Rolls\nMon,9,1\nTue,11,5\nWed,12,8\nThu,7,2\nFri,6,6";
    assert_eq!(read(days, "of=d12 as=list").throw_count(), 10);
    let noted = "Dice test 2026\nScore,What for\n1,attack\n3\n3\n2";
    assert_eq!(ordered(&read(noted, "")), [1, 3, 3, 2]);
}

#[test]
fn a_log_that_was_sorted_by_its_throws_keeps_its_numbering() {
    let mut rows = Vec::from_iter(throws(14, 20).into_iter().zip(1..));
    rows.sort();
    let log = lines(&rows, |(throw, number)| format!("{number},{throw}"));
    let sorted = Vec::from_iter(rows.iter().map(|&(throw, _)| throw));
    assert_eq!(ordered(&read(format!("n,result\n{log}"), "of=d20")), sorted);
}

#[test]
fn a_modifier_beside_the_die_is_no_throw() {
    let all = throws(40, 8);
    let modifiers = [2, 3, 0, 5, -1].into_iter().cycle();
    let log = lines(all.iter().zip(modifiers), |(throw, modifier)| {
        format!("{throw},{modifier}")
    });
    assert_eq!(ordered(&read(format!("Die,Mod\n{log}"), "of=d8")), all);
}
