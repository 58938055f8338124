//! The second step: a role for each column, decided once for the whole table.

mod header;
mod list;
mod quiz;

use parlour_core::engine::{ContentKind, Refusal, require};
use parlour_core::packs::preview::{ColumnPreview, Role};

use crate::inquiry::{Inquiry, excerpt};
use crate::kinds::has_role;
use crate::table::Table;
use crate::{cell, text};

const ROWS_SHOWN: usize = 3;

pub struct Layout {
    pub table: Table,
    pub roles: Vec<Role>,
    /// A header or the person gave the roles, so rows that fail do not show them to be wrong.
    pub is_stated: bool,
    /// Columns that were taken for options, and that the person ignores.
    pub dropped_options: Vec<usize>,
}

impl Layout {
    pub fn places(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |place| self.roles[*place] == role)
    }

    pub fn place(&self, role: Role) -> Option<usize> {
        self.places(role).next()
    }
}

pub fn decide(mut table: Table, kind: &ContentKind, inquiry: &mut Inquiry) -> Result<Layout, Refusal> {
    if table.headings.is_empty() {
        header::take(&mut table, kind, inquiry);
    }
    require(!table.rows.is_empty(), text::PACKS_EMPTY)?;
    let named = header::roles(&table, kind);
    let is_stated = named.contains(&Some(Role::of_cells(kind.id)[0]));
    let roles = if has_role(kind, Role::Question) {
        quiz::roles(&table, &named, inquiry)
    } else if is_stated {
        list::headed_roles(&mut table, &named, kind, inquiry)?
    } else {
        list::plain_roles(&mut table, kind, inquiry)?
    };
    let mut layout = Layout { table, roles, is_stated, dropped_options: Vec::new() };
    take_choices(&mut layout, kind, inquiry);
    let has = |role| layout.place(role).is_some();
    let is_complete = match Role::of_cells(kind.id) {
        [Role::Question, ..] => has(Role::Question) && (has(Role::Option) || has_truths(&layout)),
        [_, Role::Target] => has(Role::Entry) && has(Role::Target),
        _ => has(Role::Entry),
    };
    require(is_complete || !(has(Role::Question) && has(Role::Right)), text::PACKS_NO_OPTIONS)?;
    require(is_complete, text::PACKS_UNKNOWN_LAYOUT)?;
    Ok(layout)
}

/// A true-or-false question needs no options.
fn has_truths(layout: &Layout) -> bool {
    layout.places(Role::Right).any(|place| layout.table.mostly(place, |key| cell::truth(key).is_some()))
}

/// Applies the roles that the person chose, and shows them all.
fn take_choices(layout: &mut Layout, kind: &ContentKind, inquiry: &mut Inquiry) {
    let mut offered: Vec<Role> = Role::of_cells(kind.id).iter().copied().take(kind.columns.len()).collect();
    offered.dedup();
    offered.extend(kind.has_levels.then_some(Role::Level));
    offered.extend([Role::Group, Role::Ignore]);
    for (place, role) in layout.roles.iter_mut().enumerate() {
        let key = format!("column-{}", place + 1);
        if let Some(chosen) = offered.iter().find(|role| role.name() == inquiry.answer(&key)) {
            layout.dropped_options.extend((*role == Role::Option && *chosen == Role::Ignore).then_some(place));
            *role = *chosen;
            layout.is_stated = true;
        }
        if layout.table.column(place).next().is_some() {
            inquiry.preview.columns.push(ColumnPreview {
                key,
                role: *role,
                heading: layout.table.headings.get(place).map(|heading| excerpt(heading)).unwrap_or_default(),
                cells: layout
                    .table
                    .rows
                    .iter()
                    .take(ROWS_SHOWN)
                    .map(|row| excerpt(&cell::plain(row.cell(place))))
                    .collect(),
            });
        }
    }
    inquiry.preview.roles = offered;
}

fn is_level_column(table: &Table, place: usize) -> bool {
    table.column(place).next().is_some() && table.column(place).all(|cell| cell::level(cell).is_some())
}

fn mean_length(table: &Table, place: usize) -> usize {
    table.column(place).map(|cell| cell.chars().count()).sum::<usize>() / table.column(place).count().max(1)
}
