use crate::engine::{Column, ContentKind, Language, Setting, SettingKind, Settings, require};

pub const MIN_PLAYERS: usize = 4;
pub const MAX_PLAYERS: usize = 10;

pub const SCHEMA: &[Setting] = &[
    Setting::LANGUAGE,
    Setting::new("form", SettingKind::Choice { options: &["every-story", "one-editor"] }),
    Setting::automatic("rounds", &["auto", "1", "2", "3"], ["2", "1"]),
    Setting::new("write", SettingKind::Seconds { min: 45, max: 180, step: 15, default: 90 }),
    Setting::new("edit", SettingKind::Seconds { min: 30, max: 120, step: 10, default: 60 }),
    Setting::new("accuse", SettingKind::Seconds { min: 20, max: 90, step: 5, default: 45 }),
    Setting::PACKS,
];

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
    needed: most_stories,
    check: |_| Ok(()),
};

pub const KEYWORDS: ContentKind = ContentKind {
    id: "keywords",
    languages: &Language::ALL,
    columns: &[Column { headings: &["keyword", "keywords", "word", "words", "kelime"], max_chars: 30, required: true }],
    has_levels: false,
    is_word: true,
    needed: most_stories,
    check: |cells| require(cells.iter().all(|word| !word.contains(' ')), "undercover-editor.skip.one-word"),
};

fn most_stories(settings: &Settings) -> usize {
    if has_one_editor(settings) { 1 } else { MAX_PLAYERS }
}

fn has_one_editor(settings: &Settings) -> bool {
    settings.text("form") == "one-editor"
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub language: Language,
    pub one_editor: bool,
    pub rounds: usize,
    pub write_ms: u32,
    pub edit_ms: u32,
    pub accuse_ms: u32,
}

impl Options {
    /// `settings` are settled.
    pub fn read(settings: &Settings) -> Self {
        Self {
            language: settings.language(),
            one_editor: has_one_editor(settings),
            rounds: settings.number("rounds") as usize,
            write_ms: settings.number("write") * 1000,
            edit_ms: settings.number("edit") * 1000,
            accuse_ms: settings.number("accuse") * 1000,
        }
    }

    /// How many sentences each player writes in a round.
    pub fn sentences(self, players: usize) -> usize {
        match players {
            _ if self.one_editor => 1,
            ..=MIN_PLAYERS => players,
            _ => 3,
        }
    }
}
