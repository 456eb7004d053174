//! The lower panel of Odds: one view of the rolls, with the examples beside it while none is typed.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Block;

use super::{OddsScreen, examples};
use crate::chart::odds::{self, with_odds};
use crate::chart::{Plot, View};
use crate::stats::Relation;
use crate::text::capitalized;
use crate::tui::theme;
use crate::tui::widgets::{Anchor, Prose, chart, list, panel};
use crate::wording::odds::tables::{self, Grid};
use crate::wording::odds::{summary, versus};

const WIDEST_EXAMPLES: u16 = 64;

/// Odds that take less memory than this are compared between two frames.
const INSTANT_BYTES: u64 = 200_000;
/// The rows of a table to each side of the cursor that are worked out, which fill any screen.
const ROWS_AROUND: usize = 150;

pub fn draw(frame: &mut Frame, area: Rect, screen: &OddsScreen) {
    let lineup = &screen.lineup;
    let picking = lineup.draft.as_ref().filter(|draft| {
        draft.example.is_some() || (draft.field.is_blank() && lineup.rolls.len() == 1)
    });
    let beside = picking.map_or(0, |_| (area.width / 2).min(WIDEST_EXAMPLES));
    let [area, right] = Layout::horizontal([Fill(1), Length(beside)]).areas(area);
    if let Some(draft) = picking {
        examples::draw(frame, right, draft.example);
    }
    match (
        Grid::of(&lineup.shown),
        lineup.totals.get(screen.cursor_index()),
    ) {
        (Some(grid), _) => draw_grid(frame, area, screen, &grid),
        (None, Some(&total)) => draw_totals(frame, area, screen, total),
        (None, None) => frame.render_widget(panel::bare(), area),
    }
    panel::draw_views(frame, area, odds::views(&lineup.shown), screen.view());
}

fn with_lead(frame: &mut Frame, area: Rect, lead: &Prose) -> Block<'static> {
    panel::with_lead(frame, area, panel::bare(), lead, area.height / 4)
}

/// Each line of a plot by its letter, with a figure.
fn by_letter(plot: &Plot, figures: impl Iterator<Item = String>) -> String {
    let entries = plot
        .curves
        .iter()
        .zip(figures)
        .enumerate()
        .map(|(index, (curve, figure))| match plot.curves.len() {
            1 => figure,
            _ => format!("({}) {}: {figure}", chart::letter(index), curve.name),
        });
    Vec::from_iter(entries).join("  ")
}

fn draw_grid(frame: &mut Frame, area: Rect, screen: &OddsScreen, grid: &Grid) {
    let (table, row) = (grid.table(), screen.row.min(grid.values.len() - 1));
    let title = Prose::of(&grid.title, theme::STRONG);
    if screen.view() == View::Table {
        let block = with_lead(frame, area, &title);
        let skipped = screen.skipped.min(grid.columns.len() - 1);
        return list::draw_table(frame, area, block, &table, Anchor::Selected(row), skipped);
    }
    let plot = Plot {
        cursor: Some(grid.values[row] as f64),
        ..odds::lines(grid)
    };
    let cells = table.rows[row][1..].iter().map(|cell| cell.text.clone());
    let figures = by_letter(&plot, cells);
    let reading = format!("At {} = {}: {figures}", grid.label, grid.values[row]);
    let block = with_lead(frame, area, &title.with(reading, theme::PLAIN));
    chart::plot(frame, area, block, &plot);
}

fn draw_totals(frame: &mut Frame, area: Rect, screen: &OddsScreen, total: i64) {
    let (lineup, view) = (&screen.lineup, screen.view());
    let (rolls, relation) = (&lineup.shown, odds::relation(view));
    let chances = with_odds(rolls).map(|(_, solved)| solved.odds.chance(relation, total));
    let chances = Vec::from_iter(chances.map(|chance| match rolls.len() {
        1 => chance.to_string(),
        _ => chance.percent(),
    }));
    let asked = capitalized(relation.words());
    let reading = |figures: &str| Prose::of(format!("{asked} {total}: {figures}"), theme::PLAIN);
    if view == View::Table {
        let index = screen.cursor_index();
        let first = index.saturating_sub(ROWS_AROUND);
        let table = tables::side_by_side(
            rolls,
            &lineup.totals[first..lineup.totals.len().min(index + ROWS_AROUND)],
        );
        let figures = Prose::all(figures_of_selected(screen), theme::PLAIN);
        let block = with_lead(frame, area, &figures);
        let skipped = lineup.shown_selected.saturating_sub(2);
        let anchor = Anchor::Selected(index - first);
        return list::draw_table(frame, area, block, &table, anchor, skipped);
    }
    if relation != Relation::Exactly {
        let plot = Plot {
            cursor: Some(total as f64),
            ..odds::cumulative(rolls, relation)
        };
        let figures = by_letter(&plot, chances.into_iter());
        let block = with_lead(frame, area, &reading(&figures));
        return chart::plot(frame, area, block, &plot);
    }
    let mut rows = odds::rows(rolls);
    for (bars, chance) in rows.iter_mut().zip(&chances) {
        bars.cursor = Some(total);
        bars.remarks
            .insert(0, format!("{}: {chance}", bars.label(total)));
    }
    if let [only] = &mut rows[..] {
        only.title.clear();
        let block = with_lead(frame, area, &reading(&chances[0]));
        return chart::bars(frame, area, block, &rows);
    }
    chart::rows(frame, area, panel::bare(), &rows, lineup.shown_selected);
}

/// Its summary and, unless it is the first, how the first fares against it.
fn figures_of_selected(screen: &OddsScreen) -> Vec<String> {
    let all = Vec::from_iter(with_odds(&screen.lineup.shown));
    let selected = screen.lineup.shown_selected.min(all.len() - 1);
    let [(first, own), (second, other)] = [all[0], all[selected]];
    let is_compared = selected > 0 && own.odds.bytes() + other.odds.bytes() < INSTANT_BYTES;
    let contest = is_compared.then(|| versus([&first.query, &second.query], [own, other]));
    [summary(&other.odds)].into_iter().chain(contest).collect()
}
