//! Today's Parlour: a short leg of several games, the same for everybody on a date.

use chrono::NaiveDate;

use super::daily::day_of;
use super::{Address, Contest, Daily, Entered, GameLink};
use crate::engine::{FIRST_EDITION, GameCard, GameId, Origin, Refusal, Registry, ScoreLine, Scorecard, Settings};
use crate::room::Finished;
use crate::text;

/// What a leg pays at its par.
const POINTS_AT_PAR: i32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    /// YYYYMMDD.
    pub date: u32,
}

impl Today {
    /// Its records are kept as if it were a game.
    pub const ID: GameId = GameId::new("today");

    pub fn read(address: &str) -> Result<Self, Refusal> {
        Ok(Address::read(address).word("daily").and_then(Self::of_digits).ok_or(text::SEED_DAMAGED)?)
    }

    fn of_digits(digits: &str) -> Option<Self> {
        let date = digits.parse().ok().filter(|date| (10_000_000..100_000_000).contains(date))?;
        day_of(date).map(|_| Self { date })
    }

    /// The daily that a game was a leg of.
    pub fn of_finished(game: &'static GameCard, finished: &Finished) -> Option<Self> {
        let today = Self::of_digits(finished.origin.code.strip_prefix(game.seed_prefix)?.strip_prefix('T')?)?;
        let played = GameLink::new(game.id, finished.settings.clamped(game.settings), Some(finished.origin.clone()));
        (today.leg(game)?.link() == played).then_some(today)
    }

    pub fn address(self) -> String {
        format!("daily={}", self.date)
    }

    pub fn contest_id(self) -> String {
        format!("{}-{}", Self::ID, self.date)
    }

    /// In the order of play.
    pub fn legs(self, registry: Registry) -> Vec<Contest> {
        let at = |place: u8| registry.0.iter().find(|game| game.daily.is_some_and(|leg| leg.place == place));
        (0..).map_while(at).filter_map(|game| self.leg(game)).collect()
    }

    /// The first edition is closed, so no later release deals a date differently.
    fn leg(self, game: &'static GameCard) -> Option<Contest> {
        let settings = game.daily?.settings.iter().fold(Settings::default(), |all, (key, value)| all.with(key, value));
        let origin = Origin::new(format!("{}T{}", game.seed_prefix, self.date), FIRST_EDITION);
        Contest::of_link(game, &GameLink::new(game.id, settings, Some(origin)))
    }

    /// What a leg adds to the daily's score.
    pub fn points(game: &GameCard, scorecard: &Scorecard) -> i32 {
        game.daily.map_or(0, |leg| scorecard.score.max(0).saturating_mul(POINTS_AT_PAR) / leg.par)
    }

    /// The legs that are over, each with no scorecard if it was given up.
    pub fn entered(
        self,
        attempt: &str,
        legs: &[(&GameCard, Option<&Scorecard>)],
        name: impl Fn(GameId) -> String,
    ) -> Entered {
        let line = |(game, scorecard): &(&GameCard, Option<&Scorecard>)| ScoreLine {
            label: name(game.id),
            points: scorecard.map_or(0, |scorecard| Self::points(game, scorecard)),
        };
        let grid = legs.iter().filter_map(|(game, scorecard)| {
            Some(format!("{} {}", game.daily?.emoji, scorecard.map_or("⬛".to_owned(), |card| card.grid.concat())))
        });
        let scorecard = Scorecard::new(legs.iter().map(line).collect(), grid.collect());
        Entered { contest: self.contest_id(), attempt: attempt.to_owned(), scorecard }
    }

    /// A link from a time zone that is ahead brings tomorrow's, and playing that must not cost the streak.
    pub fn record(self, entered: &Entered, begun: u32, is_finished: bool) -> Daily {
        let day_after = day_of(begun).as_ref().and_then(NaiveDate::succ_opt);
        Daily {
            game: Self::ID,
            date: self.date,
            attempt: entered.attempt.clone(),
            difficulty: String::new(),
            turns_played: entered.scorecard.lines.len(),
            score: entered.scorecard.score,
            is_finished,
            is_for_streak: begun == self.date || day_after == day_of(self.date),
        }
    }
}
