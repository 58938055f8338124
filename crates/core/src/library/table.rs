//! Who has played a deal and how they did, as a link carries it. Every later release must read it the same way.

use std::cmp::Reverse;

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};

use super::Address;
use crate::engine::sealed::CHECKSUM;
use crate::engine::text::{is_blank, tidy};
use crate::engine::{Refusal, Seed, from_wire, require, to_wire};
use crate::room::limits::MAX_NAME_CHARS;
use crate::text;

pub(super) const TABLE_KEY: &str = "table";
pub const MAX_ENTRANTS: usize = 16;
/// A link is kept to this, unless its deal alone takes most of that.
pub const LINK_CHARS: usize = 599;
const LEAST_TABLE_CHARS: usize = 200;
const MAX_TABLE_CHARS: usize = 4000;
const MAX_STEPS: usize = 16;
const SHORTEST_CUT_NAME_BYTES: usize = 8;
const VERSION: u8 = 1;
const ID_BITS: u32 = 20;
const LAST_REVISION: u8 = 15;
const CHECKSUM_DIGITS: usize = 6;

/// One first attempt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Follows from the attempt, and says nothing of the device.
    pub id: u32,
    /// Rises when its owner sends it under another name.
    pub revision: u8,
    /// Empty if the link gave none.
    pub name: String,
    pub score: i32,
    /// The points of each question, round or turn. Empty if the link had no room for them.
    pub steps: Vec<i32>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    id_and_revision: [u8; 3],
    name: String,
    score: i32,
    steps: Vec<i32>,
}

impl Entrant {
    pub fn new(attempt: impl AsRef<[u8]>, name: &str, score: i32, steps: Vec<i32>) -> Self {
        let id = Seed::default().derive(attempt).to_u32() % (1 << ID_BITS);
        Self { id, revision: 0, name: shown_name(name), score, steps }
    }

    /// As it is to be sent now. `sent` is how it was sent before, or came back.
    #[must_use]
    pub fn after(self, sent: Option<&Self>) -> Self {
        let revision = sent.map_or(0, |sent| sent.revision.saturating_add(u8::from(sent.name != self.name)));
        Self { revision: revision.min(LAST_REVISION), ..self }
    }

    /// Two reports of one attempt. The order in which they come makes no difference.
    #[must_use]
    pub fn merged(self, other: Self) -> Self {
        if self.score != other.score {
            return if self.score < other.score { self } else { other };
        }
        let steps = self.steps.clone().max(other.steps.clone());
        let freshness = |entrant: &Self| (entrant.revision, entrant.name.len(), entrant.name.clone());
        Self { steps, ..if freshness(&self) >= freshness(&other) { self } else { other } }
    }

    /// Best first, and in the same order on every device.
    pub fn rank(entrants: &mut [Self]) {
        entrants.sort_unstable_by_key(|entrant| (Reverse(entrant.score), entrant.id));
    }

    fn pack(&self) -> Packed {
        let [low, middle, high, _] = (self.id | u32::from(self.revision) << ID_BITS).to_le_bytes();
        let steps = self.steps.clone();
        Packed { id_and_revision: [low, middle, high], name: self.name.clone(), score: self.score, steps }
    }

    fn unpack(Packed { id_and_revision: [low, middle, high], name, score, steps }: Packed) -> Self {
        let both = u32::from_le_bytes([low, middle, high, 0]);
        Self { id: both % (1 << ID_BITS), revision: (both >> ID_BITS) as u8, name: shown_name(&name), score, steps }
    }
}

fn shown_name(name: &str) -> String {
    let name = tidy(&tidy(name).chars().take(MAX_NAME_CHARS).collect::<String>());
    if is_blank(&name) { String::new() } else { name }
}

/// The sender comes first. An address with no table has an empty one.
pub fn read_table(address: &str) -> Result<Vec<Entrant>, Refusal> {
    let address = Address::read(address);
    let Some(code) = address.word(TABLE_KEY) else { return Ok(Vec::new()) };
    let bytes = decode(code).ok_or(text::SEED_DAMAGED)?;
    require(bytes.first().is_some_and(|version| *version <= VERSION), text::SEED_NEWER)?;
    let (_, packed): (u8, Vec<Packed>) = from_wire(&bytes).ok_or(text::SEED_DAMAGED)?;
    let is_small = packed.len() <= MAX_ENTRANTS && packed.iter().all(|entrant| entrant.steps.len() <= MAX_STEPS);
    require(is_small, text::SEED_DAMAGED)?;
    Ok(packed.into_iter().map(Entrant::unpack).collect())
}

/// The link to `start`, which is whole but for its table, with the sender and the best of the others.
pub fn with_table(start: &str, sender: &Entrant, others: &[Entrant]) -> String {
    let start = format!("{start}{}{TABLE_KEY}=", if start.contains('#') { '&' } else { '#' });
    let room = LINK_CHARS.saturating_sub(start.len()).max(LEAST_TABLE_CHARS);
    let mut sent = others.to_vec();
    Entrant::rank(&mut sent);
    sent.insert(0, sender.clone());
    sent.truncate(MAX_ENTRANTS);
    loop {
        let code = encode(&to_wire(&(VERSION, sent.iter().map(Entrant::pack).collect::<Vec<_>>())));
        if code.len() <= room || shorten(&mut sent).is_none() {
            return start + &code;
        }
    }
}

/// The others' steps go first, and then the ends of the longest names.
fn shorten(sent: &mut [Entrant]) -> Option<()> {
    if let Some(entrant) = sent.iter_mut().skip(1).rfind(|entrant| !entrant.steps.is_empty()) {
        entrant.steps.clear();
        return Some(());
    }
    let longest = sent.iter_mut().max_by_key(|entrant| entrant.name.len())?;
    (longest.name.len() > SHORTEST_CUT_NAME_BYTES).then(|| _ = longest.name.pop())
}

/// The checksum is in hex, because chat apps leave a last `-` or `_` out of a link.
pub fn encode(bytes: &[u8]) -> String {
    format!("{}{:0CHECKSUM_DIGITS$x}", BASE64URL_NOPAD.encode(bytes), CHECKSUM.checksum(bytes))
}

fn decode(code: &str) -> Option<Vec<u8>> {
    let body = code.get(..code.len().checked_sub(CHECKSUM_DIGITS)?).filter(|_| code.len() <= MAX_TABLE_CHARS)?;
    BASE64URL_NOPAD.decode(body.as_bytes()).ok().filter(|bytes| encode(bytes) == code)
}
