//! The tables whose numbers are throws.

use super::column::{Column, Kind, chance_of_keeping_so_low};
use super::heading::{self, Hint};
use super::{Fit, Guess, Survey};
use crate::files::reader::cells::value;
use crate::files::reader::collect::die_of;
use crate::files::reader::doubts::seems_biased;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role, Suspicion, Weight};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::reading::ReadAs;
use crate::thrown::Throws;

const AS_LIST: Remedy = Remedy::As(Shape::List);

pub fn guesses<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let (roll, is_told) = (&survey.roll, survey.shape.is_some());
    let mut numeric = survey.may_be(Kind::Throws);
    if !survey.picked.is_empty() {
        let picked = survey.picked();
        let holds_counts = picked.iter().any(|column| column.hint == Some(Hint::Count));
        let fit = if holds_counts && !is_told {
            Fit::IfAsked
        } else {
            Fit::Possible
        };
        return vec![log(survey, &picked, fit).if_asked_by((!holds_counts).then_some(AS_LIST))];
    }
    if survey.shape == Some(Shape::Columns) {
        let guess = log(survey, &numeric, Fit::Possible);
        return Vec::from_iter((!numeric.is_empty()).then_some(guess));
    }
    if !is_table(survey) {
        let mut guesses = vec![plain_list(survey, &numeric)];
        // Too short a numbering to be sure of.
        let indexes = numeric.extract_if(.., |column| column.may_be(Kind::Index));
        if indexes.count() > 0 && !is_told {
            guesses.push(log(survey, &numeric, Fit::Possible));
        }
        return guesses;
    }
    numeric.retain(|column| is_told || column.hint != Some(Hint::Count));
    let (fitting, others): (Vec<&Column>, Vec<&Column>) =
        numeric.iter().partition(|column| column.mostly_fits());
    let (unlike, likely): (Vec<&Column>, Vec<&Column>) =
        fitting.iter().partition(|column| column.is_unlike_throws());
    let are_labels = |beside: &Column| {
        survey.is_headed()
            && beside.is_named_for(roll)
            && unlike.iter().all(|column| column.may_be(Kind::Orderly))
    };
    match likely[..] {
        [only]
            if (unlike.is_empty() || are_labels(only))
                && (is_told || outranks(only, &others, survey)) =>
        {
            vec![log(survey, &[only], Fit::Possible)]
        }
        _ if fitting.is_empty() && numeric.len() < 2 => ill_fitting(survey, &numeric),
        _ if is_told && survey.is_headed() && !fitting.is_empty() => {
            vec![list(survey, &fitting, Fit::Possible)]
        }
        _ if is_told => vec![list(survey, &numeric, Fit::Possible)],
        _ => choices(survey, &likely, &numeric),
    }
}

/// Whether the columns differ in kind, as those of a list broken into lines do not.
fn is_table(survey: &Survey) -> bool {
    let is_other = |column: &Column| {
        let is_something_else = !column.may_be(Kind::Throws) || column.is_unlike_throws();
        column.is_numeric()
            && (is_something_else || (column.numbers.len() >= 3 && column.fitting == 0))
    };
    let filled = survey.columns_where(|column| !column.texts.is_empty());
    // `Roll` above the first column, and a few figures off to the side.
    let has_side_notes = filled
        .first()
        .is_some_and(|first| !first.heading.is_empty())
        && filled
            .get(1)
            .is_some_and(|second| second.index > filled[0].index + 1);
    let has_selector = !survey.may_be(Kind::Selector).is_empty();
    survey.is_headed()
        || (filled.len() > 1
            && (survey.has_words()
                || has_selector
                || has_side_notes
                || filled.into_iter().any(is_other)))
}

/// Every cell is a throw.
fn plain_list<'a>(survey: &Survey<'a>, columns: &[&Column]) -> Guess<'a> {
    let mut layout = survey.layout(ReadAs::List, Role::Throws, |_| Some((Role::Throws, 0)));
    if survey.shape.is_none() {
        layout.suspicions.extend(unlike_column(survey, columns));
    }
    suspect_counts(&mut layout, survey);
    Guess {
        layout: Ok(layout),
        fit: Fit::Possible,
        description: "a list of throws".to_owned(),
        asked_by: Some(AS_LIST),
    }
}

