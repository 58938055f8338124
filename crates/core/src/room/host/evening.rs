//! Where the evening is, what it has chosen, and how it stands.

use std::mem;

use serde::{Deserialize, Serialize};

use super::RoomPlan;
use crate::engine::{GameCard, GameId, Origin, Refusal, Settings, Timing, require, shape};
use crate::room::limits::MAX_PLANNED;
use crate::room::{DeviceId, Finished, Memory, Person, PersonId, Plan, Stage, Standing};
use crate::text;

#[derive(Clone)]
pub struct Evening {
    pub stage: Stage,
    pub timer: Option<StageTimer>,
    pub matches: u32,
    /// The game that was tuned last is last.
    pub settings: Vec<(GameId, Settings)>,
    pub origin: Option<ChosenSeed>,
    /// Games whose instructions have been shown.
    pub introduced: Vec<GameId>,
    /// Who has sat a game out, once for each time.
    pub sat_out: Vec<PersonId>,
    /// Who has extra time.
    pub unhurried: Vec<PersonId>,
    /// Best first.
    pub standings: Vec<Standing>,
    pub plan: Option<Plan>,
    /// The best of each kind of feat.
    pub memories: Vec<Memory>,
    pub finished: Option<Kept>,
}

/// The seed that a game's next match is to have.
#[derive(Clone, Serialize, Deserialize)]
pub struct ChosenSeed {
    pub game: GameId,
    #[serde(with = "shape")]
    pub origin: Origin,
    #[serde(default)]
    pub chooser: DeviceId,
}

/// The latest game to finish.
#[derive(Clone, Serialize, Deserialize)]
pub struct Kept {
    #[serde(with = "shape")]
    pub finished: Finished,
    /// The devices that were in the room when it ended.
    pub witnesses: Vec<DeviceId>,
}

/// Field names are the stored format.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct StageTimer {
    pub total_ms: u32,
    pub ends_ms: u64,
}

impl Evening {
    pub fn new(plan: RoomPlan) -> Self {
        Self {
            origin: plan.suggested.zip(plan.origin).map(|(game, origin)| ChosenSeed {
                game,
                origin,
                chooser: DeviceId::FOUNDER,
            }),
            stage: Stage::Lobby { suggested: plan.suggested },
            timer: None,
            matches: 0,
            settings: plan.settings,
            introduced: Vec::new(),
            sat_out: Vec::new(),
            unhurried: Vec::new(),
            standings: plan.standings,
            plan: None,
            memories: Vec::new(),
            finished: None,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn start_timer(&mut self, now_ms: u64, limit_ms: Option<u32>) {
        self.timer = limit_ms.map(|total_ms| StageTimer { total_ms, ends_ms: now_ms + u64::from(total_ms) });
    }

    pub fn timing(&self, now_ms: u64) -> Option<Timing> {
        let timer = self.timer?;
        let remaining_ms = u32::try_from(timer.ends_ms.saturating_sub(now_ms)).unwrap_or(u32::MAX);
        Some(Timing { total_ms: timer.total_ms, remaining_ms, running: true, is_slowed: false })
    }

    pub fn origin_of(&self, game: GameId) -> Option<&Origin> {
        self.origin.as_ref().filter(|chosen| chosen.game == game).map(|chosen| &chosen.origin)
    }

    pub fn settings_of(&self, game: &GameCard) -> Settings {
        let kept = self.settings.iter().find(|(id, _)| *id == game.id);
        kept.map_or(&Settings::default(), |(_, settings)| settings).clamped(game.settings)
    }

    pub fn keep_settings(&mut self, id: GameId, settings: Settings) {
        self.settings.retain(|(game, _)| *game != id);
        self.settings.push((id, settings));
    }

    pub fn vote(&mut self, device: DeviceId, game: GameId) -> Result<(), Refusal> {
        let Stage::Vote { options, votes } = &mut self.stage else { return Err(text::REFUSAL_STALE.into()) };
        require(options.contains(&game), text::REFUSAL_UNKNOWN_GAME)?;
        votes.retain(|(voter, _)| *voter != device);
        votes.push((device, game));
        Ok(())
    }

    /// With none to come and none played, there is no plan.
    pub fn replan(&mut self, to_come: &[GameId]) -> Result<(), Refusal> {
        let played = self.plan.as_ref().and_then(|plan| plan.games.get(..plan.played)).unwrap_or_default();
        let plan = Plan { games: [played, to_come].concat(), played: played.len() };
        if plan.games.len() > MAX_PLANNED {
            return Err(Refusal::new(text::REFUSAL_LONG_PLAN).with(MAX_PLANNED));
        }
        self.plan = (!plan.games.is_empty()).then_some(plan);
        Ok(())
    }

    pub fn remember(&mut self, memory: Memory) {
        let is_alike = |kept: &&mut Memory| mem::discriminant(&kept.feat) == mem::discriminant(&memory.feat);
        match self.memories.iter_mut().find(is_alike) {
            Some(kept) if kept.merit < memory.merit => *kept = memory,
            Some(_) => {}
            None => self.memories.push(memory),
        }
    }

    /// The place of a person in the standings, from 1.
    pub fn rank_of(&self, person: PersonId) -> Option<usize> {
        let own = self.standings.iter().find(|standing| standing.person.id == person)?;
        Some(1 + self.standings.iter().filter(|other| other.points > own.points).count())
    }

    /// Adds one game's points to the standings.
    pub fn award(&mut self, gains: Vec<(Person, u32)>) {
        self.standings.iter_mut().for_each(|standing| standing.gained = 0);
        for (person, gained) in gains {
            let before = self.standings.iter().position(|standing| standing.person.id == person.id);
            let points = before.map_or(0, |index| self.standings.remove(index).points).saturating_add(gained);
            let place = self.standings.iter().take_while(|ahead| ahead.points >= points).count();
            self.standings.insert(place, Standing { person, points, gained });
        }
    }
}
