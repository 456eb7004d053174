//! `--png` and `--view`.

#![allow(clippy::unwrap_used)]

mod support;

use support::Home;

const THROWS: &str = "Red,Blue\n5,1\n1,6\n6,2\n";

#[test]
fn every_view_has_a_card_of_its_own_that_is_wider_than_high() {
    let home = Home::new();
    for (command, views) in [
        ("check - --sides 6 --column Red", "answer details over-time"),
        ("check - --sides 6 --as columns", "table averages"),
        (
            "histogram --rolls 100 --seed 1",
            "bars stars pairs average samples",
        ),
        ("odds 2d6 d12", "exactly at-least at-most table"),
        ("odds [1..3]d6", "table lines"),
    ] {
        let mut seen = Vec::new();
        for view in views.split(' ') {
            let card = home
                .run(&format!("{command} --svg --view {view}"), THROWS)
                .ok();
            let size = card
                .split("viewBox=\"0 0 ")
                .nth(1)
                .unwrap()
                .split(['"', ' ']);
            let size = Vec::from_iter(size.take(2).map(|length| length.parse::<u32>().unwrap()));
            assert!(
                size[0] > size[1] && !seen.contains(&card),
                "{command} {view}"
            );
            seen.push(card);
        }
        assert_eq!(home.run(&format!("{command} --svg"), THROWS).ok(), seen[0]);
        home.run(&format!("{command} --svg --view none"), THROWS)
            .fails(2, views.split(' ').next().unwrap());
        home.run(&format!("{command} --view table"), THROWS)
            .fails(2, "--png");
        home.run(&format!("{command} --png --json"), THROWS)
            .fails(2, "--json");
    }
}

#[test]
fn a_png_is_sharp_enough_for_a_chat() {
    let output = assert_cmd::cargo::cargo_bin_cmd!()
        .args(["odds", "2d6", "--png"])
        .output()
        .unwrap();
    assert!(output.stdout.starts_with(b"\x89PNG"));
    assert_eq!(output.stdout[16..20], 1_600_u32.to_be_bytes());
}
