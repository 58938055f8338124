//! The leaderboards and the daily streak, all read off the history.

use std::cmp::Reverse;

use super::recap::filter;
use crate::library::{SeatResult, Summary};

const DAY_MS: u64 = 86_400_000;
const DAILY_PREFIX: &str = "RF-D";

/// The seed of a calendar date, given as YYYYMMDD.
pub fn daily_code(date: u32) -> String {
    format!("{DAILY_PREFIX}{date:08}")
}

/// Days since 1970.
fn day_number(date: u32) -> i64 {
    let (year, month, day) = (i64::from(date / 10_000), i64::from(date / 100 % 100), i64::from(date % 100));
    // With March first, a leap day is the last of its year.
    let (year, month) = if month <= 2 { (year - 1, month + 9) } else { (year, month - 3) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
}

fn daily_date(game: &Summary) -> Option<u32> {
    game.filter("seed").strip_prefix(DAILY_PREFIX).filter(|digits| digits.len() == 8)?.parse().ok()
}

/// Days in a row with a daily played, up to today or yesterday. One played long after its date is no part of it.
pub fn streak(history: &[Summary], today: u32) -> usize {
    let on_time = |game: &Summary| {
        Some(day_number(daily_date(game)?)).filter(|day| day.abs_diff((game.ended_ms / DAY_MS).cast_signed()) <= 2)
    };
    let days: Vec<i64> = history.iter().filter(|game| game.mine().is_some()).filter_map(on_time).collect();
    let today = day_number(today);
    let latest = if days.contains(&today) { today } else { today - 1 };
    (0..).take_while(|back| days.contains(&(latest - back))).count()
}

/// The attempt that counts for a seed and a difficulty.
pub fn first_attempt<'a>(history: &'a [Summary], code: &str, difficulty: &str) -> Option<&'a Summary> {
    let attempts = history.iter().filter(|game| game.filter("seed") == code && game.filter("difficulty") == difficulty);
    attempts.filter(|game| game.mine().is_some()).min_by_key(|game| game.ended_ms)
}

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

    pub fn is_custom(&self) -> bool {
        self.game.filter("rules") == "custom"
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
pub fn own_runs(history: &[Summary]) -> Vec<Row<'_>> {
    let counts = |game: &&Summary| {
        let is_first = || {
            first_attempt(history, game.filter("seed"), game.filter("difficulty"))
                .is_some_and(|first| first.id == game.id)
        };
        game.filter("length") != "tutorial" && (daily_date(game).is_none() || is_first())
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
    use super::*;

    fn run(seed: &str, day: i64, score: i32, parts: [u32; 2]) -> Summary {
        let pairs =
            |pairs: &[(&str, String)]| pairs.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect();
        let filters = pairs(&[("hints", parts[0].to_string()), ("seconds", parts[1].to_string())]);
        Summary {
            id: format!("{seed}/{day}"),
            ended_ms: day.cast_unsigned() * DAY_MS,
            game: "rack-five".into(),
            headline: "any".into(),
            results: vec![SeatResult { name: "Me".into(), rank: 1, score, mine: true, bot: false, filters }],
            awards: Vec::new(),
            filters: pairs(&[("seed", seed.to_owned())]),
            words: String::new(),
        }
    }

    #[test]
    fn a_streak_runs_over_month_ends_leap_days_and_a_clock_set_back() {
        assert_eq!([19_700_101, 20_000_301, 20_261_225].map(day_number), [0, 11_017, 20_812]);
        let played = |date: u32| run(&daily_code(date), day_number(date), 0, [0, 0]);
        let mut history = [20_280_226, 20_280_228, 20_280_229, 20_280_301].map(played).to_vec();
        history.push(run(&daily_code(20_280_227), day_number(20_280_301), 0, [0, 0]));
        assert_eq!([20_280_301, 20_280_302, 20_280_303, 20_280_229].map(|today| streak(&history, today)), [3, 3, 0, 2]);
    }

    #[test]
    fn ties_go_to_fewer_hints_then_less_time_then_the_earlier_run_and_a_daily_counts_once() {
        let daily = daily_code(20_260_101);
        let history = [
            run("late", 9, 100, [0, 60]),
            run("early", 8, 100, [0, 60]),
            run("slow", 1, 100, [0, 90]),
            run("hinted", 1, 100, [1, 10]),
            run(&daily, 3, 500, [0, 0]),
            run(&daily, 2, 101, [2, 999]),
        ];
        let order: Vec<_> = own_runs(&history).iter().map(|row| (row.game.filter("seed"), row.score)).collect();
        assert_eq!(order, [(&*daily, 101), ("early", 100), ("late", 100), ("slow", 100), ("hinted", 100)]);
    }
}
