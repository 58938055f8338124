//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{DailyLeg, GameCard, GameId, Key, Setting, SettingKind};
use parlour_core::packs::dictionary::{ALL_WORDS, KNOWN_WORDS};

pub const CARD: GameCard = GameCard {
    id: GameId::new("rack-five"),
    version: 2,
    max_passing: 4,
    usual_minutes: 26,
    passed_minutes: 48,
    seed_prefix: "RF-",
    assets: &[ALL_WORDS, KNOWN_WORDS],
    opens_on_deal: true,
    contest_unless: Some(&[]),
    daily: Some(DailyLeg { place: 2, settings: &[("length", "single"), ("timing", "blitz")], par: 50, emoji: '🔤' }),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

/// Changing an advanced one makes a run a custom one.
pub const SETTINGS: &[Setting] = &[
    DIFFICULTY.setting,
    TIMING.setting,
    LENGTH.setting,
    Key::bots(3).setting,
    Key::SKILL.setting,
    STRICT.setting,
    OWN_BUDGET.setting,
    BUDGET.setting,
    REFRESHES.setting,
    REFRESH_TILES.setting,
    THRESHOLD.setting,
    BONUS.setting,
    JUMBO_LENGTH.setting,
    JUMBO_POINTS.setting,
    BANK.setting,
    HINT_COST.setting,
    HINTS.setting,
    STANDARD_TIME.setting,
    BLITZ_TIME.setting,
    TILE_VALUE.setting,
    X_THREE.setting,
    X_FOUR.setting,
    X_HOUSE.setting,
    X_SMALL.setting,
    X_LARGE.setting,
    X_CHANCE.setting,
    X_FIVE.setting,
    BLIND.setting,
    CARRY.setting,
    POWER.setting,
];

pub const DIFFICULTY: Key<Difficulty> = Key::choice("difficulty");
pub const TIMING: Key<Tempo> = Key::choice("timing");
pub const LENGTH: Key<Length> = Key::choice("length").automatic("full", "short");
pub const STRICT: Key<bool> = Key::switch("strict", true).advanced();
pub const OWN_BUDGET: Key<bool> = variant("own-budget");
pub const BUDGET: Key<u32> = count("budget", 25, 60, 40);
pub const REFRESHES: Key<u32> = count("refreshes", 0, 4, 2);
pub const REFRESH_TILES: Key<u32> = count("refresh-tiles", 1, 20, 10);
pub const THRESHOLD: Key<u32> = count("threshold", 30, 100, 63);
pub const BONUS: Key<u32> = count("bonus", 0, 200, 35);
pub const JUMBO_LENGTH: Key<u32> = count("jumbo-length", 7, 14, 9);
pub const JUMBO_POINTS: Key<u32> = count("jumbo-points", 1, 8, 3);
pub const BANK: Key<Banking> = Key::choice("bank").advanced();
pub const HINT_COST: Key<u32> = count("hint-cost", 0, 15, 3);
pub const HINTS: Key<u32> = count("hints", 0, 6, 2);
pub const STANDARD_TIME: Key<u32> =
    Key::number("standard-time", SettingKind::Seconds { min: 60, max: 420, step: 10, default: 180 }).advanced();
pub const BLITZ_TIME: Key<u32> =
    Key::number("blitz-time", SettingKind::Seconds { min: 30, max: 240, step: 10, default: 90 }).advanced();
pub const TILE_VALUE: Key<bool> = variant("tile-value");
pub const X_THREE: Key<u32> = multiplier("x-three", 100);
pub const X_FOUR: Key<u32> = multiplier("x-four", 110);
pub const X_HOUSE: Key<u32> = multiplier("x-house", 120);
pub const X_SMALL: Key<u32> = multiplier("x-small", 120);
pub const X_LARGE: Key<u32> = multiplier("x-large", 150);
pub const X_CHANCE: Key<u32> = multiplier("x-chance", 75);
pub const X_FIVE: Key<u32> = multiplier("x-five", 150);
pub const BLIND: Key<bool> = variant("blind");
pub const CARRY: Key<bool> = variant("carry");
pub const POWER: Key<bool> = variant("power");

const fn count(name: &'static str, min: u32, max: u32, default: u32) -> Key<u32> {
    Key::number(name, SettingKind::Count { min, max, step: 1, default }).advanced()
}

const fn multiplier(name: &'static str, default: u32) -> Key<u32> {
    Key::number(name, SettingKind::Hundredths { max: 300, step: 5, default }).advanced()
}

const fn variant(name: &'static str) -> Key<bool> {
    Key::switch(name, false).advanced()
}

choice! {
    pub enum Difficulty {
        Medium = "medium",
        Easy = "easy",
        Hard = "hard",
    }
}

choice! {
    pub enum Tempo {
        Standard = "standard",
        Relaxed = "relaxed",
        Blitz = "blitz",
    }
}

choice! {
    pub enum Length {
        Auto = "auto",
        Full = "full",
        Short = "short",
        Single = "single",
    }
}

choice! {
    pub enum Banking {
        Best = "best",
        Two = "two",
        Capped = "capped",
    }
}
