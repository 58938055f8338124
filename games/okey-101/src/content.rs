//! The game has no content of its own.

use parlour_content::Recipe;

pub const RECIPE: Recipe = Recipe::NOTHING;
