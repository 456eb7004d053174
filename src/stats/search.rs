//! Finds where a condition stops holding.

/// Enough to find an edge to 14 digits.
const HALVINGS: u32 = 46;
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

/// The fewest throws that are enough, if any number is. More must never be too few.
pub fn fewest_throws(are_enough: impl Fn(f64) -> bool) -> Option<u64> {
    if !are_enough(MOST_THROWS) {
        return None;
    }
    let ln_throws = edge(MOST_THROWS.ln(), -1.0, |ln| are_enough(ln.exp()));
    Some(ln_throws.exp().ceil() as u64)
}
