//! From the lobby to a game and back: picking, voting, settings, instructions, countdown, playing again.

use super::Host;
use super::roster::Member;
use crate::engine::{Event, GameCard, GameId, Refusal, Rng, Settings, Timing, require};
use crate::records::keys;
use crate::room::wire::ToGuest;
use crate::room::{AgainVote, Chore, DeviceId, Role, Stage};
use crate::text;

const VOTE_MS: u32 = 30_000;
const VOTE_OPTIONS: usize = 5;
const COUNTDOWN_MS: u32 = 3000;
const AGAIN_MS: u32 = 30_000;

impl Host {
    pub(super) fn enter(&mut self, stage: Stage, limit_ms: Option<u32>) {
        if !matches!(stage, Stage::Playing | Stage::Results { .. } | Stage::Countdown { again: true, .. }) {
            self.table = None;
        }
        self.room.evening.stage = stage;
        self.room.evening.start_timer(self.room.now_ms, limit_ms);
        self.room.roster.members.iter_mut().for_each(|member| member.ready = false);
        self.next_token();
        self.load_coming_rules();
    }

    /// They load while people read the instructions.
    pub(super) fn load_coming_rules(&mut self) {
        if let Some(game) = self.room.evening.stage.coming_game() {
            self.load_rules(game);
        }
    }

    pub(super) fn stage_timing(&self) -> Option<Timing> {
        self.room.evening.timing(self.room.now_ms)
    }

