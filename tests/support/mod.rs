//! Runs the real binary, piped or in a pseudo-terminal. Benchmarks and pictures use it too.

// Each user of this module needs only part of it, and a failure here should panic.
#![allow(dead_code, clippy::unwrap_used)]

#[cfg(unix)]
pub mod pty;

use std::path::PathBuf;
use std::process;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_dicelab");

/// A working folder with its own saved dice.
pub struct Home(TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, args: &[&str]) -> process::Command {
        let mut command = process::Command::new(BINARY);
        command
            .args(args)
            .current_dir(self.0.path())
            .env("DICELAB_DATA_DIR", self.0.path());
        command
    }

    pub fn run_args(&self, args: &[&str], input: &str) -> Outcome {
        let output = assert_cmd::Command::from_std(self.command(args))
            .write_stdin(input)
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(
            !out.contains('\x1b') && !err.contains('\x1b'),
            "an escape code reached a pipe: {out:?} {err:?}"
        );
        Outcome {
            status: output.status.code().unwrap(),
            out,
            err,
        }
    }

    /// Runs arguments that are separated by spaces.
    pub fn run(&self, args: &str, input: &str) -> Outcome {
        self.run_args(&args.split_whitespace().collect::<Vec<_>>(), input)
    }

    #[track_caller]
    pub fn json(&self, args: &str, input: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{args} --json"), input).ok()).unwrap()
    }
}

impl Outcome {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn fails(self, status: i32, cause: &str) -> Self {
        assert!(
            self.status == status && self.err.contains(cause),
            "status {}: {}",
            self.status,
            self.err
        );
        self
    }
}
