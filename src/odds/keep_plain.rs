//! Counts the totals of a pool of plain dice that keeps only its highest.
//!
//! Each roll is classed by the face of its last kept die and by how many dice lie above that
//! face. Those `above` dice are uniform over the `m` higher faces, so their excess has the
//! polynomial `(x (1 - x^m) / (1 - x))^above`. The numerator has few terms, and dividing by
//! `1 - x` is a running sum that all faces can share, by Horner's rule over `above`.

use num_bigint::BigInt;

use super::budget::{Budget, FILING, Work, multiplication, power_words, table_size, times};
use super::running::accumulate;
use super::ways::Ways;

pub fn steps(die: &Ways, dice: usize, kept: usize) -> u64 {
    let dice = dice as u64;
    let kept = kept as u64;
    let each = multiplication(power_words(die.all(), dice) / 2, 1 + kept / 64) + FILING / 4;
    let triangle = times([dice, dice / 2, FILING + dice / 64]);
    times([die.count(), kept, dice - kept / 2 + 8, each]).saturating_add(triangle)
}

/// The sum of the highest `kept` of `dice` rolls of a plain die.
pub fn highest(die: &Ways, dice: usize, kept: usize, budget: &mut Budget) -> Work<Ways> {
    budget.spend(steps(die, dice, kept))?;
    let pool = dice as u64;
    budget.fit_table(kept as u64 * die.count(), power_words(die.all(), pool))?;
    budget.fit(table_size(pool * pool / 2, pool / 128))?;

    let sides = die.count() as usize;
    let choose = pascal_triangle(dice);
    let mut ways = vec![BigInt::ZERO; kept * (sides - 1) + 1];
    for above in (0..kept).rev() {
        budget.go_on()?;
        accumulate(&mut ways);
        for lower_faces in 0..sides {
            // Of the other dice, at most `dice - kept` fall below the face; the rest show it.
            let at_or_below = choose[dice - above][..=dice - kept]
                .iter()
                .rev()
                .fold(BigInt::ZERO, |sum, placings| sum * lower_faces + placings);
            let weight = at_or_below * &choose[dice][above];
            let start = kept * lower_faces + above;
            let higher_faces = sides - 1 - lower_faces;
            for (power, binomial) in choose[above].iter().enumerate() {
                match ways.get_mut(start + power * higher_faces) {
                    Some(total) if power % 2 == 0 => *total += &weight * binomial,
                    Some(total) => *total -= &weight * binomial,
                    None => break,
                }
            }
        }
    }
    let counts = ways.into_iter().map(|count| count.into_parts().1);
    let totals = die.lowest() * kept as i64..;
    Ok(Ways::from_sorted(
        totals.zip(counts),
        die.all().pow(dice as u32),
    ))
}

fn pascal_triangle(last_row: usize) -> Vec<Vec<BigInt>> {
    let mut rows: Vec<Vec<BigInt>> = vec![vec![1.into()]];
    for row in 0..last_row {
        let inner = rows[row].windows(2).map(|pair| &pair[0] + &pair[1]);
        let next = [1.into()]
            .into_iter()
            .chain(inner)
            .chain([1.into()])
            .collect();
        rows.push(next);
    }
    rows
}
