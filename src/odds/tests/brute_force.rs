//! The solver against the roller: once over every possible roll, and once over seeded ones.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use proptest::prelude::*;

use super::solved;
use crate::notation::Expression;
use crate::odds::solve;
use crate::rolling::{Draw, Outcome, RollingTable, Seed, Unrecorded};
use crate::seeded;
use crate::stats::{Chance, Relation};

const MOST_ROLLS: usize = 1_500;

/// Goes through every series of draws, as an odometer does.
#[derive(Default)]
struct EveryDraw {
    /// Each outcome, with how many there are.
    draws: Vec<(u64, u64)>,
    next: usize,
}

impl Draw for EveryDraw {
    fn one_of(&mut self, outcomes: u64) -> u64 {
        if self.next == self.draws.len() {
            self.draws.push((0, outcomes));
        }
        self.next += 1;
        self.draws[self.next - 1].0
    }
}

impl EveryDraw {
    fn advance(&mut self) -> Option<()> {
        self.next = 0;
        loop {
            let (outcome, outcomes) = self.draws.pop()?;
            if outcome + 1 < outcomes {
                self.draws.push((outcome + 1, outcomes));
                return Some(());
            }
        }
    }
}

/// Every roll, each with the number that its chance is one in. None if there are too many.
fn every_roll(expression: &Expression) -> Option<Vec<(Outcome, BigUint)>> {
    let mut table = RollingTable::new(EveryDraw::default(), Unrecorded);
    let mut rolls = Vec::new();
    while rolls.len() < MOST_ROLLS {
        let outcome = table.outcome(expression.root());
        rolls.push((
            outcome,
            table.draw.draws.iter().map(|draw| draw.1).product(),
        ));
        if table.draw.advance().is_none() {
            return Some(rolls);
        }
    }
    None
}

fn chance_of<'a>(rolls: impl Iterator<Item = &'a (Outcome, BigUint)>) -> Chance {
    let mut by_rarity: BTreeMap<&BigUint, u64> = BTreeMap::new();
    for (_, one_in) in rolls {
        *by_rarity.entry(one_in).or_default() += 1;
    }
    let out_of: BigUint = by_rarity.keys().copied().product();
    let ways = by_rarity
        .iter()
        .map(|(&one_in, &rolls)| &out_of / one_in * rolls)
        .sum();
    Chance { ways, out_of }
}

fn pools() -> impl Strategy<Value = String> {
    prop_oneof![
        "[1-5]d[1-6F]((kh|kl|dh|dl)[1-3]?){0,2}",
        "([1-4]|\\(d3\\)|\\(d3-1\\))(d[2-4]|coin|d\\{-2,0:2,5\\}|d\\{1\\.\\.2,2,9\\})(ro(1|>=3))?(min2)?((kh|kl|dh|dl)[12]){0,2}",
        "([12]|\\(coin\\))d[23F](!|x=1|xo|xo>=1|!!|!!kl1)",
    ]
}

fn read(pools: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let readings = "#|#|#|# cs(>=2|=1|<=2|>=\\(d3\\))|match\\(#\\)|straight\\(#\\)";
    (pools, readings).prop_map(|(pool, scoring)| scoring.replace('#', &pool))
}

fn texts() -> impl Strategy<Value = String> {
    let leaves = prop_oneof![4 => read(pools()), 1 => "-?[0-4]"];
    leaves.prop_recursive(3, 6, 2, |inner| {
        let forms = "\\(A\\)( [-+*] | // | mod | >= | < | = | and | or )\\(B\\)|(min|max)\\(A, B\\)|ceil\\(\\(A\\)/\\(B\\)\\)|(abs|-|not )\\(A\\)|\
                     if (d3 >= 2|coin) then A else B|if A then d2 else B";
        let lists = (inner.clone(), inner.clone(), "(\\{A, B, d2\\}|repeat\\((2|3|d2), A\\))(kh2|kl1|dl1|dh1dl1)?");
        let uses = || read("[pq]( kh1| kl2| dl1)?");
        prop_oneof![
            3 => (inner.clone(), inner.clone(), forms).prop_map(filled),
            2 => read(lists.prop_map(filled)),
            2 => (prop_oneof![pools(), inner.clone()], "p|p kh2|d3", uses(), "[-+*=]|>=|or", uses()).prop_map(
                |(named, renamed, first, operator, second)| {
                    format!("let p = {named}; let q = {renamed}; ({first}) {operator} ({second} + coin)")
                }
            ),
            1 => (pools(), "[hp]", "=|>=|<=").prop_map(|(named, name, sign)| format!("let p = {named}; let h = p kh1; h + p cs{sign}{name} > 1")),
            1 => (pools(), "[2-5]").prop_map(|(named, most)| format!("let p = {named}; ({most} - p cs>=2 - p cs=1)d2")),
            1 => (pools(), inner).prop_map(|(named, other)| format!("let p = {named}; p cs>=2 - p cs=1 + ({other})")),
        ]
    })
}

