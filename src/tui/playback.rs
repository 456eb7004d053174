//! Paces a run so that it can be watched, with the same keys on every screen.

use std::time::Duration;

use super::keys::{Binding, ESC, SPACE, key};

const OPENING_RATE: f64 = 3.0;
/// The rate per second grows by this much for each item so far. A game of 400 rolls
/// then takes seven seconds, and one of 2,000 ten.
const GENTLEST_GROWTH: f64 = 0.6;
/// About how long a run of known length takes, unless the machine is slower.
const SECONDS_PER_RUN: f64 = 3.0;
/// Speeds are powers of two.
const SPEEDS: std::ops::RangeInclusive<i32> = -4..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Pause,
    Resume,
    Step,
    Faster,
    Slower,
    Finish,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Finishing,
    Stopped,
    Done,
}

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    pub phase: Phase,
    speed: i32,
    growth: f64,
    /// The part of an item that earlier ticks left over.
    owed: f64,
}

impl Playback {
    pub const IDLE: Self = Self {
        phase: Phase::Stopped,
        speed: 0,
        growth: GENTLEST_GROWTH,
        owed: 0.0,
    };

    pub fn keys<A>(wrap: fn(Control) -> A) -> [Binding<A>; 6] {
        use Control::*;
        let faster = key('+', Faster, "speed", "Go faster or slower");
        [
            key(SPACE, Pause, "pause", "Pause"),
            key(SPACE, Resume, "go on", "Go on after a pause"),
            key('s', Step, "step", "Take one step, and pause"),
            faster.against('-', Slower).or('=', Faster),
            key('f', Finish, "finish", "Skip to the end, at full speed"),
            key(ESC, Stop, "stop", "Stop the run"),
        ]
        .map(|binding| binding.map(wrap))
    }

    /// Begins a run, of `total` items if that is known. The speed stays as the user set it.
    pub fn start(&mut self, total: Option<u64>) {
        let growth = total
            .map_or(0.0, |total| (total as f64).ln() / SECONDS_PER_RUN)
            .max(GENTLEST_GROWTH);
        *self = Self {
            phase: Phase::Playing,
            speed: self.speed,
            growth,
            owed: 0.0,
        };
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Finishing)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Stopped | Phase::Done)
    }

    pub fn allows(&self, control: Control) -> bool {
        match control {
            Control::Pause => self.is_moving(),
            Control::Resume => self.phase == Phase::Paused,
            _ => !self.is_over(),
        }
    }

    /// Returns how many items are due at once.
    pub fn control(&mut self, control: Control) -> u64 {
        match control {
            Control::Pause | Control::Step => self.phase = Phase::Paused,
            Control::Resume => self.phase = Phase::Playing,
            Control::Slower if self.phase == Phase::Finishing => self.phase = Phase::Playing,
            Control::Slower => self.speed = (self.speed - 1).max(*SPEEDS.start()),
            Control::Faster => self.speed = (self.speed + 1).min(*SPEEDS.end()),
            Control::Finish => self.phase = Phase::Finishing,
            Control::Stop => self.phase = Phase::Stopped,
        }
        match control {
            Control::Step => 1,
            Control::Finish => u64::MAX,
            _ => 0,
        }
    }

    /// How many items are due after `elapsed`, with `done` so far.
    pub fn due(&mut self, elapsed: Duration, done: u64) -> u64 {
        match self.phase {
            Phase::Playing => {
                self.owed += (OPENING_RATE + self.growth * done as f64)
                    * 2_f64.powi(self.speed)
                    * elapsed.as_secs_f64();
                let due = self.owed.floor();
                self.owed -= due;
                due as u64
            }
            Phase::Finishing => u64::MAX,
            Phase::Paused | Phase::Stopped | Phase::Done => 0,
        }
    }

    pub fn status(&self) -> String {
        let speed = if self.speed < 0 {
            format!("1/{}", 1 << -self.speed)
        } else {
            format!("{}×", 1 << self.speed)
        };
        match self.phase {
            Phase::Playing => format!("rolling, speed {speed}"),
            Phase::Paused => format!("paused, speed {speed}"),
            Phase::Finishing => "full speed".to_owned(),
            Phase::Stopped => "stopped".to_owned(),
            Phase::Done => String::new(),
        }
    }
}
