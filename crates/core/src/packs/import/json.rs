//! From JSON of any likely shape to rows.

use serde_json::{Map, Value};

use super::rows::Row;
use crate::engine::{Refusal, from_json, require};
use crate::packs::MAX_ENTRIES;

const MAX_COLUMNS: usize = 32;

pub enum Rows {
    /// Each cell is an entry, or each row is.
    Plain(Vec<Row>),
    /// The first row names the columns.
    Headed(Vec<Row>),
}

/// `None` when the text is not JSON at all.
pub fn rows(text: &str) -> Result<Option<Rows>, Refusal> {
    let text = text.trim();
    let inside = text.strip_prefix(['[', '{']).map(str::trim_start);
    if !inside.is_some_and(|inside| inside.starts_with(['"', '{', '[']) || matches!(inside, "]" | "}")) {
        return Ok(None);
    }
    let one_a_line =
        || text.lines().filter(|line| !line.trim().is_empty()).map(from_json).collect::<Option<_>>().map(Value::Array);
    let items = list(from_json(text).or_else(one_a_line).ok_or("packs.bad-json")?);
    require(items.len() <= MAX_ENTRIES, "packs.too-many")?;
    if !items.iter().any(Value::is_object) {
        return Ok(Some(Rows::Plain((1..).zip(&items).map(|(line, item)| Row::new(line, texts(item))).collect())));
    }
    let mut names: Vec<String> = Vec::new();
    let mut rows = Vec::new();
    for (line, item) in (1..).zip(&items) {
        let mut cells = Vec::new();
        let named = item.as_object().map_or_else(|| vec![("text".to_owned(), texts(item).join(", "))], named_cells);
        for (name, text) in named {
            let place = names.iter().position(|known| *known == name).unwrap_or(names.len());
            if place < MAX_COLUMNS {
                names.extend((place == names.len()).then_some(name));
                cells.resize(cells.len().max(place + 1), String::new());
                cells[place] = text;
            }
        }
        rows.push(Row::new(line, cells));
    }
    rows.insert(0, Row::new(0, names));
    Ok(Some(Rows::Headed(rows)))
}

/// The list itself, or all the lists inside an object, such as one for each group.
fn list(value: Value) -> Vec<Value> {
    match value {
        Value::Array(items) => items,
        Value::Object(object) if object.values().all(|value| !value.is_array() && !value.is_object()) => {
            vec![object.into()]
        }
        Value::Object(mut object) => {
            match ["entries", "items", "words", "data"].iter().find_map(|name| object.remove(*name)) {
                Some(inner) => list(inner),
                None => {
                    let has_lists = object.values().any(Value::is_array);
                    object
                        .into_iter()
                        .map(|(_, value)| value)
                        .filter(|value| value.is_array() || !has_lists)
                        .flat_map(list)
                        .collect()
                }
            }
        }
        _ => Vec::new(),
    }
}

fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.trim().to_owned()],
        Value::Number(number) => vec![number.to_string()],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Null | Value::Bool(_) | Value::Object(_) => Vec::new(),
    }
}

/// A list under one name becomes numbered columns.
fn named_cells(object: &Map<String, Value>) -> Vec<(String, String)> {
    let numbered =
        |name: &String, place: usize| if place == 0 { name.clone() } else { format!("{name} {}", place + 1) };
    object
        .iter()
        .flat_map(|(name, value)| {
            texts(value).into_iter().enumerate().map(move |(place, text)| (numbered(name, place), text))
        })
        .collect()
}
