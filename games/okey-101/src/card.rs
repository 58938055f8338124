//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{Form, GameCard, GameId, Key, Setting, SettingKind};

pub const FULL_TABLE: usize = 4;

pub const CARD: GameCard = GameCard {
    id: GameId::new("okey-101"),
    version: 2,
    min_players: 2,
    max_players: FULL_TABLE,
    max_passing: FULL_TABLE,
    usual_minutes: 18,
    passed_minutes: 18,
    forms: &[Form { when: PARTNERS.is_on(), most_players: usize::MAX, min_players: FULL_TABLE, informal: false }],
    lowest_wins: true,
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] =
    &[HANDS.setting, Key::bots(3).setting, STRENGTH.setting, TURN.setting, PARTNERS.setting, RISING.setting];

pub const HANDS: Key<u32> = Key::number("hands", SettingKind::Count { min: 1, max: 11, step: 1, default: 3 });
pub const STRENGTH: Key<BotStrength> = Key::choice("strength").of_company();
pub const TURN: Key<u32> = Key::number("turn", SettingKind::Seconds { min: 0, max: 90, step: 30, default: 30 });
pub const PARTNERS: Key<bool> = Key::switch("partners", false);
pub const RISING: Key<bool> = Key::switch("rising", false);

choice! {
    pub enum BotStrength {
        Easy = "easy",
        Strong = "strong",
    }
}
