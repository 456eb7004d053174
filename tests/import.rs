//! `dice import`: doubts, sets of dice, overlaps and exports.

#![allow(clippy::unwrap_used)]

mod support;

use std::fs;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use support::Home;
#[cfg(unix)]
use support::pty::Pty;

const EVEN_COUNTS: &str = "10 9 11 10 12 8 10 9 11 10 10 9 12 10 11 9 8 10 11 10";
const TWO_DICE: &str = "Die,Result\nred,3\nblue,18\nred,11\nblue,20\nred,4\n";

fn lines(values: impl IntoIterator<Item = impl ToString>) -> String {
    let line = |value: String| value + "\n";
    values
        .into_iter()
        .map(|value| line(value.to_string()))
        .collect()
}

fn d20_log(count: usize) -> Vec<u32> {
    let mut random = StdRng::seed_from_u64(1);
    (0..count).map(|_| random.random_range(1..=20)).collect()
}

/// Every way to throw 2d6, five times.
fn sums() -> String {
    lines((0..180).map(|index| index % 6 + index / 6 % 6 + 2))
}

/// Each saved die, as `red d6 3`.
fn dice(home: &Home) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let line = |die: &Value| format!("{} {} {}", text(&die["name"]), text(&die["of"]), die["n"]);
    let list = home.json("dice list", "");
    list["dice"].as_array().unwrap().iter().map(line).collect()
}

fn faces(home: &Home, name: &str) -> String {
    let export = home.run(&format!("dice export {name}"), "").ok();
    lines(
        export
            .lines()
            .skip(1)
            .map(|row| row.split(',').nth(1).unwrap()),
    )
}

#[test]
fn a_doubt_saves_nothing_and_its_advice_leads_to_the_right_throws() {
    let tens = lines((0..80).map(|index| (index * 7 % 10 + 1) * 10));
    for (file, stated, advice, right) in [
        (EVEN_COUNTS, "--sides 20", "--as tally", "x d20 200"),
        (&sums(), "--sides 12", "--of 2d6", "x 2d6 180"),
        (&tens, "--of d%", "--of d00", "x d00 80"),
    ] {
        let home = Home::new();
        let refused = home.run(&format!("dice import x - {stated}"), file);
        refused.fails(1, advice).fails(1, "--yes");
        assert!(!home.path("dice.db").exists());
        let kept = if advice.starts_with("--of") {
            ""
        } else {
            stated
        };
        let imported = home.json(&format!("dice import x - {kept} {advice}"), file);
        assert_eq!(imported["doubts"], serde_json::json!([]));
        assert_eq!(dice(&home), [right]);
    }
}

#[test]
fn with_yes_the_doubt_stands_in_place_of_the_verdict() {
    let home = Home::new();
    let text = home.run("dice import x - --sides 12 --yes", &sums()).ok();
    assert!(text.contains("2d6") && !text.contains("biased"), "{text}");
    home.run("dice import x - --allow-repeat", &sums())
        .fails(1, "another name than \"x\"");
    assert_eq!(dice(&home), ["x d12 180"]);
}

#[test]
fn skipping_goes_ahead_and_says_its_doubt() {
    let home = Home::new();
    let successes = "n,observed\n0,25\n1,80\n2,170\n3,230\n4,210\n5,110\n6,40\n7,30\n8,9\n";
    home.run("dice import x - --sides 6", successes)
        .fails(1, "error");
    let imported = home.json(
        "dice import x - --sides 6 --as tally --skip-invalid",
        successes,
    );
    assert!(imported["doubts"][0].as_str().unwrap().contains("skipped"));
    assert_eq!(dice(&home), ["x d6 840"]);
}

#[test]
#[cfg(unix)]
fn at_a_terminal_a_doubt_asks_first() {
    let home = Home::new();
    fs::write(home.path("counts.txt"), EVEN_COUNTS).unwrap();
    for (answer, status, saved) in [("\r", 1, vec![]), ("y\r", 0, vec!["x d20 20"])] {
        let mut pty = support::pty::Pty::dicelab(&home, "dice import x counts.txt --sides 20");
        pty.wait_for("(y/N)");
        assert!(!home.path("dice.db").exists());
        assert_eq!(pty.send(answer).finish(), status);
        assert_eq!(dice(&home), saved);
    }
}

