//! The key as a QR code, for a spymaster's phone that has no link to the board.

use parlour_core::engine::sealed::{SealError, seal, unseal};
use parlour_core::engine::{Language, Refusal, from_wire, require, to_wire};
use serde::{Deserialize, Serialize};

use super::{Colour, Team, View};
use crate::card::KEY_CARD_MARKER;
use crate::text;

const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyCard {
    pub language: Language,
    /// Row by row.
    pub cards: Vec<(String, Colour)>,
}

impl KeyCard {
    /// `None` unless the view holds the whole key.
    pub fn from_view(view: &View) -> Option<Self> {
        let cards: Option<Vec<_>> = view.cards.iter().map(|card| Some((card.word.clone(), card.colour?))).collect();
        Some(Self { language: view.language, cards: cards.filter(|cards| !cards.is_empty())? })
    }

    pub fn starter(&self) -> Team {
        let agents = |team: Team| self.cards.iter().filter(|(_, colour)| *colour == team.colour()).count();
        if agents(Team::Red) > agents(Team::Blue) { Team::Red } else { Team::Blue }
    }

    pub fn to_text(&self) -> String {
        seal(KEY_CARD_MARKER, &to_wire(&(VERSION, self)))
    }

    /// `None` when the text holds no key card at all.
    pub fn from_text(text: &str) -> Option<Result<Self, Refusal>> {
        match unseal(KEY_CARD_MARKER, text) {
            Err(SealError::Absent) => None,
            Err(SealError::Damaged) => Some(Err(text::PAIRING_DAMAGED.into())),
            Ok(payload) => Some(Self::from_payload(&payload)),
        }
    }

    fn from_payload(payload: &[u8]) -> Result<Self, Refusal> {
        require(payload.first().is_some_and(|version| *version <= VERSION), text::PAIRING_UPDATE_THIS)?;
        let card = from_wire::<(u8, Self)>(payload).map(|(_, card)| card);
        Ok(card.filter(|card| matches!(card.cards.len(), 16 | 25)).ok_or(text::PAIRING_DAMAGED)?)
    }
}
