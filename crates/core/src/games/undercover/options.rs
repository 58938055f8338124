use super::lineup::MIN_FOR_TEAMS;
use crate::engine::{Column, ContentKind, Language, PackChoice, Setting, SettingKind, Settings};

pub const SCHEMA: &[Setting] = &[
    Setting::new("clues", SettingKind::Choice { options: &["auto", "spoken", "typed"] }),
    Setting::new("board", SettingKind::Choice { options: &["classic", "quick"] }),
    Setting::LANGUAGE,
    Setting::live("timer", SettingKind::Seconds { min: 0, max: 600, step: 30, default: 0 }),
    Setting::live("head-start", SettingKind::Seconds { min: 0, max: 300, step: 30, default: 0 }),
    Setting::live("undo", SettingKind::Count { min: 0, max: 2, step: 1, default: 2 }),
    Setting::new("assassin", SettingKind::Switch { default: true }),
    Setting::new("dealing", SettingKind::Choice { options: &["grouped", "random"] }),
    Setting::PACKS,
];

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
    needed: |settings| Options::read(settings).size.pow(2),
    check: |_| Ok(()),
};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Cards along one side.
    pub size: usize,
    pub language: Language,
    pub turn_ms: u32,
    pub head_start_ms: u32,
    pub undo_steps: usize,
    pub assassin: bool,
    pub grouped: bool,
    /// A pack that only just fills the board has none to swap in.
    pub has_spare_words: bool,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        let settings = settings.clamped(SCHEMA);
        let size = if settings.text("board") == "quick" { 4 } else { 5 };
        let packs = PackChoice::of(&settings);
        Self {
            size,
            language: settings.language(),
            turn_ms: settings.number("timer") * 1000,
            head_start_ms: settings.number("head-start") * 1000,
            undo_steps: settings.number("undo") as usize,
            assassin: settings.is_on("assassin"),
            grouped: settings.text("dealing") == "grouped",
            has_spare_words: packs.built_in || packs.own.iter().any(|pack| pack.count > size * size),
        }
    }
}

pub fn is_spoken(settings: &Settings, players: usize) -> bool {
    match settings.text("clues") {
        "spoken" => true,
        "typed" => false,
        _ => players < MIN_FOR_TEAMS,
    }
}
