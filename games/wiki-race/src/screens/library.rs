//! Where the host finds articles, and how a pack of them is stored.

use std::mem;

use parlour_browser::store::Store;
use parlour_browser::unzip::Unzipping;
use parlour_browser::{assets, locks};
use parlour_core::engine::{Refusal, Text, require, to_wire};
use parlour_core::packs::Fetched;
use parlour_core::records::{Write, keys, read_record, record};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::wikipedia;
use crate::rules::pack::{self, ENCYCLOPEDIA, Label, Reader};
use crate::rules::{Article, Document, Graph, NO_SUCH_PAGE, Source};
use crate::text;

const NO_PACK: Text = text::PACK_MISSING;
const ARTICLES_A_WRITE: usize = 40;

/// A new pack fills the other of two slots, so the old one is whole until the new one is.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Installed {
    slot: u8,
    pub label: Label,
}

/// The store reads by prefix, so each key has an end.
fn key(name: &str) -> String {
    format!("{}{name}|", keys::ARTICLES)
}

fn clear(slot: u8) -> Write {
    Write::Clear { prefix: format!("{}{slot}/", keys::ARTICLES) }
}

async fn stored<T: DeserializeOwned>(store: &Store, name: &str, missing: Text) -> Result<T, Refusal> {
    let key = key(name);
    read_record(store.read(&key).await.ok_or(text::SAVED_UNREADABLE)?.get(&key).ok_or(missing)?)
}

pub async fn installed(store: &Store) -> Result<Installed, Refusal> {
    stored(store, "label", NO_PACK).await
}

pub async fn fetch(store: Store, key: String) -> Fetched {
    let bytes = match Source::read_key(&key).ok_or(NO_SUCH_PAGE)? {
        (Source::BuiltIn, document) => {
            pack::look_up(&assets::load(ENCYCLOPEDIA).await.ok_or(text::REFUSAL_NO_ASSET)?, &document)
                .ok_or(NO_SUCH_PAGE)?
        }
        (Source::Pack, document) => {
            let slot = installed(&store).await?.slot;
            match document {
                Document::Graph => to_wire(&stored::<Graph>(&store, &format!("{slot}/graph"), NO_PACK).await?),
                Document::Page(title) => {
                    to_wire(&stored::<Article>(&store, &format!("{slot}/page/{title}"), NO_SUCH_PAGE).await?)
                }
            }
        }
        (Source::Live(language), Document::Page(title)) => return wikipedia::article(language, &title).await,
        (Source::Live(_), Document::Graph) => return Err(NO_SUCH_PAGE.into()),
    };
    Ok(bytes.into())
}

/// All or nothing. `progress` hears a percentage.
pub async fn import(store: &Store, stream: Unzipping, progress: &dyn Fn(usize)) -> Result<(), Refusal> {
    let _lock = locks::take(keys::ARTICLES, locks::RELOAD_MS).await.ok_or(text::PACK_BUSY)?;
    let old = match installed(store).await {
        Err(reason) if reason.is(text::SAVED_UNREADABLE) => return Err(reason),
        found => found.map_or(1, |installed| installed.slot & 1),
    };
    let outcome = fill(store, 1 - old, &stream, progress).await;
    if outcome.is_err() {
        store.write_now(vec![clear(1 - old)]).await;
    }
    outcome
}

async fn fill(store: &Store, slot: u8, stream: &Unzipping, progress: &dyn Fn(usize)) -> Result<(), Refusal> {
    let put = |name: &str, value: String| Write::Put { key: key(name), value };
    let mut reader = Reader::default();
    let mut writes = Vec::new();
    require(store.write_now(vec![clear(slot)]).await, text::BACKUP_STORAGE)?;
    while let Some(bytes) = stream.next().await.ok_or_else(|| reader.unreadable())? {
        for article in reader.feed(&bytes)? {
            writes.push(put(&format!("{slot}/page/{}", article.title), record(&article)));
            if writes.len() == ARTICLES_A_WRITE {
                require(store.write_now(mem::take(&mut writes)).await, text::BACKUP_STORAGE)?;
                progress(reader.percent_read());
            }
        }
    }
    let (label, graph) = reader.finish()?;
    writes.extend([
        put(&format!("{slot}/graph"), record(&graph)),
        put("label", record(&Installed { slot, label })),
        clear(1 - slot),
    ]);
    require(store.write_now(writes).await, text::BACKUP_STORAGE)
}

pub async fn delete(store: &Store) -> Result<(), Refusal> {
    let _lock = locks::take(keys::ARTICLES, locks::RELOAD_MS).await.ok_or(text::PACK_BUSY)?;
    require(store.write_now(vec![Write::Clear { prefix: keys::ARTICLES.into() }]).await, text::BACKUP_STORAGE)
}
