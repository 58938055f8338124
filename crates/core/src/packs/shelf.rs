use std::collections::BTreeSet;
use std::rc::Rc;

use super::Pack;
use crate::engine::text::normalise;
use crate::engine::{Content, Entry, GameInfo, Language, PackChoice, PoolId, Settings};

/// A compiled file, shared by all that read it.
pub type Asset = Rc<[u8]>;

/// What a pool is to be made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    pub pool: PoolId,
    pub packs: PackChoice,
}

impl Order {
    pub fn built_in(pool: PoolId) -> Self {
        Self { pool, packs: PackChoice::from_text("") }
    }

    pub fn for_game(game: &GameInfo, settings: &Settings) -> Vec<Self> {
        let order = |kind: &crate::engine::ContentKind| Self {
            pool: kind.pool(settings.language()),
            packs: PackChoice::of(settings).for_kind(kind),
        };
        game.content.iter().map(order).collect()
    }

    /// Mixes the packs that were found. If none was, the built-in entries stand in, so that a saved game can go on.
    pub fn fill(&self, mut built_in: Vec<Entry>, own: &[Pack]) -> Vec<Entry> {
        if !self.packs.built_in && !own.is_empty() {
            built_in.clear();
        }
        let key = |entry: &Entry| normalise(&entry.text, Language::English);
        let mut ids = BTreeSet::new();
        let own: Vec<Entry> = own.iter().flat_map(Pack::numbered).filter(|entry| ids.insert(entry.id)).collect();
        if !own.is_empty() && !built_in.is_empty() {
            let texts: BTreeSet<String> = own.iter().map(key).collect();

            built_in.retain(|entry| !texts.contains(&key(entry)));
        }
        built_in.extend(own);
        built_in
    }
}

/// A pool's entries, and the ids that this device has already dealt from it.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    pub entries: Vec<Entry>,
    pub used: BTreeSet<u32>,
}

/// The pools and assets that a host has loaded.
#[derive(Clone, Debug, Default)]
pub struct Shelf {
    pools: Vec<(PoolId, Pool)>,
    assets: Vec<(&'static str, Asset)>,
}

impl Shelf {
    pub fn stock(&mut self, id: PoolId, pool: Pool) {
        self.remove(&id);
        self.pools.push((id, pool));
    }

    pub fn stock_asset(&mut self, name: &'static str, bytes: Asset) {
        self.assets.retain(|(held, _)| *held != name);
        self.assets.push((name, bytes));
    }

    pub fn shared_asset(&self, name: &str) -> Option<&Asset> {
        self.assets.iter().find(|(held, _)| *held == name).map(|(_, bytes)| bytes)
    }

    pub fn remove(&mut self, id: &PoolId) {
        self.pools.retain(|(held, _)| held != id);
    }

    pub fn get(&self, id: &PoolId) -> Option<&Pool> {
        self.pools.iter().find(|(held, _)| held == id).map(|(_, pool)| pool)
    }

    pub fn get_mut(&mut self, id: &PoolId) -> Option<&mut Pool> {
        self.pools.iter_mut().find(|(held, _)| held == id).map(|(_, pool)| pool)
    }
}

impl Content for Shelf {
    fn entries(&self, pool: &PoolId) -> &[Entry] {
        self.get(pool).map_or(&[], |pool| &pool.entries)
    }

    fn asset(&self, name: &str) -> Option<&[u8]> {
        self.shared_asset(name).map(|bytes| &bytes[..])
    }
}
