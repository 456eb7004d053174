//! Numbers that fit the roll, or would pass for counts, and are something else.

use super::*;

const COUNTS: [u64; 20] = [4, 7, 5, 3, 6, 5, 8, 2, 5, 6, 4, 5, 3, 7, 6, 4, 5, 9, 2, 4];

#[test]
fn a_column_of_sessions_or_dice_is_not_mixed_with_the_throws() {
    let throws = throws(100, 20);
    let labels: [fn(usize) -> usize; 4] = [
        |row| row / 9 + 1,
        |row| row % 2 + 1,
        |_| 20,
        |row| row % 20 + 1,
    ];
    for label in labels {
        let text = lines(throws.iter().enumerate(), |(row, throw)| {
            format!("{},{throw}", label(row))
        });
        assert_ends(refusal(&text, "of=d20"), "says so [column=2]");
        assert_eq!(ordered(&read(&text, "of=d20 column=2")), throws);
    }
    let beside_sums = lines(throws.iter().enumerate(), |(row, throw)| {
        format!("{};{}", throw + 15, row / 20 + 1)
    });
    assert_has(
        refusal(format!("Wert;Stufe\n{beside_sums}"), "of=d20"),
        "no column holds throws",
    );
}

#[test]
fn the_numbers_around_a_grid_are_no_throws() {
    let throws = throws(50, 20);
    let numbered = |before: &str, after: &str| {
        lines(throws.chunks(10).zip(1..), |(ten, number)| {
            format!("{before}{number}{after}{}", row(ten))
        })
    };
    for text in [
        numbered("", ","),
        numbered("Session ", ": "),
        row(1..=10) + "\n" + &lines(throws.chunks(10), row),
        format!("Name,{}\n{}", row(1..=10), numbered("P", ",")),
    ] {
        assert_eq!(ordered(&advised(&text, "of=d20")), throws, "{text}");
        assert_eq!(ordered(&read(&text, "of=d20 as=list")), throws, "{text}");
    }
    assert_eq!(ordered(&read("[1] 5 1 6\n[4] 2", "")), [5, 1, 6, 2]);
    let by_chance = "Ann 1 2 2\nBo 2 1 3\nCy 3 4 1";
    assert_eq!(read(by_chance, "as=list").throw_count(), 9);
    assert_eq!(ordered(&read("#\tRoll\n1\t5\n2\t1", "")), [5, 1]);
    assert_eq!(ordered(&read("[5] [1] [6]", "")), [5, 1, 6]);
    assert_eq!(
        ordered(&read("Mon: 5, 1\nTue: 6, 2", "as=list")),
        [5, 1, 6, 2]
    );
}

#[test]
fn the_sum_or_the_best_of_a_row_is_no_throw() {
    let throws = throws(60, 6);
    let figures: [fn(i64, i64) -> i64; 3] = [|a, b| a + b, i64::max, i64::min];
    for figure in figures {
        let text = lines(throws.chunks(2), |two| {
            row([two[0], two[1], figure(two[0], two[1])])
        });
        assert_has(refusal(&text, ""), "[as=list]");
        assert_eq!(ordered(&read(&text, "as=list")), throws);
        let headed = read(format!("A,B,Kept\n{text}"), "as=columns");
        assert_eq!(sizes(&headed), [("A", 30), ("B", 30)]);
    }
    assert_eq!(
        ordered(&read("Sum\n7 8\n5 9\n4", "of=2d6")),
        [7, 8, 5, 9, 4]
    );
}

#[test]
fn an_index_from_zero_is_not_the_hundred_of_a_d100() {
    let throws = throws(60, 100);
    let text = lines(throws.iter().enumerate(), |(row, throw)| {
        format!("{row},{throw}")
    });
    assert_eq!(ordered(&read(text, "of=d100")), throws);
}

#[test]
fn statistics_below_or_beside_a_log_are_no_throws() {
    for text in [
        "Throw,Result\n1,5\n2,1\n3,6\n4,2\nMax,6",
        "Nr;Roll\n1;5\n2;1\n3;6\n4;2\nMittel;4",
        "Date,Roll\n2.1.,5\n2.1.,1\n3.1.,6\n3.1.,2\nMin,1",
    ] {
        assert_eq!(ordered(&read(text, "")), [5, 1, 6, 2]);
        assert_eq!(ordered(&read(text, "skip")), [5, 1, 6, 2]);
    }
    assert_eq!(ordered(&read("Player,Roll\nAnn,5\nMax,1", "")), [5, 1]);
    assert_ends(
        refusal("Roll,,,\n5,,Max,6\n1,,Min,1\n6,,,\n2,,,", ""),
        "[column=Roll]",
    );
}

