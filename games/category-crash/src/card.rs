//! All that the app knows of the game before loading it.

use parlour_core::engine::{
    Amount, Column, ContentKind, GameCard, GameId, Key, Language, LateJoin, SECOND_EDITION, SecondForm, Setting,
    SettingKind,
};

pub const MIN_PLAYERS: usize = 3;

pub const CARD: GameCard = GameCard {
    id: GameId::new("category-crash"),
    version: 2,
    edition: SECOND_EDITION,
    min_players: MIN_PLAYERS,
    min_people: 2,
    max_passing: 6,
    usual_minutes: 4,
    passed_minutes: 11,
    late_join: LateJoin::Seat,
    content: &[CATEGORIES],
    second: SecondForm::out_loud(2, 6),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    Key::LANGUAGE.setting,
    ROUNDS.setting,
    CATEGORY_COUNT.setting,
    TIME.setting,
    REVIEW.setting,
    THRESHOLD.setting,
    Setting::PACKS,
];

pub const ROUNDS: Key<u32> = Key::number("rounds", SettingKind::Count { min: 1, max: 4, step: 1, default: 2 });
pub const CATEGORY_COUNT: Key<u32> =
    Key::number("categories", SettingKind::Count { min: 3, max: 7, step: 1, default: 5 });
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 30, max: 120, step: 10, default: 60 });
pub const REVIEW: Key<u32> = Key::number("review", SettingKind::Seconds { min: 15, max: 60, step: 5, default: 30 });
pub const THRESHOLD: Key<u32> = Key::number("threshold", SettingKind::Count { min: 30, max: 80, step: 5, default: 50 });

pub const CATEGORIES: ContentKind = ContentKind {
    id: "categories",
    languages: &Language::ALL,
    columns: &[
        Column { headings: &["category", "categories", "kategori", "kategoriler"], max_chars: 60, required: true },
        Column { headings: &["examples", "example", "ornekler"], max_chars: 500, required: false },
    ],
    has_levels: true,
    is_word: false,
    needed: Amount::Product(&[Amount::Of(ROUNDS), Amount::Of(CATEGORY_COUNT)]),
    rule: None,
};
