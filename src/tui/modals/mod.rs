//! What lies over a screen and has its keys until it closes. Most are a [`prompt`].

pub mod confirm;
pub mod die;
pub mod export;
pub mod history;
pub mod import;
pub mod prompt;
pub mod waiting;
