//! The wrong guesses, the title on its marquee, and who named it.

use parlour_core::engine::text::{fold, is_similar};
use parlour_core::engine::{Language, Mask, Reveal, Seat};
use serde::{Deserialize, Serialize};

use super::{EmojiCinema, Film};

const LONGEST_AIRED_CHARS: usize = 40;
/// Shorter words, and "the", say nothing of a title.
const TELLING_CHARS: usize = 3;
const TELLING_PERCENT: usize = 70;
const MISSES_SHOWN: usize = 6;
const EMOJI_MS: u32 = 1300;
const MISSES_MS: u32 = 2400;
const BREATH_MS: u32 = 1100;
const TITLE_MS: u32 = 2400;
const NAMED_MS: u32 = 2200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// With `has_call` the producer may still take a name back.
    Emoji {
        producer: Seat,
        emoji: Vec<String>,
        has_call: bool,
    },
    Misses(Vec<String>),
    Breath,
    Title {
        title: String,
        year: String,
    },
    /// Earliest first.
    Named {
        namings: Vec<Naming>,
        was_skipped: bool,
    },
    /// By another team than the producer's.
    Stolen(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    pub seat: Seat,
    pub elapsed_ms: u32,
}

/// Whether a wrong guess can be shown to those who are still guessing.
pub(super) fn may_air(guess: &str, film: &Film) -> bool {
    let words = |text: &str| -> Vec<String> {
        let is_telling = |word: &&str| word.chars().count() >= TELLING_CHARS && *word != "the";
        fold(text, Language::English).split(|c: char| !c.is_alphanumeric()).filter(is_telling).map(Into::into).collect()
    };
    let secret: Vec<String> = film.names().flat_map(|name| words(name)).collect();
    let tells = |word: &String| secret.iter().any(|own| word.contains(own) || is_similar(word, own, TELLING_PERCENT));
    guess.chars().count() <= LONGEST_AIRED_CHARS && !words(guess).iter().any(tells)
}

pub(super) fn screening(row: Moment, misses: Vec<String>, film: &Film, credit: Moment) -> Reveal<Moment> {
    let mut reveal = Reveal::default();
    reveal.add(EMOJI_MS, row);
    if !misses.is_empty() {
        reveal.add(MISSES_MS, Moment::Misses(misses));
    }
    reveal.add(BREATH_MS, Moment::Breath);
    reveal.add(TITLE_MS, Moment::Title { title: film.title.clone(), year: film.year.clone() });
    reveal.add(NAMED_MS, credit);
    reveal
}

impl EmojiCinema {
    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let result = self.results.last()?;
        let namings: Vec<Naming> =
            result.right().map(|guess| Naming { seat: guess.seat, elapsed_ms: guess.elapsed_ms }).collect();
        let has_call = namings.iter().any(|naming| self.calls_out(naming.seat));
        let mut misses: Vec<String> = self.round.aired.iter().take(MISSES_SHOWN).cloned().collect();
        misses.iter_mut().for_each(mask);

        let row = Moment::Emoji { producer: result.producer, emoji: result.emoji.clone(), has_call };
        let reveal = screening(row, misses, &result.film, Moment::Named { namings, was_skipped: result.skipped });
        Some(reveal.with_scores(result.points.clone(), self.totals(), self.number + 1 == self.producers.len()))
    }
}