#[test]
fn what_is_worked_out_from_counts_is_not_counted() {
    let expected = [9, 12, 8, 11, 7, 13];
    let beside = |heading: &str| {
        let rows = lines((1..).zip(expected), |(face, count)| {
            format!("{face},{count},{}", face * count)
        });
        format!("Score,Frequency,{heading}\n{rows}")
    };
    let below = |label: &str| {
        format!(
            "Face,1,2,3,4,5,6\nCount,{}\n{label},15,20,13,18,12,22",
            row(expected)
        )
    };
    for label in [
        "Expected",
        "%",
        "Percent",
        "Cumulative frequency",
        "Score x Frequency",
    ] {
        assert_eq!(counts(&read(beside(label), "")), expected, "{label}");
        let reading = read(below(label), "");
        assert_eq!(counts(&reading), expected, "{label}");
        assert_has(
            reading.to_string(),
            &format!("row 3 ({})", crate::text::quoted(label)),
        );
    }
    assert_has(
        refusal("Face,%\n1,15\n2,20\n3,13\n4,18\n5,12\n6,22", ""),
        "no column",
    );
    assert_eq!(ordered(&read("Date,%\nx,37\ny,5", "of=d100")), [37, 5]);
    assert_eq!(ordered(&read("Date,2 x d6\nx,7\ny,5", "of=2d6")), [7, 5]);
}

#[test]
fn no_row_of_counts_is_counted_twice() {
    let class = "Name,1,2,3,4,5,6\nAnn,4,6,5,3,7,5\nBo,5,5,4,8,2,6";
    for label in ["Summe", "Class total", "", "All"] {
        let text = format!("{class}\n{label},9,11,9,11,9,11");
        assert_eq!(counts(&read(text, "")), [9, 11, 9, 11, 9, 11]);
    }
    let running = "Throws,1,2,3,4,5,6\n30,4,6,5,3,7,5\n60,9,11,9,11,9,11\n90,12,18,14,14,15,17";
    assert_eq!(
        doubts(&read(running, "")),
        ["OtherLayout [where=Throws=90] [as=tally]"]
    );
    assert_eq!(
        counts(&read(running, "where=Throws=90")),
        [12, 18, 14, 14, 15, 17]
    );
    let twice = "1,2,3,4,5,6\n9,9,9,9,9,9\n1,2,3,4,5,6\n8,8,8,8,8,8";
    assert_eq!(counts(&read(twice, "")), [17; 6]);
}

#[test]
fn counts_belong_to_the_faces_beside_them() {
    let two = "Face,Count,,Face,Count\n3,14,,6,25\n1,12,,2,23\n2,11,,1,22\n6,9,,4,20\n4,8,,5,19\n5,7,,3,18";
    assert_eq!(counts(&read(two, "column=5")), [22, 23, 18, 20, 19, 25]);
    assert_eq!(
        counts(&read(two, "column=2 column=5")),
        [34, 34, 32, 28, 26, 34]
    );
    let ranked = "Rank,Number,Count\n1,3,14\n2,1,12\n3,2,11\n4,6,9\n5,4,8\n6,5,7";
    assert_eq!(counts(&read(ranked, "")), [12, 11, 14, 8, 7, 9]);
    let folded = lines(0..10, |at| {
        format!("{},{},{},{}", at + 1, COUNTS[at], at + 11, COUNTS[at + 10])
    });
    assert_eq!(
        counts(&read(format!("Face,Count,Face,Count\n{folded}"), "of=d20")),
        COUNTS
    );
    let marks = "Face,Tally,Frequency\n1,||,2\n2,|||,3\n3,||,2\n4,|,1\n5,||||,4\n6,||,2";
    assert_eq!(counts(&read(marks, "")), [2, 3, 2, 1, 4, 2]);
}

#[test]
fn small_counts_are_not_taken_for_throws() {
    let mut by_count: Vec<(u64, u64)> = (1..).zip(COUNTS).take(15).collect();
    by_count.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let partly = [&COUNTS[..15], &[0; 5]].concat();
    let from_the_top = row((1..=20).rev()) + "\n" + &row(COUNTS.iter().rev());
    for (text, expected) in [
        (
            lines(by_count, |(face, count)| format!("{face},{count}")),
            partly.clone(),
        ),
        (row(1..=15) + "\n" + &row(&COUNTS[..15]), partly),
        (from_the_top, COUNTS.to_vec()),
        (
            lines([COUNTS; 2], row),
            COUNTS.map(|count| 2 * count).to_vec(),
        ),
    ] {
        assert_has(refusal(&text, "of=d20"), "[as=tally]");
        assert_eq!(counts(&read(&text, "of=d20 as=tally")), expected, "{text}");
    }
    let two_dice = lines(0..20, |at| format!("{},{}", COUNTS[at], COUNTS[19 - at]));
    assert_ends(
        refusal(&two_dice, "of=d20"),
        "[as=tally column=1] [as=tally column=2]",
    );
    assert_eq!(counts(&read(&two_dice, "of=d20 as=tally column=1")), COUNTS);
    let plurals = lines((1..).zip(COUNTS), |(face, count)| {
        format!("{face}s: {count}")
    });
    assert_eq!(counts(&read(plurals, "of=d20")), COUNTS);
    let inline = "1: 4, 2: 3, 3: 5, 4: 2, 5: 3, 6: 3";
    assert_ends(refusal(inline, ""), "says so");
    assert_ends(refusal(inline, "as=list"), "is a label among the throws");
}

