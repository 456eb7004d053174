//! What is refused, doubted or noted, and the advice that goes with it.

use super::*;

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "empty"),
        ("Date,Roll\n", "no throws"),
        ("PK\x03\x04rest", "save it as CSV"),
        ("\x7fELF\0\0", "binary"),
        ("1\n\n\n7\n2", "line 4: \"7\": that is too high"),
        ("1\nUnknown\n2", "line 2: \"Unknown\""),
        ("Roll\nUnknown\n2", "line 2: \"Unknown\""),
        ("1O\n2\n3", "line 1"),
        ("1\n#N/A\n#DIV/0!", "line 2: \"#N/A\""),
        ("1\n2,5\n3\n4", "line 2: \"2,5\""),
        ("1\n\x1b[2J\n2", r#""\u{1b}[2J""#),
        ("4 fell off the table\n5\n6", "line 1"),
        ("Red: 1 2 3\n4 5 6", "line 1"),
        ("Date,Roll\n2026-01-01,Unknown\n2026-01-02,3", "line 2"),
        (
            "Date,Roll\n2026-01-01,3\n2026-01-02;4\n2026-01-03,3",
            "line 3",
        ),
        (
            "Roll,Note\n3,ok\n4,\"\n5,fine\n6,\"\n2,",
            "line 3: a quotation mark",
        ),
        (
            "Roll,Note\n3,ok\n4,\"big\n5,fine\n",
            "line 3: a quotation mark",
        ),
        ("Throw,Result\n1,\n2,\n3,", "no column"),
        ("Table,Roll\n1,17\n1,12\n1,3\n2,20", "nothing in it says so"),
        ("1,4\n2,6\n3,2\n4,2\n1,5\n2,3\n3,3\n4,1", "[column=2]"),
        ("1,5\n2,3\n4,6\n5,2\n6,4", "[as=tally]"),
        ("Roll,#\n1,5\n2,3\n4,6\n5,2\n6,4", "[as=tally]"),
        ("Die,Roll\nred,4\nblue,3\nred,1", "several dice"),
        ("1 ||||\n2 ||\n3 |||\n4 ||\n5 ||\n6 |||", "no column"),
        ("Red die  Blue die\n3 4\n5 1", "Red die"),
        ("1,3\n2,5\n3,4", "a list of throws or a log"),
        ("Red,Blue\n1,5\n2,3\n3,3", "[as=columns]"),
        ("Day,d20\n1,17\n1,12\n2,20\n2,3\n3,9\n3,8\n4,11", "too high"),
        (
            "1,2,3,4,5,6\n1,200,1,180,1,210,1,190,1,205,1,195",
            "in quotes",
        ),
        ("1,2,3,4,5,6,Total\n9,9,9,9,9,9,99", "add up to 54"),
        ("1 2 3 4 5 6\n3 5 2 4 6 1", "faces above their counts"),
        ("1,395\n3,425\n6,400", "[as=tally]"),
        (
            "1,3,246\n2,3,449\n3,2,897\n4,2,841\n5,3,635\n6,3,932",
            "counts in column 2 or",
        ),
        ("Face,Count\n1,3,246\n2,3\n3,2\n4,2\n5,3\n6,3", "in quotes"),
        (
            "Face;Count\n1;3.000\n2;3\n3;2\n4;2\n5;3\n6;3",
            "mark thousands",
        ),
        ("Face,Count\n1,9\n2,9\n3,9\n4,9", "no count for 5 or 6"),
        ("Face,Count\n1,9\n2,9\n2,9\n4,9", "listed twice"),
        (
            "Face,Count\n1,3\n2,3\n3,3\n4,3\n5,3\n6,3\n7,3\n8,3",
            "line 8",
        ),
        ("Face,Count\none,3\ntwo,5\nthree,2", "no count for 4"),
        ("1,9\n2,9\n3,9\n4,9\n5,9\n6,9\nTotal,55", "add up to 54"),
        (
            "1,9e8\n2,9e8\n3,9\n4,9\n5,9\n6,9",
            "the limit is 1,000,000,000",
        ),
        ("Name,Count\nAnn,3\nBo,5", "no column"),
        (
            "Student,1,2,3,4,5,6\nA,9,9,9,9,9,9\nTotal,9,9,9,9,9,8",
            "add up to 9",
        ),
    ] {
        assert_has(refusal(text, ""), cause);
    }
}

