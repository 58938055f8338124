//! A planned evening, from its first game to its finale.

use super::Host;
use crate::engine::{GameId, Refusal, require};
use crate::room::{Plan, Stage};
use crate::text;

impl Host {
    pub(super) fn plan(&mut self, to_come: &[GameId]) -> Result<(), Refusal> {
        to_come.iter().try_for_each(|game| self.game(*game).map(drop))?;
        self.room.evening.replan(to_come)
    }

    fn check_between_games(&self) -> Result<(), Refusal> {
        require(matches!(self.room.evening.stage, Stage::Lobby { .. } | Stage::Results { .. }), text::REFUSAL_STALE)
    }

    pub(super) fn next_game(&mut self) -> Result<(), Refusal> {
        self.check_between_games()?;
        match self.room.evening.plan.as_ref().and_then(Plan::next) {
            Some(game) => self.announce(game),
            None => self.finale(),
        }
    }

    pub(super) fn finale(&mut self) -> Result<(), Refusal> {
        self.check_between_games()?;
        require(!self.room.evening.standings.is_empty(), text::REFUSAL_NO_STANDINGS)?;
        self.enter(Stage::Finale, None);
        Ok(())
    }

    pub(super) fn new_evening(&mut self) -> Result<(), Refusal> {
        require(self.room.evening.stage == Stage::Finale, text::REFUSAL_STALE)?;
        self.room.evening.standings.clear();
        self.room.evening.memories.clear();
        self.return_to_lobby();
        Ok(())
    }
}
