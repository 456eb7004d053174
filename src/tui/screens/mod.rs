//! The six screens. Each keeps its state while another is up.

mod die;
pub mod histogram;
mod odds;
pub mod saved;
mod snake_eyes;
pub mod throws;

use super::lab::Lab;
use super::screen::Screen;
use crate::launch::ScreenId;

pub fn new(id: ScreenId, lab: &Lab) -> Box<dyn Screen> {
    match id {
        ScreenId::Die => Box::new(die::DieScreen::new()),
        ScreenId::SnakeEyes => Box::new(snake_eyes::SnakeEyes::new(lab)),
        ScreenId::Throws => Box::new(throws::ThrowsScreen::new()),
        ScreenId::Histogram => Box::new(histogram::Histogram::new(lab)),
        ScreenId::Odds => Box::new(odds::OddsScreen::new(lab)),
        ScreenId::Saved => Box::new(saved::SavedScreen::new()),
    }
}
