//! Reading lists as people really save them. Nothing is guessed in silence: each guess is a [`Doubt`] to show.

mod cell;
mod choices;
mod decode;
mod json;
mod layout;
mod rows;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub(super) use self::cell::bare;
use super::{MAX_ENTRIES, Pack, check_entry};
use crate::engine::text::{lower, normalise};
use crate::engine::{ContentKind, Entry, Language, Phrase, Refusal, Settings, require};

pub const MAX_FILE_BYTES: usize = 5_000_000;

/// What was understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub doubts: Vec<Doubt>,
    /// The language that the text seems to be in, if it shows one.
    pub language: Option<Language>,
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// From 1. In JSON, the place in the list.
    pub line: usize,
    pub text: String,
    pub reason: Phrase,
}

/// Something that could be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub key: &'static str,
    /// Each answer's value and wording.
    pub options: Vec<(String, Phrase)>,
    pub chosen: String,
}

/// An entry that is still to be checked, and its line.
type Found = (usize, Entry);

struct Reader<'a> {
    kind: &'a ContentKind,
    answers: &'a Settings,
    preview: Preview,
}

/// `answers` settles earlier doubts by their keys, and may name the `language`.
pub fn read(kind: &ContentKind, bytes: &[u8], answers: &Settings) -> Result<Preview, Refusal> {
    require(bytes.len() <= MAX_FILE_BYTES, "packs.too-large")?;
    let mut reader = Reader { kind, answers, preview: Preview::default() };
    let text = reader.decode(bytes)?;
    let found = match Pack::from_file(&text).transpose()? {
        Some(pack) => reader.take_pack(pack)?,
        None => match json::rows(&text)? {
            Some(rows) => reader.lay_out_json(rows),
            None => reader.lay_out_text(&text)?,
        },
    };
    require(found.len() <= MAX_ENTRIES, "packs.too-many")?;
    reader.sift(found);
    Ok(reader.preview)
}

impl Reader<'_> {
    fn take_pack(&mut self, pack: Pack) -> Result<Vec<Found>, Refusal> {
        require(pack.kind == self.kind.id, "packs.other-kind")?;
        (self.preview.language, self.preview.name) = (Some(pack.language), Some(pack.name));
        Ok((1..).zip(pack.entries).collect())
    }

    /// Notes a doubt, and gives the person's answer if there is one and otherwise `guess`.
    fn ask(&mut self, key: &'static str, options: Vec<(String, Phrase)>, guess: &str) -> String {
        let answer = self.answers.text(key);
        let chosen = if options.iter().any(|(value, _)| value == answer) { answer } else { guess }.to_owned();
        self.preview.doubts.push(Doubt { key, options, chosen: chosen.clone() });
        chosen
    }

    fn skip(&mut self, line: usize, text: &str, reason: impl Into<Phrase>) {
        let place = self.preview.skipped.partition_point(|earlier| earlier.line <= line);
        let text = text.chars().take(80).collect();
        self.preview.skipped.insert(place, Skipped { line, text, reason: reason.into() });
    }

    fn sift(&mut self, found: Vec<Found>) {
        let turkish = found.iter().filter(|(_, entry)| entry.text.contains(['ğ', 'ı', 'ş', 'Ğ', 'İ', 'Ş'])).count();
        let seems_turkish = turkish * 8 > found.len() && self.kind.languages.contains(&Language::Turkish);
        self.preview.language = self.preview.language.or(seems_turkish.then_some(Language::Turkish));
        let language = match self.answers.text("language") {
            "" => self.preview.language.unwrap_or_default(),
            _ => self.answers.language(),
        };
        let mut first_lines: BTreeMap<String, usize> = BTreeMap::new();
        for (line, mut entry) in found {
            if self.kind.is_word {
                entry.text = lower(&entry.text, language);
            }
            let key = normalise(&entry.text, language);
            let is_new =
                first_lines.get(&key).map_or(Ok(()), |first| Err(Phrase::new("packs.skip.duplicate").with(first)));
            match check_entry(self.kind, &entry).and(is_new) {
                Ok(()) => {
                    first_lines.insert(key, line);
                    self.preview.entries.push(entry);
                }
                Err(reason) => self.skip(line, &entry.text, reason),
            }
        }
    }
}
