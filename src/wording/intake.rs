//! An import or a paste in words.

use crate::saved::{Overlap, Plan, Stretch};
use crate::text::{counted, grouped, some_of};
use crate::thrown::Throws;

/// What the first die with an overlap holds already, as a clause. `given` is what to call the die
/// of a plan that names none.
pub fn overlap(plan: &Plan, given: &str) -> Option<String> {
    let mut overlapping =
        (plan.parts.iter()).filter_map(|part| Some((part, part.overlap.as_ref()?)));
    let (part, overlap) = overlapping.next()?;
    if !part.is_of_saved_die {
        let repeated = counted(part.throws.n() - overlap.rest.n(), "throw");
        return Some(format!(
            "one file or sheet repeats {repeated} of those before it"
        ));
    }
    let die = part
        .name()
        .map_or(given.to_owned(), |name| format!("\"{name}\""));
    let mut clause = format!("{die} already holds {}", held(overlap, &part.throws));
    let changed: usize = overlap.stretches.iter().map(|found| found.changed).sum();
    match changed {
        0 => {}
        1 => clause += ", but for 1 that differs",
        changed => clause += &format!(", but for {} that differ", grouped(changed)),
    }
    match overlapping.count() {
        0 => {}
        1 => clause += ", and 1 more batch overlaps",
        more => clause += &format!(", and {} more batches overlap", grouped(more)),
    }
    Some(clause)
}

fn held(overlap: &Overlap, throws: &Throws) -> String {
    let stretches = &overlap.stretches;
    let is_all = overlap.rest.n() == 0;
    let all = grouped(throws.n());
    match &stretches[..] {
        _ if is_all && overlap.has_same_counts => "throws with exactly these counts".to_owned(),
        [] => "the counts among these throws".to_owned(),
        [only] if is_all => format!("all of these throws (from {})", batches(only)),
        [only] => format!(
            "throws {} of these {all} (from {})",
            span(only),
            batches(only)
        ),
        _ => format!(
            "throws {} of these {all}",
            some_of(stretches.iter().map(span), "and")
        ),
    }
}

fn batches(stretch: &Stretch) -> String {
    if stretch.last_batch > stretch.batch {
        format!("batches {} to {}", stretch.batch, stretch.last_batch)
    } else {
        format!("batch {}", stretch.batch)
    }
}

fn span(stretch: &Stretch) -> String {
    let throws = &stretch.throws;
    format!("{} to {}", grouped(throws.start + 1), grouped(throws.end))
}
