use parlour_core::engine::text::{letters, narrow, tidy};
use parlour_core::engine::{Actor, Language, Refusal, Seat, require};
use serde::{Deserialize, Serialize};

use super::{Agent, LogEntry, Step, Undercover};
use crate::text;

pub const MAX_CLUE_CHARS: usize = 30;
pub const MAX_CLUE_NUMBER: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub word: String,
    /// `None` is ∞.
    pub number: Option<u8>,
}

impl Clue {
    /// One guess more than the number, to catch up on earlier clues. Neither 0 nor ∞ sets a limit.
    fn guesses(&self) -> Option<u8> {
        self.number.filter(|number| *number > 0).map(|number| number + 1)
    }
}

/// How a clue stands to a word on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Unrelated,
    Overlaps,
    Same,
}

pub(super) fn likeness(clue: &str, word: &str, language: Language) -> Likeness {
    let compare = |language| match (letters(clue, language), letters(word, language)) {
        (clue, word) if clue == word => Likeness::Same,
        (clue, word) if clue.contains(&word) || word.contains(&clue) => Likeness::Overlaps,
        _ => Likeness::Unrelated,
    };
    // Shared names keep their English capitals on a Turkish board, and may be typed either way.
    let is_name = word.starts_with(char::is_uppercase);
    compare(language).max(if is_name { compare(Language::English) } else { Likeness::Unrelated })
}

impl Undercover {
    fn spymaster(&self, actor: Actor, of_other_team: bool) -> Result<Seat, Refusal> {
        let team = if of_other_team { self.progress.team.other() } else { self.progress.team };
        let seat = actor.seat().filter(|seat| self.lineup.agent(*seat) == Some(Agent { team, spymaster: true }));
        Ok(seat.ok_or(text::REFUSAL_NOT_YOUR_TURN)?)
    }

    pub(super) fn give_clue(&mut self, actor: Actor, clue: &Clue) -> Result<(), Refusal> {
        require(self.progress.step == Step::Clue, text::REFUSAL_NOT_NOW)?;
        let seat = self.spymaster(actor, false)?;
        let word = tidy(&clue.word);
        let language = self.options.language;
        if word.chars().count() > MAX_CLUE_CHARS {
            return Err(Refusal::new(text::REFUSAL_CLUE_TOO_LONG).with(MAX_CLUE_CHARS));
        }
        require(!letters(&word, language).is_empty(), text::REFUSAL_CLUE_EMPTY)?;
        require(!word.contains([' ', ',', '/', '_', '+', ';']), text::REFUSAL_CLUE_ONE_WORD)?;
        require(clue.number.is_none_or(|number| number <= MAX_CLUE_NUMBER), text::REFUSAL_CLUE_NUMBER)?;
        let likenesses = self.hidden_cards().map(|card| likeness(&word, &self.words[card], language));
        let closest = likenesses.max().unwrap_or(Likeness::Unrelated);
        let closest = if self.is_first_version && narrow(&word) != word { Likeness::Unrelated } else { closest };
        require(closest != Likeness::Same, text::REFUSAL_CLUE_ON_BOARD)?;

        self.progress.proposal = Some((Some(seat), Clue { word, number: clue.number }));
        self.progress.vetoed = false;
        if closest == Likeness::Overlaps {
            self.go(Step::Nod, true);
        } else {
            self.announce_clue();
        }
        Ok(())
    }

    pub(super) fn nod(&mut self, actor: Actor, allow: bool) -> Result<(), Refusal> {
        require(self.progress.step == Step::Nod, text::REFUSAL_NOT_NOW)?;
        self.spymaster(actor, true)?;
        if allow {
            self.announce_clue();
        } else {
            (self.progress.proposal, self.progress.vetoed) = (None, true);
            self.go(Step::Clue, true);
        }
        Ok(())
    }

    pub(super) fn announce_clue(&mut self) {
        let Some((seat, clue)) = self.progress.proposal.take() else { return };
        self.progress.guesses_left = clue.guesses();
        self.progress.clue = Some(clue.clone());
        self.progress.log.push(LogEntry::Clue { team: self.progress.team, seat, clue });
        (self.expiries, self.play_has_begun) = (0, true);
        self.go(Step::Guess, true);
    }
}
