//! The line commands, piped.

mod support;

use std::process::Stdio;

use serde_json::json;
use support::Home;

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
        .fails(1, "1,000 characters");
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
        ("odds 100001d2", "100,000 dice"),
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
fn the_manual_page_has_the_examples() {
    let page = Home::new().run("man", "").ok();
    let (_, examples) = page.split_once(".SH EXAMPLES").unwrap();
    assert!(examples.starts_with("\n.nf\n  dicelab "), "{examples}");
    assert!(examples.contains("dicelab roll 4d6kh3 \\-\\-times 6"));
}

#[test]
fn completions_offer_files_only_where_one_is_taken() {
    let home = Home::new();
    let zsh = home.run("completions zsh", "").ok();
    let offering = zsh
        .lines()
        .filter(|line| line.contains(":_files") || line.contains(":_default"));
    let offering: Vec<_> = offering.collect();
    assert!(offering.iter().any(|line| line.contains("--from")));
    for line in offering {
        assert!(
            line.contains("--from=")
                || line
                    .trim_start_matches(['\'', '*', ':'])
                    .starts_with("file"),
            "{line}"
        );
    }
    assert!(
        home.run("completions fish", "")
            .ok()
            .contains("not __fish_seen_subcommand_from check import")
    );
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
