//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{
    Amount, CellRule, Column, ContentKind, GameCard, GameId, Key, Language, SECOND_EDITION, SecondForm, Setting,
    SettingKind,
};

pub const MIN_PLAYERS: usize = 4;
pub const MAX_PLAYERS: usize = 10;

pub const CARD: GameCard = GameCard {
    id: GameId::new("undercover-editor"),
    version: 2,
    edition: SECOND_EDITION,
    min_players: MIN_PLAYERS,
    max_players: MAX_PLAYERS,
    min_people: MIN_PLAYERS,
    max_passing: 6,
    usual_minutes: 10,
    passed_minutes: 22,
    grace_ms: 15_000,
    content: &[OPENERS, KEYWORDS],
    second: SecondForm::out_loud(4, 8),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    Key::LANGUAGE.setting,
    FORM.setting,
    ROUNDS.setting,
    WRITE.setting,
    EDIT.setting,
    ACCUSE.setting,
    Setting::PACKS,
];

pub const FORM: Key<StoryForm> = Key::choice("form");
pub const ROUNDS: Key<u32> = Key::numbers("rounds", &["auto", "1", "2", "3"]).automatic("2", "1");
pub const WRITE: Key<u32> = Key::number("write", SettingKind::Seconds { min: 45, max: 180, step: 15, default: 90 });
pub const EDIT: Key<u32> = Key::number("edit", SettingKind::Seconds { min: 30, max: 120, step: 10, default: 60 });
pub const ACCUSE: Key<u32> = Key::number("accuse", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 45 });

const MOST_STORIES: Amount = Amount::Either {
    when: FORM.is(StoryForm::OneEditor.name()),
    then: &Amount::Exactly(1),
    otherwise: &Amount::Exactly(MAX_PLAYERS),
};

choice! {
    pub enum StoryForm {
        EveryStory = "every-story",
        OneEditor = "one-editor",
    }
}

pub const OPENERS: ContentKind = ContentKind {
    id: "openers",
    languages: &Language::ALL,
    columns: &[Column {
        headings: &["prompt", "prompts", "opener", "story", "baslangic"],
        max_chars: 200,
        required: true,
    }],
    has_levels: false,
    is_word: false,
    needed: MOST_STORIES,
    rule: None,
};

pub const KEYWORDS: ContentKind = ContentKind {
    id: "keywords",
    languages: &Language::ALL,
    columns: &[Column { headings: &["keyword", "keywords", "word", "words", "kelime"], max_chars: 30, required: true }],
    has_levels: false,
    is_word: true,
    needed: MOST_STORIES,
    rule: Some(CellRule::OneWord),
};