#[test]
fn files_of_every_kind_are_saved_as_they_are_read_or_not_at_all() {
    let mixed = "die,result\nd4,1\nd20,17\nd4,4\nd20,2\n";
    let hashes = "Seat,Result\n\"#2, back\",5\nfront,2\n######,1\n";
    let class = "pupil,1,2,3,4,5,6\nA,7,3,5,5,4,6\nB,2,8,5,4,6,5\n";
    for (file, flags, counts) in [
        ("00\n12\n07\n", "--of d%", "7:1 12:1 100:1"),
        ("1,Heads\n2,Tails\n3,Heads\n", "--of coin", "0:1 1:2"),
        (mixed, "--sides 20 --where die=d20", "2:1 17:1"),
        (hashes, "--sides 6", "1:1 2:1 5:1"),
        (class, "--sides 6", "1:9 2:11 3:10 4:9 5:10 6:11"),
        (
            "A,B,Sum\n1,4,5\n4,6,10\n",
            "--sides 6 --column A --column B",
            "1:1 4:2 6:1",
        ),
        ("12211\n", "--sides 4 --as digits", "1:3 2:2"),
        ("a,b\n7,9\n12,\n", "--of 2d6 --as list", "7:1 9:1 12:1"),
        (
            "sum,count\n2,1\n3,2\n7,6\n",
            "--of 2d6 --as tally",
            "2:1 3:2 7:6",
        ),
    ] {
        let home = Home::new();
        home.run(&format!("dice import x - {flags}"), file).ok();
        let saved = home.json("dice show x", "");
        let saved = saved["throws"]["counts"].as_object().unwrap().iter();
        let thrown = saved.filter(|(_, count)| **count != 0);
        let thrown: Vec<String> = thrown
            .map(|(face, count)| format!("{face}:{count}"))
            .collect();
        assert_eq!(thrown.join(" "), counts, "{file}");
    }
    let joined = "throw,face,count,sides,die\n1,5,1,6,a\n1,3,1,4,b\n";
    let home = Home::new();
    for (file, flags, cause) in [
        (TWO_DICE, "--sides 20", "--by Die"),
        (mixed, "--sides 20", "--where die=d20"),
        (joined, "", "error"),
        ("1221133\n", "--sides 4", "--as digits"),
        (&sums(), "--sides 6", "--of 2d6"),
        ("{\"monday\": [12, 3]}", "--sides 20", "JSON"),
        ("<div><span>4</span></div>", "--sides 20", "HTML"),
    ] {
        home.run(&format!("dice import x - {flags}"), file)
            .fails(1, cause);
    }
    assert!(!home.path("dice.db").exists());
}

#[test]
fn a_set_becomes_a_die_each_and_leaves_none_when_undone() {
    let home = Home::new();
    let imported = home.json("dice import bag - --sides 20 --by Die", TWO_DICE);
    assert_eq!(imported["dice"][0]["name"], "bag-red");
    assert_eq!(faces(&home, "bag-red"), lines([3, 11, 4]));
    let columns = "Roll,Red,Blue\n1,4,2\n2,6,5\n3,1,1\n";
    home.run("dice import cup - --sides 6 --as columns", columns)
        .ok();
    home.run("dice undo cup-Blue --yes", "").ok();
    assert_eq!(
        dice(&home),
        ["bag-blue d20 2", "bag-red d20 3", "cup-Red d6 3"]
    );
}

#[test]
fn a_set_is_imported_whole_or_not_at_all() {
    let home = Home::new();
    home.run("dice import bag-blue - --sides 6", "1").ok();
    home.run("dice import box-blue - --sides 20", "18 20").ok();
    home.run("dice import bag - --sides 20 --by Die", TWO_DICE)
        .fails(1, "\"bag-blue\" is a d6");
    home.run("dice import box - --sides 20 --by Die", TWO_DICE)
        .fails(1, "\"box-blue\" already holds");
    assert_eq!(dice(&home), ["bag-blue d6 1", "box-blue d20 2"]);
    home.run("dice import box - --sides 20 --by Die --only-new", TWO_DICE)
        .ok();
    assert_eq!(dice(&home)[1..], ["box-blue d20 2", "box-red d20 3"]);
}

