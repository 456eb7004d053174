//! Layouts in which people really keep throws, each with its true ones.

use super::*;

/// `headings`, and then a row for each throw and its number from 1.
fn log(headings: &str, throws: &[i64], line: impl Fn(usize, i64) -> String) -> String {
    format!("{headings}\n")
        + &lines(throws.iter().zip(1..), |(&throw, number)| {
            line(number, throw)
        })
}

fn numbered(throws: &[i64]) -> String {
    log("Throw,Result", throws, |number, throw| {
        format!("{number},{throw}")
    })
}

#[test]
fn a_cell_of_a_table_is_never_a_comment() {
    let throws = throws(120, 6);
    for note in ["#crit", "#NV"] {
        let note = |throw| if throw == 6 { note } else { "" };
        for text in [
            log("Throw,Note,Roll", &throws, |number, throw| {
                format!("{number},{},{throw}", note(throw))
            }),
            log("Note,Roll", &throws, |_, throw| {
                format!("{},{throw}", note(throw))
            }),
        ] {
            assert_eq!(ordered(&read(text, "")), throws);
        }
    }
    let two_lines = "Roll,Note\n2,\n1,\"fell off\n# again\"\n4,";
    assert_has(read(two_lines, "").to_string(), "Read A2:A4: 3 throws");
    assert_eq!(ordered(&read("4 3 # lost\n2", "")), [4, 3, 2]);
}

#[test]
fn logs_that_are_read_at_once() {
    let throws = throws(60, 6);
    let mut sorted = Vec::from_iter(throws.iter().zip(1..));
    sorted.sort();
    let sorted = lines(sorted, |(throw, number)| format!("{number},{throw}"));
    assert_eq!(
        read(format!("Attempt,Number rolled\n{sorted}"), "").throw_count(),
        60
    );
    for text in [
        log("Die #,Result", &throws, |number, throw| {
            format!("{number},{throw}")
        }),
        log("Trial,Result", &throws, |number, throw| {
            format!("#{number},{throw}")
        }),
        log("Date,Roll", &throws, |_, throw| {
            format!("2024-03-01,{throw}")
        }) + "\nBest ever,6",
        log("Time,Roll", &throws, |_, throw| format!("10:00,{throw}")) + "Max,6",
        log("Roll", &throws, |number, throw| {
            format!("{}{throw}", ["", "\u{feff}"][number % 2])
        }),
        log("Check,Roll", &throws, |number, throw| {
            format!("{},{throw}", ["Sum", "Save"][number % 2])
        }),
        format!(
            "Sides,6\n{}",
            lines(&throws, |throw| format!("2026-01-01,{throw}"))
        ),
    ] {
        let reading = read(&text, "");
        assert_eq!(
            (ordered(&reading), doubts(&reading).len()),
            (throws.clone(), 0),
            "{text}"
        );
    }
}

#[test]
fn layouts_that_are_read_at_once_or_by_the_first_advice() {
    let (d6, d20) = (throws(60, 6), throws(60, 20));
    let key = lines(1..=6, |face| format!(",{face},0.1667"));
    let tally = lines(1..=20, |face| {
        format!(
            "{face},{}",
            d20.iter().filter(|&&throw| throw == face).count()
        )
    });
    let beside = lines(0..30, |at| {
        row([at as i64 + 1, d6[at], at as i64 + 31, d6[at + 30]])
    });
    let named = lines(d6.chunks(10).zip('a'..), |(ten, name)| {
        format!("team {name},{}", row(ten))
    });
    let rounds = lines(d6.chunks(2).zip(0..), |(two, at)| {
        format!("{},{},{}", at / 10 + 1, at % 10 + 1, row(two))
    });
    let modified = |number: usize, throw: i64| (throw, number as i64 * 7 % 5 + 1);
    for (text, given, throws) in [
        (
            format!(",Dice,Chance\n{key}\n")
                + &log("No,Random,Outcome", &d6, |number, throw| {
                    format!("{number},0.{number}1,{throw}")
                }),
            "",
            &d6,
        ),
        (format!("Trial,Result,Trial,Result\n{beside}"), "", &d6),
        (format!("Name,{}\n{named}", row(1..=10)), "", &d6),
        (format!("Round,Roll,Left,Right\n{rounds}"), "", &d6),
        (
            format!("Throw,{}\nResult,{}", row(1..=60), row(&d20)),
            "of=d20",
            &d20,
        ),
        (
            format!("{}\n{}", row(1..=5), lines(d20.chunks(5), row)),
            "of=d20",
            &d20,
        ),
        (
            format!("{}\nFace,Count\n{tally}", numbered(&d20)),
            "of=d20",
            &d20,
        ),
        (
            log("Date,Natural,Modifier,Result", &d20, |number, throw| {
                let (throw, modifier) = modified(number, throw);
                format!("1.3.,{throw},{modifier},{}", throw + modifier)
            }),
            "of=d20",
            &d20,
        ),
        (
            log("Who,Total Value,Natural Value", &d20, |number, throw| {
                format!("Ann,{},{throw}", throw + modified(number, throw).1)
            }) + "Ann,12,Unknown",
            "of=d20",
            &d20,
        ),
        (
            lines(d6.chunks(2), |two| format!("{}{}.", two[0], two[1])) + "00.",
            "",
            &d6,
        ),
    ] {
        assert_eq!(&ordered(&advised(&text, given)), throws, "{text}");
    }
}