    pub(super) fn game(&self, id: GameId) -> Result<&'static GameCard, Refusal> {
        Ok(self.registry.find(id).ok_or(text::REFUSAL_UNKNOWN_GAME)?)
    }

    /// The game that the room is on, from its settings to its results.
    fn current_game(&self) -> Option<GameId> {
        match &self.room.evening.stage {
            Stage::Lobby { suggested } => *suggested,
            Stage::Vote { .. } | Stage::Finale => None,
            Stage::Settings { game } | Stage::Instructions { game } | Stage::Countdown { game, .. } => Some(*game),
            Stage::Playing | Stage::Results { .. } => self.table.as_ref().map(|table| table.game.header().game),
        }
    }

    pub(super) fn return_to_lobby(&mut self) {
        if self.room.evening.stage == Stage::Finale {
            self.room.evening.plan = None;
        }
        self.enter(Stage::Lobby { suggested: self.current_game() }, None);
    }

    /// Goes back to the lobby because the game cannot go on, and tells everybody why.
    pub(super) fn abandon(&mut self, reason: Refusal) {
        self.return_to_lobby();
        let notice = ToGuest::Notice(reason);
        self.answers.extend(self.room.roster.members.iter().map(|member| (member.id, notice.clone())));
    }

    fn check_choosing(&self) -> Result<(), Refusal> {
        require(matches!(self.room.evening.stage, Stage::Lobby { .. } | Stage::Vote { .. }), text::REFUSAL_STALE)
    }

    pub(super) fn pick(&mut self, id: GameId) -> Result<(), Refusal> {
        self.check_choosing()?;
        if self.room.local { self.start_match(id, false) } else { self.announce(id) }
    }

    pub(super) fn open_settings(&mut self, id: GameId) -> Result<(), Refusal> {
        self.check_choosing()?;
        self.check_versions(self.game(id)?)?;
        self.enter(Stage::Settings { game: id }, None);
        Ok(())
    }

    /// Goes to a game's instructions the first time, and after that straight to its countdown.
    pub(super) fn announce(&mut self, game: GameId) -> Result<(), Refusal> {
        let card = self.game(game)?;
        self.check_versions(card)?;
        match self.check_fit(card) {
            // Other settings may need fewer players.
            Err(_) => self.enter(Stage::Settings { game }, None),
            // A second form opens on its own instructions.
            Ok(()) if card.second_form(&self.coming_settings(card)).is_some() => self.count_down(game, false),
            Ok(()) if self.room.evening.introduced.contains(&game) => self.count_down(game, false),
            Ok(()) => self.enter(Stage::Instructions { game }, None),
        }
        Ok(())
    }

    fn count_down(&mut self, game: GameId, again: bool) {
        self.enter(Stage::Countdown { game, again }, Some(COUNTDOWN_MS));
    }

    pub(super) fn call_vote(&mut self) -> Result<(), Refusal> {
        require(matches!(self.room.evening.stage, Stage::Lobby { .. }), text::REFUSAL_STALE)?;
        let fitting = self.registry.0.iter().filter(|game| self.check_fit(game).is_ok());
        let mut options: Vec<GameId> = fitting.map(|game| game.id).collect();
        require(!options.is_empty(), text::REFUSAL_NOTHING_FITS)?;
        self.stage_rng().shuffle(&mut options);
        options.truncate(VOTE_OPTIONS);
        self.enter(Stage::Vote { options, votes: Vec::new() }, Some(VOTE_MS));
        Ok(())
    }

    fn stage_rng(&self) -> Rng {
        Rng::new(self.room.secret, &format!("stage/{}", self.room.token))
    }

    pub(super) fn vote(&mut self, device: DeviceId, game: GameId) -> Result<(), Refusal> {
        require(self.room.roster.connected_players().any(|member| member.id == device), text::REFUSAL_PLAYERS_ONLY)?;
        self.room.evening.vote(device, game)
    }

    pub(super) fn tune(
        &mut self,
        device: DeviceId,
        id: GameId,
        change: impl FnOnce(Settings) -> Settings,
    ) -> Result<(), Refusal> {
        require(self.room.roster.leads(device) || self.current_game() == Some(id), text::REFUSAL_HOST_ONLY)?;
        let card = self.game(id)?;
        let before = self.room.evening.settings_of(card);
        let settings = change(before.clone()).clamped(card.settings);
        let live_change = card.settings.iter().any(|s| s.live && before.text(s.key) != settings.text(s.key));
        if let Some(table) = self.playing().ok().filter(|table| live_change && table.game.card().id == id) {
            // A match that is as good as over may refuse, and the setting still holds for the next.
            table.game.apply(Event::Retuned(settings.clone())).ok();
        }
        self.ask_for([Chore::Write(vec![keys::put_game_settings(id, &settings)])]);
        self.room.evening.keep_settings(id, settings);
        Ok(())
    }

    pub(super) fn proceed(&mut self) -> Result<(), Refusal> {
        match self.room.evening.stage.clone() {
            Stage::Vote { mut options, votes } => {
                // Shuffled first, so that ties fall at random.
                self.stage_rng().shuffle(&mut options);
                let winner =
                    options.into_iter().max_by_key(|game| votes.iter().filter(|(_, vote)| vote == game).count());
                self.announce(winner.ok_or(text::REFUSAL_NOTHING_FITS)?)?;
            }
            Stage::Settings { game } => {
                self.check_fit(self.game(game)?)?;
                self.announce(game)?;
            }
            Stage::Instructions { game } => {
                if !self.room.evening.introduced.contains(&game) {
                    self.room.evening.introduced.push(game);
                }
                self.count_down(game, false);
            }
            _ => return Err(text::REFUSAL_STALE.into()),
        }
        Ok(())
    }

    pub(super) fn restart(&mut self) -> Result<(), Refusal> {
        let table = self.table.as_ref().ok_or(text::REFUSAL_NO_GAME)?;
        self.start_match(table.game.card().id, true)
    }

    pub(super) fn answer_again(&mut self, device: DeviceId, accept: bool) -> Result<(), Refusal> {
        let Stage::Results { again } = &self.room.evening.stage else { return Err(text::REFUSAL_STALE.into()) };
        let informal = self.table.as_ref().is_some_and(|table| table.seating.informal);
        if accept && (self.room.local || informal) && self.has_controls(device) {
            return self.restart();
        }
        let plays = self.room.roster.member(device).is_some_and(|member| member.role == Role::Player);
        require(plays || self.room.roster.leads(device), text::REFUSAL_PLAYERS_ONLY)?;
        let mut vote = match (again.clone(), accept) {
            (None, false) => return Err(text::REFUSAL_STALE.into()),
            (Some(_), false) => {
                self.return_to_lobby();
                return Ok(());
            }
            (Some(vote), true) => vote,
            (None, true) => {
                // The token stays, so that people who ask at the same moment all count as accepting.
                self.room.evening.start_timer(self.room.now_ms, Some(AGAIN_MS));
                AgainVote { asker: device, accepted: Vec::new() }
            }
        };
        if !vote.accepted.contains(&device) {
            vote.accepted.push(device);
        }
        self.room.evening.stage = Stage::Results { again: Some(vote) };
        Ok(())
    }

    fn all_players(&self, done: impl Fn(&Member) -> bool) -> bool {
        let mut players = self.room.roster.connected_players().peekable();
        self.room.now_ms >= self.regathering_until_ms && players.peek().is_some() && players.all(done)
    }

    pub(super) fn settle_stage(&mut self) {
        let expired = self.stage_timing().is_some_and(|timing| timing.remaining_ms == 0);
        let outcome = match &self.room.evening.stage {
            Stage::Vote { votes, .. }
                if expired || self.all_players(|m| votes.iter().any(|(voter, _)| *voter == m.id)) =>
            {
                self.proceed()
            }
            Stage::Instructions { .. } if expired || self.all_players(|member| member.ready) => self.proceed(),
            Stage::Countdown { game, again } if expired && !self.stock.awaits_rules(*game) => {
                self.start_match(*game, *again)
            }
            Stage::Results { again: Some(vote) } if self.all_players(|member| vote.accepted.contains(&member.id)) => {
                self.count_down(self.current_game().unwrap_or_default(), true);
                Ok(())
            }
            Stage::Results { .. } if expired => {
                self.return_to_lobby();
                Ok(())
            }
            _ => Ok(()),
        };
        if let Err(reason) = outcome {
            self.abandon(reason);
        }
    }
}
