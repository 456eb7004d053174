//! Prints the totals of any expression.

use std::io::{self, Write};

use serde::Serialize;

use super::output::{Format, Run};
use crate::chart::Picture;
use crate::chart::histogram::{Against, picture_against, picture_of_roll};
use crate::cli::json::{self, TallyJson};
use crate::cli::verdict::{self, FairnessJson};
use crate::cli::{Out, expression};
use crate::failure::Failure;
use crate::files::export;
use crate::notation::tree::Expression;
use crate::odds::Solved;
use crate::rolling::any_roll::RollTally;
use crate::stats::distribution::Distribution;
use crate::stats::fairness::Fairness;

use crate::stats::totals::Totals;
use crate::text::counted;
use crate::wording::verdict::Answers;
use crate::wording::{histogram, stars};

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
pub struct Subject {
    pub expression: Expression,
    theory: Theory,
}

enum Theory {
    Own(Solved),
    Against(Solved),
}

impl Subject {
    pub fn new(of: &str, against: Option<&str>) -> Result<Self, Failure> {
        let expression = expression::parse(of)?;
        let own = expression::solve(&expression)?;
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
        self.expected().totals()
    }

    pub fn expected(&self) -> &Distribution {
        let (Theory::Own(solved) | Theory::Against(solved)) = &self.theory;
        &solved.odds
    }

    fn against(&self) -> Option<&Solved> {
        match &self.theory {
            Theory::Against(other) => Some(other),
            Theory::Own(_) => None,
        }
    }

    pub fn print(
        &self,
        out: &mut Out,
        format: Format,
        tally: &RollTally,
        run: Run,
    ) -> io::Result<()> {
        match format {
            Format::Text => self.print_stars(out, tally, run),
            Format::Csv => export::totals(
                out,
                &tally.totals,
                Some(self.expected()),
                run.seed(),
                run.is_partial(),
            ),
            Format::Svg => write!(out, "{}", self.picture(tally, run).to_svg()),
            Format::Json => json::print(out, &self.json(tally, run)),
        }
    }

    fn picture(&self, tally: &RollTally, run: Run) -> Picture {
        match &self.theory {
            Theory::Own(solved) => picture_of_roll(solved, tally, run.origin),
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

    fn json(&self, tally: &RollTally, run: Run) -> RollJson<'_> {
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

    fn print_stars(&self, out: &mut Out, tally: &RollTally, run: Run) -> io::Result<()> {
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
        let average = histogram::average(&tally.totals, self.expected());
        writeln!(out, "\n{}. {average}.", counted(run.rolled, "roll"))?;
        if let Theory::Own(solved) = &self.theory
            && let Some(hits) = histogram::hits(solved, tally)
        {
            writeln!(out, "{hits}.")?;
        }
        if let Some(other) = self.against() {
            writeln!(out, "\nHeld against {}:", other.expression)?;
            let fairness = Fairness::of(&tally.totals, &other.odds);
            verdict::print_answers(out, &Answers::new(&*other.odds, &fairness))?;
        }
        Ok(())
    }
}
