//! A match together with who sits in it.

use serde::{Deserialize, Serialize};

use super::bots::Pondering;
use super::roster::Member;
use super::state::Room;
use crate::engine::{Match, Seat, Viewer, shape};
use crate::room::{Pause, Person, PersonId, Role};

#[cfg_attr(not(target_family = "wasm"), derive(Clone))]
pub struct Table {
    pub game: Match,
    pub seating: Seating,
    /// Seats on passed devices whose curtain is up. Not stored: after a reload it comes down again.
    pub lifted: Vec<Seat>,
    /// The phase that the room's token was last raised for.
    pub tokened_phase: u32,
    pub next_bot_turn_ms: u64,
    pub pondering: Pondering,
}

/// What the room stores about a match, beside its log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seating {
    pub serial: u32,
    pub informal: bool,
    pub min_players: usize,
    /// By seat.
    pub holders: Vec<Holder>,
    pub sitting_out: Vec<PersonId>,
    #[serde(with = "shape")]
    pub pause: Option<Pause>,
    /// The host chose to go on below the minimum of players.
    pub short_handed: bool,
    /// Time played, without pauses.
    pub played_ms: u64,
    pub pool_restarts: u32,
    /// What the build that began it would have called it in History, if that is not what this one would.
    pub earlier_history_id: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Holder {
    #[serde(with = "shape")]
    pub person: Person,
    pub bot: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    Away { since_ms: u64 },
    Gone,
}

impl Holder {
    pub fn new(person: Person) -> Self {
        Self { person, bot: false, presence: Presence::Here }
    }
}

impl Table {
    pub fn new(game: Match, seating: Seating) -> Self {
        let tokened_phase = game.phase().id;
        Self { game, seating, lifted: Vec::new(), tokened_phase, next_bot_turn_ms: 0, pondering: Pondering::default() }
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        Seat::all(self.seating.holders.len()).zip(&self.seating.holders)
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.seats().find(|(_, holder)| holder.person.id == person).map(|(seat, _)| seat)
    }

    pub fn seats_of(&self, member: &Member) -> Vec<Seat> {
        let held = self.seats().filter(|(_, holder)| member.role == Role::Player && member.holds(holder.person.id));
        held.map(|(seat, _)| seat).collect()
    }

    /// A Table screen does, and so does a device that everybody plays on.
    pub fn acts_as_table(&self, member: &Member) -> bool {
        let held = self.seats_of(member).len();
        let bots = self.game.header().seats.iter().filter(|seat| seat.bot).count();
        member.role == Role::Table || (held > 1 && held + bots == self.seating.holders.len())
    }

    pub fn includes(&self, member: &Member) -> bool {
        member.role == Role::Table || !self.seats_of(member).is_empty()
    }

    /// The seat whose turn it is to hold a passed device.
    fn turn_on(&self, seats: &[Seat]) -> Option<Seat> {
        let phase = self.game.phase();
        let mut awaited = seats.iter().copied().filter(|seat| phase.private && phase.awaits(*seat));
        // Whoever has the device keeps it until they are done.
        awaited.clone().find(|seat| self.lifted.contains(seat)).or_else(|| awaited.next())
    }

    /// Whose view a device gets, and the seat that its curtain is waiting for.
    pub fn viewpoint(&self, member: &Member, room: &Room) -> (Viewer, Option<Seat>) {
        match self.seats_of(member).as_slice() {
            [] if member.role == Role::Table => (Viewer::Table, None),
            // A player with no seat may be about to get one, or be a television that has yet to say so.
            [] => (
                Viewer::Spectator { secrets: room.options.spectators_see_secrets && member.role == Role::Spectator },
                None,
            ),
            [seat] => (Viewer::Seat(*seat), None),
            seats => match self.turn_on(seats) {
                Some(seat) if self.lifted.contains(&seat) => (Viewer::Seat(seat), None),
                curtain => (Viewer::Table, curtain),
            },
        }
    }

    /// The seats that wait for their turn on a passed device.
    pub fn curtained(&self, room: &Room) -> Vec<Seat> {
        let passed =
            room.roster.members.iter().filter(|member| self.game.phase().private && !member.friends.is_empty());
        let shared_seats = passed.map(|member| self.seats_of(member)).filter(|seats| seats.len() > 1).flatten();
        let is_bot = |seat: &Seat| self.seating.holders[seat.index()].bot;
        shared_seats
            .filter(|seat| self.game.phase().awaits(*seat) && !self.lifted.contains(seat) && !is_bot(seat))
            .collect()
    }
}
