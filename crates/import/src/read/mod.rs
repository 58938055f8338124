//! The first step: from bytes to a table.

mod aiken;
mod chat;
mod decode;
mod delimited;
mod gift;
mod json;
mod sheet;

use parlour_core::engine::{ContentKind, Phrase, Refusal};
use parlour_core::packs::Pack;
use parlour_core::packs::preview::Role;

pub use self::delimited::split_outside_quotes;
use crate::export::is_own_header;
use crate::inquiry::Inquiry;
use crate::kinds::has_role;
use crate::table::{Row, Table};
use crate::{layout, text};

const OPENING_LINES: usize = 300;

/// A file, as far as it can be read without knowing its kind.
pub enum Source {
    Pack(Pack),
    Json(json::Node),
    Sheets(Vec<(String, Table)>),
    Text(String),
}

impl Source {
    pub fn open(bytes: &[u8], inquiry: &mut Inquiry) -> Result<Self, Refusal> {
        if bytes.starts_with(b"PK\x03\x04") {
            return sheet::read(bytes).map(Self::Sheets);
        }
        let text = decode::decode(bytes, inquiry)?;
        if let Some(pack) = Pack::from_file(&text) {
            return pack.map(Self::Pack);
        }
        Ok(json::parse(&text)?.map_or(Self::Text(text), Self::Json))
    }

    /// The start of a long text, which is enough to tell its kind.
    pub fn opening(&self) -> Option<Self> {
        let Self::Text(text) = self else { return None };
        let (end, _) = text.match_indices('\n').nth(OPENING_LINES)?;
        Some(Self::Text(text[..end].to_owned()))
    }

    pub fn table(&self, kind: &ContentKind, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
        match self {
            Self::Pack(_) => Err(text::PACKS_OTHER_KIND.into()),
            Self::Json(root) => json::table(root, kind, inquiry),
            Self::Sheets(sheets) => choose_sheet(sheets, kind, inquiry),
            Self::Text(text) => text_table(text, kind, inquiry),
        }
    }
}

fn text_table(text: &str, kind: &ContentKind, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
    let first_line = text.lines().next().unwrap_or_default();
    if is_own_header(kind, first_line.split(',')) && first_line.contains(',') {
        return delimited::read_with(text, b',');
    }
    if !has_role(kind, Role::Question) {
        return match chat::messages(text, kind, inquiry) {
            Some(messages) => Ok(Table { is_chat: true, ..delimited::read(&messages, inquiry)? }),
            None => delimited::read(text, inquiry),
        };
    }
    match () {
        () if aiken::recognises(text) => aiken::read(text, inquiry),
        () if gift::recognises(text) => gift::read(text, inquiry),
        () => delimited::read(text, inquiry),
    }
}

/// The likeliest sheet is the first with a header, or else the longest that can be understood.
fn choose_sheet(sheets: &[(String, Table)], kind: &ContentKind, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
    if let [(_, only)] = sheets {
        return Ok(only.clone());
    }
    let merit = |(_, table): &(String, Table)| {
        let layout = layout::decide(table.clone(), kind, &mut inquiry.trial()).ok()?;
        Some(if layout.table.headings.is_empty() { layout.table.rows.len() } else { usize::MAX })
    };
    let (best, _) = sheets.iter().rev().max_by_key(|sheet| merit(sheet)).ok_or(text::PACKS_EMPTY)?;
    let options = sheets.iter().map(|(name, _)| (name.clone(), Phrase::new(text::PACKS_ASK_AS_WRITTEN).with(name)));
    let chosen = inquiry.ask("sheet", options.collect(), best);
    Ok(sheets.iter().find(|(name, _)| *name == chosen).ok_or(text::PACKS_EMPTY)?.1.clone())
}

/// The table of a quiz format, in which each row is an [`Item`].
fn quiz_table() -> Table {
    Table::headed(&["Question", "Correct", "Explanation", "Category", "A", "B", "C", "D", "E", "F", "G", "H"])
}

/// One question of a quiz format.
#[derive(Default)]
struct Item {
    line: usize,
    question: String,
    options: Vec<String>,
    /// The places of the right options.
    right: Vec<usize>,
    explanation: String,
    category: String,
}

impl Item {
    fn into_row(self) -> Row {
        let labels: Vec<String> = self.right.iter().map(|place| format!("Option {}", place + 1)).collect();
        let cells = [self.question, labels.join(", "), self.explanation, self.category];
        Row::new(self.line, cells.into_iter().chain(self.options).collect())
    }
}