#[test]
fn a_bad_count_is_never_skipped() {
    let text = "Face,Count\n1,9\n2,n/a\n3,9\n4,9\n5,9\n6,9";
    assert_has(refusal(text, "skip"), "line 3: the count");
}

#[test]
fn skipping_is_advised_for_a_slip_but_not_for_a_lost_face() {
    let fair = "1 2 3 4 5 6 ".repeat(40);
    assert_ends(refusal(format!("{fair} 7"), ""), "6 [skip]");
    assert!(doubts(&read(format!("{fair} 7"), "skip")).is_empty());
    assert_ends(refusal(fair.replace('6', "crit"), ""), "number from 1 to 6");
    let tally = "Face,Count\nace,90\n2,80\n3,85\n4,95\n5,88\n6,92";
    assert_ends(refusal(tally, ""), "number from 1 to 6");
    let from_zero = lines(0..2_000, |throw| (throw * 7 % 20).to_string());
    assert_ends(refusal(from_zero, "of=d20"), "number from 1 to 20");
}

#[test]
fn more_than_one_number_in_twenty_skipped_is_a_doubt() {
    let with_sevens = |sevens| "3 1 4 6 5 2 ".repeat(19) + &"7 ".repeat(sevens);
    assert!(doubts(&read(with_sevens(6), "skip")).is_empty());
    assert_eq!(doubts(&read(with_sevens(7), "skip")), ["ManySkipped"]);
    assert!(doubts(&read(with_sevens(0) + &"lost ".repeat(20), "skip")).is_empty());
}

#[test]
fn notes_say_what_was_not_used() {
    let notes = |text: &str| -> Vec<String> {
        let notes = read(text, "").notes.into_iter();
        notes
            .map(|note| note.to_string() + &bracketed(&note.remedies))
            .collect()
    };
    assert_eq!(
        notes("Colour,Roll\nred,4\nblue,3\nred,1"),
        [r#"column 1 ("Colour") was not used, and might name dice ("red" and "blue") [by=Colour]"#]
    );
    assert_has(&notes("Player,Roll\nA,4\nB,3\nA,1\nB,1")[0], "[by=Player]");
    assert_ends(
        read("# mine\n4\n3\n# the other one\n1\n# end", "").to_string(),
        "row 1, row 4 and row 6 (comments).",
    );
    assert!(notes("d6 of mine\n# log\nDate,Roll\n1.2.,4\n1.2.,3\n2.2.,1\n2.2.,1").is_empty());
}

#[test]
fn the_limits_are_named() {
    let endless = Document::open(std::io::repeat(b'1'), &Cancellation::default());
    assert_has(endless.err().unwrap().to_string(), "64 MiB");
    let dice = |count| "Die,Roll\n".to_owned() + &lines(0..count, |die| format!("no{die},4"));
    assert_eq!(read(dice(1_000), "by=Die").dice.len(), 1_000);
    assert_has(
        refusal(dice(1_001), "by=Die"),
        "the limit is 1,000 dice in one file",
    );
    let wide = |count| {
        let header: Vec<String> = (0..count).map(|die| format!("no{die}")).collect();
        format!("{}\n{}", header.join(","), vec!["4"; count].join(","))
    };
    assert_eq!(read(wide(1_000), "as=columns").dice.len(), 1_000);
    assert_has(refusal(wide(1_001), ""), "the limit is 1,000 columns");
}

#[test]
fn a_reading_can_be_cancelled() {
    let cancellation = Cancellation::default();
    let document = [Document::open("4\n1\n".repeat(5_000).as_bytes(), &cancellation).unwrap()];
    assert!(super::super::read(&document, &options("")).is_ok());
    cancellation
        .0
        .store(true, std::sync::atomic::Ordering::Relaxed);
    assert_has(
        super::super::read(&document, &options(""))
            .unwrap_err()
            .to_string(),
        "cancelled",
    );
    let stopped = Document::open("4 1".as_bytes(), &cancellation).map(drop);
    assert_has(stopped.unwrap_err().to_string(), "cancelled");
}

#[test]
fn damaged_text_that_swells_past_the_limit_is_refused() {
    let swelling = vec![0xe9; 27 << 20];
    let error = Document::open(&swelling[..], &Cancellation::default())
        .err()
        .unwrap();
    assert_has(error.to_string(), "80 MiB once decoded");
}

#[test]
fn counts_that_run_down_many_columns_are_not_read_across_them() {
    let text = lines(throws(48, 9).chunks(8), row);
    assert_has(refusal(text, "cells=A1:H6 as=tally"), "each of its columns");
}
