//! Several files that are read as one, and numbers that a label or a remark stands beside.

use super::*;

fn read_all(files: &[String], words: &str) -> Reading {
    let cancellation = Cancellation::default();
    let open = |file: &String| Document::open(file.as_bytes(), &cancellation).unwrap();
    let documents = Vec::from_iter(files.iter().map(open));
    super::super::read(&documents, &options(words)).unwrap()
}

fn list(throws: &[i64]) -> String {
    lines(throws, i64::to_string)
}

#[test]
fn gaps_are_weighed_over_all_files() {
    let night = |throws: &[i64]| {
        let rows = lines((1..).zip(throws), |(number, &throw)| match throw {
            6 => format!("{number},"),
            _ => format!("{number},{throw}"),
        });
        format!("Throw,Result\n{rows}")
    };
    let nights = Vec::from_iter(throws(240, 6).chunks(24).map(night));
    assert_has(&doubts(&read_all(&nights, ""))[0], "Gaps");
}

#[test]
fn a_copy_a_later_version_and_a_summary_are_doubted() {
    let all = throws(120, 6);
    let count = |face| all.iter().filter(|&&throw| throw == face).count();
    let summary =
        "Face,Count\n".to_owned() + &lines(1..=6, |face| format!("{face},{}", count(face)));
    let [first, second] = [&all[..60], &all[60..]].map(list);
    assert!(doubts(&read_all(&[first.clone(), second.clone()], "")).is_empty());
    for files in [
        vec![first.clone(), first.clone()],
        vec![first.clone(), list(&all)],
        vec![summary, first, second],
    ] {
        assert_eq!(doubts(&read_all(&files, "")), ["Repeats"]);
    }
}

#[test]
fn columns_of_one_name_are_joined_in_their_order() {
    let file = |rows: &str| format!("Red,Red\n{rows}");
    let reading = read_all(&[file("1,2\n3,4"), file("5,6")], "cells=A2:B as=columns");
    assert_eq!(sizes(&reading), [("Red", 3), ("Red", 3)]);
}

#[test]
fn rows_of_throws_are_not_dropped_as_remarks() {
    let all = throws(100, 6);
    let spaced = |throws: &[i64]| row(throws).replace(',', " ");
    let labelled = lines(all[50..].chunks(10), |ten| {
        format!("Tuesday: {}", spaced(ten))
    });
    let text = format!("{}\n{labelled}", lines(all[..50].chunks(10), spaced));
    assert_eq!(ordered(&advised(text, "")), all);
    let named = lines(&all[30..40], |throw| format!("Ann,{throw}"));
    let numbered = lines((1..).zip(&all[..30]), |(number, throw)| {
        format!("{number},{throw}")
    });
    assert_eq!(
        ordered(&advised(format!("Throw,Roll\n{numbered}\n{named}"), "")),
        all[..40]
    );
}

#[test]
fn skipping_is_not_advised_where_a_word_tells_what_a_number_is() {
    let all = list(&throws(40, 20));
    for odd in ["nat 20", "11 (hit for 7)", "12 March", "Best\n20\n3"] {
        let message = refusal(format!("{all}{odd}\n{all}"), "of=d20");
        assert!(!message.contains("skip"), "{message}");
    }
}

#[test]
fn an_average_in_words_is_not_advised_as_a_throw() {
    let all = throws(60, 20);
    let text = lines(all.chunks(10), |ten| {
        format!(
            "{} (avg {})",
            row(ten).replace(',', " "),
            ten.iter().sum::<i64>() / 10
        )
    });
    assert_eq!(ordered(&advised(text, "of=d20")), all);
}

#[test]
fn a_lone_die_in_the_last_row_is_no_sum() {
    assert_has(
        refusal("Red,Blue\n1,2\n4,", "of=2d6 cells=A2:A cells=B2:B as=sums"),
        "line 3",
    );
}
