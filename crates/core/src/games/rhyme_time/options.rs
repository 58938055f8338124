use crate::engine::{Column, ContentKind, Language, Setting, SettingKind, Setup, Skill, require};

pub const MIN_WORD_CHARS: usize = 2;
pub const MAX_WORD_CHARS: usize = 30;

pub const SCHEMA: &[Setting] = &[
    Setting::new("rounds", SettingKind::Count { min: 1, max: 5, step: 1, default: 3 }),
    Setting::new("time", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 45 }),
    Setting::bots(5),
    Setting::SKILL,
    Setting::new("most-words", SettingKind::Count { min: 10, max: 50, step: 5, default: 30 }).advanced(),
    Setting::new("speed-bonus", SettingKind::Switch { default: true }).advanced(),
    Setting::new("syllable-bonus", SettingKind::Switch { default: true }).advanced(),
    Setting::new("penalty", SettingKind::Count { min: 0, max: 5, step: 1, default: 1 }).advanced(),
    Setting::new("names", SettingKind::Switch { default: false }).advanced(),
    Setting::PACKS,
];

pub const ROOTS: ContentKind = ContentKind {
    id: "roots",
    languages: &[Language::English],
    columns: &[Column { headings: &["root", "roots", "rootword", "word", "words"], max_chars: 20, required: true }],
    has_levels: true,
    is_word: true,
    needed: |settings| settings.number("rounds") as usize,
    check: |cells| {
        require(super::clean(&cells[0]).bytes().all(|letter| letter.is_ascii_lowercase()), "rhyme-time.skip.one-word")
    },
};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub time_ms: u32,
    pub most_words: usize,
    pub speed_bonus: bool,
    pub syllable_bonus: bool,
    pub penalty: i32,
    pub allow_names: bool,
    pub skill: Skill,
    /// With nobody else to be rarer than, a word is as rare as it is in English.
    pub alone: bool,
}

impl Options {
    pub fn read(setup: Setup) -> Self {
        let settings = setup.settings;
        Self {
            time_ms: settings.number("time") * 1000,
            most_words: settings.number("most-words") as usize,
            speed_bonus: settings.is_on("speed-bonus"),
            syllable_bonus: settings.is_on("syllable-bonus"),
            penalty: settings.number("penalty").cast_signed(),
            allow_names: settings.is_on("names"),
            skill: Skill::of(settings),
            alone: setup.company().people == 1,
        }
    }
}
