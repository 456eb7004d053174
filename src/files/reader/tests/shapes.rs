//! Each shape, as people save it.

use super::*;

#[test]
fn lists_and_logs() {
    for text in [
        "5\n1\n6\n2\n",
        "5 1 6 2",
        "5,1,6,2,",
        "5; 1;6 ;2",
        "5\t1\t6\t2",
        "5 1\n6 2",
        "5, 1\n6 2",
        "5 1,6;2",
        "[5, 1, 6, 2]",
        "Roll\n5\n1\n6\n2\n\nAverage\n4",
        "Date,Session,Roll\nx,1,5\nx,1,1\ny,2,6\ny,2,2",
        "5\r1\r6\r2",
        "\u{feff}5\r\n\r\n1\r\n  \r\n6\r\n2",
        "\"5\"\n\"1\"\n6.0\n2e0",
        "# 20 throws, \"blue\n5\n  # 3\n1 # slipped, 4\n6\n2",
        "```\n5\n1\n6\n2\n```",
        "ROLL\n5\n1\n6\n2",
        "Blue d6, bought in 2024\n\n5\n1\n6\n2",
        "Session 3\n5\n1\n6\n2",
        "150 throws of the blue die\n5\n1\n6\n2",
        "Date,Roll\n2026-01-02,5\n2026-01-02,1\n,\n2026-01-03,\n2026-01-03,6\n2026-01-04,2",
        "My die, 2026\nExported,3\n\ndate ; ROLL ;\n1.2.;5;\n1.2.;1;\n2.2.;6;\n2.2.;2;\n;;",
        "Date,Roll\n46023,5\n46023,1\n46024,6\n46025,2\nTotal,14",
        "2026-01-02,5\n2026-01-02,1\n2026-01-03,6\n2026-01-04,2",
        "Mon,5,a; b\nMon,1,c; d\nTue,6,e; f\nTue,2,",
        "Mon 5\nTue 1\nWed 6\nThu 2",
        "Throw,Result,Note\n1,5,\n2,1,\"fell, twice\nagain\"\n3,6,die #2\n4,2,\n5,,",
        "Throw Result Note\n1 5\n2 1 fell\n3 6\n4 2",
        "Result,Throw\n5,1\n1,2\n6,3\n2,4",
        "#,Roll\n1,5\n2,1\n3,6\n4,2",
        ",roll\n0,5\n1,1\n2,6\n3,2",
        "Roll number,Red\n1,5\n2,1\n3,6\n4,2\n5,\n6,\n7,",
        "| Throw | Result |\n|---|---|\n| 1 | 5 |\n| 2 | 1 |\n| 3 | 6 |\n| 4 | 2 |",
        "[\n  5,\n  1,\n  6,\n  2\n]",
        "Roll\n- - -\n5\n1\n-----\n6\n2",
        "Die\n5\n1\n6\n2",
        "Date,Die\nx,5\nx,1\ny,6\ny,2",
        "Die,Roll\nred,5\nRED,1\n,6\nred,2",
        "\"# mine, the blue one\",\n5,\n1,\n6,\n2,",
    ] {
        let reading = read(text, "");
        assert_eq!(
            (ordered(&reading), reading.skipped()),
            (vec![5, 1, 6, 2], 0),
            "{text:?}"
        );
    }
}

