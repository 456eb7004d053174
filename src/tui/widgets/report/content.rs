//! What a report holds, worked out once for each change of the throws.

use std::cell::RefCell;
use std::rc::Rc;

use crate::chart::thrown::Course;
use crate::saved::open_die::OpenDie;
use crate::thrown::judgement::Judgement;
use crate::thrown::throws::Throws;
use crate::wording::verdict::{Answers, luck};

/// The throws whose luck is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Evening {
    /// The present sitting.
    Tonight(Throws),
    /// All of the die's, which came in one batch.
    OnlyBatch,
    Untold,
}

/// All that is shown of one die.
#[derive(Debug)]
pub struct Report {
    pub(super) die: Judgement,
    pub(super) answers: Answers,
    /// A heading and its text.
    pub(super) luck: Option<(&'static str, String)>,
    pub(super) course: Option<Course>,
    throws: Throws,
    evening: Evening,
}

impl Report {
    fn new(throws: &Throws, evening: Evening) -> Self {
        let die = Judgement::of(throws);
        let luck = die.upheld().and_then(|_| told_luck(throws, &evening));
        Self {
            answers: Answers::of(&die),
            course: Course::of(&die, throws),
            throws: throws.clone(),
            die,
            evening,
            luck,
        }
    }
}

/// The average is given only if it is not that of all the `throws`, which stands above.
fn told_luck(throws: &Throws, evening: &Evening) -> Option<(&'static str, String)> {
    let (heading, sitting) = match evening {
        Evening::Tonight(sitting) => ("Tonight:", sitting),
        Evening::OnlyBatch => ("Luck:", throws),
        Evening::Untold => return None,
    };
    let its_luck = luck::worth_telling(sitting)?;
    let text = if sitting.n() == throws.n() {
        luck::without_average(&throws.roll, &its_luck)
    } else {
        luck::sentences(&throws.roll, &its_luck)
    };
    Some((heading, format!("{text} {}", luck::caveat(&throws.roll))))
}

/// The last report, since making one reads every throw and would slow each frame.
#[derive(Debug, Default)]
pub struct ReportCache(RefCell<Option<Rc<Report>>>);

impl ReportCache {
    pub fn of(&self, die: &OpenDie) -> Rc<Report> {
        if die.is_being_read() {
            // Its counts are known from the list before their order is.
            let counted = Throws::within(die.tally(), die.roll(), Vec::new());
            return self.of_throws(&counted, Evening::Untold);
        }
        let evening = match die.sitting() {
            Some(sitting) => Evening::Tonight(sitting.throws.clone()),
            None if die.batches().len() == 1 => Evening::OnlyBatch,
            None => Evening::Untold,
        };
        self.of_throws(die.throws(), evening)
    }

    pub(super) fn of_throws(&self, throws: &Throws, evening: Evening) -> Rc<Report> {
        let mut last = self.0.borrow_mut();
        match &*last {
            Some(report) if report.throws == *throws && report.evening == evening => {
                Rc::clone(report)
            }
            _ => Rc::clone(last.insert(Rc::new(Report::new(throws, evening)))),
        }
    }
}
