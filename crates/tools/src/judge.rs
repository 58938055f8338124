//! Says why a word counts or does not, as the game would.

use anyhow::{Context, Result, ensure};
use parlour_core::engine::text::letters;
use parlour_core::engine::{Entry, Language};
use parlour_core::games::emoji_cinema::{FILMS, Film};
use parlour_core::games::rhyme_time::clean;
use parlour_core::packs::rhymes::{Rhymer, Verdict};

use crate::content::{BuiltIn, built_in_pool};
use crate::translations::English;

pub const USAGE: &str = "usage: cargo xtask judge rhyme ROOT WORD..., or cargo xtask judge film TITLE GUESS...";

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

/// A title that is in the pool is judged with its aliases.
pub fn film(title: &str, guesses: &[&str]) -> Result<()> {
    ensure!(!guesses.is_empty(), USAGE);
    let (pool, key) = (built_in_pool(&FILMS, Language::English)?, |name: &str| letters(name, Language::English));
    let known = pool.iter().map(Film::of).find(|film| film.names().any(|name| key(name) == key(title)));
    let film = known.unwrap_or_else(|| Film::of(&Entry::new(0, title)));
    let rivals = film.rivals(&pool);
    guesses
        .iter()
        .for_each(|guess| println!("{guess}\t{}", ["no", "close", "yes"][film.judge(guess, &rivals) as usize]));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_films_name_is_taken_for_another_film() {
        let pool = built_in_pool(&FILMS, Language::English).unwrap();
        for film in pool.iter().map(Film::of) {
            let rivals = film.rivals(&pool);
            assert!(rivals.iter().all(|rival| film.judge(rival, &rivals).name() != "right"), "{film:?} {rivals:?}");
        }
    }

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