#[test]
fn another_die_is_not_advised_away() {
    let set = lines(
        throws(60, 20).into_iter().zip(throws(61, 6).split_off(1)),
        |(d20, d6)| format!("{d6},{d20}"),
    );
    assert_ends(
        refusal(format!("d6,d20\n{set}"), "of=d20"),
        "says so [column=d20]",
    );
    assert_ends(
        refusal(format!("W6,W20\n{set}"), "of=d20"),
        "says so [column=W20]",
    );
    let blocks = "d20\n17 3 12 9\nd6\n4 1 6";
    assert_has(refusal(blocks, "of=d20"), "line 3: \"d6\" names a die");
}

#[test]
fn placeholders_and_strokes_are_not_taken_for_numbers() {
    let unfilled = throws(30, 10).into_iter().chain([0; 10]);
    let log = lines((1..).zip(unfilled), |(number, throw)| {
        format!("{number},{throw}")
    });
    assert_has(
        read(format!("Throw,Result\n{log}"), "of=d10").notes[0].to_string(),
        "ends in 10 zeros",
    );
    assert_has(
        refusal("1 111\n2 11\n3 1111\n4 1\n5 111\n6 11", ""),
        "tally marks",
    );
}

#[test]
fn beside_its_two_dice_a_sum_is_the_throw_of_2d6() {
    let throws = throws(60, 6);
    let rows = lines(throws.chunks(2), |two| {
        row([two[0], two[1], two[0] + two[1]])
    });
    assert_ends(
        refusal(format!("A,B,Sum\n{rows}"), "of=2d6"),
        "each throw [column=Sum]",
    );
}

#[test]
fn counts_under_the_totals_of_another_roll_lead_to_that_roll_alone() {
    let sheet = "Pupil,2,3,4,5,6,7,8,9,10,11,12,Total\nA,1,0,3,2,3,7,3,5,6,0,0,30\nB,0,1,3,3,3,3,6,6,3,1,1,30\nC,1,2,2,4,4,5,4,3,2,2,1,30";
    for stated in ["of=d6", "of=d12", "of=d20"] {
        assert_ends(
            refusal(sheet, stated),
            &format!("{} [of=2d6]", &stated[3..]),
        );
    }
}

#[test]
fn a_column_is_also_named_by_a_title_above_its_heading() {
    let log = ",Red,Blue\nThrow,Roll,Roll\n1,4,2\n2,6,3\n3,1,3\n";
    assert_eq!(ordered(&read(log, "of=d6 column=blue")), [2, 3, 3]);
}

#[test]
fn counts_before_their_faces_are_no_log_when_the_last_face_is_missing() {
    let counted = "5 1\n3 2\n8 3\n4 4\n4 5\n3 6\n3 7\n";
    assert_eq!(counts(&advised(counted, "of=d8")), [5, 3, 8, 4, 4, 3, 3, 0]);
}

#[test]
fn a_mark_in_the_column_of_each_throw_is_not_a_throw_of_one() {
    let marks = lines(throws(40, 8), |throw| {
        format!("x{}1", ",".repeat(throw as usize))
    });
    let text = format!("Throw,1,2,3,4,5,6,7,8\n{marks}");
    assert_has(refusal(&text, "of=d6"), "faces go from 1 up to 8");
}

#[test]
fn the_first_row_of_a_tally_is_not_its_headings() {
    let rows = lines(2..=20, |face| format!("{face} {} 0", face % 3));
    let reading = read(format!("Face Red Blue\n1 2 3\n{rows}"), "of=d20 as=columns");
    assert_eq!(sizes(&reading), [("Red", 22), ("Blue", 3)]);
}

#[test]
fn titles_between_the_throws_of_a_loaded_die_explain_no_bias() {
    let games = lines(1..=6, |game| format!("Game {game}\n5 5 5 {game}\n"));
    assert_eq!(ordered(&advised(games, "of=d6")).len(), 24);
}

