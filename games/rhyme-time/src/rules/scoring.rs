//! A round's points, and the game's awards.

use std::collections::BTreeSet;

use parlour_core::engine::{Award, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json, yes_or_no};
use serde::{Deserialize, Serialize};

use super::{Options, Root, Round, Try};
use crate::rules::rhymes::Verdict;
use crate::text;

pub const SPEED_BONUS: i32 = 2;
const MISSED_SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    Rare,
    Uncommon,
    Common,
    Near,
    Invalid,
}

/// One word, and all who sent it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scored {
    pub word: String,
    pub rarity: Rarity,
    pub seats: Vec<Seat>,
    /// For each of them, without the speed bonus.
    pub points: i32,
    /// It has more syllables than the root.
    pub is_long: bool,
    pub fastest: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub root: Root,
    /// Rarest first.
    pub words: Vec<Scored>,
    /// Good rhymes that nobody found.
    pub missed: Vec<String>,
    /// By seat.
    pub points: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub rounds: Vec<RoundResult>,
}

impl Rarity {
    pub const ALL: [Rarity; 5] = [Self::Rare, Self::Uncommon, Self::Common, Self::Near, Self::Invalid];

    pub fn name(self) -> &'static str {
        ["rare", "uncommon", "common", "near", "invalid"][self as usize]
    }

    fn is_rhyme(self) -> bool {
        self <= Self::Common
    }
}

impl RoundResult {
    pub fn winners(&self) -> Vec<Seat> {
        best_seats(self.points.iter().copied())
    }

    /// The rhyme that paid most, and of those the longest.
    pub fn best(&self) -> Option<&Scored> {
        self.words.iter().filter(|word| word.rarity.is_rhyme()).max_by_key(|word| word.merit())
    }
}

impl Scored {
    pub(super) fn merit(&self) -> (i32, usize) {
        (self.points + if self.fastest.is_empty() { 0 } else { SPEED_BONUS }, self.word.len())
    }
}

fn score_word(word: &str, round: &Round, options: Options) -> Scored {
    let tries: Vec<&Try> = round.tries.iter().filter(|tried| tried.word == word).collect();
    let seats: BTreeSet<Seat> = tries.iter().map(|tried| tried.seat).collect();
    let (rarity, points, is_long) = match tries.first().and_then(|tried| tried.verdict) {
        Some(Verdict::Rhymes { syllables, tier }) => {
            let crowd = if options.alone { tier.map_or(1, |tier| 4 - usize::from(tier.min(3))) } else { seats.len() };
            let (rarity, base) = [(Rarity::Rare, 5), (Rarity::Uncommon, 3), (Rarity::Common, 1)][crowd.clamp(1, 3) - 1];
            let is_long = syllables > round.root.syllables;
            (rarity, if is_long && options.syllable_bonus { 2 * base } else { base }, is_long)
        }
        Some(Verdict::Near) => (Rarity::Near, 0, false),
        Some(Verdict::NoRhyme) => (Rarity::Invalid, -options.penalty, false),
        // It may well rhyme, so it costs nothing.
        Some(Verdict::Unheard | Verdict::NoWord | Verdict::Name | Verdict::TheRoot) | None => {
            (Rarity::Invalid, 0, false)
        }
    };
    Scored { word: word.to_owned(), rarity, seats: seats.into_iter().collect(), points, is_long, fastest: Vec::new() }
}

pub(super) fn score(round: &Round, options: Options, seats: usize) -> RoundResult {
    let said: BTreeSet<&str> = round.tries.iter().map(|tried| tried.word.as_str()).collect();
    let scored: Vec<Scored> = said.iter().map(|word| score_word(word, round, options)).collect();
    let mut words: Vec<Scored> = Rarity::ALL
        .into_iter()
        .flat_map(|rarity| scored.iter().filter(move |word| word.rarity == rarity))
        .cloned()
        .collect();
    let rare = || {
        round.tries.iter().filter(|tried| {
            options.speed_bonus && scored.iter().any(|word| word.word == tried.word && word.rarity == Rarity::Rare)
        })
    };
    let earliest = rare().map(|tried| tried.elapsed_ms).min();
    let mut points = vec![0; seats];
    for seat in Seat::all(seats) {
        let first = rare().find(|tried| tried.seat == seat && Some(tried.elapsed_ms) == earliest);
        words
            .iter_mut()
            .filter(|word| first.is_some_and(|first| first.word == word.word))
            .for_each(|word| word.fastest.push(seat));
        points[seat.index()] =
            words.iter().filter(|word| word.seats.contains(&seat)).map(|word| word.points).sum::<i32>()
                + first.map_or(0, |_| SPEED_BONUS);
    }
    // Spread over the family, or they would all start with A.
    let unfound: Vec<&String> = round.family.iter().filter(|word| !said.contains(word.as_str())).collect();
    let missed = unfound
        .iter()
        .step_by((unfound.len() / MISSED_SHOWN).max(1))
        .take(MISSED_SHOWN)
        .map(|word| (*word).clone())
        .collect();
    RoundResult { root: round.root.clone(), words, missed, points }
}

pub(super) fn totals(results: &[RoundResult], seats: usize) -> Vec<i32> {
    (0..seats).map(|seat| results.iter().map(|round| round.points[seat]).sum()).collect()
}

pub(super) fn recap(results: &[RoundResult], options: Options, seats: usize) -> Recap {
    let words = || results.iter().flat_map(|round| &round.words);
    let most = |counts: &dyn Fn(&Scored, Seat) -> bool| {
        best_seats(
            Seat::all(seats)
                .map(|seat| words().filter(|word| word.seats.contains(&seat) && counts(word, seat)).count()),
        )
    };
    // A round filled with anything at all is no feat.
    let filled_a_round = |seat: &Seat| {
        results.iter().any(|round| {
            let own = || round.words.iter().filter(|word| word.seats.contains(seat));
            own().count() >= options.most_words
                && 2 * own().filter(|word| word.rarity.is_rhyme()).count() >= own().count()
        })
    };
    let awards = [
        Award::earned(text::AWARD_WORDSMITH, "pen-tool", most(&|word, _| word.rarity.is_rhyme())),
        Award::earned(text::AWARD_DIAMOND, "gem", most(&|word, _| word.rarity == Rarity::Rare)),
        Award::earned(text::AWARD_SURFER, "waves", most(&|word, _| word.is_long)),
        Award::earned(text::AWARD_QUICK_DRAW, "zap", most(&|word, seat| word.fastest.contains(&seat))),
        Award::earned(text::AWARD_OVERACHIEVER, "trophy", Seat::all(seats).filter(filled_a_round).collect()),
    ];
    let roots: Vec<String> = results.iter().map(|round| round.root.word.clone()).collect();
    Recap {
        placings: placings_by_score(&totals(results, seats), |_| Vec::new()),
        awards: awards.into_iter().flatten().collect(),
        summary: Phrase::new(text::SUMMARY).with(roots.join(", ")).with(roots.len()),
        search_words: roots.iter().chain(words().map(|word| &word.word)).cloned().collect(),
        filters: pairs(&[
            ("rounds", &results.len()),
            ("speed-bonus", &yes_or_no(words().any(|word| !word.fastest.is_empty()))),
        ]),
        detail: to_json(&Detail { rounds: results.to_vec() }),
    }
}
