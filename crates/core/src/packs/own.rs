//! A pack that somebody made, as it is stored, exported and sent to a room.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::set_of;
use crate::engine::text::{fold, lower, normalise, tidy};
use crate::engine::{
    CellRule, ContentKind, Entry, Language, MAX_PACK_NAME_CHARS, PackLabel, Refusal, Registry, Seed, from_json,
    require, to_json,
};
use crate::text;

pub const MAX_ENTRIES: usize = 50_000;
pub const MAX_FILE_BYTES: usize = 5_000_000;
pub const MAX_GROUP_CHARS: usize = 40;
const FILE_FORMAT: u16 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub kind: String,
    pub language: Language,
    pub name: String,
    pub entries: Vec<Entry>,
    /// Its [identity](PackLabel::identity), once that no longer follows from its entries.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub identity: String,
}

#[derive(Serialize, Deserialize)]
struct PackFile<P> {
    parlour_pack: u16,
    pack: P,
}

/// Whether an entry is fit for a pack of this kind.
pub fn check_entry(kind: &ContentKind, entry: &Entry) -> Result<(), Refusal> {
    let cells = entry.cells();
    require(entry.text.chars().any(char::is_alphanumeric), text::PACKS_SKIP_NO_LETTERS)?;
    require(!cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)), text::PACKS_SKIP_GARBLED)?;
    require(cells.len() <= kind.columns.len(), text::PACKS_SKIP_EXTRA_CELLS)?;
    for (place, column) in kind.columns.iter().enumerate() {
        let length = cells.get(place).map_or(0, |cell| cell.chars().count());
        require(length > 0 || !column.required, text::PACKS_SKIP_INCOMPLETE)?;
        if length > column.max_chars {
            return Err(Refusal::new(text::PACKS_SKIP_TOO_LONG).with(column.max_chars));
        }
    }
    kind.rule.map_or(Ok(()), |rule| check_cells(rule, entry))
}

fn check_cells(rule: CellRule, entry: &Entry) -> Result<(), Refusal> {
    let plain = |text: &str| normalise(text, Language::English);
    match rule {
        CellRule::OneWord => require(!entry.text.contains(' '), text::PACKS_SKIP_ONE_WORD),
        CellRule::OneEnglishWord => {
            let word = plain(&entry.text);
            let mut letters = word.trim_matches(|c: char| !c.is_alphanumeric()).bytes();
            require(letters.all(|letter| letter.is_ascii_lowercase()), text::PACKS_SKIP_ONE_ENGLISH_WORD)
        }
        CellRule::DistinctOptions(count) => {
            let options = || entry.fields.iter().take(count).filter(|option| !option.is_empty());
            // Capitals and accents may be just what a question is about.
            let distinct = set_of(options());
            require(distinct.len() == options().count(), text::PACKS_SKIP_SAME_OPTIONS)
        }
        CellRule::DistinctTitles => {
            let is_same = entry.fields.first().is_some_and(|other| plain(other) == plain(&entry.text));
            require(!is_same, text::PACKS_SKIP_SAME_TITLES)
        }
    }
}

/// An entry as a pack holds it: nothing invisible, and nothing that its kind has no use for.
pub fn tidy_entry(kind: &ContentKind, entry: &Entry) -> Entry {
    let group: String = tidy(&entry.group).chars().take(MAX_GROUP_CHARS).collect();
    Entry {
        fields: entry.fields.iter().map(|field| tidy(field)).collect(),
        level: entry.level.filter(|_| kind.has_levels),
        group,
        ..Entry::new(0, &tidy(&entry.text))
    }
}

/// Equal only for true repeats. Accents make another word, a year another film, and options another question.
pub fn repeat_key(entry: &Entry, language: Language) -> String {
    let plain = |cell: &String| lower(cell, language).replace(['‘', '’'], "'");
    let mut cells: Vec<String> = entry.cells().iter().map(plain).collect();
    // Wrong options come in any order.
    if let Some(further) = cells.get_mut(2..) {
        further.sort_unstable();
    }
    cells.retain(|cell| !cell.is_empty());
    cells.join("\n")
}

impl Pack {
    pub fn new(kind: &ContentKind, language: Language, name: &str, entries: Vec<Entry>) -> Result<Self, Refusal> {
        let name = Self::tidy_name(name);
        require(!name.is_empty(), text::REFUSAL_NAME_EMPTY)?;
        require(!entries.is_empty(), text::PACKS_EMPTY)?;
        require(entries.len() <= MAX_ENTRIES, text::PACKS_TOO_MANY)?;
        let mut seen = BTreeSet::new();
        let mut kept = Vec::new();
        for entry in &entries {
            let entry = tidy_entry(kind, entry);
            check_entry(kind, &entry)?;
            kept.extend(seen.insert(repeat_key(&entry, language)).then_some(entry));
        }
        Ok(Self { kind: kind.id.to_owned(), language, name, entries: kept, identity: String::new() })
    }

    pub fn tidy_name(name: &str) -> String {
        // The bar separates packs in a setting.
        let name: String = tidy(&name.replace('|', " ")).chars().take(MAX_PACK_NAME_CHARS).collect();
        name.trim_end().to_owned()
    }

    /// The one door for a pack from a peer, a file or a backup.
    pub fn checked(self, registry: Registry) -> Result<Self, Refusal> {
        let kind = registry.kind(&self.kind).ok_or(text::PACKS_NEWER)?;
        Ok(Self { identity: self.identity, ..Self::new(kind, self.language, &self.name, self.entries)? })
    }

    /// The entries with their ids, in an order that does not depend on how they were typed in.
    ///
    /// Seed links deal by these ids. One comes from the folded text, or from the whole entry where two fold alike.
    pub fn numbered(&self) -> Vec<Entry> {
        let folded: Vec<String> = self.entries.iter().map(|entry| fold(&entry.text, self.language)).collect();
        let mut seen = BTreeSet::new();
        let shared = set_of(folded.iter().filter(|text| !seen.insert(*text)));
        let mut by_id = BTreeMap::new();
        for (entry, text) in self.entries.iter().zip(&folded) {
            let key = if shared.contains(text) { &repeat_key(entry, self.language) } else { text };
            by_id.insert(Seed([0; 16]).derive(key).to_u32() | Entry::OWN_IDS_FROM, entry);
        }
        by_id.into_iter().map(|(id, entry)| Entry { id, ..entry.clone() }).collect()
    }

    pub fn label(&self) -> PackLabel {
        let entries = self.numbered();
        let fingerprint = Seed([0; 16]).derive(to_json(&(&self.kind, self.language, &entries)));
        PackLabel::new(&self.kind, fingerprint, entries.len(), &self.name).with_identity(&self.identity)
    }

    pub fn to_file(&self) -> String {
        to_json(&PackFile { parlour_pack: FILE_FORMAT, pack: self })
    }

    /// `None` when the text does not claim to be a pack file. The pack is still to be [checked](Self::checked).
    pub fn from_file(text: &str) -> Option<Result<Self, Refusal>> {
        let file: PackFile<&serde_json::value::RawValue> = from_json(text)?;
        let known = require(file.parlour_pack <= FILE_FORMAT, text::PACKS_NEWER);
        Some(known.and_then(|()| from_json(file.pack.get()).ok_or(text::PACKS_BAD_JSON.into())))
    }
}
