//! All that the app knows of the game before loading it.

use parlour_core::engine::{
    Amount, Column, ContentKind, GameCard, GameId, Key, Language, SECOND_EDITION, SecondForm, Setting, SettingKind,
};

pub const MIN_PLAYERS: usize = 3;

pub const CARD: GameCard = GameCard {
    id: GameId::new("minimalist-masterpiece"),
    version: 2,
    edition: SECOND_EDITION,
    min_players: MIN_PLAYERS,
    max_players: 12,
    min_people: 2,
    max_passing: 6,
    usual_minutes: 3,
    passed_minutes: 9,
    content: &[SUBJECTS],
    second: SecondForm::out_loud(2, 6),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    Key::LANGUAGE.setting,
    Key::LEVEL.setting,
    ROUNDS.setting,
    TIME.setting,
    STROKES.setting,
    AUCTION_TIME.setting,
    COINS.setting,
    STEP.setting,
    BONUS.setting,
    Setting::PACKS,
];

pub const ROUNDS: Key<u32> = Key::number("rounds", SettingKind::Count { min: 1, max: 5, step: 1, default: 1 });
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 60 });
pub const STROKES: Key<u32> = Key::number("strokes", SettingKind::Count { min: 5, max: 30, step: 5, default: 5 });
pub const AUCTION_TIME: Key<u32> =
    Key::number("auction", SettingKind::Seconds { min: 15, max: 60, step: 5, default: 60 });
pub const COINS: Key<u32> =
    Key::number("coins", SettingKind::Count { min: 200, max: 1000, step: 50, default: 1000 }).advanced();
pub const STEP: Key<u32> =
    Key::number("step", SettingKind::Count { min: 10, max: 100, step: 5, default: 50 }).advanced();
pub const BONUS: Key<u32> =
    Key::number("bonus", SettingKind::Count { min: 0, max: 500, step: 50, default: 200 }).advanced();

pub const SUBJECTS: ContentKind = ContentKind {
    id: "subjects",
    languages: &Language::ALL,
    columns: &[Column {
        headings: &["prompt", "prompts", "subject", "subjects", "konu"],
        max_chars: 60,
        required: true,
    }],
    has_levels: true,
    is_word: false,
    needed: Amount::Of(ROUNDS),
    rule: None,
};
