//! Writes figures or a picture to a new file, behind the screen.

use std::fs::File;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::prompt::{self, Prompt};
use super::waiting;
use crate::chart::{ImageKind, Picture};
use crate::job::Job;
use crate::text::printable;
use crate::tui::widgets::{Field, FieldKind};
use crate::tui::{Effect, files};

const ENDINGS: &str =
    "end the name in .png or .svg for a picture of this view, or in .csv for the figures";

pub type Csv = Box<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

/// What is exported, as it was when the key was pressed.
pub struct Export {
    pub title: String,
    /// What the file is named after, unless another name is typed.
    pub stem: String,
    pub csv: Csv,
    /// Or why there is none of this view.
    pub picture: Box<dyn Fn() -> Result<Picture, &'static str> + Send + Sync>,
}

/// A file that takes nothing more once the job is cancelled.
struct Cancellable<'a>(&'a File, &'a AtomicBool);

impl Export {
    pub fn ask(self) -> Effect {
        let hint = format!("You can {ENDINGS}. {}", files::FOLDER_HINT);
        let field = Field::offering(FieldKind::File, &files::picture_name(&self.stem));
        let title = self.title.clone();
        let export = Arc::new(self);
        let answer = move |typed: &str, _: &mut _| {
            Arc::clone(&export)
                .start(typed)
                .unwrap_or_else(|error| prompt::settle(Err(failed(&error, typed))))
        };
        Prompt::slow(title, "Export to", answer)
            .with_field(field)
            .open(hint)
    }

    fn start(self: Arc<Self>, typed: &str) -> io::Result<Effect> {
        let path = files::path(typed)?;
        let format = match path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .to_str()
        {
            Some("png") => Some(ImageKind::Png),
            Some("svg") => Some(ImageKind::Svg),
            Some("csv") => None,
            _ => return Err(io::Error::other(ENDINGS)),
        };
        let file = File::create_new(&path)?;
        // Half an export would import as a whole one, so the file goes unless it is finished.
        let unfinished = tempfile::TempPath::try_from_path(path)?;
        let job = Job::start(move |cancelled| {
            let mut out = Cancellable(&file, cancelled);
            let written = match format {
                Some(format) => (self.picture)()
                    .map_err(io::Error::other)
                    .and_then(|picture| out.write_all(&picture.to_bytes(format)?)),
                None => (self.csv)(&mut out),
            };
            written.and_then(|()| file.sync_all())
        });
        let typed = printable(typed.trim());
        let words = "Writing the file…";
        Ok(waiting::for_job("Export", words, job, move |written, _| {
            let kept = written.and_then(|()| Ok(unfinished.keep()?));
            let done = kept.map(|_| Effect::done(format!("Exported to {typed}.")));
            prompt::settle(done.map_err(|error| failed(&error, &typed)))
        }))
    }
}

fn failed(error: &io::Error, typed: &str) -> String {
    match error.kind() {
        io::ErrorKind::AlreadyExists => format!(
            "there is already a file {}; choose another name",
            printable(typed.trim())
        ),
        _ => format!("nothing was exported: {error}"),
    }
}

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.load(Ordering::Relaxed) {
            return Err(io::Error::other("it was cancelled"));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
