//! Compiles the CMU pronouncing dictionary, and checks the roots against it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use parlour_core::engine::{Content, Entry};
use parlour_core::packs::rhymes::{LONE_TAIL, Rhymer, family_key, sound_key};

use super::{Words, read_package};

const MIN_FAMILY: usize = 15;

/// Each word's pronunciations, such as `P AW1 ER0`, the usual one first.
pub fn pronunciations() -> Result<BTreeMap<String, Vec<String>>> {
    let source = read_package("cmu-pronouncing-dictionary/index.js")?;
    let mut all: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for line in source.lines() {
        if let ["  ", word, ": ", sounds, _] = line.split('"').collect::<Vec<_>>()[..] {
            let (word, sounds) = (word.split('(').next().unwrap_or(word), sounds.split('#').next().unwrap_or(sounds));
            all.entry(word.to_owned()).or_default().push(sounds.trim().to_owned());
        }
    }
    ensure!(all.len() > 100_000, "the pronouncing dictionary has changed its form");
    Ok(all)
}

fn tails(pronunciation: &str) -> impl Iterator<Item = String> {
    let sounds: Vec<&str> = pronunciation.split(' ').collect();
    [&['1'][..], &['1', '2']].into_iter().filter_map(move |stresses| {
        let from = sounds.iter().rposition(|sound| sound.ends_with(stresses))?;
        Some(sounds[from..].join(" ").replace(['0', '1', '2'], ""))
    })
}

pub fn compile(words: &Words) -> Result<Vec<u8>> {
    let all = pronunciations()?;
    let mut families: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for (word, sounds) in &all {
        sounds
            .iter()
            .flat_map(|sound| tails(sound))
            .for_each(|tail| _ = families.entry(tail).or_default().insert(word));
    }
    let syllables = |word: &str| all[word][0].matches(['0', '1', '2']).count() as u8;
    let (mut keys, mut tail_counts) = (BTreeMap::new(), BTreeMap::<&str, u8>::new());
    // The largest families get the numbers that take fewest bytes.
    let mut families: Vec<_> = families.into_values().filter(|family| family.len() > 1).collect();
    families.sort_by_key(|family| std::cmp::Reverse(family.len()));
    for (number, family) in (1usize..).zip(families) {
        let tail = u16::try_from(number).context("there are too many tails for two bytes")?;
        for word in family {
            let place = tail_counts.entry(word).or_default();
            keys.insert(sound_key(word, syllables(word), *place), u64::from(tail));
            keys.extend(words.is_known(word).then(|| (family_key(tail, word), 0)));
            *place += 1;
        }
    }
    // A name that rhymes with nothing is refused either way, so it is not worth its bytes.
    let lone = all.keys().filter(|word| !tail_counts.contains_key(word.as_str()) && words.all.contains(*word));
    keys.extend(lone.map(|word| (sound_key(word, syllables(word), 0), u64::from(LONE_TAIL))));
    Ok(fst::Map::from_iter(keys)?.into_fst().into_inner())
}

pub fn check_roots(roots: &[Entry], words: &Words, content: &dyn Content) -> Result<()> {
    let rhymer = Rhymer::of(content).context("the rhymes are unreadable")?;
    for Entry { text, .. } in roots {
        ensure!(words.is_known(text), "the root `{text}` is not a common word");
        ensure!(rhymer.family(text).len() >= MIN_FAMILY, "the root `{text}` has fewer than {MIN_FAMILY} common rhymes");
    }
    Ok(())
}
