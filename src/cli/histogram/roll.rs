//! Prints the totals of any expression.

use std::io::{self, Write};

use serde::Serialize;

use super::output::{Format, Rolled};
use crate::chart::Picture;
use crate::chart::histogram::{Against, picture_against, picture_of_roll};
use crate::cli::json::{self, TallyJson};
use crate::cli::verdict::{self, FairnessJson};
use crate::cli::{Out, expression};
use crate::failure::{Failure, say};
use crate::files::export;
use crate::notation::tree::Expression;
use crate::odds::Solved;
use crate::rolling::any_roll::RollTally;
use crate::stats::distribution::Distribution;
use crate::stats::fairness::Fairness;
use crate::stats::tally::Tally;

use crate::stats::totals::Totals;
use crate::text::counted;
use crate::wording::verdict::Answers;
use crate::wording::{histogram, stars};

/// From the lowest to the highest, each with a counter.
const MOST_UNSOLVED_TOTALS: i64 = 1_000_000;

#[derive(Serialize)]
struct RollJson<'a> {
    of: &'a str,
    meaning: String,
    note: Option<String>,
    seed: Option<u64>,
    rolls: u64,
    partial: bool,
    totals: TallyJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    hits: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fairness: Option<FairnessJson>,
}

/// An expression, and the odds that its rolls are held against.
pub struct Simulated {
    pub expression: Expression,
    theory: Theory,
}

enum Theory {
    Own(Solved),
    Against(Solved),
    /// The odds are past their limits. These totals hold all that can come up, and perhaps others.
    Unknown(Totals),
}

impl Simulated {
    pub fn new(of: &str, against: Option<&str>, format: Format) -> Result<Self, Failure> {
        let expression = expression::parse(of)?;
        let bounds = expression.bounds();
        let can_do_without_odds = against.is_none()
            && format != Format::Svg
            && bounds.end() - bounds.start() < MOST_UNSOLVED_TOTALS;
        let own = match expression::solve(&expression) {
            Err(_) if can_do_without_odds => {
                say(
                    "note: the exact odds of this roll are past their limits, so nothing is expected, and only totals that come up are listed",
                );
                return Ok(Self {
                    expression,
                    theory: Theory::Unknown(Totals::new(bounds)),
                });
            }
            solved => solved?,
        };
        let Some(against) = against else {
            return Ok(Self {
                expression,
                theory: Theory::Own(own),
            });
        };
        let other = expression::solve(&expression::parse(against)?)?;
        let (fair, name) = (other.odds.totals(), &other.expression);
        if let Some(stray) = own
            .odds
            .totals()
            .iter()
            .find(|&total| fair.index_of(total).is_none())
        {
            return Err(Failure::Usage(format!(
                "{expression} can give {stray} and {name} cannot; --against needs a roll with all of its totals"
            )));
        }
        if fair.count() == 1 {
            return Err(Failure::Usage(format!(
                "{name} always gives the same total; --against needs a roll with two or more"
            )));
        }
        Ok(Self {
            expression,
            theory: Theory::Against(other),
        })
    }

    pub fn totals(&self) -> &Totals {
        match &self.theory {
            Theory::Own(solved) | Theory::Against(solved) => solved.odds.totals(),
            Theory::Unknown(totals) => totals,
        }
    }

    pub fn expected(&self) -> Option<&Distribution> {
        match &self.theory {
            Theory::Own(solved) | Theory::Against(solved) => Some(&solved.odds),
            Theory::Unknown(_) => None,
        }
    }

    fn against(&self) -> Option<&Solved> {
        match &self.theory {
            Theory::Against(other) => Some(other),
            Theory::Own(_) | Theory::Unknown(_) => None,
        }
    }

    pub fn print(
        &self,
        out: &mut Out,
        format: Format,
        tally: &RollTally,
        run: Rolled,
    ) -> io::Result<()> {
        let tally = &self.listed(tally);
        match format {
            Format::Text => self.print_stars(out, tally, run),
            Format::Csv => export::totals(
                out,
                &tally.totals,
                self.expected(),
                run.seed(),
                run.is_partial(),
            ),
            Format::Svg => write!(out, "{}", self.picture(tally, run).to_svg()),
            Format::Json => json::print(out, &self.json(tally, run)),
        }
    }

    /// The tally over the totals that are known to be possible.
    fn listed(&self, tally: &RollTally) -> RollTally {
        let mut listed = tally.clone();
        if self.expected().is_none() && tally.totals.n() > 0 {
            let (seen, counts): (Vec<i64>, Vec<u64>) =
                tally.totals.iter().filter(|&(_, count)| count > 0).unzip();
            listed.totals = Tally::of_counts(&Totals::new(seen), counts);
        }
        listed
    }

    fn picture(&self, tally: &RollTally, run: Rolled) -> Picture {
        match &self.theory {
            Theory::Own(solved) => picture_of_roll(solved, tally, run.origin),
            Theory::Unknown(_) => unreachable!("a picture is refused without the odds"),
            Theory::Against(other) => {
                let against = Against {
                    name: &other.expression.text,
                    odds: &other.odds,
                    fairness: &Fairness::of(&tally.totals, &other.odds),
                };
                picture_against(&self.expression.text, against, run.origin)
            }
        }
    }

    fn json(&self, tally: &RollTally, run: Rolled) -> RollJson<'_> {
        let against = self.against();
        RollJson {
            of: &self.expression.text,
            meaning: self.expression.meaning(),
            note: self.expression.note(),
            seed: run.seed().map(|seed| seed.0),
            rolls: run.rolled,
            partial: run.is_partial(),
            totals: (&tally.totals).into(),
            hits: self.expression.is_question().then_some(tally.hits),
            against: against.map(|other| other.expression.text.as_str()),
            fairness: against.map(|other| (&Fairness::of(&tally.totals, &other.odds)).into()),
        }
    }

    fn print_stars(&self, out: &mut Out, tally: &RollTally, run: Rolled) -> io::Result<()> {
        run.print_if_partial(out)?;
        writeln!(out, "{}: {}", self.expression, self.expression.meaning())?;
        for line in self
            .expression
            .notes()
            .into_iter()
            .chain(stars::rows(&tally.totals))
        {
            writeln!(out, "{line}")?;
        }
        let average = match (self.expected(), tally.totals.mean()) {
            (Some(expected), _) => histogram::average(&tally.totals, expected),
            (None, Some(mean)) => format!("Average {}", mean.fixed(2)),
            (None, None) => "No average".to_owned(),
        };
        writeln!(out, "\n{}. {average}.", counted(run.rolled, "roll"))?;
        if let Theory::Own(solved) = &self.theory
            && let Some(hits) = histogram::hits(solved, tally)
        {
            writeln!(out, "{hits}.")?;
        } else if self.expression.is_question() {
            writeln!(out, "Yes in {}.", counted(tally.hits, "roll"))?;
        }
        if let Some(other) = self.against() {
            writeln!(out, "\nHeld against {}:", other.expression)?;
            let fairness = Fairness::of(&tally.totals, &other.odds);
            verdict::print_answers(out, &Answers::new(&*other.odds, &fairness))?;
        }
        Ok(())
    }
}
