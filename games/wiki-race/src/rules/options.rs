use parlour_core::engine::{Company, Key, Settings, Skill};

use super::Source;
use crate::card;

pub fn race_count(settings: &Settings, company: Company) -> usize {
    settings.settled(card::SETTINGS, company).get(card::RACE_COUNT) as usize
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub source: Source,
    pub time_ms: u32,
    pub pays_efficiency: bool,
    pub pays_one_away: bool,
    pub skill: Skill,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        Self {
            source: Source::of(settings),
            time_ms: settings.get(card::TIME) * 1000,
            pays_efficiency: settings.get(card::EFFICIENCY),
            pays_one_away: settings.get(card::ONE_AWAY),
            skill: settings.get(Key::SKILL),
        }
    }
}
