//! How rules ask for content. Answers are logged, so a replay needs no pack.

use serde::{Deserialize, Serialize};

use super::Language;

pub const FIRST_EDITION: u16 = 1;

/// Names a pool of one kind of content in one language, such as `undercover-en`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PoolId(pub String);

impl PoolId {
    pub fn new(kind: &str, language: Language) -> Self {
        Self(format!("{kind}-{}", language.code()))
    }
}

/// One word, prompt or question in a pool.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Permanent within its pool, so that the used list survives corrections to the text.
    pub id: u32,
    pub text: String,
    pub group: String,
    /// Belongs to the part of the pool that all languages share.
    pub shared: bool,
    pub added: u16,
    pub retired: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Deal(Deal),
}

/// A request for entries that this device has not dealt before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub pool: PoolId,
    pub count: usize,
    /// The most entries that may come from one group, counting those in play.
    pub group_cap: Option<usize>,
    pub in_play: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Dealt { texts: Vec<String>, pool_restarted: bool },
}

/// The content that a bot may study.
pub trait Content {
    fn entries(&self, pool: &PoolId) -> &[Entry];
}
