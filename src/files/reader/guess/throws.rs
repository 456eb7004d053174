//! The tables whose numbers are throws.

use super::column::{Column, Kind, chance_of_keeping_so_low};
use super::counts::AS_TALLY;
use super::heading::{self, Hint};
use super::{Fit, Guess, Survey};
use crate::files::reader::cells::value;
use crate::files::reader::collect::die_of;
use crate::files::reader::doubts::{are_many, seems_biased};
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role, Weight};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::reading::ReadAs;

const AS_LIST: Remedy = Remedy::As(Shape::List);

pub fn guesses<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let (roll, is_told) = (&survey.roll, survey.shape.is_some());
    let mut numeric = survey.picked_or(Kind::Throws);
    let holds_counts = |column: &&Column| column.hint == Some(Hint::Count) && !is_told;
    if !survey.picked.is_empty() {
        let are_counts = numeric.iter().any(holds_counts);
        let mut guess = log(
            survey,
            &numeric,
            if are_counts {
                Fit::IfAsked
            } else {
                Fit::Possible
            },
        );
        guess.asked_by = (!are_counts).then_some(AS_LIST);
        return vec![guess];
    }
    if survey.shape == Some(Shape::Columns) && !numeric.is_empty() {
        return vec![log(survey, &numeric, Fit::Possible)];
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
    numeric.retain(|column| !holds_counts(column));
    let (fitting, others): (Vec<&Column>, Vec<&Column>) =
        numeric.iter().partition(|column| column.mostly_fits());
    let (unlike, likely): (Vec<&Column>, Vec<&Column>) =
        fitting.iter().partition(|column| column.is_unlike_throws());
    let is_alone = |column: &Column| {
        let are_labels =
            column.is_named_for(roll) && unlike.iter().all(|it| it.may_be(Kind::Orderly));
        (unlike.is_empty() || are_labels) && (is_told || outranks(column, &others, survey))
    };
    match likely[..] {
        [only] if is_alone(only) => vec![log(survey, &[only], Fit::Possible)],
        _ if fitting.is_empty() && numeric.len() < 2 => {
            // This one must hold the throws, though most of its cells are none.
            let is_named =
                |it: &&Column| it.is_named_for(roll) && !it.texts.is_empty() && it.index > 0;
            let throws = numeric.pop().filter(|only| only.fitting > 0);
            let throws = throws.or(survey.columns.iter().rfind(is_named));
            Vec::from_iter(throws.map(|it| log(survey, &[it], Fit::Possible).advised_if(false)))
        }
        _ if is_told => vec![list(survey, &numeric, Fit::Possible)],
        _ => choices(survey, &likely, &numeric),
    }
}

/// Whether the columns differ in kind, as those of a list broken into lines do not.
fn is_table(survey: &Survey) -> bool {
    let is_other = |column: &&Column| {
        let is_something_else = !column.may_be(Kind::Throws) || column.is_unlike_throws();
        column.is_numeric()
            && (is_something_else || (column.numbers.len() >= 3 && column.fitting == 0))
    };
    let filled = survey.columns_where(|column| !column.texts.is_empty());
    let [first, second, ..] = filled[..] else {
        return survey.is_headed();
    };
    // `Roll` above the first column, and a few figures off to the side.
    let has_side_notes = !first.heading.is_empty() && second.index > first.index + 1;
    survey.is_headed() || survey.has_words() || has_side_notes || filled.iter().any(is_other)
}

/// Every column, unless they differ in kind or some are picked. Then it is just `these`.
fn all_or<'s, 'a>(survey: &'s Survey<'a>, these: &[&'s Column<'a>]) -> Vec<&'s Column<'a>> {
    match survey.picked.is_empty() && !is_table(survey) {
        true => survey.columns_where(|column| !column.texts.is_empty()),
        false => these.to_vec(),
    }
}

/// Every cell is a throw. A smaller die may stand beside the others, but if those are alike and
/// biased without it, it is mere luck.
fn plain_list<'a>(survey: &Survey<'a>, columns: &[&Column]) -> Guess<'a> {
    let mut layout = survey.layout(ReadAs::List, &all_or(survey, &[]), |_| Role::Throws);
    if let Some(low) = lowest(columns, 0.01).filter(|_| survey.shape.is_none()) {
        let (roll, mut others) = (&survey.roll, columns.to_vec());
        others.retain(|other| other.index != low.index);
        let texts = others.iter().flat_map(|column| &column.texts);
        let throws = Vec::from_iter(texts.filter_map(|text| value::throw(roll, text)));
        if lowest(&others, 0.2).is_some() || !seems_biased(&roll.tally(&throws), roll) {
            let low = survey.labels(&[low]);
            let words = format!("the columns are unlike: {low} keeps lower than the rest");
            layout.suspect(
                Weight::DoubtOrNothing,
                words,
                [survey.choosing(&others), AS_LIST],
            );
        }
    }
    suspect_counts(&mut layout, survey);
    Guess::new(layout, Fit::Possible, "a list of throws", AS_LIST)
}

