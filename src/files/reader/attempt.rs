//! Reads rows once, under one set of options. Its remedies are only leads, as yet untried.

use super::collect::{Collected, Collector, Invalid, Pile, export};
use super::column::Column;
use super::columns::Columns;
use super::error::ReadError;
use super::layout::Layout;
use super::options::{Form, Options, Remedy};
use super::progress::Progress;
use super::reading::{Die, Note, Reading};
use super::rows::Rows;
use super::selection::Selection;
use super::shapes::{self, Clues};
use super::table::Table;
use super::{foreign, guards, other_roll, pooling};
use crate::text::{counted, quoted};
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::ThrownRoll;

pub fn read(rows: &Rows, options: &Options, progress: &Progress) -> Result<Reading, ReadError> {
    read_table(rows, options, progress).or_else(|error| {
        progress.go_on()?;
        if options.columns.is_empty() && foreign::is_chat_log(rows.text()) {
            return Err(foreign::refusal(foreign::CHAT_LOG));
        }
        Err(error)
    })
}

fn read_table(rows: &Rows, options: &Options, progress: &Progress) -> Result<Reading, ReadError> {
    let table = &Table::new(rows, options, progress)?;
    let selection = &Selection::new(table, options)?;
    let roll = &roll(table, selection, options)?;
    let columns = &Columns::of(table, selection, roll)?;
    let picked = table.columns(&options.columns)?;
    let clues = Clues {
        table,
        columns,
        roll,
        form: options.form,
        picked: picked
            .iter()
            .filter_map(|&index| columns.all.get(index))
            .collect(),
    };
    let mut notes = Vec::from_iter(one_die_at_a_time(&clues, selection)?);
    let collector = Collector {
        table,
        columns,
        selection,
        roll,
        form: options.form,
    };
    let invalid = if options.skip_invalid {
        Invalid::Skip
    } else {
        Invalid::Refuse
    };
    let candidates = shapes::candidates(&clues);
    let explained = |error| other_roll::explain(error, &candidates, &clues, &collector);
    let chosen = shapes::only_fit(&candidates, &clues).map_err(explained)?;
    guards::check_layout(&chosen.layout, &clues)?;
    let collected = collector
        .collect(&chosen.layout, invalid)
        .and_then(|collected| with_throws(collected, roll))
        .map_err(|error| explained(shapes::reconsider(error, chosen, &candidates)))?;
    guards::check_not_faces_with_counts(&chosen.layout, &collected.piles, &clues)?;

    let may_be_counts =
        options.form.is_none() && is_one_number_per_face(&chosen.layout, &collected.piles, &clues);
    let dice: Vec<Die> = collected
        .piles
        .into_iter()
        .map(|pile| judged(pile, may_be_counts))
        .collect();
    if may_be_counts && dice.iter().all(|die| die.doubts.is_empty()) {
        notes.push(Note {
            words: "there is exactly one number per face, so they might be counts".to_owned(),
            remedy: Some(Remedy::As(Form::Tally)),
        });
    }
    notes.extend(pooling::notes(table, columns, &chosen.layout));
    notes.extend(comment_note(table));
    Ok(Reading {
        dice,
        read_as: chosen.layout.name(),
        notes,
        description: chosen.description.clone(),
        passed_over: table.passed_over(&collected.summaries),
    })
}

/// The roll that the options or an export state.
fn roll(table: &Table, selection: &Selection, options: &Options) -> Result<ThrownRoll, ReadError> {
    match (export::roll(table, selection)?, &options.roll) {
        (Some(stated), Some(given)) if stated != *given => {
            let namers = table
                .column("die")
                .into_iter()
                .filter(|&die| !selection.uses(die));
            if let Some(pooled) = pooling::find(table, selection, &Vec::from_iter(namers))? {
                return Err(pooled.refusal(table, Some(given)));
            }
            let (of, not_of) = (with_article(&stated), with_article(given));
            let problem = format!("it is the export of {of}, not of {not_of}");
            Err(ReadError::new(problem).or([Remedy::Of(stated)]))
        }
        (_, Some(given)) => Ok(given.clone()),
        (Some(stated), None) => Ok(stated),
        (None, None) => Err(ReadError::without_roll()),
    }
}

