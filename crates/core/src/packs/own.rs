//! A pack that somebody made, as it is stored, exported and sent to a room.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::text::{normalise, tidy};
use crate::engine::{
    ContentKind, Entry, Language, MAX_PACK_NAME_CHARS, PackLabel, Refusal, Registry, Seed, from_json, require, to_json,
};

pub const MAX_ENTRIES: usize = 50_000;
const MAX_GROUP_CHARS: usize = 40;
const FILE_FORMAT: u16 = 1;
/// A spreadsheet runs a cell that starts with one of these.
pub(super) const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub kind: String,
    pub language: Language,
    pub name: String,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct PackFile<P> {
    parlour_pack: u16,
    pack: P,
}

/// Whether an entry is fit for a pack of this kind.
pub fn check_entry(kind: &ContentKind, entry: &Entry) -> Result<(), Refusal> {
    let cells = entry.cells();
    require(entry.text.chars().any(char::is_alphanumeric), "packs.skip.no-letters")?;
    require(!cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)), "packs.skip.garbled")?;
    require(cells.len() <= kind.columns.len(), "packs.skip.extra-cells")?;
    for (place, column) in kind.columns.iter().enumerate() {
        let length = cells.get(place).map_or(0, |cell| cell.chars().count());
        require(length > 0 || !column.required, "packs.skip.incomplete")?;
        if length > column.max_chars {
            return Err(Refusal::new("packs.skip.too-long").with(column.max_chars));
        }
    }
    (kind.check)(&cells)
}

impl Pack {
    pub fn new(kind: &ContentKind, language: Language, name: &str, entries: Vec<Entry>) -> Result<Self, Refusal> {
        // The bar separates packs in a setting.
        let name: String = tidy(&name.replace('|', " ")).chars().take(MAX_PACK_NAME_CHARS).collect();
        require(!name.is_empty(), "refusal.name-empty")?;
        require(!entries.is_empty(), "packs.empty")?;
        require(entries.len() <= MAX_ENTRIES, "packs.too-many")?;
        let mut seen = BTreeSet::new();
        let mut kept = Vec::new();
        for Entry { text, fields, level, group, .. } in entries {
            let entry = Entry {
                fields: fields.iter().map(|field| tidy(field)).collect(),
                level: level.filter(|_| kind.has_levels),
                group: tidy(&group).chars().take(MAX_GROUP_CHARS).collect(),
                ..Entry::new(0, &tidy(&text))
            };
            check_entry(kind, &entry)?;
            kept.extend(seen.insert(normalise(&entry.text, language)).then_some(entry));
        }
        Ok(Self { kind: kind.id.to_owned(), language, name: name.trim_end().to_owned(), entries: kept })
    }

    /// The one door for a pack from a peer, a file or a backup.
    pub fn checked(self, registry: Registry) -> Result<Self, Refusal> {
        Self::new(registry.kind(&self.kind).ok_or("packs.newer")?, self.language, &self.name, self.entries)
    }

    /// The entries with their ids, in an order that does not depend on how they were typed in.
    pub fn numbered(&self) -> Vec<Entry> {
        let id = |entry: &Entry| Seed([0; 16]).derive(normalise(&entry.text, self.language)).to_u32();
        let numbered = self.entries.iter().map(|entry| (id(entry) | Entry::OWN_IDS_FROM, entry));
        let by_id: std::collections::BTreeMap<u32, &Entry> = numbered.collect();
        by_id.into_iter().map(|(id, entry)| Entry { id, ..entry.clone() }).collect()
    }

    pub fn label(&self) -> PackLabel {
        let entries = self.numbered();
        let id = Seed([0; 16]).derive(to_json(&(&self.kind, self.language, &entries))).to_hex()[..12].to_owned();
        PackLabel { kind: self.kind.clone(), id, count: entries.len(), name: self.name.clone() }
    }

    pub fn to_file(&self) -> String {
        to_json(&PackFile { parlour_pack: FILE_FORMAT, pack: self })
    }

    /// `None` when the text does not claim to be a pack file. The pack is still to be [checked](Self::checked).
    pub fn from_file(text: &str) -> Option<Result<Self, Refusal>> {
        let file: PackFile<&serde_json::value::RawValue> = from_json(text)?;
        let known = require(file.parlour_pack <= FILE_FORMAT, "packs.newer");
        Some(known.and_then(|()| from_json(file.pack.get()).ok_or("packs.bad-json".into())))
    }

    pub fn to_csv(&self, kind: &ContentKind) -> String {
        to_csv(kind, &self.entries)
    }
}

/// With a header, and with no cell that a spreadsheet would run.
pub fn to_csv(kind: &ContentKind, entries: &[Entry]) -> String {
    let has_groups = entries.iter().any(|entry| !entry.group.is_empty());
    let has_levels = entries.iter().any(|entry| entry.level.is_some());
    let line = |mut cells: Vec<String>, level: &str, group: &str| {
        cells.resize(kind.columns.len(), String::new());
        cells.extend(has_levels.then(|| level.to_owned()).into_iter().chain(has_groups.then(|| group.to_owned())));
        cells.iter().map(|cell| csv_cell(cell)).collect::<Vec<_>>().join(",") + "\r\n"
    };
    let header = line(kind.columns.iter().map(|column| column.headings[0].to_owned()).collect(), "level", "group");
    let rows =
        entries.iter().map(|entry| line(entry.cells(), entry.level.map_or("", |level| level.name()), &entry.group));
    std::iter::once(header).chain(rows).collect()
}

fn csv_cell(text: &str) -> String {
    // The apostrophe also tells the importer that what follows is no bullet, number or quotation mark.
    let guard = text.starts_with(FORMULA_STARTS) || super::import::bare(text) != text;
    let text = if guard { format!("'{text}") } else { text.to_owned() };
    // A spreadsheet that splits at semicolons would otherwise find the start of a cell inside this one.
    if text.contains([',', ';', '"', '|']) || text.starts_with('#') {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
