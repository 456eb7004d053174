//! The shapes whose numbers are throws.

use super::clues::{Candidate, Clues, Fit, indices};
use super::counts::has_row_of_faces;
use crate::files::reader::column::{Column, LONG_RUN};
use crate::files::reader::heading::{self, Role};
use crate::files::reader::layout::Layout;
use crate::files::reader::options::{Form, Remedy};
use crate::text::quoted;
use crate::thrown::roll::ThrownRoll;

/// Every cell is a throw, but for labels.
pub fn list(clues: &Clues) -> Vec<Candidate> {
    let columns = clues.columns;
    let mut data = columns.data();
    data.retain(|column| !column.sums_up);
    let may_be_unnumbered = clues.may_be_unnumbered();
    let holds_lists = data.iter().any(|column| column.holds_lists());
    let is_wide = data.len() > 1 || holds_lists || (may_be_unnumbered && !data.is_empty());
    let is_grid = columns.numeric().iter().all(|column| column.all_fit());
    let holds_counts = data.iter().any(|column| column.role == Some(Role::Count));
    let fit = match clues.form {
        _ if !clues.picked.is_empty() => return Vec::new(),
        None if holds_counts && columns.headed => return Vec::new(),
        None if holds_counts => Fit::IfAsked,
        _ if !clues.is_table() => Fit::Possible,
        Some(_) if is_wide => Fit::Possible,
        None if is_wide && is_grid && may_be_unnumbered => Fit::Possible,
        None if holds_lists => Fit::IfAsked,
        None if is_wide && data.iter().all(|column| column.mostly_fits()) => Fit::IfAsked,
        _ => return Vec::new(),
    };
    let takes_in_an_index = columns
        .index()
        .is_some_and(|index| columns.headed || (may_be_unnumbered && index.numbers >= LONG_RUN));
    let is_likely = !takes_in_an_index && !holds_counts && are_alike(&data, clues);
    let under = match &clues.table.header[..] {
        [] => String::new(),
        header => format!(" under {}", quoted(&header.join(" "))),
    };
    vec![Candidate {
        layout: Layout::List {
            except: beside_the_throws(clues),
        },
        fit,
        description: format!("a list of throws{under}"),
        lead: is_likely.then_some(Remedy::As(Form::List)),
    }]
}

/// One column holds the throws, or those that the user picked do.
pub fn log(clues: &Clues) -> Vec<Candidate> {
    if !clues.picked.is_empty() {
        let holds_counts = clues.picked.iter().any(|c| c.role == Some(Role::Count));
        let fit = match clues.form {
            None if holds_counts => Fit::IfAsked,
            _ => Fit::Possible,
        };
        let lead = (clues.form.is_none() && !holds_counts).then_some(Remedy::As(Form::List));
        return vec![log_in(&clues.picked, fit, lead, clues)];
    }
    if !clues.is_table() {
        return Vec::new();
    }
    let mut data = clues.columns.data();
    data.retain(|column| column.role != Some(Role::Count) || clues.form.is_some());
    let (mut fitting, others): (Vec<&Column>, Vec<&Column>) =
        data.iter().partition(|column| column.mostly_fits());
    let is_told = clues.is_told(Form::List);

    let fit = match fitting[..] {
        _ if is_told && clues.may_be_unnumbered() => return Vec::new(),
        [] if others.iter().any(|column| column.holds_lists()) => return Vec::new(),
        [] => return ill_fitting_log(clues, &others),
        [only] if !others.is_empty() && !outranks(only, &others, clues) => Fit::IfAsked,
        [_] if is_told => Fit::Settled,
        _ if is_told => return Vec::new(),
        _ => Fit::Possible,
    };
    let is_named = |column: &Column| is_named_for(column, clues.roll);
    let some_are_named = data.iter().any(|column| is_named(column));
    fitting.sort_by_key(|column| !is_named(column));
    let candidate = |column: &&Column| {
        let is_likely = (is_named(column) || !some_are_named)
            && !column.is_roughly_running()
            && (is_named(column) || !is_odd_one_out(column, clues))
            && heading::face(&column.heading, clues.roll).is_none();
        let lead = is_likely.then(|| clues.choosing(&[column]));
        log_in(&[column], fit, lead, clues)
    };
    fitting.iter().map(candidate).collect()
}

/// Each column of data is a die of its own.
pub fn column_for_each_die(clues: &Clues) -> Vec<Candidate> {
    let mut dice = clues.picked.clone();
    if dice.is_empty() {
        dice = clues.columns.data();
        dice.retain(|column| !column.sums_up);
    }
    let looks_like_dice = clues.columns.headed
        && dice.len() > 1
        && (clues.columns.rows > 1 || !has_row_of_faces(clues))
        && dice
            .iter()
            .all(|c| c.mostly_fits() && !c.is_roughly_running());
    let (fit, lead) = match clues.form {
        Some(_) if !dice.is_empty() => (Fit::Possible, clues.choosing(&dice)),
        None if looks_like_dice && are_alike(&dice, clues) && clues.picked.is_empty() => {
            (Fit::IfAsked, Remedy::As(Form::Columns))
        }
        _ => return Vec::new(),
    };
    vec![log_in(&dice, fit, Some(lead), clues)]
}

