//! Finding a table's header and the titles above it, and the roles that it names.

use std::iter;

use parlour_core::engine::ContentKind;
use parlour_core::packs::preview::Role;

use crate::export::is_own_header;
use crate::heading::Heading;
use crate::inquiry::Inquiry;
use crate::kinds::has_role;
use crate::table::{MAX_COLUMNS, Row, Table};
use crate::{cell, text};

const MAX_TITLE_ROWS: usize = 20;
const MAX_HEADING_BYTES: usize = 160;
/// A heading of some exports, and far more often a word.
const LIKELY_ENTRY: &str = "card";

/// Moves the header, if there is one, out of the rows, and leaves out whatever stands above it.
pub fn take(table: &mut Table, kind: &ContentKind, inquiry: &mut Inquiry) {
    let Some(first) = table.rows.first().filter(|_| !table.is_chat) else { return };
    let is_own =
        is_own_header(kind, first.filled()) && table.rows.iter().all(|row| row.cells.len() <= first.cells.len());
    if is_own && inquiry.answer("header") != "no" {
        return take_at(table, 0, inquiry);
    }
    let candidates = (0..table.rows.len().min(MAX_TITLE_ROWS)).map(|place| (place, merit(table, place, kind)));
    // Letterboxd heads a list's own details first, and then its films.
    let best = candidates.rev().filter(|(_, merit)| *merit > 0).max_by_key(|(_, merit)| *merit);
    let Some((place, merit)) = best.or_else(|| unnamed(table, kind).map(|place| (place, 1))) else {
        return take_title(table, kind, inquiry);
    };
    // "word" or "name" could be an entry. Beside a second heading it could not.
    if merit > 1 || inquiry.asks_if_title("header", &table.rows[place].shown(), true) {
        take_at(table, place, inquiry);
        take_further_headers(table, kind, inquiry);
    }
}

fn take_at(table: &mut Table, place: usize, inquiry: &mut Inquiry) {
    table.headings = table.rows[place].cells.iter().map(|heading| heading.trim().to_owned()).collect();
    table.header_width = Some(table.rows[place].width);
    for row in table.rows.drain(..=place) {
        inquiry.skip(row.line, &row.shown(), text::PACKS_SKIP_TITLE);
    }
}

/// A second header, Quizizz's row of instructions, and the header again where two files were joined.
fn take_further_headers(table: &mut Table, kind: &ContentKind, inquiry: &mut Inquiry) {
    let is_second = |row: &Row| row.cell(0).starts_with("Text of the question") || merit(table, 0, kind) > 1;
    let second_line = table.rows.first().filter(|row| is_second(row)).map(|row| row.line);
    let headings = &table.headings;
    let is_again = |row: &Row| headings.len() > 1 && row.cells.iter().map(|cell| cell.trim()).eq(headings);
    for row in table.rows.extract_if(.., |row| Some(row.line) == second_line || is_again(row)) {
        inquiry.skip(row.line, &row.shown(), text::PACKS_SKIP_TITLE);
    }
}

/// How many roles a row names, or 0 if it is no header.
fn merit(table: &Table, place: usize, kind: &ContentKind) -> usize {
    let row = &table.rows[place];
    let width = row.filled().count();
    if width > MAX_COLUMNS {
        return 0;
    }
    let is_heading = |cell: &&str| cell.len() <= MAX_HEADING_BYTES && !cell::is_number(cell) && !cell::is_marked(cell);
    let named: Vec<(Role, u8)> =
        row.filled().filter(is_heading).filter_map(|cell| Heading::of(cell).role(kind)).collect();
    let used = named.iter().filter(|(role, _)| *role != Role::Ignore).count();
    let Some(rank) = named.iter().filter(|(role, _)| *role == Role::of_cells(kind.id)[0]).map(|(_, rank)| *rank).max()
    else {
        return 0;
    };
    if has_role(kind, Role::Question) {
        let names_quiz = rank > 0 || named.iter().any(|(role, _)| *role == Role::Option);
        let is_plain = width > 1 && !row.filled().any(cell::is_question);
        return if names_quiz && (is_plain || used > 2) { used } else { 0 };
    }
    let above = &table.rows[..place];
    let is_word = |cell: &str| cell.eq_ignore_ascii_case(LIKELY_ENTRY);
    let is_clear = if width == 1 {
        let is_title = |title: &Row| {
            title.raw.ends_with(':') || row.line > title.line + 1 || (kind.is_word && title.raw.contains(' '))
        };
        let follows_title =
            above.len() <= 2 && above.last().is_none_or(|title| is_title(title) && !cell::is_marked(&title.raw));
        follows_title
            && !row.filled().any(is_word)
            && !row.filled().any(|cell| cell.ends_with(|c: char| c.is_ascii_digit()))
    } else {
        let is_apart = above
            .last()
            .is_none_or(|last| last.filled().count() < width || row.line > last.line + 1 || last.raw.contains(':'));
        let is_regular = table.rows[place..].iter().all(|below| below.cells.len() <= row.cells.len());
        let is_telling = rank > 0 && is_regular && !row.filled().any(is_word);
        is_apart && (named.len() * 2 > width || is_telling || heads_numbers(table, place))
    };
    if is_clear { used } else { 0 }
}

