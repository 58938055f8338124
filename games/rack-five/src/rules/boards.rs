//! The leaderboards, read off the history.

use std::cmp::Reverse;

use parlour_core::library::{Daily, SeatResult, Summary};

use super::daily;
use super::recap::filter;

/// The values of the `rules` filter. Runs under one are never ranked against another's.
pub const BOARDS: [&str; 3] = ["standard", "eased", "custom"];

/// One run on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub game: &'a Summary,
    pub name: &'a str,
    pub score: i32,
    /// `None` for a challenger, of whom the list keeps only name and score.
    pub result: Option<&'a SeatResult>,
}

impl Row<'_> {
    pub fn part(&self, key: &str) -> u32 {
        self.result.and_then(|result| filter(&result.filters, key).parse().ok()).unwrap_or(0)
    }

    pub fn board(&self) -> &str {
        self.game.filter("rules")
    }
}

fn sorted(mut rows: Vec<Row>) -> Vec<Row> {
    rows.sort_by_cached_key(|row| (Reverse(row.score), row.part("hints"), row.part("seconds"), row.game.ended_ms));
    rows
}

fn row<'a>(game: &'a Summary, result: &'a SeatResult) -> Row<'a> {
    Row { game, name: &result.name, score: result.score, result: Some(result) }
}

/// The owner's runs, best first. `history` holds this game's alone.
pub fn own_runs<'a>(history: &'a [Summary], dailies: &[Daily]) -> Vec<Row<'a>> {
    let is_first_attempt = |game: &Summary, date: u32| {
        let Some(first) = dailies.iter().find(|first| first.date == date && first.is_finished) else { return false };
        let is_that_run = |run: &&Summary| {
            run.filter("seed") == game.filter("seed")
                && run.filter("difficulty") == first.difficulty
                && run.mine().is_some_and(|own| own.score == first.score)
        };
        history.iter().filter(is_that_run).min_by_key(|run| run.ended_ms).is_some_and(|run| run.id == game.id)
    };
    let counts = |game: &&Summary| {
        game.filter("length") != "tutorial"
            && daily::date_of(game.filter("seed")).is_none_or(|date| is_first_attempt(game, date))
    };
    sorted(history.iter().filter(counts).filter_map(|game| Some(row(game, game.mine()?))).collect())
}

/// Other people's runs, from rooms and from challenge links, best first.
pub fn friends_runs(history: &[Summary]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for game in history {
        rows.extend(game.results.iter().filter(|result| !result.mine && !result.bot).map(|result| row(game, result)));
        let challenger = game.filter("to-beat").parse().ok().map(|score| Row {
            game,
            name: game.filter("challenger"),
            score,
            result: None,
        });
        let is_same = |one: &Row, other: &Row| {
            (one.name, one.score, one.game.filter("seed")) == (other.name, other.score, other.game.filter("seed"))
        };
        let fresh = challenger.filter(|new| !rows.iter().any(|known| is_same(known, new)));
        rows.extend(fresh);
    }
    sorted(rows)
}

#[cfg(test)]
mod tests {
    use parlour_core::engine::Text;

    use super::*;

    const DAY_MS: u64 = 86_400_000;

    fn run(seed: &str, day: i64, score: i32, parts: [u32; 2]) -> Summary {
        let pairs =
            |pairs: &[(&str, String)]| pairs.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect();
        let filters = pairs(&[("hints", parts[0].to_string()), ("seconds", parts[1].to_string())]);
        Summary {
            id: format!("{seed}/{day}"),
            ended_ms: day.cast_unsigned() * DAY_MS,
            game: crate::card::CARD.id,
            headline: Text::new("any").into(),
            results: vec![SeatResult { name: "Me".into(), rank: 1, score, mine: true, bot: false, filters }],
            awards: Vec::new(),
            filters: pairs(&[("seed", seed.to_owned())]),
            words: String::new(),
        }
    }

    #[test]
    fn ties_go_to_fewer_hints_then_less_time_then_the_earlier_run_and_a_daily_counts_once() {
        let daily = daily::code_of(20_260_101);
        let history = [
            run("late", 9, 100, [0, 60]),
            run("early", 8, 100, [0, 60]),
            run("slow", 1, 100, [0, 90]),
            run("hinted", 1, 100, [1, 10]),
            run(&daily, 3, 500, [0, 0]),
            run(&daily, 2, 101, [2, 999]),
        ];
        let dailies = daily::unrecorded(&[], &history, |_| 0);
        assert!(own_runs(&history[..5], &dailies).iter().all(|row| row.score == 100), "the first was deleted");
        let order: Vec<_> =
            own_runs(&history, &dailies).iter().map(|row| (row.game.filter("seed"), row.score)).collect();
        assert_eq!(order, [(&*daily, 101), ("early", 100), ("late", 100), ("slow", 100), ("hinted", 100)]);
    }
}
