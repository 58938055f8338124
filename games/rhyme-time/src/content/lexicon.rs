//! The careful pronunciations of every word that has any.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use parlour_content::{Words, read_package, read_words};

use super::derive::Deriver;
use super::sound::Sound;

/// The usual pronunciation comes first.
pub type Lexicon = BTreeMap<String, Vec<Sound>>;

/// The CMU dictionary as it is published.
fn published() -> Result<Lexicon> {
    let source = read_package("cmu-pronouncing-dictionary/index.js")?;
    let mut all = Lexicon::new();
    for line in source.lines() {
        if let ["  ", word, ": ", phones, _] = line.split('"').collect::<Vec<_>>()[..] {
            let word = word.split('(').next().unwrap_or(word);
            let phones = phones.split('#').next().unwrap_or(phones);
            all.entry(word.to_owned()).or_default().push(Sound::read(phones));
        }
    }
    ensure!(all.len() > 100_000, "the pronouncing dictionary has changed its form");
    Ok(all)
}

pub fn careful(words: &Words) -> Result<Lexicon> {
    let mut all = published()?;
    for (word, sounds) in &mut all {
        drop_casual(word, sounds, words);
    }
    let ours = read_words("rhyme-time/more-sounds.txt")? + &read_words("rhyme-time/sounds.txt")?;
    for line in ours.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (word, sounds) = line.split_once(' ').with_context(|| format!("`{line}` has no pronunciation"))?;
        all.insert(word.to_owned(), sounds.split('|').map(Sound::read).collect());
    }
    let deriver = Deriver { lexicon: &all, words };
    let unheard = words.familiar.iter().filter(|word| !all.contains_key(*word));
    let derived: Vec<_> = unheard.filter_map(|word| Some((word.clone(), deriver.sounds(word)?))).collect();
    all.extend(derived);
    Ok(all)
}

fn drop_casual(word: &str, sounds: &mut Vec<Sound>, words: &Words) {
    let Some(usual) = sounds.first().cloned() else { return };
    // "Graduate" is also a verb, which ends like "late". "Adequate" is not.
    let is_no_verb = word.strip_suffix("ate").is_some_and(|stem| !words.all.contains(&format!("{stem}ating")));
    let is_said_as_a_verb = |sound: &Sound| sound.0.ends_with(&["EY2".to_owned(), "T".to_owned()]);
    let has_false_verb = is_no_verb && !is_said_as_a_verb(&usual);
    sounds.retain(|sound| !(sound.is_slurred(&usual) || (has_false_verb && is_said_as_a_verb(sound))));
}
