//! The one owner of the terminal, which restores it exactly once on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};

use super::shell;

/// An earlier program may have left on the reports of a change of theme. After one, crossterm swallows all keys.
#[cfg(unix)]
const NO_THEME_REPORTS: &str = "\x1b[?2031l";
/// Rust's own exit status for a panic.
const PANICKED: i32 = 101;
/// Room for a whole frame, so that it reaches the terminal in one piece.
const BUFFER: usize = 1 << 18;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Never dropped, since ratatui's own clean-up panics once the terminal has been closed.
pub struct Guard(ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>);

impl Guard {
    pub fn new() -> io::Result<Self> {
        let print_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // Held to the end, so that no other thread draws on the restored screen.
            let _stdout = io::stdout().lock();
            restore();
            print_panic(info);
            process::exit(PANICKED);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(BUFFER, io::stdout()));
        let mut guard = Self(ManuallyDrop::new(Terminal::new(backend)?));
        guard.take()?;
        Ok(guard)
    }

    pub fn is_taken(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    /// Enters the full screen, unless it is up already or the terminal is another job's.
    pub fn take(&mut self) -> io::Result<()> {
        if shell::is_in_background() || TAKEN.swap(true, Ordering::SeqCst) {
            return Ok(());
        }
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Legacy Windows consoles lack this; a paste then arrives as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        #[cfg(unix)]
        execute!(io::stdout(), crossterm::style::Print(NO_THEME_REPORTS))?;
        self.reclaim()
    }

    /// Sets the modes and draws anew, as after a stop during which a shell has had the terminal.
    pub fn reclaim(&mut self) -> io::Result<()> {
        if self.is_taken() && !shell::is_in_background() {
            // crossterm skips enabling what it believes to be on.
            disable_raw_mode()?;
            enable_raw_mode()?;
        }
        self.forget_frame()
    }

    pub fn give_back(&mut self) {
        restore();
    }

    /// Makes the next frame a whole one.
    pub fn forget_frame(&mut self) -> io::Result<()> {
        if !self.is_taken() || shell::is_in_background() {
            return Ok(());
        }
        // Unlike `clear`, a resize does not ask where the cursor is.
        let size = self.size()?;
        self.0.resize(size.into())
    }

    pub fn size(&self) -> io::Result<Size> {
        self.0.size()
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are dropped: a terminal that refuses this is gone.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        // From the background this would stop the process, and the shell has set its own modes.
        if !shell::is_in_background() {
            let _ = disable_raw_mode();
        }
    }
}

#[cfg(unix)]
#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::{env, thread};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the real binary panic, so this test runs itself again in a pseudo-terminal.
    #[test]
    fn a_panicking_worker_restores_once_prints_its_message_and_ends_the_program() {
        const IS_CHILD: &str = "DICELAB_TEST_PANIC";
        if env::var_os(IS_CHILD).is_some() {
            let mut guard = Guard::new().unwrap();
            thread::spawn(|| panic!("the worker's last words"));
            for number in 0..1_000_000 {
                guard
                    .draw(|frame| frame.render_widget(format!("frame {number}"), frame.area()))
                    .unwrap();
            }
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.args(["a_panicking_worker", "--nocapture"]);
        command.env(IS_CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 101);
        let [_, after] = output.split("\x1b[?1049l").collect::<Vec<_>>()[..] else {
            panic!("not restored exactly once: {output:?}");
        };
        assert!(
            after.contains("the worker's last words") && !after.contains("\x1b[1;"),
            "{after:?}"
        );
        assert!(format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