/// The column that is least likely to keep so low, if that chance is below `limit`.
fn lowest<'c, 'a>(columns: &[&'c Column<'a>], limit: f64) -> Option<&'c Column<'a>> {
    let chances = columns
        .iter()
        .map(|&column| (chance_of_keeping_so_low(column, columns), column));
    let (chance, column) = chances.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (chance < limit).then_some(column)
}

/// A smaller die beside the others. If those are alike, and biased without it, it is mere luck.
fn unlike_column(survey: &Survey, columns: &[&Column]) -> Option<Suspicion> {
    let low = lowest(columns, 0.01)?;
    let mut others = columns.to_vec();
    others.retain(|other| other.index != low.index);
    let roll = &survey.roll;
    let texts = others.iter().flat_map(|column| &column.texts);
    let throws = texts.filter_map(|text| value::throw(roll, text)).collect();
    let tally = Throws::in_order(roll, throws).tally();
    let is_luck = lowest(&others, 0.2).is_none() && seems_biased(&tally, roll);
    let low = survey.labels(&[low]);
    (!is_luck).then(|| Suspicion {
        words: format!("the columns are unlike: {low} keeps lower than the rest"),
        rivals: vec![survey.choosing(&others), AS_LIST],
        weight: Weight::DoubtOrNothing,
    })
}

/// One number per face may be counts, unless they are numbered, dated or labelled.
fn suspect_counts(layout: &mut Layout, survey: &Survey) {
    let cells = survey.rows.iter().flat_map(|row| row.filled());
    let is_bare = cells
        .clone()
        .all(|cell| value::is_number(cell.text) && layout.uses(cell.column));
    if survey.shape.is_none() && is_bare && cells.count() == survey.faces() {
        layout.suspicions.push(Suspicion {
            words: "there is exactly one number per face, so they might be counts".to_owned(),
            rivals: vec![Remedy::As(Shape::Tally), AS_LIST],
            weight: Weight::DoubtOrNote,
        });
    }
}

/// These columns are one die's. Logs that stand side by side are read one after the other.
fn list<'a>(survey: &Survey<'a>, columns: &[&Column], fit: Fit) -> Guess<'a> {
    let indexes = survey.may_be(Kind::Index);
    let lane = |column: &Column| {
        indexes
            .iter()
            .filter(|index| index.index < column.index)
            .count()
            .saturating_sub(1)
    };
    let is_used = |column: &Column| {
        // Without headings, a column of words with a throw in it is a column of throws with slips.
        let is_mixed = !survey.is_headed() && column.may_be(Kind::Text) && column.fitting > 0;
        is_mixed || column.is_among(columns)
    };
    let rest = if survey.is_headed() && !are_counted_off(columns) {
        Role::Stray
    } else {
        Role::Throws
    };
    Guess {
        layout: Ok(survey.layout(ReadAs::List, rest, |column| {
            is_used(column).then(|| (Role::Throws, lane(column)))
        })),
        fit,
        description: "a list of throws".to_owned(),
        asked_by: Some(AS_LIST),
    }
}

fn are_counted_off(columns: &[&Column]) -> bool {
    columns
        .iter()
        .all(|column| value::is_number(column.heading))
}

/// These columns hold the throws: pooled, or as a die each.
pub fn log<'a>(survey: &Survey<'a>, columns: &[&Column], fit: Fit) -> Guess<'a> {
    let dice = survey.dice(columns);
    let rest = if survey.picked.is_empty() {
        Role::Stray
    } else {
        Role::Out(super::Reason::NotChosen)
    };
    let mut layout = survey.layout(ReadAs::Log, rest, |column| {
        let place = columns.iter().position(|used| used.index == column.index)?;
        Some((Role::Throws, if dice.is_empty() { 0 } else { place }))
    });
    layout.dice = dice;
    suspect_counts(&mut layout, survey);
    Guess {
        layout: Ok(layout),
        fit,
        description: format!("a log with the throws in {}", survey.labels(columns)),
        asked_by: Some(survey.choosing(columns)),
    }
}

