//! The daily: its seed, and the one attempt that counts.

use parlour_core::engine::Game;
use parlour_core::library::{Daily, Summary};

use super::{RackFive, Ruleset, Sheet};

const PREFIX: &str = "RF-D";

/// The seed of a calendar date. Dates are YYYYMMDD.
pub fn code_of(date: u32) -> String {
    format!("{PREFIX}{date:08}")
}

pub fn date_of(code: &str) -> Option<u32> {
    code.strip_prefix(PREFIX).filter(|digits| digits.len() == 8)?.parse().ok()
}

/// An attempt as far as it has come. `attempt` names its match.
pub fn in_play(attempt: &str, date: u32, today: u32, rules: &Ruleset, sheet: &Sheet) -> Daily {
    Daily {
        game: RackFive::CARD.id.to_owned(),
        date,
        attempt: attempt.to_owned(),
        difficulty: rules.difficulty.clone(),
        turns_played: sheet.turns.len(),
        score: sheet.totals(rules).score().cast_signed(),
        is_finished: sheet.turns.len() == rules.turns,
        is_for_streak: date == today && rules.is_full() && !rules.is_custom,
    }
}

/// The first attempts that only the history knows of: those played in a room, or before attempts were recorded.
/// `local_date` gives the calendar date of a moment.
pub fn unrecorded(recorded: &[Daily], history: &[Summary], local_date: impl Fn(u64) -> u32) -> Vec<Daily> {
    let mut earliest_first: Vec<&Summary> = history.iter().collect();
    earliest_first.sort_unstable_by_key(|game| game.ended_ms);
    let mut found: Vec<Daily> = Vec::new();
    for game in earliest_first {
        let Some((date, own)) = date_of(game.filter("seed")).zip(game.mine()) else { continue };
        let played_ms = game.filter("seconds").parse().unwrap_or(0u64).saturating_mul(1000);
        let is_on_time = [game.ended_ms.saturating_sub(played_ms), game.ended_ms].map(&local_date).contains(&date);
        if recorded.iter().chain(&found).all(|daily| daily.date != date) {
            found.push(Daily {
                game: game.game,
                date,
                attempt: game.id.clone(),
                difficulty: game.filter("difficulty").to_owned(),
                turns_played: 0,
                score: own.score,
                is_finished: true,
                is_for_streak: is_on_time && game.filter("length") == "full" && game.filter("rules") != "custom",
            });
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use parlour_core::engine::Settings;

    use super::super::{Category, Turn};
    use super::*;

    const DATE: u32 = 20_280_229;

    fn played(attempt: &str, dates: [u32; 2], length: &str, turns: usize) -> Daily {
        let turn = Turn {
            rack: String::new(),
            words: Vec::new(),
            category: Category::Chance,
            points: 10,
            banked: 0,
            hints: 0,
            timed_out: false,
        };
        let rules = Ruleset::read(&Settings::default().with("length", length), "");
        in_play(attempt, dates[0], dates[1], &rules, &Sheet { turns: vec![turn; turns], ..Sheet::default() })
    }

    #[test]
    fn the_first_attempt_keeps_its_score_so_far_whatever_is_played_later() {
        let shown = played("first", [DATE; 2], "full", 0).after(None).unwrap();
        let given_up = played("first", [DATE; 2], "full", 2).after(Some(&shown)).unwrap();
        assert_eq!((given_up.score, given_up.is_finished), (20, false));
        assert_eq!(played("second", [DATE; 2], "full", 13).after(Some(&given_up)), None);
        let after_midnight = played("first", [DATE, DATE + 72], "full", 13).after(Some(&given_up)).unwrap();
        assert_eq!(Daily::streak(&[after_midnight], DATE), 1);
    }

    #[test]
    fn a_streak_is_of_full_dailies_begun_on_their_date_and_finished() {
        let kept = [20_280_226, 20_280_228, DATE, 20_280_301].map(|date| played("any", [date; 2], "full", 13));
        assert_eq!([20_280_301, 20_280_302, 20_280_303, DATE].map(|today| Daily::streak(&kept, today)), [3, 3, 0, 2]);
        let gap = 20_280_227;
        for (dates, length, turns) in [([gap, DATE], "full", 13), ([gap; 2], "short", 6), ([gap; 2], "full", 12)] {
            assert_eq!(Daily::streak(&[&kept[..], &[played("any", dates, length, turns)]].concat(), DATE), 2);
        }
    }
}
