//! Nobody's points depend on anybody else's, so any seat that had every question compares.

use parlour_core::engine::{Recap, ScoreLine, Scorecard, Seat, from_json};

use super::Detail;

pub fn of(recap: &Recap, seat: Seat) -> Option<Scorecard> {
    let mut lines = Vec::new();
    let mut squares = String::new();
    for result in from_json::<Detail>(&recap.detail)?.questions {
        let outcome = result.outcomes.iter().find(|outcome| outcome.seat == seat)?;
        squares.push(match outcome.option {
            None => '⬜',
            Some(_) if result.is_right(outcome) => '🟩',
            Some(_) => '🟥',
        });
        lines.push(ScoreLine { points: outcome.change, label: result.question.text });
    }
    Some(Scorecard::new(lines, vec![squares]))
}
