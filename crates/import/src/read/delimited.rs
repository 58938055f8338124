//! Lines whose cells are parted by tabs, semicolons, bars or commas.

use std::collections::BTreeMap;
use std::io::Cursor;

use csv::{ByteRecord, Position, ReaderBuilder};
use parlour_core::engine::Refusal;

use crate::inquiry::Inquiry;
use crate::table::{Row, Table};
use crate::text;

/// Of two that fit equally well, the later is the likelier.
const SEPARATORS: [u8; 4] = [b',', b'|', b';', b'\t'];
const SAMPLE_BYTES: usize = 40_000;
/// Each one makes the reader go back, so a file full of them would take very long.
const MAX_UNCLOSED_QUOTES: usize = 100;
const NOTE_STARTS: [&str; 5] = ["# ", "## ", "### ", "//", "sep="];

pub fn read(text: &str, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|end| text.is_char_boundary(*end)).unwrap_or(0);
    // The semicolon that ends an entity parts nothing.
    let sample = html_escape::decode_html_entities(&text[..end].replace("&quot;", "'")).into_owned();
    let separator =
        SEPARATORS.into_iter().map(|separator| (fit(&sample, separator), separator)).max_by_key(|(fit, _)| *fit);
    let mut table = read_with(text, separator.filter(|(fit, _)| *fit > 0).map_or(b',', |(_, separator)| separator))?;
    table.rows.retain(|row| {
        let is_note = NOTE_STARTS.iter().any(|start| row.raw.starts_with(start)) && !row.raw.contains('?');
        if is_note {
            inquiry.skip(row.line, &row.raw, text::PACKS_SKIP_NOTE);
        }
        // A Markdown table rules off its header.
        let is_rule = row.raw.contains('|') && row.raw.chars().all(|c| "|-: ".contains(c));
        !is_note && !is_rule
    });
    Ok(table)
}

/// How many lines a separator parts, counting twice those that it parts in the commonest way.
fn fit(sample: &str, separator: u8) -> usize {
    let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
    for row in read_with(sample, separator).unwrap_or_default().rows {
        let width = split_outside_quotes(&row.raw, &[separator.into()]).len();
        *widths.entry(width).or_default() += usize::from(width > 1);
    }
    widths.values().sum::<usize>() + widths.values().max().unwrap_or(&0)
}

pub fn read_with(text: &str, separator: u8) -> Result<Table, Refusal> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(Cursor::new(text));
    let mut table = Table { separator: Some(separator.into()), ..Table::default() };
    let mut record = ByteRecord::new();
    let mut start = 0;
    let mut line = 1;
    let mut unclosed = 0;
    while reader.read_byte_record(&mut record).unwrap_or(false) {
        let taken = text.get(start..reader.position().byte() as usize).unwrap_or_default();
        let blank_lines = taken.len() - taken.trim_start_matches('\n').len();
        let mut raw = taken.trim_matches('\n');
        let mut length = taken.len();
        let mut cells: Vec<String> = record.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect();
        line += blank_lines;
        if raw.contains('"') && !is_faithful(raw, &cells) {
            // These quotation marks are a person's, and no CSV writer's.
            if let Some((first_line, _)) = raw.split_once('\n') {
                unclosed += 1;
                raw = first_line;
                length = blank_lines + raw.len();
                let mut next = Position::new();
                next.set_byte((start + length) as u64);
                if unclosed > MAX_UNCLOSED_QUOTES || reader.seek(next).is_err() {
                    return Err(Refusal::new(text::PACKS_UNCLOSED_QUOTE).with(line));
                }
            }
            cells = split_outside_quotes(raw, &[separator.into()]).into_iter().map(typed_cell).collect();
        }
        table.push(Row::with_raw(line, cells, raw.trim().to_owned()))?;
        line += taken[blank_lines..length].matches('\n').count();
        start += length;
    }
    Ok(table)
}

/// Whether writing the cells out again gives the record, so that no quotation mark was lost or misread.
fn is_faithful(raw: &str, cells: &[String]) -> bool {
    let mut rest = raw;
    for cell in cells {
        let after = match rest.strip_prefix('"') {
            Some(inside) => inside.strip_prefix(&cell.replace('"', "\"\"")).and_then(|after| after.strip_prefix('"')),
            None if cell.trim_start().starts_with('"') => None,
            None => rest.strip_prefix(cell.as_str()),
        };
        let Some(after) = after else { return false };
        rest = after.get(1..).unwrap_or_default();
    }
    true
}

/// Without the marks that only wrap it, or the one that was never closed.
fn typed_cell(cell: &str) -> String {
    match cell.trim().strip_prefix('"') {
        Some(rest) if !rest.contains('"') => rest.to_owned(),
        Some(rest) => match rest.strip_suffix('"').filter(|inside| !inside.replace("\"\"", "").contains('"')) {
            Some(inside) => inside.replace("\"\"", "\""),
            None => cell.to_owned(),
        },
        None => cell.to_owned(),
    }
}

/// Splits a typed line at each of `separators`, but not between a pair of quotation marks.
pub fn split_outside_quotes<'a>(line: &'a str, separators: &[char]) -> Vec<&'a str> {
    let are_paired = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let parts = line.split(|c: char| {
        is_quoted ^= are_paired && c == '"';
        !is_quoted && separators.contains(&c)
    });
    parts.collect()
}
