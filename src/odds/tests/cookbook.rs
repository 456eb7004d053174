//! The figures in `docs/notation.md`.

use super::solved;
use crate::text::trimmed;

#[test]
fn the_cookbook_is_right() {
    let page = include_str!("../../../docs/notation.md");
    let (_, from_cookbook) = page.split_once("\n## Cookbook\n").unwrap();
    let cookbook = from_cookbook.split("\n## ").next().unwrap();
    let recipes: Vec<&str> = cookbook
        .lines()
        .filter(|line| line.starts_with('|') && line.contains('`'))
        .collect();
    assert!(recipes.len() >= 20);
    for recipe in recipes {
        let [_, text, figure] = recipe.split('`').collect::<Vec<_>>()[..] else {
            panic!("one expression belongs in {recipe}");
        };
        let solved = solved(text);
        let found = match &solved.answer {
            Some(answer) => answer.chance.percent(),
            None => format!("mean {}", trimmed(solved.odds.mean, 2)),
        };
        assert_eq!(figure.trim_matches([' ', '|']), found, "{text}");
    }
}
