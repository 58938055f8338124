//! All that the app knows of the game before loading it.

use parlour_core::engine::{
    Amount, CellRule, Column, ContentKind, DailyLeg, GameCard, GameId, Key, Language, SECOND_EDITION, SecondForm,
    Setting, SettingKind,
};
use parlour_core::packs::dictionary::{ALL_WORDS, KNOWN_WORDS};

pub const RHYMES: &str = "rhymes.bin";

pub const CARD: GameCard = GameCard {
    id: GameId::new("rhyme-time"),
    version: 2,
    edition: SECOND_EDITION,
    max_passing: 6,
    usual_minutes: 4,
    passed_minutes: 11,
    content: &[ROOTS],
    assets: &[ALL_WORDS, KNOWN_WORDS, RHYMES],
    second: SecondForm::out_loud(2, 5),
    contest_unless: Some(&[]),
    daily: Some(DailyLeg { place: 1, settings: &[("rounds", "1"), ("time", "30")], par: 30, emoji: '🎤' }),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    ROUNDS.setting,
    TIME.setting,
    Key::bots(5).setting,
    Key::SKILL.setting,
    MOST_WORDS.setting,
    PAYS_SPEED.setting,
    SYLLABLE_BONUS.setting,
    PENALTY.setting,
    NAMES.setting,
    Setting::PACKS,
];

pub const ROUNDS: Key<u32> = Key::number("rounds", SettingKind::Count { min: 1, max: 5, step: 1, default: 3 });
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 45 });
pub const MOST_WORDS: Key<u32> =
    Key::number("most-words", SettingKind::Count { min: 10, max: 50, step: 5, default: 30 }).advanced();
pub const PAYS_SPEED: Key<bool> = Key::switch("speed-bonus", true).advanced();
pub const SYLLABLE_BONUS: Key<bool> = Key::switch("syllable-bonus", true).advanced();
pub const PENALTY: Key<u32> =
    Key::number("penalty", SettingKind::Count { min: 0, max: 5, step: 1, default: 1 }).advanced();
pub const NAMES: Key<bool> = Key::switch("names", false).advanced();

pub const ROOTS: ContentKind = ContentKind {
    id: "roots",
    languages: &[Language::English],
    columns: &[Column { headings: &["root", "roots", "rootword", "word", "words"], max_chars: 20, required: true }],
    has_levels: true,
    is_word: true,
    needed: Amount::Of(ROUNDS),
    rule: Some(CellRule::OneEnglishWord),
};
