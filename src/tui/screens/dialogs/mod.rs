//! What Throws and Saved ask about a die. Either screen hosts one dialog at a time, which then
//! has all of its keys.

pub mod another_roll;
pub mod confirm;
mod dialog;
pub mod export;
pub mod history;
pub mod import;
pub mod next_die;
pub mod rename;

pub use self::dialog::{Action, Host};
