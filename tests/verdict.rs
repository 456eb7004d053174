//! The verdict as the commands give it.

#![allow(clippy::unwrap_used)]

mod support;

use serde_json::{Value, json};
use support::Home;

const CURSED: &str = "1 1 1 7 12 3 9 15 4 6 11 2 8 19 5 7 10 3 6 13 4 9 2 8 9\n";

/// So many throws of each face of a d6, the faces taking turns.
fn throws(counts: [usize; 6]) -> String {
    let mut text = String::new();
    for round in 0..counts.into_iter().fold(0, usize::max) {
        for face in (1..=6).filter(|face| round < counts[face - 1]) {
            text += &format!("{face}\n");
        }
    }
    text
}

#[track_caller]
fn assert_close(found: &Value, expected: f64) {
    let is_close = |found: f64| (found / expected - 1.0).abs() < 1e-5;
    assert!(
        found.as_f64().is_some_and(is_close),
        "{found} for {expected}"
    );
}

#[test]
fn json_says_what_has_been_shown() {
    let checked = Home::new().json("check - --sides 6", &throws([100; 6]));
    let fairness = &checked["fairness"];
    assert_eq!(fairness["verdict"], "no_bias_found");
    assert_eq!(fairness["within"], 0.5);
    assert_eq!(fairness["average"]["fair"], 3.5);
    assert_eq!(fairness["average"]["leans"], json!(null));
    assert_close(&fairness["average"]["low"], 3.22568);
    assert_close(&fairness["average"]["high"], 3.77432);
    assert!((1.35..1.5).contains(&fairness["catches"].as_f64().unwrap()));
    assert_eq!(checked["luck"], json!(null));
}

#[test]
fn a_short_file_gets_its_luck() {
    let home = Home::new();
    let luck = &home.json("check - --sides 20", CURSED)["luck"];
    assert_close(&luck["at_most"], 0.00111568);
    assert_close(&luck["at_least"], 0.999013);
    assert_eq!(luck["longest_run"], 3);
    assert_close(&luck["run_chance"], 0.0535725);
    let text = home.run("check - --sides 20", CURSED).ok();
    assert!(text.contains("Luck: 1 fair run in 900 is this low. Three 1s in a row"));
    assert_eq!(text.matches("Average 7.0").count(), 1, "{text}");
}

#[test]
fn three_throws_get_one_quiet_line() {
    let text = Home::new().run("check - --sides 6", "5 1 6\n").ok();
    let answer = "Average 4.00, smallest 1, largest 6.\nToo few throws to test the die: a first look needs 30.\n";
    assert!(
        text.starts_with(answer) && text.ends_with("\n3 throws of a d6.\n"),
        "{text}"
    );
}

/// A home with an even d6, one that rolls high, and sums of 2d6 taken for a d12.
fn with_three_dice() -> Home {
    let home = Home::new();
    let sums: String = (0..360)
        .map(|n| format!("{}\n", n % 6 + n / 6 % 6 + 2))
        .collect();
    for (name, sides, throws) in [
        ("even", 6, throws([100; 6])),
        ("<b>&", 6, throws([50, 60, 100, 100, 140, 150])),
        ("catan", 12, sums),
    ] {
        let throws: Vec<&str> = throws.lines().collect();
        let count = throws.len();
        // Each line is synced to the disk on its own.
        let lines: String = throws
            .chunks(60)
            .map(|line| line.join(" ") + "\n")
            .collect();
        let command = format!("throws --sides {sides} --count {count} --die {name}");
        home.run(&command, &lines).ok();
    }
    home
}

#[test]
fn dice_are_compared_in_text_and_json() {
    let home = with_three_dice();
    insta::assert_snapshot!(home.run("dice compare even <b>&", "").ok());
    let dice = &home.json("dice compare even <b>&", "")["dice"];
    let told = |die: &Value| json!([die["name"], die["stands_out"], die["higher_than"]]);
    assert_eq!(told(&dice[0]), json!(["even", false, []]));
    assert_eq!(told(&dice[1]), json!(["<b>&", true, ["even"]]));
    assert_eq!(dice[1]["fairness"]["average"]["leans"], "high");
    home.run("dice compare even", "").fails(2, "NAME");
    home.run("dice compare even even", "")
        .fails(2, "named twice");
    home.run("dice compare even odd", "").fails(1, "odd");
}

