//! Whatever comes in, the app neither panics nor miscounts.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::seeded;

#[derive(Clone, Debug)]
enum Input {
    Keys(String),
    Paste(String),
    Tick(u64),
    Resize(u16, u16),
}

/// Holds no `x`: an export would write into the working folder.
fn input() -> impl Strategy<Value = Input> {
    prop_oneof![
            8 => "[\n\n\n\t⇤⎋⌫←→↑↓⇱⇲ ?+a-wyz0-9骰/-]".prop_map(Input::Keys),
            4 => "[0-9]{1,2}\n".prop_map(Input::Keys),
            2 => "⌃[uknorlpevyd]".prop_map(Input::Keys),
            1 => "[1-9]d[1-9]0?(kh|!|>=[0-9]{1,3}|-d4)?\n?".prop_map(Input::Keys),
            1 => "n(a: )?\\[-?[0-3]\\.\\.[1-4]\\](d[46])?(>=\\[1,3\\])?\n".prop_map(Input::Keys),
    1 => "([1-6][ \n,]){1,40}|\\PC{0,300}|[\0-\x1f]{1,5}".prop_map(Input::Paste),
            3 => (0u64..2000).prop_map(Input::Tick),
            1 => (0u16..=300, 0u16..=100).prop_map(|(width, height)| Input::Resize(width, height)),
            2 => (58u16..=84, 15u16..=26).prop_map(|(width, height)| Input::Resize(width, height)),
        ]
}

/// Stays on Throws and Saved. An export is left at once, before it can be confirmed.
fn input_on_dice() -> impl Strategy<Value = Input> {
    prop_oneof![
        8 => "[\n\n\n⎋⎋⌫←→↑↓⇱⇲  acdnvy/]".prop_map(Input::Keys),
        2 => "[0-9]{1,2}\n".prop_map(Input::Keys),
        5 => "⌃[uknoorlppevyd]".prop_map(Input::Keys),
        1 => "⌃x⎋|⌃ov|⌃o ↓ c|⌃p\n\n|⌃pd|⌃o⌃d".prop_map(Input::Keys),
        1 => "([1-6] ){1,40}".prop_map(Input::Paste),
        1 => (0u64..2000).prop_map(Input::Tick),
        1 => (60u16..=150, 16u16..=42).prop_map(|(width, height)| Input::Resize(width, height)),
    ]
}

fn apply(session: &mut Session, input: Input) {
    check(match input {
        Input::Keys(keys) => session.keys(&keys),
        Input::Paste(text) => session.paste(&text),
        Input::Tick(milliseconds) => session.send(Event::Tick(Duration::from_millis(milliseconds))),
        Input::Resize(width, height) => session.resize(width, height),
    });
}

fn check(session: &mut Session) {
    let buffer = session.buffer();
    assert!(
        !buffer
            .content
            .iter()
            .any(|cell| cell.symbol().contains(char::is_control))
    );

    let tables = session.app.live_keys();
    let live: Vec<_> = tables
        .iter()
        .flatten()
        .flat_map(|binding| binding.keys())
        .collect();
    for (index, key) in live.iter().enumerate() {
        assert!(!live[..index].contains(key), "{key} is bound twice");
    }
    histogram::check_tallies(session);
    throws::check_die_in_hand(session);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn random_input_never_panics_and_every_tally_adds_up(
        screen in "die|snake-eyes|throws|histogram|odds|saved",
        sides in 4u32..=20,
        inputs in prop::collection::vec(input(), 100),
    ) {
        let mut session = Session::new(&format!("--screen {screen} --sides {sides}"));
        for input in inputs {
            apply(&mut session, input);
        }
    }
}

