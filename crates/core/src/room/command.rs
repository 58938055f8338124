use serde::{Deserialize, Serialize};

use super::limits::{MAX_SENT_PACK_BYTES, PACK_PART_BYTES};
use super::{DeviceId, PersonId, Role, RoomOptions};
use crate::engine::{GameId, Origin, Refusal, Seat, Settings, require};
use crate::packs::Pack;
use crate::text;

/// Something that a device asks of the room. Each lands exactly once, or is refused with a reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// A game's own action, for one of this device's seats or, with none, as the Table or the host.
    Play {
        seat: Option<Seat>,
        action: Vec<u8>,
    },
    /// Raises the curtain for the seat whose turn it is to hold the device.
    Lift(Seat),
    Rename {
        person: PersonId,
        name: String,
    },
    Recolour {
        person: PersonId,
        colour: u8,
    },
    /// Another player on this device.
    AddPerson {
        name: String,
    },
    RemovePerson(PersonId),
    SetRole {
        device: DeviceId,
        role: Role,
    },
    Ready(bool),
    Chat {
        text: String,
        team_only: bool,
    },
    /// Starts a game with its last settings, or opens them if it cannot start so.
    Pick {
        game: GameId,
    },
    CallVote,
    Vote {
        game: GameId,
    },
    Tune {
        game: GameId,
        key: String,
        value: String,
    },
    /// Replaces all of a game's settings.
    TuneAll {
        game: GameId,
        settings: Settings,
    },
    /// Moves on from the vote, the settings or the instructions.
    Proceed,
    /// Ends whatever is going on.
    ToLobby,
    /// Asks to play again, or answers somebody who has.
    Again(bool),
    /// Abandons the match and starts the same game afresh.
    Restart,
    Pause(bool),
    /// Stops the clocks while this device has a dialog over the game.
    Hold(bool),
    AddTime,
    Skip,
    Kick(DeviceId),
    SetOptions(RoomOptions),
    /// Gives an absent device's seats and standing to a device that came back without its storage.
    Inherit {
        from: DeviceId,
        to: DeviceId,
    },
    GiveToBot(Seat),
    /// Chooses the seed of this game's next match, or with `None` leaves it to chance.
    Seed {
        game: GameId,
        origin: Option<Origin>,
    },
    /// Part of a pack's file. With the last part, the pack is offered to the room.
    OfferPack {
        offset: u32,
        part: Vec<u8>,
        last: bool,
    },
    /// Asks for the pack on offer, by its id.
    TakePack(String),
    SetFace {
        person: PersonId,
        face: u8,
    },
    /// Another player on somebody else's device.
    AddPersonTo {
        device: DeviceId,
        name: String,
    },
    /// Makes another device the host.
    HandOver(DeviceId),
    OpenSettings {
        game: GameId,
    },
    /// Ends this beat of this reveal, unless it is over already.
    Hurry {
        reveal: u32,
        beat: usize,
    },
    HoldReveal(bool),
    SkipReveal(u32),
    React(u8),
    /// Replaces the games that the evening has yet to play.
    Plan(Vec<GameId>),
    /// Goes on to the plan's next game or, after the last, to the finale.
    NextGame,
    Finale,
    /// Clears the standings.
    NewEvening,
    /// By name, which is all that a device knows of a friend whom it is about to add.
    ExtraTime {
        name: String,
        is_given: bool,
    },
}

impl Command {
    /// The commands that offer a pack to the room.
    pub fn offering(pack: &Pack) -> Result<Vec<Self>, Refusal> {
        let file = pack.to_file();
        require(file.len() <= MAX_SENT_PACK_BYTES, text::PACKS_SEND_TOO_LARGE)?;
        let parts = (0..).step_by(PACK_PART_BYTES).zip(file.as_bytes().chunks(PACK_PART_BYTES));
        Ok(parts
            .map(|(offset, part)| Self::OfferPack {
                offset,
                part: part.to_vec(),
                last: offset as usize + part.len() == file.len(),
            })
            .collect())
    }

    /// Whether it ends the phase, so that a second could only be refused.
    pub(super) fn ends_phase(&self) -> bool {
        matches!(
            self,
            Self::Pick { .. }
                | Self::OpenSettings { .. }
                | Self::CallVote
                | Self::Proceed
                | Self::Restart
                | Self::Skip
                | Self::NextGame
                | Self::Finale
                | Self::NewEvening
        )
    }

    /// Whether it makes sense only in the phase that the sender was looking at.
    pub(super) fn goes_stale(&self) -> bool {
        let is_choice =
            matches!(self, Self::Play { .. } | Self::Lift(_) | Self::Ready(_) | Self::Vote { .. } | Self::Again(_));
        is_choice || self.ends_phase()
    }
}