#[test]
fn a_long_name_gives_way_to_what_tells_the_dice_apart() {
    let home = Home::new();
    let long = "x".repeat(64);
    home.run(
        &format!("dice import {long} - --sides 20 --by Die"),
        TWO_DICE,
    )
    .ok();
    assert_eq!(dice(&home)[0], format!("{}-blue d20 2", &long[..59]));
    let alike = format!("Die,Result\n{long}a,3\n{long}b,4\n");
    home.run("dice import bag - --sides 20 --by Die", &alike)
        .fails(1, "both be named");
}

#[test]
fn an_overlap_is_named_and_only_new_adds_the_rest() {
    let home = Home::new();
    let log = d20_log(120);
    home.run("dice import red - --sides 20", &lines(&log[..80]))
        .ok();
    let later = lines(&log[35..]);
    home.run("dice import red -", &later)
        .fails(1, "throws 1 to 45 of these 85 (from batch 1)")
        .fails(1, "--only-new to add just the 40 new throws");
    for _ in 0..2 {
        home.run("dice import red - --only-new", &later).ok();
        assert_eq!(faces(&home, "red"), lines(&log));
    }
    let export = home.run("dice export red", "").ok();
    home.run("dice import red - --only-new", &export).ok();
    home.run("dice undo red --yes", "").ok();
    home.run("dice import red -", &lines(&log[80..])).ok();
    assert_eq!(faces(&home, "red"), lines(&log));
}

#[test]
fn only_new_does_not_guess_at_a_tally_that_may_have_grown() {
    let home = Home::new();
    let import = "dice import red - --sides 4 --as tally --only-new";
    for counts in ["10 12 9 11", "10 12 9 11", "3 20 5 4"] {
        home.run(import, counts).ok();
    }
    home.run(import, "14 15 12 16").fails(1, "undo --batch 1");
    assert_eq!(dice(&home), ["red d4 74"]);
}

#[test]
fn an_export_of_any_roll_imports_without_flags() {
    for (roll, throws) in [
        ("2d6", "7 12 2 7"),
        ("dF", "- 0 + +"),
        ("coin", "H T T H"),
        ("d00", "00 90 10"),
        ("d7", "7 1 4"),
        ("let a = d4; a * a", "16 1 9"),
        ("-d4", "-4 -1 -1"),
    ] {
        let home = Home::new();
        let of = format!("--of={roll}");
        home.run_args(&["dice", "import", "old", "-", &of], throws)
            .ok();
        let export = home.run("dice export old", "").ok();
        assert_eq!(export.lines().count(), 1 + throws.split(' ').count());
        home.run("dice import new -", &export).ok();
        assert_eq!(
            home.run("dice export new", "").ok(),
            export.replace("old", "new")
        );
    }
}

/// Whatever keeps the store from being written, the listed command saves the listed throws.
#[test]
fn unsaved_throws_import_again_even_if_they_raise_a_question() {
    const WRITE_VERSION_BYTE: usize = 18;
    let doubtful = lines((0..108).map(|index| index % 6 + index / 6 % 6 + 2));
    for (roll, held, typed) in [
        ("d6", "1\n2\n3\n", "1\n2\n3\n"),
        ("d12", "1\n", &doubtful),
        ("4dF", "0\n", "-4\n3\n"),
        ("d6", "6\n", "1\n2\n3\n4\n5\n6\n"),
    ] {
        let home = Home::new();
        home.run(&format!("dice import red - --of {roll}"), held)
            .ok();
        let sound = fs::read(home.path("dice.db")).unwrap();
        let mut read_only = sound.clone();
        read_only[WRITE_VERSION_BYTE] = 3;
        fs::write(home.path("dice.db"), read_only).unwrap();
        let said = home.run("throws --die red", &format!("\n{typed}"));
        let said = said.fails(1, "not saved").err;
        fs::write(home.path("dice.db"), sound).unwrap();
        let list: Vec<&str> = said
            .lines()
            .skip_while(|line| !line.starts_with('#'))
            .collect();
        fs::write(home.path("FILE"), list.join("\n")).unwrap();
        home.run(list[1].strip_prefix("#   dicelab ").unwrap(), "")
            .ok();
        assert_eq!(faces(&home, "red"), format!("{held}{typed}"));
    }
}

