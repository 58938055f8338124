//! Taking the decoration off one cell.

use crate::engine::Level;
use crate::engine::text::{letters, tidy};

const QUOTES: [(char, char); 6] = [('"', '"'), ('“', '”'), ('‘', '’'), ('\'', '\''), ('«', '»'), ('„', '“')];

/// The text with no bullet, numbering or quotation marks around it.
pub fn bare(cell: &str) -> String {
    let tidied = tidy(cell);
    let text = without_marker(&tidied);
    let unquoted = QUOTES.iter().find_map(|(open, close)| {
        text.strip_prefix(*open)?.strip_suffix(*close).filter(|inner| *open == '\'' || !inner.contains(*open))
    });
    unquoted.unwrap_or(text).trim().to_owned()
}

/// [`bare`], unless an apostrophe guards the cell, as in our own exports.
pub(super) fn clean(cell: &str, strips_markers: bool) -> String {
    let tidied = tidy(cell);
    let needs_guard = |rest: &&str| rest.starts_with(crate::packs::own::FORMULA_STARTS) || bare(rest) != *rest;
    match tidied.strip_prefix('\'').filter(needs_guard) {
        Some(guarded) => guarded.to_owned(),
        None if strips_markers => bare(&tidied),
        None => tidied,
    }
}

pub(super) fn without_marker(text: &str) -> &str {
    let text = text.trim();
    let after_bullet = text
        .strip_prefix(['•', '◦', '▪', '‣', '·', '●', '○', '■', '□', '☐', '✓', '→', '\u{f0b7}'])
        .or_else(|| text.strip_prefix(['-', '–', '—', '*', '+', '>']).filter(|rest| rest.starts_with(' ')))
        .or_else(|| text.strip_prefix(['-', '*']).filter(|rest| rest.starts_with(char::is_alphabetic)));
    let rest = after_bullet.or_else(|| after_number(text)).unwrap_or(text).trim_start();
    let rest = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest).trim_start();
    if rest.is_empty() { text } else { rest }
}

/// After `1.`, `1)`, `(1)`, `1:`, `1 -` or `a)`.
fn after_number(text: &str) -> Option<&str> {
    let opened = text.strip_prefix('(').unwrap_or(text);
    let rest = opened.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == opened.len() {
        return opened.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(") ");
    }
    let dashed = || [" - ", "- ", " – ", ": "].iter().find_map(|dash| rest.strip_prefix(dash));
    rest.strip_prefix(['.', ')']).or_else(dashed).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The form in which a header's cell is looked up.
pub(super) fn heading(cell: &str) -> String {
    letters(cell, crate::engine::Language::English)
}

pub(super) fn level(cell: &str) -> Option<Level> {
    let name = heading(cell);
    let turkish = ["kolay", "orta", "zor"].iter().position(|known| *known == name);
    Level::from_name(&name).or(turkish.map(|place| Level::ALL[place]))
}

pub(super) fn is_number(cell: &str) -> bool {
    cell.chars().any(|c| c.is_ascii_digit()) && cell.chars().all(|c| c.is_ascii_digit() || " .,)-/:%".contains(c))
}
