use super::Source;
use super::article::MAX_TITLE_CHARS;
use crate::engine::text::normalise;
use crate::engine::{Column, ContentKind, Language, Setting, SettingKind, Settings, Skill, require};

pub const SCHEMA: &[Setting] = &[
    Setting::new("source", SettingKind::Choice { options: &["built-in", "pack", "live"] }),
    Setting::LANGUAGE,
    Setting::automatic("races", &["auto", "1", "2", "3", "4", "5"], ["3", "1"]),
    Setting::new("time", SettingKind::Seconds { min: 60, max: 300, step: 15, default: 180 }),
    Setting::bots(5),
    Setting::SKILL,
    Setting::new("efficiency", SettingKind::Switch { default: true }).advanced(),
    Setting::new("one-away", SettingKind::Switch { default: true }).advanced(),
    Setting::PACKS,
];

pub const RACES: ContentKind = ContentKind {
    id: "races",
    languages: &[Language::English],
    columns: &[
        Column { headings: &["start", "from", "baslangic"], max_chars: MAX_TITLE_CHARS, required: true },
        Column { headings: &["target", "to", "goal", "hedef"], max_chars: MAX_TITLE_CHARS, required: true },
    ],
    has_levels: false,
    is_word: false,
    needed: |settings| if Source::of(settings).is_live() { 0 } else { race_count(settings, false) },
    check: |cells| {
        let title = |place: usize| cells.get(place).map(|cell| normalise(cell, Language::English));
        require(title(0) != title(1), "wiki-race.skip.same-titles")
    },
};

pub const LIVE_RACES: ContentKind = ContentKind {
    id: "liveraces",
    languages: &Language::ALL,
    needed: |settings| if Source::of(settings).is_live() { race_count(settings, false) } else { 0 },
    ..RACES
};

pub fn race_count(settings: &Settings, passed: bool) -> usize {
    settings.text("races").parse().unwrap_or(if passed { 1 } else { 3 })
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub source: Source,
    pub time_ms: u32,
    pub pays_efficiency: bool,
    pub pays_one_away: bool,
    pub skill: Skill,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        Self {
            source: Source::of(settings),
            time_ms: settings.number("time") * 1000,
            pays_efficiency: settings.is_on("efficiency"),
            pays_one_away: settings.is_on("one-away"),
            skill: Skill::of(settings),
        }
    }
}
