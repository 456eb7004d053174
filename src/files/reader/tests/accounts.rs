//! Pointing at cells, and the account of every cell.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rust_xlsxwriter::Worksheet;

use super::workbooks::xlsx;
use super::*;
use crate::seeded;

/// By row from 1 and column from 0.
type Grid = BTreeMap<(u32, u32), String>;

fn csv(grid: &Grid) -> Vec<u8> {
    let cell = |row, column| grid.get(&(row, column)).map_or("", String::as_str);
    lines(1..=30, |number| {
        row((0..12).map(|column| cell(number, column)))
    })
    .into_bytes()
}

fn workbook(grid: &Grid) -> Vec<u8> {
    let mut sheet = Worksheet::new();
    for (&(row, column), text) in grid {
        match text.parse::<f64>() {
            Ok(number) => sheet.write(row - 1, column as u16, number).unwrap(),
            Err(_) => sheet.write(row - 1, column as u16, text).unwrap(),
        };
    }
    xlsx([sheet])
}

fn other_thing() -> impl Strategy<Value = String> {
    "[1-6]|[1-9][0-9]|Total|Roll|Face|Count|Ann|2024-03-01|0\\.5|#N/A|d6|Max|some words"
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn pointing_reads_just_those_throws_and_any_reading_accounts_for_each_cell(
        (top, left, width) in (1..12_u32, 0..6_u32, 1..6_u32),
        faces in prop::collection::vec(prop::option::weighted(0.95, 1..=6_i64), 1..18),
        others in prop::collection::btree_map((1..=30_u32, 0..12_u32), other_thing(), 0..14),
    ) {
        let throws = Vec::from_iter(faces.iter().flatten().copied());
        prop_assume!(!throws.is_empty());
        let range = Range::new((top, top + (faces.len() as u32 - 1) / width), (left, left + width - 1));
        let mut grid: Grid = others;
        grid.retain(|&(row, column), _| !range.has(row, column));
        for (face, place) in faces.iter().zip(0..) {
            grid.extend(face.map(|face| ((top + place / width, left + place % width), face.to_string())));
        }
        for bytes in [csv(&grid), workbook(&grid)] {
            let pointed = read(&bytes, &format!("cells={range}"));
            prop_assert_eq!(&ordered(&pointed), &throws);
            let guessed = ["", "skip", "as=list skip", "as=columns skip"].map(|given| read_with(&bytes, &options(given)));
            for reading in guessed.into_iter().flatten().chain([pointed]) {
                let mut used = 0;
                for &(row, column) in grid.keys() {
                    let holds = |part: &&account::Accounted| part.range.has(row, column);
                    let holding = Vec::from_iter(reading.account.iter().filter(holds));
                    prop_assert_eq!(holding.len(), 1, "{} in {}", Range::cell(row, column), reading);
                    used += u64::from(holding[0].why.is_none());
                }
                prop_assert!(reading.read_as == ReadAs::Tally || used == reading.throw_count(), "{}", reading);
            }
        }
    }
}

const CLASS: &str = "Class 7B,,\nName,Red,Blue\nAnn,4,2\nBo,,6\nCy,1,5\nTotal,5,13";

#[test]
fn ranges_are_read_row_by_row_and_one_after_the_other() {
    for (cells, throws) in [
        ("cells=b3:C5", &[4, 2, 6, 1, 5][..]),
        ("cells=C3:C5 cells=B3:B5", &[2, 6, 5, 4, 1]),
        ("cells=B3:B", &[4, 1, 5]),
        ("cells=B:B skip", &[4, 1, 5]),
        ("cells=3:3 skip", &[4, 2]),
        ("cells=$C$4", &[6]),
    ] {
        assert_eq!(ordered(&read(CLASS, cells)), throws, "{cells}");
    }
    assert_has(refusal(CLASS, "cells=C3:C"), "cell C6, line 6: \"13\"");
    assert_has(refusal(CLASS, "cells=B3:C5 cells=C5"), "overlap");
    assert_has(refusal(CLASS, "cells=F9:G12"), "no throws");
    for text in ["", "B", "7", "B0", "B2:", "2B", "B2:C3:D4"] {
        assert!(text.parse::<Range>().is_err(), "{text}");
    }
}

#[test]
fn each_column_is_a_die_named_by_the_cell_above_or_its_letter() {
    assert_eq!(
        sizes(&read(CLASS, "cells=B3:C5 as=columns")),
        [("Red", 2), ("Blue", 3)]
    );
    assert_eq!(
        sizes(&read("4,2\n1,5", "cells=A1:B2 as=columns")),
        [("A", 2), ("B", 2)]
    );
}

#[test]
fn counts_go_by_their_place_and_several_runs_are_added() {
    let days = "Day,Face,Count\n".to_owned()
        + &lines(0..12, |at| {
            format!("day {},{},{}", at / 6, at % 6 + 1, at + 1)
        });
    assert_eq!(
        counts(&read(&days, "cells=C2:C as=tally")),
        [8, 10, 12, 14, 16, 18]
    );
    assert_has(refusal(&days, "cells=C2:C9 as=tally"), "those are 8 cells");
    assert_has(
        refusal(&days, "cells=B2:C7 as=tally"),
        "each column of counts by itself",
    );
    assert_eq!(
        counts(&read("x,3,,4,1,,", "cells=B1:G1 as=tally")),
        [3, 0, 4, 1, 0, 0]
    );
}

#[test]
fn a_reading_says_what_it_used_and_why_the_rest_was_left_out() {
    let text = "Date,Roll\n1.3.,4\n1.3.,2\n2.3.,6\n\nHighest,6";
    assert_eq!(
        read(text, "").to_string(),
        "Read B2:B4: 3 throws of a d6. Left out: row 1 (headings), column A (dates), row 6 (\"Highest\")."
    );
}

#[test]
fn a_refusal_shows_the_corner_of_the_file() {
    let error = read_with("Name,Roll\n\nAnn,9", &options("")).unwrap_err();
    assert_eq!(
        Vec::from_iter(
            error
                .corner
                .unwrap()
                .table(&[])
                .to_string()
                .lines()
                .map(str::trim_end)
        ),
        ["       A       B", "1   Name    Roll", "3    Ann       9"]
    );
}
