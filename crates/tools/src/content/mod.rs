//! Checks the content in `words/` and in packages, and compiles it into the files that the app fetches.

mod dictionary;
mod undercover;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use parlour_core::engine::text::normalise;
use parlour_core::engine::{Entry, Language, PoolId};
use parlour_core::packs::dictionary::{ALL_WORDS, KNOWN_WORDS};
use parlour_core::packs::{Asset, FamilyFilter, parse_source};
use parlour_core::sim::Supply;

pub use self::dictionary::Words;
use crate::project_root;

/// Every built-in pool and asset, by name.
#[derive(Default)]
pub struct BuiltIn {
    pools: BTreeMap<String, Vec<Entry>>,
    assets: BTreeMap<&'static str, Asset>,
}

impl BuiltIn {
    pub fn compile() -> Result<Self> {
        let mut all = Self::default();
        for language in Language::ALL {
            let (blocked, words) = (blocked_words(language)?, undercover::undercover_words(language)?);
            undercover::check_words(&words, language, &blocked)
                .with_context(|| format!("in the {} Undercover words", language.code()))?;
            all.pools.insert(PoolId::new("words", language).0, words);
            all.pools.insert(
                FamilyFilter::pool(language).0,
                (1..).zip(&blocked).map(|(id, text)| Entry::new(id, text)).collect(),
            );
        }
        let words = Words::read()?;
        all.assets.extend([ALL_WORDS, KNOWN_WORDS].into_iter().zip(words.compile()?.map(Asset::from)));
        Ok(all)
    }

    pub fn write(&self, out: &Path) -> Result<()> {
        let folder = out.join("packs");
        fs::create_dir_all(&folder)?;
        for (id, entries) in &self.pools {
            fs::write(folder.join(format!("{id}.json")), serde_json::to_string(entries)?)?;
        }
        Ok(self.assets.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?)
    }
}

impl Supply for BuiltIn {
    fn entries(&self, pool: &PoolId) -> Vec<Entry> {
        self.pools.get(&pool.0).cloned().unwrap_or_default()
    }

    fn asset(&self, name: &str) -> Option<Asset> {
        self.assets.get(name).cloned()
    }
}

fn read_words(name: &str) -> Result<String> {
    fs::read_to_string(project_root().join("words").join(name)).with_context(|| format!("cannot read words/{name}"))
}

fn read_package(path: &str) -> Result<String> {
    fs::read_to_string(project_root().join("node_modules").join(path))
        .with_context(|| format!("cannot read {path}: run `npm ci` first"))
}

fn read_source(name: &str) -> Result<Vec<Entry>> {
    parse_source(&read_words(name)?).map_err(|error| anyhow!("words/{name}, line {}: {}", error.line, error.problem))
}

/// The single words of the `naughty-words` package, normalised.
fn blocked_words(language: Language) -> Result<BTreeSet<String>> {
    let list: Vec<String> = serde_json::from_str(&read_package(&format!("naughty-words/{}.json", language.code()))?)?;
    Ok(list
        .iter()
        .filter(|word| word.chars().all(char::is_alphanumeric))
        .map(|word| normalise(word, language))
        .collect())
}
