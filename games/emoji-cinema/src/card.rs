//! All that the app knows of the game before loading it.

use parlour_core::engine::{
    Amount, Column, ContentKind, GameCard, GameId, Key, Language, LateJoin, SECOND_EDITION, SecondForm, Setting,
    SettingKind,
};
use parlour_core::packs::dictionary::{ALL_WORDS, KNOWN_WORDS};

pub const MIN_PLAYERS: usize = 3;
/// The films that a producer chooses among.
pub const OFFERED: usize = 3;
/// The rules go by the English one. Every language has the same emoji.
pub const PALETTE: &str = "emoji-en.txt";

pub const CARD: GameCard = GameCard {
    id: GameId::new("emoji-cinema"),
    version: 2,
    edition: SECOND_EDITION,
    min_players: MIN_PLAYERS,
    max_players: 12,
    min_people: 2,
    max_passing: 12,
    usual_minutes: 5,
    passed_minutes: 5,
    late_join: LateJoin::Seat,
    grace_ms: 10_000,
    content: &[FILMS],
    offered_for_one: OFFERED,
    assets: &[PALETTE, ALL_WORDS, KNOWN_WORDS],
    second: SecondForm::out_loud(2, 5),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    Key::TEAMS.setting,
    Key::LANGUAGE.setting,
    ROUNDS.setting,
    TIME.setting,
    EMOJI.setting,
    GUESSES.setting,
    HARD.setting,
    Setting::PACKS,
];

pub const ROUNDS: Key<u32> = Key::number("rounds", SettingKind::Count { min: 2, max: 12, step: 1, default: 12 });
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 45 });
pub const EMOJI: Key<u32> = Key::number("emoji", SettingKind::Count { min: 3, max: 12, step: 1, default: 12 });
pub const GUESSES: Key<u32> = Key::number("guesses", SettingKind::Count { min: 1, max: 15, step: 1, default: 15 });

pub const HARD: Key<bool> = Key::switch("hard", false);

pub const FILMS: ContentKind = ContentKind {
    id: "films",
    languages: &Language::ALL,
    columns: &[
        Column { headings: &["title", "film", "films", "movie", "movies", "ad"], max_chars: 100, required: true },
        Column { headings: &["year", "yil"], max_chars: 4, required: false },
        Column { headings: &["aliases", "alias", "digeradlar"], max_chars: 400, required: false },
        Column { headings: &["close"], max_chars: 400, required: false },
    ],
    has_levels: true,
    is_word: false,
    needed: Amount::Product(&[Amount::Of(ROUNDS), Amount::Exactly(OFFERED)]),
    rule: None,
};
