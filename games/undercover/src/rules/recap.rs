//! Scores, awards and the history entry, all read off the log.

use parlour_core::engine::{Award, Language, Phrase, Placing, Recap, Seat, best_seats, rank_by, to_json};
use serde::{Deserialize, Serialize};

use super::associations::Advice;
use super::{Agent, Colour, Ending, Lineup, LogEntry, Outcome, Team, Undercover};
use crate::text;

const WINNING_SPYMASTER: i32 = 500;
const WINNING_OPERATIVE: i32 = 400;
const LOSS: i32 = 100;
const FIND_FOR_SPYMASTER: i32 = 20;
const FIND_FOR_OPERATIVE: i32 = 50;
const ASSASSIN: i32 = -200;
const MASTERMIND_FINDS: usize = 3;
const SPEEDRUN_TURNS: usize = 5;

/// All that a replay needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub language: Language,
    pub words: Vec<String>,
    pub key: Vec<Colour>,
    pub lineup: Lineup,
    pub log: Vec<LogEntry>,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub meanings: Vec<Advice>,
}

/// What one seat did.
#[derive(Clone, Copy, Default)]
struct Record {
    finds: usize,
    finds_from_clues: usize,
    best_clue_finds: usize,
    longest_clue: usize,
    met_assassin: bool,
}

impl Ending {
    pub fn name(self) -> &'static str {
        match self {
            Self::AllFound => "all-found",
            Self::Assassin => "assassin",
            Self::Stalemate => "stalemate",
            Self::Forfeit => "forfeit",
        }
    }
}

impl Outcome {
    pub fn summary(self) -> Phrase {
        let key = match self.winner {
            Some(team) => text::WON.key(&format!("{}.{}", team.name(), self.ending.name())),
            None => return text::DRAW.into(),
        };
        Phrase { key: key.into(), args: Vec::new() }
    }
}

impl Undercover {
    pub(super) fn recap_of(&self, outcome: Outcome) -> Recap {
        let log = &self.progress.log;
        let clues = log.iter().filter_map(LogEntry::clue).map(|clue| &clue.word);
        let detail = Detail {
            language: self.options.language,
            words: self.words.clone(),
            key: self.key.clone(),
            lineup: self.lineup.clone(),
            log: log.clone(),
            outcome,
            meanings: self.meanings.clone(),
        };
        let (placings, awards) = match &self.lineup {
            Lineup::Stations(_) => (Vec::new(), Vec::new()),
            Lineup::Teams(agents) => {
                let records = records(log, agents.len());
                (placings(agents, &records, outcome.winner), awards(agents, &records, log, outcome))
            }
        };
        let recap = Recap {
            placings,
            awards,
            summary: outcome.summary(),
            search_words: clues.chain(&self.words).cloned().collect(),
            filters: vec![("ending".into(), outcome.ending.name().into())],
            detail: to_json(&detail),
        };
        match Team::BOTH.into_iter().find(|team| self.lineup.has_nobody(*team)) {
            Some(rival) => recap.played_together(outcome.winner == Some(rival.other())),
            None => recap,
        }
    }
}

fn records(log: &[LogEntry], seats: usize) -> Vec<Record> {
    let mut records = vec![Record::default(); seats];
    let mut spymaster = None;
    let mut clue_finds = 0;
    for entry in log {
        match entry {
            LogEntry::Clue { seat, clue, .. } => {
                (spymaster, clue_finds) = (*seat, 0);
                if let Some(record) = seat.map(|seat| &mut records[seat.index()]) {
                    record.longest_clue = record.longest_clue.max(clue.word.chars().count());
                }
            }
            LogEntry::Reveal { team, seat, colour, .. } => {
                let found = usize::from(*colour == team.colour());
                clue_finds += found;
                if let Some(giver) = spymaster.map(|seat: Seat| &mut records[seat.index()]) {
                    giver.finds_from_clues += found;
                    giver.best_clue_finds = giver.best_clue_finds.max(clue_finds);
                }
                if let Some(guesser) = seat.map(|seat| &mut records[seat.index()]) {
                    guesser.finds += found;
                    guesser.met_assassin |= *colour == Colour::Assassin;
                }
            }
            LogEntry::TurnEnded { .. } => spymaster = None,
        }
    }
    records
}

fn placings(agents: &[Agent], records: &[Record], winner: Option<Team>) -> Vec<Placing> {
    let won = |agent: &Agent| Some(agent.team) == winner;
    let ranks = rank_by(&agents.iter().map(|agent| i32::from(won(agent))).collect::<Vec<_>>());
    let mut placings: Vec<Placing> = Vec::new();
    for seat in Seat::all(agents.len()) {
        let agent = agents[seat.index()];
        let record = records[seat.index()];
        let rank = ranks[seat.index()];
        let base = match (won(&agent), agent.spymaster) {
            (true, true) => WINNING_SPYMASTER,
            (true, false) => WINNING_OPERATIVE,
            (false, _) => LOSS,
        };
        let score = base
            + FIND_FOR_SPYMASTER * record.finds_from_clues as i32
            + FIND_FOR_OPERATIVE * record.finds as i32
            + ASSASSIN * i32::from(record.met_assassin);
        let role = if agent.spymaster { "spymaster" } else { "operative" };
        let filters = vec![("team".into(), agent.team.name().into()), ("role".into(), role.into())];
        let place = placings.iter().take_while(|ahead| (ahead.rank, -ahead.score) <= (rank, -score)).count();
        placings.insert(place, Placing { seat, rank, score, filters });
    }
    placings
}

fn awards(agents: &[Agent], records: &[Record], log: &[LogEntry], outcome: Outcome) -> Vec<Award> {
    let those = |earned: &dyn Fn(usize) -> bool| Seat::all(agents.len()).filter(|seat| earned(seat.index())).collect();
    let best = |count: fn(&Record) -> usize| best_seats(records.iter().map(count));
    let turns_of = |of: Team| {
        let ended = log.iter().filter(|entry| matches!(entry, LogEntry::TurnEnded { team, .. } if *team == of)).count();
        ended + usize::from(matches!(log.last(), Some(LogEntry::Reveal { team, .. }) if *team == of))
    };
    let quick = |team: &Team| outcome.ending == Ending::AllFound && turns_of(*team) <= SPEEDRUN_TURNS;
    let speedrunners = outcome.winner.filter(quick);
    [
        Award::earned(
            text::AWARD_MASTERMIND,
            "brain",
            those(&|seat| records[seat].best_clue_finds >= MASTERMIND_FINDS),
        ),
        Award::earned(text::AWARD_SHARPSHOOTER, "crosshair", best(|record| record.finds)),
        Award::earned(text::AWARD_OOPS, "skull", those(&|seat| records[seat].met_assassin)),
        Award::earned(text::AWARD_SPEEDRUNNER, "timer", those(&|seat| Some(agents[seat].team) == speedrunners)),
        Award::earned(text::AWARD_LINGUIST, "book-open", best(|record| record.longest_clue)),
    ]
    .into_iter()
    .flatten()
    .collect()
}