#[test]
fn tallies() {
    for text in [
        "1,1200\n2,0\n3,5\n4,4\n5,3\n6,2",
        "Face,Count\n1,\"1,200\"\n2,0\n3,5\n4,4\n5,3\n6,2\nTotal,\"1,214\"",
        "Face, Count\n1, \"1,200\"\n2, 0\n3, 5\n4, 4\n5, 3\n6, 2\n,1214",
        "Times rolled;Roll\n2;6\n3;5\n4;4\n5;3\n0;2\n1\u{a0}200;1\n1214;Total",
        "Side\tRed\n1\t1200\n2\t0\n3\t5\n4\t4\n5\t3\n6\t2",
        "Value,Rolls,Percent\n1,1200,98.8\n2,0,0\n3,5,0.4\n4,4,0.3\n5,3,0.2\n6,2,0.2",
        "1: 1200\n2: 0\n3: 5\n4: 4\n5: 3\n6: 2",
        "Face,1,2,3,4,5,6\nCount,1200,0,5,4,3,2",
        "Die,Count\n1,1200\n2,0\n3,5\n4,4\n5,3\n6,2",
        "Ones,Twos,Threes,Fours,Fives,Sixes\n1200,0,5,4,3,2",
        "Group,1,2,3,4,5,6,Total\n1,700,0,1,1,1,1,704\n2,500,0,4,3,2,1,510\nTotal,1200,0,5,4,3,2,1214",
    ] {
        let reading = read(text, "");
        assert_eq!(
            (counts(&reading), reading.read_as),
            (vec![1200, 0, 5, 4, 3, 2], ReadAs::Tally),
            "{text:?}"
        );
        assert!(ordered(&reading).is_empty());
    }
}

#[test]
fn utf16_from_a_spreadsheet() {
    let text = "\u{feff}Date\tRoll\r\nx\t5\r\ny\t1\r\n".encode_utf16();
    let bytes: Vec<u8> = text.flat_map(u16::to_le_bytes).collect();
    assert_eq!(ordered(&read(bytes, "")), [5, 1]);
}

#[test]
fn faces_as_they_are_printed() {
    for (of, text, expected) in [
        ("d10", "0 10 1", vec![10, 10, 1]),
        ("d%", "00\n42\n07", vec![100, 42, 7]),
        ("d00", "00,100,30,0", vec![0, 0, 30, 0]),
        (
            "dF",
            "+ - -\n- - -\n0 + +",
            vec![1, -1, -1, -1, -1, -1, 0, 1, 1],
        ),
        ("dF", "Day,Roll\nMon,+\nMon,-\nTue,0", vec![1, -1, 0]),
        ("4dF", "Session 3\n-2\n+1\n0", vec![-2, 1, 0]),
        (
            "coin",
            "Heads or tails\nH t Heads\ntails,1",
            vec![1, 0, 1, 0, 1],
        ),
        ("2d6", "2d6\n7\n12\n3", vec![7, 12, 3]),
    ] {
        assert_eq!(
            ordered(&read(text, &format!("of={of}"))),
            expected,
            "{text:?}"
        );
    }
    for text in [
        "Heads,60\nTails,40",
        "Heads,Tails\n60,40",
        "Side,Count\nT,40\nH,60",
    ] {
        assert_eq!(counts(&read(text, "of=coin")), [40, 60], "{text:?}");
    }
    assert_eq!(
        ordered(&read("HTT\nHH", "of=coin as=digits")),
        [1, 0, 0, 1, 1]
    );
}

#[test]
fn two_readings_are_both_named_and_each_remedy_gives_its_own() {
    let text = "1,3\n2,5\n3,4\n4,6\n5,1\n6,2";
    assert_ends(refusal(text, ""), "[as=tally] [as=list] [column=2]");
    assert_eq!(counts(&read(text, "as=tally")), [3, 5, 4, 6, 1, 2]);
    assert_eq!(counts(&read(text, "column=2")), [1; 6]);
    assert_eq!(counts(&read(text, "as=list")), [2; 6]);
    assert_eq!(
        read(format!("Throw,Result\n{text}"), "").read_as,
        ReadAs::Log
    );
    assert_eq!(
        read(format!("Face,Count\n{text}"), "").read_as,
        ReadAs::Tally
    );
    for vague in ["Number", "Total", "n"] {
        assert_has(refusal(format!("Roll,{vague}\n{text}"), ""), "it could be");
        assert_ends(
            refusal(format!("Roll,{vague}\n{text}"), "column=2"),
            "[as=tally] [as=list]",
        );
        assert_eq!(
            read(format!("Throw,{vague}\n{text}"), "column=2").read_as,
            ReadAs::Log
        );
    }
}

