//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{
    Amount, CellRule, Column, ContentKind, DailyLeg, GameCard, GameId, Key, Language, SECOND_EDITION, SecondForm,
    Setting, SettingKind, When,
};

pub const MAX_TITLE_CHARS: usize = 255;

pub const CARD: GameCard = GameCard {
    id: GameId::new("wiki-race"),
    version: 2,
    edition: SECOND_EDITION,
    max_players: 10,
    max_passing: 5,
    usual_minutes: 10,
    passed_minutes: 13,
    content: &[RACES, LIVE_RACES],
    ignores_back: true,
    supplies: Some(SOURCE.is(Articles::Pack.name())),
    second: SecondForm::out_loud(2, 5),
    contest_unless: Some(&[IS_LIVE]),
    daily: Some(DailyLeg { place: 3, settings: &[("races", "1"), ("time", "90")], par: 900, emoji: '📖' }),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    SOURCE.setting,
    Key::among(&[Language::English.code(), Language::Turkish.code()]).setting,
    Key::LEVEL.setting,
    RACE_COUNT.setting,
    TIME.setting,
    Key::bots(5).setting,
    Key::SKILL.setting,
    EFFICIENCY.setting,
    ONE_AWAY.setting,
    Setting::PACKS,
];

pub const SOURCE: Key<Articles> = Key::choice("source");
pub const RACE_COUNT: Key<u32> = Key::numbers("races", &["auto", "1", "2", "3", "4", "5"]).automatic("3", "1");
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 60, max: 300, step: 15, default: 180 });
pub const EFFICIENCY: Key<bool> = Key::switch("efficiency", true).advanced();
pub const ONE_AWAY: Key<bool> = Key::switch("one-away", true).advanced();

const IS_LIVE: When = SOURCE.is(Articles::Live.name());

choice! {
    pub enum Articles {
        BuiltIn = "built-in",
        Pack = "pack",
        Live = "live",
    }
}

pub const RACES: ContentKind = ContentKind {
    id: "races",
    languages: &[Language::English],
    columns: &[
        Column { headings: &["start", "from", "baslangic"], max_chars: MAX_TITLE_CHARS, required: true },
        Column { headings: &["target", "to", "goal", "hedef"], max_chars: MAX_TITLE_CHARS, required: true },
    ],
    has_levels: true,
    is_word: false,
    needed: Amount::Either { when: IS_LIVE, then: &Amount::Exactly(0), otherwise: &Amount::Of(RACE_COUNT) },
    rule: Some(CellRule::DistinctTitles),
};

pub const LIVE_RACES: ContentKind = ContentKind {
    id: "liveraces",
    languages: &[Language::English, Language::Turkish],
    has_levels: false,
    needed: Amount::Either { when: IS_LIVE, then: &Amount::Of(RACE_COUNT), otherwise: &Amount::Exactly(0) },
    ..RACES
};