#[test]
fn random_input_on_saved_dice_reaches_every_dialog_and_view() {
    let unseen = RefCell::new(vec![
        "The next die",
        "Another roll",
        "New name",
        "History of",
        "Change throw",
        "Delete the",
        "for good?",
        "Import",
        "quick entry",
        "Evidence of bias",
        "[Averages]",
        "is usual",
        "Copied",
    ]);
    let sums: String = (0..72)
        .map(|n| format!("{} ", n % 6 + n / 6 % 6 + 2))
        .collect();
    let inputs = prop::collection::vec(input_on_dice(), 60);
    let outcome = TestRunner::new(seeded(20)).run(&inputs, |inputs| {
        // A d6, and then sums of 2d6 taken for a d12.
        let mut session = throws::taking(6);
        session.keys("1 2 3 4 5 6 ⌃n12\n").keys(&sums);
        for input in inputs {
            apply(&mut session, input);
            let screen = session.screen();
            unseen.borrow_mut().retain(|text| !screen.contains(text));
        }
        Ok(())
    });
    outcome.unwrap();
    assert_eq!(unseen.into_inner(), [""; 0]);
}

/// Keys that lead to each mode and modal, from Throws with two throws of a d6.
const WAYS_IN: [&str; 32] = [
    "",
    "?",
    "⎋",
    "⌃p",
    "⌃p\n",
    "⌃p\n\n",
    "⌃pd",
    "⌃x",
    "⌃r",
    "⌃l",
    "⌃n",
    "⌃e",
    "⌃e74d10!!kh37\n",
    "⌃n8\n⇤⇤4\t\t",
    "⇤⇤7\t\t",
    "⇤⇤",
    "⇤⇤⎋",
    "⇤",
    "⇤fm",
    "⇤fm\n",
    "\t",
    "\t10\n",
    "\t10\nv",
    "\t10\nvvvvm",
    "\t⌃g",
    "\t⌃e200d100\n",
    "\t\t",
    "\t\t\n",
    "⌃o",
    "⌃o⎋",
    "⌃o/",
    "⌃o⌃dy",
];

#[test]
fn every_mode_and_modal_survives_tiny_terminals_and_random_input() {
    let sessions = WAYS_IN.into_iter().map(|keys| {
        let mut session = throws::taking(6);
        session.keys("4 2 ").keys(keys);
        session
    });
    let pasting = |text: &str| {
        let mut session = throws::taking(6);
        session.paste(text);
        session
    };
    let solving = Session::new("--screen histogram --of 74d10!!kh37");
    let folder = store_trouble::folder_with_red();
    let _lock = store_trouble::lock(&folder);
    let opening = Session::in_folder("--screen throws --die red", folder);
    let mut pointing = pasting("Face,Count\n1,4\n2,9");
    pointing.keys("↓↓↓↓");
    let others = [
        opening,
        pointing,
        pasting("Face,Count\n1,4\n2,9"),
        pasting(&"1 2 ".repeat(9_000)),
        solving,
    ];
    let mut reached = BTreeMap::<String, bool>::new();
    let mut runner = TestRunner::new(seeded(1));
    for mut session in sessions.chain(others) {
        for (mode, is_present) in session.app.top().modes(&session.app.lab) {
            *reached.entry(mode).or_default() |= is_present;
        }
        let before = session.screen();
        for (width, height) in [(0, 0), (1, 1), (300, 1), (1, 100), (60, 16), (300, 100)] {
            check(session.resize(width, height));
        }
        assert_eq!(session.resize(80, 24).screen(), before);
        // Chance must not confirm an export, which would write into the working folder.
        if before.contains("Export to") {
            session.keys("⎋");
        }
        for _ in 0..10 {
            apply(
                &mut session,
                input().new_tree(&mut runner).unwrap().current(),
            );
        }
    }
    assert!(
        reached.values().all(|&is_reached| is_reached),
        "{reached:#?}"
    );
    // Six screens, and Prompt, Confirm, History, Preview and Waiting.
    let layers = BTreeSet::from_iter(reached.keys().map(|mode| mode.split(' ').next()));
    assert_eq!(layers.len(), 11, "{layers:#?}");
}
