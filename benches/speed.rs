//! Times the real binary, against a baseline from the same run or against its budget.
//!
//! `cargo bench --bench speed [-- rolls|simulate|files|odds|screen]`

#![allow(clippy::unwrap_used, clippy::print_stdout)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand::RngExt;
use support::Home;

type Group = (&'static str, fn(&Home));

fn main() {
    let groups: &[Group] = &[
        // First, since starting a program takes longer from a process that has held large files.
        #[cfg(target_os = "linux")]
        ("screen", screen::all),
        ("rolls", rolls),
        ("simulate", simulate),
        ("files", files),
        ("odds", odds),
    ];
    let chosen: Vec<String> = env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, run) in groups
        .iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|arg| arg == name))
    {
        println!("\n{name}");
        run(&Home::new());
    }
}

fn median(turns: usize, mut measure: impl FnMut() -> f64) -> f64 {
    let mut values: Vec<f64> = (0..turns).map(|_| measure()).collect();
    values.sort_by(f64::total_cmp);
    values[turns / 2]
}

fn against_budget(what: &str, value: f64, budget: f64, unit: &str) {
    println!(
        "  {what}: {value:.2} {unit}, {:.2} of the budget of {budget}",
        value / budget
    );
}

fn seconds(home: &Home, args: &str) -> f64 {
    seconds_until(0, home, args)
}

fn refusal_seconds(home: &Home, args: &str) -> f64 {
    seconds_until(1, home, args)
}

fn seconds_until(status: i32, home: &Home, args: &str) -> f64 {
    let mut command = home.command(&args.split(' ').collect::<Vec<_>>());
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    assert_eq!(command.status().unwrap().code(), Some(status), "{args}");
    start.elapsed().as_secs_f64()
}

/// The peak resident memory, where `/proc` tells it.
fn megabytes(home: &Home, args: &str) -> f64 {
    let mut child = home
        .command(&args.split(' ').collect::<Vec<_>>())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = f64::NAN;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .trim_end_matches("kB")
                .trim()
                .parse::<f64>()
                .ok()
        });
        peak = kilobytes.map_or(peak, |kilobytes| kilobytes / 1e3);
        thread::sleep(Duration::from_millis(1));
    }
    peak
}

fn textbook_rolls_per_second(sides: usize) -> f64 {
    const ROLLS: u32 = 20_000_000;
    let (mut rng, mut faces, mut sums, start) =
        (rand::rng(), [0_u64; 21], [0_u64; 41], Instant::now());
    for _ in 0..ROLLS {
        let (first, second) = (rng.random_range(1..=sides), rng.random_range(1..=sides));
        faces[first] += 1;
        faces[second] += 1;
        sums[first + second] += 1;
    }
    black_box((faces, sums));
    f64::from(ROLLS) / start.elapsed().as_secs_f64()
}

fn rolls(home: &Home) {
    let rate = |sides: usize, threads: u32| {
        2e9 / seconds(
            home,
            &format!("histogram --sides {sides} --rolls 2e9 --threads {threads} --json"),
        )
    };
    for sides in [4, 6, 8, 10, 12, 20] {
        let (ours, textbook) = (
            median(3, || rate(sides, 1)),
            median(3, || textbook_rolls_per_second(sides)),
        );
        let scaling = median(5, || rate(sides, 2) / rate(sides, 1));
        println!(
            "  d{sides}: {:.0} million rolls/s, {:.1} times the textbook loop; two threads {scaling:.2} times one",
            ours / 1e6,
            ours / textbook
        );
    }
    against_budget(
        "1e10 rolls of 2d20",
        megabytes(home, "histogram --sides 20 --rolls 1e10 --json"),
        20.0,
        "MB",
    );
}