#[test]
fn a_list_keeps_all_its_throws_and_none_of_its_numbering() {
    let nights = "1. 15, 18, 7\n2. 4, 15\n3. 20, 13, 1, 6\n4. 2, 2";
    assert_eq!(read(nights, "of=d20 as=list").throw_count(), 11);
    for headings in [
        "Player,Monster",
        "Day,Night",
        "Date,Mean Green",
        "Running roll,Other",
    ] {
        let text = format!("{headings}\n14,3\n2,19\n7,7\n20,1");
        assert_eq!(read(text, "of=d20 as=list").throw_count(), 8, "{headings}");
    }
    assert_eq!(
        read("1 3 5 8 11 14 17 20\n4 9 2 2 18 7 1 6", "of=d20").throw_count(),
        16
    );
}

#[test]
fn two_dice_of_a_row_become_their_sum() {
    let dice = throws(120, 6);
    let sums = Vec::from_iter(dice.chunks(2).map(|two| two[0] + two[1]));
    let two = format!("Red,Blue\n{}", lines(dice.chunks(2), row));
    let three = lines(dice.chunks(2), |two| row([two[0], two[1], two[0] + two[1]]));
    assert_eq!(ordered(&advised(&two, "of=2d6")), sums);
    assert_eq!(
        ordered(&advised(format!("Roll 1,Roll 2,Total\n{three}"), "of=2d6")),
        sums
    );
    for given in [
        "",
        "column=1 column=2",
        "cells=A2:B",
        "cells=A2:A cells=B2:B",
    ] {
        assert_eq!(
            ordered(&read(&two, &format!("of=2d6 as=sums {given}"))),
            sums
        );
    }
    for slip in ["7,1", "4,"] {
        assert_has(refusal(format!("{two}{slip}"), "of=2d6 as=sums"), "line 62");
    }
}

#[test]
fn tallies_across() {
    let d20 = format!("Face,{}\nCount,{}", row(1..=20), row([30; 20]));
    assert_has(refusal(d20, ""), "faces go from 1 up to 20");
    for label in ["Prediction", "Ann"] {
        let text = format!("Face,1,2,3,4,5,6\n{label},20,20,20,20,20,20\nResult,16,15,17,16,16,40");
        assert_eq!(counts(&read(text, "")), [16, 15, 17, 16, 16, 40]);
    }
    assert_eq!(
        read("Face,1,2,3,4,5,6,\nCount,61,42,55,47,50,45,300", "").throw_count(),
        300
    );
    let games = [
        [1, 7, 10, 10, 8, 6, 9, 4, 4, 1, 0],
        [1, 5, 3, 4, 11, 9, 7, 7, 7, 4, 2],
        [1, 3, 6, 9, 11, 8, 8, 4, 7, 2, 1],
    ];
    let seats = lines(0..12, |at| {
        format!("{},{},{}", at / 4 + 1, at % 4 + 1, row(games[at / 4]))
    });
    let repeated = format!("game,seat,{}\n{seats}", row(2..=12));
    assert_eq!(
        doubts(&read(&repeated, "of=2d6")),
        ["OtherLayout [where=seat=1]"]
    );
    assert_eq!(read(&repeated, "of=2d6 where=seat=1").throw_count(), 180);
}