#[test]
fn a_list_of_one_number_per_face_may_be_counts() {
    assert_ends(refusal("23 12 18 23 6 18", ""), "[as=tally]");
    assert_eq!(
        counts(&read("23 12 18 23 6 18", "as=tally")),
        [23, 12, 18, 23, 6, 18]
    );
    assert_eq!(
        read("3 2 1 3 6 1", "").notes[0].remedies.first().cloned(),
        Some(Remedy::As(Shape::Tally))
    );
    assert!(read("3 2 1 3 6", "").notes.is_empty());
}

#[test]
fn rows_of_counts_without_faces_are_summed_when_asked() {
    let text = "Ann,4,6,5,3,7,5\nBo,5,5,4,8,2,6";
    assert_has(refusal(text, ""), "[as=tally]");
    assert_eq!(counts(&read(text, "as=tally")), [9, 11, 9, 11, 9, 11]);
}

#[test]
fn labels_and_circumstances_are_not_throws() {
    let labelled = "Mon: 5 1\nTue: 6 2 3";
    assert_ends(refusal(labelled, ""), "[as=list]");
    assert_eq!(ordered(&read(labelled, "as=list")), [5, 1, 6, 2, 3]);
    assert_eq!(
        ordered(&read("Mon: 1 4\nTue: 2 5", "as=list")),
        [1, 4, 2, 5]
    );
    assert_eq!(
        ordered(&read("Group,A,B\n1,4,3\n2,6,5", "as=list")),
        [4, 3, 6, 5]
    );
    assert_eq!(
        ordered(&read("Trial,1,2\n1,4,3\n2,6,5", "column=2")),
        [3, 5]
    );
    assert_eq!(
        ordered(&read("#,Throw,Result\n1,1,4\n2,2,4\n3,3,2", "as=list")),
        [4, 4, 2]
    );
    assert_eq!(ordered(&read("1,Ann,4\n2,Bo,4\n3,Bo,2", "")), [4, 4, 2]);
    let sessions = read("Session 1\n5 1 6\nSession 2\n2 3 3", "skip");
    assert_eq!(
        (ordered(&sessions), sessions.skipped()),
        (vec![5, 1, 6, 2, 3, 3], 1)
    );
}

#[test]
fn a_row_longer_than_a_table_is_a_list() {
    let row = ["1", "2", "4", "6", "3"].repeat(701).join(",");
    let reading = read(format!("{row}\n{row}"), "");
    assert_eq!(ordered(&reading), [1, 2, 4, 6, 3].repeat(1_402));
    assert_has(refusal(format!("{row}\n\n{row},9"), ""), "line 3: \"9\"");
    let labelled = read(format!("Mon,{row}\nTue,{row}"), "as=list");
    assert_eq!(ordered(&labelled), ordered(&reading));
}

#[test]
fn a_zero_is_a_hundred_among_percentile_throws_but_not_among_their_counts() {
    let beside_faces = |limit| lines(1..=100, |face| format!("{face},{}", face * 37 % limit));
    assert_eq!(read(beside_faces(5), "of=d100").read_as, ReadAs::Tally);
    assert_has(refusal(beside_faces(100), "of=d100"), "it could be");
}

#[test]
fn exports_of_every_release() {
    let first = "throw,face,count,sides,die\n1,4,1,6,red\n2,1,1,,\n,3,17,,";
    let later = "throw,face,count,sides,die,of\n1,4,1,6,red,d6\n2,1,1,,,\n,3,17,,,";
    for text in [first, later] {
        let reading = read(text, "of=");
        assert_eq!(
            (ordered(&reading), reading.read_as),
            (vec![4, 1], ReadAs::Export)
        );
        assert_eq!(counts(&reading), [1, 0, 17, 1, 0, 0]);
        assert_has(refusal(text, "of=d8"), "the export of a d6, not of a d8");
    }
    let fate = read(
        "throw,face,count,sides,die,of\n1,-3,1,,set,'-1+3dF\n2,2,1,,,",
        "of=",
    );
    assert_eq!(ordered(&fate), [-3, 2]);
    assert!(read_with("1 2 3", &options("of=")).unwrap_err().needs_roll);
}