/// Throws with nothing between them.
pub fn digits(clues: &Clues) -> Vec<Candidate> {
    let mut holders = clues.picked.clone();
    if holders.is_empty() {
        holders = clues.columns.data();
    }
    let runs: u64 = holders.iter().map(|column| column.runs).sum();
    let cells: u64 = holders.iter().map(|column| column.filled).sum();
    let fit = match clues.form {
        Some(_) => Fit::Possible,
        None if runs > 0 && 2 * runs >= cells => Fit::IfAsked,
        None => return Vec::new(),
    };
    let mut except = beside_the_throws(clues);
    if !clues.picked.is_empty() {
        except = (0..clues.columns.all.len()).collect();
        except.retain(|column| !indices(&clues.picked).contains(column));
    }
    vec![Candidate {
        layout: Layout::Digits { except },
        fit,
        description: "a throw for each digit".to_owned(),
        lead: Some(Remedy::As(Form::Digits)),
    }]
}

fn log_in(columns: &[&Column], fit: Fit, lead: Option<Remedy>, clues: &Clues) -> Candidate {
    Candidate {
        layout: Layout::Log(indices(columns)),
        fit,
        description: format!("a log with the throws in {}", clues.labels(columns)),
        lead,
    }
}

/// The column that must hold the throws, though most of its cells are none.
fn ill_fitting_log(clues: &Clues, data: &[&Column]) -> Vec<Candidate> {
    let all = clues.columns.all.iter();
    let named: Vec<&Column> = all.filter(|column| column.is_named_as_throws()).collect();
    let index = clues.columns.index().map(|index| index.index);
    let throws = match (data, &named[..]) {
        (&[only], _) if only.fitting > 0 || only.is_named_as_throws() => only,
        // Under `Date,Roll`, the throws 1, 2, 3 only look like an index.
        (_, &[only]) if only.index > 0 && only.filled > 0 => only,
        (_, &[first, second]) if index == Some(first.index) && second.filled > 0 => second,
        _ => return Vec::new(),
    };
    vec![log_in(&[throws], Fit::Possible, None, clues)]
}

/// Whether the one column that fits is surely the die: not a session number beside another
/// die's throws, the faces of a faulty tally, or a short column of sums that happen to be low.
fn outranks(throws: &Column, others: &[&Column], clues: &Clues) -> bool {
    let varies = throws.different_faces() > 1
        && !throws.is_unlike_throws
        && clues.columns.rows > clues.faces() as u64;
    let is_rival = |other: &&Column| {
        other.is_named_as_throws() || (other.fitting > 0 && 10 * throws.filled < 9 * other.filled)
    };
    is_named_for(throws, clues.roll)
        || (clues.columns.headed && varies && !others.iter().any(is_rival))
}

/// Whether nothing in their headings or their numbers sets some of the columns apart.
fn are_alike(columns: &[&Column], clues: &Clues) -> bool {
    let named = columns
        .iter()
        .filter(|c| is_named_for(c, clues.roll))
        .count();
    (named == 0 || named == columns.len()) && !columns.iter().any(|c| is_odd_one_out(c, clues))
}

/// Whether the column rather numbers rounds, sessions or dice. Under a heading of its own,
/// a column with few faces may be a smaller die or a loaded one.
fn is_odd_one_out(column: &Column, clues: &Clues) -> bool {
    let is_unlike =
        column.is_unlike_throws && (!clues.columns.headed || column.is_sorted(clues.roll));
    is_unlike || (column.is_roughly_running() && column.numbers >= LONG_RUN)
}

/// Whether the heading is a word for throws, or the name of this roll.
fn is_named_for(column: &Column, roll: &ThrownRoll) -> bool {
    column.is_named_as_throws() || column.heading.eq_ignore_ascii_case(&roll.to_string())
}

/// The columns of a list that hold labels, an index or circumstances.
fn beside_the_throws(clues: &Clues) -> Vec<usize> {
    let columns = clues.columns;
    let index = columns.index().map(|index| index.index);
    let is_beside = |column: &&Column| {
        let is_label = columns.is_text(column) && column.numbers == 0;
        let is_named_index = heading::numbers_rows(&column.heading) && column.is_running();
        let is_index = (index == Some(column.index) || is_named_index) && clues.is_table();
        is_label
            || column.names_dice
            || (is_index && !clues.may_be_unnumbered())
            || column.sums_up
            || (column.role == Some(Role::Aside) && columns.headed)
    };
    if columns.all.len() < 2 {
        return Vec::new();
    }
    indices(&columns.all.iter().filter(is_beside).collect::<Vec<_>>())
}
