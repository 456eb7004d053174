//! A die that may be loaded, rolled in handfuls against the fair odds.

use std::error::Error;
use std::time::Duration;

use super::setup::Setup;
use crate::chart::histogram::{self, Course};
use crate::chart::{Bars, Picture, Series};
use crate::odds::{self, Solved};
use crate::rolling::mystery::MysteryDie;
use crate::rolling::seed::Seed;
use crate::rolling::sides::Sides;
use crate::rolling::simulation::{Simulation, Snapshot};
use crate::runs::{Origin, Run, Theory};
use crate::stats::distribution::Distribution;
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;
use crate::tui::keys::Move;
use crate::wording::histogram::revealed;
use crate::wording::verdict::Answers;

pub const HANDFUL: u64 = 10;
/// Far more than any mystery die takes, and still rolled between two frames.
const MOST_ROLLS: &str = "1,000,000";
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub struct Mystery {
    pub die: MysteryDie,
    pub seed: Seed,
    pub fair: Distribution,
    pub snapshot: Snapshot,
    pub fairness: Fairness,
    pub answers: Answers,
    /// The faces that the last roll added.
    pub latest: Tally,
    /// What the die is and how long that takes to prove, once that has been asked for.
    pub truth: Option<[String; 2]>,
    pub cursor: i64,
    setup: Setup,
    fair_die: Solved,
    /// Holds the rolls against a fair die, and so gives nothing away.
    theory: Theory,
    simulation: Simulation,
}

impl Mystery {
    /// Its rolls are those of `histogram --of` with the die's notation and this seed.
    pub fn new(sides: Sides, seed: Seed) -> Result<Self, Box<dyn Error>> {
        let die = MysteryDie::new(sides, seed);
        let setup = Setup::roll(odds::solve(&die.notation().parse()?)?, None);
        let fair = odds::of_dice(1, sides.get());
        let fair_die = odds::solve(&sides.to_string().parse()?)?;
        let theory = Theory::Against(die.notation().parse()?, fair_die.clone());
        let simulation = Simulation::new(setup.experiment.clone(), seed, MOST_ROLLS.parse()?, None)
            .tracked(fair.shares());
        let fairness = Fairness::of(&sides.empty_tally(), &fair);
        Ok(Self {
            die,
            seed,
            snapshot: simulation.snapshot(),
            answers: Answers::new(&fair, &fairness),
            fairness,
            fair,
            latest: sides.empty_tally(),
            truth: None,
            cursor: 1,
            setup,
            fair_die,
            theory,
            simulation,
        })
    }

    pub fn tally(&self) -> &Tally {
        &self.snapshot.counts.totals
    }

    pub fn can_roll(&self, rolls: u64) -> bool {
        rolls > 0 && self.tally().n() + rolls <= self.simulation.total()
    }

    /// The further rolls that make ten times as many.
    pub fn nine_times_more(&self) -> u64 {
        9 * self.tally().n()
    }

    pub fn roll(&mut self, rolls: u64) {
        self.simulation.advance(rolls);
        self.simulation.wait(PATIENCE);
        let before = std::mem::replace(&mut self.snapshot, self.simulation.snapshot());
        let before = before.counts.totals;
        let added = self
            .tally()
            .iter()
            .map(|(face, count)| count - before.count(face));
        self.latest = Tally::of_counts(before.totals(), added.collect());
        self.fairness = Fairness::of(self.tally(), &self.fair);
        self.answers = Answers::new(&self.fair, &self.fairness);
    }

    pub fn reveal(&mut self) {
        self.truth = Some(revealed(self.die, &self.setup.odds, &self.fair));
    }

    pub fn move_cursor(&mut self, step: Move) {
        let faces = self.fair.totals().count();
        self.cursor = step.apply(self.cursor as usize - 1, faces) as i64 + 1;
    }

    pub fn bars(&self) -> Bars {
        let mut bars = histogram::judged(&self.fair_die, &self.fairness)
            .along("face")
            .named("rolled");
        bars.title = "Faces".to_owned();
        if self.truth.is_some() && self.die.load.is_some() {
            bars = bars.with_overlay(Series::exact("true odds", &self.setup.odds));
        }
        bars
    }

    pub fn course(&self) -> Course<'_> {
        Course::new(
            &self.snapshot.milestones,
            self.tally(),
            &self.fair,
            self.simulation.total(),
        )
    }

    pub fn run(&self) -> Run<'_> {
        Run {
            theory: &self.theory,
            counts: &self.snapshot.counts,
            origin: Origin::Simulated {
                seed: self.seed,
                asked_for: self.tally().n(),
                milestones: &self.snapshot.milestones,
            },
        }
    }

    /// It keeps the secret for as long as the screen does.
    pub fn picture(&self) -> Picture {
        let name = format!("a mystery {}", self.die.sides);
        let mut picture = histogram::heading(&name, self.run());
        for sentence in self.truth.iter().flatten() {
            picture = picture.with_caption(sentence);
        }
        picture.with_chart(self.bars())
    }
}
