//! What a report holds, worked out once for each change of the throws.

use std::cell::RefCell;
use std::rc::Rc;

use crate::chart::thrown::Course;
use crate::stats::luck::Luck;
use crate::thrown::throws::Throws;
use crate::wording::verdict::set::JudgedDie;
use crate::wording::verdict::{Answers, luck};

/// All that is shown of one die.
#[derive(Debug)]
pub struct Report {
    pub(super) die: JudgedDie,
    pub(super) answers: Answers,
    pub(super) luck: Option<Luck>,
    pub(super) course: Option<Course>,
    throws: Throws,
    sitting: Option<Throws>,
}

impl Report {
    fn new(throws: &Throws, sitting: Option<&Throws>) -> Self {
        let die = JudgedDie::new("", &throws.roll, &throws.tally());
        Self {
            answers: Answers::new(&die.roll, &die.fairness),
            die,
            luck: sitting.and_then(luck::worth_telling),
            course: Course::of(throws),
            throws: throws.clone(),
            sitting: sitting.cloned(),
        }
    }
}

/// The last report, since making one reads every throw and would slow each frame.
#[derive(Debug, Default)]
pub struct ReportCache(RefCell<Option<Rc<Report>>>);

impl ReportCache {
    /// The report on `throws`, with the luck of those of tonight's `sitting`.
    pub fn of(&self, throws: &Throws, sitting: Option<&Throws>) -> Rc<Report> {
        let mut last = self.0.borrow_mut();
        match &*last {
            Some(report) if report.throws == *throws && report.sitting.as_ref() == sitting => {
                Rc::clone(report)
            }
            _ => Rc::clone(last.insert(Rc::new(Report::new(throws, sitting)))),
        }
    }
}
