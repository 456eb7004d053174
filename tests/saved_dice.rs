//! Saved dice, from the shell.

#![allow(clippy::unwrap_used)]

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
        "throw,face,count,sides,die,of\n1,4,1,4,red,d4\n2,1,1,,,\n3,2,1,,,\n,1,7,,,\n,3,1,,,\n,4,9,,,\n"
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
        json!({"dice": [{"name": "green", "sides": 6, "of": "d6", "n": 3, "verdict": "too_few", "doubts": []}]})
    );
}

#[test]
fn names_are_text() {
    let home = Home::new();
    for (name, cell) in [
        ("../x", "../x"),
        ("1;2;3;4;5;6;7", "1;2;3;4;5;6;7"),
        ("'; --", "';' --"),
        ("=1+1", "'=1+1"),
        ("骰子", "骰子"),
        ("a,\"b", "\"a,\"\"b\""),
    ] {
        home.run_args(&["dice", "import", name, "-", "--sides", "6"], "5")
            .ok();
        let export = home.run_args(&["dice", "export", name], "").ok();
        assert!(
            export.ends_with(&format!("1,5,1,6,{cell},d6\n")),
            "{export}"
        );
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

#[test]
fn an_export_of_the_first_release_imports() {
    let home = Home::new();
    let export = "throw,face,count,sides,die\n1,4,1,4,red\n2,1,1,,\n,3,7,,\n";
    let imported = home.json("dice import red -", export);
    assert_eq!(imported["of"], "d4");
    assert_eq!(
        imported["throws"]["counts"],
        json!({"1": 1, "2": 0, "3": 7, "4": 1})
    );
}

#[test]
fn any_roll_is_saved_resumed_and_exported() {
    let home = Home::new();
    home.run("throws --die fate --of 4dF", "\n-4 0\n").ok();
    home.run("throws --die fate --count 1", "3\n").ok();
    home.run("throws --die fate --of 2d6", "")
        .fails(1, "is a 4dF");
    assert_eq!(
        home.run("dice export fate", "").ok(),
        "throw,face,count,sides,die,of\n1,-4,1,,fate,4dF\n2,0,1,,,\n3,3,1,,,\n"
    );
    home.run("throws --die penny --of coin", "\nH t heads\n")
        .ok();
    assert_eq!(
        home.json("dice show penny", "")["throws"]["counts"],
        json!({"0": 1, "1": 2})
    );
    home.run("dice import sums - --of 2d6", "7 12 2").ok();
    home.run("dice import red - --of d6", "5 1").ok();
    let red = home.json("dice import red - --sides 6", "2 2 2");
    assert_eq!([&red["sides"], &red["throws"]["n"]], [6, 5]);
    assert!(
        home.run("dice show sums", "")
            .ok()
            .contains("\"sums\" (2d6)")
    );
}

fn red_with_three_batches() -> Home {
    let home = Home::new();
    home.run("throws --die red --sides 6", "\n5\n1 6\n").ok();
    fs::write(home.path("old.txt"), "2 2 3 4").unwrap();
    home.run("dice import red ./old.txt", "").ok();
    home.run("throws --die red --count 1", "3\n").ok();
    home
}

/// The faces of an export, in order.
fn faces(home: &Home) -> String {
    let export = home.run("dice export red", "").ok();
    let rows = export.lines().skip(1);
    rows.map(|row| row.split(',').nth(1).unwrap()).collect()
}

#[test]
fn the_history_lists_each_batch() {
    let home = red_with_three_batches();
    let history = home.json("dice history red", "");
    let batches = history["batches"].as_array().unwrap();
    let outline = batches.iter().map(|batch| {
        json!([
            batch["batch"],
            batch["source"],
            batch["file"],
            batch["throws"]["n"]
        ])
    });
    assert_eq!(
        outline.collect::<serde_json::Value>(),
        json!([
            [1, "typed", null, 3],
            [2, "imported", "old.txt", 4],
            [3, "typed", null, 1]
        ])
    );
    let at: jiff::Timestamp = batches[0]["at"].as_str().unwrap().parse().unwrap();
    assert!(at <= jiff::Timestamp::now());
    // One throw of a d6 is a 3 or less half of the time.
    assert_eq!(batches[2]["luck"]["at_most"], 0.5);
    assert!(
        home.run("dice history red", "")
            .ok()
            .contains("4     2.75  imported old.txt")
    );
    let throws = home.run("dice history red --batch 2", "").ok();
    assert!(throws.contains("1:  2  2  3  4"), "{throws}");
}

#[test]
fn what_is_undone_can_be_imported_again() {
    let home = red_with_three_batches();
    home.run("dice undo red", "").fails(1, "--yes");
    home.run("dice undo red", "n\n").ok();
    home.run("dice import red old.txt", "").fails(1, "twice");
    home.run("dice undo red --batch 2", "y\n").ok();
    home.run("dice undo red --batch 2 --yes", "")
        .fails(1, "no batch 2");
    assert_eq!(faces(&home), "5163");
    home.run("dice undo red --yes", "").ok();
    home.run("dice import red old.txt", "").ok();
    assert_eq!(faces(&home), "5162234");
}

#[test]
fn one_throw_is_changed_or_deleted_and_its_import_stays_known() {
    let home = red_with_three_batches();
    home.run("dice undo red --batch 2 --throw 2 --to 6 --yes", "")
        .ok();
    home.run("dice undo red --batch 1 --throw 1 --yes", "").ok();
    home.run("dice undo red --throw 2 --yes", "")
        .fails(1, "no throw 2");
    home.run("dice undo red --throw 1 --to 7 --yes", "")
        .fails(2, "too high");
    assert_eq!(faces(&home), "1626343");
    home.run("dice import red old.txt", "").fails(1, "twice");
}

#[test]
fn a_backup_restores_and_replaces_nothing() {
    let home = red_with_three_batches();
    let history = home.json("dice history red", "");
    let said = home.run("dice backup copy.db", "").ok();
    assert!(said.contains("1 die with 8 throws"), "{said}");
    home.run("dice backup copy.db", "")
        .fails(1, "already a file");
    home.run("dice backup no/such/folder.db", "")
        .fails(1, "no backup");
    home.run("dice delete red --yes", "").ok();
    fs::rename(home.path("copy.db"), home.path("dice.db")).unwrap();
    assert_eq!(home.json("dice history red", ""), history);
}

#[test]
fn a_backup_made_during_imports_holds_whole_ones() {
    const IMPORT: u64 = 20_000;
    let home = Home::new();
    let import = || {
        let throws = "1\n2\n3\n4\n".repeat(IMPORT as usize / 4);
        home.run("dice import red - --sides 4 --allow-repeat", &throws)
            .ok()
    };
    import();
    thread::scope(|scope| {
        scope.spawn(|| (0..5).for_each(|_| drop(import())));
        for _ in 0..10 {
            let restored = Home::new();
            let file = restored.path("dice.db");
            home.run_args(&["dice", "backup", file.to_str().unwrap()], "")
                .ok();
            let throws = restored.json("dice show red", "")["throws"]["n"].as_u64();
            assert_eq!(throws.unwrap() % IMPORT, 0);
        }
    });
}
