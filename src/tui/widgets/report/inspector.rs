//! How a screen is looking at a die's report.

use std::rc::Rc;

use super::content::{Report, ReportCache};
use super::panes::Panes;
use super::view::View;
use crate::saved::open_die::OpenDie;
use crate::thrown::roll::ThrownRoll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Lower,
    Higher,
}

#[derive(Debug, Default)]
pub struct Inspector {
    pub view: View,
    /// The face that is pointed at.
    cursor: Option<i64>,
    cache: ReportCache,
}

impl Inspector {
    pub fn report(&self, die: &OpenDie) -> Rc<Report> {
        self.cache.of(die)
    }

    pub fn panes<'a>(&self, report: &'a Report) -> Panes<'a> {
        Panes {
            report,
            view: self.view,
            cursor: self.cursor,
            advice: None,
        }
    }

    /// The roll that all of the die's throws look like, if that is not its own.
    pub fn likelier_roll(&self, die: &OpenDie) -> Option<ThrownRoll> {
        if die.is_being_read() {
            return None;
        }
        self.report(die).die.likelier_roll().cloned()
    }

    /// Moving past either end puts the cursor away.
    pub fn move_cursor(&mut self, direction: Direction, roll: &ThrownRoll) {
        let mut faces = roll.totals().iter();
        let old = self.cursor;
        self.cursor = match direction {
            Direction::Higher => faces.find(|&face| old.is_none_or(|old| face > old)),
            Direction::Lower => faces.rfind(|&face| old.is_none_or(|old| face < old)),
        };
    }

    pub fn drop_cursor(&mut self) {
        self.cursor = None;
    }
}
