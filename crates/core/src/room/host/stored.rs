//! A room as it is stored. Field names are the stored format, and the live room may change without them.

use std::iter;

use serde::{Deserialize, Serialize};

use super::chat::Chat;
use super::evening::{ChosenSeed, Evening, Kept, StageTimer};
use super::roster::{Member, Roster};
use super::standings::history_id;
use super::state::{Room, public_id};
use super::table::{Seating, Table};
use crate::engine::{
    Clocks, Draft, GameEntry, GameId, Header, Logged, Match, Refusal, Registry, Seed, Settings, from_json, require,
    shape, to_json,
};
use crate::records::Format;
use crate::room::{ChatLine, DeviceId, Memory, PersonId, Plan, RoomOptions, Stage, Standing};
use crate::text;

const FORMAT: Format = Format(&[note_first_history_id]);

/// The first release named a match in History after the room's secret, which a backup now leaves out.
/// It also wrote some small structs as arrays, which serde reads as they are.
fn note_first_history_id(json: &str) -> Option<String> {
    let mut stored: StoredRoom = from_json(json)?;
    if let Some((game, secret)) = stored.game.as_mut().zip(stored.room.secret) {
        game.seating.earlier_history_id = Some(history_id(secret, game.seating.serial, &game.header));
    }
    Some(to_json(&stored))
}

/// Its match's events are stored one by one beside it.
#[derive(Serialize, Deserialize)]
pub struct StoredRoom {
    room: RoomRecord,
    game: Option<MatchRecord>,
}

#[derive(Serialize, Deserialize)]
struct RoomRecord {
    /// A backup has none, and resuming draws another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    secret: Option<Seed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_id: Option<Seed>,
    local: bool,
    now_ms: u64,
    token: u64,
    order: u32,
    matches: u32,
    next_device: u32,
    #[serde(default)]
    host: DeviceId,
    #[serde(with = "shape")]
    options: RoomOptions,
    members: Vec<Member>,
    kicked: Vec<Seed>,
    #[serde(with = "shape")]
    stage: Stage,
    stage_timer: Option<StageTimer>,
    settings: Vec<(GameId, Settings)>,
    origin: Option<ChosenSeed>,
    introduced: Vec<GameId>,
    sat_out: Vec<PersonId>,
    #[serde(default)]
    unhurried: Vec<PersonId>,
    #[serde(with = "shape")]
    standings: Vec<Standing>,
    #[serde(default, with = "shape")]
    plan: Option<Plan>,
    #[serde(default, with = "shape")]
    memories: Vec<Memory>,
    finished: Option<Kept>,
    #[serde(with = "shape")]
    chat: Vec<ChatLine>,
}

#[derive(Serialize, Deserialize)]
struct MatchRecord {
    header: Header,
    events: usize,
    clocks: Clocks,
    #[serde(with = "shape")]
    drafts: Vec<Draft>,
    seating: Seating,
    progress: Option<(usize, usize)>,
}

