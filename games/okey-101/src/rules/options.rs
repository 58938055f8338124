use parlour_core::engine::Setup;

use super::Strength;
use crate::card;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub hands: usize,
    pub strength: Strength,
    pub turn_ms: Option<u32>,
    pub rising: bool,
}

impl Options {
    pub fn read(setup: Setup) -> Self {
        let settings = setup.settings;
        Self {
            hands: settings.get(card::HANDS) as usize,
            strength: if settings.get(card::STRENGTH) == card::BotStrength::Strong {
                Strength::Strong
            } else {
                Strength::Easy
            },
            turn_ms: Some(settings.get(card::TURN) * 1000).filter(|ms| *ms > 0 && setup.company().people > 1),
            rising: settings.get(card::RISING),
        }
    }
}
