use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Company, Key, Language, PackChoice, Value};

/// One setting of a game, declared as data so that one form edits them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub key: &'static str,
    pub kind: SettingKind,
    /// A change reaches the match in play; other settings wait for the next one.
    pub live: bool,
    /// Folded away in the form.
    pub advanced: bool,
    /// It says who plays and how, and changes nothing that is dealt.
    pub is_of_company: bool,
    pub automatic: Option<Automatic>,
}

/// What a choice's first option stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Automatic {
    pub usual: &'static str,
    /// On a device that is passed around.
    pub passed: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Range {
    pub min: u32,
    pub max: u32,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const fn range(&self) -> Option<Range> {
        match *self {
            Self::Count { min, max, step, .. } | Self::Seconds { min, max, step, .. } => Some(Range { min, max, step }),
            Self::Hundredths { max, step, .. } => Some(Range { min: 0, max, step }),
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

crate::choice!(impl Skill { Fair = "fair", Gentle = "gentle", Sharp = "sharp" });

impl Setting {
    /// The setting of every game that has content.
    pub const PACKS: Setting = Setting::new("packs", SettingKind::Packs);
    pub const BOTS_KEY: &str = "bots";

    pub(super) const fn new(key: &'static str, kind: SettingKind) -> Self {
        Self { key, kind, live: false, advanced: false, is_of_company: false, automatic: None }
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
                let Some(Range { min, max, step }) = self.kind.range() else { return default.to_string() };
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
    pub const fn switch_value(on: bool) -> &'static str {
        if on { "on" } else { "off" }
    }

    /// A valid value for every setting in `schema`, and nothing else.
    #[must_use]
    pub fn clamped(&self, schema: &[Setting]) -> Self {
        schema.iter().fold(Self::default(), |clamped, setting| clamped.with(setting.key, &self.valid(setting)))
    }

    /// With each automatic choice made, so that a link to the game plays the same in other company.
    #[must_use]
    pub fn settled(&self, schema: &[Setting], company: Company) -> Self {
        schema.iter().fold(self.clamped(schema), |all, setting| match (&setting.kind, setting.automatic) {
            (SettingKind::Choice { options: [auto, ..] }, Some(meaning)) if all.text(setting.key) == *auto => {
                all.with(setting.key, if company.passed { meaning.passed } else { meaning.usual })
            }
            _ => all,
        })
    }

    pub fn get<T: Value>(&self, key: Key<T>) -> T {
        self.read(&key.setting)
    }

    #[must_use]
    pub fn set<T: Value>(self, key: Key<T>, value: T) -> Self {
        self.with(key.name(), &value.write())
    }

    pub fn language(&self) -> Language {
        self.get(Key::LANGUAGE)
    }

    /// For a form, which knows a setting's type from its kind.
    pub fn read<T: Value>(&self, setting: &Setting) -> T {
        T::read(&self.valid(setting), setting)
    }

    pub(super) fn valid(&self, setting: &Setting) -> String {
        setting.clamp(self.0.get(setting.key).map(String::as_str))
    }

    /// By name, for what comes from a link or a form.
    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.0.insert(key.to_owned(), value.to_owned());
        self
    }

    /// By name, for what goes into a link or a form, and for free text.
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCHEMA: &[Setting] = &[
        Key::LANGUAGE.setting,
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
