//! Working out which rows are titles and headers, and what each column holds.

use std::collections::BTreeSet;

use super::cell::{self, clean};
use super::choices::Keyed;
use super::rows::{self, Row};
use super::{Found, Reader, json};
use crate::engine::{Entry, Phrase, Refusal, require};
use crate::packs::MAX_ENTRIES;

const TEXT_HEADINGS: &[&str] = &["text", "entry", "entries", "name", "item", "items", "title", "metin", "ad", "isim"];
const LEVEL_HEADINGS: &[&str] = &["level", "difficulty", "zorluk", "seviye"];
const GROUP_HEADINGS: &[&str] = &["group", "category", "theme", "topic", "grup", "kategori", "tema", "konu"];
const MAX_TITLE_ROWS: usize = 8;
const MAX_COLUMNS_OFFERED: usize = 6;

/// Which cell of a row holds each part of an entry.
#[derive(Default)]
struct Columns {
    cells: Vec<Option<usize>>,
    level: Option<usize>,
    group: Option<usize>,
    /// The header, if there was one.
    names: Vec<String>,
}

impl Columns {
    fn entry(&self, row: &Row, strips_markers: bool) -> Found {
        let at = |place: Option<usize>| place.and_then(|place| row.cells.get(place)).map_or("", String::as_str);
        let mut fields: Vec<String> = self.cells.iter().skip(1).map(|place| clean(at(*place), false)).collect();
        while fields.pop_if(|last| last.is_empty()).is_some() {}
        let text = clean(at(self.cells.first().copied().flatten()), strips_markers);
        (
            row.line,
            Entry {
                fields,
                level: cell::level(at(self.level)),
                group: clean(at(self.group), false),
                ..Entry::new(0, &text)
            },
        )
    }
}