#[test]
fn a_picture_names_its_dice_as_text_and_gives_their_verdict() {
    let home = with_three_dice();
    let one = home.run("dice show <b>& --svg", "").ok();
    for text in [
        "<svg",
        "&lt;b&gt;&amp;",
        "600 throws of a d6",
        "This die is biased",
    ] {
        assert!(one.contains(text), "no {text} in {one}");
    }
    let two = home
        .run("dice compare even <b>& --svg --view averages", "")
        .ok();
    assert!(
        two.contains("&lt;b&gt;&amp; rolls higher than even"),
        "{two}"
    );
    assert!(!one.contains("<b>") && !two.contains("<b>"));
}

#[test]
fn sums_taken_for_a_die_are_doubted_and_never_called_biased() {
    let home = with_three_dice();
    for command in [
        "dice show catan",
        "dice show catan --svg",
        "throws --die catan --count 1",
    ] {
        let text = home.run(command, "7\n").ok();
        assert!(
            text.contains("throws of 2d6") && !text.contains("bias"),
            "{text}"
        );
    }
    for command in ["dice list", "dice compare even catan"] {
        let text = home.run(command, "").ok();
        let row = text.lines().find(|row| row.starts_with("catan")).unwrap();
        assert!(
            row.contains("looks like 2d6") && text.contains("Ctrl-Y"),
            "{text}"
        );
    }
    let shown = home.json("dice show catan", "");
    assert_eq!(shown["fairness"]["verdict"], "withheld");
    assert_eq!(shown["doubts"].as_array().unwrap().len(), 1);
}

#[test]
fn a_p_value_is_never_zero() {
    let counts = "1000 1000 1000 1000 1000 3000";
    let json = Home::new().json("check - --sides 6 --as tally", counts);
    assert_eq!(json["fairness"]["p_value"], 0.0_f64.next_up());
}

/// The finding that some words tell of each of the dice, or of the only one.
fn finding_in(words: &str) -> &'static str {
    let signs = [
        ("withheld", &["no verdict", "looks like"][..]),
        (
            "biased",
            &["is biased", "  biased", ", biased", "looks biased"],
        ),
        ("leans", &["rolls low", "rolls high"]),
        ("too_few", &["too few throws"]),
        ("doubtful", &["suspicious"]),
        ("no_bias_found", &["no bias found", "fair to within"]),
    ];
    let words = words.to_lowercase();
    let found = signs
        .iter()
        .find(|(_, signs)| signs.iter().any(|sign| words.contains(sign)));
    found.unwrap_or_else(|| panic!("{words}")).0
}

fn finding_of(die: &serde_json::Value) -> &str {
    let verdict = die["fairness"]["verdict"].as_str().unwrap();
    assert_eq!(
        verdict == "withheld",
        die["doubts"] != serde_json::json!([])
    );
    match die["fairness"]["average"]["leans"].as_str() {
        Some(_) if verdict != "biased" => "leans",
        _ => verdict,
    }
}

