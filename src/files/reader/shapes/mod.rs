//! The shapes that a table of throws can have.
//!
//! Each shape looks at the [`Clues`] on its own, and lists the readings that it could give with
//! how well each [`Fit`]s. A reading is taken only if no other fits as well. To add a shape,
//! write such a function and give it a row in [`SHAPES`].

mod clues;
mod counts;
mod tallies;
mod throws;

pub use self::clues::{Candidate, Clues, Fit};
use super::error::ReadError;
use super::layout::Layout;
use super::options::Form::{self, Columns, Digits, List, Tally};
use crate::text::listed;
use crate::thrown::neighbour::with_article;

/// A refusal describes so many readings at most.
const MOST_NAMED: usize = 3;

struct Shape {
    /// If the user names a form, only the shapes of that form are asked.
    forms: &'static [Form],
    readings: fn(&Clues) -> Vec<Candidate>,
}

/// The order decides nothing but the order of advice.
#[rustfmt::skip]
const SHAPES: [Shape; 11] = [
    // throw,face,count,sides,die / 1,4,1,6,red
    Shape { readings: export,                      forms: &[List, Tally, Digits, Columns] },
    // Face,Count / 1,395 / 2,425
    Shape { readings: tallies::headed_tally,       forms: &[Tally, Columns] },
    // 1,395 / 2,425
    Shape { readings: tallies::tally,              forms: &[Tally, Columns] },
    // Student,1,2,3,4,5,6 / Ann,4,6,5,3,7,5
    Shape { readings: counts::faces_above_counts,  forms: &[Tally] },
    // 4,6,5,3,7,5 / 5,5,4,6,4,6
    Shape { readings: counts::rows_of_counts,      forms: &[Tally] },
    // 4,5 / 6,5 / 5,4 / 3,6 / 7,4 / 5,6
    Shape { readings: counts::columns_of_counts,   forms: &[Tally] },
    // 23 12 18 23 6 18
    Shape { readings: counts::bare_tally,          forms: &[Tally] },
    // Red,Blue / 4,2 / 6,1
    Shape { readings: throws::column_for_each_die, forms: &[Columns] },
    // 5 1 6 2, or Mon: 5 1 / Tue: 6 2
    Shape { readings: throws::list,                forms: &[List] },
    // Date,Roll / Mon,5 / Tue,1
    Shape { readings: throws::log,                 forms: &[List] },
    // 3516244163
    Shape { readings: throws::digits,              forms: &[Digits] },
];

/// Every reading that the table and the user's choices allow.
pub fn candidates(clues: &Clues) -> Vec<Candidate> {
    let is_asked = |shape: &&Shape| clues.form.is_none_or(|form| shape.forms.contains(&form));
    let shapes = SHAPES.iter().filter(is_asked);
    shapes.flat_map(|shape| (shape.readings)(clues)).collect()
}

/// The one reading that fits best, or a refusal that says what the table could be.
pub fn only_fit<'a>(
    candidates: &'a [Candidate],
    clues: &Clues,
) -> Result<&'a Candidate, ReadError> {
    let best_fit = candidates.iter().map(|candidate| candidate.fit).max();
    let is_best = |candidate: &&Candidate| Some(candidate.fit) == best_fit;
    let best: Vec<&Candidate> = candidates.iter().filter(is_best).collect();
    let is_one_column = |candidate: &&Candidate| matches!(candidate.layout, Layout::Log(_));
    let problem = match best[..] {
        [] => return Err(nothing_fits(clues)),
        [only] if only.fit > Fit::IfAsked => return Ok(only),
        [only] if only.layout.name() == "log" => {
            format!(
                "no column is clearly the throws of {}",
                with_article(clues.roll)
            )
        }
        [only] => format!("it may be {}, but nothing in it says so", only.description),
        _ if best.len() > MOST_NAMED && best.iter().all(is_one_column) => {
            format!(
                "the throws could be in any of {} columns, or in all of them",
                best.len()
            )
        }
        _ => format!("it could be {}", described(&best)),
    };
    // Where it is settled that these are counts, the only question is whose.
    let is_worth_offering = |candidate: &&Candidate| {
        best_fit < Some(Fit::Settled) || candidate.layout.name() == "tally"
    };
    let offered = candidates.iter().filter(is_worth_offering);
    Err(ReadError::new(problem).or(offered.filter_map(|candidate| candidate.lead.clone())))
}

/// Adds the readings that had to be asked for to a refusal of the `chosen` one.
pub fn reconsider(error: ReadError, chosen: &Candidate, candidates: &[Candidate]) -> ReadError {
    let is_open = |other: &&Candidate| other.fit == Fit::IfAsked && chosen.fit < Fit::Settled;
    let others = candidates.iter().filter(is_open);
    let mut error = error.seeming(&chosen.description);
    error
        .remedies
        .splice(..0, others.filter_map(|other| other.lead.clone()));
    error
}

fn described(candidates: &[&Candidate]) -> String {
    let mut named: Vec<String> = candidates.iter().map(|c| c.description.clone()).collect();
    if named.len() > MOST_NAMED {
        named.truncate(MOST_NAMED - 1);
        named.push(format!(
            "one of {} other things",
            candidates.len() - named.len()
        ));
    }
    listed(named, "or")
}

fn nothing_fits(clues: &Clues) -> ReadError {
    ReadError::new(match clues.form {
        Some(Tally) => "a tally needs a column that lists each face once, and there is none".into(),
        _ => format!("no column holds throws of {}", with_article(clues.roll)),
    })
}

fn export(clues: &Clues) -> Vec<Candidate> {
    let candidate = |columns| Candidate {
        layout: Layout::Export(columns),
        fit: Fit::Certain,
        description: "a dicelab export".to_owned(),
        lead: None,
    };
    clues.table.export.map(candidate).into_iter().collect()
}
