//! Scripts written against a release keep working.
//!
//! The files in `released` were printed by commit 4741483, and must never be regenerated.

mod support;

use serde_json::Value;
use support::Home;

/// Fields that hold a sentence, which may be reworded.
const SENTENCES: [&str; 3] = ["meaning", "note", "reading"];

/// Every released field is still there with its value. New fields may stand beside them.
fn assert_kept(released: &Value, present: &Value, path: &str) {
    match (released, present) {
        (Value::Object(fields), _) => {
            for (name, value) in fields {
                let path = format!("{path}.{name}");
                let now = present
                    .get(name)
                    .unwrap_or_else(|| panic!("{path} is gone"));
                if !SENTENCES.contains(&name.as_str()) {
                    assert_kept(value, now, &path);
                }
            }
        }
        (Value::Array(before), Value::Array(now)) => {
            assert_eq!(before.len(), now.len(), "{path}");
            for (index, (before, now)) in before.iter().zip(now).enumerate() {
                assert_kept(before, now, &format!("{path}[{index}]"));
            }
        }
        _ => match (released.as_f64(), present.as_f64()) {
            (Some(before), Some(now)) if released.is_f64() => {
                assert!(
                    (before - now).abs() <= 1e-9 * before.abs(),
                    "{path}: {now} for {before}"
                );
            }
            _ => assert_eq!(released, present, "{path}"),
        },
    }
}

#[test]
fn the_json_of_the_first_release_is_still_given() {
    let wolf = include_str!("../assets/wolf.csv");
    for (args, input, released) in [
        (
            "histogram --sides 8 --rolls 200003 --seed 5",
            "",
            include_str!("released/histogram.json"),
        ),
        (
            "snake-eyes --sides 4 --seed 11",
            "",
            include_str!("released/snake-eyes.json"),
        ),
        (
            "roll 4d6kh3+2d4!-dF-1>=15 --times 4 --seed 9",
            "",
            include_str!("released/roll.json"),
        ),
        (
            "odds 4d6dl1-d4>=10 d3!+2dF",
            "",
            include_str!("released/odds.json"),
        ),
        (
            "check - --sides 6",
            wolf,
            include_str!("released/check.json"),
        ),
    ] {
        let present = Home::new().json(args, input);
        assert_kept(&released.parse().unwrap(), &present, args);
    }
}
