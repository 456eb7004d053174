//! Which totals are written under the bars, so that no two touch.

use unicode_width::UnicodeWidthStr;

use super::axis::round_steps;
use super::columns::Columns;

#[derive(Debug)]
pub struct Label {
    pub column: usize,
    pub text: String,
}

/// A label for every bar, if each fits in `pitch` characters with a space.
pub fn for_every_bar(chart: &Columns, pitch: f64) -> Option<Vec<Label>> {
    let labels: Vec<Label> = (0..chart.columns.len())
        .filter_map(|column| first_total(chart, column))
        .collect();
    let fit = labels
        .windows(2)
        .all(|pair| are_apart(&pair[0], &pair[1], pitch));
    (fit && chart.slots.bin == 1).then_some(labels)
}

/// As many labels as read well where columns are `pitch` characters apart.
pub fn spaced(chart: &Columns, pitch: f64) -> Vec<Label> {
    if let Some(labels) = for_every_bar(chart, pitch) {
        return labels;
    }
    let is_break = |column: usize| chart.slots.first_total(column).is_none();
    let has_breaks = (0..chart.columns.len()).any(is_break);
    // Where the axis is broken, each stretch says where it starts.
    let starts = (0..chart.columns.len())
        .filter(|&column| has_breaks && (column == 0 || is_break(column - 1)))
        .filter_map(|column| first_total(chart, column));
    let mut labels: Vec<Label> = Vec::new();
    for label in starts.chain(round_totals(chart, pitch)) {
        if labels.iter().all(|other| are_apart(other, &label, pitch)) {
            labels.push(label);
        }
    }
    if labels.is_empty() {
        labels.extend(first_total(chart, 0));
    }
    labels
}

fn first_total(chart: &Columns, column: usize) -> Option<Label> {
    let total = chart.slots.first_total(column)?;
    Some(Label {
        column,
        text: chart.bars.label(total),
    })
}

/// The multiples of the smallest round number that leaves room between them.
fn round_totals(chart: &Columns, pitch: f64) -> Vec<Label> {
    let firsts = || (0..chart.columns.len()).filter_map(|column| first_total(chart, column));
    let longest = firsts().map(|label| label.text.width()).max().unwrap_or(1);
    let columns_apart = ((longest + 2) as f64 / pitch).ceil();
    if chart.slots.width() > 1 && chart.slots.bin == 1 {
        // Totals in steps, such as the odd ones, may never be round.
        return firsts().step_by(columns_apart as usize).collect();
    }
    let least = columns_apart * chart.slots.width() as f64;
    let every = round_steps(least).next().unwrap_or(least) as i128;
    (0..chart.columns.len())
        .filter_map(|column| {
            let low = i128::from(chart.slots.first_total(column)?);
            let round = low + (-low).rem_euclid(every);
            let total = i64::try_from(round).ok()?;
            (round - low < i128::from(chart.slots.width())).then(|| Label {
                column,
                text: chart.bars.label(total),
            })
        })
        .collect()
}

fn are_apart(a: &Label, b: &Label, pitch: f64) -> bool {
    let needed = (a.text.width() + b.text.width()) as f64 / 2.0 + 1.0;
    a.column.abs_diff(b.column) as f64 * pitch >= needed
}
