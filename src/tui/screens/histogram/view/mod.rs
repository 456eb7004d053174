//! Draws the Histogram screen: a few words, and one view in all the rest.

mod pairs;
mod stars;
mod status;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::state::Histogram;
use crate::chart::{View, histogram};
use crate::tui::Lab;
use crate::tui::widgets::{chart, panel};

pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram, lab: &Lab) {
    let area = status::draw(frame, area, screen, lab);
    let (runs, run, block) = (&screen.runs, screen.run(), panel::bare());
    if let Some(mystery) = &screen.mystery {
        let mut all = histogram::bars(run, false);
        (all[0].title, all[0].cursor) = (String::new(), Some(mystery.cursor as i64 + 1));
        return chart::bars(frame, area, block, &all);
    }

    let odds = &runs.setup.odds;
    match (screen.view, run.theory.sides()) {
        (View::Stars, _) => stars::draw(frame, area, runs),
        (View::Pairs, Some(sides)) => pairs::draw(frame, area, block, sides, runs.total()),
        (View::Average, _) => chart::plot(frame, area, block, &histogram::average(run, odds)),
        (View::Samples, _) => {
            chart::piles(frame, area, block, &histogram::samples(&runs.samples, odds))
        }
        _ => {
            let (part, place) = runs.cursor();
            let mut all = histogram::bars(run, screen.has_bell);
            for bars in all
                .iter_mut()
                .filter(|bars| bars.noun == part.noun && run.rolls() > 0)
            {
                bars.cursor = Some(bars.totals.as_slice()[place]);
            }
            chart::bars(frame, area, block, &all);
        }
    }
    panel::draw_views(frame, area, &screen.views(), screen.view);
}
