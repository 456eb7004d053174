//! Stores that were written by earlier releases, by later ones, or by nothing good.

#![allow(clippy::unwrap_used)]

mod support;

use std::fs;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::json;
use support::Home;

/// Each was written by the release that introduced its format, and must never be regenerated.
const FORMAT_1: &[u8] = include_bytes!("fixtures/schema-1.db");
const FORMAT_2: &[u8] = include_bytes!("fixtures/schema-2.db");
const WOLF: &str = include_str!("../assets/wolf.csv");

fn home_with(store: &[u8]) -> Home {
    let home = Home::new();
    fs::write(home.path("dice.db"), store).unwrap();
    home
}

fn format_of(home: &Home) -> i64 {
    let store = Connection::open(home.path("dice.db")).unwrap();
    let format = store.pragma_query_value(None, "user_version", |row| row.get(0));
    format.unwrap()
}

fn holds_the_dice_of_format_1(home: &Home) {
    assert_eq!(
        home.run("dice export 骰子", "").ok(),
        "throw,face,count,sides,die,of\n1,20,1,20,骰子,d20\n2,1,1,,,\n3,7,1,,,\n4,13,1,,,\n"
    );
    assert_eq!(
        home.json("dice show wolf", "")["throws"]["counts"],
        json!({"1": 3246, "2": 3449, "3": 2897, "4": 2841, "5": 3636, "6": 3932})
    );
}

#[test]
fn format_1_opens_whole_after_a_copy_is_kept() {
    let home = home_with(FORMAT_1);
    holds_the_dice_of_format_1(&home);
    assert_eq!(format_of(&home), 2);
    let batches = &home.json("dice history wolf", "")["batches"];
    assert_eq!(
        json!([batches[0]["source"], batches[0]["at"], batches[1]]),
        json!(["earlier", null, null])
    );
    let resumed = home.json("throws --die 骰子 --count 1", "2");
    assert_eq!(resumed["throws"]["n"], 5);

    let copy = home_with(&fs::read(home.path("dice.format-1.db")).unwrap());
    assert_eq!(format_of(&copy), 1);
    holds_the_dice_of_format_1(&copy);
}

#[test]
fn another_copy_of_format_1_is_not_replaced() {
    let home = home_with(FORMAT_1);
    fs::write(home.path("dice.format-1.db"), "another store").unwrap();
    home.run("dice list", "").ok();
    assert_eq!(
        fs::read(home.path("dice.format-1.db")).unwrap(),
        b"another store"
    );
    assert!(home.path("dice.format-1.2.db").exists());
}

#[test]
fn imports_of_format_1_are_known_until_they_are_taken_back() {
    let home = home_with(FORMAT_1);
    home.run("dice import wolf -", WOLF).fails(1, "twice");
    home.run("dice undo wolf --yes", "").ok();
    home.run("dice import wolf -", WOLF).ok();
    home.run("dice import 骰子 -", "7 13").fails(1, "twice");
    for throw in [4, 3] {
        home.run(&format!("dice undo 骰子 --throw {throw} --yes"), "")
            .ok();
    }
    home.run("dice import 骰子 -", "7 13").ok();
}

#[test]
fn format_1_is_still_read_where_it_cannot_be_written() {
    // SQLite reads a file with this in its header but will not write to it, even for root.
    const WRITE_VERSION_BYTE: usize = 18;
    let mut read_only = FORMAT_1.to_vec();
    read_only[WRITE_VERSION_BYTE] = 3;
    let home = home_with(&read_only);
    holds_the_dice_of_format_1(&home);
    home.run("dice rename wolf grey", "")
        .fails(1, "cannot be written");
    let outcome = home.run("throws --die 骰子 --count 1", "2\n");
    let outcome = outcome.fails(1, "# 1 throw of \"骰子\" (d20)");
    assert!(outcome.out.contains("5 throws of a d20"));
    assert_eq!(fs::read(home.path("dice.db")).unwrap(), read_only);
}

#[test]
fn format_1_is_not_upgraded_without_its_copy() {
    let home = home_with(FORMAT_1);
    fs::create_dir(home.path("dice.format-1.db")).unwrap();
    holds_the_dice_of_format_1(&home);
    assert_eq!(fs::read(home.path("dice.db")).unwrap(), FORMAT_1);
}

