//! The shell's job control: being stopped, and running in the background. Only Unix has any.

use std::time::Duration;

/// `fg` sends no signal to a job that is running, so one in the background has to look.
pub const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

#[cfg(not(unix))]
pub fn is_in_background() -> bool {
    false
}

#[cfg(unix)]
pub use self::unix::*;

#[cfg(unix)]
mod unix {
    use std::{io, thread};

    use nix::sys::signal::{self, SigSet, Signal};
    use nix::unistd::{getpgrp, tcgetpgrp};

    #[derive(Clone, Copy, Debug)]
    pub enum Stopping {
        /// As Ctrl-Z does outside raw mode: a script that started the app stops with it.
        WholeJob,
        ThisProcess,
    }

    /// Whether the terminal is another job's.
    pub fn is_in_background() -> bool {
        tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
    }

    /// Calls `on_request` where SIGTSTP would stop the process. The signal is blocked, not
    /// handled, so that [`stop`] can use its default action, which does nothing where no
    /// shell could continue the job. With SIGTTIN blocked, a read in the background fails
    /// instead of stopping it. Later threads inherit both.
    pub fn intercept_stops(on_request: impl Fn() + Send + 'static) -> io::Result<()> {
        SigSet::from_iter([Signal::SIGTSTP, Signal::SIGTTIN]).thread_block()?;
        thread::spawn(move || {
            while SigSet::from(Signal::SIGTSTP).wait().is_ok() {
                on_request();
            }
        });
        Ok(())
    }

    /// Returns once the process is continued.
    pub fn stop(stopping: Stopping) -> io::Result<()> {
        let stop_signal = SigSet::from(Signal::SIGTSTP);
        stop_signal.thread_unblock()?;
        match stopping {
            Stopping::WholeJob => signal::killpg(getpgrp(), Signal::SIGTSTP)?,
            Stopping::ThisProcess => signal::raise(Signal::SIGTSTP)?,
        }
        Ok(stop_signal.thread_block()?)
    }
}
