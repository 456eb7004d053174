//! The manual lists exactly the keys that the tables bind.

use clap::ValueEnum;

use super::*;
use crate::launch::ScreenId;
use crate::tui::app::global_keys;
use crate::tui::keys::Binding;

fn table<A: Copy>(bindings: Vec<Binding<A>>) -> String {
    let row = |binding: &Binding<A>| {
        format!(
            "| `{}` | {} |\n",
            binding.names().replace(' ', "` `"),
            binding.help
        )
    };
    format!(
        "| Keys | Action |\n|---|---|\n{}",
        bindings.iter().map(row).collect::<String>()
    )
}

#[test]
fn the_documented_keys_equal_the_key_tables() {
    let manual = include_str!("../../../docs/screens.md");
    let documented = |title: &str| -> String {
        let section = manual
            .split("\n## ")
            .find(|section| section.lines().next() == Some(title))
            .unwrap_or_default();
        section
            .lines()
            .filter(|line| line.starts_with('|'))
            .map(|line| format!("{line}\n"))
            .collect()
    };
    let mut session = Session::new("--screen throws");
    let App { screens, lab, .. } = &session.keys("⌃o").app;
    let all = ScreenId::value_variants()
        .iter()
        .map(|&id| screens.tab(id))
        .chain([screens.get(ScreenId::Throws)]);
    let tables = all
        .map(|screen| (screen.title(), table(screen.bindings(lab))))
        .chain([("Everywhere", table(global_keys()))]);
    let outdated = tables
        .filter(|(title, table)| documented(title) != *table)
        .map(|(title, table)| format!("## {title}\n{table}\n"));
    let outdated: String = outdated.collect();
    assert!(
        outdated.is_empty(),
        "docs/screens.md should say:\n{outdated}"
    );
}
