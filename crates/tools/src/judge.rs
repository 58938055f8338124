//! Says why a word counts or does not, as the game would.

use anyhow::{Context, Result, ensure};
use parlour_core::games::rhyme_time::clean;
use parlour_core::packs::rhymes::{Rhymer, Verdict};

use crate::content::BuiltIn;
use crate::translations::English;

pub const USAGE: &str = "usage: cargo xtask judge rhyme ROOT WORD...";

pub fn rhyme(root: &str, words: &[&str]) -> Result<()> {
    ensure!(!words.is_empty(), USAGE);
    let (content, english) = (BuiltIn::compile()?, English::load()?);
    let rhymer = Rhymer::of(&content.shelf).context("the rhymes are unreadable")?;
    ensure!(rhymer.syllables(&clean(root)).is_some(), "the sound of `{root}` is not known");
    for word in words {
        match rhymer.judge(&clean(root), &clean(word), false) {
            Verdict::Rhymes { .. } => println!("{word}\tyes"),
            other => println!("{word}\tno\t{}", english.text(&format!("rhyme-time.verdict.{}", other.name()))),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_dictionary_gives_the_expected_verdicts() {
        let content = BuiltIn::compile().unwrap();
        let cases = [
            ("power", "sunflower", "rhymes"),
            ("power", "tower", "rhymes"),
            ("power", "mower", "no-rhyme"),
            ("day", "birthday", "rhymes"),
            ("red", "read", "rhymes"),
            ("seed", "read", "rhymes"),
            ("cough", "though", "no-rhyme"),
            ("day", "monterey", "name"),
            ("cat", "zzat", "no-word"),
            ("cat", "zyzzyva", "unheard"),
            ("cat", "cat", "the-root"),
            ("orange", "purple", "no-rhyme"),
        ];
        for (root, word, verdict) in cases {
            assert_eq!(Rhymer::of(&content.shelf).unwrap().judge(root, word, false).name(), verdict, "{root}/{word}");
        }
    }
}
