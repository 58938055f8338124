//! Compiles the index of rhymes, and checks the roots against it.

mod british;
mod derive;
mod lexicon;
mod sound;
mod tails;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};
use parlour_content::{BuiltIn, Recipe, Source, Words};
use parlour_core::engine::{Content, Entry, Language};

use self::british::British;
pub use self::lexicon::careful;
use self::tails::Ear;
use crate::card::{RHYMES, ROOTS};
use crate::rules::rhymes::{LONE_TAIL, MIXED_VOWELS, Rhymer, Sound, Tail, UNSTRESSED, write_index};

pub const ROOT_LIST: Source = Source { of_each_level: 50, ..Source::new(&ROOTS, &["rhyme-time/roots.txt"], 200) };
pub const RECIPE: Recipe = Recipe { pools: &[ROOT_LIST], compile: add_rhymes, ..Recipe::NOTHING };

const MIN_FAMILY: usize = 15;
/// The vowels that keep their sound at the end of a word, stressed or not.
const LONG_ENDINGS: [&str; 3] = ["IY", "OW", "UW"];

/// The words that share a tail, each with the number of its stressed vowel.
type Family<'a> = BTreeMap<&'a str, u8>;

fn add_rhymes(all: &mut BuiltIn, words: &Words) -> Result<()> {
    all.add_asset(RHYMES, compiled(words)?);
    check_roots(all.shelf.entries(&ROOTS.pool(Language::English)), words, &all.shelf)
}

/// It takes seconds, and each test and simulator thread has content of its own, so the bytes are kept.
fn compiled(words: &Words) -> Result<Vec<u8>> {
    static INDEX: OnceLock<Result<Vec<u8>, String>> = OnceLock::new();
    INDEX.get_or_init(|| compile(words).map_err(|error| format!("{error:#}"))).clone().map_err(anyhow::Error::msg)
}

fn compile(words: &Words) -> Result<Vec<u8>> {
    let lexicon = careful(words)?;
    let mut sounds: BTreeMap<&str, Sound> = BTreeMap::new();
    let mut counts: BTreeMap<u8, u16> = BTreeMap::new();
    let mut vowels: Vec<String> = Vec::new();
    for family in families(&lexicon, words, &mut vowels)? {
        let is_lone = family.len() == 1;
        let first = family.values().next().copied().unwrap_or_default();
        let vowel = if family.values().all(|vowel| *vowel == first) { first } else { MIXED_VOWELS };
        let count = counts.entry(vowel).or_default();
        *count += u16::from(!is_lone);
        ensure!(*count < 1 << 14, "one vowel has too many tails");
        let tail = Tail { vowel, number: if is_lone { LONE_TAIL } else { *count } };
        for (word, own_vowel) in family {
            let sound = sounds.entry(word).or_default();
            sound.syllables = lexicon[word][0].vowels().len() as u8;
            sound.tails.insert(tail);
            sound.tails.extend((vowel == MIXED_VOWELS).then_some(Tail { vowel: own_vowel, number: LONE_TAIL }));
        }
    }
    for (word, sound) in &mut sounds {
        let ending = lexicon[*word][0].last().strip_suffix(['0', '2']).filter(|vowel| LONG_ENDINGS.contains(vowel));
        let vowel = vowels.iter().position(|known| Some(known.as_str()) == ending).map(|place| place as u8);
        let unheard = vowel.filter(|vowel| sound.tails.iter().all(|tail| tail.vowel != *vowel));
        sound.tails.extend(unheard.map(|vowel| Tail { vowel: vowel + UNSTRESSED, number: LONE_TAIL }));
    }
    Ok(write_index(&sounds, |word| words.is_known(word)))
}

/// Those of both accents, less any that another holds whole, and less those that only names belong to.
fn families<'a>(lexicon: &'a lexicon::Lexicon, words: &Words, vowels: &mut Vec<String>) -> Result<Vec<Family<'a>>> {
    let mut ear = Ear::new(words, British::read()?);
    let mut by_tail: BTreeMap<(bool, String), Family> = BTreeMap::new();
    let is_typable = |word: &str| word.bytes().all(|letter| letter.is_ascii_lowercase() || b"'-".contains(&letter));
    for (word, sounds) in lexicon.iter().filter(|(word, _)| is_typable(word)) {
        for tail in ear.tails(word, sounds) {
            let vowel = vowels.iter().position(|known| *known == tail.vowel).unwrap_or_else(|| {
                vowels.push(tail.vowel);
                vowels.len() - 1
            }) as u8;
            by_tail.entry((false, tail.american)).or_default().insert(word, vowel);
            // Names are spelt too freely to tell a British vowel by.
            if words.all.contains(word) {
                by_tail.entry((true, tail.british)).or_default().insert(word, vowel);
            }
        }
    }
    let mut all: Vec<Family> = by_tail.into_values().collect();
    all.retain(|family| family.keys().any(|word| words.all.contains(*word)));
    all.sort_by_key(|family| Reverse(family.len()));
    let mut kept: Vec<Family> = Vec::new();
    let mut memberships: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for family in all {
        let holds_it = |other: &usize| family.iter().all(|(word, vowel)| kept[*other].get(word) == Some(vowel));
        let of_first = family.keys().next().and_then(|word| memberships.get(word));
        if !of_first.is_some_and(|others| others.iter().any(holds_it)) {
            family.keys().for_each(|word| _ = memberships.entry(word).or_default().insert(kept.len()));
            kept.push(family);
        }
    }
    Ok(kept)
}

fn check_roots(roots: &[Entry], words: &Words, content: &dyn Content) -> Result<()> {
    let rhymer = Rhymer::of(content).context("the rhymes are unreadable")?;
    for Entry { text, .. } in roots {
        ensure!(words.is_known(text), "the root `{text}` is not a common word");
        ensure!(rhymer.family(text).len() >= MIN_FAMILY, "the root `{text}` has fewer than {MIN_FAMILY} common rhymes");
    }
    Ok(())
}
