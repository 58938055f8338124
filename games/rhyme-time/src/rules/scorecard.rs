//! In company a rhyme pays by who else found it, so only a game played alone compares.

use parlour_core::engine::{Recap, ScoreLine, Scorecard, Seat, from_json};

use super::scoring::{Detail, Rarity, RoundResult};

const LONGEST_ROW: usize = 10;

pub fn of(recap: &Recap, seat: Seat) -> Option<Scorecard> {
    let Detail { rounds } = from_json(&recap.detail).filter(|_| recap.placings.len() == 1)?;
    let line = |round: &RoundResult| {
        Some(ScoreLine { label: round.root.word.clone(), points: *round.points.get(seat.index())? })
    };
    Some(Scorecard::new(rounds.iter().map(line).collect::<Option<_>>()?, rounds.iter().map(row).collect()))
}

/// A square for each rhyme, the rarest first.
fn row(round: &RoundResult) -> String {
    let squares = round.words.iter().filter_map(|word| match word.rarity {
        Rarity::Rare => Some('🟪'),
        Rarity::Uncommon => Some('🟦'),
        Rarity::Common => Some('🟩'),
        Rarity::Near | Rarity::Invalid => None,
    });
    let row: String = squares.take(LONGEST_ROW).collect();
    if row.is_empty() { "⬜".to_owned() } else { row }
}
