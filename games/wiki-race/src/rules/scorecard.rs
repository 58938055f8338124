//! In company a short route pays by the others' routes, so only a game played alone compares.

use parlour_core::engine::{Recap, ScoreLine, Scorecard, Seat, from_json};

use super::Detail;

const MOST_CLICKS_SHOWN: usize = 9;

pub fn of(recap: &Recap, seat: Seat) -> Option<Scorecard> {
    let Detail { source, races } = from_json(&recap.detail)?;
    if recap.placings.len() > 1 || source.is_live() {
        return None;
    }
    let mut lines = Vec::new();
    let mut grid = Vec::new();
    for race in races {
        let run = race.runs.iter().find(|run| run.seat == seat)?;
        let end = if run.finished_ms.is_some() { "🏁" } else { "❌" };
        grid.push("🟦".repeat(run.steps.len().min(MOST_CLICKS_SHOWN)) + end);
        lines.push(ScoreLine { label: format!("{} – {}", race.start, race.target), points: run.points });
    }
    Some(Scorecard::new(lines, grid))
}
