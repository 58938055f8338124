//! Each player has the racks to themselves, so any run compares unless the room gave it more time.

use parlour_core::engine::{Recap, ScoreLine, Scorecard, Seat, from_json};

use super::recap::filter;
use super::{Detail, SLOTS, Turn};

const TURNS_A_ROW: usize = 7;

pub fn of(recap: &Recap, seat: Seat) -> Option<Scorecard> {
    if filter(&recap.filters, "rules") == "eased" || filter(&recap.filters, "length") == "tutorial" {
        return None;
    }
    let Detail { rules, runs, .. } = from_json(&recap.detail)?;
    let sheet = &runs.get(seat.index())?.sheet;
    let score_after = |turns: usize| sheet.after(turns).totals(&rules).score().cast_signed();
    let line = |turn: usize| ScoreLine { label: String::new(), points: score_after(turn + 1) - score_after(turn) };
    let grid = match &sheet.turns[..] {
        [only] => vec!["🟩".repeat(only.words.len()) + &"⬜".repeat(SLOTS.saturating_sub(only.words.len()))],
        turns => turns.chunks(TURNS_A_ROW).map(|row| row.iter().map(square).collect()).collect(),
    };
    Some(Scorecard::new((0..sheet.turns.len()).map(line).collect(), grid))
}

fn square(turn: &Turn) -> char {
    match turn.points {
        0 => '⬜',
        1..15 => '🟨',
        15..25 => '🟩',
        _ => '🟪',
    }
}
