//! What makes a match deal the same as another.

use std::ops::RangeInclusive;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::text::normalise;
use super::{FIRST_EDITION, GameCard, Language, Refusal, Rng, Seed};
use crate::text;

/// No letter or digit that is easily taken for another.
const ALPHABET: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const NEW_CODE_CHARS: usize = 5;
const TYPED_CODE_CHARS: RangeInclusive<usize> = 3..=12;
const MAX_DEALT: usize = 500;
const MAX_RUN_BYTES: usize = 8000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// A short code that people chose, or a whole [`Seed`] in base-32.
    pub code: String,
    pub edition: u16,
    /// The ids that a game with no seed code dealt, in order. Its deal depended on what its host had used.
    pub dealt: Vec<u32>,
    pub beat: Option<i32>,
    /// The game's own record of the run that scored `beat`.
    pub run: Vec<u8>,
}

impl Origin {
    pub fn new(code: String, edition: u16) -> Self {
        Self { code, edition, dealt: Vec::new(), beat: None, run: Vec::new() }
    }

    #[must_use]
    pub fn without_score(self) -> Self {
        Self { beat: None, run: Vec::new(), ..self }
    }

    pub fn new_code(prefix: &str, entropy: Seed) -> String {
        let mut rng = Rng::new(entropy, "code");
        let letters = (0..NEW_CODE_CHARS).map(|_| char::from(ALPHABET[rng.below(ALPHABET.len())]));
        prefix.chars().chain(letters).collect()
    }

    pub fn whole_code(seed: Seed) -> String {
        BASE32_NOPAD.encode(&seed.0)
    }

    /// Reads a typed code, whatever its case and spaces, with or without the game's prefix.
    pub fn read_code(game: &GameCard, typed: &str) -> Result<String, Refusal> {
        let typed = normalise(typed, Language::English).to_ascii_uppercase();
        let prefix = game.seed_prefix;
        let squeezed = typed
            .strip_prefix(&prefix.replace('-', " "))
            .filter(|rest| !rest.starts_with('-'))
            .unwrap_or(&typed)
            .replace(' ', "");
        let body = squeezed.strip_prefix(prefix).unwrap_or(&squeezed);
        let is_short = TYPED_CODE_CHARS.contains(&body.len()) && body.bytes().all(|c| c.is_ascii_alphanumeric());
        if is_short || (prefix.is_empty() && whole_seed(body).is_some()) {
            Ok(format!("{prefix}{body}"))
        } else {
            Err(Refusal::new(text::SEED_BAD).with(format!("{prefix}7K4M2")))
        }
    }

    pub fn seed(&self) -> Seed {
        whole_seed(&self.code).unwrap_or_else(|| Seed([0; 16]).derive(&self.code))
    }

    /// Whether people could read the code out to each other.
    pub fn is_short(&self) -> bool {
        whole_seed(&self.code).is_none()
    }

    pub fn is_valid(&self, game: &GameCard) -> bool {
        Self::read_code(game, &self.code).as_ref() == Ok(&self.code)
            && self.edition >= FIRST_EDITION
            && self.dealt.len() <= MAX_DEALT
            && self.run.len() <= MAX_RUN_BYTES
    }
}

fn whole_seed(code: &str) -> Option<Seed> {
    Some(Seed(BASE32_NOPAD.decode(code.as_bytes()).ok()?.try_into().ok()?))
}
