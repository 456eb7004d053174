//! Odds as tables: by total, by expression, and by the values of ranges.

use super::label;
use crate::odds::{Summary, Worked};
use crate::stats::{Chance, Distribution, Relation};
use crate::text::{Left, Table, capitalized, fixed, listed};

/// A roll's three chances for each of `totals`, as `written` writes them.
pub fn by_total(odds: &Distribution, totals: &[i64], written: fn(&Chance) -> String) -> Table {
    let mut table = Table::of_figures(["Total", "Exactly", "At least", "At most"]);
    for &total in totals {
        let chances = Relation::ALL.map(|relation| written(&odds.chance(relation, total)));
        table.push([total.to_string()].into_iter().chain(chances));
    }
    table
}

/// The same for one roll. Of several, each one's chance of exactly that total.
pub fn side_by_side(rolls: &[Worked], totals: &[i64]) -> Table {
    let solved = rolls.iter().flat_map(|roll| &roll.solved);
    let all_odds = Vec::from_iter(solved.map(|solved| &solved.odds));
    if let [only] = all_odds[..] {
        return by_total(only, totals, Chance::percent);
    }
    let labels = (0..rolls.len()).map(|index| label(rolls, index));
    let mut table = Table::of_figures(["Total".to_owned()].into_iter().chain(labels));
    for &total in totals {
        let chances = all_odds
            .iter()
            .map(|odds| odds.chance(Relation::Exactly, total).percent());
        table.push([total.to_string()].into_iter().chain(chances));
    }
    table
}

/// A row for each roll.
pub fn by_roll(rolls: &[Worked]) -> Table {
    let mut table = Table::of_figures(["Roll", "Average", "Spread", "Smallest", "Largest"]);
    table.headings[0].1 = Left;
    let summaries = || rolls.iter().map(|roll| &roll.summaries[0]);
    for (roll, summary) in rolls.iter().zip(summaries()) {
        let [mean, sd] = [summary.mean, summary.sd].map(|figure| fixed(figure, 2));
        let [min, max] = [summary.min, summary.max].map(|total| total.to_string());
        table.push([roll.query.label(), mean, sd, min, max]);
    }
    if summaries().any(|summary| summary.chance.is_some()) {
        let chances = summaries().map(|summary| summary.chance.as_ref().map(Chance::percent));
        table.push_column("Chance", chances.map(Option::unwrap_or_default));
    }
    table
}

/// Rolls with ranges: a row for each value of the first range, and a column for each roll and
/// each value of its second.
pub struct Grid<'a> {
    pub title: String,
    /// What the rows are.
    pub label: &'a str,
    pub values: Vec<i64>,
    pub columns: Vec<GridColumn<'a>>,
}

pub struct GridColumn<'a> {
    /// "B = 2", or a roll's name.
    pub name: String,
    /// One for each row, unless this roll's range lacks that value.
    pub cells: Vec<Option<&'a Summary>>,
}

impl<'a> Grid<'a> {
    /// Nothing unless one of the rolls has a range.
    pub fn of(rolls: &'a [Worked]) -> Option<Self> {
        let ranges = || rolls.iter().filter_map(|roll| roll.query.ranges.first());
        let mut values = Vec::new();
        for &value in ranges().flat_map(|range| &range.values) {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        let mut columns = Vec::new();
        for (index, roll) in rolls.iter().enumerate() {
            let own = (rolls.len() > 1).then(|| label(rolls, index));
            let cells = |second: Option<&i64>| {
                let cell = |row: &i64| {
                    let is_it = |case: &&Summary| {
                        case.values.first().is_none_or(|first| first == row)
                            && case.values.get(1) == second
                    };
                    roll.summaries.iter().find(is_it)
                };
                values.iter().map(cell).collect()
            };
            match roll.query.ranges.get(1) {
                None => columns.push(GridColumn {
                    name: own.unwrap_or(capitalized(kind(roll))),
                    cells: cells(None),
                }),
                Some(range) => columns.extend(range.values.iter().map(|value| {
                    let lead = own.as_ref().map_or(String::new(), |own| format!("{own}, "));
                    GridColumn {
                        name: format!("{lead}{} = {value}", range.label),
                        cells: cells(Some(value)),
                    }
                })),
            }
        }
        Some(Self {
            title: title(rolls),
            label: &ranges().next()?.label,
            values,
            columns,
        })
    }

    pub fn table(&self) -> Table {
        let names = self.columns.iter().map(|column| column.name.as_str());
        let mut table = Table::of_figures([self.label].into_iter().chain(names));
        let written = |cell: Option<&Summary>| match cell {
            Some(Summary {
                chance: Some(chance),
                ..
            }) => chance.percent_to(1),
            Some(Summary { mean, .. }) => fixed(*mean, 2),
            None => "-".to_owned(),
        };
        for (row, value) in self.values.iter().enumerate() {
            let cells = self.columns.iter().map(|column| written(column.cells[row]));
            table.push([value.to_string()].into_iter().chain(cells));
        }
        table
    }
}

fn kind(roll: &Worked) -> &'static str {
    if roll.summaries[0].chance.is_some() {
        "chance"
    } else {
        "average"
    }
}

/// "The chance of Ad6cs>=5 >= B".
fn title(rolls: &[Worked]) -> String {
    let mut parts = Vec::new();
    for alike in Vec::from_iter(rolls.iter().enumerate()).chunk_by(|a, b| kind(a.1) == kind(b.1)) {
        let names =
            alike.iter().map(
                |&(index, roll)| match (label(rolls, index), &roll.query.name) {
                    (name, Some(_)) if rolls.len() > 1 => name,
                    (label, _) if rolls.len() > 1 && label == roll.query.title() => label,
                    (_, None) if rolls.len() == 1 => roll.query.title(),
                    (label, _) => format!("{label} ({})", roll.query.title()),
                },
            );
        let names = listed(names, "and of");
        parts.push(format!("the {} of {names}", kind(alike[0].1)));
    }
    capitalized(&parts.join("; "))
}