#[test]
fn dice_that_are_named_by_their_rolls_are_of_those_rolls() {
    let rolls = |reading: Reading| {
        Vec::from_iter(reading.dice.iter().map(|die| die.throws.roll.to_string()))
    };
    let rows = |name, sides| lines(throws(12, sides), |throw| format!("{name},{throw}"));
    let mixed = format!(
        "Die,Result\n{}{}{}",
        rows("d20", 20),
        rows("d8", 8),
        rows("d6", 6)
    );
    for given in ["of= by=Die", "of=d20 by=Die"] {
        assert_eq!(rolls(read(&mixed, given)), ["d20", "d8", "d6"]);
    }
    let numbered = format!("Die,Result\n{}{}", rows("D7", 6), rows("D10", 6));
    assert_eq!(rolls(read(numbered, "by=Die")), ["d6", "d6"]);
    assert_eq!(rolls(read(mixed + "d6,19", "of=d20 by=Die")), ["d20"; 3]);
}

#[test]
fn a_column_that_may_name_dice_gets_a_note_however_many_names_it_has() {
    let players = log("Character,Natural", &throws(160, 20), |number, throw| {
        format!("hero{},{throw}", number % 13)
    });
    assert_has(
        read(players, "of=d20").notes[0].to_string(),
        "might name dice",
    );
    let sets = log("set,die,result", &throws(160, 6), |number, throw| {
        format!("set{},d{},{throw}", number / 10, [6, 20][number % 2])
    });
    assert_has(read(sets, "where=die=d6").notes[0].to_string(), "\"set\"");
}

#[test]
fn columns_that_are_unlike_are_not_called_one_biased_die() {
    for (n, columns) in [(12, 2), (16, 2), (25, 2), (200, 2), (16, 3), (25, 3)] {
        let text = lines(
            throws(n, 20)
                .into_iter()
                .zip(throws(2 * n + 1, 6)[1..].chunks(2)),
            |(d20, d6)| row(&[d20, d6[0], d6[1]][..columns]),
        );
        let Ok(reading) = read_with(&text, &options("of=d20")) else {
            continue;
        };
        let is_biased =
            crate::thrown::judgement::Judgement::of(&reading.dice[0].throws).is_biased();
        assert!(
            n < 200 && (!is_biased || reading.doubts().next().is_some()),
            "{n}"
        );
    }
}

#[test]
fn gaps_that_would_explain_a_bias_are_a_doubt_until_the_cells_are_pointed_at() {
    let fate = log("Throw,Result", &[0; 90], |number, _| {
        format!("{number},{}", ["-", "+", ""][number % 3])
    });
    let reading = read(&fate, "of=dF");
    assert_eq!(doubts(&reading), ["Gaps"]);
    assert_has(
        reading.dice[0].doubts[0].to_string(),
        "30 rows among the others have no throw (such as rows 3, 6 and 9",
    );
    assert!(doubts(&read(&fate, "of=dF cells=B2:B")).is_empty());
    let without_sixes = log("Throw,Result", &[0; 180], |number, _| {
        format!("{number},{}", ["3", "1", "", "4", "2", "5"][number % 6])
    });
    assert_eq!(doubts(&read(&without_sixes, "")), ["Gaps [cells=B2:B181]"]);
    assert!(doubts(&read(&without_sixes, "cells=B2:B181")).is_empty());
    let unfilled = numbered(&throws(60, 6)) + &lines(61..100, |number| format!("{number},"));
    assert!(doubts(&read(unfilled, "")).is_empty());
}

#[test]
fn a_fate_die_is_not_called_biased_for_blank_faces_that_were_left_blank() {
    let grid = "+,,-\n,-,+\n-,+,\n".repeat(20);
    let column = "+\n\n-\n".repeat(60);
    for text in [&grid, &column] {
        let reading = read(text, "of=dF");
        assert_eq!(doubts(&reading), ["Gaps"]);
        assert_has(reading.dice[0].doubts[0].to_string(), "write 0");
        assert!(doubts(&read(text, "of=dF cells=A:C")).is_empty());
    }
    let written = read("+,0,-\n0,-,+\n-,+,0\n".repeat(20), "of=dF");
    assert_eq!(written.dice[0].throws.tally().counts(), [60; 3]);
    assert!(doubts(&written).is_empty());
    assert!(doubts(&read("Face,Count\n-,60\n0,0\n+,60", "of=dF")).is_empty());
}

