//! `odds` and `roll`, piped.

mod support;

use serde_json::{Value, json};
use support::Home;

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
fn roll_marks_what_is_rerolled_raised_counted_and_chosen() {
    let home = Home::new();
    let rolls = [
        "4d6ro<=2min2",
        "6d6!cs>=5>=2",
        "{d8!,d6!}kh1",
        "repeat(3,2d6=8)",
        "(d4)d6dl1*2",
        "if(d20>=11)then(2d6+3)else(0)",
    ];
    let printed = rolls.iter().map(|text| {
        home.run(&format!("roll {text} --seed 42 --times 2"), "")
            .ok()
    });
    insta::assert_snapshot!(printed.collect::<String>());
    assert_eq!(
        home.json("roll d6ro<=2cs>=3 --seed 42", "")["rolls"][0]["dice"],
        json!([{"die": "d6", "value": 3, "faces": [3], "kept": true, "subtracted": false, "rerolled": [2], "counted": 1}])
    );
}

#[test]
fn what_is_too_much_for_the_odds_can_still_be_rolled() {
    let home = Home::new();
    home.run("odds d6 2+5000d100", "")
        .fails(2, "2+5000d100\n    ^");
    let dice = home.json("roll 5000d100", "")["rolls"][0]["dice"].take();
    assert_eq!(dice.as_array().unwrap().len(), 5000);
}

#[test]
fn questions_are_compared_by_their_chances() {
    let home = Home::new();
    let text = home.run("odds 3d6=10 3d6=9", "").ok();
    assert!(
        text.ends_with("3d6=10 is likelier than 3d6=9: 12.50% (1/8) against 11.57% (25/216)\n")
    );
    let versus = home.json("odds 3d6=10 3d6=9 3d6=11 d6", "")["versus"].take();
    assert_eq!(
        json!([0, 1, 2].map(|index| &versus[index]["likelier"])),
        json!(["first", "neither", null])
    );
}

#[test]
fn a_likely_misreading_gets_a_note() {
    let home = Home::new();
    let odds = home.json("odds 13d10>=5", "")["expressions"][0].take();
    assert_eq!(odds["chance"], 1.0);
    assert!(odds["note"].as_str().unwrap().contains("13d10cs>=5"));
    assert!(
        home.run("odds 2d6 +3", "")
            .err
            .contains("compares two expressions; for one, put it in quotes: dicelab odds '2d6 +3'")
    );
    assert_eq!(home.run("odds 2d6 3", "").err, "");
}

#[test]
fn odds_as_a_picture() {
    let home = Home::new();
    let picture = home.run("odds 3d6<=12 d20 --svg", "").ok();
    assert!(picture.starts_with("<svg") && picture.contains("odds of 3d6&lt;=12 and d20"));
    home.run(&format!("odds {}--svg", "d4 ".repeat(13)), "")
        .fails(2, "at most 12");
}

/// The simulation has its own fast ways to roll, and `check` its own way to read a total.
#[test]
fn every_form_is_simulated_and_checked_in_line_with_its_odds() {
    let home = Home::new();
    for text in [
        "d{1..5,6:2} + 2 coins - 2dF",
        "d00",
        "2d6ro<=2",
        "2d6min3",
        "4d6rr1kh3",
        "3d4!!kh1",
        "2d6x=1",
        "5d6dh1dl2",
        "8d6cs>=5",
        "3d10!cs>=8 >= 2",
        "{d4!,d6!}kh1",
        "{d4,d6,d8}dl1",
        "repeat(4, 2d6)kl2",
        "repeat(d3, 2d6=7)",
        "(d4)d6kh2",
        "match(6d6)",
        "straight(6d10)",
        "abs(d6-d6) * 3 // 2 + ceil(d6/4)",
        "min(d6, d8) - max(d4, 2)",
        "d8 > d6",
        "not d6 = 1 and coin or d4 = 4",
        "if d20+3 >= 15 then 3d6//2 else 3d6",
        "let p = 3d6; if p cs=6 >= 2 then 3 else (p kh1 >= 4) + (p kh1 = 6)",
    ] {
        let json = |args: &[&str], input: &str| -> Value {
            let args = [args, &["--json"]].concat();
            serde_json::from_str(&home.run_args(&args, input).ok()).unwrap()
        };
        let simulated = json(&["histogram", "--of", text, "--rolls=5000", "--seed=1"], "");
        let counts = simulated["totals"]["counts"].as_object().unwrap();
        let tally: String = counts
            .iter()
            .map(|(total, count)| format!("{total},{count}\n"))
            .collect();
        let checked = json(
            &["check", "-", "--of", text],
            &format!("total,count\n{tally}"),
        );
        let p = checked["fairness"]["p_value"].as_f64().unwrap();
        assert!(p > 1e-3, "{text}: p = {p}");
    }
}

#[test]
fn ranges_make_a_table_as_text_json_and_csv() {
    let home = Home::new();
    let run = |args: &[&str]| home.run_args(&[&["odds"], args].concat(), "");
    let pools = "Pool: [3..6]d6cs>=5 >= [1..3]";
    let builds = [
        "Sword: let ac = [14,16]; if d20+5 >= ac then 2d6+3 else 0",
        "Bow: let ac = [14,16]; if d20+7 >= ac then d8+3 else 0",
    ];
    insta::assert_snapshot!(
        [
            &[pools][..],
            &builds,
            &["d20+[-1..0]", "--csv"],
            &["=x: d6", "d4>=2", "--summary"],
            &["=x: d6", "d4>=2", "--summary", "--csv"]
        ]
        .map(|args| run(args).ok())
        .join("\n")
    );
    let json: serde_json::Value = serde_json::from_str(&run(&[pools, "--json"]).ok()).unwrap();
    let fifth = &json["expressions"][4];
    assert_eq!(json["versus"], serde_json::json!([]));
    assert_eq!(
        serde_json::json!([fifth["name"], fifth["values"], fifth["expression"]]),
        serde_json::json!(["Pool", [4, 2], "4d6cs>=5 >= 2"])
    );
    assert!((fifth["chance"].as_f64().unwrap() - 33.0 / 81.0).abs() < 1e-12);
}

#[test]
fn a_table_that_cannot_be_made_says_why() {
    for (args, says) in [
        ("odds [1..21]d6>=[1..20]", "limit is 400"),
        ("odds [1..300]d6 [1..300]d8", "limit is 400"),
        ("odds [1..999999999999]d6", "limit is 400"),
        ("odds [1,2]d[4,6]+[1,2]", "two ranges"),
        ("odds d20[1..3]", "whole number"),
        ("roll [1..3]d6", "in odds and on"),
        (
            "odds x:[1..3]d6kh[1..2]",
            "with A = 1 and B = 2: cannot keep",
        ),
    ] {
        Home::new().run(args, "").fails(2, says);
    }
}