impl StoredRoom {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        FORMAT.read(text)
    }

    pub fn write(&self) -> String {
        FORMAT.write(self)
    }

    /// The game whose rules are needed to open it.
    pub fn game(&self) -> Option<GameId> {
        self.game.as_ref().map(|game| game.header.game)
    }

    /// Whether it is whole, and of a game that this build has. Only opening it shows whether the rules accept its log.
    pub fn check(&self, registry: Registry, log: &[String]) -> Result<(), Refusal> {
        require(self.game.is_some() || !self.room.stage.is_in_game(), text::REFUSAL_DAMAGED_SAVE)?;
        let Some(game) = &self.game else { return Ok(()) };
        let card = registry.find(game.header.game).ok_or(text::REFUSAL_NEWER_SAVE)?;
        require(game.header.version <= card.version, text::REFUSAL_NEWER_SAVE)?;
        game.read_log(log).map(drop)
    }

    pub(super) fn of(room: &Room, table: Option<&Table>) -> Self {
        Self { room: RoomRecord::of(room.clone()), game: table.map(MatchRecord::of) }
    }

    /// `spare_secret` stands in for one that a backup left out.
    pub(super) fn open(
        self,
        registry: Registry,
        rules: Option<&'static GameEntry>,
        log: &[String],
        spare_secret: Seed,
    ) -> Result<(Room, Option<Table>), Refusal> {
        self.check(registry, log)?;
        let table = self.game.map(|game| game.replay(rules.ok_or(text::REFUSAL_NO_ASSET)?, log)).transpose()?;
        Ok((self.room.open(spare_secret), table))
    }

    pub fn id(&self) -> Seed {
        public_id(self.room.kept_id, self.room.secret.unwrap_or_default())
    }

    /// Without what would let a reader take a seat, foresee the room's later games or read its chat.
    #[must_use]
    pub fn without_secrets(mut self) -> Self {
        self.forget_secret();
        self.room.chat.clear();
        self.room.kicked.clear();
        self.room.members.iter_mut().for_each(|member| member.token = None);
        self
    }

    /// Whoever opens it draws another.
    pub(super) fn forget_secret(&mut self) {
        self.room.kept_id = Some(self.id());
        self.room.secret = None;
    }

    fn match_in_play(&self) -> Option<&MatchRecord> {
        self.game.as_ref().filter(|_| self.room.stage == Stage::Playing)
    }

    /// The ids that History would have for the match in play, had a copy of it been finished.
    pub fn history_ids(&self) -> Vec<String> {
        let Some(game) = self.match_in_play() else { return Vec::new() };
        let id = history_id(self.id(), game.seating.serial, &game.header);
        iter::once(id).chain(game.seating.earlier_history_id.clone()).collect()
    }

    pub fn is_local(&self) -> bool {
        self.room.local
    }

    /// The header of the match in play, if it is unfinished.
    pub fn unfinished(&self) -> Option<&Header> {
        self.match_in_play().map(|game| &game.header)
    }

    pub fn progress(&self) -> Option<(usize, usize)> {
        self.game.as_ref()?.progress
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.room.plan.as_ref()
    }

    pub fn device_count(&self) -> usize {
        self.room.members.iter().filter(|member| !member.left).count()
    }
}

impl RoomRecord {
    fn of(room: Room) -> Self {
        let Room { secret, kept_id, local, now_ms, token, order, options, roster, evening, chat } = room;
        let Roster { members, kicked, next_device, host } = roster;
        let Evening {
            stage,
            timer,
            matches,
            settings,
            origin,
            introduced,
            sat_out,
            unhurried,
            standings,
            plan,
            memories,
            finished,
        } = evening;
        Self {
            secret: Some(secret),
            kept_id,
            local,
            now_ms,
            token,
            order,
            matches,
            next_device,
            host,
            options,
            members,
            kicked,
            stage,
            stage_timer: timer,
            settings,
            origin,
            introduced,
            sat_out,
            unhurried,
            standings,
            plan,
            memories,
            finished,
            chat: chat.lines,
        }
    }

    fn open(self, spare_secret: Seed) -> Room {
        Room {
            secret: self.secret.unwrap_or(spare_secret),
            kept_id: self.kept_id,
            local: self.local,
            now_ms: self.now_ms,
            token: self.token,
            order: self.order,
            options: self.options,
            roster: Roster {
                members: self.members,
                kicked: self.kicked,
                next_device: self.next_device,
                host: self.host,
            },
            evening: Evening {
                stage: self.stage,
                timer: self.stage_timer,
                matches: self.matches,
                settings: self.settings,
                origin: self.origin,
                introduced: self.introduced,
                sat_out: self.sat_out,
                unhurried: self.unhurried,
                standings: self.standings,
                plan: self.plan,
                memories: self.memories,
                finished: self.finished,
            },
            chat: Chat { lines: self.chat },
        }
    }
}

impl MatchRecord {
    fn of(table: &Table) -> Self {
        Self {
            header: table.game.header().clone(),
            events: table.game.log().len(),
            clocks: table.game.clocks().clone(),
            drafts: table.game.drafts().to_vec(),
            seating: table.seating.clone(),
            progress: table.game.phase().progress,
        }
    }

    fn read_log(&self, log: &[String]) -> Result<Vec<Logged>, Refusal> {
        let events: Option<Vec<Logged>> =
            log.get(..self.events).and_then(|log| log.iter().map(|line| from_json(line)).collect());
        let events = events.ok_or(text::REFUSAL_DAMAGED_SAVE)?;
        let latecomers = events.iter().filter(|event| matches!(event, Logged::Joined(_))).count();
        require(self.seating.holders.len() == self.header.seats.len() + latecomers, text::REFUSAL_DAMAGED_SAVE)?;
        Ok(events)
    }

    fn replay(self, rules: &'static GameEntry, log: &[String]) -> Result<Table, Refusal> {
        let events = self.read_log(log)?;
        let mut game = Match::replay(rules, self.header, events).map_err(|_| text::REFUSAL_DAMAGED_SAVE)?;
        game.restore(self.clocks, self.drafts);
        Ok(Table::new(game, self.seating))
    }
}
