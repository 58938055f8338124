use std::iter;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::engine::GameId;
use crate::records::{Write, keys, record};

/// The first attempt at one date's daily game. Dates are YYYYMMDD.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub game: GameId,
    pub date: u32,
    /// Names the match, so that no later attempt can add to it.
    pub attempt: String,
    pub difficulty: String,
    pub turns_played: usize,
    pub score: i32,
    pub is_finished: bool,
    /// The full game under the standard rules, begun on its own date.
    pub is_for_streak: bool,
}

impl Daily {
    pub fn key(&self) -> String {
        format!("{}{}/{}", keys::DAILIES, self.game, self.date)
    }

    pub fn put(&self) -> Write {
        Write::Put { key: self.key(), value: record(self) }
    }

    /// What to store in place of `kept`, if anything.
    pub fn after(self, kept: Option<&Self>) -> Option<Self> {
        let Some(kept) = kept else { return Some(self) };
        let is_further = kept.attempt == self.attempt && self.turns_played > kept.turns_played;
        is_further.then_some(Self { is_for_streak: kept.is_for_streak, ..self })
    }

    /// Days in a row with a daily finished, up to today or yesterday.
    pub fn streak(dailies: &[Self], today: u32) -> usize {
        let kept = dailies.iter().filter(|daily| daily.is_finished && daily.is_for_streak);
        let days: Vec<NaiveDate> = kept.filter_map(|daily| day_of(daily.date)).collect();
        let latest = day_of(today).and_then(|today| if days.contains(&today) { Some(today) } else { today.pred_opt() });
        iter::successors(latest, NaiveDate::pred_opt).take_while(|day| days.contains(day)).count()
    }
}

pub(super) fn day_of(date: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt((date / 10_000).cast_signed(), date / 100 % 100, date % 100)
}
