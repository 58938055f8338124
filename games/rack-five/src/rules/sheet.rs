//! One player's scorecard: the turns played, and all that follows from them.

use serde::{Deserialize, Serialize};

use super::tiles::word_value;
use super::{Category, Ruleset};

const SHORT_GAME_PATTERNS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The opening rack.
    pub rack: String,
    /// In capitals, with a small letter for each blank.
    pub words: Vec<String>,
    pub category: Category,
    pub points: u32,
    pub banked: u32,
    pub hints: u32,
    pub timed_out: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub turns: Vec<Turn>,
    pub played_ms: u32,
    pub interrupted: bool,
}

/// The parts of a score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    pub card: u32,
    pub upper: u32,
    pub bonus: u32,
    /// Before hints were paid from it.
    pub banked: u32,
    pub hints: u32,
    pub hint_costs: u32,
    pub jumbo: Option<(String, u32)>,
}

impl Turn {
    pub fn money_word(&self) -> Option<&String> {
        money_word(&self.words)
    }
}

/// The first of the words that are worth most.
pub fn money_word(words: &[String]) -> Option<&String> {
    words.iter().rev().max_by_key(|word| word_value(word))
}

impl Totals {
    pub fn bank(&self) -> u32 {
        self.banked.saturating_sub(self.hint_costs)
    }

    pub fn jumbo_points(&self) -> u32 {
        self.jumbo.as_ref().map_or(0, |(_, points)| *points)
    }

    pub fn score(&self) -> u32 {
        self.card + self.bonus + self.bank() + self.jumbo_points()
    }
}

impl Sheet {
    pub fn scored(&self, category: Category) -> Option<u32> {
        self.turns.iter().find(|turn| turn.category == category).map(|turn| turn.points)
    }

    /// In the short game, each pair of upper rows takes one turn and the patterns take two.
    pub fn is_open(&self, rules: &Ruleset, category: Category) -> bool {
        let taken = || self.turns.iter().map(|turn| turn.category);
        let pair = |category: Category| category.face().map(|face| face.div_ceil(2));
        let crowded_out = match pair(category) {
            Some(own) => taken().any(|other| pair(other) == Some(own)),
            None => category.is_pattern() && taken().filter(|other| other.is_pattern()).count() >= SHORT_GAME_PATTERNS,
        };
        self.scored(category).is_none() && !(rules.is_short() && crowded_out)
    }

    pub fn open(&self, rules: &Ruleset) -> Vec<Category> {
        Category::ALL.into_iter().filter(|category| self.is_open(rules, *category)).collect()
    }

    pub fn totals(&self, rules: &Ruleset) -> Totals {
        self.totals_during(rules, &[], 0)
    }

    /// Counting the words and hints of a turn that is still being played.
    pub fn totals_during(&self, rules: &Ruleset, words: &[String], hints_now: u32) -> Totals {
        let sum = |part: fn(&Turn) -> u32| self.turns.iter().map(part).sum::<u32>();
        let upper = sum(|turn| if turn.category.face().is_some() { turn.points } else { 0 });
        let hints = sum(|turn| turn.hints) + hints_now;
        let jumbo =
            self.turns.iter().flat_map(|turn| &turn.words).chain(words).find(|word| word.len() >= rules.jumbo_length);
        Totals {
            card: sum(|turn| turn.points),
            upper,
            bonus: if upper >= rules.threshold { rules.bonus } else { 0 },
            banked: sum(|turn| turn.banked),
            hints,
            hint_costs: hints * rules.hint_cost,
            jumbo: jumbo.map(|word| (word.to_ascii_uppercase(), word.len() as u32 * rules.jumbo_points)),
        }
    }

    /// As it stood after some turns.
    #[must_use]
    pub fn after(&self, turns: usize) -> Self {
        Self { turns: self.turns.iter().take(turns).cloned().collect(), ..Self::default() }
    }
}
