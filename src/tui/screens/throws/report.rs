//! What Throws says of its die, worked out once for each change of the throws.

use std::cell::OnceCell;

use crate::chart::{Plot, thrown};
use crate::saved::OpenDie;
use crate::thrown::{Judgement, Throws};
use crate::wording::verdict::luck;

#[derive(Debug)]
pub struct Report {
    pub die: Judgement,
    /// Of the throws that were typed today, if it is remarkable.
    pub tonight: Option<String>,
    throws: Throws,
    /// Those of the sitting or, if all came in one batch, of that.
    recent: Option<Throws>,
    luck: OnceCell<Option<String>>,
    over_time: OnceCell<Result<Plot, &'static str>>,
}

impl Report {
    pub fn of(open: &OpenDie) -> Self {
        // Its counts are known from the list before their order is.
        let throws = Throws::within(open.tally(), open.roll(), open.throws().ordered.clone());
        let die = Judgement::of(&throws);
        let sitting = open
            .sitting()
            .filter(|_| die.upheld().is_some() && !die.is_biased());
        let tonight = sitting
            .and_then(|sitting| luck::remark(open.roll(), &luck::worth_telling(&sitting.throws)?));
        let only_batch = open.batches().first().filter(|_| open.batches().len() == 1);
        let recent = open
            .sitting()
            .or(only_batch)
            .map(|batch| batch.throws.clone());
        Self {
            die,
            tonight,
            throws,
            recent,
            luck: OnceCell::new(),
            over_time: OnceCell::new(),
        }
    }

    pub fn is_of(&self, open: &OpenDie) -> bool {
        self.die.roll == *open.roll()
            && self.die.tally() == open.tally()
            && self.throws.ordered == open.throws().ordered
    }

    pub fn luck(&self) -> Option<&String> {
        let told = || {
            let recent = self.recent.as_ref()?;
            let heading = if recent.n() < self.throws.n() {
                "Luck today"
            } else {
                "Luck"
            };
            Some(format!(
                "{heading}: {}",
                luck::sentences(&recent.roll, &luck::worth_telling(recent)?)
            ))
        };
        self.luck.get_or_init(told).as_ref()
    }

    pub fn over_time(&self) -> &Result<Plot, &'static str> {
        self.over_time
            .get_or_init(|| thrown::over_time(&self.die, &self.throws))
    }
}
