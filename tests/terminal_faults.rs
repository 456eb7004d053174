//! What shells, other programs and other systems' keyboards do to the real binary.

#![cfg(unix)]

mod support;

use std::fs;

use rustix::process::{Pid, Signal, kill_process};
use support::Home;
use support::pty::Pty;

const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";

/// A shell with job control, which goes on with `then` once dicelab has stopped.
fn in_a_shell(home: &Home, then: &str) -> Pty {
    let start = "sh -c 'echo $$ > pid; exec \"$0\"' \"$0\"";
    let mut pty = Pty::shell(home, &format!("set -m; {start}; echo stopped; {then}"));
    pty.wait_for("How many sides").send("12").wait_for("[12]");
    pty
}

#[test]
fn in_the_background_the_terminal_stays_the_shells_until_fg() {
    let home = Home::new();
    let mut pty = in_a_shell(
        &home,
        "bg; echo running; read line; echo got $line; read line; fg",
    );
    pty.send("\x1a")
        .wait_for("running")
        .send("words\r")
        .wait_for("got words");
    assert!(pty.is_restored());
    assert_eq!(pty.times_written(ENTER_ALTERNATE_SCREEN), 1);
    pty.send("\r")
        .wait_for("[12]")
        .send("\r")
        .wait_for("d12 · seed");
    assert_eq!(pty.send("q").finish(), 0);
    assert!(pty.is_restored());
}

#[test]
fn kill_ends_a_stopped_job_without_taking_the_terminal() {
    let home = Home::new();
    // An interactive shell sends both signals for `kill %1`.
    let mut pty = in_a_shell(&home, "kill %1; bg; wait %1");
    assert_eq!(pty.send("\x1a").finish(), 143);
    assert!(pty.is_restored());
    assert_eq!(pty.times_written(ENTER_ALTERNATE_SCREEN), 1);
}

#[test]
fn a_stop_from_outside_restores_the_terminal() {
    let home = Home::new();
    let mut pty = in_a_shell(&home, "read line; fg");
    let pid = fs::read_to_string(home.path("pid")).unwrap();
    kill_process(
        Pid::from_raw(pid.trim().parse().unwrap()).unwrap(),
        Signal::TSTP,
    )
    .unwrap();
    assert!(pty.wait_for("stopped").is_restored());
    assert_eq!(pty.send("\r").wait_for("[12]").send("\x03").finish(), 130);
}

#[test]
fn without_a_shell_to_continue_it_ctrl_z_does_not_stop_it() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "");
    pty.wait_for("How many sides")
        .send("\x1a12")
        .wait_for("[12]");
}

#[test]
fn a_file_size_limit_is_a_failed_write() {
    let home = Home::new();
    let mut pty = Pty::shell(&home, "ulimit -f 0; exec \"$0\" --screen histogram");
    pty.wait_for("How many")
        .send("10\rf")
        .wait_for("Enter again");
    pty.send("x\r")
        .wait_for("Nothing was exported")
        .send("\x03")
        .finish();
    assert!(pty.is_restored());

    let mut pty = Pty::shell(&home, "ulimit -f 0; exec \"$0\" odds d6 > odds.txt");
    assert_eq!(pty.finish(), 1);
    assert!(pty.text().contains("too large"), "{}", pty.text());
}

#[test]
fn option_left_moves_by_a_word() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "--screen odds");
    pty.wait_for("quit")
        .send("2d6 + 3\x1bb1")
        .wait_for("› 2d6 + 13");
    pty.send("\r")
        .wait_for("q quit")
        .send("\t")
        .wait_for("[Saved]");
    pty.send("\x1b[Z").wait_for("2d6 + 13");
}

#[test]
fn altgr_with_shift_is_typed() {
    let home = Home::new();
    let ctrl_alt_shift_l_with_stroke = "\x1b[321;8u";
    Pty::dicelab(&home, "")
        .wait_for("How many")
        .send(ctrl_alt_shift_l_with_stroke)
        .wait_for("› Ł");
}

#[test]
fn a_reply_of_the_terminal_is_no_throw() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "--screen throws");
    pty.wait_for("How many")
        .send("\r\x0b6\x1b]11;rgb:1111/2222/3333\x075")
        .wait_for("Last: 6 [5]");
}

#[test]
fn a_dragged_path_is_opened() {
    let home = Home::new();
    fs::write(home.path("My Dice.csv"), "5\n1\n6\n2\n").unwrap();
    let mut pty = Pty::dicelab(&home, "--screen throws");
    pty.wait_for("How many")
        .send("\x0c")
        .wait_for("Import")
        .paste("My\\ Dice.csv ")
        .send("\r")
        .wait_for("Add the 4 throws");
}

#[test]
fn esc_takes_no_digit_along_and_leaves_no_tail_to_be_typed() {
    let home = Home::new();
    let mut pty = Pty::dicelab(&home, "--screen throws --sides 20 --die red");
    pty.wait_for("How many").send("\r").wait_for("Throw 1");
    pty.send("\x1b15\r").wait_for("Last: [15]");
    pty.send("\x0b").wait_for("quick entry");
    pty.send("\x1b\x1b[6~7").wait_for("Last: 15 [7]");
}
