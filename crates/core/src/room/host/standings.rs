//! The end of a game, and the evening's totals.
//! They count placings, since raw scores differ a hundredfold between games.

use super::Host;
use super::evening::{Evening, Kept};
use super::table::Holder;
use crate::engine::{Feat, Header, Highlight, Match, Origin, Recap, Seed};
use crate::room::{Finished, Memory, Person, Player, Stage};

impl Host {
    pub(super) fn finish(&mut self, recap: Recap) {
        self.take_back_offers(&recap);
        let Some(table) = &self.table else { return };
        let room = &mut self.room;
        let player = |holder: &Holder| Player { person: room.roster.current(&holder.person).clone(), bot: holder.bot };
        let players: Vec<Player> = table.seating.holders.iter().map(player).collect();

        let mut gains =
            points(&recap, &players, |player| !player.bot && room.roster.holder(player.person.id).is_some());
        if let Some(mean) = rounded_mean(&gains) {
            let resting = room.roster.people().filter(|person| table.seating.sitting_out.contains(&person.id));
            gains.extend(resting.map(|person| (person.clone(), mean)));
        }
        let header = table.game.header();
        let highlights = [table.game.rules().highlight(), upset(&room.evening, &recap, &players)];
        for Highlight { seat, merit, feat } in highlights.into_iter().flatten() {
            if let Some(Player { person, bot: false }) = players.get(seat.index()).cloned() {
                room.evening.remember(Memory { person, game: header.game, merit, feat });
            }
        }
        room.evening.award(gains);
        if let Some(plan) = room.evening.plan.as_mut().filter(|plan| plan.next() == Some(header.game)) {
            plan.played += 1;
        }

        let id = history_id(room.id(), table.seating.serial, header);
        let finished = Finished {
            id,
            game: header.game,
            settings: header.settings.clone(),
            players,
            my_seats: Vec::new(),
            recap,
            origin: origin_of(&table.game),
        };
        let witnesses = room.roster.present().map(|member| member.id).collect();
        room.evening.finished = Some(Kept { finished, witnesses });
        // The last reveal can be skipped during a pause, which nothing would then lift.
        self.table.iter_mut().for_each(|table| table.seating.pause = None);
        self.mask_records();
        self.enter(Stage::Results { again: None }, None);
    }
}

/// A win by somebody who was behind, unless everybody won.
fn upset(evening: &Evening, recap: &Recap, players: &[Player]) -> Option<Highlight> {
    let winners = recap.placings.iter().filter(|placing| placing.rank == 1);
    let ranked = winners.filter_map(|won| Some((evening.rank_of(players.get(won.seat.index())?.person.id)?, won.seat)));
    let (rank, seat) = ranked.max().filter(|_| recap.placings.iter().any(|placing| placing.rank > 1))?;
    (rank > 1).then_some(Highlight { seat, merit: rank as u32, feat: Feat::Upset { from_rank: rank as u8 } })
}

/// What a match is called in History. The same seed may be played twice.
pub fn history_id(room: Seed, serial: u32, header: &Header) -> String {
    seeded_history_id(room, serial, header.seed)
}

/// That of a room's first match, if it has this origin. `room` is the room's [id](Host::id).
pub fn first_history_id(room: &str, origin: &Origin) -> Option<String> {
    let room = Seed(data_encoding::HEXLOWER.decode(room.as_bytes()).ok()?.try_into().ok()?);
    Some(seeded_history_id(room, 1, origin.seed()))
}

fn seeded_history_id(room: Seed, serial: u32, seed: Seed) -> String {
    room.derive(format!("game/{serial}/{}", seed.to_hex())).to_hex()
}

fn origin_of(game: &Match) -> Origin {
    let header = game.header();
    let mut origin = header.origin.clone().unwrap_or_else(|| Origin {
        dealt: game.dealt().map(|entry| entry.id).collect(),
        ..Origin::new(game.rules().code().unwrap_or_else(|| Origin::whole_code(header.seed)), header.edition)
    });
    if let Some(changed) = game.rules().changed_deal() {
        origin.dealt = changed;
    }
    origin
}

/// A point for each person beaten, plus one. Bots and those who were removed do not count.
fn points(recap: &Recap, players: &[Player], counts: impl Fn(&Player) -> bool) -> Vec<(Person, u32)> {
    let placed = recap.placings.iter().filter_map(|placing| Some((players.get(placing.seat.index())?, placing.rank)));
    let people: Vec<_> = placed.filter(|(player, _)| counts(player)).collect();
    let beaten = |rank: u8| people.iter().filter(|(_, other)| *other > rank).count() as u32;
    people.iter().map(|(player, rank)| (player.person.clone(), beaten(*rank) + 1)).collect()
}

fn rounded_mean(gains: &[(Person, u32)]) -> Option<u32> {
    let count = gains.len() as u32;
    (gains.iter().map(|(_, gained)| gained).sum::<u32>() + count / 2).checked_div(count)
}