#[test]
fn the_text_the_json_and_the_picture_tell_the_same_finding() {
    use rand::{RngExt, SeedableRng};
    let rng = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(19);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..12 {
        let home = Home::new();
        let mut file = "Die,Roll\n".to_owned();
        let names = ["set-a", "set-b", "set-c"];
        for name in ["a", "b", "c"] {
            let (kind, throws) = (
                rng.random_range(0..5),
                [20, 90, 400][rng.random_range(0..3)],
            );
            for _ in 0..throws {
                let [fair, other] = [(); 2].map(|()| rng.random_range(1..=12));
                let throw = match kind {
                    0 => rng.random_range(1..=6) + rng.random_range(1..=6),
                    1 if other <= 2 => 12,
                    2 if other <= 5 => fair.min(rng.random_range(1..=12)),
                    _ => fair,
                };
                file += &format!("{name},{throw}\n");
            }
        }
        let checked = home.json("check - --sides 12 --by Die", &file);
        let table = home.run("check - --sides 12 --by Die", &file).ok();
        home.run("dice import set - --sides 12 --by Die --yes", &file)
            .ok();
        let compare = format!("dice compare {}", names.join(" "));
        let [compared, listed] = [&compare, "dice list"].map(|command| home.json(command, ""));
        let picture = home
            .run(&format!("{compare} --svg --view averages"), "")
            .ok();
        let texts = Vec::from_iter(picture.lines().filter(|line| !line.starts_with('<')));
        let note = |name| texts.windows(2).find(|pair| pair[0] == name).unwrap()[1];
        for (index, name) in names.into_iter().enumerate() {
            let die = &checked["dice"][index];
            let finding = finding_of(die);
            seen.insert(finding.to_owned());
            let row = table
                .lines()
                .find(|row| row.starts_with(&format!("{}  ", &name[4..])));
            assert_eq!(finding_in(row.unwrap()), finding);
            assert_eq!(row.unwrap().contains("  biased"), die["stands_out"]);
            assert_eq!(finding_in(note(name)), finding);
            assert_eq!(finding_of(&compared["dice"][index]), finding);
            assert_eq!(compared["dice"][index]["stands_out"], die["stands_out"]);
            assert_eq!(listed["dice"][index]["verdict"], die["fairness"]["verdict"]);
            assert_eq!(
                finding_of(&home.json(&format!("dice show {name}"), "")),
                finding
            );
            for flag in ["", "--svg"] {
                let shown = home.run(&format!("dice show {name} {flag}"), "").ok();
                assert_eq!(finding_in(&shown), finding, "{shown}");
            }
        }
    }
    assert!(seen.len() >= 5, "{seen:?}");
}

#[test]
fn json_says_when_ordered_throws_first_looked_biased() {
    let biased_at = |flags: &str, throws: &str| {
        Home::new().json(&format!("check - --sides 6 {flags}"), throws)["fairness"]["biased_at"]
            .clone()
    };
    let spell = throws([5; 6]) + &"1\n".repeat(16) + &throws([0, 16, 16, 16, 16, 16]);
    let at = biased_at("", &spell).as_u64().unwrap() as usize;
    let verdict_after = |n| {
        Home::new().json(
            "check - --sides 6",
            &String::from_iter(spell.split_inclusive('\n').take(n)),
        )["fairness"]["verdict"]
            == "biased"
    };
    assert_eq!([at - 1, at, 126].map(verdict_after), [false, true, false]);
    assert_eq!(biased_at("", &("1\n".repeat(50) + "2\n")), json!(null));
    assert_eq!(biased_at("--as tally", "90 10 10 10 10 10"), json!(null));
}

#[test]
fn dice_that_pass_alone_are_also_judged_together() {
    let die = |name: &str, counts| {
        String::from_iter(
            throws(counts)
                .lines()
                .map(|throw| format!("{name},{throw}\n")),
        )
    };
    let mould =
        String::from_iter((1..=9).map(|n| die(&format!("Die {n}"), [14, 20, 20, 20, 20, 26])));
    let file = format!(
        "Die,Roll\n{mould}{}",
        die("Loaded", [20, 20, 90, 20, 20, 20])
    );
    let home = Home::new();
    let together = &home.json("check - --sides 6 --by Die", &file)["together"];
    assert_eq!(
        [&together["throws"]["n"], &together["fairness"]["verdict"]],
        [&json!(1_080), &json!("biased")]
    );
    let text = home.run("check - --sides 6 --by Die", &file).ok();
    assert!(
        text.starts_with(
            "Loaded is biased: too many 3s (90; 32 is fair).\nWithout Loaded, the set"
        ),
        "{text}"
    );
    assert!(text.contains("on 9 of 9 dice"));
    let two = format!(
        "Die,Roll\n{}{}",
        die("a", [9; 6]),
        die("b", [90, 9, 9, 9, 9, 9])
    );
    assert_eq!(
        home.json("check - --sides 6 --by Die", &two)["together"],
        json!(null)
    );
}
