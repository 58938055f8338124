//! What the build checks and compiles for the game.

use parlour_content::{Recipe, Source};

use crate::card::LINES;

pub const RECIPE: Recipe =
    Recipe { pools: &[Source { groups: 8, ..Source::new(&LINES, &["scribble-chain/*.txt"], 400) }], ..Recipe::NOTHING };
