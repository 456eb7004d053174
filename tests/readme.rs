//! The README's examples print what it says they do.

mod support;

use std::fs;

use support::Home;

/// Whether `output` is `expected`, in which a line of `...` stands for any lines.
fn matches(expected: &[&str], output: &[&str]) -> bool {
    match expected {
        [] => output.is_empty(),
        ["...", rest @ ..] => (0..=output.len()).any(|skipped| matches(rest, &output[skipped..])),
        [line, rest @ ..] => output.first() == Some(line) && matches(rest, &output[1..]),
    }
}

#[test]
fn the_examples_print_what_is_shown() {
    let home = Home::new();
    fs::create_dir(home.path("assets")).unwrap();
    fs::write(
        home.path("assets/wolf.csv"),
        include_str!("../assets/wolf.csv"),
    )
    .unwrap();
    let blocks = include_str!("../README.md")
        .split("```")
        .filter_map(|block| block.strip_prefix("console"));
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("\n$ dicelab ").skip(1))
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, expected) = example.split_once('\n').unwrap();
        let words = shlex::split(command).unwrap();
        let args: Vec<_> = words.iter().map(String::as_str).collect();
        let output = home.run_args(&args, "").ok();
        assert!(
            matches(
                &Vec::from_iter(expected.lines()),
                &Vec::from_iter(output.lines())
            ),
            "{command} printed\n{output}"
        );
    }
}
