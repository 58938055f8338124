//! The emoji that a producer may use. The build compiles them into lines of
//! `emoji TAB group TAB English name TAB Turkish name TAB search words`.

use crate::engine::Language;
use crate::engine::text::normalise;

pub const PALETTE: &str = "emoji.txt";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emoji<'a> {
    pub symbol: &'a str,
    pub group: &'a str,
    names: [&'a str; 2],
    /// Of both languages, normalised, each after a space.
    words: &'a str,
}

pub fn read_palette(bytes: &[u8]) -> impl Iterator<Item = Emoji<'_>> {
    str::from_utf8(bytes).unwrap_or_default().lines().filter_map(|line| {
        let mut cells = line.split('\t');
        Some(Emoji {
            symbol: cells.next()?,
            group: cells.next()?,
            names: [cells.next()?, cells.next()?],
            words: cells.next()?,
        })
    })
}

impl<'a> Emoji<'a> {
    pub fn name(&self, language: Language) -> &'a str {
        self.names[language as usize]
    }
}

/// Those with a word that starts with each typed one. Whole words come first.
pub fn search<'a>(bytes: &'a [u8], typed: &str) -> Vec<Emoji<'a>> {
    let typed = normalise(typed, Language::English);
    let starts: Vec<String> = typed.split(' ').map(|word| format!(" {word}")).collect();
    let found = read_palette(bytes)
        .filter(|emoji| starts.iter().all(|start| emoji.words.contains(start)) || emoji.symbol == typed);
    let (whole, partial): (Vec<Emoji>, _) = found.partition(|emoji| emoji.words.split(' ').any(|word| word == typed));
    [whole, partial].concat()
}
