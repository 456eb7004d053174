//! Two dice a line.

use super::*;

/// The number of pairs and their average sum, or the refusal.
fn pairs(text: &str, given: &str) -> String {
    match read_with(text, &options(&format!("as=pairs {given}"))) {
        Ok(reading) => {
            let (pairs, sum) = (
                reading.throw_count() / 2,
                ordered(&reading).iter().sum::<i64>(),
            );
            format!("{pairs} at {:.1}", sum as f64 / pairs as f64)
        }
        Err(error) => error.to_string() + &bracketed(&error.remedies),
    }
}

#[test]
fn pairs_come_two_a_line() {
    for text in [
        "1 5\n2 2\n3 5",
        "1,5\n2 2\n\n3;5",
        "Game\nFirst;Second\n1;5\n2;2\n3;5",
        "Roll,Red,Blue,Sum\n1,1,5,6\n2,2,2,4\n3,3,5,8",
        "1 1 5\n2 2 2\n3 3 5",
        "(1,5)\n(2,2)\n(3,5)",
        "Group,Die 1,Die 2\n1,1,5\n1,2,2\n2,3,5",
    ] {
        assert_eq!(pairs(text, ""), "3 at 6.0", "{text:?}");
    }
    for (text, cause) in [
        ("1 5\n2\n3 5", "line 2"),
        ("1 5\n2 2 4\n3 5", "line 2"),
        ("1 5\n2 7", "line 2"),
        ("4 1 5\n2 2 2\n6 3 5", "the dice of one throw"),
        ("Face,Count\n1,5\n2,2", "counts"),
        ("Sum,Count\n2,1\n3,2\n4,3", "counts"),
        ("Trial,Result\n1,5\n2,3\n3,4", "two dice"),
        ("Throw,Result\n1,5\n2,2\n3,5", "two dice"),
    ] {
        assert_has(pairs(text, ""), cause);
    }
}

#[test]
fn two_of_several_columns_are_chosen() {
    let text = "Red,Blue,Green\n3,4,1\n6,2,1\n2,2,4";
    assert_ends(pairs(text, ""), "[column=Red column=Blue]");
    assert_eq!(pairs(text, "column=green column=1"), "3 at 5.7");
    assert_has(pairs(text, "column=Red"), "two columns");
    assert_has(pairs(text, "column=Red column=1"), "chosen twice");
}
