use super::*;

/// Reads a d6 file under flags written as on the command line.
fn read(text: impl AsRef<[u8]>, flags: &str) -> Result<Reading, ReadError> {
    let mut options = Options::default();
    let mut words = flags.split_whitespace();
    while let Some(word) = words.next() {
        match word {
            "--as" => {
                options.form = words.next().map(|form| {
                    if form == "list" {
                        Form::List
                    } else {
                        Form::Tally
                    }
                })
            }
            "--column" => options.column = words.next().map(str::to_owned),
            _ => options.skip_invalid = true,
        }
    }
    throws(text.as_ref(), Some(&Sides::D6.into()), &options)
}

fn ordered(reading: &Reading) -> Vec<i64> {
    reading.record.ordered_totals().collect()
}

fn counts(reading: &Reading) -> Vec<u64> {
    reading
        .record
        .tally()
        .iter()
        .map(|(_, count)| count)
        .collect()
}

/// The refusal with the flags that it offers.
fn refusal(text: impl AsRef<[u8]> + fmt::Debug, flags: &str) -> String {
    let error = read(&text, flags)
        .map(|reading| format!("{text:?}: {reading}"))
        .unwrap_err();
    error
        .remedies
        .iter()
        .fold(error.to_string(), |message, remedy| {
            format!("{message} [{}]", remedy.flag())
        })
}

#[test]
fn lists_and_logs_as_people_save_them() {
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
    ] {
        let reading = read(text, "").unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            (ordered(&reading), reading.skipped),
            (vec![5, 1, 6, 2], 0),
            "{text:?}"
        );
    }
}

#[test]
fn tallies_as_people_save_them() {
    for text in [
        "1,1200\n2,0\n3,5\n4,4\n5,3\n6,2",
        "Face,Count\n1,\"1,200\"\n2,0\n3,5\n4,4\n5,3\n6,2\nTotal,\"1,214\"",
        "Face, Count\n1, \"1,200\"\n2, 0\n3, 5\n4, 4\n5, 3\n6, 2\n,1214",
        "Times rolled;Roll\n2;6\n3;5\n4;4\n5;3\n0;2\n1\u{a0}200;1\n1214;Total",
        "Side\tRed\n1\t1200\n2\t0\n3\t5\n4\t4\n5\t3\n6\t2",
        "Value,Rolls,Percent\n1,1200,98.8\n2,0,0\n3,5,0.4\n4,4,0.3\n5,3,0.2\n6,2,0.2",
        "1: 1200\n2: 0\n3: 5\n4: 4\n5: 3\n6: 2",
        "Face,1,2,3,4,5,6\nCount,1200,0,5,4,3,2",
    ] {
        let reading = read(text, "").unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            (counts(&reading), reading.read_as),
            (vec![1200, 0, 5, 4, 3, 2], "tally"),
            "{text:?}"
        );
        assert!(reading.record.ordered.is_empty());
    }
}

#[test]
fn utf16_from_a_spreadsheet() {
    let bytes: Vec<u8> = "\u{feff}Date\tRoll\r\nx\t5\r\ny\t1\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(ordered(&read(bytes, "").unwrap()), [5, 1]);
}

#[test]
fn zero_is_ten_on_a_d10() {
    let reading = throws(
        &b"0 10 1"[..],
        Some(&Sides::STANDARD[3].into()),
        &Options::default(),
    )
    .unwrap();
    assert_eq!(ordered(&reading), [10, 10, 1]);
}

#[test]
fn two_readings_are_both_named_and_each_flag_gives_its_own() {
    let text = "1,3\n2,5\n3,4\n4,6\n5,1\n6,2";
    assert!(refusal(text, "").ends_with("[--as tally] [--column 2] [--as list]"));
    assert_eq!(
        counts(&read(text, "--as tally").unwrap()),
        [3, 5, 4, 6, 1, 2]
    );
    assert_eq!(counts(&read(text, "--column 2").unwrap()), [1; 6]);
    assert_eq!(counts(&read(text, "--as list").unwrap()), [2; 6]);
    assert_eq!(
        read(format!("Throw,Result\n{text}"), "").unwrap().read_as,
        "log"
    );
    assert_eq!(
        read(format!("Face,Count\n{text}"), "").unwrap().read_as,
        "tally"
    );
}

#[test]
fn a_list_of_one_number_per_face_gets_the_hint() {
    assert!(refusal("23 12 18 23 6 18", "").ends_with("[--as tally]"));
    assert!(read("3 2 1 3 6 1", "").unwrap().may_be_bare_tally);
    assert!(!read("3 2 1 3 6", "").unwrap().may_be_bare_tally);
    assert_eq!(
        counts(&read("23 12 18 23 6 18", "--as tally").unwrap()),
        [23, 12, 18, 23, 6, 18]
    );
}

