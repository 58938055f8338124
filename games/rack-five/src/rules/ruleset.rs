//! The numbers of one run, as its settings give them.

use parlour_core::engine::{Key, Settings};
use serde::{Deserialize, Serialize};

use super::category::{Category, ranks_of};
use super::tiles::word_value;
use crate::card::{self, Banking, Difficulty, Length, Tempo};

/// This seed is one guided turn.
pub const TUTORIAL_CODE: &str = "RF-TUTOR";
pub const TUTORIAL_WORDS: [&str; 2] = ["PLANT", "CHORE"];
pub const MAX_KEPT: usize = 5;
const MIN_QUEUE: usize = 20;
const BANK_CAP: u32 = 20;
const STANDARD_BONUS: u32 = 35;
const TILE_VALUE_BONUS: u32 = 100;

pub const MULTIPLIERS: [Key<u32>; 7] =
    [card::X_THREE, card::X_FOUR, card::X_HOUSE, card::X_SMALL, card::X_LARGE, card::X_CHANCE, card::X_FIVE];
pub const VARIANTS: [Key<bool>; 4] = [card::TILE_VALUE, card::BLIND, card::CARRY, card::POWER];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bank {
    Best,
    BestTwo,
    Capped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub difficulty: String,
    pub timing: String,
    pub turns: usize,
    pub turn_seconds: Option<u32>,
    pub budget: usize,
    pub refreshes: u8,
    pub refresh_tiles: usize,
    pub threshold: u32,
    pub bonus: u32,
    pub jumbo_length: usize,
    pub jumbo_points: u32,
    pub bank: Bank,
    pub hint_cost: u32,
    pub hints: u32,
    pub strict: bool,
    /// In hundredths, by category. Empty unless tile values score.
    pub multipliers: Vec<u32>,
    pub blind: bool,
    pub carry: bool,
    pub power: bool,
    pub is_custom: bool,
}

pub fn budget_of(difficulty: Difficulty) -> usize {
    match difficulty {
        Difficulty::Easy => 45,
        Difficulty::Medium => 40,
        Difficulty::Hard => 35,
    }
}

/// The upper rows have none.
fn multiplier_of(category: Category) -> Option<Key<u32>> {
    MULTIPLIERS.into_iter().find(|key| key.name().strip_prefix("x-") == Some(category.name()))
}

/// The same choices under the standard rules.
pub fn standard(settings: &Settings) -> Settings {
    let chosen = card::SETTINGS.iter().filter(|setting| !setting.advanced);
    chosen
        .fold(Settings::default(), |all, setting| all.with(setting.key, settings.text(setting.key)))
        .clamped(card::SETTINGS)
}

/// One change in the Lab, with the changes that follow from it.
pub fn adjusted(settings: &Settings, key: &str, value: &str) -> Settings {
    let changed = settings.clone().with(key, value);
    if key == card::TILE_VALUE.name() {
        // Tile values about double the lower rows. A bonus that was set by hand stays.
        return match (changed.get(card::TILE_VALUE), changed.get(card::BONUS)) {
            (true, STANDARD_BONUS) => changed.set(card::BONUS, TILE_VALUE_BONUS),
            (false, TILE_VALUE_BONUS) => changed.set(card::BONUS, STANDARD_BONUS),
            _ => changed,
        };
    }
    if key != card::BUDGET.name() {
        return changed;
    }
    if changed.get(card::BUDGET) as usize == budget_of(changed.get(card::DIFFICULTY)) {
        changed.set(card::OWN_BUDGET, false).set(card::BUDGET, Settings::default().get(card::BUDGET))
    } else {
        changed.set(card::OWN_BUDGET, true)
    }
}

impl Ruleset {
    pub fn read(settings: &Settings, code: &str) -> Self {
        let settings = settings.clamped(card::SETTINGS);
        let difficulty = settings.get(card::DIFFICULTY);
        let timing = settings.get(card::TIMING);
        let length = settings.get(card::LENGTH);
        let multipliers =
            Category::ALL.iter().map(|category| multiplier_of(*category).map_or(0, |key| settings.get(key)));
        Self {
            difficulty: difficulty.name().to_owned(),
            timing: timing.name().to_owned(),
            turns: match length {
                _ if code == TUTORIAL_CODE => 1,
                Length::Single => 1,
                Length::Short => 6,
                Length::Auto | Length::Full => Category::ALL.len(),
            },
            turn_seconds: match timing {
                Tempo::Standard => Some(settings.get(card::STANDARD_TIME)),
                Tempo::Blitz => Some(settings.get(card::BLITZ_TIME)),
                Tempo::Relaxed => None,
            },
            budget: if settings.get(card::OWN_BUDGET) {
                settings.get(card::BUDGET) as usize
            } else {
                budget_of(difficulty)
            },
            refreshes: settings.get(card::REFRESHES) as u8,
            refresh_tiles: settings.get(card::REFRESH_TILES) as usize,
            threshold: settings.get(card::THRESHOLD),
            bonus: if matches!(length, Length::Short | Length::Single) { 0 } else { settings.get(card::BONUS) },
            jumbo_length: settings.get(card::JUMBO_LENGTH) as usize,
            jumbo_points: settings.get(card::JUMBO_POINTS),
            bank: match settings.get(card::BANK) {
                Banking::Two => Bank::BestTwo,
                Banking::Capped => Bank::Capped,
                Banking::Best => Bank::Best,
            },
            hint_cost: settings.get(card::HINT_COST),
            hints: settings.get(card::HINTS),
            strict: settings.get(card::STRICT),
            multipliers: multipliers.filter(|_| settings.get(card::TILE_VALUE)).collect(),
            blind: settings.get(card::BLIND),
            carry: settings.get(card::CARRY),
            power: settings.get(card::POWER),
            is_custom: standard(&settings) != settings,
        }
    }

    pub fn is_short(&self) -> bool {
        self.turns == 6
    }

    pub fn is_full(&self) -> bool {
        self.turns == Category::ALL.len()
    }

    pub fn queue_length(&self) -> usize {
        MIN_QUEUE.max(usize::from(self.refreshes) * self.refresh_tiles)
    }

    /// In hundredths, for a row that pays by tile value.
    pub fn multiplier(&self, category: Category) -> Option<u32> {
        self.multipliers.get(category as usize).copied().filter(|_| category.face().is_none())
    }

    /// What these words pay in a row. Halves round up, but the half for an undeclared row rounds down.
    pub fn pays(&self, category: Category, words: &[String], declared: Option<Category>) -> u32 {
        let ranks = ranks_of(words);
        let points = match self.multiplier(category).filter(|_| category.is_met(ranks)) {
            Some(hundredths) => (words.iter().map(|word| word_value(word)).sum::<u32>() * hundredths + 50) / 100,
            None => category.pays(ranks),
        };
        if declared.is_some_and(|declared| declared != category) { points / 2 } else { points }
    }

    pub fn banks(&self, words: &[String]) -> u32 {
        let mut values: Vec<u32> = words.iter().map(|word| word_value(word)).collect();
        values.sort_unstable();
        let best = values.pop().unwrap_or(0);
        let second = values.pop().unwrap_or(0);
        match self.bank {
            Bank::Best => best,
            Bank::BestTwo => best / 2 + second / 2,
            Bank::Capped => best.min(BANK_CAP),
        }
    }
}
