use super::Undercover;
use crate::engine::{Rng, Viewer};

impl Undercover {
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer, rng: &mut Rng) -> bool {
        if self.shows_key_to(viewer) {
            return false;
        }
        if let Some((_, clue)) = &mut self.progress.proposal {
            clue.word.push('x');
        }
        let hidden: Vec<usize> = (0..self.key.len()).filter(|card| !self.is_revealed(*card)).collect();
        let mut colours: Vec<_> = hidden.iter().map(|card| self.key[*card]).collect();
        let can_differ = colours.iter().any(|colour| *colour != colours[0]);
        let before = colours.clone();
        while can_differ && colours == before {
            rng.shuffle(&mut colours);
        }
        hidden.iter().zip(colours).for_each(|(card, colour)| self.key[*card] = colour);
        can_differ
    }
}
