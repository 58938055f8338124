//! What every reader yields.

use std::collections::BTreeSet;

use parlour_core::engine::{Refusal, require};
use parlour_core::packs::MAX_ENTRIES;

use crate::text;

/// Twice the limit on entries leaves room for titles and repeats, which do not count.
pub const MAX_ROWS: usize = 2 * MAX_ENTRIES;
/// Further columns of a table are given no role.
pub const MAX_COLUMNS: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    /// Empty until a header is found, unless the format itself names its parts.
    pub headings: Vec<String>,
    /// The [`Row::width`] of the header that was found.
    pub header_width: Option<usize>,
    /// What stood between the cells of a typed line. A sheet's cells count as parted by tabs.
    pub separator: Option<char>,
    /// Its lines were messages, in which commas part entries.
    pub is_chat: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// As they were read, spaces and all. The last is not empty.
    pub cells: Vec<String>,
    /// How many cells there were, empty ones at the end included.
    pub width: usize,
    /// The whole line, for a list whose commas turn out to belong to its entries.
    pub raw: String,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        let raw = cells.join("\t");
        Self::with_raw(line, cells, raw)
    }

    pub fn with_raw(line: usize, mut cells: Vec<String>, raw: String) -> Self {
        let width = cells.len();
        while cells.pop_if(|last| last.trim().is_empty()).is_some() {}
        Self { line, cells, width, raw }
    }

    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    /// For telling a person which row is meant.
    pub fn shown(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}

impl Table {
    pub fn headed(headings: &[&str]) -> Self {
        Self { headings: headings.iter().map(|heading| (*heading).to_owned()).collect(), ..Self::default() }
    }

    /// An empty row is no row.
    pub fn push(&mut self, row: Row) -> Result<(), Refusal> {
        self.rows.extend((!row.cells.is_empty()).then_some(row));
        require(self.rows.len() <= MAX_ROWS, text::PACKS_TOO_MANY)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(self.headings.len()).min(MAX_COLUMNS)
    }

    /// The cells that hold anything.
    pub fn column(&self, place: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(place)).filter(|cell| !cell.is_empty())
    }

    /// Whether a column has cells, and four in five of them pass.
    pub fn mostly(&self, place: usize, passes: impl Fn(&str) -> bool) -> bool {
        let passed = self.column(place).filter(|cell| passes(cell)).count();
        passed > 0 && passed * 5 >= self.column(place).count() * 4
    }

    /// Whether a column says the same few things again and again, as a group does.
    pub fn repeats(&self, place: usize) -> bool {
        let distinct: BTreeSet<&str> = self.column(place).collect();
        !distinct.is_empty() && distinct.len() * 3 <= self.column(place).count() * 2
    }
}
