//! The five screens, and the list of saved dice.

mod die;
mod histogram;
mod odds;
pub mod saved;
mod snake_eyes;
mod throws;

use super::screen::{Lab, Screen};
use crate::launch::ScreenId;

/// Every screen keeps its state while another is up.
pub struct Screens {
    die: die::DieScreen,
    snake_eyes: snake_eyes::SnakeEyes,
    pub throws: throws::ThrowsScreen,
    pub histogram: histogram::Histogram,
    odds: odds::OddsScreen,
    /// Takes the place of Throws while it is open.
    pub saved: Option<saved::SavedScreen>,
}

impl Screens {
    pub fn new(lab: &Lab) -> Self {
        Self {
            die: die::DieScreen::new(),
            snake_eyes: snake_eyes::SnakeEyes::new(lab),
            throws: throws::ThrowsScreen::new(lab),
            histogram: histogram::Histogram::new(lab),
            odds: odds::OddsScreen::new(lab),
            saved: None,
        }
    }

    /// The screen behind a tab, even while the saved dice are open.
    pub fn tab(&self, id: ScreenId) -> &dyn Screen {
        match id {
            ScreenId::Die => &self.die,
            ScreenId::SnakeEyes => &self.snake_eyes,
            ScreenId::Throws => &self.throws,
            ScreenId::Histogram => &self.histogram,
            ScreenId::Odds => &self.odds,
        }
    }

    /// What takes the keys on a tab.
    pub fn get(&self, id: ScreenId) -> &dyn Screen {
        match (id, &self.saved) {
            (ScreenId::Throws, Some(saved)) => saved,
            _ => self.tab(id),
        }
    }

    pub fn get_mut(&mut self, id: ScreenId) -> &mut dyn Screen {
        match (id, &mut self.saved) {
            (ScreenId::Die, _) => &mut self.die,
            (ScreenId::SnakeEyes, _) => &mut self.snake_eyes,
            (ScreenId::Throws, Some(saved)) => saved,
            (ScreenId::Throws, None) => &mut self.throws,
            (ScreenId::Histogram, _) => &mut self.histogram,
            (ScreenId::Odds, _) => &mut self.odds,
        }
    }
}
