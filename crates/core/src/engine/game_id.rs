use std::fmt;
use std::ops::Deref;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MAX_BYTES: usize = 31;

/// Names a game, which may be one that only a newer build has. It is text in links, records and on the wire.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    bytes: [u8; MAX_BYTES],
    length: u8,
}

impl GameId {
    /// For an id that is written in the code.
    pub const fn new(id: &'static str) -> Self {
        Self::parse(id).expect("the id is too long")
    }

    /// `None` if it is too long to be one.
    pub const fn parse(id: &str) -> Option<Self> {
        let mut bytes = [0; MAX_BYTES];
        let Some((start, _)) = bytes.split_at_mut_checked(id.len()) else { return None };
        start.copy_from_slice(id.as_bytes());
        Some(Self { bytes, length: id.len() as u8 })
    }
}

impl Deref for GameId {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..usize::from(self.length)]).unwrap_or_default()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a game's id"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{from_json, from_wire, to_json, to_wire};

    #[test]
    fn an_id_is_plain_text_everywhere_and_has_a_limit() {
        let id = GameId::new("okey-101");
        assert_eq!(to_wire(&id), to_wire(&"okey-101"));
        assert_eq!(from_json(&to_json(&"okey-101")), Some(id));
        assert_eq!(from_wire::<GameId>(&to_wire(&"x".repeat(MAX_BYTES + 1))), None);
    }
}
