//! The line commands, piped.

mod support;

use std::process::Stdio;

use serde_json::json;
use support::Home;

const TEN_PAIRS: &str = "4 5\n6 2\n3 5\n6 4\n2 5\n3 3\n1 6\n2 2\n5 6\n2 3\n";

#[test]
fn snake_eyes_asks_again_and_then_plays() {
    let outcome = Home::new().run("snake-eyes --seed 42", "-10\n30\n6\n");
    assert!(outcome.err.contains("too low") && outcome.err.contains("too high"));
    insta::assert_snapshot!(outcome.ok());
}

#[test]
fn snake_eyes_as_json() {
    let game = Home::new().json("snake-eyes --sides 6 --seed 42", "");
    assert_eq!(game["rolls"], json!([[6, 4], [4, 4], [5, 4], [1, 1]]));
    assert_eq!(
        [
            &game["sides"],
            &game["seed"],
            &game["tries"],
            &game["doubles"]
        ],
        [6, 42, 4, 2]
    );
    assert_eq!(
        [&game["first"]["mean"], &game["second"]["mean"]],
        [4.0, 3.25]
    );
}

#[test]
fn a_seed_that_the_program_picks_is_shown_and_replays() {
    let home = Home::new();
    let first = home.run("histogram --rolls 100", "");
    assert_eq!(
        home.run(&format!("histogram --rolls 100 --{}", first.err), "")
            .ok(),
        first.out
    );
    assert_eq!(
        home.json("roll d6 --seed 18446744073709551615", "")["seed"],
        u64::MAX
    );
}

#[test]
fn the_worked_example_of_throws() {
    let (home, answers) = (Home::new(), "5\n6\n-1\n3\n5\nHold on\n-1\n10\n1\n6\n");
    let outcome = home.run("throws", answers);
    insta::assert_snapshot!(format!("{}\n{}", outcome.err, outcome.out));
    let tally =
        r#"{"n":3,"counts":{"1":1,"2":0,"3":0,"4":0,"5":1,"6":1},"mean":4.0,"min":1,"max":6}"#;
    assert_eq!(home.json("throws", answers)["throws"].to_string(), tally);
    assert!(!home.path("dice.db").exists(), "it saves only with --die");
}

#[test]
fn open_ended_throws_pass_over_blank_lines_and_can_undo() {
    let throws =
        Home::new().json("throws --sides 10", "\r\n0 3\r\n\r\n9\nundo\n1\ndone\n2\n")["throws"]
            .take();
    assert_eq!(
        [
            &throws["n"],
            &throws["min"],
            &throws["max"],
            &throws["counts"]["9"]
        ],
        [3, 1, 10, 0]
    );
}

