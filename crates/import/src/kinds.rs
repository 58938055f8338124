//! The kinds of pack, and which of them a file seems to hold.

use parlour_cards::REGISTRY;
use parlour_core::engine::{ContentKind, Refusal};
use parlour_core::packs::preview::Role;

use crate::heading::Heading;
use crate::inquiry::Inquiry;
use crate::layout::{self, Layout};
use crate::read::Source;
use crate::table::{Row, Table};
use crate::{cell, text};

/// Taken out of the registry while compiling, so that the worker links nothing else of the cards.
const BY_GAME: [&[ContentKind]; REGISTRY.0.len()] = {
    let mut kinds: [&[ContentKind]; REGISTRY.0.len()] = [&[]; REGISTRY.0.len()];
    let mut game = 0;
    while game < kinds.len() {
        kinds[game] = REGISTRY.0[game].content;
        game += 1;
    }
    kinds
};

pub fn all() -> impl Iterator<Item = &'static ContentKind> {
    BY_GAME.into_iter().flatten()
}

pub fn kind(id: &str) -> Option<&'static ContentKind> {
    all().find(|kind| kind.id == id)
}

pub fn has_role(kind: &ContentKind, role: Role) -> bool {
    Role::of_cells(kind.id).contains(&role)
}

/// The page shows the guess, and a tap changes it.
pub fn guess(source: &Source, inquiry: &Inquiry) -> Result<&'static ContentKind, Refusal> {
    let opening = source.opening();
    let source = opening.as_ref().unwrap_or(source);
    let lay_out = |kind: &ContentKind| {
        let mut trial = inquiry.trial();
        let table = source.table(kind, &mut trial).ok()?;
        layout::decide(table, kind, &mut trial).ok()
    };
    let likeliest_first = "facts questions films races punchlines words roots keywords subjects categories scribbles";
    let mut unclaimed = None;
    for kind in likeliest_first.split(' ').filter_map(kind) {
        let Some(layout) = lay_out(kind) else { continue };
        if announces(&layout, kind) {
            return Ok(kind);
        }
        if kind.id == "words" {
            unclaimed = Some(layout);
        }
    }
    // A quiz that is not understood must get its message, and not become a list of words.
    let has_question = |row: &&Row| row.filled().any(|cell| cell.contains(['?', '？', '؟']));
    let is_quiz =
        |layout: &Layout| layout.table.rows.iter().filter(has_question).count() * 6 >= layout.table.rows.len();
    if let Some(questions) = kind("questions").filter(|_| unclaimed.as_ref().is_some_and(is_quiz)) {
        return Ok(questions);
    }
    let fits = |layout: &Layout, max_chars| {
        layout.places(Role::Entry).any(|place| layout.table.mostly(place, |cell| cell.chars().count() <= max_chars))
    };
    let by_length = ["words", "categories", "openers"]
        .into_iter()
        .filter_map(kind)
        .find(|kind| unclaimed.as_ref().is_some_and(|layout| fits(layout, kind.columns[0].max_chars + "00. ".len())));
    Ok(by_length.or_else(|| kind("words")).ok_or(text::PACKS_NEWER)?)
}

/// Whether the file has something that only this kind has.
fn announces(layout: &Layout, kind: &ContentKind) -> bool {
    let Layout { table, .. } = layout;
    let is_headed = |place: usize| {
        let name = table.headings.get(place).map(|heading| Heading::of(heading).stem);
        name.is_some_and(|name| name != "title" && kind.columns[0].headings.contains(&name.as_str()))
    };
    let has = |role| layout.places(role).next().is_some();
    match kind.id {
        "facts" => layout.places(Role::Question).any(|place| table.mostly(place, is_statement_with_blank)),
        "punchlines"
            if layout.places(Role::Entry).any(|place| table.column(place).any(|cell| cell.contains("{name}"))) =>
        {
            true
        }
        "questions" => layout.is_stated || layout.places(Role::Question).any(|place| asks(table, place)),
        "films" if has(Role::Year) => true,
        "films"
            if layout
                .places(Role::Entry)
                .any(|place| table.mostly(place, |title| cell::split_year(title).is_some())) =>
        {
            true
        }
        _ => layout.places(Role::Entry).any(is_headed),
    }
}

fn is_statement_with_blank(cell: &str) -> bool {
    cell.contains("__") && !cell.contains('?')
}

fn asks(table: &Table, place: usize) -> bool {
    table.column(place).filter(|cell| cell::is_question(cell)).count() * 3 >= table.rows.len()
}
