//! What the cells of one column look like.

use super::cell::{self, Values};
use super::heading::{self, Role};
use crate::thrown::roll::ThrownRoll;

/// A column that only rises or only falls for this many rows is no die.
pub const LONG_RUN: u64 = 8;
/// More different values than this are not "a few".
const FEW: usize = 12;

#[derive(Clone, Debug, Default)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub role: Option<Role>,
    /// Whether it says which die a row belongs to, and so holds no throws.
    pub names_dice: bool,
    /// Whether its numbers are too orderly or too few to be throws, unlike those beside it.
    pub is_unlike_throws: bool,
    /// Whether it gives the total of its row, or the highest or lowest throw.
    pub sums_up: bool,
    pub filled: u64,
    /// How many cells begin with a digit, as dates do.
    pub dated: u64,
    pub numbers: u64,
    /// How many cells are throws of the roll.
    pub fitting: u64,
    /// How many cells are throws with nothing between them.
    pub runs: u64,
    /// How many cells hold several throws.
    lists: u64,
    /// How many of its numbers are printed as signs or letters, and so are no counts.
    pub signs: u64,
    pub sum: i128,
    pub has_lone_zero: bool,
    /// How many of its last numbers are a lone 0.
    pub last_zeros: u64,
    highest: i128,
    /// A bit for each face seen.
    pub faces: u128,
    first: Option<i128>,
    previous: Option<i128>,
    /// How many cells are one more than the one before.
    steps: u64,
    rises: u64,
    falls: u64,
    /// Its different values, up to one more than [`FEW`].
    values: Vec<String>,
}

impl Column {
    pub fn new(index: usize, heading: &str, roll: &ThrownRoll) -> Self {
        // Only percentile dice are ever headed `%`.
        let is_share = heading::is_percentage(heading) && roll.sides() != Some(100);
        Self {
            index,
            heading: heading.to_owned(),
            role: if is_share {
                Some(Role::Aside)
            } else {
                heading::role(heading)
            },
            ..Self::default()
        }
    }

    pub fn take(&mut self, cell: &str, roll: &ThrownRoll) {
        let values = Values(Some(roll));
        self.filled += 1;
        self.dated += u64::from(cell::starts_with_digit(cell));
        self.runs += u64::from(values.is_run(cell));
        let is_known = |value: &String| value.eq_ignore_ascii_case(cell::start(cell));
        if self.values.len() <= FEW && !self.values.iter().any(is_known) {
            self.values.push(cell::start(cell).to_owned());
        }
        let Ok(number) = values.number(cell) else {
            if values.fill(cell) {
                self.numbers += 1;
                let mut within = values.within(cell::start(cell));
                self.lists += u64::from(within.all(|value| roll.parse_throw(value).is_ok()));
            }
            return;
        };
        self.numbers += 1;
        self.signs += u64::from(!cell.bytes().any(|byte| byte.is_ascii_digit()));
        if let Some(throw) = roll.throw_showing(number) {
            self.fitting += 1;
            self.faces |= 1 << throw.index();
        }
        self.has_lone_zero |= cell == "0";
        self.sum = self.sum.saturating_add(number);
        self.last_zeros = if cell == "0" { self.last_zeros + 1 } else { 0 };
        self.highest = self.highest.max(number);
        let previous = self.previous.replace(number);
        self.first.get_or_insert(number);
        self.steps += u64::from(previous == Some(number.saturating_sub(1)));
        self.rises += u64::from(previous.is_none_or(|previous| number > previous));
        self.falls += u64::from(previous.is_none_or(|previous| number < previous));
    }

    pub fn is_numeric(&self) -> bool {
        self.numbers > 0 && 2 * self.numbers >= self.filled
    }

    /// Whether it counts the rows, perhaps with gaps or backwards.
    pub fn is_running(&self) -> bool {
        let steady = self.rises.max(self.falls) == self.numbers && self.numbers >= LONG_RUN;
        let counts_up = self.steps + 1 == self.numbers
            && (matches!(self.first, Some(0 | 1)) || self.numbers >= LONG_RUN / 2);
        self.is_numeric() && (counts_up || steady)
    }

    /// Whether it mostly counts the rows, as numbering does that restarts or slips.
    pub fn is_roughly_running(&self) -> bool {
        self.numbers > LONG_RUN / 2 && 3 * self.steps >= 2 * self.numbers
    }

    pub fn only_rises(&self) -> bool {
        self.rises == self.numbers
    }

    /// Whether it never falls or never rises.
    pub fn is_sorted(&self, roll: &ThrownRoll) -> bool {
        self.rises.min(self.falls) == 1 && self.is_long(roll)
    }

    /// Whether it is long enough that a pattern all through it is no chance.
    pub fn is_long(&self, roll: &ThrownRoll) -> bool {
        self.numbers >= 12 && self.orders(roll) > 1e8
    }

    /// Whether it goes up and down as throws do, unless their die hardly leaves one face.
    pub fn is_restless(&self) -> bool {
        let goes_both_ways = self.rises.min(self.falls) > 1 && !self.is_roughly_running();
        goes_both_ways && 3 * (self.rises + self.falls - 2) >= 2 * (self.numbers - 1)
    }

    /// Whether it shows fewer faces than `other` by more than chance explains.
    pub fn is_narrower_than(&self, other: &Self) -> bool {
        let own = self.different_faces() as f64;
        let others = other.different_faces() as f64;
        // The choices of so few faces, times the chance of keeping to them.
        let ln_chance = own * others.ln() + self.fitting as f64 * (own / others).ln();
        (1.0..=others / 2.0).contains(&own) && ln_chance < 1e-6_f64.ln()
    }

    /// In how many ways a die could fill the column.
    pub fn orders(&self, roll: &ThrownRoll) -> f64 {
        (roll.totals().count() as f64).powf(self.numbers as f64)
    }

    /// Whether it lists the faces as a tally does: all, or most of them in order.
    pub fn is_face_column(&self, roll: &ThrownRoll) -> bool {
        let faces = roll.totals().count() as u64;
        let counts_from_zero = self.has_lone_zero && roll.sides() == Some(100);
        let has_most = 2 * self.numbers > faces.max(6) && self.only_rises() && !counts_from_zero;
        self.repeats_no_face() && (self.numbers == faces || has_most)
    }

    pub fn all_fit(&self) -> bool {
        self.fitting == self.filled
    }

    /// Whether a 0 is a count. Percentile dice may show it, but not among small numbers only.
    pub fn counts_nothing(&self, roll: &ThrownRoll) -> bool {
        self.has_lone_zero && roll.sides() == Some(100) && self.highest < 50
    }

    /// A few bad cells must not hide a column of throws.
    pub fn mostly_fits(&self) -> bool {
        self.fitting > 0 && 2 * self.fitting >= self.filled
    }

    pub fn holds_lists(&self) -> bool {
        2 * self.lists > self.filled
    }

    pub fn different_faces(&self) -> u64 {
        self.faces.count_ones().into()
    }

    /// Whether its numbers are faces, none of them twice.
    pub fn repeats_no_face(&self) -> bool {
        self.different_faces() == self.numbers
    }

    pub fn is_named_as_throws(&self) -> bool {
        matches!(self.role, Some(Role::Throw | Role::Face))
    }

    /// Its different values, if they are few.
    pub fn few_values(&self) -> Option<&[String]> {
        (1..=FEW)
            .contains(&self.values.len())
            .then_some(&self.values)
    }
}
