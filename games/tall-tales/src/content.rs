//! What the build checks and compiles for the game.

use anyhow::{Result, ensure};
use parlour_content::{BuiltIn, Recipe, Source, Words};
use parlour_core::engine::{Content, Language};

use crate::card::{ANSWER_CHARS, FACTS, PROMPTS};
use crate::rules::{BLANK, Fact, ready_made_answers};

pub const RECIPE: Recipe = Recipe {
    pools: &[
        Source { groups: 8, ..Source::new(&PROMPTS, &["tall-tales/prompts-*.txt"], 400) },
        Source { groups: 8, shown_cells: 5, ..Source::new(&FACTS, &["tall-tales/facts-*.txt"], 300) },
    ],
    compile: check,
    ..Recipe::NOTHING
};

fn check(content: &mut BuiltIn, _: &Words) -> Result<()> {
    for language in Language::ALL {
        for entry in content.shelf.entries(&PROMPTS.pool(language)) {
            let answers = ready_made_answers(entry);
            let fits = answers.len() == 2 && answers.iter().all(|answer| answer.chars().count() <= ANSWER_CHARS);
            ensure!(fits, "`{}` needs two short answers", entry.text);
        }
        for entry in content.shelf.entries(&FACTS.pool(language)) {
            ensure!(entry.text.matches(BLANK).count() == 1, "`{}` needs one blank", entry.text);
            ensure!(Fact::of(entry, language).decoys.len() == 3, "a decoy of `{}` counts as the truth", entry.text);
        }
    }
    Ok(())
}
