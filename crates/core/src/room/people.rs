use serde::{Deserialize, Serialize};

/// How many player colours the styles define.
pub const COLOURS: u8 = 16;

/// How many faces `static/faces.svg` has. Records count them from 1, and hold 0 for one that was never chosen.
pub const FACES: u8 = 16;
pub const ROBOT_FACE: u8 = 12;

/// A device in one room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceId(pub u32);

impl DeviceId {
    /// The device that opened the room. It hosts until it hands the room on.
    pub const FOUNDER: DeviceId = DeviceId(0);
}

/// A person. A device proposes the same one to every room, so standings can follow it to a new host.
/// It is public and proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub colour: u8,
    pub face: u8,
}

impl Person {
    /// From 1. Whoever has chosen none gets the one that goes with their colour, so all differ.
    pub fn shown_face(&self) -> u8 {
        if (1..=FACES).contains(&self.face) { self.face } else { self.colour % FACES + 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Player,
    Spectator,
    /// A screen that everybody can see.
    Table,
}

/// A person's total for the evening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub person: Person,
    pub points: u32,
    /// What the latest game added.
    pub gained: u32,
}
