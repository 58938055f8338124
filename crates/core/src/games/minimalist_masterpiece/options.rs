use crate::engine::{Column, ContentKind, Language, Setting, SettingKind, Settings};

pub const SCHEMA: &[Setting] = &[
    Setting::LANGUAGE,
    Setting::new("rounds", SettingKind::Count { min: 1, max: 5, step: 1, default: 1 }),
    Setting::new("time", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 60 }),
    Setting::new("strokes", SettingKind::Count { min: 5, max: 30, step: 5, default: 5 }),
    Setting::new("auction", SettingKind::Seconds { min: 15, max: 60, step: 5, default: 60 }),
    Setting::new("coins", SettingKind::Count { min: 200, max: 1000, step: 50, default: 1000 }).advanced(),
    Setting::new("step", SettingKind::Count { min: 10, max: 100, step: 5, default: 50 }).advanced(),
    Setting::new("bonus", SettingKind::Count { min: 0, max: 500, step: 50, default: 200 }).advanced(),
    Setting::PACKS,
];

pub const SUBJECTS: ContentKind = ContentKind {
    id: "subjects",
    languages: &Language::ALL,
    columns: &[Column {
        headings: &["prompt", "prompts", "subject", "subjects", "konu"],
        max_chars: 60,
        required: true,
    }],
    has_levels: true,
    is_word: false,
    needed: |settings| settings.number("rounds") as usize,
    check: |_| Ok(()),
};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub language: Language,
    pub time_ms: u32,
    pub strokes: usize,
    pub auction_ms: u32,
    pub coins: i32,
    pub step: i32,
    pub bonus: i32,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        let signed = |key| settings.number(key).cast_signed();
        Self {
            language: settings.language(),
            time_ms: settings.number("time") * 1000,
            strokes: settings.number("strokes") as usize,
            auction_ms: settings.number("auction") * 1000,
            coins: signed("coins"),
            step: signed("step"),
            bonus: signed("bonus"),
        }
    }
}
