//! A pseudo-terminal with an emulator behind it. It never answers a cursor query.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::{BINARY, Home};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub parser: vt100::Parser,
    /// Every byte that the program wrote.
    pub written: Vec<u8>,
    pub launched: Instant,
    child: Process,
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    modes_at_start: String,
}

/// Stands for the status of a process that the signal itself has ended.
pub const BY_SIGINT: u32 = 1_000;

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub fn status(&mut self) -> u32 {
        let start = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return match status.signal() {
                    None => status.exit_code(),
                    Some("Interrupt") => BY_SIGINT,
                    Some(other) => panic!("ended by {other}"),
                };
            }
            assert!(start.elapsed() < PATIENCE, "the program did not end");
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
        }
    }
}

impl Pty {
    /// Starts dicelab at 80x24.
    pub fn dicelab(home: &Home, args: &str) -> Self {
        Self::spawn(home, BINARY, &args.split_whitespace().collect::<Vec<_>>())
    }

    /// Runs a shell script in which `$0` is dicelab.
    pub fn shell(home: &Home, script: &str) -> Self {
        Self::spawn(home, "sh", &["-c", script, BINARY])
    }

    fn spawn(home: &Home, program: &str, args: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(home.path(""));
        command.env("DICELAB_DATA_DIR", home.path(""));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        let (writer, mut reader) = (
            pair.master.take_writer().unwrap(),
            pair.master.try_clone_reader().unwrap(),
        );
        let modes_at_start = modes(pair.master.as_ref());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok()?;
            }
            Some(())
        });
        let launched = Instant::now();
        let child = Process(pair.slave.spawn_command(command).unwrap());
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            parser,
            written: Vec::new(),
            launched,
            child,
            master: pair.master,
            writer,
            output,
            modes_at_start,
        }
    }

    pub fn send(&mut self, text: &str) -> &mut Self {
        self.writer.write_all(text.as_bytes()).unwrap();
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.0.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Takes in one piece of output, unless none comes in time.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else {
            return false;
        };
        self.parser.process(&bytes);
        self.written.extend(bytes);
        true
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        let start = Instant::now();
        while !self.text().contains(text) {
            assert!(
                start.elapsed() < PATIENCE && self.read(PATIENCE),
                "no {text:?} in\n{}",
                self.text()
            );
        }
        self
    }

    /// Reads to the end, and returns the exit status.
    pub fn finish(&mut self) -> u32 {
        let status = self.child.status();
        while self.read(PATIENCE) {}
        status
    }

    pub fn times_written(&self, text: &str) -> usize {
        String::from_utf8_lossy(&self.written).matches(text).count()
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_plain =
            !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste();
        is_plain && modes(self.master.as_ref()) == self.modes_at_start
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Process {
        drop(self.output);
        // A redraw wakes the reading thread, which then lets go of its end too.
        self.master
            .resize(PtySize {
                rows: 30,
                ..PtySize::default()
            })
            .unwrap();
        self.child
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}
