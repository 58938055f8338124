//! All that the app knows of the game before loading it.

use parlour_core::engine::{GameCard, GameId, Key, SettingKind};

pub const CARD: GameCard = GameCard {
    id: GameId::new("template"),
    min_players: 2,
    min_people: 1,
    usual_minutes: 2,
    passed_minutes: 5,
    settings: &[ROUNDS.setting, Key::bots(3).setting],
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const ROUNDS: Key<u32> = Key::number("rounds", SettingKind::Count { min: 1, max: 9, step: 1, default: 3 });