#[test]
fn a_square_of_counts_for_each_pair_of_faces_is_not_called_biased_throws() {
    let square = ",1,2,3,4,5,6\n1,2,5,3,2,4,2\n2,3,2,6,4,2,3\n3,5,2,3,2,4,4\n\
                  4,2,4,2,3,5,2\n5,3,3,2,6,2,4\n6,4,2,5,2,3,2\n";
    assert_eq!(doubts(&read(square, "of=2d6")), ["OtherLayout [as=list]"]);
    let thrown = ",1,2,3,4,5,6\n1,7,5,9,6,8,11\n2,3,7,6,10,8,7\n3,5,9,12,7,4,8\n\
                  4,6,4,10,7,5,9\n5,8,3,7,6,11,4\n6,10,2,5,8,9,6\n";
    let reading = read(thrown, "of=2d6");
    assert_eq!((ordered(&reading).len(), doubts(&reading).len()), (36, 0));
}

#[test]
fn an_odd_label_or_a_run_of_zeros_is_read_under_a_note() {
    let extra = read(numbered(&throws(30, 6)).replace("\n12,", "\nextra,"), "");
    assert_eq!((extra.throw_count(), extra.notes.len()), (30, 1));
    let zeros = |count| {
        read(
            numbered(&[throws(100, 10), vec![0; count]].concat()),
            "of=d10",
        )
    };
    assert_eq!((zeros(8).notes.len(), doubts(&zeros(8)).len()), (1, 0));
    assert_eq!(doubts(&zeros(40)), ["Gaps [cells=B2:B141]"]);
}

#[test]
fn a_name_is_a_name_and_totals_are_counted() {
    let text = "Die,Roll\nsum,4\nred,2\nsum,1\nmean,3";
    assert_eq!(
        sizes(&read(text, "by=Die")),
        [("sum", 2), ("red", 1), ("mean", 1)]
    );
    let totals = log("Throw,Roll", &throws(100, 6), |number, throw| {
        format!("{number},{throw}\nTotal,{throw}")
    });
    assert_has(
        read(totals, "").to_string(),
        "100 rows from row 3 on (\"Total\")",
    );
}

#[test]
fn twenty_dated_throws_are_no_counts() {
    let reading = read(
        log(
            "Date,Roll",
            &[[20; 17].to_vec(), vec![1, 11, 17]].concat(),
            |_, throw| format!("1.3.,{throw}"),
        ),
        "of=d20",
    );
    assert_eq!((reading.throw_count(), doubts(&reading).len()), (20, 0));
}

#[test]
fn a_player_without_throws_is_a_note() {
    let reading = read(
        "Who,Natural\nAnn,14\nBo,8\nAnn,3\nCy,Unknown",
        "of=d20 by=Who skip",
    );
    assert_eq!(sizes(&reading), [("Ann", 2), ("Bo", 1)]);
    assert_has(reading.notes[0].to_string(), "\"Cy\"");
}

#[test]
fn one_damaged_line_is_named() {
    assert_has(
        refusal(
            format!("Left,Right\n{}3,\0\x01\n2,4", "4,6\n".repeat(30)),
            "",
        ),
        "line 32 is damaged",
    );
}

#[test]
fn a_tally_is_read_whole_however_its_faces_and_counts_are_headed() {
    let typed = "1s = 11\n2s = 13\n3s = 7\n4s = 10\n5s = 11\n6s = 8\nTotal = 60";
    let halves = "Number,Rolls,Number,Rolls\n1,11,4,10\n2,13,5,11\n3,7,6,8";
    let indexed = ",Number,Anzahl\n1,6,8\n2,5,11\n3,4,10\n4,3,7\n5,2,13\n6,1,11";
    for text in [typed, halves, indexed] {
        assert_eq!(counts(&read(text, "")), [11, 13, 7, 10, 11, 8], "{text}");
    }
}

#[test]
fn a_tally_is_read_below_a_title_that_counts_and_above_its_percentages() {
    let titled = "240 throws\n\nSide 1 2 3 4\nTimes 56 54 72 58";
    let shares = "Number,1,2,3,4\nFrequency,56,54,72,58\nPercent,23%,23%,30%,24%";
    let predicted = "Score,Prediction,Result\n1,60,56\n2,60,54\n3,60,72\n4,60,58";
    for text in [titled, shares, predicted] {
        assert_eq!(counts(&read(text, "of=d4")), [56, 54, 72, 58], "{text}");
    }
}
