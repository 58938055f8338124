use serde::{Deserialize, Serialize};

use crate::engine::text::{is_blank, tidy};
use crate::engine::{GameId, Refusal, Seed, Settings, require, to_json};
use crate::records::{Write, keys, record};
use crate::text;

pub const MAX_RULESET_NAME_CHARS: usize = 40;

/// A game's settings under a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub game: GameId,
    pub name: String,
    pub settings: Settings,
}

impl Ruleset {
    pub fn new(game: GameId, name: &str, settings: Settings) -> Result<Self, Refusal> {
        let name: String = tidy(name).chars().take(MAX_RULESET_NAME_CHARS).collect();
        require(!is_blank(&name), text::REFUSAL_NAME_EMPTY)?;
        Ok(Self { game, name, settings })
    }

    /// Named after all that it holds, so that merging a backup keeps both of two that share a name.
    fn key(&self) -> String {
        format!("{}{}", keys::rulesets(self.game), Seed([0; 16]).derive(to_json(self)).to_hex())
    }

    pub fn put(&self) -> Write {
        Write::Put { key: self.key(), value: record(self) }
    }

    pub fn delete(&self) -> Write {
        Write::Clear { prefix: self.key() }
    }
}