#[test]
fn picked_columns_are_taken_in_their_order_and_must_be_there() {
    let text = "a,b,c,d\n20,21,22,23\n21,20,23,24";
    let backwards = "of=d4 as=tally column=d column=c column=b column=a";
    assert_eq!(counts(&read(text, backwards)), [47, 45, 41, 41]);
    let error = refusal("4,1\n2,6", "column=1 column=9");
    assert_has(error, "there is no column 9");
}

#[test]
fn a_face_that_pooled_tallies_lack_is_asked_about() {
    let rows = lines(1..=5, |face| format!("{face},20,21"));
    let error = refusal(format!("Face,Ann,Bob\n{rows}"), "column=Ann column=Bob");
    assert_has(error, "no count for 6");
    assert_has(refusal("5,40", "as=tally"), "a count for each face");
}

#[test]
fn the_first_advice_takes_all_throws_and_no_totals() {
    let thrown = throws(60, 6);
    let dated = lines(thrown.chunks(20), |day| format!("3,March,{}", row(day)));
    assert_eq!(ordered(&advised(dated, "")), thrown);
    let pupils = lines(thrown.chunks(3), |own| {
        format!("{},{}", own[1] % 3 + 1, row(own))
    });
    let class = format!("Table,Throw 1,Throw 2,Throw 3\n{pupils}");
    assert_eq!(ordered(&advised(class, "")), thrown);
    let modified = lines(&thrown, |throw| format!("{throw},{}", throw + 1));
    let attacks = format!("Natural,Result\n{modified}");
    assert_eq!(ordered(&advised(attacks, "")), thrown);
    let commonest_first = "Result,Total\n1,8\n8,7\n2,5\n4,4\n3,3\n5,2\n6,1";
    assert_has(refusal(commonest_first, "of=d8"), "[as=tally]");
    let short = "Number,Total\n3,4\n1,3\n6,3\n2,1\n5,1";
    assert_has(refusal(short, ""), "[as=tally]");
    let blank_form = "Face,Count\n1,\n2,\n3,\n4,\n5,\n6,";
    assert_has(refusal(blank_form, ""), "no column holds throws");
}

#[test]
fn a_column_is_the_total_of_groups_only_if_it_adds_them_up() {
    let rows = |figure: fn(i64, i64) -> i64| {
        let thrown = throws(41, 9);
        let row = |face: usize| (face, thrown[face] + 20, thrown[face + 20] + 20);
        let text = lines((1..=20).map(row), |(face, a, b)| {
            format!("{face},{a},{b},{}", figure(a, b))
        });
        format!("Face,Ann,Bob,Class\n{text}")
    };
    assert_has(read(rows(|a, b| a + b), "of=d20").to_string(), "D2:D21");
    assert_has(refusal(rows(i64::max), "of=d20"), "[as=columns]");
}

#[test]
fn a_class_s_columns_of_counts_are_advised_together() {
    let groups =
        "Roll,Group 1,Group 2,Group 3\n1,2,4,0\n2,4,1,3\n3,8,2,1\n4,1,5,2\n5,1,2,2\n6,3,1,4";
    assert_eq!(counts(&advised(groups, "")), [6, 8, 11, 8, 5, 8]);
    let pupils = "Ann,10,7,7,3,9,0\nBob,4,3,8,12,5,8\nCy,7,9,2,5,4,6";
    assert_eq!(counts(&advised(pupils, "")), [21, 19, 17, 20, 18, 14]);
}

#[test]
fn one_of_many_columns_of_throws_is_a_scrap_and_never_advised() {
    let pupils = lines(throws(60, 6).chunks(3), |own| format!("Ann,{}", row(own)));
    let message = refusal(format!("Name,Roll 1,Roll 2,Roll 3\n{pupils}"), "");
    assert_ends(message, "more [as=list] [as=columns]");
    assert!(!refusal("1 ||| |\n2 ||\n3 |||\n4 |\n5 ||\n6 |||", "").contains('['));
}
