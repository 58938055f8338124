use parlour_core::engine::{Language, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{Clue, Colour, Lineup, LogEntry, Outcome, Step, Team, Undercover};

const LOG_SHOWN: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub language: Language,
    pub lineup: Lineup,
    pub lineup_is_playable: bool,
    /// For red and then blue.
    pub computer_spymasters: [bool; 2],
    pub has_table: bool,
    /// Row by row. Empty until the lineup is settled.
    pub cards: Vec<Card>,
    pub step: Step,
    pub team: Team,
    pub turn: u32,
    /// Agents found and agents in all, for red and then blue.
    pub tallies: [(u8, u8); 2],
    pub clue: Option<Clue>,
    pub guesses_left: Option<u8>,
    /// A clue that waits for a nod. Only those who see the key see it.
    pub proposal: Option<Clue>,
    pub vetoed: bool,
    pub suggestions: Vec<(Seat, u8)>,
    /// The card that has been chosen, in the pause before it turns.
    pub turning: Option<u8>,
    pub undo_left: u8,
    pub may_swap: bool,
    pub timer_paused: bool,
    pub idle: bool,
    pub outcome: Option<Outcome>,
    pub log: Vec<LogEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub word: String,
    pub revealed: bool,
    pub colour: Option<Colour>,
}

impl Undercover {
    fn shows_key_to(&self, viewer: Viewer) -> bool {
        self.progress.step == Step::Over || (self.lineup.sees_key(viewer) && !self.words.is_empty())
    }

    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let progress = &self.progress;
        let sees_key = self.shows_key_to(viewer);
        let card = |(index, word): (usize, &String)| {
            let revealed = self.is_revealed(index);
            Card { word: word.clone(), revealed, colour: (revealed || sees_key).then(|| self.key[index]) }
        };
        View {
            language: self.options.language,
            lineup: self.lineup.clone(),
            lineup_is_playable: self.is_playable(),
            computer_spymasters: Team::BOTH.map(|team| self.has_computer_spymaster(team)),
            has_table: self.has_table,
            cards: self.words.iter().enumerate().map(card).collect(),
            step: progress.step,
            team: progress.team,
            turn: progress.turn,
            tallies: Team::BOTH.map(|team| self.tally(team)),
            clue: progress.clue.clone(),
            guesses_left: progress.guesses_left,
            proposal: progress.proposal.as_ref().filter(|_| sees_key).map(|(_, clue)| clue.clone()),
            vetoed: progress.vetoed,
            suggestions: progress.suggestions.clone(),
            turning: None,
            undo_left: if progress.step == Step::Over { 0 } else { self.undo.len() as u8 },
            may_swap: self.may_swap(),
            timer_paused: self.timer_paused,
            idle: self.is_idle() && progress.step.is_turn(),
            outcome: progress.outcome,
            log: progress.log[progress.log.len().saturating_sub(LOG_SHOWN)..].to_vec(),
        }
    }
}
