//! A finished run inside a link. Nothing in it is believed: the score is played out again from the moves.

use parlour_core::engine::text::tidy;
use parlour_core::engine::{Origin, Refusal, from_wire, require, to_wire};
use parlour_core::packs::dictionary::Dictionary;
use serde::{Deserialize, Serialize};

use super::{Move, Ruleset, Run, Sheet};
use crate::text;

const VERSION: u8 = 1;
const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenger {
    pub name: String,
    pub sheet: Sheet,
}

pub fn write(name: &str, played_ms: u32, moves: &[Move]) -> Vec<u8> {
    to_wire(&(VERSION, name, played_ms, moves))
}

/// With no dictionary, every word is taken for one.
pub fn read(rules: &Ruleset, origin: &Origin, dictionary: Option<&Dictionary>) -> Result<Challenger, Refusal> {
    require(origin.run.first().is_none_or(|version| *version <= VERSION), text::SEED_NEWER)?;
    let (_, name, played_ms, moves): (u8, String, u32, Vec<Move>) = from_wire(&origin.run).ok_or(text::SEED_DAMAGED)?;
    let mut run = Run::new(rules, &origin.code);
    for next in moves {
        let illegal = Refusal::new(text::CHALLENGE_ILLEGAL).with(rules.turns.min(run.sheet.turns.len() + 1));
        let ends_turn = matches!(next, Move::Score { .. });
        let is_word = |text: &str| dictionary.is_none_or(|dictionary| !rules.strict || dictionary.has(text));
        let spelt = if let Move::Place(spelling) = &next {
            run.hand.spell(spelling).is_ok_and(|word| is_word(&word.text))
        } else {
            true
        };
        if !spelt || run.sheet.turns.len() >= rules.turns || run.play(rules, next).is_err() {
            return Err(illegal);
        }
        if ends_turn {
            run.deal(rules, &origin.code);
        }
    }
    require(run.sheet.turns.len() == rules.turns, text::CHALLENGE_UNFINISHED)?;
    let score = run.sheet.totals(rules).score();
    if origin.beat != Some(score.cast_signed()) {
        return Err(Refusal::new(text::CHALLENGE_WRONG_SCORE).with(score));
    }
    Ok(Challenger { name: tidy(&name).chars().take(MAX_NAME_CHARS).collect(), sheet: Sheet { played_ms, ..run.sheet } })
}
