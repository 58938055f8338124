//! Roles for lists: words, phrases, films and races.

use parlour_core::engine::{ContentKind, Phrase, Refusal};
use parlour_core::packs::MAX_GROUP_CHARS;
use parlour_core::packs::preview::Role;

use super::{is_level_column, mean_length};
use crate::export::is_own_header;
use crate::heading::Heading;
use crate::inquiry::{Inquiry, excerpt};
use crate::kinds::has_role;
use crate::read::split_outside_quotes;
use crate::table::{Row, Table};
use crate::{cell, text};

const LIST_SEPARATORS: [char; 10] = [',', ';', '\t', '|', '，', '、', '；', '､', '،', '\u{3000}'];
/// A part that starts with one of these goes on from the part before.
const CONTINUATIONS: &str =
    "and or but not with without which who that when if so then like such e.g. etc. ve veya ama ya";
const GLUE_WORDS: [&str; 12] = ["a", "an", "the", "of", "in", "on", "to", "for", "and", "with", "bir", "ve"];
const MAX_LISTED_WORDS: usize = 5;

pub fn headed_roles(
    table: &mut Table,
    named: &[Option<Role>],
    kind: &ContentKind,
    inquiry: &mut Inquiry,
) -> Result<Vec<Role>, Refusal> {
    let is_own = is_own_header(kind, table.headings.iter().map(String::as_str));
    // Under a lone heading stands a list like any other.
    if table.headings.len() == 1 && table.separator.is_some() && !(is_own && table.rows.iter().all(is_one_cell)) {
        return plain_roles(table, kind, inquiry);
    }
    let mut roles: Vec<Role> = named.iter().map(|role| role.unwrap_or(Role::Ignore)).collect();
    let text = roles.iter().position(|role| *role == Role::Entry).unwrap_or(0);
    for (role, heading) in roles.iter_mut().zip(&table.headings).skip(text + 1) {
        if *role == Role::Entry && !Heading::of(heading).is_serial {
            *role = Role::Ignore;
        }
    }
    let unnamed = |fits: &dyn Fn(usize) -> bool| (0..named.len()).find(|place| named[*place].is_none() && fits(*place));
    let missing = [
        (Role::Target, unnamed(&|place| place > text)),
        (Role::Year, unnamed(&|place| table.mostly(place, |cell| cell.len() <= "1975.0".len() && cell::is_year(cell)))),
    ];
    for (role, place) in missing {
        if let Some(place) = place.filter(|_| has_role(kind, role) && !roles.contains(&role)) {
            roles[place] = role;
        }
    }
    Ok(roles)
}

fn is_one_cell(row: &Row) -> bool {
    row.cells.len() == 1 && split_outside_quotes(&row.raw, &LIST_SEPARATORS).len() == 1
}

/// With no header, the lines may first have to be parted in another way.
pub fn plain_roles(table: &mut Table, kind: &ContentKind, inquiry: &mut Inquiry) -> Result<Vec<Role>, Refusal> {
    let by_content = content_roles(table, kind);
    let is_tabular = is_tabular(table, &by_content, kind);
    let is_listed = table.rows.iter().any(|row| parts(row, table).len() > 1);
    let has_many_words = |row: &Row| row.raw.contains(' ') && cell::bare(&row.raw, true).split(' ').count() > 2;
    let is_spaced = kind.is_word && !is_listed && table.rows.iter().any(has_many_words);
    let guess = match () {
        () if is_tabular || has_role(kind, Role::Target) => "columns",
        () if is_listed && holds_lists(table, kind) => "cells",
        () if is_spaced && holds_spaced_words(table, kind) => "spaces",
        () => "lines",
    };
    let ways = [
        ("columns", text::PACKS_ASK_COLUMNS, table.width() > 1 && !table.is_chat),
        ("cells", text::PACKS_ASK_EVERY_CELL, is_listed),
        ("spaces", text::PACKS_ASK_EVERY_WORD, is_spaced),
        ("lines", text::PACKS_ASK_WHOLE_LINES, true),
    ];
    let options: Vec<_> = ways
        .iter()
        .filter(|(.., fits)| *fits)
        .map(|(way, wording, _)| ((*way).to_owned(), Phrase::new(*wording)))
        .collect();
    // A number picks one column, counted from 0.
    if let Ok(only) = inquiry.answer("layout").parse::<usize>() {
        return Ok((0..table.width()).map(|place| if place == only { Role::Entry } else { Role::Ignore }).collect());
    }
    let example =
        table.rows.iter().find(|row| parts(row, table).len() > 1).map(|row| excerpt(&row.raw)).unwrap_or_default();
    let is_asked = options.len() > 1
        && (table.separator.is_some() || table.headings.is_empty())
        && inquiry.preview.doubts.iter().all(|doubt| doubt.key != "layout");
    let chosen = if is_asked { inquiry.ask_about("layout", &example, options, Some(guess)) } else { None };
    let entries_of: fn(&Row, &Table) -> Vec<String> = match chosen.as_deref().unwrap_or(guess) {
        "columns" => return Ok(by_content),
        "cells" => parts,
        "spaces" => |row, _| cell::bare(&row.raw, true).split_whitespace().map(str::to_owned).collect(),
        _ => |row, _| vec![if row.filled().count() == 1 { row.shown() } else { row.raw.clone() }],
    };
    let mut list = Table::default();
    for row in &table.rows {
        for entry in entries_of(row, table) {
            list.push(Row::new(row.line, vec![entry]))?;
        }
    }
    table.rows = list.rows;
    Ok(vec![Role::Entry])
}

