//! The third step: rows to entries. Each row that is left out is listed, with the cell at fault.

use std::collections::BTreeMap;
use std::mem;

use parlour_core::engine::text::{lower, tidy};
use parlour_core::engine::{ContentKind, Entry, Language, Phrase, Refusal, require};
use parlour_core::packs::preview::Role;
use parlour_core::packs::{MAX_ENTRIES, check_entry, repeat_key, tidy_entry};

use crate::inquiry::{Inquiry, excerpt};
use crate::key::{self, Mark, Meaning};
use crate::kinds::has_role;
use crate::layout::Layout;
use crate::table::{Row, Table};
use crate::{cell, chosen_language, text};

const MAX_OPTIONS: usize = 4;
const PROGRESS_ROWS: usize = 2000;

/// Why a row makes no entry, and the text of the cell at fault.
type Fault = (Phrase, String);

pub fn collect(
    layout: &Layout,
    kind: &ContentKind,
    inquiry: &mut Inquiry,
    progress: &dyn Fn(usize),
) -> Result<(), Refusal> {
    let quiz = key::Columns::of(layout);
    let is_quiz = has_role(kind, Role::Question);
    let is_waiting = inquiry.preview.open_doubt().is_some();
    let meaning = if is_quiz && !is_waiting { key::settle(layout, &quiz, inquiry) } else { None };
    if inquiry.preview.open_doubt().is_some() {
        return Ok(());
    }
    let text_places: Vec<usize> =
        layout.places(Role::of_cells(kind.id)[0]).take(if is_quiz { 1 } else { usize::MAX }).collect();
    let maker = Maker { layout, kind, is_numbered: kind.is_word || is_numbered(layout, text_places[0]) };
    let language = chosen_language(inquiry, kind).unwrap_or_else(|| apparent_language(layout, text_places[0], kind));
    let mut sieve = Sieve::new(kind, language, inquiry);
    let rows = &layout.table.rows;
    let most_cells = most_cells(&layout.table);
    for (done, row) in rows.iter().enumerate() {
        if done.is_multiple_of(PROGRESS_ROWS) {
            progress(100 * done / rows.len());
        }
        let filled: Vec<usize> = text_places.iter().copied().filter(|place| !row.cell(*place).is_empty()).collect();
        // A template numbers its rows before anybody fills them in.
        if filled.is_empty() && !row.filled().all(cell::is_number) {
            inquiry.skip(row.line, &row.shown(), Phrase::new(text::PACKS_SKIP_EMPTY_CELL).with(text_places[0] + 1));
        }
        for place in filled {
            let mut entry = maker.entry(row, place);
            let filled_in = match meaning {
                _ if row.width > most_cells => Err((text::PACKS_SKIP_EXTRA_CELLS.into(), row.shown())),
                Some(meaning) => fill_options(&mut entry, row, &quiz, meaning),
                None => Ok(()),
            };
            match filled_in {
                Ok(()) => sieve.add_read(row.line, entry, inquiry)?,
                Err((reason, text)) => {
                    sieve.failures += 1;
                    inquiry.skip(row.line, if text.is_empty() { &entry.text } else { &text }, reason);
                }
            }
        }
    }
    let is_junk = sieve.failures > inquiry.preview.entries.len().max(2);
    require(layout.is_stated || !is_junk || !inquiry.answer("layout").is_empty(), text::PACKS_UNKNOWN_LAYOUT)
}

/// A comma that nobody quoted makes a row wider than the rest, and pushes its cells into the wrong columns.
fn most_cells(table: &Table) -> usize {
    let mut widths: Vec<usize> = table.rows.iter().map(|row| row.width).collect();
    widths.sort_unstable();
    let header_width = table.header_width.filter(|_| table.headings.len() > 1 && table.separator == Some(','));
    header_width.map_or(usize::MAX, |width| width.max(widths[(widths.len() - 1) / 2]))
}

/// "2001: A Space Odyssey" keeps its number unless the others have one too.
fn is_numbered(layout: &Layout, place: usize) -> bool {
    let cells = || layout.table.column(place);
    let counts_from_one =
        cells().next().is_some_and(|first| first.trim_start_matches(['(', '0']).starts_with(['1', 'a']));
    let numbered = cells().filter(|cell| cell::after_number(cell).is_some()).count();
    numbered * 5 >= cells().count() * 3 && (counts_from_one || numbered > 2)
}

/// It decides only how I and i are cased.
fn apparent_language(layout: &Layout, place: usize, kind: &ContentKind) -> Language {
    let cells = || layout.table.column(place);
    let turkish = cells().filter(|cell| cell.contains(['ğ', 'ı', 'ş', 'Ğ', 'İ', 'Ş'])).count();
    if turkish * 8 > cells().count() && kind.languages.contains(&Language::Turkish) {
        Language::Turkish
    } else {
        Language::English
    }
}

struct Maker<'a> {
    layout: &'a Layout,
    kind: &'a ContentKind,
    is_numbered: bool,
}