/// Whether the row has a word above a column of numbers.
fn heads_numbers(table: &Table, place: usize) -> bool {
    let row = &table.rows[place];
    let below = &table.rows[place + 1..];
    (0..row.cells.len().min(MAX_COLUMNS)).any(|column| {
        let cells = || below.iter().take(50).map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        row.cell(column).contains(char::is_alphabetic) && cells().count() > 1 && cells().all(cell::is_number)
    })
}

/// A header in words that we do not know still stands over numbers, or numbers its options.
fn unnamed(table: &Table, kind: &ContentKind) -> Option<usize> {
    let place = table.rows.iter().take(MAX_TITLE_ROWS).position(|row| row.filled().count() > 1)?;
    let row = &table.rows[place];
    let stem_before = |cell: &str, marks: [char; 2]| cell.strip_suffix(marks).map(str::to_owned);
    let is_series = |pair: &[String]| {
        let stem = stem_before(pair[0].trim(), ['1', 'A']);
        stem.is_some() && stem == stem_before(pair[1].trim(), ['2', 'B'])
    };
    let has_series = has_role(kind, Role::Question) && row.cells.windows(2).any(is_series);
    let is_plain = !row.filled().any(|cell| cell::is_question(cell) || cell::is_number(cell) || cell::is_link(cell));
    let is_tabular = table.rows.len() > place + 1
        && (place == 0 || row.cells.len() > 2 || table.separator != Some(',') || kind.is_word);
    (is_plain && is_tabular && (has_series || heads_numbers(table, place))).then_some(place)
}

/// A first line that only names the list.
fn take_title(table: &mut Table, kind: &ContentKind, inquiry: &mut Inquiry) {
    let [first, second, rest @ ..] = table.rows.as_slice() else { return };
    let below = || iter::once(second).chain(rest);
    let stands_apart = second.line > first.line + 1 && rest.first().is_some_and(|third| third.line == second.line + 1);
    let has_spaces = first.raw.contains(' ');
    let is_dated = |row: &Row| has_role(kind, Role::Year) && cell::split_year(&row.raw).is_some();
    let is_other_shape = below().all(|row| cell::is_marked(&row.raw))
        || (!rest.is_empty() && below().all(|row| row.filled().count() > 1));
    let is_sure = first.raw.ends_with(':') || is_other_shape || (stands_apart && has_spaces);
    let is_odd_one = (kind.is_word && has_spaces && !below().any(|row| row.raw.contains(' '))) || below().all(is_dated);
    let guess = is_sure || (kind.is_word && is_odd_one && first.raw.split(' ').count() > 2);
    let could_be = !cell::is_marked(&first.raw) && first.filled().count() == 1 && !is_dated(first);
    if could_be && (is_sure || stands_apart || is_odd_one) && inquiry.asks_if_title("title", &first.shown(), guess) {
        let title = table.rows.remove(0);
        inquiry.skip(title.line, &title.shown(), text::PACKS_SKIP_TITLE);
    }
}

/// The role that each column's heading names. Of rivals for one role, only the surest keep it.
pub fn roles(table: &Table, kind: &ContentKind) -> Vec<Option<Role>> {
    let is_own = is_own_header(kind, table.headings.iter().map(String::as_str));
    let is_counter = |place, role| role == Role::Question && !is_own && table.mostly(place, cell::is_number);
    let named = |place: usize| {
        let (role, rank) = Heading::of(table.headings.get(place)?).role(kind)?;
        let is_empty = table.column(place).next().is_none() && ![Role::Option, Role::Entry].contains(&role);
        Some(if is_counter(place, role) || is_empty { (Role::Ignore, 0) } else { (role, rank) })
    };
    let ranked: Vec<Option<(Role, u8)>> = (0..table.width()).map(named).collect();
    let settle = |(role, rank): (Role, u8)| {
        let is_beaten = ranked.iter().flatten().any(|(rival, surer)| *rival == role && *surer > rank);
        // "Title" or "text" heads a question only where other headings show a quiz.
        let is_alone = (role, rank) == (Role::Question, 0)
            && !ranked.iter().flatten().any(|(other, _)| [Role::Option, Role::Right].contains(other));
        if is_alone || is_beaten && ![Role::Option, Role::OtherName].contains(&role) { Role::Ignore } else { role }
    };
    ranked.iter().map(|named| named.map(settle)).collect()
}