/// Whether the one column that fits is surely the die: not a session number beside another
/// die's throws, the faces of a faulty tally, or a short column of sums that happen to be low.
fn outranks(throws: &Column, others: &[&Column], survey: &Survey) -> bool {
    let varies = !throws.is_sorted() && survey.rows.len() > survey.faces();
    let is_rival = |other: &&Column| {
        other.is_named_for(&survey.roll)
            || (other.fitting > 0 && 10 * throws.texts.len() < 9 * other.texts.len())
    };
    others.is_empty()
        || throws.is_named_for(&survey.roll)
        || (survey.is_headed() && varies && !others.iter().any(is_rival))
}

/// The column that must hold the throws, though most of its cells are none.
fn ill_fitting<'a>(survey: &Survey<'a>, numeric: &[&Column]) -> Vec<Guess<'a>> {
    let is_named = |column: &&Column| {
        column.is_named_for(&survey.roll) && !column.texts.is_empty() && column.index > 0
    };
    let named = survey.columns.iter().rfind(is_named);
    let throws = numeric
        .first()
        .copied()
        .filter(|only| only.fitting > 0)
        .or(named);
    Vec::from_iter(throws.map(|throws| log(survey, &[throws], Fit::Possible).if_asked_by(None)))
}

/// What several columns may be. `likely` are those of the `numeric` ones that look thrown.
fn choices<'a>(survey: &Survey<'a>, likely: &[&Column], numeric: &[&Column]) -> Vec<Guess<'a>> {
    let is_named = |column: &&&Column| column.is_named_for(&survey.roll);
    let named = likely.iter().filter(is_named).count();
    let mut guesses = Vec::new();
    let are_alike =
        likely.len() > 1 && likely.len() == numeric.len() && (named == 0 || named == likely.len());
    if are_alike
        || (!survey.is_headed()
            && named == 0
            && likely.len() > 1
            && numeric.iter().all(|column| !column.is_unlike_throws()))
    {
        let is_grid = survey.is_headed() && are_counted_off(likely);
        let mut guess = list(
            survey,
            numeric,
            if is_grid { Fit::Possible } else { Fit::IfAsked },
        );
        guess
            .asked_by
            .take_if(|_| !survey.is_headed() && are_parted_by_words(survey, numeric));
        guesses.push(guess);
    }
    if are_alike && survey.is_headed() && !are_counted_off(likely) {
        // A column for each throw of a person, or a log that goes on beside itself, is no die.
        let is_die = |column: &&Column| {
            column.hint != Some(Hint::Throw) && !heading::is_place(column.heading)
        };
        let place = if likely.iter().all(is_die) {
            0
        } else {
            guesses.len()
        };
        let mut as_dice = log(survey, likely, Fit::IfAsked);
        as_dice.asked_by = Some(Remedy::As(Shape::Columns));
        as_dice.description = "a column for each die".to_owned();
        guesses.insert(place, as_dice);
    }
    let are_others_dice = numeric
        .iter()
        .all(|column| column.mostly_fits() || column.fitting == 0);
    if survey.is_headed() || likely.len() == 1 || named > 0 {
        for column in likely {
            let is_advised = is_named(&column) || (named == 0 && are_others_dice);
            let mut guess = log(survey, &[column], Fit::IfAsked);
            guess
                .asked_by
                .take_if(|_| !is_advised || are_counted_off(&[column]));
            guesses.push(guess);
        }
    }
    guesses
}

