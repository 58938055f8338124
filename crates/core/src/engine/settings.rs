use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Company, Language, PackChoice};

/// One setting of a game, declared as data so that one form edits them all.
#[derive(Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub kind: SettingKind,
    /// A change reaches the match in play; other settings wait for the next one.
    pub live: bool,
    /// Folded away in the form.
    pub advanced: bool,
    /// What its first option stands for: usually, and on a passed device.
    pub automatic: Option<[&'static str; 2]>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SettingKind {
    Switch {
        default: bool,
    },
    /// The first option is the default.
    Choice {
        options: &'static [&'static str],
    },
    Count {
        min: u32,
        max: u32,
        step: u32,
        default: u32,
    },
    /// A multiplier, from zero up.
    Hundredths {
        max: u32,
        step: u32,
        default: u32,
    },
    /// A [`PackChoice`].
    Packs,
    /// Zero means off.
    Seconds {
        min: u32,
        max: u32,
        step: u32,
        default: u32,
    },
}

impl SettingKind {
    /// A number's least value, its most and its step.
    pub fn range(&self) -> Option<[u32; 3]> {
        match *self {
            Self::Count { min, max, step, .. } | Self::Seconds { min, max, step, .. } => Some([min, max, step]),
            Self::Hundredths { max, step, .. } => Some([0, max, step]),
            Self::Switch { .. } | Self::Choice { .. } | Self::Packs => None,
        }
    }
}

/// How well bots play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    Gentle,
    Fair,
    Sharp,
}

impl Skill {
    pub fn of(settings: &Settings) -> Self {
        match settings.text(Setting::SKILL.key) {
            "gentle" => Self::Gentle,
            "sharp" => Self::Sharp,
            _ => Self::Fair,
        }
    }
}

impl Setting {
    /// The setting that names a game's word language.
    pub const LANGUAGE: Setting = Setting::new("language", SettingKind::Choice { options: &["en", "tr"] });

    /// The setting of every game that has content.
    pub const PACKS: Setting = Setting::new("packs", SettingKind::Packs);
    pub const BOTS_KEY: &str = "bots";
    pub const SKILL: Setting = Setting::new("skill", SettingKind::Choice { options: &["fair", "gentle", "sharp"] });

    /// How many computer players the room adds.
    pub const fn bots(most: u32) -> Self {
        Self::new(Self::BOTS_KEY, SettingKind::Count { min: 0, max: most, step: 1, default: 0 })
    }

    pub const fn new(key: &'static str, kind: SettingKind) -> Self {
        Self { key, kind, live: false, advanced: false, automatic: None }
    }

    pub const fn live(key: &'static str, kind: SettingKind) -> Self {
        Self { live: true, ..Self::new(key, kind) }
    }

    pub const fn automatic(key: &'static str, options: &'static [&'static str], meanings: [&'static str; 2]) -> Self {
        Self { automatic: Some(meanings), ..Self::new(key, SettingKind::Choice { options }) }
    }

    #[must_use]
    pub const fn advanced(self) -> Self {
        Self { advanced: true, ..self }
    }

    fn clamp(&self, value: Option<&str>) -> String {
        match self.kind {
            SettingKind::Switch { default } => {
                let on = match value {
                    Some("on") => true,
                    Some("off") => false,
                    _ => default,
                };
                Settings::switch_value(on).to_owned()
            }
            SettingKind::Packs => PackChoice::from_text(value.unwrap_or_default()).to_text(),
            SettingKind::Choice { options } => {
                let known = options.iter().find(|option| Some(**option) == value);
                known.or(options.first()).copied().unwrap_or_default().to_owned()
            }
            SettingKind::Count { default, .. }
            | SettingKind::Seconds { default, .. }
            | SettingKind::Hundredths { default, .. } => {
                let [min, max, step] = self.kind.range().unwrap_or([default, default, 1]);
                let number = value.and_then(|text| text.parse().ok()).unwrap_or(default).clamp(min, max);
                (number - (number - min) % step).to_string()
            }
        }
    }
}

/// Values by key, as text, so that they read the same in a record and on the wire.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    pub fn switch_value(on: bool) -> &'static str {
        if on { "on" } else { "off" }
    }

    /// A valid value for every setting in `schema`, and nothing else.
    #[must_use]
    pub fn clamped(&self, schema: &[Setting]) -> Self {
        schema.iter().fold(Self::default(), |clamped, setting| {
            clamped.with(setting.key, &setting.clamp(self.0.get(setting.key).map(String::as_str)))
        })
    }

    /// With each automatic choice made, so that a link to the game plays the same in other company.
    #[must_use]
    pub fn settled(&self, schema: &[Setting], company: Company) -> Self {
        schema.iter().fold(self.clamped(schema), |all, setting| match (&setting.kind, setting.automatic) {
            (SettingKind::Choice { options: [auto, ..] }, Some([usual, passed])) if all.text(setting.key) == *auto => {
                all.with(setting.key, if company.passed { passed } else { usual })
            }
            _ => all,
        })
    }

    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.0.insert(key.to_owned(), value.to_owned());
        self
    }

    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn number(&self, key: &str) -> u32 {
        self.text(key).parse().unwrap_or(0)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.text(key) == "on"
    }

    pub fn language(&self) -> Language {
        Language::from_code(self.text(Setting::LANGUAGE.key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCHEMA: &[Setting] = &[
        Setting::LANGUAGE,
        Setting::new("trap", SettingKind::Switch { default: true }),
        Setting::new("timer", SettingKind::Seconds { min: 30, max: 120, step: 30, default: 60 }),
    ];

    #[test]
    fn any_value_is_brought_into_range() {
        let cases = [
            ("timer", "90", "90"),
            ("timer", "100", "90"),
            ("timer", "0", "30"),
            ("timer", "9999", "120"),
            ("timer", "-5", "60"),
            ("trap", "off", "off"),
            ("trap", "maybe", "on"),
            ("language", "tr", "tr"),
            ("language", "xx", "en"),
            ("unknown", "1", ""),
        ];
        for (key, given, expected) in cases {
            assert_eq!(Settings::default().with(key, given).clamped(SCHEMA).text(key), expected, "{key}={given}");
        }
    }
}
