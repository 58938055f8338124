//! What the build checks and compiles for the game.

use parlour_content::{Recipe, Source};

use crate::card::{KEYWORDS, OPENERS};

pub const RECIPE: Recipe = Recipe {
    pools: &[
        Source::new(&OPENERS, &["undercover-editor/prompts-*.txt"], 100),
        Source::new(&KEYWORDS, &["undercover-editor/keywords-*.txt"], 200),
    ],
    ..Recipe::NOTHING
};
