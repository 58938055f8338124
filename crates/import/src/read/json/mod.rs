//! JSON of any likely shape, Open Trivia DB's among them.

mod node;

use std::collections::BTreeMap;

use parlour_core::engine::{ContentKind, Phrase, Refusal, from_json, require};
use parlour_core::packs::preview::Role;

pub use self::node::Node;
use crate::cell::{is_number, truth};
use crate::heading::Heading;
use crate::inquiry::{Inquiry, excerpt};
use crate::kinds::has_role;
use crate::table::{MAX_COLUMNS, MAX_ROWS, Row, Table};
use crate::text;

const LIST_NAMES: &str = "entries items words wordlist data results questions films movies cards list";
const RIGHT_FLAGS: [&str; 5] = ["correct", "iscorrect", "right", "isright", "isanswer"];

/// `None` when the text is not JSON at all.
pub fn parse(text: &str) -> Result<Option<Node>, Refusal> {
    let text = text.trim();
    let inside = text.strip_prefix(['[', '{']).map(str::trim_start);
    if !inside.is_some_and(|inside| inside.starts_with(['"', '{', '[']) || matches!(inside, "]" | "}")) {
        return Ok(None);
    }
    let one_a_line = || text.lines().filter(|line| !line.trim().is_empty()).map(from_json).collect::<Option<_>>();
    serde_json::from_str(text)
        .or_else(|error| one_a_line().map(Node::List).ok_or(Refusal::new(text::PACKS_BAD_JSON_AT).with(error.line())))
        .map(Some)
}

pub fn table(root: &Node, kind: &ContentKind, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
    let mut gatherer = Gatherer { kind, table: Table::default(), places: BTreeMap::new(), verdicts: BTreeMap::new() };
    match root {
        Node::Object(members) if takes_keys(members, kind, inquiry) => {
            members.iter().try_for_each(|(key, _)| gatherer.push_cells(vec![key.clone()]))?;
        }
        _ => gatherer.gather(root)?,
    }
    let mut table = gatherer.table;
    decode_trivia(&mut table);
    Ok(table)
}

/// In `{"animals": ["cat"]}` the keys are groups, and in `{"lantern": ["light"]}` they are the words.
fn takes_keys(members: &[(String, Node)], kind: &ContentKind, inquiry: &mut Inquiry) -> bool {
    let Some((key, Node::List(items))) = members.first() else { return false };
    let Some(first) = items.first().and_then(Node::text) else { return false };
    let is_plain_list = |(key, value): &(String, Node)| matches!(value, Node::List(_)) && !is_list_name(key);
    if members.len() < 2 || has_role(kind, Role::Question) || !members.iter().all(is_plain_list) {
        return false;
    }
    let option =
        |value: &str, sample: &str| (value.to_owned(), Phrase::new(text::PACKS_ASK_SUCH_AS).with(excerpt(sample)));
    let guess = if members.len() > 4 * items.len() || is_number(first) { "keys" } else { "lists" };
    inquiry.ask("layout", vec![option("lists", first), option("keys", key)], guess) == "keys"
}

fn is_list_name(key: &str) -> bool {
    LIST_NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(key))
}

struct Gatherer<'a> {
    kind: &'a ContentKind,
    table: Table,
    /// The column of each name, and of each item of a list under that name.
    places: BTreeMap<(String, usize), usize>,
    /// Whether each key met so far names an entry's text. Records repeat their keys.
    verdicts: BTreeMap<String, bool>,
}

type Cells = Vec<((String, usize), String)>;