fn filled((first, second, form): (String, String, String)) -> String {
    form.replace('A', &first).replace('B', &second)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_odds_are_those_of_every_roll(
        (expression, rolls) in texts().prop_filter_map("refused, or too many rolls", |text| {
            let expression: Expression = text.parse().ok()?;
            every_roll(&expression).map(|rolls| (expression.text, rolls))
        })
    ) {
        let solved = solved(&expression);
        assert!(solved.odds.totals().iter().all(|total| solved.expression.bounds().contains(&total)), "{expression}");
        let mut by_total: BTreeMap<i64, Vec<_>> = BTreeMap::new();
        for roll in &rolls {
            by_total.entry(roll.0.total).or_default().push(roll);
        }
        assert!(solved.odds.totals().iter().eq(by_total.keys().copied()), "{expression}");
        for (total, rolls) in by_total {
            let chance = solved.odds.chance(Relation::Exactly, total);
            assert!(chance.compare(&chance_of(rolls.into_iter())).is_eq(), "{expression}: {total}");
        }
        assert_eq!(solved.answer.is_some(), rolls[0].0.success.is_some());
        if let Some(answer) = solved.answer {
            let holding = chance_of(rolls.iter().filter(|roll| roll.0.success == Some(true)));
            assert!(answer.chance.compare(&holding).is_eq(), "{expression}");
        }
    }
}

#[test]
fn seeded_rolls_follow_the_odds_of_every_form() {
    const ROLLS: usize = 20_000;
    for text in [
        "3d6 - d4 + 2",
        "d{1..5,6:2} + d00 + 2 coins + 4dF",
        "2d6ro<=2 + 2d6min3",
        "4d6rr1kh3",
        "3d6rr>=5min2!",
        "7d10!!kh3",
        "4d10ro1x>=9",
        "6d10x>=9cs>=8",
        "5d6!!cs>=7",
        "5d10xo>=9 mod d8",
        "let p=5d6; let h=p kh1; h + p cs=h - 6d6cs>=(d6)",
        "let p=5d6; (5 - p cs=6 - p cs=1)d6",
        "match(2d6!)",
        "straight(3d4x>=4)",
        "{d8!,d6!}kh1",
        "repeat(d6, 3d6)kh2",
        "(2d4)d6dh1dl1",
        "match(12d10) * straight(8d8)",
        "abs(d20 - d12) // 3 + ceil(d8/3) + min(d6, d8) - max(d4, 2)",
        "let p = 5d6; if p cs=6 >= 2 or not p >= 15 then p kh2 else p kl1",
        "let p = 3d6!; p cs>=5 - p cs=1 >= d2 and coin",
    ] {
        let expression: Expression = text.parse().unwrap();
        let odds = solve(&expression).unwrap().odds;
        let mut table = RollingTable::new(Seed(5).generator(0), Unrecorded);
        let mut totals: Vec<i64> = (0..ROLLS)
            .map(|_| table.outcome(expression.root()).total)
            .collect();
        totals.sort_unstable();
        assert!(
            totals.iter().all(|&total| odds.share(total) > 0.0),
            "{text}"
        );
        for limit in odds.totals().iter() {
            let seen = totals.partition_point(|&total| total <= limit) as f64 / ROLLS as f64;
            // By the Dvoretzky-Kiefer-Wolfowitz bound, luck gets this far once in a million.
            assert!(
                (seen - odds.chance(Relation::AtMost, limit).to_f64()).abs() < 0.019,
                "{text}"
            );
        }
    }
}
