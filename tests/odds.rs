//! `odds` and `roll`, piped.

mod support;

use serde_json::json;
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
