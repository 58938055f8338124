//! A round's words, from those that paid nothing to the best.

use parlour_core::engine::{Mask, Reveal};
use serde::{Deserialize, Serialize};

use super::{Rarity, RhymeTime, Scored, scoring};

const WORDS_A_PAGE: usize = 12;
const ROOT_MS: u32 = 1500;
const PAGE_MS: u32 = 1700;
const WORD_MS: u32 = 220;
const BREATH_MS: u32 = 1100;
const BEST_MS: u32 = 2600;
/// The kinds of word that share a page, and how many pages they may take.
const TIERS: [(&[Rarity], usize); 4] =
    [(&[Rarity::Invalid, Rarity::Near], 1), (&[Rarity::Common], 1), (&[Rarity::Uncommon], 1), (&[Rarity::Rare], 2)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Root {
        word: String,
        sent: usize,
    },
    Missed(Vec<String>),
    /// `left_out` more of their kind had no room.
    Words {
        words: Vec<Scored>,
        left_out: usize,
    },
    Breath,
    Best(Scored),
}

impl RhymeTime {
    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let mut result = self.results.last()?.clone();
        let best = result.best().cloned();
        let sent = result.words.len();
        result.words.retain(|word| Some(word) != best.as_ref());
        result.words.sort_unstable_by(|one, other| (one.merit(), &one.word).cmp(&(other.merit(), &other.word)));
        result.words.iter_mut().for_each(|scored| mask(&mut scored.word));

        let mut reveal = Reveal::default();
        reveal.add(ROOT_MS, Moment::Root { word: result.root.word, sent });
        // A crowd leaves little to miss, and no time to show it.
        if sent <= WORDS_A_PAGE && !result.missed.is_empty() {
            reveal.add(page_ms(result.missed.len()), Moment::Missed(result.missed));
        }
        for (kinds, pages) in TIERS {
            let words: Vec<Scored> = result.words.iter().filter(|word| kinds.contains(&word.rarity)).cloned().collect();
            let left_out = words.len().saturating_sub(pages * WORDS_A_PAGE);
            for (number, page) in words[left_out..].chunks(WORDS_A_PAGE).enumerate() {
                let left_out = if number == 0 { left_out } else { 0 };
                reveal.add(page_ms(page.len()), Moment::Words { words: page.to_vec(), left_out });
            }
        }
        if let Some(mut best) = best {
            mask(&mut best.word);
            reveal.add(BREATH_MS, Moment::Breath);
            reveal.add(BEST_MS, Moment::Best(best));
        }
        let totals = scoring::totals(&self.results, self.flow.seat_count());
        Some(reveal.with_scores(result.points, totals, self.flow.is_last()))
    }
}

fn page_ms(words: usize) -> u32 {
    PAGE_MS + WORD_MS * words as u32
}
