use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Mask, Phrase, Seat, Text, from_json, to_json};

/// What is kept of a finished game. History is made of these, never of logs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recap {
    /// Best first. Empty when the game had no named players.
    pub placings: Vec<Placing>,
    pub awards: Vec<Award>,
    pub summary: Phrase,
    pub search_words: Vec<String>,
    /// Pairs of filter key and value that hold for the whole game.
    pub filters: Vec<(String, String)>,
    /// The game's own account of itself, in JSON.
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub seat: Seat,
    /// From 1. Tied players and team-mates share one.
    pub rank: u8,
    pub score: i32,
    /// Pairs of filter key and value that hold for this seat.
    pub filters: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub key: String,
    pub icon: String,
    pub seats: Vec<Seat>,
}

impl Placing {
    /// The filter that names a seat's team by its colour.
    pub const TEAM: &str = "team";

    pub fn team(&self) -> Option<&str> {
        self.filters.iter().find(|(key, _)| key == Self::TEAM).map(|(_, team)| team.as_str())
    }
}

impl Recap {
    const WON_TOGETHER: &str = "won-together";

    /// For a game in which all win or all lose.
    #[must_use]
    pub fn played_together(mut self, is_won: bool) -> Self {
        self.filters.extend(pairs(&[(Self::WON_TOGETHER, &yes_or_no(is_won))]));
        self
    }

    /// `None` if they played against each other.
    pub fn won_together(&self) -> Option<bool> {
        self.filters.iter().find(|(key, _)| key == Self::WON_TOGETHER).map(|(_, won)| won == yes_or_no(true))
    }

    /// An award that more than half would share says nothing about anybody.
    #[must_use]
    pub fn without_common_awards(mut self) -> Self {
        self.awards.retain(|award| 2 * award.seats.len() <= self.placings.len());
        self
    }

    /// Masks the search words, and lets the game mask its detail.
    pub fn mask<D: Serialize + DeserializeOwned>(&mut self, mask: Mask, mask_detail: impl FnOnce(&mut D)) {
        self.search_words.iter_mut().for_each(mask);
        if let Some(mut detail) = from_json(&self.detail) {
            mask_detail(&mut detail);
            self.detail = to_json(&detail);
        }
    }
}

impl Award {
    /// `None` when nobody earned it, since such an award is not shown. `name` is the game's `award.KEY`.
    pub fn earned(name: Text, icon: &str, seats: Vec<Seat>) -> Option<Self> {
        let key = name.key().rsplit('.').next()?;
        (!seats.is_empty()).then(|| Self { key: key.to_owned(), icon: icon.to_owned(), seats })
    }
}

/// Each seat's rank when more is better: one more than the number of seats ahead of it.
pub fn rank_by(merits: &[i32]) -> Vec<u8> {
    let ahead = |merit: &i32| merits.iter().filter(|other| *other > merit).count();
    merits.iter().map(|merit| u8::try_from(ahead(merit) + 1).unwrap_or(u8::MAX)).collect()
}

/// Everybody's placing when a higher score is better, best first.
pub fn placings_by_score(scores: &[i32], filters: impl Fn(Seat) -> Vec<(String, String)>) -> Vec<Placing> {
    let mut placings: Vec<Placing> = Vec::new();
    for ((seat, score), rank) in Seat::all(scores.len()).zip(scores).zip(rank_by(scores)) {
        placings.insert(
            placings.partition_point(|ahead| ahead.rank <= rank),
            Placing { seat, rank, score: *score, filters: filters(seat) },
        );
    }
    placings
}

/// Filter keys with their values.
pub fn pairs(pairs: &[(&str, &dyn Display)]) -> Vec<(String, String)> {
    pairs.iter().map(|(key, value)| ((*key).to_owned(), value.to_string())).collect()
}

pub fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

/// The seats that share the highest count, if that is above zero.
pub fn best_seats<T: Ord + Default>(counts: impl IntoIterator<Item = T>) -> Vec<Seat> {
    let counts: Vec<T> = counts.into_iter().collect();
    let best = counts.iter().max().filter(|best| **best > T::default());
    Seat::all(counts.len()).filter(|seat| counts.get(seat.index()) == best).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_award_is_shared_by_at_most_half() {
        let kept = |players: usize| {
            let recap = Recap {
                placings: placings_by_score(&vec![0; players], |_| Vec::new()),
                awards: (1..=players)
                    .filter_map(|count| Award::earned(Text::new("any"), "star", Seat::all(count).collect()))
                    .collect(),
                summary: Text::new("any").into(),
                search_words: Vec::new(),
                filters: Vec::new(),
                detail: String::new(),
            };
            recap.without_common_awards().awards.len()
        };
        assert_eq!([1, 2, 3, 4, 5].map(kept), [0, 1, 1, 2, 2]);
    }

    #[test]
    fn ties_share_a_rank_and_an_award() {
        assert_eq!(rank_by(&[5, 9, 5, -1]), [2, 1, 2, 4]);
        assert_eq!(best_seats([3, 1, 3]), [Seat(0), Seat(2)]);
        assert_eq!(Award::earned(Text::new("best"), "star", best_seats([0, -1])), None);
    }
}
