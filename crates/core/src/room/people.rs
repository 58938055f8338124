use serde::{Deserialize, Serialize};

/// How many player colours the styles define.
pub const COLOURS: u8 = 16;

/// A device in one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceId(pub u32);

impl DeviceId {
    pub const HOST: DeviceId = DeviceId(0);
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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
