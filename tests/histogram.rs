//! `histogram`, piped.

mod support;

use serde_json::json;
use support::Home;

const TEN_PAIRS: &str = "4 5\n6 2\n3 5\n6 4\n2 5\n3 3\n1 6\n2 2\n5 6\n2 3\n";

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
fn a_histogram_rolls_exactly_what_is_asked() {
    let run = Home::new().json("histogram --sides 20 --seed 1 --threads 8", "50,000,001\n");
    assert_eq!(
        [&run["rolls"], &run["sums"]["n"], &run["faces"]["n"]],
        [50_000_001, 50_000_001, 100_000_002]
    );
}

#[test]
fn any_expression_as_stars_json_and_csv() {
    let home = Home::new();
    insta::assert_snapshot!(home.run("histogram --of 4dF>=1 --seed 7", "1000\n").ok());
    let run = home.json("histogram --of 4d6kh3 --seed 42 --rolls 4", "");
    assert_eq!(
        [&run["seed"], &run["rolls"], &run["totals"]["n"]],
        [42, 4, 4]
    );
    assert_eq!(run["totals"]["counts"].as_object().unwrap().len(), 16);
    assert_eq!((run.get("hits"), run.get("fairness")), (None, None));
    let csv = home
        .run("histogram --of d2*10 --seed 1 --rolls 1 --csv", "")
        .ok();
    let rows: Vec<_> = csv.lines().skip(1).collect();
    assert!(rows.len() == 2 && rows[1].starts_with("total,20,"), "{csv}");
}

#[test]
fn the_hits_of_a_question_are_its_totals_that_meet_it() {
    let run = Home::new().json("histogram --of 2d6>=12 --seed 1 --rolls 5000", "");
    assert!(run["hits"].as_u64() > Some(100));
    assert_eq!(run["hits"], run["totals"]["counts"]["12"]);
}

#[test]
fn against_another_roll_there_is_a_verdict() {
    let home = Home::new();
    let verdict = |of: &str| {
        let args = format!("histogram --of {of} --against d6 --seed 1 --rolls 2000");
        home.json(&args, "")["fairness"]["verdict"].take()
    };
    assert_eq!(verdict("d{1..5,6:2}"), "biased");
    assert_eq!(verdict("d5"), "biased");
    assert_eq!(verdict("7-d6"), "no_bias_found");
    home.run("histogram --of d8 --against d6 --rolls 9", "")
        .fails(2, "d8 can give 7 and d6 cannot");
}

#[test]
fn thrown_pairs_come_from_two_chosen_columns_and_sums_are_sent_to_check() {
    let home = Home::new();
    let log = "Red,Green,Blue\n1,2,6\n3,2,6\n5,4,6\n2,2,5\n";
    let run = home.json("histogram --from - --column red --column blue", log);
    assert_eq!(
        [&run["rolls"], &run["sums"]["min"], &run["sums"]["max"]],
        [4, 7, 11]
    );
    home.run("histogram --from -", &"7\n8\n6\n11\n5\n7\n9\n4\n".repeat(8))
        .fails(1, "--of 2d6");
}

#[test]
fn every_kind_of_run_has_a_picture_that_names_its_origin() {
    let home = Home::new();
    for (args, words) in [
        ("--rolls 500 --seed 77", "77"),
        ("--of 3d6>=12 --rolls 500 --seed 77", "3d6&gt;=12"),
        ("--of d5 --against d6 --rolls 500 --seed 77", "biased"),
        ("--from -", "standard input"),
    ] {
        let svg = home.run(&format!("histogram --svg {args}"), TEN_PAIRS).ok();
        assert!(
            svg.trim_end().ends_with("</svg>") && svg.contains(words),
            "{args}: {svg}"
        );
    }
}

#[test]
fn a_roll_with_too_many_totals_for_its_odds_is_still_simulated() {
    let home = Home::new();
    let run = home.json("histogram --of d500000 --seed 1 --rolls 20", "");
    assert_eq!(run["totals"]["counts"].as_object().unwrap().len(), 20);
    assert!(
        home.run("histogram --of d500000 --rolls 20 --svg", "")
            .ok()
            .contains("</svg>")
    );
}

#[test]
fn sums_are_pointed_to_their_roll() {
    let refusal = |text, cause| drop(Home::new().run("histogram --from -", text).fails(1, cause));
    for text in [
        "7\n9\n4\n11\n6\n7",
        "Game,Sum\n1,7\n2,9\n3,4\n4,11",
        "7 9\n4 11\n6 7",
    ] {
        refusal(text, "not what each die showed. Use dicelab check --of 2d6");
    }
    refusal("2 5\n3 7\n4 4", "line 2");
    refusal("3\n5\n2\n6", "line 1");
}
