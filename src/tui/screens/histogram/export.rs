//! Writes what the screen shows, as figures or as a picture.

use super::mystery::Mystery;
use super::state::Histogram;
use super::tray::{Part, Tray};
use crate::chart::histogram;
use crate::files::export;
use crate::runs::{Origin, Run, Theory};
use crate::tui::effect::Effect;
use crate::tui::files;
use crate::tui::modals::export::{Csv, Export};

/// The most characters of an expression that go into a file's name.
const LONGEST_STEM: usize = 40;

fn name(tray: &Tray, mystery: Option<&Mystery>) -> String {
    let (roll, rolls, seed) = match (mystery, &tray.setup.theory) {
        (Some(mystery), _) => (
            format!("mystery {}", mystery.die.sides),
            mystery.tally().n(),
            mystery.seed,
        ),
        (None, Theory::Pair { sides, .. }) => {
            (format!("2{sides}"), tray.counts().rolls(), tray.seed)
        }
        (None, theory) => (theory.name(), tray.counts().rolls(), tray.seed),
    };
    files::csv_name(&format!("{roll:.LONGEST_STEM$} {rolls} rolls seed {seed}"))
}

/// The expected figures of a mystery die are the fair ones, so a file gives nothing away.
pub fn ask(screen: &Histogram) -> Effect {
    let tray = &screen.tray;
    let (run, picture, course) = match (&screen.mystery, &tray.run) {
        (Some(mystery), _) => (mystery.run(), mystery.picture(), mystery.course()),
        (None, Some(run)) => {
            let run = Run {
                theory: &tray.setup.theory,
                counts: tray.counts(),
                origin: run.origin(),
            };
            let mut picture =
                histogram::heading(&run.theory.name(), run).with_chart(tray.bars(Part::Totals));
            if tray.is_pair() {
                picture = picture.with_chart(tray.bars(Part::Faces));
            }
            (run, picture, tray.course())
        }
        (None, None) => return Effect::None,
    };
    let picture = picture.with_chart(screen.side_plot.of(&course));
    Export {
        title: "Export".to_owned(),
        offer: name(tray, screen.mystery.as_ref()),
        csv: csv(run),
        picture: Box::new(move || picture.clone()),
    }
    .ask()
}

fn csv(run: Run) -> Option<Csv> {
    let Origin::Simulated {
        seed, asked_for, ..
    } = run.origin
    else {
        return None;
    };
    let (theory, counts) = (run.theory.clone(), run.counts.clone());
    Some(Box::new(move |out| {
        let origin = Origin::Simulated {
            seed,
            asked_for,
            milestones: &[],
        };
        export::run(
            out,
            Run {
                theory: &theory,
                counts: &counts,
                origin,
            },
        )
    }))
}