impl Maker<'_> {
    /// With every cell but a question's options.
    fn entry(&self, row: &Row, place: usize) -> Entry {
        let cells =
            |role| self.layout.places(role).map(|place| cell::plain(row.cell(place))).filter(|cell| !cell.is_empty());
        let first = |role| cells(role).next().unwrap_or_default();
        let (text, year_in_title) = self.text(row.cell(place));
        let field = |role: &Role| match role {
            Role::Right | Role::Option => String::new(),
            Role::Year => {
                cells(Role::Year).next().map_or(year_in_title.clone(), |year| cell::year(&year).unwrap_or(year))
            }
            Role::OtherName | Role::CloseName => {
                let is_own = self.layout.table.headings.get(place).is_some_and(|heading| heading == "title");
                cells(*role).filter(|name| is_own || *name != text).collect::<Vec<_>>().join(" / ")
            }
            _ => first(*role),
        };
        let fields = Role::of_cells(self.kind.id).iter().take(self.kind.columns.len()).skip(1).map(field).collect();
        Entry { fields, level: cell::level(&first(Role::Level)), group: first(Role::Group), ..Entry::new(0, &text) }
    }

    /// The entry's text, and a film's year if that stood in it.
    fn text(&self, cell: &str) -> (String, String) {
        if let Some(exact) = cell::guarded(cell) {
            return (tidy(exact), String::new());
        }
        let text = cell::bare(cell, self.is_numbered);
        match cell::split_year(&text).filter(|_| has_role(self.kind, Role::Year)) {
            Some((title, year)) => (cell::unquoted(title).to_owned(), year.to_owned()),
            None => (text, String::new()),
        }
    }
}

/// Puts the right option first in the entry's fields, and the wrong ones after it.
fn fill_options(entry: &mut Entry, row: &Row, columns: &key::Columns, meaning: Meaning) -> Result<(), Fault> {
    let fault = |reason: Phrase| (reason, String::new());
    let mut options = columns.options(row);
    let keys = columns.keys(row);
    let key = *keys.first().ok_or_else(|| fault(text::PACKS_SKIP_NO_KEY.into()))?;
    let several = || fault(Phrase::new(text::PACKS_SKIP_SEVERAL_RIGHT).with(keys.join(", ")));
    let lone_truth = cell::truth(key).filter(|_| options.iter().all(|option| option.is_empty()));
    // Words that repeat an option mean that option, whatever the other rows do.
    let spelt_out = || Meaning::Text.pick(key, &options).filter(|_| Mark::of(key).is_none());
    let right = match (lone_truth, meaning.pick(key, &options).or_else(spelt_out)) {
        _ if keys.len() > 1 => return Err(several()),
        (Some(truth), _) => {
            options = vec!["True", "False"];
            usize::from(!truth)
        }
        (None, Some(right)) => right,
        (None, None) if key::names_several(key) => return Err(several()),
        (None, None) => return Err(fault(Phrase::new(text::PACKS_SKIP_BAD_KEY).with(excerpt(key)))),
    };
    let is_lettered = |(place, option): (usize, &&str)| {
        option.is_empty() || cell::lettered(option).is_some_and(|(named, _)| named == place)
    };
    if meaning != Meaning::Apart && options.iter().enumerate().all(is_lettered) {
        options.iter_mut().for_each(|option| *option = cell::lettered(option).map_or("", |(_, text)| text));
    }
    let right = if right < options.len() { options.remove(right) } else { key };
    options.retain(|option| !option.is_empty());
    if !(1..MAX_OPTIONS).contains(&options.len()) {
        return Err(fault(Phrase::new(text::PACKS_SKIP_OPTION_COUNT).with(options.len() + 1)));
    }
    for (field, option) in entry.fields.iter_mut().zip([right].into_iter().chain(options)) {
        *field = cell::plain(option);
    }
    Ok(())
}

/// Lets through the entries that are fit for a pack, once each.
pub struct Sieve<'a> {
    kind: &'a ContentKind,
    language: Language,
    first_lines: BTreeMap<String, usize>,
    failures: usize,
}

impl<'a> Sieve<'a> {
    pub fn new(kind: &'a ContentKind, language: Language, inquiry: &mut Inquiry) -> Self {
        inquiry.preview.language = language;
        Self { kind, language, first_lines: BTreeMap::new(), failures: 0 }
    }

    fn add_read(&mut self, line: usize, mut entry: Entry, inquiry: &mut Inquiry) -> Result<(), Refusal> {
        if self.kind.is_word {
            entry.text = lower(&entry.text, self.language);
        }
        // An entry can do without a remark that is too long, but not without one of its options.
        let cells = self.kind.columns.iter().zip(Role::of_cells(self.kind.id)).skip(1);
        for (field, (column, role)) in entry.fields.iter_mut().zip(cells) {
            if !column.required && *role != Role::Option && field.chars().count() > column.max_chars {
                inquiry.skip(line, &mem::take(field), Phrase::new(text::PACKS_SKIP_CELL_ONLY).with(column.max_chars));
            }
        }
        while entry.fields.pop_if(|last| last.is_empty()).is_some() {}
        self.add(line, &entry, inquiry)
    }

    pub fn add(&mut self, line: usize, read: &Entry, inquiry: &mut Inquiry) -> Result<(), Refusal> {
        let entry = tidy_entry(self.kind, read);
        if let Err(reason) = check_entry(self.kind, &entry) {
            self.failures += 1;
            inquiry.skip(line, self.cell_at_fault(&entry), reason);
            return Ok(());
        }
        let key = repeat_key(&entry, self.language);
        if let Some(first) = self.first_lines.get(&key) {
            inquiry.skip(line, &entry.text, Phrase::new(text::PACKS_SKIP_DUPLICATE).with(first));
            return Ok(());
        }
        self.first_lines.insert(key, line);
        inquiry.preview.entries.push(entry);
        require(inquiry.preview.entries.len() <= MAX_ENTRIES, text::PACKS_TOO_MANY)
    }

    fn cell_at_fault<'e>(&self, entry: &'e Entry) -> &'e str {
        let mut cells = [&entry.text].into_iter().chain(&entry.fields).zip(self.kind.columns);
        let unfit = cells.find(|(cell, column)| {
            cell.chars().count() > column.max_chars || cell.contains(char::REPLACEMENT_CHARACTER)
        });
        unfit.map_or(&entry.text, |(cell, _)| cell)
    }
}
