//! A category at a time, the calmest first.

use parlour_core::engine::{Language, Mask, Reveal};
use serde::{Deserialize, Serialize};

use super::{CategoryCrash, Fate, Judged};

const CATEGORY_MS: u32 = 800;
const ANSWERS_MS: u32 = 1900;
const ANSWER_MS: u32 = 150;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Category { letter: char, name: String, language: Language },
    Answers(Vec<Judged>),
}

impl CategoryCrash {
    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let mut result = self.results.last()?.clone();
        result.mask(mask);
        let wrecked = |answer: &&Judged| answer.fate != Fate::Unique;
        let drama = |answers: &[Judged]| answers.iter().filter(wrecked).map(|answer| answer.authors.len()).sum();
        let mut order: Vec<(usize, usize)> =
            result.categories.iter().enumerate().map(|(place, (_, answers))| (drama(answers), place)).collect();
        order.sort_unstable();

        let mut reveal = Reveal::default();
        for (name, answers) in order.into_iter().map(|(_, place)| &result.categories[place]) {
            let fates = [Fate::WrongLetter, Fate::Crashed, Fate::Shared, Fate::Unique];
            let by_fate = fates.into_iter().flat_map(|fate| answers.iter().filter(move |answer| answer.fate == fate));
            let language = self.options.language;
            reveal.add(CATEGORY_MS, Moment::Category { letter: result.letter, name: name.clone(), language });
            reveal.add(ANSWERS_MS + ANSWER_MS * answers.len() as u32, Moment::Answers(by_fate.cloned().collect()));
        }
        let gains = result.points.iter().map(|(points, _)| *points).collect();
        Some(reveal.with_scores(gains, self.totals(), self.flow.is_last()))
    }
}
