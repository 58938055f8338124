//! The shortest route, and beside it everybody's, the winner's last.

use parlour_core::engine::{Reveal, Seat, groups};
use serde::{Deserialize, Serialize};

use super::{RaceResult, Run, WikiRace};

const MOST_GROUPS: usize = 4;
const LARGEST_GROUP: usize = 3;
const COURSE_MS: u32 = 2600;
const ROUTES_MS: u32 = 3800;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Course { start: String, target: String, shortest: Option<Vec<String>> },
    Routes { runs: Vec<Run>, is_last: bool },
}

impl RaceResult {
    pub(super) fn staged(mut self) -> Reveal<Moment> {
        self.runs.reverse();
        let mut reveal = Reveal::default();
        reveal.add(COURSE_MS, Moment::Course { start: self.start, target: self.target, shortest: self.shortest });
        for runs in groups(&self.runs, MOST_GROUPS, LARGEST_GROUP) {
            reveal.add(ROUTES_MS, Moment::Routes { runs: runs.to_vec(), is_last: runs.last() == self.runs.last() });
        }
        reveal
    }

    pub(super) fn gains(&self, seats: usize) -> Vec<i32> {
        let points = |seat: Seat| self.runs.iter().find(|run| run.seat == seat).map_or(0, |run| run.points);
        Seat::all(seats).map(points).collect()
    }
}

impl WikiRace {
    pub(super) fn staged(&self) -> Option<Reveal<Moment>> {
        let result = self.results.last()?;
        let gains = result.gains(self.flow.seat_count());
        Some(result.clone().staged().with_scores(gains, self.totals(), self.flow.is_last()))
    }
}
