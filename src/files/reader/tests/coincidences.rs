//! Throws that happen to look like faces, headings or counts.

use super::*;

#[test]
fn a_grid_is_still_a_list_if_its_die_is_loaded_or_its_rows_are_sorted() {
    let loaded: Vec<i64> = throws(300, 60).iter().map(|&throw| throw.min(6)).collect();
    let mut sorted = throws(600, 6);
    sorted.chunks_mut(10).for_each(<[i64]>::sort);
    for throws in [loaded, sorted] {
        assert_eq!(ordered(&read(lines(throws.chunks(10), row), "")), throws);
    }
}

#[test]
fn a_column_of_one_number_is_throws_only_beside_a_die_that_is_loaded_towards_it() {
    let loaded = "4 4 2 4 4\n1 4 3 4 4\n4 2 4 4 3\n4 4 4 4 1\n".repeat(3);
    assert_eq!(counts(&read(loaded, "of=d4")), [6, 6, 6, 42]);
    let lucky = [1, 1, 3, 1, 2, 1, 1, 4, 1, 1, 2, 1];
    let session = lines(lucky, |throw| format!("1,{throw}"));
    assert_ends(
        refusal(&session, "of=d4"),
        "nothing in it says so [column=2]",
    );
    assert_eq!(ordered(&read(session, "of=d4 column=2")), lucky);
}

#[test]
fn a_first_row_that_happens_to_count_down_is_throws() {
    let grid = "5,4,3,2,1\n6,5,3,2,2\n6,5,6,6,5\n";
    assert_eq!(ordered(&read(grid, "of=d6")).len(), 15);
}

#[test]
fn a_list_that_begins_with_the_faces_in_order_is_told_by_its_longer_lines() {
    let list = "1 2 3 4\n1 3 4 1 4 2 4 4\n4 2 3";
    assert_eq!(
        ordered(&read(list, "of=d4")),
        [1, 2, 3, 4, 1, 3, 4, 1, 4, 2, 4, 4, 4, 2, 3]
    );
}

#[test]
fn a_first_row_with_the_faces_in_order_is_throws_below_a_heading_for_each_column() {
    let table = "Red,Blue,Green,White\n1,2,3,4\n4,4,3,1\n4,1,1,3";
    assert_eq!(
        ordered(&read(table, "of=d4 as=list")),
        [1, 2, 3, 4, 4, 4, 3, 1, 4, 1, 1, 3]
    );
    let tally = table.replace("Red,Blue,Green,White", "Ones,Twos,Threes,Fours");
    assert_eq!(counts(&read(tally, "of=d4 as=tally")), [8, 5, 4, 4]);
}

#[test]
fn rows_from_0_to_10_are_a_log_of_a_d10_unless_one_counts_nothing() {
    let thrown = [7, 10, 4, 5, 6, 3, 5, 7, 8, 9, 4];
    let rows = lines((0..).zip(thrown), |(number, throw)| row([number, throw]));
    let log = format!(",Rolled\n{rows}");
    assert_eq!(ordered(&read(&log, "of=d10")), thrown);
    let may_be_counts = log.replace("\n0,7", "\n0,0");
    assert_has(refusal(may_be_counts, "of=d10"), "it could be a tally");
}

#[test]
fn a_numbering_that_counts_down_from_below_the_highest_face_is_a_logs() {
    let thrown = throws(19, 20);
    let rows = lines((1..=19).rev().zip(&thrown), |(number, &throw)| {
        row([number, throw])
    });
    let log = format!("n,Number rolled\n{rows}");
    assert_eq!(ordered(&read(log, "of=d20")), thrown);
}

#[test]
fn a_tally_that_lacks_its_lowest_face_is_not_taken_for_a_numbered_log() {
    let text = "Wurf,Anzahl\n2,4\n3,1\n4,6\n5,2\n6,2";
    assert_has(refusal(text, ""), "it could be a tally");
    assert_eq!(counts(&advised(text, "")), [0, 4, 1, 6, 2, 2]);
}

#[test]
fn single_tally_marks_do_not_part_the_cells() {
    let text = "Face,Marks,Count\nT,|,1\nH,|,1";
    assert_eq!(counts(&read(text, "of=coin")), [1, 1]);
}
