//! Saved dice, from the shell.

mod support;

use std::{fs, thread};

use serde_json::json;
use support::Home;

#[test]
fn an_export_imports_again_to_the_same_throws_and_makes_up_no_order() {
    let home = Home::new();
    home.run("throws --die red --sides 4 --count 3", "4\n1\n2\n")
        .ok();
    home.run("dice import red - --as tally", "7 0 1 9").ok();
    let export = home.run("dice export red", "").ok();
    assert_eq!(
        export,
        "throw,face,count,sides,die\n1,4,1,4,red\n2,1,1,,\n3,2,1,,\n,1,7,,\n,3,1,,\n,4,9,,\n"
    );
    home.run("dice import copy -", &export).ok();
    assert_eq!(
        home.run("dice export copy", "").ok(),
        export.replace("red", "copy")
    );
    home.run("dice import red -", &export).fails(1, "twice");
    home.run("check - --sides 6", &export)
        .fails(1, "export of a d4");
}

#[test]
fn an_import_is_all_or_nothing_and_never_counts_twice() {
    let home = Home::new();
    home.run("dice import red - --sides 6", "1 2 7")
        .fails(1, "too high");
    assert!(!home.path("dice.db").exists());
    home.run("dice import red - --sides 6", "1 2 3").ok();
    home.run("throws --die red --count 1", "6").ok();
    home.run("dice import red -", "Roll\r\n1\r\n2\r\n3\r\n")
        .fails(1, "--allow-repeat");
    home.run("dice import red - --sides 8", "4 4")
        .fails(1, "is a d6");
    home.run("dice import red - --as tally", "999997 0 0 0 0 0")
        .fails(1, "1,000,000");
    assert_eq!(home.json("dice show red", "")["throws"]["n"], 4);
    assert_eq!(
        home.json("dice import red - --allow-repeat", "1 2 3")["throws"]["n"],
        7
    );
}

#[test]
fn rename_and_delete() {
    let home = Home::new();
    for name in ["red", "blue"] {
        home.run(&format!("dice import {name} - --sides 6"), "1 2 3")
            .ok();
    }
    home.run("dice rename red blue", "").fails(1, "already");
    home.run("dice rename red green", "").ok();
    home.run("dice show red", "").fails(1, "no saved die");
    home.run("dice delete green", "").fails(1, "--yes");
    home.run("dice delete green", "n\n").ok();
    home.run("dice delete blue --yes", "").ok();
    assert_eq!(
        home.json("dice list", ""),
        json!({"dice": [{"name": "green", "sides": 6, "of": "d6", "n": 3, "verdict": "too_few"}]})
    );
}

#[test]
fn names_are_text() {
    let home = Home::new();
    for (name, cell) in [
        ("../x", "../x"),
        ("1;2;3;4;5;6;7", "1;2;3;4;5;6;7"),
        ("'; --", "'; --"),
        ("=1+1", "'=1+1"),
        ("骰子", "骰子"),
        ("a,\"b", "\"a,\"\"b\""),
    ] {
        home.run_args(&["dice", "import", name, "-", "--sides", "6"], "5")
            .ok();
        let export = home.run_args(&["dice", "export", name], "").ok();
        assert!(export.ends_with(&format!("1,5,1,6,{cell}\n")), "{export}");
        assert_eq!(home.json("check - --sides 6", &export)["throws"]["max"], 5);
        assert!(home.run("dice list", "").ok().contains(name));
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn copies_that_start_together_on_one_die_lose_nothing() {
    let home = Home::new();
    thread::scope(|scope| {
        for face in ["1\n", "2\n", "3\n"] {
            scope.spawn(|| {
                home.run("throws --die red --sides 6 --count 100", &face.repeat(100))
                    .ok()
            });
        }
    });
    assert_eq!(
        home.json("dice show red", "")["throws"]["counts"],
        json!({"1": 100, "2": 100, "3": 100, "4": 0, "5": 0, "6": 0})
    );
}

const FIRST_SCHEMA: &[u8] = include_bytes!("fixtures/schema-1.db");

/// The fixture was written by the first release and must never be regenerated.
#[test]
fn a_database_of_the_first_schema_opens_whole() {
    let home = Home::new();
    fs::write(home.path("dice.db"), FIRST_SCHEMA).unwrap();
    assert_eq!(
        home.run("dice export 骰子", "").ok(),
        "throw,face,count,sides,die\n1,20,1,20,骰子\n2,1,1,,\n3,7,1,,\n4,13,1,,\n"
    );
    assert_eq!(
        home.json("dice show wolf", "")["throws"]["counts"],
        json!({"1": 3246, "2": 3449, "3": 2897, "4": 2841, "5": 3636, "6": 3932})
    );
    home.run("dice import wolf -", include_str!("../assets/wolf.csv"))
        .fails(1, "twice");
    assert_eq!(
        home.json("throws --die 骰子 --count 1", "2")["throws"]["n"],
        5
    );
}

#[test]
fn a_damaged_or_newer_store_is_named_and_left_untouched() {
    const USER_VERSION_BYTE: usize = 63;
    const PAGE: usize = 4096;
    let (mut newer, mut torn) = (FIRST_SCHEMA.to_vec(), FIRST_SCHEMA.to_vec());
    newer[USER_VERSION_BYTE] = 2;
    torn[FIRST_SCHEMA.len() - PAGE..].fill(0xff);
    for (bytes, cause) in [
        (newer, "newer version"),
        (torn, "damaged"),
        (b"somebody's notes".repeat(20), "damaged"),
    ] {
        let home = Home::new();
        fs::write(home.path("dice.db"), &bytes).unwrap();
        home.run("dice list", "").fails(1, cause);
        home.run("dice import red - --sides 6", "1 2")
            .fails(1, cause);
        let outcome = home
            .run("throws --die red --sides 6 --count 2", "5\n1\n")
            .fails(1, cause)
            .fails(1, "red (d6, 2 throws): 5 1");
        assert!(outcome.out.contains("2 throws of a d6"));
        assert_eq!(fs::read(home.path("dice.db")).unwrap(), bytes);
    }
}

#[test]
fn a_store_that_cannot_be_written_is_named() {
    let home = Home::new();
    fs::create_dir(home.path("dice.db")).unwrap();
    home.run("throws --die red --sides 6 --count 1", "5\n")
        .fails(1, "cannot be written")
        .fails(1, "(not saved)");
}
