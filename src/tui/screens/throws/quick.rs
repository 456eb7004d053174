//! Quick entry: keys become throws with no Enter between them, and none is dropped.

use std::time::Duration;

use crate::text::Refusal;
use crate::thrown::{Throw, ThrownRoll, values};

/// How long a digit waits for another.
pub const PAUSE: Duration = Duration::from_secs(1);

type Values = Vec<Result<Throw, Refusal>>;

/// The values that `typed` settles, and its end, which may be the start of one more.
pub fn settled<'a>(roll: &ThrownRoll, mut typed: &'a str) -> (Values, &'a str) {
    let mut values = Vec::new();
    while !typed.is_empty() && !may_go_on(roll, typed) {
        typed = take_first(roll, typed, &mut values);
    }
    (values, typed)
}

/// All values of `typed`, now that no further key will follow.
pub fn all(roll: &ThrownRoll, mut typed: &str) -> Values {
    let mut values = Vec::new();
    while !typed.is_empty() {
        typed = take_first(roll, typed, &mut values);
    }
    values
}

fn may_go_on(roll: &ThrownRoll, typed: &str) -> bool {
    let digits = typed.strip_prefix(['-', '+']).unwrap_or(typed);
    digits.bytes().all(|byte| byte.is_ascii_digit()) && !roll.is_settled_throw(typed)
}

/// Takes off the longest start that is a throw or, failing that, refuses the shortest.
fn take_first<'a>(roll: &ThrownRoll, typed: &'a str, taken: &mut Values) -> &'a str {
    let ends = (typed.char_indices()).map(|(start, key)| start + key.len_utf8());
    let longest = (ends.clone().rev()).find(|&end| roll.parse_throw(&typed[..end]).is_ok());
    // A sign belongs to its digit: -1 must not become 1.
    let mut keys = typed.chars();
    let is_signed = matches!((keys.next(), keys.next()), (Some('-'), Some('0'..='9')));
    let shortest = ends.clone().nth(is_signed.into());
    let (value, rest) = typed.split_at(longest.or(shortest).unwrap_or(typed.len()));
    if values::split(value).next().is_some() {
        taken.push(roll.parse_throw(value));
    }
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the keys give one by one, with `?` for a refusal, and what is left waiting.
    fn typed(of: &str, keys: &str) -> String {
        let roll: ThrownRoll = of.parse().unwrap();
        let mut waiting = String::new();
        let mut shown = Vec::new();
        for key in keys.chars() {
            waiting.push(key);
            let (values, rest) = settled(&roll, &waiting);
            shown.extend(values.into_iter().map(|value| match value {
                Ok(throw) => roll.total(throw).to_string(),
                Err(_) => "?".to_owned(),
            }));
            waiting = rest.to_owned();
        }
        format!("{}|{waiting}", shown.join(" "))
    }

    #[test]
    fn digits_that_cannot_be_one_throw_are_two() {
        assert_eq!(typed("d10", "3154"), "3 1 5 4|");
        assert_eq!(typed("d10", "11005"), "1 10 10 5|");
        assert_eq!(typed("d20", "25221"), "2 5 2 2|1");
        assert_eq!(typed("d12", "1311"), "1 3 11|");
        assert_eq!(typed("d%", "05100001057"), "5 100 100 10 57|");
    }

    #[test]
    fn what_is_no_throw_is_refused_and_takes_no_other_along() {
        assert_eq!(typed("d6", "172,3"), "1 ? 2 3|");
        assert_eq!(typed("2d6", "1312"), "? 3 12|");
        assert_eq!(typed("d20", "1x7"), "1 ? 7|");
        assert_eq!(typed("4dF", "-53"), "? 3|");
    }

    #[test]
    fn signs_and_letters_are_throws_too() {
        assert_eq!(typed("dF", "+-0"), "1 -1 0|");
        assert_eq!(typed("4dF", "-3+20-"), "-3 2 0|-");
        assert_eq!(typed("d21-11", "1-1-10"), "1 -1 -10|");
    }
}