#[test]
fn input_that_ends_early_is_one_error_after_the_result_so_far() {
    let home = Home::new();
    for command in ["snake-eyes", "throws", "histogram"] {
        assert_eq!(
            home.run(command, "x\n")
                .fails(1, "input ended")
                .err
                .matches("error:")
                .count(),
            1
        );
    }
    assert!(
        home.run("throws --sides 6 --count 3", "5\n")
            .fails(1, "after 1 of 3")
            .out
            .contains("1 throw of a d6")
    );
    let nothing = home
        .run("throws --sides 6 --count 3 --json", "")
        .fails(1, "after 0 of 3")
        .out;
    assert!(
        nothing.contains(r#""mean":null,"min":null,"max":null"#)
            && nothing.contains(r#""p_value":null"#)
    );
}

#[test]
fn endless_nonsense_is_not_a_loop() {
    let home = Home::new();
    home.run("snake-eyes", &"y\n".repeat(5000))
        .fails(1, "in a row");
    home.run("snake-eyes", &"y".repeat(2_000_000))
        .fails(1, "256 characters");
}

#[test]
fn the_worked_example_of_a_histogram() {
    let home = Home::new();
    insta::assert_snapshot!(home.run("histogram --from -", TEN_PAIRS).ok());
    let csv = home.run("histogram --from - --csv", TEN_PAIRS).ok();
    assert!(
        csv.contains("\nsum,7,2,1.6667,0.20000000,0.16666667,,false\n"),
        "{csv}"
    );
    assert_eq!(
        home.json("histogram --from -", TEN_PAIRS)["seed"],
        json!(null)
    );
}

#[test]
fn a_histogram_rolls_exactly_what_is_asked_with_any_number_of_threads() {
    let home = Home::new();
    let [one, many] = [1, 8].map(|threads| {
        home.json(
            &format!("histogram --sides 20 --seed 1 --threads {threads}"),
            "50,000,001\n",
        )
    });
    assert_eq!(one, many);
    assert_eq!(
        [&one["rolls"], &one["sums"]["n"], &one["faces"]["n"]],
        [50_000_001, 50_000_001, 100_000_002]
    );
}

#[test]
fn check_says_how_it_read_the_file() {
    let home = Home::new();
    let log = "Date,Roll\nMon,5\nTue,Unknown\nWed,1\n";
    home.run("check - --sides 6", log)
        .fails(1, "line 3: \"Unknown\"")
        .fails(1, "--skip-invalid");
    let result = home.json("check - --sides 6 --skip-invalid", log);
    assert_eq!(
        json!([
            result["read_as"],
            result["skipped"],
            result["fairness"]["verdict"]
        ]),
        json!(["log", 1, "too_few"])
    );
    assert!(
        home.run("check - --sides 4", "3 1 2 2")
            .err
            .contains("--as tally")
    );
    assert_eq!(
        home.json("check - --sides 2 --as tally", "900 100")["fairness"]["verdict"],
        "biased"
    );
    home.run("check missing.csv --sides 6", "")
        .fails(1, "missing.csv");
    home.run("check - --sides 6", "1\n\x1b]0;title\x07\n")
        .fails(1, "line 2");
}

#[test]
fn odds_as_text_json_and_csv() {
    let home = Home::new();
    insta::assert_snapshot!(home.run("odds 2d4>=7 d6+1", "").ok());
    let odds = home.json("odds 3d6<=12 50d6", "");
    let [small, large] = [0, 1].map(|index| &odds["expressions"][index]);
    assert_eq!(
        json!([small["denominator"], small["ways"]["10"], small["chance"]]),
        json!(["216", "27", 20.0 / 27.0])
    );
    assert_eq!(
        large["denominator"],
        "808281277464764060643139600456536293376"
    );
    assert_eq!(odds["versus"][0]["loses"], 1.0);
    assert!(
        home.run("odds --csv -- -d2", "")
            .ok()
            .ends_with("'-d2,-1,1,2,0.5,0.5,1.0\n")
    );
    assert!(home.run("odds d6!", "").ok().contains("10^-12"));
    home.run("odds 2d6 4d6k3", "").fails(2, "4d6k3\n     ^");
}

#[test]
fn roll_shows_each_die() {
    let home = Home::new();
    assert!(
        home.run("roll 4d6kh3-d20+2 --seed 42", "")
            .ok()
            .ends_with("\n8 = [2 3 6 (2)] - [5] + 2\n")
    );
    let rolls = home.json("roll 4d6kh3 --times 3 --seed 42", "")["rolls"].take();
    assert_eq!(
        json!([
            rolls.as_array().unwrap().len(),
            rolls[0]["total"],
            rolls[0]["dice"][3]["kept"]
        ]),
        json!([3, 11, false])
    );
}

#[test]
fn past_a_limit_comes_a_usage_error_that_names_it() {
    let home = Home::new();
    for (args, limit) in [
        ("snake-eyes --sides -10", "4 to 20"),
        ("throws --sides 5", "4, 6, 8, 10, 12 or 20"),
        ("check - --sides 101", "2 to 100"),
        (
            "histogram --rolls 1000000000000001",
            "1,000,000,000,000,000",
        ),
        ("roll d6 --times 2m", "1,000,000"),
        ("odds 1001d2", "1,000 dice"),
        (&format!("dice show {}", "n".repeat(65)), "64 characters"),
        ("dice show a\x1b[2Jb", "control character"),
    ] {
        home.run(args, "").fails(2, limit);
    }
}

#[test]
fn help_completions_and_the_manual_come_from_the_definition() {
    let home = Home::new();
    insta::assert_snapshot!(home.run("--help", "").ok().replace(".exe", ""));
    assert!(
        home.run("completions zsh", "")
            .ok()
            .contains("--skip-invalid")
    );
    assert!(home.run("man", "").ok().contains("\\-\\-allow\\-repeat"));
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    home.run("dice import red - --sides 6", &"1 2 ".repeat(5000))
        .ok();
    for args in [
        "--help",
        "man",
        "completions bash",
        "snake-eyes --sides 20 --seed 1",
        "histogram --rolls 9 --csv",
        "odds 99d99",
        "odds 99d99 --csv",
        "odds 99d99 --json",
        "roll d6 --times 1m --seed 1",
        "dice export red",
        "dice list",
        "dice show red",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home
            .command(&args.split(' ').collect::<Vec<_>>())
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args}: {output:?}"
        );
    }
}
