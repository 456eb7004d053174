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
    assert_eq!(ordered(&read("Results\nd6\n4\n1\n6", "")), [4, 1, 6]);
    assert_eq!(
        ordered(&read("My blue die\n4 1 6\n2 2 5", "")),
        [4, 1, 6, 2, 2, 5]
    );
    let dice = read("Red green blue\n4 1 6\n2 2 5", "as=columns");
    assert_eq!(sizes(&dice), [("Red", 2), ("green", 2), ("blue", 2)]);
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
    let vague = refusal(format!("n,Number\n{log}"), "of=d20");
    assert_has(vague, "[column=Number]");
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

#[test]
fn headings_may_begin_with_a_digit_beside_an_empty_corner() {
    let tally = ",1s,2s,3s,4s,Total\nAnn,13,19,31,17,80\nBo,20,22,18,20,80";
    assert_eq!(counts(&read(tally, "of=d4")), [33, 41, 49, 37]);
    let grid = ",1st,2nd,3rd,Average\nAnn,1,6,4,3.7\nBo,3,4,2,3.0";
    assert_eq!(ordered(&read(grid, "as=list")), [1, 6, 4, 3, 4, 2]);
    let parted = ",1,2,3\nAnn,15,10,14\n\nBo,9,2,4\nCy,15,12,15";
    assert_eq!(advised(parted, "of=d20").throw_count(), 9);
}

#[test]
fn a_figure_below_named_rows_is_no_throw() {
    let grid = "Name,1,2,3\nAnn,10,2,3\nMax,10,11,15\nCy,16,16,7\nHighest,16,,";
    assert_eq!(read(grid, "of=d20").throw_count(), 9);
    let log = "Die,Roll\nred,3\nred,2\nblue,2\nAverage,2.33";
    assert_eq!(sizes(&read(log, "by=Die")), [("red", 2), ("blue", 1)]);
}

#[test]
fn figures_off_to_the_side_are_no_throws() {
    let all = throws(30, 6);
    for (heading, separator, padding) in [("Die", ',', ""), ("Wurf", '\t', "\t\t\t")] {
        let sides = [",,Mean,3.5", ",,Max,6", ",,Min,1"].into_iter();
        let rows = lines(
            all.iter().zip(sides.chain([padding; 30])),
            |(throw, side)| format!("{throw}{}", side.replace(',', &separator.to_string())),
        );
        let reading = read(format!("30 throws\n{heading}{padding}\n{rows}"), "");
        assert_eq!(ordered(&reading), all, "{heading}");
    }
}

#[test]
fn a_die_beside_its_tally_names_no_dice() {
    let all = [1, 2, 2, 4, 3, 1, 4, 4, 2, 3, 1, 2];
    let sides = [",,1,3", ",,2,4", ",,3,2", ",,4,3"].into_iter();
    let rows = lines(all.iter().zip(sides.chain([",,,"; 8])), |(throw, side)| {
        format!("{throw}{side}")
    });
    let reading = read(format!("Die,,Face,Count\n{rows}"), "of=d4");
    assert_eq!(counts(&reading), [3, 4, 2, 3]);
}

#[test]
fn a_loaded_die_is_not_doubted_for_one_low_column_of_its_grid() {
    let grid = "4 4 4 4 3 2 1 3 4 1 2 1\n3 1 2 4 2 6 4 5 4 2 5 1\n6 4 4 1 4 4 4 4 4 2 6 4\n\
                1 4 4 3 4 5 4 4 5 2 3 4\n4 1 4 4 6 5 5 5 6 1 4 3";
    let reading = read(grid, "");
    assert_eq!(counts(&reading), [9, 7, 6, 26, 7, 5]);
    assert!(doubts(&reading).is_empty());
}

#[test]
fn a_last_row_of_throws_is_not_left_out_for_its_first_cell() {
    let text = "14,17,9,15,3,5\n2,8,20,1,1,6\n\nNA,17,9,12,9,7";
    assert_has(refusal(text, "of=d20"), "5 numbers that could be throws");
}

#[test]
fn a_bad_first_cell_below_headings_makes_no_title() {
    let text = "Red,Blue\nn/a,4\n3,5\n1,1\n6,2";
    assert_has(refusal(text, "as=pairs"), "cell A2");
    assert_eq!(read(text, "as=list skip").throw_count(), 7);
}

#[test]
fn a_named_row_of_one_throw_is_neither_a_title_nor_a_figure() {
    let days = "Mon 4\nTue 3 5 6 1 2\nWed 2 4 1 5 6";
    assert_eq!(read(days, "as=list").throw_count(), 11);
    let people = "Ann,1,2,3,4\nMax,5\nBo,6,2,2,1\nCy,3,3,5,1";
    assert_eq!(read(people, "as=list").throw_count(), 13);
}

#[test]
fn small_tallies_that_a_release_read_are_still_read() {
    let four = [4, 1, 2, 3];
    for text in [
        "#,Score,Rolls\n1,1,4\n2,2,1\n3,3,2\n4,4,3\n,All,10",
        "Class 7b\nNumber 1s 2s 3s 4s\nCount 4 1 2 3",
        "1,2,3,4,Sum\n4,1,2,3,10",
    ] {
        assert_eq!(counts(&read(text, "of=d4 as=tally")), four);
    }
    assert_eq!(counts(&read("1,2,3,4,Sum\n4,1,2,3,10", "of=d4")), four);
    assert_eq!(counts(&read("T,H\n1,1", "of=coin as=tally")), [1, 1]);
}

#[test]
fn a_dated_row_does_not_count_the_columns_off() {
    let text = "Date d20 Modifier Total\n7/22 1 2 3\n7/23 16 2 18\n7/23 9 1 10\n7/24 4 7 11";
    assert_eq!(ordered(&read(text, "of=d20")), [1, 16, 9, 4]);
}

#[test]
fn a_shuffled_column_may_be_counts_or_the_numbering_of_a_sorted_log() {
    let ten = [8, 17, 15, 7, 9, 12, 13, 11, 18, 10];
    let counts_first = lines(1..=10, |face| format!("{} {face}", ten[face - 1]));
    assert_eq!(counts(&read(counts_first, "of=d10")), ten);
    let sorted = "n,Number rolled\n4,1\n7,2\n1,2\n6,5\n3,6\n5,6\n2,8";
    let reading = read(sorted, "of=d8 column=2");
    assert_eq!(ordered(&reading), [1, 2, 2, 5, 6, 6, 8]);
}

#[test]
fn skipping_is_not_advised_where_it_would_lose_the_marked_ends_of_the_die() {
    let all = row(throws(60, 20));
    for marked in ["nat 20", "nat1", "20!"] {
        assert!(!refusal(format!("{all},{marked},{all}"), "of=d20").contains("[skip]"));
        assert!(!refusal(format!("{marked},{all}"), "of=d20 cells=1:1").contains("[skip]"));
    }
    assert_ends(refusal(format!("{all},cocked,{all}"), "of=d20"), "[skip]");
}

#[test]
fn a_d20_whose_ends_are_marked_is_not_said_to_look_like_another_roll() {
    let text = lines(
        throws(300, 20).into_iter().zip(1..),
        |(throw, number)| match throw {
            1 | 20 => format!("{number},nat {throw}"),
            _ => format!("{number},{throw}"),
        },
    );
    assert_ends(refusal(text, "of=d20"), "use a whole number from 1 to 20");
}
