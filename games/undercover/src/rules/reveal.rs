//! The pause before a card turns, and at the end the key, laid open clue by clue.

use parlour_core::engine::{Highlight, Language, Mask, Reveal, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::turns::Progress;
use super::{Clue, Colour, LogEntry, Step, Team, Undercover, View};

const PAUSE_MS: u32 = 800;
const MATCH_POINT_MS: u32 = 1700;
pub(super) const BOARD_MS: u32 = 1000;
const TURN_MS: u32 = 1800;
const MEANING_MS: u32 = 3000;
pub(super) const KEY_MS: u32 = 3600;
const MOST_TURNS: usize = 10;
const KEY_REVEAL: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Pause,
    /// `earlier` were turned by clues that there is no time to go through.
    Board {
        words: Vec<String>,
        language: Language,
        earlier: Vec<(u8, Colour)>,
    },
    Turn(Turn),
    Key(Vec<Colour>),
}

/// A clue, and the cards that it led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub team: Team,
    /// `None` is the computer.
    pub spymaster: Option<Seat>,
    /// The cards that the computer had in mind.
    pub meant: Vec<u8>,
    pub clue: Clue,
    pub turned: Vec<(u8, Colour)>,
}

#[derive(Clone, Debug)]
pub(super) struct Turning {
    card: u8,
    before: Progress,
    undo_left: u8,
    /// It must not depend on what the card hides.
    pause_ms: u32,
}

impl Undercover {
    pub(super) fn begin_turning(&mut self, card: u8) {
        let is_match_point = Team::BOTH.into_iter().map(|team| self.tally(team)).any(|(found, all)| found + 1 == all);
        self.cards_chosen += 1;
        self.turning = Some(Turning {
            card,
            before: self.progress.clone(),
            undo_left: self.undo.len() as u8,
            pause_ms: if is_match_point { MATCH_POINT_MS } else { PAUSE_MS },
        });
    }

    pub(super) fn reveal_id(&self) -> Option<u32> {
        if self.progress.step == Step::Over {
            Some(KEY_REVEAL)
        } else {
            self.turning.as_ref().map(|_| self.cards_chosen)
        }
    }

    pub(super) fn view_before_turning(&self, viewer: Viewer) -> Option<View> {
        let turning = self.turning.as_ref().filter(|_| self.progress.step != Step::Over)?;
        let before = Self { progress: turning.before.clone(), ..self.clone() };
        Some(View { turning: Some(turning.card), undo_left: turning.undo_left, ..before.view_for(viewer) })
    }

    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let mut reveal = Reveal::default();
        if self.progress.step != Step::Over {
            reveal.add(self.turning.as_ref()?.pause_ms, Moment::Pause);
            return Some(reveal);
        }
        let mut turns = self.turns();
        turns.retain(|turn| !turn.turned.is_empty() || !turn.meant.is_empty());
        let latest = turns.split_off(turns.len().saturating_sub(MOST_TURNS));
        let is_told = |card: u8| latest.iter().flat_map(|turn| &turn.turned).any(|(told, _)| *told == card);
        let cards = (0..=u8::MAX).zip(self.key.iter().copied());
        let earlier = cards.filter(|(card, _)| self.is_revealed(usize::from(*card)) && !is_told(*card)).collect();
        reveal.add(BOARD_MS, Moment::Board { words: self.words.clone(), language: self.options.language, earlier });
        for mut turn in latest {
            mask(&mut turn.clue.word);
            reveal.add(if turn.meant.is_empty() { TURN_MS } else { MEANING_MS }, Moment::Turn(turn));
        }
        reveal.add(KEY_MS, Moment::Key(self.key.clone()));
        Some(reveal)
    }

    /// None with spoken clues.
    fn turns(&self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::new();
        for entry in &self.progress.log {
            match (entry, turns.last_mut()) {
                (LogEntry::Clue { team, seat, clue }, _) => {
                    let advice = self.meanings.iter().find(|advice| seat.is_none() && advice.clue == clue.word);
                    let meant = advice.map(|advice| advice.cards.clone()).unwrap_or_default();
                    turns.push(Turn { team: *team, spymaster: *seat, meant, clue: clue.clone(), turned: Vec::new() });
                }
                (LogEntry::Reveal { team, card, colour, .. }, Some(turn)) if turn.team == *team => {
                    turn.turned.push((*card, *colour))
                }
                _ => {}
            }
        }
        turns
    }

    /// Among the clues that found the most agents, if that was more than one.
    pub(super) fn best_clue(&self) -> Option<Highlight> {
        let turns = self.turns();
        let finds = |turn: &Turn| turn.turned.iter().filter(|(_, colour)| *colour == turn.team.colour()).count();
        let most = turns.iter().map(finds).max().filter(|most| *most > 1)?;
        let best = turns.iter().filter(|turn| finds(turn) == most);
        Highlight::longest_word(best.filter_map(|turn| Some((turn.spymaster?, turn.clue.word.as_str()))))
    }
}
