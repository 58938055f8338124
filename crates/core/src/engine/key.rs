//! Settings by type, so that rules cannot ask for one that does not exist, or read it as what it is not.

use std::marker::PhantomData;

use super::settings::Automatic;
use super::{Difficulty, Language, Setting, SettingKind, Settings, Skill};

/// A [`Setting`], and the type of its value.
#[derive(Debug)]
pub struct Key<T> {
    pub setting: Setting,
    value: PhantomData<T>,
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

/// What a setting can hold.
pub trait Value {
    /// `text` is valid for the setting.
    fn read(text: &str, setting: &Setting) -> Self;
    fn write(&self) -> String;
}

/// One of a few named options. [`choice!`](crate::choice) declares one.
pub trait Choice: Copy + PartialEq + 'static {
    /// The first is the default.
    const OPTIONS: &'static [Self];
    const NAMES: &'static [&'static str];
}

/// Declares an enum whose options have these names in links and records, or with `impl` names those of an existing one.
#[macro_export]
macro_rules! choice {
    ($(#[$about:meta])* $visibility:vis enum $name:ident { $($option:ident = $text:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($option),+
        }

        $crate::choice!(impl $name { $($option = $text),+ });
    };
    (impl $name:ident { $($option:ident = $text:literal),+ $(,)? }) => {
        impl $name {
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$option => $text),+
                }
            }
        }

        impl $crate::engine::Choice for $name {
            const OPTIONS: &'static [Self] = &[$(Self::$option),+];
            const NAMES: &'static [&'static str] = &[$($text),+];
        }
    };
}

impl<T: Choice> Value for T {
    fn read(text: &str, _: &Setting) -> Self {
        T::OPTIONS[T::NAMES.iter().position(|name| *name == text).unwrap_or(0)]
    }

    fn write(&self) -> String {
        T::NAMES[T::OPTIONS.iter().position(|option| option == self).unwrap_or(0)].to_owned()
    }
}

impl Value for bool {
    fn read(text: &str, _: &Setting) -> Self {
        text == Settings::switch_value(true)
    }

    fn write(&self) -> String {
        Settings::switch_value(*self).to_owned()
    }
}

impl Value for u32 {
    /// An automatic number that has not been [settled](Settings::settled) reads as it usually would be.
    fn read(text: &str, setting: &Setting) -> Self {
        let usual = || setting.automatic?.usual.parse().ok();
        text.parse().ok().or_else(usual).unwrap_or_default()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

impl<T> Key<T> {
    const fn new(name: &'static str, kind: SettingKind) -> Self {
        Self { setting: Setting::new(name, kind), value: PhantomData }
    }

    pub const fn name(self) -> &'static str {
        self.setting.key
    }

    /// Folded away in the form.
    #[must_use]
    pub const fn advanced(mut self) -> Self {
        self.setting.advanced = true;
        self
    }

    /// A change reaches the match in play.
    #[must_use]
    pub const fn live(mut self) -> Self {
        self.setting.live = true;
        self
    }

    /// It says who plays and how, and changes nothing that is dealt.
    #[must_use]
    pub const fn of_company(mut self) -> Self {
        self.setting.is_of_company = true;
        self
    }

    /// Says what the first option stands for: usually, and on a passed device.
    #[must_use]
    pub const fn automatic(mut self, usual: &'static str, passed: &'static str) -> Self {
        self.setting.automatic = Some(Automatic { usual, passed });
        self
    }
}

impl Key<bool> {
    /// Lets a game deal what is not for children.
    pub const CHEEKY: Self = Self::switch("cheeky", false);

    pub const fn switch(name: &'static str, default: bool) -> Self {
        Self::new(name, SettingKind::Switch { default })
    }

    pub const fn is_on(self) -> When {
        When { setting: self.setting, value: Settings::switch_value(true) }
    }
}

impl Key<u32> {
    pub const fn number(name: &'static str, kind: SettingKind) -> Self {
        assert!(kind.range().is_some(), "that kind of setting holds no number");
        Self::new(name, kind)
    }

    /// A few numbers to choose among.
    pub const fn numbers(name: &'static str, options: &'static [&'static str]) -> Self {
        Self::new(name, SettingKind::Choice { options })
    }

    /// How many computer players the room adds.
    pub const fn bots(most: u32) -> Self {
        Self::new(Setting::BOTS_KEY, SettingKind::Count { min: 0, max: most, step: 1, default: 0 }).of_company()
    }
}

impl<T: Choice> Key<T> {
    pub const fn choice(name: &'static str) -> Self {
        Self::new(name, SettingKind::Choice { options: T::NAMES })
    }

    /// `option` is the `name()` of one of `T`'s.
    pub const fn is(self, option: &'static str) -> When {
        When { setting: self.setting, value: option }
    }
}

impl Key<Language> {
    /// The language of a game's words.
    pub const LANGUAGE: Self = Self::choice("language");

    /// The same, for a game that has only these.
    pub const fn among(codes: &'static [&'static str]) -> Self {
        Self::new(Self::LANGUAGE.name(), SettingKind::Choice { options: codes })
    }
}

impl Key<Difficulty> {
    pub const LEVEL: Self = Self::choice("level");
}

impl Key<Skill> {
    pub const SKILL: Self = Self::choice("skill").of_company();
}

impl Choice for Language {
    const OPTIONS: &'static [Self] = &Language::ALL;
    const NAMES: &'static [&'static str] = &Language::CODES;
}

/// That a setting has a certain value, as a card says it.
#[derive(Clone, Copy, Debug)]
pub struct When {
    setting: Setting,
    value: &'static str,
}

impl When {
    pub fn holds(&self, settings: &Settings) -> bool {
        settings.valid(&self.setting) == self.value
    }

    pub fn value(&self) -> &'static str {
        self.value
    }

    pub(super) fn is_at_default(&self, settings: &Settings) -> bool {
        settings.valid(&self.setting) == Settings::default().valid(&self.setting)
    }

    pub fn made_to_hold(&self, settings: &Settings) -> Settings {
        settings.clone().with(self.setting.key, self.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_that_is_missing_or_out_of_range_reads_as_its_declaration_says() {
        const TIME: Key<u32> = Key::number("time", SettingKind::Seconds { min: 10, max: 90, step: 5, default: 45 });
        const ROUNDS: Key<u32> = Key::numbers("rounds", &["auto", "1", "2"]).automatic("2", "1");
        let none = Settings::default();
        assert_eq!(none.get(TIME), 45);
        assert_eq!(none.get(ROUNDS), 2);
        assert_eq!(none.get(Key::SKILL), Skill::Fair);
        assert!(none.get(Key::switch("floor", true)));
        assert_eq!(none.set(TIME, 500).get(TIME), 90);
    }
}
