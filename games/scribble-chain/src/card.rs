//! All that the app knows of the game before loading it.

use parlour_core::engine::{
    Amount, Column, ContentKind, GameCard, GameId, Key, Language, SECOND_EDITION, Setting, SettingKind,
};

pub const OFFERED: usize = 3;
pub const LINE_CHARS: usize = 80;
pub const MOST_STEPS: u32 = 8;

pub const CARD: GameCard = GameCard {
    id: GameId::new("scribble-chain"),
    edition: SECOND_EDITION,
    min_players: 3,
    min_people: 3,
    usual_minutes: 5,
    passed_minutes: 4,
    content: &[LINES],
    offered_for_one: OFFERED,
    settings: &[
        Key::LANGUAGE.setting,
        STEPS.setting,
        DRAW_TIME.setting,
        WRITE_TIME.setting,
        Key::CHEEKY.setting,
        Setting::PACKS,
    ],
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const STEPS: Key<u32> =
    Key::number("steps", SettingKind::Count { min: 3, max: MOST_STEPS, step: 1, default: MOST_STEPS });
pub const DRAW_TIME: Key<u32> = Key::number("draw", SettingKind::Seconds { min: 20, max: 180, step: 10, default: 60 });
pub const WRITE_TIME: Key<u32> = Key::number("write", SettingKind::Seconds { min: 15, max: 90, step: 5, default: 30 });

pub const LINES: ContentKind = ContentKind {
    id: "scribbles",
    languages: &Language::ALL,
    columns: &[Column { headings: &["scribble", "scribbles"], max_chars: LINE_CHARS, required: true }],
    has_levels: false,
    is_word: false,
    needed: Amount::Exactly(OFFERED),
    rule: None,
};
