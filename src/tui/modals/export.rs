//! Writes figures or a picture to a new file, behind the screen.

use std::fs::File;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::prompt::{Prompt, Reply};
use crate::chart::Picture;
use crate::text::printable;
use crate::tui::effect::Effect;
use crate::tui::files;
use crate::tui::job::Job;
use crate::tui::widgets::field::Field;

pub type Csv = Box<dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync>;

/// What is exported, as it was when the key was pressed.
pub struct Export {
    pub title: String,
    /// The file's name, unless another is typed.
    pub offer: String,
    pub csv: Option<Csv>,
    pub picture: Box<dyn Fn() -> Picture + Send + Sync>,
}

/// A file that takes nothing more once the job is cancelled.
struct Cancellable<'a>(&'a File, &'a AtomicBool);

impl Export {
    pub fn ask(self) -> Effect {
        let hint = format!("You can {}. {}", self.endings(), files::FOLDER_HINT);
        let (title, field) = (self.title.clone(), Field::offering(&self.offer));
        let export = Arc::new(self);
        let answer = move |typed: &str, _: &mut _| {
            Arc::clone(&export)
                .start(typed)
                .map_err(|error| match error.kind() {
                    io::ErrorKind::AlreadyExists => format!(
                        "there is already a file {}; choose another name",
                        printable(typed.trim())
                    ),
                    _ => failed(&error),
                })
        };
        Prompt::slow(title, "Export to", answer)
            .with_field(field)
            .open(hint)
    }

    fn endings(&self) -> &'static str {
        match self.csv {
            Some(_) => "end the name in .csv for the figures, or in .svg for a picture",
            None => "end the name in .svg, since this is a picture",
        }
    }

    fn start(self: Arc<Self>, typed: &str) -> io::Result<Reply> {
        let path = files::path(typed)?;
        let ends_in = |ending| {
            path.extension()
                .is_some_and(|its| its.eq_ignore_ascii_case(ending))
        };
        let is_csv = ends_in("csv") && self.csv.is_some();
        if !is_csv && !ends_in("svg") {
            return Err(io::Error::other(self.endings()));
        }
        let file = File::create_new(&path)?;
        // Half an export would import as a whole one, so the file goes unless it is finished.
        let unfinished = tempfile::TempPath::try_from_path(path)?;
        let job = Job::start(move |cancelled| {
            let mut out = Cancellable(&file, cancelled);
            let written = match self.csv.as_ref().filter(|_| is_csv) {
                Some(csv) => csv(&mut out),
                None => out.write_all((self.picture)().to_svg().as_bytes()),
            };
            written
                .and_then(|()| file.sync_all())
                .map_err(|error| failed(&error))
        });
        let done = format!("Exported to {}.", printable(typed.trim()));
        Ok(Reply::after(job, move |(), _| {
            unfinished.keep().map_err(|kept| failed(&kept.error))?;
            Ok(Effect::done(done))
        }))
    }
}

fn failed(error: &io::Error) -> String {
    format!("nothing was exported: {error}")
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
