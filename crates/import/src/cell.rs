//! Telling what one cell is, and taking its decoration off.

use std::ops::RangeInclusive;

use html_escape::decode_html_entities;
use parlour_core::engine::text::{letters, tidy};
use parlour_core::engine::{Language, Level};

const QUOTES: [(char, char); 7] =
    [('"', '"'), ('“', '”'), ('‘', '’'), ('\'', '\''), ('«', '»'), ('„', '“'), ('「', '」')];
const BULLETS: [char; 14] = ['•', '◦', '▪', '‣', '·', '●', '○', '■', '□', '☐', '✓', '→', '・', '\u{f0b7}'];
/// A spreadsheet runs a cell that starts with one of these.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const YEARS: RangeInclusive<u32> = 1870..=2040;

/// Whether an export must put an apostrophe first, so that neither a spreadsheet nor the importer acts on the text.
pub fn needs_guard(text: &str) -> bool {
    text.starts_with(FORMULA_STARTS) || text.starts_with('\'') || bare(text, true) != text || split_year(text).is_some()
}

/// The text behind such an apostrophe, which is taken exactly as it stands.
pub fn guarded(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest))
}

/// A cell's text, with its entities decoded.
pub fn plain(cell: &str) -> String {
    guarded(cell).map_or_else(|| tidy(&decode_html_entities(cell)), tidy)
}

/// An entry's text with no bullet or quotation marks around it, and in a numbered list no number.
pub fn bare(cell: &str, is_numbered: bool) -> String {
    let tidied = tidy(&decode_html_entities(cell));
    let unmarked = after_bullet(&tidied).or_else(|| after_number(&tidied).filter(|_| is_numbered));
    let text = unmarked.unwrap_or(&tidied).trim_start();
    let text = ["[ ]", "[x]", "[X]"].iter().find_map(|tick| text.strip_prefix(tick)).unwrap_or(text).trim_start();
    unquoted(if text.is_empty() { &tidied } else { text }).to_owned()
}

pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close): &(char, char)| {
        text.strip_prefix(*open)?.strip_suffix(*close).filter(|inner| *open == '\'' || !inner.contains(*open))
    };
    QUOTES.iter().find_map(inside).unwrap_or(text).trim()
}

pub fn is_marked(text: &str) -> bool {
    after_bullet(text).or_else(|| after_number(text)).is_some()
}

fn after_bullet(text: &str) -> Option<&str> {
    text.strip_prefix(BULLETS)
        .or_else(|| text.strip_prefix(['-', '–', '—', '*', '+', '>']).filter(|rest| rest.starts_with(' ')))
        .or_else(|| text.strip_prefix(['-', '*']).filter(|rest| rest.starts_with(char::is_alphabetic)))
}

/// After `1.`, `1)`, `(1)`, `1:`, `1 -`, `1、` or `a)`.
pub fn after_number(text: &str) -> Option<&str> {
    let opened = text.strip_prefix('(').unwrap_or(text);
    let rest = opened.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == opened.len() {
        return opened.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(") ");
    }
    let dashed = || [" - ", "- ", " – ", ": "].iter().find_map(|dash| rest.strip_prefix(dash));
    let dotted =
        rest.strip_prefix(['.', ')', '、', '．']).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()));
    dotted.or_else(dashed)
}

/// The place that `B. Honey`, `b) Honey` or `(B) Honey` names, and its text.
pub fn lettered(text: &str) -> Option<(usize, &str)> {
    let mut chars = text.trim_start_matches('(').chars();
    let place = letter_place(chars.next()?)?;
    Some((place, chars.as_str().strip_prefix(['.', ')', ':', '、', '．'])?.trim()))
}

pub fn letter_place(letter: char) -> Option<usize> {
    "abcdefgh".find(letter.to_ascii_lowercase())
}

/// A whole number, which a spreadsheet may have saved as `2.0`.
pub fn whole_number(text: &str) -> Option<usize> {
    let (digits, decimals) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_whole = decimals.bytes().all(|digit| digit == b'0') && decimals.len() < "000".len();
    digits.parse().ok().filter(|_| is_whole && !digits.starts_with('+'))
}

/// A count, a score, a date or a time.
pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(|c| c.is_ascii_digit() || " .,)-/:%#".contains(c))
}

pub fn is_link(cell: &str) -> bool {
    cell.starts_with("http://") || cell.starts_with("https://")
}

pub fn is_question(cell: &str) -> bool {
    cell.contains(['?', '？', '؟', '¿']) && !is_link(cell) || cell.contains("__")
}

/// The year in `1975`, `1975.0`, `1,975`, `(1975)` or a date.
pub fn year(cell: &str) -> Option<String> {
    let is_year = |digits: &&str| digits.len() == 4 && digits.parse().is_ok_and(|year| YEARS.contains(&year));
    let find = |text: &str| text.split(|c: char| !c.is_ascii_digit()).find(is_year).map(str::to_owned);
    find(cell).or_else(|| find(&cell.replacen([',', '.', ' ', '\u{a0}', '\u{202f}', '\''], "", 1)))
}

pub fn is_year(cell: &str) -> bool {
    is_number(cell.trim_matches(['(', ')'])) && year(cell).is_some()
}

/// The two parts of `Jaws (1975)`, `Jaws [1975]`, `Jaws, 1975` or `Jaws - 1975`.
pub fn split_year(text: &str) -> Option<(&str, &str)> {
    let forms = [("(", ")"), ("[", "]"), ("（", "）"), (",", ""), (" - ", ""), (" – ", "")];
    forms.into_iter().find_map(|(open, close)| {
        let (title, digits) = text.strip_suffix(close)?.rsplit_once(open)?;
        let title = title.trim();
        let digits = digits.trim();
        (!title.is_empty() && year(digits).is_some_and(|year| year == digits)).then_some((title, digits))
    })
}

pub fn level(cell: &str) -> Option<Level> {
    let name = letters(Some(cell).filter(|cell| cell.len() < 10)?, Language::English);
    let turkish = ["kolay", "orta", "zor"].iter().position(|known| *known == name);
    Level::from_name(&name).or(turkish.map(|place| Level::ALL[place]))
}

pub fn truth(cell: &str) -> Option<bool> {
    let is_any = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(cell));
    if is_any(["true", "t"]) { Some(true) } else { is_any(["false", "f"]).then_some(false) }
}
