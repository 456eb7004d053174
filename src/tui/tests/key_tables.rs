//! The manual lists exactly the letters that the key tables bind.

use std::collections::BTreeMap;

use super::*;
use crate::tui::keys::{Grouping, Key};

#[test]
fn the_manual_gives_each_letter_with_its_screens() {
    let App { screens, .. } = &Session::new("").app;
    let mut bound: BTreeMap<char, Vec<&str>> = BTreeMap::new();
    for screen in screens {
        let commands = screen
            .keys_of_all_modes()
            .into_iter()
            .filter(|binding| binding.grouping != Grouping::Typing);
        for (key, _) in commands.flat_map(|binding| binding.keys) {
            if let Key::Char(letter @ 'a'..='z') = key {
                let titles = bound.entry(letter).or_default();
                if !titles.contains(&screen.title()) {
                    titles.push(screen.title());
                }
            }
        }
    }
    let (_, letters) = include_str!("../../../docs/screens.md")
        .split_once("## The letters")
        .unwrap();
    let documented = letters.lines().filter_map(|row| {
        let letter = row.strip_prefix("| `")?.chars().next()?;
        let titles = row.strip_suffix(" |")?.rsplit("| ").next()?;
        Some((letter, titles.split(", ").collect()))
    });
    assert_eq!(documented.collect::<BTreeMap<_, Vec<_>>>(), bound);
}
