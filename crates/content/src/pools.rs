//! What the build demands of every built-in pool.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow, ensure};
use parlour_core::engine::text::normalise;
use parlour_core::engine::{ContentKind, Entry, Language, Level};
use parlour_core::packs::check_entry;
use parlour_core::packs::preview::Role;

use crate::read_source;
use crate::translations::English;

/// Where one kind's built-in entries are written, and how many there must be. Other languages need a third of English.
pub struct Source {
    pub kind: &'static ContentKind,
    /// `*` stands for the language.
    pub files: &'static [&'static str],
    pub entries: usize,
    pub groups: usize,
    pub of_each_level: usize,
    /// How many of an entry's cells players ever read.
    pub shown_cells: usize,
    /// Turns an entry as written into one of a language's pool.
    pub adapt: fn(&mut Entry, Language),
}

impl Source {
    /// One that takes its entries as they are written, and demands `entries` of them.
    pub const fn new(kind: &'static ContentKind, files: &'static [&'static str], entries: usize) -> Self {
        Self { kind, files, entries, groups: 1, of_each_level: 0, shown_cells: usize::MAX, adapt: |_, _| {} }
    }

    pub fn read(&self, language: Language) -> Result<Vec<Entry>> {
        let files = self.files.iter().map(|file| read_source(&file.replace('*', language.code())));
        let mut entries = files.collect::<Result<Vec<_>>>()?.concat();
        entries.sort_by_key(|entry| entry.id);
        entries.iter_mut().for_each(|entry| (self.adapt)(entry, language));
        Ok(entries)
    }

    pub fn check(&self, language: Language, entries: &[Entry], blocked: &BTreeSet<String>) -> Result<()> {
        let kind = self.kind;
        let english = English::load()?;
        let mut seen = BTreeSet::new();
        ensure!(entries.windows(2).all(|pair| pair[0].id < pair[1].id), "the files' ids overlap");
        // Only people's own questions have explanations.
        let filled_columns = kind.columns.len() - usize::from(Role::of_cells(kind.id).contains(&Role::Explanation));
        let current = || entries.iter().filter(|entry| entry.retired.is_none());
        for entry in current() {
            let text = &entry.text;
            let cells = entry.cells();
            check_entry(kind, entry).map_err(|reason| anyhow!("`{text}`: {}", english.say(&reason)))?;
            ensure!(
                cells.len() == filled_columns && entry.level.is_some() == kind.has_levels,
                "`{text}` lacks a column or its level"
            );
            let target = entry.fields.first().filter(|_| Role::of_cells(kind.id).contains(&Role::Target));
            ensure!(seen.insert((normalise(text, language), target)), "`{text}` is there twice");
            let all_text = normalise(&cells[..cells.len().min(self.shown_cells)].join(" "), language);
            let offensive = all_text.split(|c: char| !c.is_alphanumeric()).find(|word| blocked.contains(*word));
            ensure!(
                offensive.is_none(),
                "`{text}` has `{}`, which is on the list of offensive words",
                offensive.unwrap_or_default()
            );
        }
        // The depth of each pool is held apart, by dealing from it.
        let share = |count: usize| if language == Language::English { count } else { count / 3 };
        let entries_needed = share(self.entries);
        let groups = current().map(|entry| &entry.group).collect::<BTreeSet<_>>().len();
        let fewest = Level::ALL
            .map(|level| current().filter(|entry| entry.level == Some(level)).count())
            .into_iter()
            .min()
            .unwrap_or(0);
        ensure!(
            current().filter(|entry| !entry.is_cheeky()).count() >= entries_needed
                && groups >= self.groups
                && fewest >= share(self.of_each_level),
            "{} entries in {} groups are needed, with {} of each level",
            entries_needed,
            self.groups,
            share(self.of_each_level)
        );
        Ok(())
    }
}
