//! The letters and categories of a game. From the second edition each round opens on a category that is dealt
//! before all the rest, which is the one that is played out loud.

use parlour_core::engine::{Dealing, Entry, Level, PackChoice, Rng, SECOND_EDITION, Setup};

use super::letters;
use super::options::Options;
use crate::card::CATEGORIES;

const GROUP_CAP: Option<usize> = Some(2);

#[derive(Clone, Debug)]
pub struct Deck {
    pub letters: Vec<char>,
    pub dealing: Dealing,
    /// How many of each level a round has, beside its opener.
    mix: [usize; 3],
    /// The first edition has none.
    openers: usize,
}

impl Deck {
    /// Twenty answers need a wide category, so an opener is an easy one.
    pub fn of_openers(setup: Setup, rounds: usize) -> Self {
        let language = setup.settings.language();
        let left_out = if PackChoice::of(setup.settings).own.is_empty() { letters::BARREN } else { letters::HARD };
        let letters = draw_letters(setup, rounds, left_out);
        let opener = Dealing::new(CATEGORIES.pool(language), [(Some(Level::Easy), 1)], GROUP_CAP);
        Self { dealing: opener.for_letters(&letters), letters, mix: [0; 3], openers: rounds }
    }

    pub fn of_sheets(setup: Setup, options: Options, rounds: usize) -> Self {
        let hands = |mix: [usize; 3]| {
            Dealing::new(CATEGORIES.pool(options.language), Level::ALL.map(Some).into_iter().zip(mix), GROUP_CAP)
        };
        let mut mix = options.mix();
        if setup.edition < SECOND_EDITION {
            let dealing = hands(mix.map(|count| count * rounds));
            return Self { letters: draw_letters(setup, rounds, ""), dealing, mix, openers: 0 };
        }
        mix[Level::Easy as usize] -= 1;
        let Self { letters, dealing, openers, .. } = Self::of_openers(setup, rounds);
        Self { dealing: dealing.followed_by(hands(mix).for_letters(&letters)), letters, mix, openers }
    }

    /// Once all is dealt.
    pub fn categories(&self, round: usize) -> impl Iterator<Item = &Entry> {
        let (openers, hands) = self.dealing.hands.split_at(self.openers);
        // A hand of each level, for all the rounds or for each in turn.
        let of_level = move |level: usize| hands.iter().skip(level).step_by(Level::ALL.len()).flatten();
        let mix = self.mix.into_iter().enumerate();
        let rest = mix.flat_map(move |(level, count)| of_level(level).skip(round * count).take(count));
        openers.get(round).into_iter().flatten().chain(rest)
    }

    /// Changes the openers from this round on, and says whether there were any.
    #[cfg(not(target_family = "wasm"))]
    pub fn scramble_from(&mut self, round: usize) -> bool {
        self.dealing.hands.iter_mut().skip(round).flatten().map(|entry| entry.text.push('x')).count() > 0
    }
}

fn draw_letters(setup: Setup, rounds: usize, left_out: &str) -> Vec<char> {
    letters::draw(setup.settings.language(), rounds, left_out, &mut Rng::new(setup.seed, "letters"))
}
