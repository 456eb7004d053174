//! Writes CSV that a spreadsheet opens as data.

mod die;
mod histogram;
mod odds;
mod set;
mod table;

pub use self::die::*;
pub use self::histogram::*;
pub use self::odds::*;
pub use self::set::*;