#[test]
fn a_file_past_the_limit_of_a_die_is_refused() {
    let file = "1,2,3,4,5,6,".repeat(170_000);
    let home = Home::new();
    home.run("dice import red - --sides 6", &file)
        .fails(1, "the limit is 1,000,000 throws for one die");
}

#[test]
fn an_overlap_names_all_the_batches_that_it_runs_through() {
    let home = Home::new();
    let log = d20_log(150);
    let import = "dice import red - --sides 20";
    home.run(import, &lines(&log[..100])).ok();
    home.run(import, &lines(&log[100..])).ok();
    let repeat = |throws: &[u32]| home.run(import, &lines(throws));
    repeat(&log).fails(1, "(from batches 1 to 2)");
    repeat(&log[100..]).fails(1, "(from batch 2)");
}

#[test]
fn the_json_of_an_import_says_how_many_throws_were_added() {
    let home = Home::new();
    let log = d20_log(150);
    for (length, added) in [(100, 100), (150, 50), (150, 0)] {
        let import = "dice import red - --sides 20 --only-new";
        assert_eq!(home.json(import, &lines(&log[..length]))["added"], added);
    }
    let set = home.json("dice import bag - --sides 20 --by Die", TWO_DICE);
    let added = [&set, &set["dice"][0], &set["dice"][1]].map(|it| it["added"].clone());
    assert_eq!(added, [5, 3, 2]);
    assert_eq!(home.json("check - --sides 20", "4 17").get("added"), None);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_the_app_during_a_long_read_and_adds_nothing() {
    let home = Home::new();
    home.run("dice import red - --sides 20", "4 17 9").ok();
    let rows = "2026-01-01 20:00,at the table,17\n".repeat(900_000);
    fs::write(home.path("long.csv"), format!("time,note,result\n{rows}")).unwrap();
    let mut pty = Pty::dicelab(&home, "--screen throws --die red");
    pty.wait_for("Throw 4").send("\x0c").wait_for("Import from");
    pty.send("long.csv\r").wait_for("Esc stops it");
    assert_eq!(pty.send("\x03").finish(), 130);
    assert!(pty.is_restored());
    assert_eq!(dice(&home), ["red d20 3"]);
}

#[test]
fn each_file_is_a_batch_and_all_are_imported_or_none() {
    let home = Home::new();
    let night = |seed: u64| {
        home.json(&format!("snake-eyes --sides 20 --seed {seed}"), "")["rolls"]
            .to_string()
            .replace(['[', ']'], "")
    };
    for (name, text) in [
        ("a", night(1)),
        ("b", night(2)),
        ("copy", night(1)),
        ("bad", "21".to_owned()),
    ] {
        fs::write(home.path(name), text).unwrap();
    }
    home.run("dice import red a bad --sides 20", "")
        .fails(1, "bad: cell A1");
    home.run("dice import red a copy --sides 20", "")
        .fails(1, "repeats 1,424 throws");
    assert!(dice(&home).is_empty());
    home.run("dice import red a b --sides 20", "").ok();
    let batches = &home.json("dice history red", "")["batches"];
    assert_eq!([&batches[0]["file"], &batches[1]["file"]], ["a", "b"]);
}

#[test]
fn sorted_throws_have_no_order_to_share() {
    let home = Home::new();
    let sorted = |counts: [usize; 6]| {
        String::from_iter(
            (1..)
                .zip(counts)
                .map(|(face, count)| format!("{face}\n").repeat(count)),
        )
    };
    let first = sorted([17, 16, 17, 18, 15, 17]);
    home.run("dice import red - --sides 6", &first).ok();
    home.run("dice import red -", &sorted([18, 16, 17, 16, 17, 16]))
        .ok();
    assert_eq!(dice(&home), ["red d6 200"]);
    home.run("dice import red -", &first)
        .fails(1, "already holds");
}
