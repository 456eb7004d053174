//! The bars with the plots beside them, or with the grid.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::grid::Grid;
use crate::chart::Bars;
use crate::chart::histogram::Course;
use crate::odds::Solved;
use crate::runs::Theory;
use crate::tui::screens::histogram::state::{Histogram, SidePlot};
use crate::tui::screens::histogram::tray::{Part, Tray};
use crate::tui::theme;
use crate::tui::widgets::chart::WithoutLegend;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::wording::histogram::{average, meaning};
use crate::wording::odds::summary;

/// With fewer rows, a pair shows only the chart with the cursor.
const ROWS_FOR_BOTH: u16 = 16;
const NARROWEST_BARS: u16 = 38;
const NARROWEST_PLOT: u16 = 30;
/// The columns for a bar that carries its figure, and for a chart's border and scale.
const FIGURE_PITCH: u16 = 4;
const BARS_MARGINS: u16 = 6;
const GOOD_PLOT_ROWS: u16 = 12;
const SHORTEST_PLOT: u16 = 8;
/// From this many rows on, one plot stands above the other.
const ROWS_FOR_TWO_PLOTS: u16 = 22;
const COLUMNS_FOR_TWO_PLOTS: u16 = 140;

pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram) {
    match &screen.tray.setup.theory {
        Theory::Own(solved) => draw_roll(frame, area, screen, solved),
        _ => draw_pair(frame, area, screen),
    }
}

fn bars(screen: &Histogram, part: Part) -> Bars {
    let tray = &screen.tray;
    let mut bars = tray.bars(part);
    if tray.focus == part && screen.question.is_none() {
        bars = bars.with_cursor(tray.cursor(part));
    }
    // In cells, the curve would be lost in the shading.
    if bars.bell.is_some() {
        bars.band = None;
    }
    bars
}

fn draw_pair(frame: &mut Frame, area: Rect, screen: &Histogram) {
    let course = screen.tray.course();
    let chosen = screen.side_plot;
    if area.height < ROWS_FOR_BOTH {
        let [left, side] = with_side(area);
        frame.render_widget(&bars(screen, screen.tray.focus), left);
        return draw_plots(frame, side, &course, chosen);
    }
    let [mut faces, mut sums] = Layout::vertical([Fill(4), Fill(5)]).areas(area);
    let sums_width = screen.tray.setup.odds.totals().count() as u16 * FIGURE_PITCH + BARS_MARGINS;
    let spare = area.width.saturating_sub(sums_width);
    if faces.height < GOOD_PLOT_ROWS && spare >= NARROWEST_PLOT {
        // A plot beside the faces would be too low to read, so it takes the whole height.
        let width = side_width(area).min(spare);
        let [left, side] = Layout::horizontal([Fill(1), Length(width)]).areas(area);
        faces.width = left.width;
        sums.width = left.width;
        draw_plots(frame, side, &course, chosen);
    } else if area.width >= COLUMNS_FOR_TWO_PLOTS {
        let [left, middle, right] = Layout::horizontal([Fill(5), Fill(3), Fill(3)]).areas(faces);
        faces = left;
        frame.render_widget(&chosen.of(&course), middle);
        frame.render_widget(&chosen.other().of(&course), right);
    } else {
        let [left, right] = Layout::horizontal([Fill(5), Fill(3)]).areas(faces);
        faces = left;
        frame.render_widget(&chosen.of(&course), right);
    }
    frame.render_widget(WithoutLegend(&bars(screen, Part::Faces)), faces);
    frame.render_widget(&bars(screen, Part::Totals), sums);
}

fn draw_roll(frame: &mut Frame, area: Rect, screen: &Histogram, solved: &Solved) {
    let [left, side] = with_side(area);
    frame.render_widget(&bars(screen, Part::Totals), left);
    let about = about(&screen.tray, solved);
    let wanted = about.height(panel::text_width(side)) + 2;
    let height = wanted
        .min(side.height / 2)
        .min(side.height.saturating_sub(SHORTEST_PLOT));
    let height = if height < 3 { 0 } else { height };
    let [plots, words] = Layout::vertical([Fill(1), Length(height)]).areas(side);
    draw_plots(frame, plots, &screen.tray.course(), screen.side_plot);
    panel::draw_prose(frame, words, panel::padded("The roll"), &about);
}

pub fn has_plot(area: Rect, tray: &Tray) -> bool {
    side_width(area) > 0 || (tray.is_pair() && area.height >= ROWS_FOR_BOTH)
}

/// The columns beside the bars, which a narrow screen lacks.
fn side_width(area: Rect) -> u16 {
    if area.width >= NARROWEST_BARS + NARROWEST_PLOT {
        (area.width / 3).max(NARROWEST_PLOT)
    } else {
        0
    }
}

fn with_side(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Fill(1), Length(side_width(area))]).areas(area)
}

/// The chosen plot and, where there is room, the other below it.
pub fn draw_plots(frame: &mut Frame, area: Rect, course: &Course, chosen: SidePlot) {
    if area.height < ROWS_FOR_TWO_PLOTS {
        return frame.render_widget(&chosen.of(course), area);
    }
    let [upper, lower] = Layout::vertical([Fill(1); 2]).areas(area);
    frame.render_widget(&chosen.of(course), upper);
    frame.render_widget(&chosen.other().of(course), lower);
}

fn about(tray: &Tray, solved: &Solved) -> Prose {
    let mut about = Prose::default();
    // The line of progress has gone to the question's answer.
    if solved.answer.is_some() {
        let average = average(&tray.counts().totals, Some(&solved.odds));
        about = about.with(average + ".", theme::PLAIN);
    }
    about
        .with(meaning(&solved.expression), theme::PLAIN)
        .with(summary(&solved.odds) + ".", theme::PLAIN)
        .with_all(solved.expression.notes(), theme::QUIET)
}

/// The grid of a pair's outcomes and, where there is room, the sums that it explains.
pub fn draw_grid(frame: &mut Frame, area: Rect, screen: &Histogram) {
    let tray = &screen.tray;
    let (&Theory::Pair { sides, .. }, Some(tally)) = (&tray.setup.theory, &tray.counts().pairs)
    else {
        return;
    };
    let grid = Grid {
        sides,
        tally,
        sum: tray.cursor(Part::Totals),
    };
    let width = grid.least_width().max(area.width * 3 / 5);
    if area.width < width + NARROWEST_PLOT {
        return frame.render_widget(grid, area);
    }
    let [left, right] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
    frame.render_widget(grid, left);
    frame.render_widget(&bars(screen, Part::Totals), right);
}
