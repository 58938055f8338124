//! What the build checks and compiles for the game.

use parlour_content::{Recipe, Source};

use crate::card::SUBJECTS;

pub const RECIPE: Recipe = Recipe {
    pools: &[Source { groups: 8, of_each_level: 30, ..Source::new(&SUBJECTS, &["minimalist-masterpiece/*.txt"], 200) }],
    ..Recipe::NOTHING
};
