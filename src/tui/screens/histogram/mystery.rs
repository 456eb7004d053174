//! A die that may be loaded, rolled against the fair odds until someone dares to guess.

use std::error::Error;
use std::time::Duration;

use crate::odds::{self, Solved};
use crate::rolling::{Counts, MysteryDie, Seed, Sides, Simulation};
use crate::runs::{Origin, Run, Theory};
use crate::stats::{Fairness, Finding};
use crate::text::ThrowCount;
use crate::wording::histogram::revealed;
use crate::wording::verdict::Conclusion;

pub const HANDFUL: u64 = 10;
/// Far more than any mystery die takes, and still rolled between two frames.
pub const MOST_ROLLS: u64 = ThrowCount::MAX;
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Mystery {
    pub die: MysteryDie,
    pub seed: Seed,
    pub is_revealed: bool,
    /// A place among the faces.
    pub cursor: usize,
    own: Solved,
    fair: Solved,
    /// That of a fair die, so that the run gives nothing away.
    theory: Theory,
    simulation: Simulation,
    counts: Counts,
}

impl Mystery {
    /// Its rolls are those of `histogram --of` with the die's notation and this seed.
    pub fn new(sides: Sides, seed: Seed) -> Result<Self, Box<dyn Error>> {
        let die = MysteryDie::new(sides, seed);
        let own = odds::solve(&die.notation().parse()?)?;
        let fair = odds::solve(&sides.to_string().parse()?)?;
        let experiment = Theory::Own(own.clone()).experiment();
        let simulation = Simulation::new(experiment, seed, MOST_ROLLS.to_string().parse()?, None);
        let (theory, counts) = (Theory::Own(fair.clone()), simulation.snapshot());
        Ok(Self {
            die,
            seed,
            is_revealed: false,
            cursor: 0,
            own,
            fair,
            theory,
            simulation,
            counts,
        })
    }

    pub fn rolls(&self) -> u64 {
        self.counts.rolls()
    }

    pub fn roll(&mut self, rolls: u64) {
        self.simulation.advance(rolls);
        self.simulation.wait(PATIENCE);
        self.counts = self.simulation.snapshot();
    }

    pub fn run(&self) -> Run<'_> {
        let origin = Origin::Simulated(self.seed, self.rolls());
        Run::new(&self.theory, &self.counts, origin)
    }

    /// What the die is, and then what its rolls could and did show. Nothing until it is revealed.
    pub fn truth(&self) -> Option<[String; 2]> {
        let [what, how_long] = self
            .is_revealed
            .then(|| revealed(self.die, &self.own.odds, &self.fair.odds))?;
        let fairness = Fairness::of(&self.counts.totals, &self.fair.odds);
        let shown = match fairness.finding() {
            Finding::TooFew => "too few to tell".to_owned(),
            _ => Conclusion::new(&*self.fair.odds, &fairness).headline,
        };
        Some([what, format!("{how_long} From these rolls alone: {shown}.")])
    }
}
