//! A race's points, and the game's awards.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use parlour_core::engine::{Award, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json, yes_or_no};
use serde::{Deserialize, Serialize};

use super::options::Options;
use super::race::Race;
use super::{Source, Step, WikiRace};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub seat: Seat,
    pub steps: Vec<Step>,
    pub finished_ms: Option<u32>,
    pub one_away: bool,
    pub points: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceResult {
    pub start: String,
    pub target: String,
    pub shortest: Option<Vec<String>>,
    /// Finishers by their times, and then the rest by their points.
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub source: Source,
    pub races: Vec<RaceResult>,
}

impl RaceResult {
    pub(super) fn of(race: &Race, racers: impl Iterator<Item = Seat>, options: Options) -> Self {
        let run = |seat: Seat| Run {
            seat,
            steps: race.racers[seat.index()].steps.clone(),
            finished_ms: race.finished_ms(seat),
            one_away: race.is_one_away(seat),
            points: 0,
        };
        let mut result = Self {
            start: race.start.title.clone(),
            target: race.target.title.clone(),
            shortest: race.shortest.clone(),
            runs: racers.map(run).collect(),
        };
        // Alone, the shortest path is the rival.
        let fewest = result.shortest_clicks().filter(|_| result.runs.len() == 1).or(result.fewest_clicks());
        for run in &mut result.runs {
            let clicks = run.steps.len();
            let saved = fewest.filter(|_| options.pays_efficiency).map_or(0, |best| (best + 3).saturating_sub(clicks));
            run.points = match run.finished_ms {
                Some(ms) => 500 + 5 * (options.time_ms.saturating_sub(ms) / 1000) as i32 + 50 * saved as i32,
                None if run.one_away && options.pays_one_away => 200,
                None => 50 + 10 * clicks.min(10) as i32,
            };
        }
        result.runs.sort_unstable_by_key(|run| (run.finished_ms.unwrap_or(u32::MAX), Reverse(run.points), run.seat));
        result
    }

    fn finishers(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| run.finished_ms.is_some())
    }

    fn fewest_clicks(&self) -> Option<usize> {
        self.finishers().map(|run| run.steps.len()).min()
    }

    fn shortest_clicks(&self) -> Option<usize> {
        self.shortest.as_ref().map(|route| route.len() - 1)
    }
}

impl WikiRace {
    fn runs_of(&self, seat: Seat) -> impl Iterator<Item = (&RaceResult, &Run)> {
        self.results.iter().filter_map(move |race| Some((race, race.runs.iter().find(|run| run.seat == seat)?)))
    }

    pub(super) fn totals(&self) -> Vec<i32> {
        Seat::all(self.flow.seat_count()).map(|seat| self.runs_of(seat).map(|(_, run)| run.points).sum()).collect()
    }

    pub(super) fn summed_up(&self) -> Recap {
        let seats = || Seat::all(self.flow.seat_count());
        let tally = |counts: &dyn Fn(&RaceResult, &Run) -> bool| -> Vec<usize> {
            seats().map(|seat| self.runs_of(seat).filter(|(race, run)| counts(race, run)).count()).collect()
        };
        let any = |counts: Vec<usize>| seats().filter(|seat| counts[seat.index()] > 0).collect();
        let clicks = |run: &Run| run.finished_ms.map(|_| run.steps.len());
        let titles = |seat| self.runs_of(seat).flat_map(|(_, run)| &run.steps).map(|step| step.title.clone());
        let first = tally(&|race, run| run.finished_ms.is_some() && run.finished_ms == race.runs[0].finished_ms);
        let fewest = tally(&|race, run| clicks(run).is_some() && clicks(run) == race.fewest_clicks());
        let optimal =
            tally(&|race, run| clicks(run).zip(race.shortest_clicks()).is_some_and(|(own, best)| own <= best));
        let visited: Vec<usize> = seats().map(|seat| titles(seat).collect::<BTreeSet<_>>().len()).collect();
        let awards = [
            Award::earned(text::AWARD_SPEED_RUNNER, "trophy", best_seats(first)),
            Award::earned(text::AWARD_EFFICIENCY, "target", best_seats(fewest)),
            Award::earned(text::AWARD_TOURIST, "map", best_seats(visited)),
            Award::earned(text::AWARD_OPTIMAL, "route", any(optimal)),
            Award::earned(text::AWARD_ALMOST, "map-pin", any(tally(&|_, run| run.one_away))),
        ];
        let filters = |seat| {
            let best = self.runs_of(seat).filter_map(|(_, run)| clicks(run)).min();
            let mut filters = pairs(&[("finished", &yes_or_no(best.is_some()))]);
            filters.extend(best.into_iter().flat_map(|best| pairs(&[("clicks", &best)])));
            filters
        };
        let ends = || self.results.iter().flat_map(|race| [race.start.clone(), race.target.clone()]);
        Recap {
            placings: placings_by_score(&self.totals(), filters),
            awards: awards.into_iter().flatten().collect(),
            summary: ends().take(2).fold(Phrase::new(text::SUMMARY), Phrase::with),
            search_words: ends().chain(seats().flat_map(titles)).collect::<BTreeSet<_>>().into_iter().collect(),
            filters: pairs(&[("races", &self.results.len())]),
            detail: to_json(&Detail { source: self.options.source, races: self.results.clone() }),
        }
    }
}
