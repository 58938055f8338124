//! The scorecard's thirteen rows, and what five ranks pay in each.

use serde::{Deserialize, Serialize};

pub const SLOTS: usize = 5;
pub const MIN_LETTERS: usize = 3;
pub const TOP_RANK: u8 = 6;

/// An empty slot has rank 0.
pub type Ranks = [u8; SLOTS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Chance,
    RackFive,
}

pub fn rank(letters: usize) -> u8 {
    letters.saturating_sub(MIN_LETTERS - 1).min(usize::from(TOP_RANK)) as u8
}

pub fn ranks_of<'a>(words: impl IntoIterator<Item = &'a String>) -> Ranks {
    let mut ranks = Ranks::default();
    ranks.iter_mut().zip(words).for_each(|(slot, word)| *slot = rank(word.len()));
    ranks
}

impl Category {
    pub const ALL: [Category; 13] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::ThreeOfAKind,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Chance,
        Self::RackFive,
    ];

    pub fn name(self) -> &'static str {
        [
            "ones", "twos", "threes", "fours", "fives", "sixes", "three", "four", "house", "small", "large", "chance",
            "five",
        ][self as usize]
    }

    /// The rank that an upper row counts.
    pub fn face(self) -> Option<u8> {
        Some(self as u8 + 1).filter(|face| *face <= TOP_RANK)
    }

    pub fn is_pattern(self) -> bool {
        self.face().is_none() && self != Self::Chance
    }

    pub fn is_met(self, ranks: Ranks) -> bool {
        let counts: [usize; TOP_RANK as usize] =
            std::array::from_fn(|below| ranks.iter().filter(|rank| usize::from(**rank) == below + 1).count());
        let has_alike = |least| counts.iter().any(|count| *count >= least);
        let has_run = |length| counts.windows(length).any(|run| !run.contains(&0));
        match self {
            Self::ThreeOfAKind => has_alike(3),
            Self::FourOfAKind => has_alike(4),
            Self::RackFive => has_alike(5),
            Self::FullHouse => counts.contains(&3) && counts.contains(&2),
            Self::SmallStraight => has_run(4),
            Self::LargeStraight => has_run(5),
            _ => true,
        }
    }

    /// Under the standard rules.
    pub fn pays(self, ranks: Ranks) -> u32 {
        let counted = ranks.into_iter().filter(|rank| self.face().is_none_or(|face| face == *rank));
        match self {
            _ if !self.is_met(ranks) => 0,
            Self::FullHouse => 25,
            Self::SmallStraight => 30,
            Self::LargeStraight => 40,
            Self::RackFive => 10 * u32::from(ranks[0]),
            _ => counted.map(u32::from).sum(),
        }
    }
}