/// A typed line is parted at every separator that people use, mixed or not.
fn parts(row: &Row, table: &Table) -> Vec<String> {
    if table.separator.is_none() || row.raw.contains('\n') {
        return row.filled().map(str::to_owned).collect();
    }
    let line = html_escape::decode_html_entities(&row.raw);
    let line = cell::after_number(&line).filter(|_| line.contains('、')).unwrap_or(&line);
    let parts = split_outside_quotes(line, &LIST_SEPARATORS).into_iter().map(|part| part.trim().trim_end_matches('。'));
    parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

/// Whether commas part entries, and are no part of them.
fn holds_lists(table: &Table, kind: &ContentKind) -> bool {
    let lines: Vec<Vec<String>> =
        table.rows.iter().map(|row| parts(row, table)).filter(|parts| parts.len() > 1).collect();
    let is_item = |part: &String| {
        let goes_on = part.split(' ').next().is_some_and(|first| CONTINUATIONS.split(' ').any(|word| word == first));
        !goes_on && part.split(' ').count() <= MAX_LISTED_WORDS
    };
    let lists = lines.iter().filter(|parts| parts.iter().all(is_item)).count();
    let is_one_long_line = table.rows.len() == 1 && lines.iter().any(|parts| parts.len() > 3);
    match kind.id {
        _ if kind.is_word || table.separator.is_none() => true,
        "openers" | "punchlines" | "scribbles" => false,
        // A lone comma is more likely part of a title.
        "films" => is_one_long_line || (table.is_chat && lists == lines.len() && lines.concat().len() > 2),
        _ => {
            is_one_long_line || (lists * 4 >= lines.len() * 3 && (table.is_chat || lines.len() * 2 > table.rows.len()))
        }
    }
}

/// Lines too long to be one word, which are no sentences either.
fn holds_spaced_words(table: &Table, kind: &ContentKind) -> bool {
    let is_sentence =
        |line: &str| line.contains(['.', '!', '?', ':']) || line.split(' ').any(|word| GLUE_WORDS.contains(&word));
    let is_run = |row: &&Row| row.raw.chars().count() > kind.columns[0].max_chars && !is_sentence(&row.raw);
    table.rows.iter().filter(is_run).count() * 5 >= table.rows.len() * 4
}

/// Whether some column holds something other than entries, row after row.
fn is_tabular(table: &Table, roles: &[Role], kind: &ContentKind) -> bool {
    let is_full = |place: usize| table.column(place).count() * 5 >= table.rows.len() * 4;
    let is_used = |place: &usize| table.column(*place).next().is_some();
    let has_others = (0..roles.len()).filter(is_used).any(|place| roles[place] != Role::Entry && is_full(place));
    // A comma in a title moves its year along.
    let has_stray_commas = |year: usize| {
        let is_beside_title =
            [year.saturating_sub(1), year + 1].iter().any(|place| roles.get(*place) == Some(&Role::Entry));
        let is_undated = |row: &Row| is_beside_title && row.cell(year).is_empty();
        !table.rows.iter().all(|row| cell::is_year(row.cell(year)) || is_undated(row))
    };
    match (has_role(kind, Role::Year), table.separator == Some(',')) {
        _ if table.is_chat => false,
        _ if table.headings.len() > 1 => true,
        (true, true) => roles.iter().position(|role| *role == Role::Year).is_some_and(|year| !has_stray_commas(year)),
        (true, false) => table.width() > 1 && (table.rows.len() > 1 || roles.contains(&Role::Year)),
        (false, _) => table.rows.len() > 1 && has_others,
    }
}

fn content_roles(table: &Table, kind: &ContentKind) -> Vec<Role> {
    let width = table.width();
    let is_text = |place: &usize| {
        let is_other = |cell: &str| cell::is_number(cell) || cell::is_link(cell) || is_code(cell);
        table.column(*place).next().is_some() && !table.mostly(*place, is_other)
    };
    let level = (1..width).find(|place| is_level_column(table, *place));
    let texts: Vec<usize> = (0..width).filter(is_text).filter(|place| Some(*place) != level).collect();
    let has_further_cells = Role::of_cells(kind.id).len() > 1 && !has_role(kind, Role::Examples);
    let fresh = texts.iter().find(|place| has_role(kind, Role::Target) || !table.repeats(**place));
    let first = fresh.or(texts.first()).copied().unwrap_or(0);
    let role = |place: usize| match () {
        () if place == first => Role::Entry,
        () if Some(place) == level => {
            if kind.has_levels {
                Role::Level
            } else {
                Role::Ignore
            }
        }
        () if has_role(kind, Role::Year) && table.mostly(place, cell::is_year) => Role::Year,
        () if !texts.contains(&place) => Role::Ignore,
        () if has_role(kind, Role::Target) => Role::Target,
        () if table.repeats(place) && mean_length(table, place) <= MAX_GROUP_CHARS => Role::Group,
        // Other names follow the year.
        () if has_further_cells && place == first + 2 => Role::OtherName,
        () if has_further_cells || table.headings.len() > 1 => Role::Ignore,
        () if mean_length(table, place) > kind.columns[0].max_chars => Role::Ignore,
        () => Role::Entry,
    };
    (0..width.max(1)).map(role).collect()
}

/// An id such as IMDb's `tt0073195`.
fn is_code(cell: &str) -> bool {
    cell.strip_prefix("tt").is_some_and(cell::is_number)
}