#[test]
fn several_dice_need_a_column() {
    let text = "Roll,Red,Blue\n1,4,2\n2,6,7\n3,1,1";
    assert!(refusal(text, "").contains(r#"column 2 ("Red") and column 3 ("Blue")"#));
    assert_eq!(ordered(&read(text, "--column red").unwrap()), [4, 6, 1]);
    let blue = read(text, "--column 3 --skip-invalid").unwrap();
    assert_eq!((ordered(&blue), blue.skipped), (vec![2, 1], 1));
}

#[test]
fn what_is_in_doubt_is_refused_with_its_cause() {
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
        ("Sides,6\n2026-01-01,4\n2026-01-02,3", "title or data"),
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
        ("Table,Roll\n1,17\n1,12\n1,3\n2,20", "could hold the throws"),
        ("1,4\n2,6\n3,2\n4,2\n1,5\n2,3\n3,3\n4,1", "--column 2"),
        ("1,5\n2,3\n4,6\n5,2\n6,4", "--as tally"),
        ("Roll,#\n1,5\n2,3\n4,6\n5,2\n6,4", "--as tally"),
        ("Die,Roll\nred,4\nblue,3\nred,1", "several dice"),
        ("1 ||||\n2 ||\n3 |||\n4 ||\n5 ||\n6 |||", "no column"),
        ("Red die  Blue die\n3 4\n5 1", "Red die"),
        ("1,3\n2,5\n3,4", "numbered log or a list"),
        ("Red,Blue\n1,5\n2,3\n3,3", "could each hold"),
        ("Day,d20\n1,17\n1,12\n2,20\n2,3\n3,9\n3,8\n4,11", "too high"),
        (
            "1,2,3,4,5,6\n1,200,1,180,1,210,1,190,1,205,1,195",
            "in quotes",
        ),
        ("1,2,3,4,5,6,Total\n9,9,9,9,9,9,99", "add up to 54"),
        ("1 2 3 4 5 6\n3 5 2 4 6 1", "faces above their counts"),
        ("1,395\n3,425\n6,400", "--as tally"),
        (
            "1,3,246\n2,3,449\n3,2,897\n4,2,841\n5,3,635\n6,3,932",
            "could each hold",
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
        ("Face,Count\none,3\ntwo,5\nthree,2", "--as tally"),
        ("1,9\n2,9\n3,9\n4,9\n5,9\n6,9\nTotal,55", "add up to 54"),
        (
            "1,9e8\n2,9e8\n3,9\n4,9\n5,9\n6,9",
            "the limit is 1,000,000,000",
        ),
    ] {
        let message = refusal(text, "");
        assert!(message.contains(cause), "{text:?}: {message}");
    }
}

#[test]
fn labels_are_not_throws() {
    assert!(refusal("Mon: 5 1\nTue: 6 2 3", "").ends_with("[--as list]"));
    assert_eq!(
        ordered(&read("Mon: 5 1\nTue: 6 2 3", "--as list").unwrap()),
        [5, 1, 6, 2, 3]
    );
    let sessions = read("Session 1\n5 1 6\nSession 2\n2 3 3", "--skip-invalid").unwrap();
    assert_eq!(
        (ordered(&sessions), sessions.skipped),
        (vec![5, 1, 6, 2, 3, 3], 1)
    );
}

#[test]
fn a_bad_count_is_never_skipped() {
    assert!(
        refusal(
            "Face,Count\n1,9\n2,n/a\n3,9\n4,9\n5,9\n6,9",
            "--skip-invalid"
        )
        .contains("line 3: the count")
    );
}

#[test]
fn an_endless_stream_is_refused() {
    let error = throws(
        std::io::repeat(b'1'),
        Some(&Sides::D6.into()),
        &Options::default(),
    )
    .unwrap_err();
    assert!(error.to_string().contains("64 MiB"));
}

#[test]
fn pairs_come_two_a_line() {
    let sums = |text: &str| {
        pairs(text.as_bytes(), Sides::D6)
            .map(|(tally, _)| (tally.rolls(), tally.sums.mean().unwrap().fixed(1)))
    };
    for text in [
        "1 5\n2 2\n3 5",
        "1,5\n2 2\n\n3;5",
        "Game\nFirst;Second\n1;5\n2;2\n3;5",
        "Roll,Red,Blue,Sum\n1,1,5,6\n2,2,2,4\n3,3,5,8",
        "1 1 5\n2 2 2\n3 3 5",
        "(1,5)\n(2,2)\n(3,5)",
        "Group,Die 1,Die 2\n1,1,5\n1,2,2\n2,3,5",
    ] {
        assert_eq!(sums(text).unwrap(), (3, "6.0".to_owned()), "{text:?}");
    }
    for (text, cause) in [
        ("1 5\n2\n3 5", "line 2"),
        ("1 5\n2 2 4\n3 5", "line 2"),
        ("1 5\n2 7", "line 2"),
        ("4 1 5\n2 2 2\n6 3 5", "two dice"),
        ("Face,Count\n1,5\n2,2", "counts"),
        ("Sum,Count\n2,1\n3,2\n4,3", "counts"),
        ("Trial,Result\n1,5\n2,3\n3,4", "two dice"),
        ("Throw,Result\n1,5\n2,2\n3,5", "two dice"),
    ] {
        assert!(
            sums(text).unwrap_err().to_string().contains(cause),
            "{text:?}"
        );
    }
}
