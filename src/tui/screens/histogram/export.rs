//! Writes what the screen shows, as figures or as a picture.

use std::fs::File;
use std::io::{self, Write};

use super::mystery::Mystery;
use super::tray::{Part, Tray};
use crate::chart::{Plot, histogram};
use crate::files::export;
use crate::runs::{Run, Theory};
use crate::tui::files::{self, Format};

/// The most characters of an expression that go into a file's name.
const LONGEST_STEM: usize = 40;

pub fn name(tray: &Tray, mystery: Option<&Mystery>) -> String {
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

pub fn run(mut file: &File, format: Format, tray: &Tray, plot: Plot) -> io::Result<()> {
    let Some(run) = &tray.run else {
        return Err(io::Error::other("nothing has been rolled"));
    };
    let run = Run {
        theory: &tray.setup.theory,
        counts: tray.counts(),
        origin: run.origin(),
    };
    if format == Format::Csv {
        return export::run(file, run);
    }
    let heading = histogram::heading(&run.theory.name(), run);
    let mut picture = heading.with_chart(tray.bars(Part::Totals));
    if tray.is_pair() {
        picture = picture.with_chart(tray.bars(Part::Faces));
    }
    file.write_all(picture.with_chart(plot).to_svg().as_bytes())
}

/// The expected figures are the fair ones, so a file gives nothing away.
pub fn mystery(mut file: &File, format: Format, mystery: &Mystery, plot: Plot) -> io::Result<()> {
    match format {
        Format::Csv => export::run(file, mystery.run()),
        Format::Svg => file.write_all(mystery.picture().with_chart(plot).to_svg().as_bytes()),
    }
}