/// As in `4 1 6 (avg 4)`, where the words tell one number from the others.
fn are_parted_by_words(survey: &Survey, columns: &[&Column]) -> bool {
    let is_full = |column: &&Column| 2 * column.texts.len() > survey.rows.len();
    let is_between = |words: &Column| {
        columns.iter().any(|column| column.index < words.index)
            && columns.iter().any(|column| column.index > words.index)
    };
    survey
        .may_be(Kind::Text)
        .into_iter()
        .filter(is_full)
        .any(is_between)
}

/// Throws with nothing between them.
pub fn digits<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let columns = survey.picked_or(Kind::Throws);
    let texts = columns.iter().flat_map(|column| &column.texts);
    let runs = texts
        .clone()
        .filter(|text| value::is_run(&survey.roll, text))
        .count();
    let fit = match survey.shape {
        Some(_) => Fit::Possible,
        None if runs > 0 && 2 * runs >= texts.count() => Fit::IfAsked,
        None => return Vec::new(),
    };
    let is_all = survey.picked.is_empty() && !is_table(survey);
    let is_used = |column: &Column| is_all || column.is_among(&columns);
    let rest = if survey.picked.is_empty() {
        Role::Digits
    } else {
        Role::Stray
    };
    vec![Guess {
        layout: Ok(survey.layout(ReadAs::List, rest, |column| {
            is_used(column).then_some((Role::Digits, 0))
        })),
        fit,
        description: "a throw for each digit".to_owned(),
        asked_by: Some(Remedy::As(Shape::Digits)),
    }]
}

/// Each row holds the dice of one roll.
pub fn dice_of_a_throw<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let mut columns = survey.picked_or(Kind::Throws);
    let is_full = |column: &&&Column| 2 * column.texts.len() > survey.rows.len();
    if survey.picked.is_empty() && columns.iter().filter(is_full).count() > 2 {
        columns.retain(|column| !column.may_be(Kind::Index));
    }
    let is_all = survey.picked.is_empty()
        && !is_table(survey)
        && columns.len() == survey.may_be(Kind::Throws).len();
    let die = die_of(&survey.roll, columns.len());
    let refused = |problem: &str| Err(ReadError::new(problem));
    let first_two = columns
        .get(..2)
        .filter(|_| columns.len() > 2)
        .map(|two| survey.choosing(two));
    let layout = match survey.shape {
        None => {
            let is_of_die = |column: &&Column| {
                let mut texts = column.texts.iter();
                die.as_ref()
                    .is_some_and(|die| texts.all(|text| value::throw(die, text).is_some()))
            };
            let is_telling =
                survey.rows.len() >= 4 || columns.iter().any(|column| !column.all_fit());
            if columns.len() < 2 || !columns.iter().all(is_of_die) || !is_telling {
                return Vec::new();
            }
            let totals = survey
                .may_be(Kind::Derived)
                .into_iter()
                .filter(|column| column.all_fit());
            let rivals = totals
                .map(|column| survey.choosing(&[column]))
                .chain([Remedy::As(Shape::Sums)]);
            refused("its columns look like the single dice of each throw")
                .map_err(|error| error.or(rivals))
        }
        _ if columns
            .iter()
            .any(|column| column.hint == Some(Hint::Count)) =>
        {
            refused("it holds counts, and not what each die showed")
        }
        Some(Shape::Pairs) if is_all || columns.len() == 2 => Ok(Role::Pair),
        Some(Shape::Sums)
            if columns.len() == 2
                || die.is_some()
                || (!survey.picked.is_empty() && columns.len() > 2) =>
        {
            Ok(Role::Summands)
        }
        _ => refused("it takes two columns, one for each of the two dice")
            .map_err(|error| error.or(first_two)),
    };
    let is_used = |column: &Column| is_all || column.is_among(&columns);
    let layout = layout.map(|role| {
        let rest = if is_all { role } else { Role::Stray };
        survey.layout(ReadAs::Log, rest, |column| {
            is_used(column).then_some((role, 0))
        })
    });
    vec![Guess {
        layout,
        fit: Fit::Settled,
        description: "the dice of a throw in each row".to_owned(),
        asked_by: None,
    }]
}
