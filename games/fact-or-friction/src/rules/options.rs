use parlour_core::engine::{Key, Level, Settings, Skill};

use super::Pot;
use crate::card;

const FLOOR: i32 = -500;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub pot: Pot,
    pub has_floor: bool,
    pub skill: Skill,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        Self {
            pot: Pot { start: settings.get(card::POT), time_ms: settings.get(card::TIME) * 1000 },
            has_floor: settings.get(card::FLOOR),
            skill: settings.get(Key::SKILL),
        }
    }

    /// What an answer does to a score.
    pub fn change(self, stake: u32, is_right: bool, score_before: i32) -> i32 {
        let change = if is_right { stake.cast_signed() } else { -stake.cast_signed() };
        if self.has_floor { change.max(FLOOR - score_before) } else { change }
    }
}

/// A mixed game of eight has three easy questions, three medium and two hard.
pub fn mix(level: Option<Level>, total: usize) -> Vec<(Option<Level>, usize)> {
    let hard = total / 4;
    let rest = total - total / 4;
    if level.is_some() {
        vec![(level, total)]
    } else {
        Level::ALL.map(Some).into_iter().zip([rest.div_ceil(2), rest / 2, hard]).collect()
    }
}
