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
