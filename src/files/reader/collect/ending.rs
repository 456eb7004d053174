//! Ends a pass with its collection, unless that shows the layout to be wrong.

use super::{CollectedDie, Collection, Collector};
use crate::files::reader::cells::address::{END, Range};
use crate::files::reader::cells::value;
use crate::files::reader::doubts::are_many;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role, Weight};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::other_roll;
use crate::files::reader::reading::{DoubtKind, Objection, ReadAs};
use crate::files::reader::sieve::Headings;
use crate::text::{counted, listed, quoted, some_of};
use crate::thrown::{Throw, with_article};

/// So many numbers in titles and remarks may be a date, a count or an average.
const MOST_ASIDE: u64 = 3;
/// A formula shows 0 for a blank cell, and a die hardly shows it so often in a row.
const MANY_ZEROS: u64 = 8;

/// Those of a layout that has failed. The tallies of several dice or days may stand below each other.
pub fn rivals(layout: &Layout, headings: Headings) -> Vec<Remedy> {
    let is_label = |role| layout.read_as == ReadAs::Tally && matches!(role, Role::Out(_));
    let labels = layout.blocks.iter().filter(|block| is_label(block.role));
    let by = labels.map(|block| Remedy::By(headings.name(block.range.left)));
    layout.rivals.iter().cloned().chain(by).collect()
}

impl Collector<'_, '_> {
    pub fn finish(self, headings: Headings) -> Result<Collection, ReadError> {
        let layout = self.layout;
        let mut notes = Vec::from_iter(self.pooled(headings));
        if let Some(pooled) = notes.first_mut() {
            if self.options.columns.is_empty() || layout.read_as == ReadAs::Export {
                let problem = format!("{pooled}, whose throws would be pooled");
                // Beside a `Total` that leaves the roll, a column `Die` may hold the throws.
                let rivals = layout
                    .rivals
                    .iter()
                    .filter(|it| matches!(it, Remedy::Columns(_)) && self.taker.invalid.is_some());
                return Err(ReadError::new(problem).or(rivals.chain(&pooled.remedies).cloned()));
            }
            pooled.words += ", whose throws were pooled";
        }
        notes.extend(self.labelled.map(|(row, label)| {
            let label = quoted(label);
            let words = format!("row {row} is labelled {label}, unlike the others, and was read");
            Objection::new(DoubtKind::OtherLayout, words, [])
        }));
        let mut found = Collection {
            read_as: layout.read_as,
            account: self.accountant.finish(layout.table.is_some()),
            suspicions: Vec::from_iter(notes.into_iter().map(|note| (Weight::Note, note))),
            is_of_throws: layout.blocks.iter().any(|block| block.role == Role::Throws),
            skipping_misleads: self.found.skipping_misleads || self.taker.has_marked_throw,
            ..self.found
        };
        found.suspicions.extend(layout.suspicions.clone());
        for (group, (lanes, _)) in self.groups.into_iter().enumerate() {
            for (lane, mut die) in lanes.into_iter().enumerate() {
                let names = [self.sieve.names.get(group), layout.dice.get(lane)];
                die.name = names
                    .into_iter()
                    .flatten()
                    .cloned()
                    .reduce(|a, b| a + " " + &b);
                die.is_pointed_at = layout.table.is_none();
                if die.zeros < MANY_ZEROS || die.is_pointed_at {
                    die.zeros = 0;
                }
                match found.dice.last_mut() {
                    Some(last) if lane > 0 && layout.dice.is_empty() => last.append(die),
                    _ => found.dice.push(die),
                }
            }
        }
        let is_outside_own_roll =
            self.roll.is_none() && found.dice.iter().any(|die| die.skipped_numbers() > 0);
        let error = match self.taker.invalid {
            Some(mut invalid) if !self.options.skip_invalid || is_outside_own_roll => {
                invalid.remedies.splice(..0, layout.rivals.clone());
                Some(invalid)
            }
            _ if found.throw_count() == 0 => {
                let of = self.roll.map(|roll| format!(" of {}", with_article(roll)));
                Some(ReadError::new(
                    "it holds no throws".to_owned() + &of.unwrap_or_default(),
                ))
            }
            _ if found.read_as == ReadAs::Tally => found
                .dice
                .iter()
                .filter(|_| self.options.shape.is_none())
                .find_map(unlisted),
            _ => set_aside(&found, &self.aside),
        };
        match error {
            // The sums of the wrong cells look like some roll or other.
            Some(error) if self.options.shape == Some(Shape::Sums) => Err(error),
            Some(error) => Err(other_roll::of_dice(error, &found.dice)),
            None => Ok(found),
        }
    }

    /// A column that names several dice among the rows of one, with the ways to keep them apart.
    fn pooled(&self, headings: Headings) -> Option<Objection> {
        let all = self
            .groups
            .iter()
            .flat_map(|(_, names)| self.layout.name_columns.iter().zip(names));
        // A name tells more dice apart than a number of sides does.
        let (&column, names) = all
            .max_by_key(|(_, names)| names.len())
            .filter(|it| it.1.len() > 1)?;
        let only = |name: &&str| Remedy::Where(headings.name(column), name.to_string());
        let by = Remedy::By(headings.name(column));
        // Among `d4` and `d20`, the stated roll's come first.
        let is_stated =
            |name: &&&str| self.roll.is_some() && value::named_roll(name).as_ref() == self.roll;
        let rivals = match names.iter().find(is_stated) {
            Some(stated) => vec![only(stated), by],
            None => [by].into_iter().chain(names.iter().map(only)).collect(),
        };
        let names = some_of(names.iter().map(|name| quoted(name)), "and");
        let words = format!(
            "{} names several dice ({names})",
            headings.name(column).label
        );
        Some(Objection::new(DoubtKind::OtherLayout, words, rivals))
    }
}

/// Whether a tally passes over a face.
fn unlisted(die: &CollectedDie) -> Option<ReadError> {
    let roll = &die.throws.roll;
    let is_missing = |face: &Throw| die.listed.iter().all(|(_, listed)| listed != face);
    let missing = roll.throws().filter(is_missing).map(|face| roll.face(face));
    let (missing, roll) = (listed(missing, "or"), with_article(roll));
    let problem = format!(
        "the tally has no count for {missing}; if these are really throws of {roll}, a missing count is zero"
    );
    let is_short = !die.listed.is_empty() && !missing.is_empty();
    is_short.then(|| ReadError::new(problem).or([Remedy::As(Shape::Tally)]))
}

/// Whether what was taken for titles and remarks holds too many numbers to be that.
fn set_aside(found: &Collection, rows: &[(u32, u64)]) -> Option<ReadError> {
    let numbers = rows.iter().map(|(_, numbers)| numbers).sum();
    if numbers <= MOST_ASIDE || !are_many(numbers, found.throw_count()) {
        return None;
    }
    let (first, last, rows) = (
        rows[0].0,
        rows[rows.len() - 1].0,
        counted(rows.len(), "row"),
    );
    let problem = format!(
        "{numbers} numbers that could be throws stand in {rows} unlike the others, from row {first} on"
    );
    let widened = |range: Range| {
        // A label pushes the throws of a list to the right.
        let right = if found.read_as == ReadAs::List {
            END
        } else {
            range.right
        };
        range.with(Range::new((first, last), (range.left, right)))
    };
    let all = Vec::from_iter(found.ranges().into_iter().map(widened));
    Some(ReadError::new(problem).or([all, found.ranges()].map(Remedy::Cells)))
}