/// Three sums of handfuls, and four other rolls.
fn simulate(home: &Home) {
    for (roll, rolls) in [
        ("4d6kh3", 2e8),
        ("10d6", 2e8),
        ("8d10cs>=8", 2e8),
        ("10d10kh3", 2e7),
        ("3d6!", 1e8),
        ("2d6ro<=2", 1e8),
        ("if(d20>=10)then(2d6+3)else(0)", 1e8),
    ] {
        let args = format!("histogram --of {roll} --rolls {rolls} --threads 1 --json");
        let rate = rolls / median(3, || seconds(home, &args));
        println!("  {roll}: {:.0} million rolls/s", rate / 1e6);
        against_budget("  its memory", megabytes(home, &args), 20.0, "MB");
    }
}

fn throws(count: usize, written: impl Fn(usize, u32) -> String) -> String {
    (1..=count)
        .map(|number| written(number, rand::random_range(1..=20)))
        .collect()
}

fn files(home: &Home) {
    let check = "check throws --sides 20 --json";
    let time = |text: String| {
        fs::write(home.path("throws"), text).unwrap();
        median(3, || seconds(home, check))
    };
    let log = "Throw,Date,Result\n".to_owned()
        + &throws(1_000_000, |number, face| {
            format!("{number},2026-01-02,{face}\n")
        });
    let named = "Who,Result\n".to_owned()
        + &throws(1_000_000, |number, face| {
            format!("Player {},{face}\n", number % 4)
        });
    for (shape, text) in [
        ("a log", log),
        ("a log that begins with names", named),
        ("one line", throws(1_000_000, |_, face| format!("{face},"))),
    ] {
        against_budget(&format!("a million throws, {shape}"), time(text), 0.5, "s");
        against_budget("  its memory", megabytes(home, check), 100.0, "MB");
    }
    let [million, ten_million] =
        [1_000_000, 10_000_000].map(|count| time(throws(count, |_, face| format!("{face}\n"))));
    against_budget("a million throws, a list", million, 0.5, "s");
    against_budget("  ten million", ten_million / million, 11.0, "times that");
    let longest_line = "1,2,4,".repeat((64 << 20) / 6);
    println!("  one line of 64 MiB: {:.1} s", time(longest_line));
    against_budget("  its memory", megabytes(home, check), 500.0, "MB");
    let import = "dice import too-many throws --sides 20";
    against_budget(
        "  refusing to import it",
        refusal_seconds(home, import),
        3.0,
        "s",
    );
    for (what, rows, columns) in [("a million", 1_000_000, 1), ("too many", 10_000, 501)] {
        let mut book = rust_xlsxwriter::Workbook::new();
        let sheet = book.add_worksheet();
        for row in 0..rows {
            sheet
                .write_row(row, 0, vec![1 + row * 7 % 20; columns])
                .unwrap();
        }
        book.save(home.path("throws")).unwrap();
        let what = format!("a workbook of {what} throws");
        match columns {
            1 => against_budget(&what, seconds(home, check), 1.5, "s"),
            _ => against_budget(&what, refusal_seconds(home, check), 3.0, "s"),
        }
        against_budget("  its memory", megabytes(home, check), 500.0, "MB");
    }
    fs::write(
        home.path("throws"),
        throws(1_000_000, |_, face| format!("{face}\n")),
    )
    .unwrap();
    println!(
        "  importing a million: {:.2} s",
        seconds(home, "dice import million throws --sides 20")
    );
}

/// An expression of each kind that is close to a limit.
fn odds(home: &Home) {
    let table = seconds(home, "odds [1..20]d6cs>=5>=[1..20] --json");
    against_budget("a table of 400 cells", table, 1.0, "s");
    let png = seconds(home, "odds 2d6+3 1d12+4 3d4+2 --png");
    against_budget("a PNG of three rolls", png, 1.0, "s");
    for expression in [
        "74d10!!kh37",
        "repeat(531,3d6)kh265",
        "731d100",
        "255d6!",
        "{d6!,d6!,d8!,d8!,d10!,d12!,d20!,d20!}dl1",
        "100d1000kh10+100d1000kh10",
    ] {
        let args = format!("odds {expression} --json");
        against_budget(&format!("{expression:.26}"), seconds(home, &args), 5.0, "s");
        against_budget("  its memory", megabytes(home, &args), 500.0, "MB");
    }
}

