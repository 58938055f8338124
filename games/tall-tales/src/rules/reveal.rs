//! The reveals: votes and then names for a pair of answers, and for many answers the best or the truth last.

use parlour_core::engine::{Language, Mask, Reveal, Seat, groups};
use serde::{Deserialize, Serialize};

use super::bout::Prompt;
use super::schedule::Kind;
use super::scoring::{Outcome, Verdict};
use super::{Step, TallTales};

const VOTES_MS: u32 = 2200;
const NAMES_MS: u32 = 3400;
const ALSO_RANS_MS: u32 = 2800;
const ANSWER_MS: u32 = 3600;
const BREATH_MS: u32 = 1300;
const TRUTH_MS: u32 = 4600;
const MOST_GROUPS: usize = 4;
const LARGEST_GROUP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub language: Language,
    pub prompt: Prompt,
    pub part: Part,
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// With no authors yet.
    Votes,
    Names,
    /// Those that got no vote.
    AlsoRans,
    Answers {
        is_best: bool,
    },
    Breath,
    Truth {
        source: String,
        is_from_wikipedia: bool,
    },
}

impl TallTales {
    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let Step::Reveal(bout) = self.step else { return None };
        let mut verdict = self.verdicts.last()?.clone();
        verdict.mask(mask);
        let mut reveal = Reveal::default();
        let mut add = |ms, part, outcomes| {
            reveal.add(ms, Moment { language: self.language, prompt: verdict.prompt.clone(), part, outcomes });
        };
        if verdict.prompt.kind == Kind::Punchline {
            pair(&verdict, &mut add);
        } else {
            crowd(&verdict, &mut add);
        }
        let round = verdict.round;
        if self.bouts.get(bout + 1).is_some_and(|next| next.round == round) {
            return Some(reveal);
        }
        let is_last = round + 1 == self.kinds.len();
        Some(reveal.with_scores(self.points_in(|other| other == round), self.points_in(|_| true), is_last))
    }
}

fn pair(verdict: &Verdict, add: &mut impl FnMut(u32, Part, Vec<Outcome>)) {
    // With few players, who voted would tell who wrote.
    let nameless = |outcome: &Outcome| Outcome { authors: Vec::new(), voters: Vec::<Seat>::new(), ..outcome.clone() };
    if verdict.outcomes.len() > 1 {
        add(VOTES_MS, Part::Votes, verdict.outcomes.iter().map(nameless).collect());
    }
    if !verdict.outcomes.is_empty() {
        add(NAMES_MS, Part::Names, verdict.outcomes.clone());
    }
}

fn crowd(verdict: &Verdict, add: &mut impl FnMut(u32, Part, Vec<Outcome>)) {
    let (truth, mut others): (Vec<_>, Vec<_>) = verdict.outcomes.iter().cloned().partition(|outcome| outcome.is_truth);
    others.retain(|outcome| outcome.votes > 0 || !outcome.authors.is_empty());
    others.sort_by_key(|outcome| outcome.votes);
    let voted_for = others.split_off(others.partition_point(|outcome| outcome.votes == 0));
    if !others.is_empty() {
        add(ALSO_RANS_MS, Part::AlsoRans, others);
    }
    let most_votes = voted_for.last().map_or(0, |best| best.votes);
    let (rest, best) = voted_for.split_at(voted_for.partition_point(|outcome| outcome.votes < most_votes));
    let is_finale = truth.is_empty();
    for group in groups(if is_finale { rest } else { &voted_for }, MOST_GROUPS, LARGEST_GROUP) {
        add(ANSWER_MS, Part::Answers { is_best: false }, group.to_vec());
    }
    if is_finale && best.is_empty() {
        return;
    }
    add(BREATH_MS, Part::Breath, Vec::new());
    if is_finale {
        add(TRUTH_MS, Part::Answers { is_best: true }, best.to_vec());
    } else {
        add(
            TRUTH_MS,
            Part::Truth { source: verdict.source.clone(), is_from_wikipedia: verdict.is_from_wikipedia },
            truth,
        );
    }
}
