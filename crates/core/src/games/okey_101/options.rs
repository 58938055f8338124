use super::Strength;
use crate::engine::{Setting, SettingKind, Setup};

pub const SCHEMA: &[Setting] = &[
    Setting::new("hands", SettingKind::Count { min: 1, max: 11, step: 1, default: 3 }),
    Setting::bots(3),
    Setting::new("strength", SettingKind::Choice { options: &["easy", "strong"] }),
    Setting::new("turn", SettingKind::Seconds { min: 0, max: 90, step: 30, default: 30 }),
    Setting::new("partners", SettingKind::Switch { default: false }),
    Setting::new("rising", SettingKind::Switch { default: false }),
];

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub hands: usize,
    pub strength: Strength,
    pub turn_ms: Option<u32>,
    pub rising: bool,
}

impl Options {
    pub fn read(setup: Setup) -> Self {
        let settings = setup.settings;
        Self {
            hands: settings.number("hands") as usize,
            strength: if settings.text("strength") == "strong" { Strength::Strong } else { Strength::Easy },
            turn_ms: Some(settings.number("turn") * 1000).filter(|ms| *ms > 0 && setup.company().people > 1),
            rising: settings.is_on("rising"),
        }
    }
}
