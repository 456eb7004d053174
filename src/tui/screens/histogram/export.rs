//! Writes what the screen shows, as figures or as a picture.

use super::state::Histogram;
use crate::chart::View;
use crate::chart::histogram::{Extras, picture};
use crate::files::export;
use crate::runs::{Origin, Run};
use crate::tui::Effect;
use crate::tui::modals::export::Export;

/// The most characters of an expression that go into a file's name.
const LONGEST_STEM: usize = 24;

/// The expected figures of a mystery die are the fair ones, so a file gives nothing away.
pub fn ask(screen: &Histogram) -> Effect {
    let run = screen.run();
    let Origin::Simulated(seed, asked_for) = run.origin else {
        return Effect::None;
    };
    let name = match &screen.mystery {
        Some(mystery) => format!("a mystery {}", mystery.die.sides),
        None => run.theory.name(),
    };
    let picture = match &screen.mystery {
        Some(mystery) => {
            let mut card = picture(&name, run, View::Bars, &Extras::default());
            [card.title, card.facts] = mystery
                .truth()
                .unwrap_or(["Is this die loaded?".to_owned(), card.facts]);
            card
        }
        None => {
            let extras = Extras {
                total: Some(screen.runs.total()),
                has_bell: screen.has_bell,
                samples: screen.runs.samples.clone(),
            };
            picture(&name, run, screen.view, &extras)
        }
    };
    let (theory, counts) = (run.theory.clone(), run.counts.clone());
    let origin = Origin::Simulated(seed, asked_for);
    Export {
        title: "Export".to_owned(),
        stem: format!("{name:.LONGEST_STEM$} {} rolls seed {seed}", run.rolls()),
        csv: Box::new(move |out| export::run(out, Run::new(&theory, &counts, origin))),
        picture: Box::new(move || Ok(picture.clone())),
    }
    .ask()
}
