//! Which packs a game deals from. It is the value of one setting, so rulesets and links carry it too.

use serde::{Deserialize, Serialize};

use super::{ContentKind, Refusal, Setting, Settings};

const BUILT_IN: &str = "built-in";
pub const MAX_PACK_NAME_CHARS: usize = 40;
pub const MAX_PACKS_MIXED: usize = 8;

/// All that is needed to name a pack, even on a device that lacks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackLabel {
    pub kind: String,
    /// A fingerprint of the entries, so that an edited pack cannot pass for the one that a link was dealt from.
    pub id: String,
    pub count: usize,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChoice {
    pub built_in: bool,
    pub own: Vec<PackLabel>,
}

impl PackChoice {
    pub fn of(settings: &Settings) -> Self {
        Self::from_text(settings.text(Setting::PACKS.key))
    }

    /// Reads `built-in|KIND.ID.COUNT.NAME|...`, leaving out whatever is not of that form.
    pub fn from_text(text: &str) -> Self {
        let mut own: Vec<PackLabel> = Vec::new();
        for label in text.split('|').filter_map(read_label) {
            if own.len() < MAX_PACKS_MIXED && own.iter().all(|kept| kept.id != label.id) {
                own.push(label);
            }
        }
        Self { built_in: own.is_empty() || text.split('|').any(|part| part == BUILT_IN), own }
    }

    pub fn to_text(&self) -> String {
        let own = self.own.iter().map(|pack| format!("{}.{}.{}.{}", pack.kind, pack.id, pack.count, pack.name));
        self.built_in.then(|| BUILT_IN.to_owned()).into_iter().chain(own).collect::<Vec<_>>().join("|")
    }

    /// The part that concerns one kind. A kind with no own pack falls back on the built-in one.
    #[must_use]
    pub fn for_kind(&self, kind: &ContentKind) -> Self {
        let own: Vec<PackLabel> = self.own.iter().filter(|pack| pack.kind == kind.id).cloned().collect();
        Self { built_in: self.built_in || own.is_empty(), own }
    }

    pub fn check_size(kinds: &[ContentKind], settings: &Settings) -> Result<(), Refusal> {
        for kind in kinds {
            let (choice, needed) = (Self::of(settings).for_kind(kind), (kind.needed)(settings));
            let held = choice.own.iter().fold(0usize, |sum, pack| sum.saturating_add(pack.count));
            if !choice.built_in && held < needed {
                return Err(Refusal::new("packs.too-few").with(needed).with(held));
            }
        }
        Ok(())
    }
}

fn read_label(text: &str) -> Option<PackLabel> {
    let mut parts = text.splitn(4, '.');
    let is_plain = |part: &&str| (1..=24).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphanumeric());
    Some(PackLabel {
        kind: parts.next().filter(is_plain)?.to_owned(),
        id: parts.next().filter(is_plain)?.to_owned(),
        count: parts.next()?.parse().ok()?,
        name: super::text::tidy(parts.next()?).chars().take(MAX_PACK_NAME_CHARS).collect(),
    })
}
