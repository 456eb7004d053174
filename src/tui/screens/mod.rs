//! The six screens.

mod die;
mod histogram;
mod odds;
pub mod saved;
mod snake_eyes;
pub mod throws;

use super::lab::Lab;
use super::screen::Screen;
use crate::launch::ScreenId;

/// Every screen keeps its state while another is up.
pub struct Screens {
    die: die::DieScreen,
    pub snake_eyes: snake_eyes::SnakeEyes,
    pub throws: throws::ThrowsScreen,
    pub histogram: histogram::Histogram,
    pub odds: odds::OddsScreen,
    pub saved: saved::SavedScreen,
}

impl Screens {
    pub fn new(lab: &Lab) -> Self {
        Self {
            die: die::DieScreen::new(),
            snake_eyes: snake_eyes::SnakeEyes::new(lab),
            throws: throws::ThrowsScreen::new(),
            histogram: histogram::Histogram::new(lab),
            odds: odds::OddsScreen::new(lab),
            saved: saved::SavedScreen::new(),
        }
    }

    /// Their runs were of a die that is no longer the chosen one.
    pub fn restart_simulations(&mut self, lab: &Lab) {
        self.snake_eyes = snake_eyes::SnakeEyes::new(lab);
        self.histogram = histogram::Histogram::new(lab);
    }

    pub fn get(&self, id: ScreenId) -> &dyn Screen {
        match id {
            ScreenId::Die => &self.die,
            ScreenId::SnakeEyes => &self.snake_eyes,
            ScreenId::Throws => &self.throws,
            ScreenId::Histogram => &self.histogram,
            ScreenId::Odds => &self.odds,
            ScreenId::Saved => &self.saved,
        }
    }

    pub fn get_mut(&mut self, id: ScreenId) -> &mut dyn Screen {
        match id {
            ScreenId::Die => &mut self.die,
            ScreenId::SnakeEyes => &mut self.snake_eyes,
            ScreenId::Throws => &mut self.throws,
            ScreenId::Histogram => &mut self.histogram,
            ScreenId::Odds => &mut self.odds,
            ScreenId::Saved => &mut self.saved,
        }
    }
}
