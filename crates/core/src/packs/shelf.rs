use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Pack, set_of};
use crate::engine::text::fold;
use crate::engine::{
    Attachment, Content, ContentKind, Entry, GameCard, Language, PackChoice, PoolId, Refusal, Settings,
};

/// A compiled file, shared by all that read it.
pub type Asset = Rc<[u8]>;

/// A fetched document in wire form, or why it could not be had.
pub type Fetched = Result<Asset, Refusal>;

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

    pub fn for_game(game: &GameCard, settings: &Settings) -> Vec<Self> {
        let order = |kind: &ContentKind| Self {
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
        let key = |entry: &Entry| fold(&entry.text, Language::English);
        let mut ids = BTreeSet::new();
        let own: Vec<Entry> = own.iter().flat_map(Pack::numbered).filter(|entry| ids.insert(entry.id)).collect();
        if !own.is_empty() && !built_in.is_empty() {
            let texts = set_of(own.iter().map(key));

            built_in.retain(|entry| !texts.contains(&key(entry)));
        }
        built_in.extend(own);
        built_in
    }
}

/// How many distinct entries that a game can deal these packs hold together. It stops counting at `enough`.
pub fn count_usable(packs: &[Pack], enough: usize, can_deal: impl Fn(&Entry) -> bool) -> usize {
    let usable_in = |pack: &Pack| {
        let entries = pack.entries.iter().filter(|entry| can_deal(entry)).take(enough).cloned().collect();
        let head = Pack {
            kind: String::new(),
            language: pack.language,
            name: String::new(),
            entries,
            identity: String::new(),
        };
        head.numbered().into_iter().map(|entry| entry.id)
    };
    set_of(packs.iter().flat_map(usable_in)).len().min(enough)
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
    /// `None` while one is on its way.
    documents: Vec<(String, Option<Fetched>)>,
    /// Those of the view that a bot is about to be given.
    pub attachments: Vec<Attachment>,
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

    /// Drops all other documents, and gives the keys of those that have yet to be asked for.
    pub fn want_documents(&mut self, mut keys: Vec<String>) -> Vec<String> {
        self.documents.retain(|(held, _)| keys.contains(held));
        keys.retain(|key| {
            let is_new = self.documents.iter().all(|(held, _)| held != key);
            self.documents.extend(is_new.then(|| (key.clone(), None)));
            is_new
        });
        keys
    }

    pub fn stock_document(&mut self, key: String, fetched: Fetched) {
        self.documents.retain(|(held, _)| *held != key);
        self.documents.push((key, Some(fetched)));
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

    fn document(&self, key: &str) -> Option<Result<&[u8], Refusal>> {
        let (_, fetched) = self.documents.iter().find(|(held, _)| held == key)?;
        Some(fetched.as_ref()?.as_deref().map_err(Refusal::clone))
    }

    fn attachment(&self, named: &Attachment) -> Option<&Attachment> {
        named.among(&self.attachments)
    }
}
