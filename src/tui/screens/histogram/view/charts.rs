//! The bars with the plots beside them, or with the grid.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::grid::Grid;
use crate::chart::histogram::Course;
use crate::odds::Solved;
use crate::rolling::experiment::Counts;
use crate::tui::screens::histogram::setup::Setup;
use crate::tui::screens::histogram::state::{Histogram, SidePlot};
use crate::tui::screens::histogram::tray::{Part, Tray};
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::wording::histogram::{average, meaning};
use crate::wording::odds::summary;

/// With fewer rows, a pair shows only the chart with the cursor.
const ROWS_FOR_BOTH: u16 = 16;
const NARROWEST_BARS: u16 = 38;
const NARROWEST_PLOT: u16 = 30;
const SHORTEST_PLOT: u16 = 8;
/// From this many rows on, one plot stands above the other.
const ROWS_FOR_TWO_PLOTS: u16 = 22;
const COLUMNS_FOR_TWO_PLOTS: u16 = 140;

pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram) {
    match &screen.tray.setup {
        Setup::Pair { .. } => draw_pair(frame, area, screen),
        Setup::Roll { solved, .. } => draw_roll(frame, area, screen, solved),
    }
}

fn draw_bars(frame: &mut Frame, area: Rect, screen: &Histogram, part: Part) {
    let tray = &screen.tray;
    let mut bars = tray.bars(part);
    if tray.focus == part && screen.question.is_none() {
        bars = bars.with_cursor(tray.cursor(part));
    }
    frame.render_widget(&bars, area);
}

fn draw_pair(frame: &mut Frame, area: Rect, screen: &Histogram) {
    let course = screen.tray.course();
    if area.height < ROWS_FOR_BOTH {
        let (bars, side) = with_side(area);
        draw_bars(frame, bars, screen, screen.tray.focus);
        return draw_plots(frame, side, &course, screen.side_plot);
    }
    let [upper, lower] = Layout::vertical([Fill(4), Fill(5)]).areas(area);
    draw_bars(frame, lower, screen, Part::Totals);
    let plots = if area.width >= COLUMNS_FOR_TWO_PLOTS {
        vec![screen.side_plot, screen.side_plot.other()]
    } else {
        vec![screen.side_plot]
    };
    let places =
        Layout::horizontal([Fill(5)].into_iter().chain(plots.iter().map(|_| Fill(3)))).split(upper);
    draw_bars(frame, places[0], screen, Part::Faces);
    for (plot, &place) in plots.into_iter().zip(&places[1..]) {
        frame.render_widget(&plot.of(&course), place);
    }
}

fn draw_roll(frame: &mut Frame, area: Rect, screen: &Histogram, solved: &Solved) {
    let (bars, side) = with_side(area);
    draw_bars(frame, bars, screen, Part::Totals);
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

/// The room for bars, and that beside them, which a narrow screen lacks.
pub fn with_side(area: Rect) -> (Rect, Rect) {
    let width = if area.width >= NARROWEST_BARS + NARROWEST_PLOT {
        (area.width / 3).max(NARROWEST_PLOT)
    } else {
        0
    };
    let [bars, side] = Layout::horizontal([Fill(1), Length(width)]).areas(area);
    (bars, side)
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
    // The line of progress has gone to the question's answer.
    let average = solved
        .answer
        .iter()
        .map(|_| average(tray.counts().totals(), &solved.odds) + ".");
    Prose::default()
        .with_all(average, theme::PLAIN)
        .with(meaning(&solved.expression), theme::PLAIN)
        .with(summary(&solved.odds) + ".", theme::PLAIN)
        .with_all(solved.expression.notes(), theme::QUIET)
}

/// The grid of a pair's outcomes and, where there is room, the sums that it explains.
pub fn draw_grid(frame: &mut Frame, area: Rect, screen: &Histogram) {
    let tray = &screen.tray;
    let (&Setup::Pair { sides, .. }, Counts::Pairs(tally)) = (&tray.setup, tray.counts()) else {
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
    draw_bars(frame, right, screen, Part::Totals);
}
