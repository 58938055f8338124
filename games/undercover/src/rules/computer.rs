//! Turns that the computer takes: as a team's spymaster, and as the whole of a team that has nobody.

use parlour_core::engine::{Content, Refusal, from_json, require, to_json};

use super::associations::{Advice, Hidden, Links};
use super::{Agent, Clue, LogEntry, Step, Team, TurnEnd, Undercover};
use crate::text;

impl Undercover {
    pub(super) fn has_computer_spymaster(&self, team: Team) -> bool {
        self.options.knows_words
            && !self.lineup.is_spoken()
            && !self.lineup.is_filled(Agent { team, spymaster: true }, &self.gone)
    }

    pub(super) fn awaits_advice(&self) -> bool {
        self.progress.step == Step::Clue && self.has_computer_spymaster(self.progress.team)
    }

    pub(super) fn advice(&self, content: &dyn Content) -> Option<String> {
        let card = |card: usize| Hidden { card: card as u8, word: &self.words[card], colour: Some(self.key[card]) };
        let hidden: Vec<Hidden> = self.hidden_cards().map(card).collect();
        let spent: Vec<&str> = self.progress.log.iter().filter_map(LogEntry::clue).map(|clue| &*clue.word).collect();
        let links = Links::of(&hidden, self.options.language, content)?;
        Some(to_json(&links.advise(self.progress.team, self.options.style, &spent)))
    }

    pub(super) fn take_advice(&mut self, found: &str) -> Result<(), Refusal> {
        require(self.awaits_advice(), text::REFUSAL_NOT_NOW)?;
        let Some(advice) = from_json::<Option<Advice>>(found).ok_or(text::REFUSAL_UNREADABLE)? else {
            self.end_turn(TurnEnd::Passed);
            return Ok(());
        };
        self.progress.proposal =
            Some((None, Clue { word: advice.clue.clone(), number: Some(advice.cards.len() as u8) }));
        // An undo may have taken the same clue back.
        self.meanings.retain(|earlier| earlier.clue != advice.clue);
        self.meanings.push(advice);
        self.announce_clue();
        Ok(())
    }

    /// It finds one agent and then two, by turns.
    pub(super) fn play_for_nobody(&mut self) {
        let team = self.progress.team;
        for _ in 0..=(self.progress.turn - 1) / 2 % 2 {
            let agents: Vec<usize> = self.hidden_cards().filter(|card| self.key[*card] == team.colour()).collect();
            let found = self.team_rng.pick(&agents).map(|card| *card as u8);
            self.progress.log.extend(found.map(|card| LogEntry::Reveal {
                team,
                seat: None,
                card,
                colour: team.colour(),
            }));
        }
        self.progress.found_this_turn = true;
        self.end_turn_unless_won(TurnEnd::OutOfGuesses);
    }
}