impl Gatherer<'_> {
    fn gather(&mut self, node: &Node) -> Result<(), Refusal> {
        match node {
            Node::List(items) => items.iter().try_for_each(|item| self.gather_item(item)),
            Node::Object(members) => self.gather_object(members),
            _ => Ok(()),
        }
    }

    fn gather_item(&mut self, item: &Node) -> Result<(), Refusal> {
        match item {
            Node::Object(members) if self.inner_lists(members).is_empty() => self.push_record(None, members),
            Node::Object(_) => self.gather(item),
            Node::List(inner) if inner.iter().any(|node| matches!(node, Node::Object(_))) => self.gather(item),
            _ => self.push_cells(item.texts()),
        }
    }

    fn gather_object(&mut self, members: &[(String, Node)]) -> Result<(), Refusal> {
        let lists = self.inner_lists(members);
        if !lists.is_empty() {
            return lists.into_iter().try_for_each(|list| self.gather(list));
        }
        let has_lists = members.iter().any(|(_, value)| matches!(value, Node::List(_)));
        let is_small = members.len() <= MAX_COLUMNS / 4;
        if is_small && self.is_record(members) && (!has_lists || has_role(self.kind, Role::Question)) {
            return self.push_record(None, members);
        }
        let has_containers = members.iter().any(|(_, value)| matches!(value, Node::List(_) | Node::Object(_)));
        for (key, value) in members {
            match value {
                Node::Object(inner) if self.is_record(inner) => self.gather_item(value)?,
                Node::Object(inner) if self.holds_entries(inner) => self.gather(value)?,
                Node::Object(inner) => self.push_record(Some(key), inner)?,
                Node::List(_) => self.gather(value)?,
                _ if has_containers => {}
                _ => self.push_cells([vec![key.clone()], value.texts()].concat())?,
            }
        }
        Ok(())
    }

    /// The members that make an object a wrapper around entries, and no entry itself.
    fn inner_lists<'n>(&mut self, members: &'n [(String, Node)]) -> Vec<&'n Node> {
        let is_question = |(key, value): &(String, Node)| value.text().is_some() && Heading::of(key).names_question();
        let is_quiz = has_role(self.kind, Role::Question);
        let mut lists = Vec::new();
        for (key, value) in members {
            let holds_entries = match value {
                Node::List(items) => {
                    let first = items.first().and_then(Node::members);
                    is_list_name(key)
                        || self.names_text(key)
                        || (is_quiz && first.is_some_and(|first| first.iter().any(is_question)))
                }
                Node::Object(_) => is_list_name(key) && members.len() <= MAX_COLUMNS / 4,
                _ => false,
            };
            lists.extend(holds_entries.then_some(value));
        }
        lists
    }

    fn holds_entries(&mut self, members: &[(String, Node)]) -> bool {
        let is_nested = members.iter().all(|(_, value)| matches!(value, Node::Object(_)));
        let is_grouped = members.iter().all(|(_, value)| matches!(value, Node::List(_)));
        !members.is_empty() && (is_nested || is_grouped || !self.inner_lists(members).is_empty())
    }

    fn is_record(&mut self, members: &[(String, Node)]) -> bool {
        let is_text = |value: &Node| value.text().is_some_and(|text| !is_number(text));
        members.iter().any(|(key, value)| is_text(value) && self.names_text(key))
    }

    fn names_text(&mut self, key: &str) -> bool {
        let kind = self.kind;
        let names_text = || Heading::of(key).role(kind).is_some_and(|(role, _)| role == Role::of_cells(kind.id)[0]);
        *self.verdicts.entry(key.to_owned()).or_insert_with(names_text)
    }

    fn push_cells(&mut self, cells: Vec<String>) -> Result<(), Refusal> {
        self.table.push(Row::new(self.table.rows.len() + 1, cells))
    }

    /// `key` is the name under which the record stood, where that is its only text.
    fn push_record(&mut self, key: Option<&String>, members: &[(String, Node)]) -> Result<(), Refusal> {
        require(self.table.rows.len() < MAX_ROWS, text::PACKS_TOO_MANY)?;
        let text_heading = self.kind.columns[0].headings[0];
        let mut named: Cells = key.map(|key| ((text_heading.to_owned(), 0), key.clone())).into_iter().collect();
        members.iter().take(MAX_COLUMNS).for_each(|(name, value)| flatten(name, value, &mut named));
        let mut cells = Vec::new();
        for (name, text) in named {
            if self.places.len() < MAX_COLUMNS && !self.places.contains_key(&name) {
                self.places.insert(name.clone(), self.places.len());
                let (heading, _) = &name;
                self.table.headings.push(heading.clone());
            }
            if let Some(place) = self.places.get(&name) {
                cells.resize(cells.len().max(place + 1), String::new());
                cells[*place] = text;
            }
        }
        self.push_cells(cells)
    }
}

/// A list becomes a column for each item, and an object a column for each member.
fn flatten(name: &str, value: &Node, cells: &mut Cells) {
    match value {
        Node::List(items) => {
            let mut flagged = Vec::new();
            for (place, item) in items.iter().enumerate().take(MAX_COLUMNS) {
                let members = item.members().unwrap_or_default();
                cells.push((
                    (format!("{name} []"), place),
                    item.text().or_else(|| main_text(members)).unwrap_or_default().to_owned(),
                ));
                flagged.extend(members.iter().any(is_flagged_right).then(|| format!("Option {}", place + 1)));
            }
            cells.extend((!flagged.is_empty()).then(|| (("correct".to_owned(), 0), flagged.join(", "))));
        }
        Node::Object(members) => {
            for (inner, value) in members.iter().take(MAX_COLUMNS) {
                cells.extend(value.text().map(|text| ((format!("{name} {inner}"), 0), text.to_owned())));
            }
        }
        _ => cells.extend(value.text().map(|text| ((name.to_owned(), 0), text.to_owned()))),
    }
}

/// Of an option that is an object.
fn main_text(members: &[(String, Node)]) -> Option<&str> {
    let names = ["text", "answer", "answertext", "option", "choice", "content", "value", "title", "label", "name"];
    let member = |name: &&str| members.iter().find(|(key, _)| key.replace('_', "").eq_ignore_ascii_case(name));
    names.iter().filter_map(member).find_map(|(_, value)| value.text())
}

fn is_flagged_right((key, value): &(String, Node)) -> bool {
    let is_set = value.text().is_some_and(|text| text == "1" || truth(text) == Some(true));
    is_set && RIGHT_FLAGS.contains(&&*key.replace('_', "").to_lowercase())
}

/// Open Trivia DB can send every text in Base64 or with percent signs. Its `type` shows which.
fn decode_trivia(table: &mut Table) {
    let column = |name: &str| table.headings.iter().position(|heading| heading == name);
    let Some((kind, question)) = column("type").zip(column("question")) else { return };
    let is_base64 = table.mostly(kind, |cell| ["bXVsdGlwbGU=", "Ym9vbGVhbg=="].contains(&cell));
    let is_escaped = table.mostly(question, |cell| !cell.contains(' ') && cell.contains("%20"));
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells).filter(|_| is_base64 || is_escaped) {
        let bytes = if is_base64 {
            data_encoding::BASE64.decode(cell.as_bytes()).ok()
        } else {
            Some(percent_encoding::percent_decode_str(cell).collect())
        };
        if let Some(bytes) = bytes {
            *cell = String::from_utf8_lossy(&bytes).into_owned();
        }
    }
}
