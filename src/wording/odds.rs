//! Odds and rolls in words.

use crate::notation::tree::Expression;
use crate::rolling::roller::{Roll, RolledDie};
use crate::stats::distribution::{Contest, Distribution};
use crate::text::trimmed;

/// "Mean 12.244599 (15869/1296), spread 2.85, from 3 to 18".
pub fn summary(odds: &Distribution) -> String {
    let fraction = match odds.mean_fraction {
        Some((part, whole)) if !1_000_000_u64.is_multiple_of(whole) => format!(" ({part}/{whole})"),
        _ => String::new(),
    };
    let (low, high) = odds.totals().range().into_inner();
    format!(
        "Mean {}{fraction}, spread (sd) {}, from {low} to {high}",
        trimmed(odds.mean, 6),
        trimmed(odds.sd, 2)
    )
}

/// "Chance of at least 15: 51.00% (51/100)", if the expression asks that.
pub fn answer(expression: &Expression, odds: &Distribution) -> Option<String> {
    let (relation, target) = expression.comparison?;
    Some(format!(
        "Chance of {} {target}: {}",
        relation.words(),
        odds.chance(relation, target)
    ))
}

pub fn contest(first: &str, second: &str, Contest { beats, ties, loses }: &Contest) -> String {
    format!("{first} beats {second} {beats}, ties {ties}, loses {loses}")
}

/// "13 = [5 6 (1) 2]", with dropped dice in parentheses and `6!2` for an explosion.
pub fn roll(roll: &Roll) -> String {
    let mut text = roll.total.to_string();
    match roll.success {
        Some(true) => text += " (yes)",
        Some(false) => text += " (no)",
        None => {}
    }
    for (position, group) in roll.groups.iter().enumerate() {
        let sign = match (position, group.iter().any(|die| die.subtracted)) {
            (0, false) => "= ",
            (0, true) => "= -",
            (_, false) => "+ ",
            (_, true) => "- ",
        };
        text += &format!(
            " {sign}[{}]",
            group.iter().map(die).collect::<Vec<_>>().join(" ")
        );
    }
    if roll.modifier != 0 && !roll.groups.is_empty() {
        text += &format!(
            " {} {}",
            if roll.modifier < 0 { '-' } else { '+' },
            roll.modifier.abs()
        );
    }
    text
}

fn die(die: &RolledDie) -> String {
    let faces = die
        .faces
        .iter()
        .map(i64::to_string)
        .collect::<Vec<_>>()
        .join("!");
    if die.kept {
        faces
    } else {
        format!("({faces})")
    }
}

pub const DROPPED_LEGEND: &str = "dropped dice in parentheses";