/// The column that is least likely to keep so low, if that chance is below `limit`.
fn lowest<'c, 'a>(columns: &[&'c Column<'a>], limit: f64) -> Option<&'c Column<'a>> {
    let chance = |&column| (chance_of_keeping_so_low(column, columns), column);
    let (chance, column) = columns
        .iter()
        .map(chance)
        .min_by(|a, b| a.0.total_cmp(&b.0))?;
    (chance < limit).then_some(column)
}

/// One number per face may be counts, unless they are numbered, dated or labelled. So may one per
/// pair of faces, in a square with the faces of two dice along its edges.
fn suspect_counts(layout: &mut Layout, survey: &Survey) {
    if survey.shape.is_some() {
        return;
    }
    let mut cells = survey.rows.iter().flat_map(|row| row.filled());
    let is_one_each = cells.clone().count() == survey.faces();
    if is_one_each && cells.all(|it| value::is_number(it.text) && layout.uses(it.column)) {
        let words = "there is exactly one number per face, so they might be counts";
        layout.suspect(Weight::DoubtOrNote, words, [AS_TALLY, AS_LIST]);
    }
    let counted_off = survey.columns_where(|column| value::is_number(column.heading));
    let sides = die_of(&survey.roll, 2).map(|die| die.totals().count());
    if [survey.rows.len(), counted_off.len()].map(Some) == [sides; 2] && !survey.has_words() {
        let words = "there is exactly one number per pair of faces, so they might be counts; \
                     if they are, add them up by total";
        layout.suspect(Weight::DoubtOrNothing, words, [AS_LIST]);
    }
}

/// These columns are one die's.
fn list<'a>(survey: &Survey<'a>, columns: &[&Column], fit: Fit) -> Guess<'a> {
    // Without headings, a column of words with a throw in it is a column of throws with slips.
    let is_mixed = |it: &Column| !survey.is_headed() && it.may_be(Kind::Text) && it.fitting > 0;
    let used = survey.columns_where(|column| is_mixed(column) || column.is_among(columns));
    let mut layout = survey.layout(ReadAs::List, &used, |_| Role::Throws);
    suspect_counts(&mut layout, survey);
    Guess::new(layout, fit, "a list of throws", AS_LIST)
}

/// These columns hold the throws: pooled, or as a die each.
pub fn log<'a>(survey: &Survey<'a>, columns: &[&Column], fit: Fit) -> Guess<'a> {
    let mut layout = survey.layout(ReadAs::Log, columns, |_| Role::Throws);
    suspect_counts(&mut layout, survey);
    let description = format!("a log with the throws in {}", survey.labels(columns));
    Guess::new(layout, fit, description, survey.choosing(columns))
}

/// Whether the one column that fits is surely the die: not a session number beside another
/// die's throws, the faces of a faulty tally, or a short column of sums that happen to be low.
fn outranks(throws: &Column, others: &[&Column], survey: &Survey) -> bool {
    let varies = !throws.is_sorted() && !throws.may_be(Kind::Faces);
    let is_rival = |other: &&Column| {
        other.is_named_for(&survey.roll) || 10 * throws.texts.len() < 9 * other.texts.len()
    };
    others.is_empty()
        || throws.is_named_for(&survey.roll)
        || (survey.is_headed() && varies && !others.iter().any(is_rival))
}

