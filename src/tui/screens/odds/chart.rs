//! The Odds screen's chart: the first expression as bars, the second as a line across them.

use std::ops::RangeInclusive;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{OddsScreen, Which};
use crate::stats::distribution::{Distribution, Relation};
use crate::text::capitalized;
use crate::tui::widgets::bars::{self, Bars};
use crate::tui::widgets::panel;

/// Where not every total gets a bar, tails with less than this in all are left off.
const FAINT_TAIL: f64 = 1e-4;
/// Two expressions further apart than this are not drawn together.
const WIDEST: i64 = 100_000;

pub fn draw(frame: &mut Frame, area: Rect, screen: &OddsScreen) {
    let (answers, view, cursor) = (&screen.solver.answers, screen.view(), screen.cursor());
    let (all_low, all_high) = screen.totals().into_inner();
    let fits = all_high - all_low < i64::from(area.width.saturating_sub(2) / 2);
    let second = answers
        .second
        .as_ref()
        .map(|(second, _)| second)
        .filter(|_| all_high - all_low < WIDEST);
    let spans = std::iter::once(&answers.first).chain(second).map(|solved| {
        if fits {
            solved.odds.totals().range()
        } else {
            body(&solved.odds)
        }
    });
    let start = if second.is_some() || answers.first.odds.totals().range().contains(&cursor) {
        cursor
    } else {
        *answers.first.odds.totals().range().start()
    };
    let (low, high) = spans.fold((start, start), |(low, high), span| {
        (low.min(*span.start()), high.max(*span.end()))
    });

    let first = &answers.first.odds;
    let index = (low..=high)
        .contains(&cursor)
        .then(|| (cursor - low) as usize);
    let mut bars = Bars {
        cursor: index,
        ..Bars::new(low, curve(first, view, low..=high))
    };
    bars.chosen = index.map(|index| match view {
        Relation::Exactly => index..=index,
        Relation::AtLeast => index..=bars.shares.len(),
        Relation::AtMost => 0..=index,
    });
    let title = format!("chance of {} each total", view.words());
    // The text in the field may have moved on from what is drawn.
    let is_stale = screen.solver.is_working()
        || screen
            .draft
            .as_ref()
            .is_some_and(|draft| draft.which == Which::First && draft.fault.is_some());
    let mut block = panel::titled(if is_stale {
        format!("{}: {title}", answers.first.expression().text)
    } else {
        capitalized(&title)
    });
    match second {
        Some(second) => {
            bars.marks = curve(&second.odds, view, low..=high);
            block = block.title(bars::legend("B"));
        }
        None if fits => {
            bars.captions = (low..=high)
                .map(|total| first.chance(view, total).percent())
                .collect()
        }
        None => {}
    }
    if second.is_none() && answers.second.is_some() {
        block = block.title_bottom(panel::remark("B is too far off").left_aligned());
    } else if (low, high) != (all_low, all_high) {
        block = block.title_bottom(panel::remark("tails under 0.01% cut").left_aligned());
    }
    bars.draw(frame, area, block, "totals");
}

/// The totals between the faint tails.
fn body(odds: &Distribution) -> RangeInclusive<i64> {
    let edge = |totals: &mut dyn Iterator<Item = i64>| {
        let mut sum = 0.0;
        totals
            .filter(|&total| {
                sum += odds.share(total);
                sum >= FAINT_TAIL
            })
            .next()
            .unwrap_or(odds.totals().lowest())
    };
    edge(&mut odds.totals().iter())..=edge(&mut odds.totals().iter().rev())
}

/// The chances over `totals`, in floats: exact ones would take too long for each frame.
fn curve(odds: &Distribution, view: Relation, totals: RangeInclusive<i64>) -> Vec<f64> {
    let share = |total: i64| odds.share(total);
    let running = |totals: &mut dyn Iterator<Item = i64>, mut sum: f64| -> Vec<f64> {
        totals
            .map(|total| {
                sum += share(total);
                sum
            })
            .collect()
    };
    let (low, high) = totals.clone().into_inner();
    match view {
        Relation::Exactly => totals.map(share).collect(),
        Relation::AtMost => running(&mut (low..=high), odds.chance(view, low - 1).to_f64()),
        Relation::AtLeast => running(&mut totals.rev(), odds.chance(view, high + 1).to_f64())
            .into_iter()
            .rev()
            .collect(),
    }
}