impl Reader<'_> {
    pub(super) fn lay_out_text(&mut self, text: &str) -> Result<Vec<Found>, Refusal> {
        let mut records = rows::records(text);
        // Twice the limit leaves room for titles and repeats, which do not count.
        require(records.len() <= 2 * MAX_ENTRIES, "packs.too-many")?;
        let is_note =
            |record: &str| ["# ", "## ", "### ", "//", "sep="].iter().any(|mark| record.trim_start().starts_with(mark));
        for (line, note) in records.extract_if(.., |(_, record)| is_note(record)).collect::<Vec<_>>() {
            self.skip(line, &note, "packs.skip.note");
        }
        let separators = rows::separators(&records);
        // A list of words may mix its separators. A table has one, and the others belong to its cells.
        let mut table = rows::split(&records, &separators[..separators.len().min(1)]);
        if let Some(columns) = self.take_header(&mut table) {
            return Ok(self.read_rows(&table, columns, true));
        }
        if self.kind.is_word && separators.len() > 1 {
            table = rows::split(&records, &separators);
        }
        self.take_title(&mut table);
        let has_commas = !self.kind.is_word && separators.first() == Some(&',');
        let whole_lines = has_commas.then(|| rows::split(&records[records.len() - table.len()..], &[]));
        Ok(self.lay_out_plain(&table, whole_lines, true))
    }

    pub(super) fn lay_out_json(&mut self, rows: json::Rows) -> Vec<Found> {
        let (json::Rows::Plain(mut table) | json::Rows::Headed(mut table)) = rows;
        let names = table.first().filter(|row| row.line == 0).cloned();
        let header =
            names.as_ref().or(table.first().filter(|row| row.cells.len() > 1)).and_then(|row| self.columns_named(row));
        table.drain(..usize::from(names.is_some() || header.is_some()));
        match header {
            Some(columns) => self.read_rows(&table, columns, false),
            None => self.lay_out_plain(&table, None, false),
        }
    }

    /// A kind with several required fields is a quiz, whose first field is the right option.
    fn read_rows(&mut self, table: &[Row], mut columns: Columns, strips_markers: bool) -> Vec<Found> {
        let options = self.kind.columns.iter().skip(1).filter(|column| column.required).count();
        let taken: Vec<usize> =
            [columns.cells.first().copied().flatten(), columns.level, columns.group].into_iter().flatten().collect();
        let keyed =
            (options > 1).then(|| Keyed::find(table, &columns.names, &taken, options)).flatten().filter(|keyed| {
                let answers = vec![
                    ("keyed".to_owned(), Phrase::new("packs.ask.keyed").with(keyed.key + 1)),
                    ("first".to_owned(), "packs.ask.right-first".into()),
                ];
                self.ask("answer", answers, "keyed") == "keyed"
            });
        let (text, further) = (
            columns.cells.first().copied().flatten(),
            columns.cells.iter().skip(1 + options).copied().filter(|_| !columns.names.is_empty()).collect::<Vec<_>>(),
        );
        let read = |row: &Row| {
            if let Some(keyed) = keyed {
                columns.cells = [text]
                    .into_iter()
                    .chain(keyed.ordered(row).into_iter().map(Some))
                    .chain(further.iter().copied())
                    .collect();
            }
            columns.entry(row, strips_markers)
        };
        table.iter().map(read).collect()
    }

    fn columns_named(&self, row: &Row) -> Option<Columns> {
        let mut names: Vec<String> = row.cells.iter().map(|name| cell::heading(name)).collect();
        let mut claim = |headings: &[&str]| {
            let named = |heading: &&str| {
                names.iter().position(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()) == *heading)
            };
            let place = headings.iter().find_map(named)?;
            names[place].clear();
            Some(place)
        };
        let mut cells: Vec<Option<usize>> = self.kind.columns.iter().map(|column| claim(column.headings)).collect();
        cells[0] = Some(cells[0].or_else(|| claim(TEXT_HEADINGS))?);
        let (level, group) = (claim(LEVEL_HEADINGS), claim(GROUP_HEADINGS));
        // A header in words of its own still has its required columns in order.
        let mut unclaimed = (cells[0]? + 1..names.len()).filter(|place| !names[*place].is_empty());
        for (place, column) in cells.iter_mut().zip(self.kind.columns) {
            *place = place.or_else(|| unclaimed.next().filter(|_| column.required));
        }
        Some(Columns { cells, level, group, names: row.cells.clone() })
    }

    /// Removes a header and the title above it.
    fn take_header(&mut self, table: &mut Vec<Row>) -> Option<Columns> {
        let width = |row: &Row| row.filled().count();
        let (place, columns) = table.iter().take(MAX_TITLE_ROWS).enumerate().find_map(|(place, row)| {
            let below = table.get(place + 1)?;
            let is_clear =
                width(row) > 1 || (width(below) == 1 && (place == 0 || self.is_title(&table[place - 1], row)));
            let above_is_narrower =
                table[..place].iter().all(|above| width(above) < width(row).max(2) || above.text.contains(':'));
            Some((place, self.columns_named(row).filter(|_| !row.is_marked && is_clear && above_is_narrower)?))
        })?;
        // "word" or "name" could be an entry; beside a second heading, or as our own exports write it, it could not.
        let known = columns.cells.iter().chain([&columns.level, &columns.group]).flatten().count();
        let is_own = self.kind.columns[0].headings[0] == table[place].text;
        if known == 1 && !is_own && !self.asks_if_title("header", &table[place], true) {
            return None;
        }
        for row in table.drain(..=place).collect::<Vec<_>>() {
            self.skip(row.line, &row.text, "packs.skip.title");
        }
        Some(columns)
    }

    fn is_title(&self, row: &Row, next: &Row) -> bool {
        let is_long = self.kind.is_word && row.text.contains(' ');
        !row.is_marked && (row.text.ends_with(':') || next.line > row.line + 1 || is_long)
    }

    fn take_title(&mut self, table: &mut Vec<Row>) {
        let [first, second, rest @ ..] = table.as_slice() else { return };
        let below = || std::iter::once(second).chain(rest);
        let stands_apart =
            second.line > first.line + 1 && rest.first().is_some_and(|third| third.line == second.line + 1);
        let has_spaces = first.text.contains(' ');
        let is_other_shape = below().all(|row| row.is_marked) || below().all(|row| row.filled().count() > 1);
        let is_sure = first.text.ends_with(':') || is_other_shape || (stands_apart && has_spaces);
        let is_odd_one = self.kind.is_word && has_spaces && !below().any(|row| row.text.contains(' '));
        let guess = is_sure || (is_odd_one && first.text.split(' ').count() > 2);
        if !first.is_marked
            && first.filled().count() == 1
            && (is_sure || stands_apart || is_odd_one)
            && self.asks_if_title("title", first, guess)
        {
            let title = table.remove(0);
            self.skip(title.line, &title.text, "packs.skip.title");
        }
    }

    fn asks_if_title(&mut self, key: &'static str, row: &Row, guess: bool) -> bool {
        let text: String = row.text.chars().take(40).collect();
        let option = |value: &str, wording| (value.to_owned(), Phrase::new(wording).with(&text));
        let options = vec![option("yes", "packs.ask.is-title"), option("no", "packs.ask.is-entry")];
        self.ask(key, options, if guess { "yes" } else { "no" }) == "yes"
    }

    /// With no header. `whole_lines` is the same text with its commas left in.
    fn lay_out_plain(&mut self, table: &[Row], whole_lines: Option<Vec<Row>>, strips_markers: bool) -> Vec<Found> {
        let width = table.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(64);
        let filled =
            |place: usize| table.iter().filter_map(move |row| row.cells.get(place)).filter(|cell| !cell.is_empty());
        let all = |place: &usize, holds: fn(&str) -> bool| table.len() > 1 && filled(*place).all(|cell| holds(cell));
        let mut texts: Vec<usize> = (0..width).filter(|place| filled(*place).next().is_some()).collect();
        let level = texts.iter().skip(1).copied().find(|place| all(place, |cell| cell::level(cell).is_some()));
        texts.retain(|place| Some(*place) != level);
        let by_rows = |columns: Columns| table.iter().map(|row| columns.entry(row, strips_markers)).collect();
        if self.kind.columns.iter().skip(1).any(|column| column.required) {
            let numbering = usize::from(texts.first().is_some_and(|first| all(first, cell::is_number)));
            let cells = texts.iter().skip(numbering).take(self.kind.columns.len()).copied().map(Some).collect();
            return self.read_rows(table, Columns { cells, level, ..Columns::default() }, strips_markers);
        }
        if texts.iter().any(|place| !all(place, cell::is_number)) {
            texts.retain(|place| !all(place, cell::is_number));
        }
        let column = |place: usize| Columns { cells: vec![Some(place)], level, ..Columns::default() };
        let is_even = texts.iter().all(|place| filled(*place).count() * 5 >= table.len() * 4);
        let repeats = |place: &usize| filled(*place).collect::<BTreeSet<_>>().len() * 4 <= filled(*place).count() * 3;
        let only_fresh = texts.iter().find(|place| !repeats(place)).filter(|_| is_even && texts.iter().any(repeats));
        let guess = match (only_fresh, &whole_lines) {
            _ if texts.len() <= 1 => return by_rows(column(texts.first().copied().unwrap_or(0))),
            (Some(place), _) => place.to_string(),
            (None, Some(_)) if table.len() > 1 => "lines".to_owned(),
            (None, _) => "cells".to_owned(),
        };
        let mut options = vec![("cells".to_owned(), Phrase::new("packs.ask.every-cell"))];
        options.extend(whole_lines.is_some().then(|| ("lines".to_owned(), Phrase::new("packs.ask.whole-lines"))));
        for place in texts.iter().take(MAX_COLUMNS_OFFERED).filter(|_| table.len() > 1 && is_even) {
            let sample: String = filled(*place).next().map(|cell| cell.chars().take(24).collect()).unwrap_or_default();
            options.push((place.to_string(), Phrase::new("packs.ask.column").with(place + 1).with(sample)));
        }
        let chosen = if options.len() > 1 { self.ask("layout", options, &guess) } else { guess };
        match (chosen.parse(), whole_lines.filter(|_| chosen == "lines")) {
            (Ok(place), _) => by_rows(column(place)),
            (_, Some(lines)) => lines.iter().map(|row| column(0).entry(row, strips_markers)).collect(),
            _ => {
                let cells = table.iter().flat_map(|row| row.filled().map(|cell| (row.line, cell)));
                cells
                    .take(MAX_ENTRIES + 1)
                    .map(|(line, cell)| (line, Entry::new(0, &clean(cell, strips_markers))))
                    .collect()
            }
        }
    }
}
