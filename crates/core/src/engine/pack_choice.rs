//! Which packs a game deals from. It is the value of one setting, so rulesets and links carry it too.

use serde::{Deserialize, Serialize};

use super::text::tidy;
use super::{ContentKind, Refusal, Seed, Setting, Settings};
use crate::text;

const BUILT_IN: &str = "built-in";
const USABLE: &str = "usable.";
const FINGERPRINT_CHARS: usize = 12;
const IDENTITY_CHARS: usize = 11;
/// Starts the id of an edited pack. It is no hex digit, so no pack's storage key is the start of another's.
const EDITED: char = 'p';
pub const MAX_PACK_NAME_CHARS: usize = 40;
pub const MAX_PACKS_MIXED: usize = 8;

/// All that is needed to name a pack, even on a device that lacks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackLabel {
    pub kind: String,
    /// `FINGERPRINT`, or `pIDENTITYFINGERPRINT` once the two have parted.
    pub id: String,
    pub count: usize,
    pub name: String,
}

impl PackLabel {
    pub fn new(kind: &str, fingerprint: Seed, count: usize, name: &str) -> Self {
        let id = fingerprint.to_hex()[..FINGERPRINT_CHARS].to_owned();
        Self { kind: kind.to_owned(), id, count, name: name.to_owned() }
    }

    /// Follows the entries, so that an edited pack cannot pass for the one that a link was dealt from.
    pub fn fingerprint(&self) -> &str {
        self.id.get(self.id.len().saturating_sub(FINGERPRINT_CHARS)..).unwrap_or_default()
    }

    /// Stays the same through every edit. It is the start of the pack's first fingerprint.
    pub fn identity(&self) -> &str {
        self.id.trim_start_matches(EDITED).get(..IDENTITY_CHARS).unwrap_or(&self.id)
    }

    /// Takes the start of any hex number, and ignores whatever else.
    #[must_use]
    pub fn with_identity(self, hex: &str) -> Self {
        let fingerprint = self.fingerprint();
        let identity = hex.get(..IDENTITY_CHARS).filter(|start| start.bytes().all(|c| c.is_ascii_hexdigit()));
        let id = match identity.filter(|identity| !fingerprint.starts_with(identity)) {
            Some(identity) => format!("{EDITED}{identity}{fingerprint}"),
            None => fingerprint.to_owned(),
        };
        Self { id, ..self }
    }

    /// This very pack, or else one with the same entries, or else this pack as it has been edited since.
    pub fn find_in<'a>(&self, held: &'a [Self]) -> Option<&'a Self> {
        let itself = held.iter().find(|pack| pack.id == self.id);
        let twin = held.iter().find(|pack| pack.fingerprint() == self.fingerprint());
        let edited = held.iter().find(|pack| pack.identity() == self.identity());
        itself.or(twin).or(edited)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChoice {
    pub built_in: bool,
    pub own: Vec<PackLabel>,
    /// For a kind whose packs overlap or hold entries that cannot be dealt: how many can. Only the host can count.
    pub usable: Option<(String, usize)>,
}

impl PackChoice {
    /// The most that can be dealt of a kind, where own packs are all there is.
    pub fn most_of(settings: &Settings, kind: &ContentKind) -> usize {
        let choice = Self::of(settings).for_kind(kind);
        let usable = choice.usable.filter(|(id, _)| id == kind.id).map(|(_, usable)| usable);
        let held = usable.unwrap_or(choice.own.iter().map(|pack| pack.count).sum());
        if choice.built_in || choice.own.is_empty() { usize::MAX } else { held }
    }

    pub fn of(settings: &Settings) -> Self {
        Self::from_text(settings.text(Setting::PACKS.key))
    }

    /// Reads `built-in|KIND.ID.COUNT.NAME|...|usable.KIND.COUNT`, leaving out whatever is not of that form.
    pub fn from_text(text: &str) -> Self {
        let mut own: Vec<PackLabel> = Vec::new();
        for label in text.split('|').filter_map(read_label) {
            if own.len() < MAX_PACKS_MIXED && own.iter().all(|kept| kept.id != label.id) {
                own.push(label);
            }
        }
        let usable = text.split('|').find_map(read_usable);
        Self {
            built_in: own.is_empty() || text.split('|').any(|part| part == BUILT_IN),
            usable: usable.filter(|(kind, _)| own.iter().any(|pack| pack.kind == *kind)),
            own,
        }
    }

    pub fn to_text(&self) -> String {
        let own = self.own.iter().map(|pack| format!("{}.{}.{}.{}", pack.kind, pack.id, pack.count, pack.name));
        let usable = self.usable.iter().map(|(kind, count)| format!("{USABLE}{kind}.{count}"));
        self.built_in.then(|| BUILT_IN.to_owned()).into_iter().chain(own).chain(usable).collect::<Vec<_>>().join("|")
    }

    /// The part that concerns one kind. A kind with no own pack falls back on the built-in one.
    #[must_use]
    pub fn for_kind(&self, kind: &ContentKind) -> Self {
        let own: Vec<PackLabel> = self.own.iter().filter(|pack| pack.kind == kind.id).cloned().collect();
        let usable = self.usable.clone().filter(|(counted, _)| counted == kind.id);
        Self { built_in: self.built_in || own.is_empty(), own, usable }
    }

    pub fn check_size(kinds: &[ContentKind], settings: &Settings) -> Result<(), Refusal> {
        for kind in kinds {
            let choice = Self::of(settings).for_kind(kind);
            let needed = kind.needed.under(settings);
            let listed = choice.own.iter().fold(0usize, |sum, pack| sum.saturating_add(pack.count));
            let held = choice.usable.map_or(listed, |(_, usable)| usable.min(listed));
            if !choice.built_in && held < needed {
                return Err(Refusal::new(text::PACKS_TOO_FEW).with(needed).with(held));
            }
        }
        Ok(())
    }
}

fn read_usable(text: &str) -> Option<(String, usize)> {
    let (kind, count) = text.strip_prefix(USABLE)?.split_once('.')?;
    Some((kind.to_owned(), count.parse().ok()?))
}

fn read_label(text: &str) -> Option<PackLabel> {
    let mut parts = text.splitn(4, '.');
    let is_plain = |part: &&str| (1..=24).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphanumeric());
    Some(PackLabel {
        kind: parts.next().filter(is_plain)?.to_owned(),
        id: parts.next().filter(is_plain)?.to_owned(),
        count: parts.next()?.parse().ok()?,
        name: tidy(parts.next()?).chars().take(MAX_PACK_NAME_CHARS).collect(),
    })
}
