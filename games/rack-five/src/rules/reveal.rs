//! In company, the hands are turned over from the lowest, and the best word comes last.

use parlour_core::engine::{Mask, Reveal, Seat, groups};
use serde::{Deserialize, Serialize};

use super::{Category, Player, RackFive, word_value};

const MOST_GROUPS: usize = 5;
const LARGEST_GROUP: usize = 4;
const HANDS_MS: u32 = 1900;
const HAND_MS: u32 = 500;
const BEST_MS: u32 = 2400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Hands { hands: Vec<TurnedHand>, is_last: bool },
    BestWord { seats: Vec<Seat>, word: String, value: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnedHand {
    pub seat: Seat,
    pub words: Vec<String>,
    pub category: Category,
    /// All that the turn added to the score.
    pub points: i32,
}

impl RackFive {
    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let score = |player: &Player, turns| player.run.sheet.after(turns).totals(&self.rules).score().cast_signed();
        let turned = |(seat, player): (Seat, &Player)| {
            let turn = player.run.sheet.turns.last()?;
            let points = score(player, self.turn) - score(player, self.turn - 1);
            Some(TurnedHand { seat, words: turn.words.clone(), category: turn.category, points })
        };
        let mut hands: Vec<TurnedHand> =
            Seat::all(self.players.len()).zip(&self.players).map(turned).collect::<Option<_>>()?;
        let gains = hands.iter().map(|hand| hand.points).collect();
        let best = best_word(&hands, mask);
        hands.sort_unstable_by_key(|hand| (hand.points, hand.seat));
        hands.iter_mut().flat_map(|hand| &mut hand.words).for_each(mask);

        let mut reveal = Reveal::default();
        for group in groups(&hands, MOST_GROUPS, LARGEST_GROUP) {
            let is_last = group.last() == hands.last();
            reveal.add(HANDS_MS + HAND_MS * group.len() as u32, Moment::Hands { hands: group.to_vec(), is_last });
        }
        best.into_iter().for_each(|best| reveal.add(BEST_MS, best));
        let totals = self.players.iter().map(|player| score(player, self.turn)).collect();
        Some(reveal.with_scores(gains, totals, self.turn == self.rules.turns))
    }
}

fn best_word(hands: &[TurnedHand], mask: Mask) -> Option<Moment> {
    let mut word = hands.iter().flat_map(|hand| &hand.words).max_by_key(|word| word_value(word))?.clone();
    let seats = hands.iter().filter(|hand| hand.words.contains(&word)).map(|hand| hand.seat).collect();
    let value = word_value(&word);
    mask(&mut word);
    Some(Moment::BestWord { seats, word, value })
}