/// What several columns may be. `likely` are those of the `numeric` ones that look thrown.
fn choices<'a>(survey: &Survey<'a>, likely: &[&Column], numeric: &[&Column]) -> Vec<Guess<'a>> {
    let is_named =
        |column: &Column| column.is_named_for(&survey.roll) || heading::names_dice(column.heading);
    let named = Vec::from_iter(likely.iter().copied().filter(|it| is_named(it)));
    let alike = if named.is_empty() { likely } else { &named };
    // A total beside the natural roll often leaves the die.
    let goes_with_the_first = |it: &&Column| {
        let outside = it.numbers.len().saturating_sub(it.fitting) as u64;
        heading::share_a_word(it.heading, named[0].heading)
            && (outside < 2 || !are_many(outside, it.numbers.len() as u64))
    };
    let may_be_pooled = alike.len() > 1 && named.iter().all(goes_with_the_first);
    let are_alike = may_be_pooled && alike.len() == numeric.len();
    let is_counted_off = |column: &&Column| value::is_number(column.heading);
    let mut guesses = Vec::new();
    if are_alike && likely.iter().all(is_counted_off) {
        return vec![list(survey, likely, Fit::Possible)];
    } else if are_alike && survey.is_headed() {
        let layout = survey.layout(ReadAs::Log, likely, |_| Role::Throws);
        let as_dice = Remedy::As(Shape::Columns);
        guesses.push(Guess::new(
            layout,
            Fit::IfAsked,
            "a column for each die",
            as_dice,
        ));
        // A column for each throw of a person, or a log that goes on beside itself, is no die.
        let is_die = |it: &&Column| {
            it.hint != Some(Hint::Throw) && !it.heading.is_empty() && !heading::is_place(it.heading)
        };
        guesses.insert(
            likely.iter().all(is_die).into(),
            list(survey, likely, Fit::IfAsked),
        );
    } else if are_alike {
        // In `4 1 6 (avg 4)` the words tell one number from the others.
        let between =
            &survey.columns[likely[0].index as usize..likely[likely.len() - 1].index as usize];
        let is_parted = between
            .iter()
            .any(|it| it.may_be(Kind::Text) && it.is_full(survey.rows.len()));
        return vec![list(survey, likely, Fit::IfAsked).advised_if(!is_parted)];
    } else if may_be_pooled
        && alike
            .iter()
            .all(|it| heading::share_a_word(it.heading, alike[0].heading))
    {
        let mut pooled = log(survey, alike, Fit::IfAsked);
        pooled.description = format!("the throws of one die in {} columns", alike.len());
        guesses.push(pooled);
    }
    let are_others_dice = numeric.iter().all(|it| it.mostly_fits() || it.fitting == 0);
    for column in likely
        .iter()
        .filter(|_| survey.is_headed() || likely.len() == 1 || !named.is_empty())
    {
        let is_advised =
            is_named(column) || (named.is_empty() && are_others_dice && !is_counted_off(column));
        guesses.push(log(survey, &[column], Fit::IfAsked).advised_if(is_advised));
    }
    guesses
}

/// Throws with nothing between them.
pub fn digits<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let columns = survey.picked_or(Kind::Throws);
    let texts = columns.iter().flat_map(|column| &column.texts);
    let is_run = |text: &&&str| value::is_run(&survey.roll, text);
    let fit = match (survey.shape, texts.clone().filter(is_run).count()) {
        (Some(_), _) => Fit::Possible,
        (None, runs @ 1..) if 2 * runs >= texts.count() => Fit::IfAsked,
        (None, _) => return Vec::new(),
    };
    let layout = survey.layout(ReadAs::List, &all_or(survey, &columns), |_| Role::Digits);
    vec![Guess::new(
        layout,
        fit,
        "a throw for each digit",
        Remedy::As(Shape::Digits),
    )]
}

/// Each row holds the dice of one roll.
pub fn dice_of_a_throw<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let mut columns = survey.picked_or(Kind::Throws);
    let full = columns.iter().filter(|it| it.is_full(survey.rows.len()));
    let is_numbered =
        survey.picked.is_empty() && full.count() > 2 && columns[0].may_be(Kind::Index);
    let used = match is_numbered {
        true => columns.split_off(1),
        false => all_or(survey, &columns),
    };
    let columns = if is_numbered { used.clone() } else { columns };
    let die = die_of(&survey.roll, columns.len());
    let refusal = |problem: &str, rivals| Guess::refusal(ReadError::new(problem).or(rivals));
    let role = match survey.shape {
        None => {
            let mut texts = columns.iter().flat_map(|column| &column.texts);
            if !die.is_some_and(|die| texts.all(|text| value::throw(&die, text).is_some()))
                || survey.rows.len() < 4
            {
                return Vec::new();
            }
            let totals = survey.may_be(Kind::Explained).into_iter();
            let rivals = totals
                .filter(|it| it.all_fit() && !it.is_aside())
                .map(|it| survey.choosing(&[it]));
            let rivals = rivals.chain([Remedy::As(Shape::Sums)]).collect();
            return refusal(
                "its columns look like the single dice of each throw",
                rivals,
            );
        }
        _ if columns.iter().any(|it| it.hint == Some(Hint::Count)) => {
            return refusal("it holds counts, and not what each die showed", Vec::new());
        }
        Some(Shape::Pairs) if columns.len() == 2 || !is_table(survey) => Role::Pair,
        Some(Shape::Sums) if columns.len() == 2 || die.is_some() || survey.picked.len() > 2 => {
            Role::Summands
        }
        Some(Shape::Sums) if die_of(&survey.roll, 2).is_none() => {
            return refusal("it does not show which columns to add up", Vec::new());
        }
        _ => {
            let first_two = Vec::from_iter(columns.get(..2).map(|two| survey.choosing(two)));
            return refusal(
                "it takes two columns, one for each of the two dice",
                first_two,
            );
        }
    };
    let layout = survey.layout(ReadAs::Log, &used, |_| role);
    let guess = Guess::new(
        layout,
        Fit::Settled,
        "the dice of a throw in each row",
        AS_LIST,
    );
    vec![guess.advised_if(false)]
}
