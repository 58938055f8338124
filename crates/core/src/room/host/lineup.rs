//! Whether a game can start, and who plays in it.

use super::evening::ChosenSeed;
use super::roster::Member;
use super::table::{Holder, Seating, Table};
use super::{Host, bots};
use crate::engine::{Company, GameCard, GameId, Header, Match, Origin, Refusal, SeatInfo, Settings, require};
use crate::packs::EDITION;
use crate::room::{Person, Role, Stage};
use crate::text;

/// A phone that locked a moment ago is still dealt in.
const RECENTLY_MS: u64 = 60_000;

impl Host {
    fn expected(&self) -> impl Iterator<Item = &Member> {
        // Around one table a device keeps its job from game to game, however long it has been locked.
        let informal = self.table.as_ref().filter(|table| table.seating.informal);
        let has_job = move |member| informal.is_some_and(|table| table.includes(member));
        let recent = |member: &Member| member.dropped_ms.is_none_or(|at_ms| self.room.now_ms < at_ms + RECENTLY_MS);
        self.room.roster.present().filter(move |member| recent(member) || has_job(member))
    }

    fn candidates(&self) -> Vec<(&Member, &Person)> {
        let players = self.expected().filter(|member| member.role == Role::Player);
        players.flat_map(|member| member.people().map(move |person| (member, person))).collect()
    }

    /// Names the device to update when two have different versions of a game.
    pub(super) fn check_versions(&self, game: &GameCard) -> Result<(), Refusal> {
        let ours = Some(game.version);
        let Some(other) = self.expected().find(|member| member.hello.version_of(game.id) != ours) else {
            return Ok(());
        };
        let older = if other.hello.version_of(game.id) < ours {
            Some(other)
        } else {
            self.room.roster.member(self.room.roster.host)
        };
        Err(Refusal::new(text::REFUSAL_NEEDS_UPDATE)
            .with(older.map(|member| self.shown(&member.owner).name).unwrap_or_default()))
    }

    pub(super) fn check_fit(&self, game: &GameCard) -> Result<(), Refusal> {
        self.check_versions(game)?;
        game.check_start(&self.coming_settings(game), self.candidates().len())
    }

    pub(super) fn coming_settings(&self, game: &GameCard) -> Settings {
        let players = self.candidates();
        let is_passed = players.len() > 1 && players.windows(2).all(|pair| pair[0].0.id == pair[1].0.id);
        let company = Company { people: players.len(), passed: is_passed };
        let evening = &self.room.evening;
        game.settled(&evening.settings_of(game), company, evening.origin_of(game.id).is_some())
    }

    pub(super) fn choose_seed(&mut self, game: GameId, origin: Option<Origin>) -> Result<(), Refusal> {
        let card = self.game(game)?;
        require(
            origin.as_ref().is_none_or(|origin| origin.is_valid(card) && origin.edition <= EDITION),
            text::SEED_DAMAGED,
        )?;
        self.room.evening.origin = origin.map(|origin| ChosenSeed { game, origin, chooser: self.room.roster.host });
        Ok(())
    }

    /// With `again`, the rules are told where each person sat in the match before.
    pub(super) fn start_match(&mut self, id: GameId, again: bool) -> Result<(), Refusal> {
        let card = self.game(id)?;
        self.check_fit(card)?;
        let rules = self.stock.rules(id).ok_or(text::REFUSAL_NO_GAME_CODE)?;
        let settings = self.coming_settings(card);
        let mut players = self.candidates();
        let informal = card.is_informal(&settings, players.len());
        players.retain(|(member, person)| !informal || member.owner.id == person.id);

        let mut sitting_out = Vec::new();
        while players.len() > card.most_players(&settings) {
            let rests = |index: &usize| {
                let (_, person) = players[*index];
                self.room.evening.sat_out.iter().filter(|id| **id == person.id).count()
            };
            let next = (0..players.len()).rev().min_by_key(rests).unwrap_or(0);
            let (_, resting) = players.remove(next);
            sitting_out.push(resting.id);
        }

        let last = self.table.as_ref().filter(|table| again && table.seating.informal == informal);
        let seat_info = |(member, person): &(&Member, &Person)| SeatInfo {
            name: person.name.clone(),
            device: member.id.0,
            last_position: last.and_then(|table| table.game.rules().position(table.seat_of(person.id)?)),
            bot: false,
        };
        let serial = self.room.evening.matches + 1;
        let bots: Vec<Holder> = (1..=card.bots(&settings, players.len())).map(bots::resident).collect();
        let bot_seats = bots.iter().map(|bot| SeatInfo {
            name: bot.person.name.clone(),
            device: bot.person.id.0,
            last_position: None,
            bot: true,
        });
        let seats: Vec<SeatInfo> = players.iter().map(seat_info).chain(bot_seats).collect();
        let origin = self.room.evening.origin_of(card.id).cloned();
        // The token sets this seed apart from that of a match which a restart lost after its secrets were seen.
        let chance = self.room.secret.derive(format!("match/{serial}/{}", self.room.token + self.token_leap));
        let seating = Seating {
            serial,
            informal,
            min_players: card.players_needed(&settings, seats.len()),
            holders: players.iter().map(|(_, person)| Holder::new((*person).clone())).chain(bots).collect(),
            sitting_out,
            pause: None,
            short_handed: false,
            played_ms: 0,
            pool_restarts: 0,
            earlier_history_id: None,
        };
        let header = Header {
            game: id,
            version: card.version,
            edition: origin.as_ref().map_or(card.edition, |origin| origin.edition),
            settings,
            seats,
            has_table: self.expected().any(|member| member.role == Role::Table),
            seed: origin.as_ref().map_or(chance, Origin::seed),
            origin,
        };
        let game = Match::start(rules, header)?;
        self.room.evening.matches = serial;
        self.room.evening.origin.take_if(|chosen| chosen.game == id);
        self.room.evening.sat_out.extend(&seating.sitting_out);
        self.table = Some(Table::new(game, seating));
        self.enter(Stage::Playing, None);
        self.note_pace();
        self.load_content();
        Ok(())
    }
}
