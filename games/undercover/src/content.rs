//! Undercover's words.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use parlour_content::{BuiltIn, Recipe, Words, blocked_words, read_source, read_words};
use parlour_core::engine::text::normalise;
use parlour_core::engine::{Entry, Language};
use parlour_core::packs::{Fetched, Shelf};

use crate::card::WORDS;
use crate::rules::associations::{file, is_file};

pub const RECIPE: Recipe = Recipe { compile, document, ..Recipe::NOTHING };

const MIN_WORDS: usize = 640;
const MIN_GROUPS: usize = 43;
const MIN_CLUES: usize = 10;
/// The names of `shared.txt` are spelt alike in these.
const SHARING: [Language; 2] = [Language::English, Language::Turkish];
/// The longest word that stays legible on a phone's card.
const MAX_LETTERS: usize = 11;
/// Keeps the shared file's ids apart from each language's.
const SHARED_IDS_FROM: u32 = 100_000;

fn compile(all: &mut BuiltIn, _: &Words) -> Result<()> {
    for language in Language::ALL {
        let cards = undercover_words(language)?;
        check_words(&cards, language, &blocked_words(language)?)
            .with_context(|| format!("in the {} Undercover words", language.code()))?;
        let associations = read_words(&format!("undercover/{}", file(language)))?;
        check_associations(&associations, &cards, language).with_context(|| format!("in {}", file(language)))?;
        all.add_asset(file(language).leak(), associations.into_bytes());
        all.add(WORDS.pool(language), cards);
    }
    Ok(())
}

fn document(shelf: &Shelf, key: &str) -> Option<Fetched> {
    shelf.shared_asset(key).filter(|_| is_file(key)).cloned().map(Ok)
}

fn check_associations(associations: &str, words: &[Entry], language: Language) -> Result<()> {
    let blocked = blocked_words(language)?;
    let lines = associations.lines().filter(|line| !line.starts_with('#'));
    let by_word: BTreeMap<&str, &str> = lines.filter_map(|line| line.split_once(':')).collect();
    for Entry { text, .. } in words {
        let clues = by_word.get(text.as_str()).with_context(|| format!("`{text}` has no line"))?;
        ensure!(clues.split_whitespace().count() >= MIN_CLUES, "`{text}` needs {MIN_CLUES} clues");
    }
    let clues: BTreeSet<&str> = by_word.values().flat_map(|clues| clues.split([' ', ';'])).collect();
    for clue in clues {
        ensure!(clue.chars().all(char::is_alphabetic), "`{clue}` is not one word");
        ensure!(!blocked.contains(&normalise(clue, language)), "`{clue}` is on the list of offensive words");
    }
    Ok(())
}

fn undercover_words(language: Language) -> Result<Vec<Entry>> {
    let share = |entry: Entry| Entry {
        id: SHARED_IDS_FROM + entry.id,
        group: format!("shared-{}", entry.group),
        shared: true,
        ..entry
    };
    let mut words = read_source(&format!("undercover/{}.txt", language.code()))?;
    words.extend(read_source("undercover/shared.txt")?.into_iter().map(share).filter(|_| SHARING.contains(&language)));
    let twins = read_words(&format!("undercover/twins-{}.txt", language.code()))?;
    for line in twins.lines().filter(|line| !line.starts_with('#')) {
        for twin in line.split_whitespace() {
            let word = words.iter_mut().find(|word| word.text == twin).with_context(|| format!("no word `{twin}`"))?;
            word.fields.extend(line.split_whitespace().filter(|other| *other != twin).map(str::to_owned));
        }
    }
    Ok(words)
}

fn check_words(words: &[Entry], language: Language, blocked: &BTreeSet<String>) -> Result<()> {
    let mut seen = BTreeSet::new();
    let current = || words.iter().filter(|entry| entry.retired.is_none());
    for Entry { text, .. } in current() {
        let key = normalise(text, language);
        let fits = (2..=MAX_LETTERS).contains(&text.chars().count()) && text.chars().all(char::is_alphabetic);
        ensure!(fits, "`{text}` must be one word of 2 to {MAX_LETTERS} letters");
        ensure!(!blocked.contains(&key), "`{text}` is on the list of offensive words");
        ensure!(seen.insert(key), "`{text}` is there twice");
    }
    let own = || current().filter(|entry| !entry.shared);
    let groups: BTreeSet<_> = own().map(|entry| &entry.group).collect();
    ensure!(
        own().count() >= MIN_WORDS && groups.len() >= MIN_GROUPS,
        "{MIN_WORDS} words in {MIN_GROUPS} groups are needed"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use parlour_core::engine::{Deal, PoolId, Rng, Seed};
    use parlour_core::packs::{EDITION, deal};

    use super::*;

    #[test]
    fn bad_words_stop_the_build() {
        let blocked = BTreeSet::from(["darn".to_owned()]);
        for (text, complaint) in [("Darn", "offensive"), ("ice cream", "one word"), ("PARIS", "twice")] {
            let mut words = undercover_words(Language::English).unwrap();
            words[0].text = text.to_owned();
            let error = check_words(&words, Language::English, &blocked).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }

    #[test]
    fn no_board_has_a_word_inside_another_or_two_names_for_one_thing() {
        for language in Language::ALL {
            let words = undercover_words(language).unwrap();
            let request = Deal { keeps_apart: true, ..Deal::new(PoolId::new("words", language), 25, Some(2)) };
            let mut rng = Rng::new(Seed::from_number(1), "test");
            let mut used = BTreeSet::new();
            for _ in 0..80 {
                let dealt = deal(&words, &used, EDITION, &request, &mut rng).unwrap();
                used.retain(|id| !dealt.freed.contains(id));
                for word in &dealt.entries {
                    used.insert(word.id);
                    let holders = dealt
                        .entries
                        .iter()
                        .filter(|other| other.text.to_lowercase().contains(&word.text.to_lowercase()));
                    assert_eq!(holders.count(), 1, "{}", word.text);
                    assert!(dealt.entries.iter().all(|other| !other.fields.contains(&word.text)), "{}", word.text);
                }
            }
        }
        assert!(
            undercover_words(Language::English)
                .unwrap()
                .iter()
                .any(|word| word.text == "mug" && word.fields.contains(&"cup".into()))
        );
    }

    #[test]
    fn a_whole_pool_is_dealt_in_groups_before_any_word_repeats() {
        for (language, seed) in Language::ALL.into_iter().flat_map(|language| (0..5).map(move |seed| (language, seed)))
        {
            let words = undercover_words(language).unwrap();
            let request = Deal::new(PoolId::new("words", language), 25, Some(2));
            let mut rng = Rng::new(Seed::from_number(seed), "test");
            let mut used = BTreeSet::new();
            for _ in 0..words.len() / 25 {
                let dealt = deal(&words, &used, EDITION, &request, &mut rng).unwrap();
                assert!(
                    dealt.freed.is_empty()
                        && dealt.entries.iter().any(|entry| entry.shared) == SHARING.contains(&language)
                );
                for entry in &dealt.entries {
                    assert!(
                        dealt.entries.iter().filter(|other| other.group == entry.group).count() <= 2,
                        "{}",
                        entry.group
                    );
                    assert!(used.insert(entry.id));
                }
            }
            let wrapped = deal(&words, &used, EDITION, &request, &mut rng).unwrap();
            let leftovers = wrapped.entries.iter().filter(|entry| !used.contains(&entry.id)).count();
            assert_eq!((!wrapped.freed.is_empty(), wrapped.entries.len(), leftovers), (true, 25, words.len() % 25));
        }
    }
}
