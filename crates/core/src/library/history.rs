//! Finished games: the whole record of each, and the short one that lists are made from.

use serde::{Deserialize, Serialize};

use crate::engine::text::normalise;
use crate::engine::{GameId, Language, Phrase, shape};
use crate::records::{Write, keys, record};
use crate::room::Finished;

/// A finished game, as each device that was there keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    /// By this device's calendar clock, since 1970.
    pub ended_ms: u64,
    #[serde(with = "shape")]
    pub finished: Finished,
}

/// What the list, its search and the statistics need of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub ended_ms: u64,
    pub game: GameId,
    #[serde(with = "shape")]
    pub headline: Phrase,
    /// Best first.
    pub results: Vec<SeatResult>,
    /// Those of the device's owner.
    pub awards: Vec<String>,
    /// Pairs of key and value that hold for the whole game.
    pub filters: Vec<(String, String)>,
    /// The game's search words and its players' names, normalised.
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatResult {
    pub name: String,
    pub rank: u8,
    pub score: i32,
    /// The device's owner, and not a friend who shared it.
    pub mine: bool,
    pub bot: bool,
    pub filters: Vec<(String, String)>,
}

impl HistoryEntry {
    pub fn summary(&self) -> Summary {
        let Finished { id, game, players, my_seats, recap, .. } = &self.finished;
        let me = my_seats.first();
        let results = recap.placings.iter().filter_map(|placing| {
            let player = players.get(placing.seat.index())?;
            Some(SeatResult {
                name: player.person.name.clone(),
                rank: placing.rank,
                score: placing.score,
                mine: Some(&placing.seat) == me,
                bot: player.bot,
                filters: placing.filters.clone(),
            })
        });
        let won = recap.awards.iter().filter(|award| me.is_some_and(|me| award.seats.contains(me)));
        let words = recap.search_words.iter().chain(players.iter().map(|player| &player.person.name));
        Summary {
            id: id.clone(),
            ended_ms: self.ended_ms,
            game: *game,
            headline: recap.summary.clone(),
            results: results.collect(),
            awards: won.map(|award| award.key.clone()).collect(),
            filters: recap.filters.clone(),
            words: search_key(&words.map(String::as_str).collect::<Vec<_>>().join(" ")),
        }
    }

    pub fn put(&self) -> Vec<Write> {
        let id = &self.finished.id;
        vec![
            Write::Put { key: keys::history(id), value: record(self) },
            Write::Put { key: keys::summary(id), value: record(&self.summary()) },
        ]
    }
}

impl Summary {
    pub fn mine(&self) -> Option<&SeatResult> {
        self.results.iter().find(|result| result.mine)
    }

    /// The game's filters and the owner's.
    pub fn all_filters(&self) -> impl Iterator<Item = &(String, String)> {
        self.filters.iter().chain(self.mine().into_iter().flat_map(|result| &result.filters))
    }

    pub fn filter(&self, key: &str) -> &str {
        self.all_filters().find(|(known, _)| known == key).map_or("", |(_, value)| value)
    }
}

/// Searching ignores every accent, so that it needs no particular keyboard.
pub(super) fn search_key(text: &str) -> String {
    normalise(text, Language::English)
}