#[test]
fn the_faces_of_a_tally_are_not_its_rank_and_are_no_throws() {
    let six = [14, 9, 12, 8, 11, 9];
    let ranked = lines(1..=6, |face| format!("{face},{face},{}", six[face - 1]));
    for headings in ["Rank,Face,Rolls", "#,Score,Total", ",Value,n"] {
        assert_eq!(counts(&read(format!("{headings}\n{ranked}"), "")), six);
    }
    let folded = lines(1..=6, |face| format!("{face},3{face},{},2{face}", face + 6));
    let reading = read(format!("Roll,Red,Roll,Red\n{folded}"), "of=d12");
    assert_eq!(counts(&reading)[4..8], [35, 36, 21, 22]);
}

#[test]
fn rows_of_counts_may_have_a_number_before_them_and_a_total_behind() {
    for text in [
        "1,8,12,4,13,12,11\n2,16,9,11,9,6,9",
        "Ann,8,12,4,13,12,11,60\nBob,16,9,11,9,6,9,60",
        "1,8,12,4,13,12,11,60\n2,16,9,11,9,6,9,60",
    ] {
        assert_eq!(counts(&read(text, "as=tally")), [24, 21, 15, 22, 18, 20]);
    }
}

#[test]
fn a_result_is_not_pooled_with_its_roll() {
    let thrown = throws(40, 16);
    let rows = lines(&thrown, |throw| {
        format!("{throw},{},{}", throw + 3, 20 - throw / 2)
    });
    assert_eq!(
        ordered(&advised(format!("Roll,Result,DC\n{rows}"), "of=d20")),
        thrown
    );
}

#[test]
fn the_sizes_of_dice_are_no_throws() {
    let rows = lines(
        throws(40, 4)
            .iter()
            .zip([20, 6, 8, 20, 4, 12].iter().cycle()),
        |(throw, size)| format!("{size},{throw}"),
    );
    assert_has(
        refusal(format!("Die,Total\n{rows}"), "of=d20"),
        "names several dice",
    );
}

#[test]
fn running_totals_are_doubted_however_few_they_begin_with() {
    let text = "Rolls,1,2,3,4,5,6\n10,2,4,2,0,1,1\n50,4,16,8,7,6,9\n100,14,25,13,13,15,20";
    assert_eq!(counts(&advised(text, "")), [14, 25, 13, 13, 15, 20]);
    let two = read(
        ",1,2,3,4,5,6\nMine,7,7,6,3,2,5\nClass,52,58,55,50,47,38",
        "",
    );
    assert_has(two.notes[0].to_string(), "running totals");
}

#[test]
fn rows_of_shares_and_of_further_numbering_are_no_counts() {
    for shares in [
        "Anteil;17,3%;17,0%;14,3%;15,7%;17,0%;18,7%",
        "Part;0,17;0,17;0,14;0,16;0,17;0,19",
    ] {
        let text = format!("Face;1;2;3;4;5;6\nEffectif;52;51;43;47;51;56\n{shares}");
        assert_eq!(counts(&read(text, "")), [52, 51, 43, 47, 51, 56]);
    }
    let wrapped = "Roll,1,2,3,4,5,6\nResult,4,4,1,6,2,3\n\nRoll,7,8,9,10,11,12\nResult,5,1,1,3,6,2";
    assert_has(refusal(wrapped, ""), "[as=list]");
    assert_eq!(
        ordered(&read(wrapped, "as=list")),
        [4, 4, 1, 6, 2, 3, 5, 1, 1, 3, 6, 2]
    );
}

#[test]
fn no_row_or_column_of_counts_is_dropped_in_silence() {
    let thousands = "Name;1;2;3;4;5;6\nAnn;10;12;9;8;11;10\nPC;1.012;1.021;987;1.011;1.004;965";
    assert_has(refusal(thousands, ""), "cell B3");
    for headings in [
        "Number,Ann rolls,Bob rolls",
        "Face,After 14 rolls,After 60 rolls",
    ] {
        let text = format!("{headings}\n1,2,9\n2,3,12\n3,1,8\n4,4,11\n5,2,10\n6,2,10");
        assert_has(refusal(text, ""), "it could be");
    }
}

#[test]
fn throws_under_the_heading_dice_are_advised_beside_a_total_that_leaves_the_roll() {
    let thrown = throws(40, 20);
    let rows = lines(&thrown, |throw| format!("Ann,{throw},{}", throw + 4));
    assert_eq!(
        ordered(&advised(format!("Who,Dice,Total\n{rows}"), "of=d20")),
        thrown
    );
}

#[test]
fn counts_that_are_sorted_or_close_together_are_no_numbering() {
    for counts in [[10, 5, 11, 4, 8, 7, 9, 6], [3, 5, 6, 8, 9, 11, 14, 17]] {
        let row = |i: usize| format!("{},{},{}", ["Mon", "Tue"][i / 4], i % 4 + 1, counts[i]);
        let days = format!("Day,Face,Count\n{}", lines(0..8, row));
        assert_has(refusal(days, "of=d4"), "[by=Day]");
    }
}
