//! Checks the content in `words/` and in packages, and compiles it into the files that the app fetches.

mod dictionary;
mod filter;
mod pools;
pub mod translations;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use parlour_core::engine::text::normalise;
use parlour_core::engine::{Content, Entry, Language, PoolId};
use parlour_core::packs::dictionary::{ALL_WORDS, KNOWN_WORDS};
use parlour_core::packs::{Asset, FamilyFilter, Fetched, Pool, Shelf, parse_source};
use parlour_core::sim::Supply;
use parlour_core::text;
use walkdir::WalkDir;

pub use self::dictionary::Words;
pub use self::pools::Source;

const SIMULATED_ONE_IN: usize = 60;

/// What the build checks and compiles for one game.
pub struct Recipe {
    pub pools: &'static [Source],
    /// Adds whatever else the game needs, once its pools are in.
    pub compile: fn(&mut BuiltIn, &Words) -> Result<()>,
    /// Stands in for the browser in the simulator. `None` if the key is not one of this game's.
    pub document: fn(&Shelf, &str) -> Option<Fetched>,
}

impl Recipe {
    pub const NOTHING: Self = Self { pools: &[], compile: |_, _| Ok(()), document: |_, _| None };
}

/// Every built-in pool and asset, by name.
#[derive(Default)]
pub struct BuiltIn {
    pub shelf: Shelf,
    pools: Vec<PoolId>,
    assets: Vec<&'static str>,
    recipes: &'static [Recipe],
}

impl BuiltIn {
    pub fn compile(recipes: &'static [Recipe]) -> Result<Self> {
        let mut all = Self { recipes, ..Self::default() };
        let words = Words::read()?;
        let [every, known] = words.compile()?;
        all.add_asset(ALL_WORDS, every);
        all.add_asset(KNOWN_WORDS, known);
        for language in Language::ALL {
            let blocked = blocked_words(language)?;
            all.add(FamilyFilter::pool(language), filter::masked_words(&blocked, language, &words)?);
            let sources = recipes.iter().flat_map(|recipe| recipe.pools);
            for source in sources.filter(|source| source.kind.languages.contains(&language)) {
                let entries = source.read(language)?;
                source
                    .check(language, &entries, &blocked)
                    .with_context(|| format!("in the {} {}", language.code(), source.kind.id))?;
                all.add(source.kind.pool(language), entries);
            }
        }
        recipes.iter().try_for_each(|recipe| (recipe.compile)(&mut all, &words))?;
        Ok(all)
    }

    pub fn add_asset(&mut self, name: &'static str, bytes: Vec<u8>) {
        self.assets.push(name);
        self.shelf.stock_asset(name, bytes.into());
    }

    pub fn add(&mut self, id: PoolId, entries: Vec<Entry>) {
        self.pools.push(id.clone());
        self.shelf.stock(id, Pool { entries, ..Pool::default() });
    }

    /// Leaves bots a small vocabulary, since searching the whole one would be most of a simulation's time.
    pub fn thin_known_words(&mut self) -> Result<()> {
        let known = fst::Map::new(self.shelf.asset(KNOWN_WORDS).unwrap_or_default())?.stream().into_byte_vec();
        let thinned = fst::Map::from_iter(known.into_iter().step_by(SIMULATED_ONE_IN))?;
        self.shelf.stock_asset(KNOWN_WORDS, thinned.as_fst().as_bytes().into());
        Ok(())
    }

    pub fn write(&self, out: &Path) -> Result<()> {
        let folder = out.join("packs");
        fs::create_dir_all(&folder)?;
        for id in &self.pools {
            fs::write(folder.join(format!("{}.json", id.0)), serde_json::to_string(self.shelf.entries(id))?)?;
        }
        Ok(self
            .assets
            .iter()
            .try_for_each(|name| fs::write(folder.join(name), self.shelf.asset(name).unwrap_or_default()))?)
    }
}

impl Supply for BuiltIn {
    fn entries(&self, pool: &PoolId) -> Vec<Entry> {
        self.shelf.entries(pool).to_vec()
    }

    fn asset(&self, name: &str) -> Option<Asset> {
        self.shelf.shared_asset(name).cloned()
    }

    fn document(&self, key: &str) -> Fetched {
        let found = self.recipes.iter().find_map(|recipe| (recipe.document)(&self.shelf, key));
        found.unwrap_or_else(|| Err(text::REFUSAL_NO_ASSET.into()))
    }
}

pub fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Every file below `folder`, in a fixed order.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let paths: Result<Vec<_>, _> = entries.map(|entry| entry.map(walkdir::DirEntry::into_path)).collect();
    let paths = paths.with_context(|| format!("cannot read {}", folder.display()))?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

pub fn read_words(name: &str) -> Result<String> {
    fs::read_to_string(project_root().join("words").join(name)).with_context(|| format!("cannot read words/{name}"))
}

/// A file of words between spaces, with comment lines.
pub fn read_list(name: &str) -> Result<BTreeSet<String>> {
    let text = read_words(name)?;
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    Ok(lines.flat_map(str::split_whitespace).map(str::to_owned).collect())
}

pub fn read_package(path: &str) -> Result<String> {
    fs::read_to_string(project_root().join("node_modules").join(path))
        .with_context(|| format!("cannot read {path}: run `npm ci` first"))
}

pub fn read_source(name: &str) -> Result<Vec<Entry>> {
    parse_source(&read_words(name)?).map_err(|error| anyhow!("words/{name}, line {}: {}", error.line, error.problem))
}

/// The single words of the `naughty-words` package, normalised.
pub fn blocked_words(language: Language) -> Result<BTreeSet<String>> {
    let list: Vec<String> = serde_json::from_str(&read_package(&format!("naughty-words/{}.json", language.code()))?)?;
    Ok(list
        .iter()
        .filter(|word| word.chars().all(char::is_alphanumeric))
        .map(|word| normalise(word, language))
        .collect())
}