/// Refuses to pool several dice, unless the user picked the columns: then it is only noted.
fn one_die_at_a_time(clues: &Clues, selection: &Selection) -> Result<Option<Note>, ReadError> {
    let table = clues.table;
    let is_picked = |column: &Column| clues.picked.iter().any(|c| c.index == column.index);
    let all = clues.columns.all.iter();
    // An export's rows are checked against its roll as they are read.
    let is_checked = |column: &Column| {
        table
            .export
            .is_some_and(|export| export.sides == column.index)
    };
    let namers =
        all.filter(|column| column.names_dice && !is_picked(column) && !is_checked(column));
    // A name tells more dice apart than a number of sides does.
    let mut namers: Vec<&Column> = namers.collect();
    namers.sort_by_key(|column| column.role.is_some());
    let namers: Vec<usize> = namers.iter().map(|column| column.index).collect();
    let may_pool = !clues.picked.is_empty() && table.export.is_none();
    if !may_pool {
        pooling::check_names(table, clues.columns)?;
    }
    match pooling::find(table, selection, &namers)? {
        None => Ok(None),
        Some(pooled) if may_pool => Ok(Some(pooled.note(table))),
        Some(pooled) => Err(pooled.refusal(table, Some(clues.roll))),
    }
}

/// Leaves out the dice without throws, of which there must be one with some.
fn with_throws(mut collected: Collected, roll: &ThrownRoll) -> Result<Collected, ReadError> {
    if collected.piles.iter().all(|pile| pile.throws.n() == 0) {
        return Err(ReadError::new(format!(
            "it holds no throws of {}",
            with_article(roll)
        )));
    }
    if let Some(pile) = collected
        .piles
        .iter()
        .find(|pile| pile.throws.n() == 0 && pile.skipped > 0)
    {
        let name = quoted(pile.name.as_deref().unwrap_or(""));
        return Err(ReadError::new(format!(
            "{name} has no throws of {}",
            with_article(roll)
        )));
    }
    collected.piles.retain(|pile| pile.throws.n() > 0);
    Ok(collected)
}

fn judged(pile: Pile, may_be_counts: bool) -> Die {
    let skipping = pile
        .has_many_outside()
        .then(|| (pile.outside(), other_roll::of(&pile)));
    let mut die = Die {
        name: pile.name,
        throws: pile.throws,
        skipped: pile.skipped,
        doubts: Vec::new(),
    };
    if let Some((outside, other)) = skipping {
        let as_counts = may_be_counts.then_some(Remedy::As(Form::Tally));
        die.doubt_the_skipping(
            outside,
            other.map(Remedy::Of).into_iter().chain(as_counts).collect(),
        );
    }
    if may_be_counts && die.seems_biased() {
        die.doubt_the_form();
    } else {
        die.doubt_the_roll();
    }
    die
}

fn is_one_number_per_face(layout: &Layout, piles: &[Pile], clues: &Clues) -> bool {
    let all = &clues.columns.all;
    let is_unnumbered = match layout {
        Layout::List { .. } => true,
        Layout::Log(_) => all.iter().filter(|column| column.numbers > 0).count() == 1,
        _ => false,
    };
    let has_one_each = |pile: &Pile| pile.throws.n() + pile.outside() == clues.faces() as u64;
    is_unnumbered && all.iter().all(|column| column.signs == 0) && piles.iter().all(has_one_each)
}

fn comment_note(table: &Table) -> Option<Note> {
    let comments = table.rows.comments?;
    let first_row = table.sample.first()?.number;
    let lines = counted(comments.count, "comment line");
    (comments.last_line > first_row).then(|| Note {
        words: format!(
            "passed over {lines} among the rows, from line {} on",
            comments.first_line
        ),
        remedy: None,
    })
}
