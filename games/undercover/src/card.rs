//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{
    Amount, Column, ContentKind, Form, GameCard, GameId, Key, Language, SECOND_EDITION, SecondForm, Setting,
    SettingKind, Suggestion, When,
};

pub const MIN_FOR_TEAMS: usize = 4;
pub const KEY_CARD_MARKER: &str = "PRLKEY-";

pub const CARD: GameCard = GameCard {
    id: GameId::new("undercover"),
    version: 2,
    edition: SECOND_EDITION,
    min_players: MIN_FOR_TEAMS,
    min_people: 1,
    max_passing: 16,
    usual_minutes: 15,
    passed_minutes: 15,
    second: Some(SecondForm { when: IS_MISSION, min_players: 2, usual_minutes: 15 }),
    suggestions: &[
        Suggestion { most_people: 1, is_for_one_device: false, when: IS_CAREFUL },
        Suggestion { most_people: MIN_FOR_TEAMS - 1, is_for_one_device: false, when: IS_MISSION },
        Suggestion { most_people: usize::MAX, is_for_one_device: true, when: CLUES.is(Clues::Spoken.name()) },
    ],
    built_in_only: &[IS_CAREFUL, IS_BOLD],
    forms: &[
        Form { when: IS_CAREFUL, most_players: usize::MAX, min_players: 1, informal: false },
        Form { when: IS_BOLD, most_players: usize::MAX, min_players: 1, informal: false },
        Form { when: CLUES.is(Clues::Spoken.name()), most_players: usize::MAX, min_players: 1, informal: true },
        Form { when: CLUES.is(Clues::Auto.name()), most_players: MIN_FOR_TEAMS - 1, min_players: 1, informal: true },
    ],
    content: &[WORDS],
    code_marker: Some(KEY_CARD_MARKER),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    MODE.setting,
    SPYMASTERS.setting,
    CLUES.setting,
    TURNS.setting,
    BOARD.setting,
    Key::LANGUAGE.setting,
    TIMER.setting,
    HEAD_START.setting,
    UNDO.setting,
    ASSASSIN.setting,
    DEALING.setting,
    Setting::PACKS,
];

const IS_MISSION: When = MODE.is(Mode::Mission.name());
const IS_CAREFUL: When = SPYMASTERS.is(Spymasters::Careful.name());
const IS_BOLD: When = SPYMASTERS.is(Spymasters::Bold.name());

pub const MODE: Key<Mode> = Key::choice("mode");
pub const SPYMASTERS: Key<Spymasters> = Key::choice("spymasters").of_company();
pub const TURNS: Key<u32> = Key::number("turns", SettingKind::Count { min: 7, max: 11, step: 1, default: 9 });
pub const CLUES: Key<Clues> = Key::choice("clues").of_company();
pub const BOARD: Key<BoardSize> = Key::choice("board");
pub const TIMER: Key<u32> =
    Key::number("timer", SettingKind::Seconds { min: 0, max: 600, step: 30, default: 0 }).live();
pub const HEAD_START: Key<u32> =
    Key::number("head-start", SettingKind::Seconds { min: 0, max: 300, step: 30, default: 0 }).live();
pub const UNDO: Key<u32> = Key::number("undo", SettingKind::Count { min: 0, max: 2, step: 1, default: 2 }).live();
pub const ASSASSIN: Key<bool> = Key::switch("assassin", true);
pub const DEALING: Key<Mixing> = Key::choice("dealing");

choice! {
    pub enum Mode {
        Teams = "teams",
        Mission = "mission",
    }
}

choice! {
    pub enum Spymasters {
        People = "people",
        Careful = "careful",
        Bold = "bold",
    }
}

choice! {
    pub enum Clues {
        Auto = "auto",
        Spoken = "spoken",
        Typed = "typed",
    }
}

choice! {
    pub enum BoardSize {
        Classic = "classic",
        Quick = "quick",
    }
}

choice! {
    pub enum Mixing {
        Grouped = "grouped",
        Random = "random",
    }
}

pub const WORDS: ContentKind = ContentKind {
    id: "words",
    languages: &Language::ALL,
    columns: &[Column {
        headings: &["word", "words", "wordlist", "term", "card", "kelime", "kelimeler", "sozcuk"],
        max_chars: 20,
        required: true,
    }],
    has_levels: false,
    is_word: true,
    needed: Amount::Either {
        when: BOARD.is(BoardSize::Quick.name()),
        then: &Amount::Either { when: IS_MISSION, then: &Amount::Exactly(25), otherwise: &Amount::Exactly(16) },
        otherwise: &Amount::Exactly(25),
    },
    rule: None,
};
