//! Finding games in the history, and adding them up.

use std::collections::{BTreeMap, BTreeSet};

use super::Summary;
use super::history::search_key;
use crate::engine::GameId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub text: String,
    pub game: Option<GameId>,
    pub wanted: BTreeMap<String, Wanted>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Value(String),
    Between(i64, i64),
}

/// The values that one of a game's filters takes in this history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Facet {
    Values(BTreeSet<String>),
    Numbers(BTreeSet<i64>),
}

impl Search {
    /// The places of the games that fit. Each game's name in the interface's language is searched too.
    pub fn run(&self, all: &[Summary], game_name: impl Fn(GameId) -> String) -> Vec<usize> {
        let text = search_key(&self.text);
        let mut names: BTreeMap<GameId, String> = BTreeMap::new();
        let mut fits = |summary: &Summary| {
            let name = names.entry(summary.game).or_insert_with(|| search_key(&game_name(summary.game)));
            self.game.is_none_or(|game| game == summary.game)
                && text.split(' ').all(|word| summary.words.contains(word) || name.contains(word))
                && self
                    .wanted
                    .iter()
                    .all(|(key, wanted)| summary.all_filters().any(|(of, value)| of == key && wanted.accepts(value)))
        };
        (0..all.len()).filter(|place| fits(&all[*place])).collect()
    }

    pub fn facets(all: &[Summary], game: GameId) -> Vec<(String, Facet)> {
        let mut values: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (key, value) in all.iter().filter(|summary| summary.game == game).flat_map(Summary::all_filters) {
            values.entry(key).or_default().insert(value);
        }
        let facet = |values: BTreeSet<&str>| match values.iter().map(|value| value.parse().ok()).collect() {
            Some(numbers) => Facet::Numbers(numbers),
            None => Facet::Values(values.into_iter().map(str::to_owned).collect()),
        };
        values.into_iter().map(|(key, values)| (key.to_owned(), facet(values))).collect()
    }
}

impl Wanted {
    fn accepts(&self, value: &str) -> bool {
        match self {
            Self::Value(wanted) => wanted == value,
            Self::Between(least, most) => value.parse().is_ok_and(|number| (*least..=*most).contains(&number)),
        }
    }
}

/// The owner's record over some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: usize,
    /// Games with a rival, and how many of them were won.
    pub contested: usize,
    pub won: usize,
    pub highest: Option<i32>,
    pub lowest: Option<i32>,
    pub mean: Option<i64>,
    pub awards: BTreeMap<String, usize>,
}

impl Statistics {
    pub fn of(games: &[&Summary]) -> Self {
        let scores = || games.iter().filter_map(|game| game.mine()).map(|result| result.score);
        let contested = || games.iter().filter(|game| game.results.len() > 1 && game.mine().is_some());
        // In a draw everybody is first, and nobody has won.
        let is_won = |game: &&&Summary| {
            game.mine().is_some_and(|me| me.rank == 1) && game.results.iter().any(|other| other.rank > 1)
        };
        let mut awards = BTreeMap::new();
        games.iter().flat_map(|game| &game.awards).for_each(|award| *awards.entry(award.clone()).or_default() += 1);
        Self {
            played: games.len(),
            contested: contested().count(),
            won: contested().filter(is_won).count(),
            highest: scores().max(),
            lowest: scores().min(),
            mean: scores().map(i64::from).sum::<i64>().checked_div(scores().count() as i64),
            awards,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Text;
    use crate::library::SeatResult;

    fn game(game: &str, words: &str, (rank, score): (u8, i32), rounds: u8) -> Summary {
        let result = |rank, mine| SeatResult {
            name: String::new(),
            rank,
            score,
            mine,
            bot: false,
            filters: vec![("team".into(), "red".into())],
        };
        Summary {
            id: words.into(),
            ended_ms: 0,
            game: GameId::parse(game).unwrap(),
            headline: Text::new("any").into(),
            results: vec![result(rank, true), result(3 - rank, false)],
            awards: vec!["best".into()],
            filters: vec![("rounds".into(), rounds.to_string())],
            words: search_key(words),
        }
    }

    fn history() -> Vec<Summary> {
        vec![game("a", "Işık Ada", (1, 30), 2), game("a", "moon Ada", (2, -10), 10), game("b", "moon", (1, 5), 2)]
    }

    #[test]
    fn words_games_and_filters_all_narrow_the_list() {
        let all = history();
        let found = |text: &str, game: &str, wanted: &[(&str, Wanted)]| {
            let wanted = wanted.iter().map(|(key, wanted)| ((*key).to_owned(), wanted.clone())).collect();
            let search = Search { text: text.into(), game: GameId::parse(game).filter(|id| !id.is_empty()), wanted };
            search
                .run(&all, |game| format!("Game-{game}"))
                .iter()
                .map(|place| all[*place].id.clone())
                .collect::<Vec<_>>()
        };
        assert_eq!(found(" ADA  isik", "", &[]), ["Işık Ada"]);
        assert_eq!(found("game-b", "", &[]), ["moon"]);
        assert_eq!(
            found("", "a", &[("rounds", Wanted::Between(3, 10)), ("team", Wanted::Value("red".into()))]),
            ["moon Ada"]
        );
        let facets =
            [("rounds".into(), Facet::Numbers([2, 10].into())), ("team".into(), Facet::Values(["red".into()].into()))];
        assert_eq!(Search::facets(&all, GameId::new("a")), facets);
    }

    #[test]
    fn statistics_add_up_the_owners_results() {
        let expected = Statistics {
            played: 3,
            contested: 3,
            won: 2,
            highest: Some(30),
            lowest: Some(-10),
            mean: Some(8),
            awards: [("best".into(), 3)].into(),
        };
        assert_eq!(Statistics::of(&history().iter().collect::<Vec<_>>()), expected);
    }
}
