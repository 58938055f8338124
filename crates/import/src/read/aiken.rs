//! Moodle's Aiken format and its kin: a question, lettered options, and a line or a mark for the right one.

use parlour_core::engine::Refusal;

use super::{Item, quiz_table};
use crate::heading::Heading;
use crate::inquiry::Inquiry;
use crate::table::Table;
use crate::{cell, text};

const KEY_STEMS: [&str; 5] = ["correct", "correctanswer", "correctoption", "rightanswer", "dogrucevap"];

const RIGHT_MARKS: [&str; 7] = ["*", "✅", "✔️", "✔", "✓", "(correct)", "(Correct)"];

pub fn recognises(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).take(400);
    let has_option =
        |place| lines().any(|line| option(unmarked(line).unwrap_or(line), place, text.contains("#Q ")).is_some());
    let is_marked_option = |line| unmarked(line).and_then(cell::lettered).is_some();
    lines().any(|line| key(line).is_some() || is_marked_option(line)) && has_option(0) && has_option(1)
}

pub fn read(text: &str, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
    let is_hash_marked = text.contains("#Q ");
    let mut drafts: Vec<Draft> = Vec::new();
    let mut follows_gap = true;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.is_empty() {
            follows_gap = true;
            continue;
        }
        let is_taken = drafts.last_mut().is_some_and(|draft| draft.take(line, is_hash_marked, follows_gap));
        if !is_taken {
            let question = line.strip_prefix("#Q ").unwrap_or(line).to_owned();
            drafts.push(Draft {
                item: Item { line: number, question, ..Item::default() },
                key: None,
                starred: Vec::new(),
            });
        }
        follows_gap = false;
    }
    let mut table = quiz_table();
    for Draft { mut item, key, starred } in drafts {
        if item.options.is_empty() && key.is_none() {
            inquiry.skip(item.line, &item.question, text::PACKS_SKIP_TITLE);
            continue;
        }
        match key {
            Some(key) => {
                let by_text = || item.options.iter().position(|option| option == key).into_iter().collect();
                item.right = if is_hash_marked { by_text() } else { by_letters(key).unwrap_or_else(by_text) };
            }
            None => item.right = take_marks(&mut item.options, &starred),
        }
        table.push(item.into_row())?;
    }
    Ok(table)
}

struct Draft<'a> {
    item: Item,
    key: Option<&'a str>,
    /// The places of options with a mark before their letter.
    starred: Vec<usize>,
}

impl<'a> Draft<'a> {
    /// Whether the line belongs to this question.
    fn take(&mut self, line: &'a str, is_hash_marked: bool, follows_gap: bool) -> bool {
        let item = &mut self.item;
        let has_begun = !item.options.is_empty() || self.key.is_some();
        let may_add_option = if is_hash_marked { self.key.is_some() } else { self.key.is_none() };
        let explanation = labelled(line).filter(|(label, _)| ["explanation", "feedback"].contains(&&*label.stem));
        if let Some(key) = key(line).filter(|_| self.key.is_none()) {
            self.key = Some(key);
        } else if let Some(text) = option(line, item.options.len(), is_hash_marked).filter(|_| may_add_option) {
            item.options.push(text.to_owned());
        } else if let Some(text) = unmarked(line).and_then(|line| option(line, item.options.len(), false)) {
            self.starred.push(item.options.len());
            item.options.push(text.to_owned());
        } else if let Some((_, text)) = explanation.filter(|_| has_begun) {
            item.explanation = text.to_owned();
        } else if follows_gap || self.key.is_some() || line.starts_with("#Q ") || cell::after_number(line).is_some() {
            return false;
        } else {
            let unfinished = item.options.last_mut().unwrap_or(&mut item.question);
            unfinished.extend([" ", line]);
        }
        true
    }
}

/// The text without the mark that says it is right, if it has one.
fn unmarked(text: &str) -> Option<&str> {
    RIGHT_MARKS.iter().find_map(|mark| text.strip_prefix(mark).or_else(|| text.strip_suffix(mark))).map(str::trim)
}

/// The places of the marked options. Only without a key line are these signs taken for marks.
fn take_marks(options: &mut [String], starred: &[usize]) -> Vec<usize> {
    let mut right = Vec::new();
    for (place, option) in options.iter_mut().enumerate() {
        let bare = unmarked(option).filter(|bare| !bare.is_empty()).map(str::to_owned);
        right.extend((bare.is_some() || starred.contains(&place)).then_some(place));
        if let Some(bare) = bare {
            *option = bare;
        }
    }
    right
}

fn labelled(line: &str) -> Option<(Heading, &str)> {
    let (label, rest) = line.split_once([':', '：']).filter(|(label, _)| label.len() < 20)?;
    Some((Heading::of(label), rest.trim()))
}

/// After `ANSWER:` or `^`.
fn key(line: &str) -> Option<&str> {
    let is_key = |label: &Heading| !label.is_serial && (label.names_answers() || KEY_STEMS.contains(&&*label.stem));
    line.strip_prefix("^ ").or_else(|| labelled(line).filter(|(label, _)| is_key(label)).map(|(_, key)| key))
}

/// Only the next letter starts an option.
fn option(line: &str, place: usize, is_hash_marked: bool) -> Option<&str> {
    let spaced = || {
        let (letter, text) = line.split_once(' ').filter(|_| is_hash_marked)?;
        Some((cell::letter_place(letter.parse().ok()?)?, text.trim()))
    };
    cell::lettered(line).or_else(spaced).filter(|(named, _)| *named == place).map(|(_, text)| text)
}

/// `B`, `B) Honey` or `A, C`.
fn by_letters(key: &str) -> Option<Vec<usize>> {
    let listed = || key.split(',').map(|letter| cell::letter_place(letter.trim().parse().ok()?)).collect();
    cell::lettered(key).map(|(place, _)| vec![place]).or_else(listed)
}