#[cfg(target_os = "linux")]
mod screen {
    use super::support::pty::Pty;
    use super::*;

    /// What ends every frame in which no field is being edited.
    const HIDE_CURSOR: &str = "\x1b[?25l";

    pub fn all(home: &Home) {
        let first_frame = || {
            Pty::dicelab(home, "")
                .wait_for("Ctrl-C quit")
                .launched
                .elapsed()
                .as_secs_f64()
                * 1e3
        };
        against_budget("first frame", median(21, first_frame), 20.0, "ms");
        idle(home);
        at_full_speed(home);
        with_many_throws(home);
        under_a_lock(home);
    }

    fn watch(pty: &mut Pty, time: Duration) {
        let start = Instant::now();
        while pty.read(time.saturating_sub(start.elapsed())) && start.elapsed() < time {}
    }

    fn answer_time(pty: &mut Pty, key: &str, answer: &str) -> f64 {
        let start = Instant::now();
        pty.send(key).wait_for(answer);
        start.elapsed().as_secs_f64() * 1e3
    }

    fn idle(home: &Home) {
        let mut pty = Pty::dicelab(home, "");
        watch(pty.wait_for("Ctrl-C quit"), Duration::from_millis(200));
        let busy_seconds = |pid: u32| -> f64 {
            let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
            let stats = threads.map(|thread| {
                fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap()
            });
            stats
                .map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9)
                .sum()
        };
        let (busy, written) = (busy_seconds(pty.pid()), pty.written.len());
        watch(&mut pty, Duration::from_secs(5));
        against_budget(
            "idle",
            (busy_seconds(pty.pid()) - busy) / 5.0 * 100.0,
            1.0,
            "% of a core",
        );
        println!("  idle: {} bytes drawn", pty.written.len() - written);
    }

    fn at_full_speed(home: &Home) {
        let mut pty = Pty::dicelab(home, "--screen histogram --sides 20");
        let before = pty
            .wait_for("How many")
            .send("1e15\rf")
            .wait_for("rolls/s")
            .times_written(HIDE_CURSOR);
        watch(&mut pty, Duration::from_secs(3));
        println!(
            "  at full speed: {:.0} frames/s",
            (pty.times_written(HIDE_CURSOR) - before) as f64 / 3.0
        );
        let slowest = (0..20).map(|_| {
            let time = answer_time(&mut pty, " ", "paused");
            pty.send("f").wait_for("full speed");
            watch(&mut pty, Duration::from_millis(100));
            time
        });
        against_budget(
            "slowest of 20 pauses at full speed",
            slowest.fold(0.0, f64::max),
            50.0,
            "ms",
        );
    }

    fn with_many_throws(home: &Home) {
        home.run(
            "dice import big - --sides 20",
            &throws(100_000, |_, face| format!("{face}\n")),
        )
        .ok();
        let mut pty = Pty::dicelab(home, "--screen throws --die big");
        pty.wait_for("Throw 100,001");
        let slowest =
            (1..=50).map(|number| answer_time(&mut pty, "7\r", &format!("100,{number:03} throws")));
        against_budget(
            "slowest of 50 throws onto 100,000",
            slowest.fold(0.0, f64::max),
            33.0,
            "ms",
        );
    }

    fn under_a_lock(home: &Home) {
        let mut pty = Pty::dicelab(home, "--screen throws --die big");
        pty.wait_for("Throw 100,051");
        let other = rusqlite::Connection::open(home.path("dice.db")).unwrap();
        other.execute_batch("BEGIN EXCLUSIVE").unwrap();
        let slowest = (1..=20).map(|number| {
            watch(&mut pty, Duration::from_millis(150));
            answer_time(&mut pty, "7\r", &format!(" {number} not saved yet"))
        });
        against_budget(
            "slowest of 20 throws while the store is locked",
            slowest.fold(0.0, f64::max),
            100.0,
            "ms",
        );
    }
}
