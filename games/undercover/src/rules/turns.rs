//! Revealing cards, ending turns and ending the game.

use parlour_core::engine::{Actor, Refusal, Seat, Viewer, require};
use serde::{Deserialize, Serialize};

use super::{Agent, Clue, Colour, Team, Undercover};
use crate::text;

/// Three turns each with no agent found.
const STALEMATE_TURNS: u8 = 6;
const IDLE_EXPIRIES: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Lineup,
    Dealing,
    Briefing,
    Clue,
    /// The other spymaster is asked about a clue that overlaps a word on the board.
    Nod,
    /// With spoken clues, the whole turn.
    Guess,
    Handover,
    Ending,
    Over,
}

impl Step {
    pub fn is_turn(self) -> bool {
        matches!(self, Self::Clue | Self::Nod | Self::Guess)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEntry {
    /// With no seat, it is the computer's.
    Clue {
        team: Team,
        seat: Option<Seat>,
        clue: Clue,
    },
    /// With no seat, the card was turned on a shared board.
    Reveal {
        team: Team,
        seat: Option<Seat>,
        card: u8,
        colour: Colour,
    },
    TurnEnded {
        team: Team,
        reason: TurnEnd,
    },
}

impl LogEntry {
    pub fn clue(&self) -> Option<&Clue> {
        if let Self::Clue { clue, .. } = self { Some(clue) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnEnd {
    Miss,
    OutOfGuesses,
    Passed,
    TimeUp,
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Team>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    AllFound,
    Assassin,
    Stalemate,
    Forfeit,
}

/// All that an undo puts back.
#[derive(Clone, Debug)]
pub struct Progress {
    pub step: Step,
    pub team: Team,
    pub turn: u32,
    pub log: Vec<LogEntry>,
    pub proposal: Option<(Option<Seat>, Clue)>,
    pub vetoed: bool,
    pub clue: Option<Clue>,
    /// `None` sets no limit.
    pub guesses_left: Option<u8>,
    pub suggestions: Vec<(Seat, u8)>,
    pub found_this_turn: bool,
    pub barren_turns: u8,
    pub outcome: Option<Outcome>,
}

impl Progress {
    pub fn new(step: Step, team: Team) -> Self {
        Self {
            step,
            team,
            turn: 1,
            log: Vec::new(),
            proposal: None,
            vetoed: false,
            clue: None,
            guesses_left: None,
            suggestions: Vec::new(),
            found_this_turn: false,
            barren_turns: 0,
            outcome: None,
        }
    }
}

impl Undercover {
    pub(super) fn is_revealed(&self, index: usize) -> bool {
        self.progress
            .log
            .iter()
            .any(|entry| matches!(entry, LogEntry::Reveal { card, .. } if usize::from(*card) == index))
    }

    pub(super) fn hidden_cards(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|card| !self.is_revealed(*card))
    }

    /// How many of a team's agents are found, and how many it has.
    pub(super) fn tally(&self, team: Team) -> (u8, u8) {
        let agents = (0..self.key.len()).filter(|card| self.key[*card] == team.colour());
        (agents.clone().filter(|card| self.is_revealed(*card)).count() as u8, agents.count() as u8)
    }

    pub(super) fn turn_ms(&self) -> Option<u32> {
        let head_start_ms = if self.head_start_spent { 0 } else { self.options.head_start_ms };
        (self.options.turn_ms > 0).then_some(self.options.turn_ms + head_start_ms)
    }

    pub(super) fn is_idle(&self) -> bool {
        self.expiries >= IDLE_EXPIRIES
    }

    fn check_guess(&self, actor: Actor, card: Option<u8>) -> Result<(), Refusal> {
        require(self.progress.step == Step::Guess, text::REFUSAL_NOT_NOW)?;
        require(self.lineup.may_reveal(actor, self.progress.team), text::REFUSAL_NOT_YOUR_TURN)?;
        let Some(card) = card.map(usize::from) else { return Ok(()) };
        require(card < self.words.len(), text::REFUSAL_NO_SUCH_CARD)?;
        require(!self.is_revealed(card), text::REFUSAL_ALREADY_REVEALED)
    }

    pub(super) fn suggest(&mut self, actor: Actor, card: Option<u8>) -> Result<(), Refusal> {
        self.check_guess(actor, card)?;
        let seat = actor.seat().ok_or(text::REFUSAL_PLAYERS_ONLY)?;
        self.progress.suggestions.retain(|(by, _)| *by != seat);
        self.progress.suggestions.extend(card.map(|card| (seat, card)));
        Ok(())
    }

    pub(super) fn turn_card(&mut self, actor: Actor, card: u8) -> Result<(), Refusal> {
        self.check_guess(actor, Some(card))?;
        self.progress.suggestions.retain(|(_, suggested)| *suggested != card);
        self.begin_turning(card);
        self.undo.push(self.progress.clone());
        self.play_has_begun = true;
        self.undo.drain(..self.undo.len().saturating_sub(self.options.undo_steps));
        self.expiries = 0;

        let team = self.progress.team;
        let colour = self.key[usize::from(card)];
        let seat = actor.seat().filter(|_| !self.lineup.is_spoken());
        self.progress.log.push(LogEntry::Reveal { team, seat, card, colour });
        self.progress.found_this_turn |= colour == team.colour();
        self.progress.guesses_left = self.progress.guesses_left.map(|left| left.saturating_sub(1));

        if colour == Colour::Assassin {
            self.end_game(Some(team.other()), Ending::Assassin);
        } else if let Some(winner) = self.team_with_all() {
            self.end_game(Some(winner), Ending::AllFound);
        } else if colour != team.colour() {
            self.end_turn(TurnEnd::Miss);
        } else if self.progress.guesses_left == Some(0) {
            self.end_turn(TurnEnd::OutOfGuesses);
        }
        Ok(())
    }

    fn team_with_all(&self) -> Option<Team> {
        Team::BOTH.into_iter().find(|team| matches!(self.tally(*team), (found, total) if found == total))
    }

    pub(super) fn end_turn_unless_won(&mut self, reason: TurnEnd) {
        match self.team_with_all() {
            Some(winner) => self.end_game(Some(winner), Ending::AllFound),
            None => self.end_turn(reason),
        }
    }

    pub(super) fn pass(&mut self, actor: Actor) -> Result<(), Refusal> {
        require(self.progress.step == Step::Guess, text::REFUSAL_NOT_NOW)?;
        require(self.lineup.may_pass(actor, self.progress.team), text::REFUSAL_NOT_YOUR_TURN)?;
        self.expiries = 0;
        self.end_turn(TurnEnd::Passed);
        Ok(())
    }

    pub(super) fn undo_reveal(&mut self, actor: Actor) -> Result<(), Refusal> {
        require(self.lineup.may_undo(actor), text::REFUSAL_BOARD_ONLY)?;
        let before = self.undo.pop().ok_or(text::REFUSAL_NOTHING_TO_UNDO)?;
        let same_turn = before.turn == self.progress.turn && self.progress.step.is_turn();
        self.progress = before;
        self.turning = None;
        self.go(Step::Guess, same_turn);
        Ok(())
    }

    pub(super) fn pause_timer(&mut self, actor: Actor, paused: bool) -> Result<(), Refusal> {
        require(self.lineup.may_pause_timer(actor), text::REFUSAL_HOST_ONLY)?;
        require(self.progress.step.is_turn() && self.turn_ms().is_some(), text::REFUSAL_NO_CLOCK)?;
        self.timer_paused = paused;
        Ok(())
    }

    pub(super) fn still_here(&mut self) -> Result<(), Refusal> {
        if self.is_idle() {
            // Turns that ran out in an empty room are no stalemate.
            (self.expiries, self.progress.barren_turns) = (0, 0);
        }
        Ok(())
    }

    pub(super) fn end_phase(&mut self) -> Result<(), Refusal> {
        match self.progress.step {
            Step::Lineup => return self.start_play(Actor { viewer: Viewer::Table, host: true }),
            Step::Dealing | Step::Over => return Err(text::REFUSAL_NOT_NOW.into()),
            Step::Briefing | Step::Handover => self.go(Step::Clue, false),
            Step::Clue | Step::Nod | Step::Guess => {
                self.expiries = self.expiries.saturating_add(u8::from(self.turn_ms().is_some()));
                self.end_turn(TurnEnd::TimeUp);
            }
            Step::Ending => self.go(Step::Over, false),
        }
        Ok(())
    }

    /// Applies the absence rules after every event.
    pub(super) fn play_on_without_absent(&mut self) {
        let Progress { step, team, .. } = self.progress;
        if self.lineup.is_spoken() || !(step.is_turn() || matches!(step, Step::Briefing | Step::Handover)) {
            return;
        }
        let filled = |team, spymaster| self.lineup.is_filled(Agent { team, spymaster }, &self.gone);
        let is_deserted = |team: &Team| !filled(*team, true) && !filled(*team, false) && !self.lineup.has_nobody(*team);
        if let Some(deserted) = Team::BOTH.into_iter().find(is_deserted) {
            return self.end_game(Some(deserted.other()), Ending::Forfeit);
        }
        match step {
            Step::Clue if self.lineup.has_nobody(team) => self.play_for_nobody(),
            Step::Clue if !filled(team, true) && !self.options.knows_words => self.end_turn(TurnEnd::Absent),
            Step::Guess if !filled(team, false) && !self.has_table => self.end_turn(TurnEnd::Absent),
            Step::Nod if !filled(team.other(), true) => {
                self.announce_clue();
                self.play_on_without_absent();
            }
            _ => {}
        }
    }

    pub(super) fn end_turn(&mut self, reason: TurnEnd) {
        let Progress { team, turn, found_this_turn, barren_turns, .. } = self.progress;
        let mut log = std::mem::take(&mut self.progress.log);
        log.push(LogEntry::TurnEnded { team, reason });
        let barren_turns = if found_this_turn { 0 } else { barren_turns.saturating_add(1) };
        self.progress = Progress { turn: turn + 1, log, barren_turns, ..Progress::new(Step::Handover, team.other()) };
        (self.head_start_spent, self.timer_paused) = (true, false);

        if self.lineup.is_spoken() {
            self.go(Step::Guess, false);
        } else if barren_turns >= STALEMATE_TURNS {
            let leader = Team::BOTH.into_iter().find(|team| self.tally(*team).0 > self.tally(team.other()).0);
            self.end_game(leader, Ending::Stalemate);
        } else {
            self.go(Step::Handover, false);
        }
    }

    fn end_game(&mut self, winner: Option<Team>, ending: Ending) {
        self.progress.outcome = Some(Outcome { winner, ending });
        self.progress.suggestions.clear();
        self.go(Step::Ending, false);
    }
}
