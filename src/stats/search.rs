//! Finds where a condition stops holding.

/// Enough to find an edge to 14 digits.
const HALVINGS: u32 = 46;
/// A crossing is found once the function is this close to zero.
const NEAR_ZERO: f64 = 1e-11;
/// Where rounding keeps it from getting that close.
const MOST_CHORDS: u32 = 100;
/// More throws than a simulation makes.
const MOST_THROWS: f64 = 1e15;

/// The last point on the way from `inside` to `outside` at which `holds` is true.
pub fn edge(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..HALVINGS {
        let middle = inside.midpoint(outside);
        if holds(middle) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    inside
}

/// Where a smooth function that is negative at `inside` reaches zero on the way to `outside`, or
/// `outside` if it does not. This is the Illinois method, which takes a quarter of the steps of
/// [`edge`]. It errs towards the outside.
pub fn crossing(mut inside: f64, mut outside: f64, function: impl Fn(f64) -> f64) -> f64 {
    let mut below = function(inside);
    let mut above = function(outside);
    if above <= 0.0 {
        return outside;
    }
    let mut last = 0.0;
    for _ in 0..MOST_CHORDS {
        let point = inside + (outside - inside) * below / (below - above);
        let value = function(point);
        if value.abs() < NEAR_ZERO {
            return point;
        }
        // An end that stays twice counts for half, so that both ends close in.
        let weight = if value * last > 0.0 { 0.5 } else { 1.0 };
        if value < 0.0 {
            inside = point;
            below = value;
            above *= weight;
        } else {
            outside = point;
            above = value;
            below *= weight;
        }
        last = value;
    }
    outside
}

/// The fewest throws that are enough, if any number is. More must never be too few.
pub fn fewest_throws(are_enough: impl Fn(f64) -> bool) -> Option<u64> {
    if !are_enough(MOST_THROWS) {
        return None;
    }
    let ln_throws = edge(MOST_THROWS.ln(), -1.0, |ln| are_enough(ln.exp()));
    Some(ln_throws.exp().ceil() as u64)
}