#[test]
fn an_upgrade_that_is_killed_at_any_stage_loses_nothing() {
    const ADD_A_LARGE_DIE: &str = "
        INSERT INTO dice VALUES (3, 'large', 4, 40000);
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40000)
            INSERT INTO throws SELECT 3, i, i * i % 7 % 4 + 1 FROM n;
        INSERT INTO counts SELECT 3, face, count(*) FROM throws WHERE die = 3 GROUP BY face;";
    let original = home_with(FORMAT_1);
    let store = Connection::open(original.path("dice.db")).unwrap();
    store.execute_batch(ADD_A_LARGE_DIE).unwrap();
    let bytes = fs::read(original.path("dice.db")).unwrap();
    let export = original.run("dice export large", "").ok();
    assert_eq!(export.lines().count(), 40_001);

    for stage in ["dice.format-1.db", "dice.format-1.db", "dice.db-journal"] {
        for delay in [0, 3].map(Duration::from_millis) {
            let home = home_with(&bytes);
            let mut command = home.command(&["dice", "list"]);
            let mut upgrade = command.stdout(std::process::Stdio::null()).spawn().unwrap();
            let start = Instant::now();
            while !home.path(stage).exists() && upgrade.try_wait().unwrap().is_none() {
                assert!(start.elapsed() < Duration::from_secs(60));
                std::thread::sleep(Duration::from_micros(100));
            }
            std::thread::sleep(delay);
            upgrade.kill().unwrap();
            upgrade.wait().unwrap();
            assert_eq!(home.run("dice export large", "").ok(), export, "{stage}");
            holds_the_dice_of_format_1(&home);
            assert!(home.path("dice.format-1.db").exists());
            assert!(!home.path("dice.format-1.2.db").exists());
        }
    }
}

#[test]
fn format_2_opens_whole() {
    let home = home_with(FORMAT_2);
    holds_the_dice_of_format_1(&home);
    home.run("dice import wolf -", WOLF).fails(1, "twice");
    assert_eq!(
        home.run("dice export fate", "").ok(),
        "throw,face,count,sides,die,of\n1,-4,1,,fate,4dF\n2,0,1,,,\n3,1,1,,,\n4,4,1,,,\n5,3,1,,,\n"
    );
    let batches = &home.json("dice history fate", "")["batches"];
    assert_eq!(
        [
            &batches[0]["source"],
            &batches[1]["source"],
            &batches[1]["file"]
        ],
        ["typed", "imported", "fate.txt"]
    );
    assert!(batches[0]["at"].is_string());
    // The file as it was imported, before its second throw was corrected.
    home.run("dice import fate -", "1 2 3").fails(1, "twice");
    assert_eq!(
        home.json("dice show penny", "")["throws"]["counts"],
        json!({"0": 1, "1": 2})
    );
}

#[test]
fn a_damaged_or_newer_store_is_named_and_left_untouched() {
    const USER_VERSION_BYTE: usize = 63;
    const PAGE: usize = 4096;
    let mut newer = FORMAT_2.to_vec();
    newer[USER_VERSION_BYTE] = 3;
    let torn = |store: &[u8]| {
        let mut torn = store.to_vec();
        torn[PAGE..].fill(0xff);
        torn
    };
    for (bytes, cause) in [
        (newer, "newer version"),
        (torn(FORMAT_1), "damaged"),
        (torn(FORMAT_2), "damaged"),
        (b"somebody's notes".repeat(20), "damaged"),
    ] {
        let home = home_with(&bytes);
        home.run("dice list", "")
            .fails(1, cause)
            .fails(1, "dice.db");
        home.run("dice backup copy.db", "").fails(1, cause);
        home.run("dice import red - --sides 6", "1 2")
            .fails(1, cause);
        let outcome = home
            .run("throws --die red --sides 6 --count 2", "5\n1\n")
            .fails(1, cause)
            .fails(1, "red FILE\n5 1\n");
        assert!(outcome.out.contains("2 throws of a d6"));
        assert_eq!(fs::read(home.path("dice.db")).unwrap(), bytes);
        assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_store_is_not_written_if_it_is_damaged_where_the_die_is_not() {
    let home = home_with(FORMAT_2);
    let store = Connection::open(home.path("dice.db")).unwrap();
    let settings = "SELECT rootpage FROM sqlite_schema WHERE name = 'settings'";
    let page: u32 = store.query_row(settings, [], |row| row.get(0)).unwrap();
    let mut torn = FORMAT_2.to_vec();
    torn[(page as usize - 1) * 4096..][..4096].fill(0xff);
    fs::write(home.path("dice.db"), &torn).unwrap();
    holds_the_dice_of_format_1(&home);
    home.run("dice import wolf -", "1 2").fails(1, "damaged");
    assert_eq!(fs::read(home.path("dice.db")).unwrap(), torn);
}

#[test]
fn a_store_that_cannot_be_opened_is_named() {
    let home = Home::new();
    fs::create_dir(home.path("dice.db")).unwrap();
    home.run("throws --die red --sides 6 --count 2", "5\n1\n")
        .fails(1, "cannot be read")
        .fails(1, "(1 not saved yet)");
}
