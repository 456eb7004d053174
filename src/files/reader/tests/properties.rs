//! What holds for files of every shape.

use proptest::prelude::*;

use super::generated::{self, File, KINDS, Kind};
use super::*;
use crate::seeded;
use crate::thrown::Throw;

fn any_file() -> impl Strategy<Value = (Kind, File)> {
    let choices = (prop::sample::select(&KINDS), any::<u64>().no_shrink());
    choices.prop_map(|(kind, seed)| (kind, generated::file(kind, seed)))
}

/// Whether the reading has the file's throws, and in their order unless it is a tally.
fn is_exact(reading: &Reading, file: &File) -> bool {
    let is_same = |(die, totals): (&ReadDie, &Vec<i64>)| {
        let throws: Vec<Throw> = totals
            .iter()
            .filter_map(|&total| file.roll.throw_of(total))
            .collect();
        die.throws.tally() == file.roll.tally(&throws)
            && (reading.read_as == ReadAs::Tally || die.throws.ordered == throws)
    };
    reading.dice.len() == file.dice.len() && reading.dice.iter().zip(&file.dice).all(is_same)
}

fn fault_when_unaided(kind: Kind, file: &File) -> Option<String> {
    let reading = read_with(&file.text, &options(&format!("of={}", file.roll))).ok()?;
    // Small counts without their faces are throws to the letter, so all one can do is to say so.
    let is_warned =
        kind == Kind::BareTally && (!reading.notes.is_empty() || reading.doubts().count() > 0);
    (!is_exact(&reading, file) && !is_warned).then(|| reading.to_string())
}

fn fault_when_told(file: &File) -> Option<String> {
    let reading = read_with(
        &file.text,
        &options(&format!("of={} {}", file.roll, file.answers)),
    )
    .ok()?;
    (!is_exact(&reading, file)).then(|| reading.to_string())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn fair_throws_are_read_back_exactly_or_refused((kind, file) in any_file()) {
        prop_assert_eq!(fault_when_unaided(kind, &file), None);
        prop_assert_eq!(fault_when_told(&file), None);
    }

    #[test]
    fn all_advice_ends_without_a_doubt(
        (_, file) in any_file(),
        stated in prop::sample::select(&["", "", "d6", "d12", "d20", "d100"]),
        skip in prop::sample::select(&["", "", "skip"]),
    ) {
        let of = if stated.is_empty() { file.roll.to_string() } else { stated.to_owned() };
        let given = options(&format!("of={of} {skip}"));
        let advice: Vec<Vec<Remedy>> = match read_with(&file.text, &given) {
            Ok(reading) => reading.doubts().map(|doubt| doubt.remedies.clone()).collect(),
            Err(error) => vec![error.remedies],
        };
        for remedies in advice {
            prop_assert!(remedies.len() <= 3);
            for remedy in remedies {
                let mut options = given.clone();
                remedy.apply(&mut options);
                let outcome = read_with(&file.text, &options).map(|reading| doubts(&reading));
                prop_assert_eq!(outcome.map_err(|error| error.to_string()), Ok(Vec::new()), "{}", words(&remedy));
            }
        }
    }
}

/// Refusing everything would satisfy the properties above.
#[test]
fn nearly_every_file_is_read_at_once_or_by_following_the_advice() {
    for kind in KINDS {
        let is_reached = |&seed: &u64| {
            let file = generated::file(kind, seed);
            let given = options(&format!("of={}", file.roll));
            let remedies = match read_with(&file.text, &given) {
                Ok(reading) if is_exact(&reading, &file) => return true,
                Ok(reading) => {
                    let noted = reading.notes.iter().flat_map(|note| note.remedies.clone());
                    reading
                        .doubts()
                        .flat_map(|doubt| doubt.remedies.clone())
                        .chain(noted)
                        .collect()
                }
                Err(error) => error.remedies,
            };
            remedies.iter().any(|remedy| {
                let mut options = given.clone();
                remedy.apply(&mut options);
                read_with(&file.text, &options).is_ok_and(|reading| is_exact(&reading, &file))
            })
        };
        let reached = (0..60).filter(is_reached).count();
        assert!(reached >= 54, "{kind:?}: {reached} of 60");
    }
}
