//! All that the app knows of the game before loading it.

use parlour_core::choice;
use parlour_core::engine::{
    Amount, CellRule, Column, ContentKind, DailyLeg, GameCard, GameId, Key, Language, LateJoin, SECOND_EDITION,
    SecondForm, Setting, SettingKind,
};

/// The most that a question has.
pub const OPTIONS: usize = 4;

pub const CARD: GameCard = GameCard {
    id: GameId::new("fact-or-friction"),
    version: 2,
    edition: SECOND_EDITION,
    max_passing: 6,
    usual_minutes: 4,
    passed_minutes: 11,
    late_join: LateJoin::Seat,
    content: &[QUESTIONS],
    second: SecondForm::out_loud(2, 3),
    contest_unless: Some(&[]),
    daily: Some(DailyLeg { place: 0, settings: &[("questions", "4")], par: 3000, emoji: '🔥' }),
    settings: SETTINGS,
    art: include_str!("../art.html"),
    ..GameCard::USUAL
};

pub const SETTINGS: &[Setting] = &[
    Key::WAY.setting,
    Key::TEAMS.setting,
    Key::LANGUAGE.setting,
    QUESTION_COUNT.setting,
    DIFFICULTY.setting,
    TIME.setting,
    Key::bots(5).setting,
    Key::SKILL.setting,
    POT.setting,
    FLOOR.setting,
    Setting::PACKS,
];

pub const QUESTION_COUNT: Key<u32> =
    Key::number("questions", SettingKind::Count { min: 4, max: 12, step: 1, default: 8 });
pub const DIFFICULTY: Key<Difficulty> = Key::choice("difficulty");
pub const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 10, max: 45, step: 5, default: 15 });
pub const POT: Key<u32> =
    Key::number("pot", SettingKind::Count { min: 500, max: 2000, step: 250, default: 1000 }).advanced();
pub const FLOOR: Key<bool> = Key::switch("floor", true).advanced();

choice! {
    pub enum Difficulty {
        Mixed = "mixed",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

const WRONG: Column = Column {
    headings: &["wrong", "wronganswer", "incorrect", "incorrectanswer", "incorrectanswers", "distractor", "yanlis"],
    max_chars: 120,
    required: true,
};

pub const QUESTIONS: ContentKind = ContentKind {
    id: "questions",
    languages: &Language::ALL,
    columns: &[
        Column { headings: &["question", "questions", "soru"], max_chars: 200, required: true },
        Column { headings: &["answer", "right", "correct", "rightanswer", "correctanswer", "cevap", "dogru"], ..WRONG },
        WRONG,
        Column { required: false, ..WRONG },
        Column { required: false, ..WRONG },
        Column { headings: &["source", "article", "kaynak"], max_chars: 100, required: false },
        Column { headings: &["explanation"], max_chars: 400, required: false },
    ],
    has_levels: true,
    is_word: false,
    needed: Amount::Of(QUESTION_COUNT),
    rule: Some(CellRule::DistinctOptions(OPTIONS)),
};
