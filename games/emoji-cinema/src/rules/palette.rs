//! The emoji that a producer may use. The build compiles them, for each language, into lines of
//! `emoji TAB group TAB name TAB search words`.

use std::fmt;

use parlour_core::engine::language::respelt;
use parlour_core::engine::plurals::singulars;
use parlour_core::engine::text::normalise;
use parlour_core::engine::{Content, Language, Refusal, Rng, require, to_json};
use serde::{Deserialize, Serialize};

use crate::card::PALETTE;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Emoji<'a> {
    pub symbol: &'a str,
    pub group: &'a str,
    pub name: &'a str,
    /// Normalised, each after a space. Before the first space may stand its everyday name.
    words: &'a str,
}

pub fn file(language: Language) -> String {
    format!("emoji-{}.txt", language.code())
}

pub fn read_palette(bytes: &[u8]) -> impl Iterator<Item = Emoji<'_>> {
    str::from_utf8(bytes).unwrap_or_default().lines().filter_map(|line| {
        let mut cells = line.split('\t');
        Some(Emoji { symbol: cells.next()?, group: cells.next()?, name: cells.next()?, words: cells.next()? })
    })
}

impl Emoji<'_> {
    pub fn has_word(&self, word: &str) -> bool {
        self.words.split(' ').any(|own| own.eq_ignore_ascii_case(word))
    }
}

pub fn search<'a>(bytes: &'a [u8], typed: &str, language: Language) -> Vec<Emoji<'a>> {
    search_among(read_palette(bytes), typed, language)
}

/// With no accents in any language, since people leave them out.
pub fn searchable(text: &str, language: Language) -> String {
    respelt(normalise(text, Language::English), language.grammar().ligatures)
}

/// Those with a word that starts with each typed one, or is its singular. Closer names come first, then whole words.
pub fn search_among<'a>(palette: impl Iterator<Item = Emoji<'a>>, typed: &str, language: Language) -> Vec<Emoji<'a>> {
    let typed = searchable(typed, language);
    let typed = language.after_article(&typed);
    let forms = |word: &str| -> Vec<String> {
        let spellings = [word.to_owned(), respelt(word.to_owned(), language.grammar().stand_ins)];
        spellings.iter().flat_map(|word| singulars(word, language).chain([word.clone()])).collect()
    };
    let wanted: Vec<(&str, Vec<String>)> = typed.split(' ').map(|word| (word, forms(word))).collect();
    let whole_forms = forms(typed);
    let mut ranks: [Vec<Emoji>; 4] = Default::default();
    for emoji in palette {
        let has_whole =
            |text: &str, forms: &[String]| text.split(' ').any(|word| forms.iter().any(|form| form == word));
        let has_start = |start: &str| emoji.words.split(' ').any(|word| word.starts_with(start));
        if wanted.iter().all(|(_, forms)| has_whole(emoji.words, forms)) || emoji.symbol == typed {
            let name = searchable(emoji.name, language);
            let is_named = wanted.iter().all(|(_, forms)| has_whole(&name, forms));
            let everyday = emoji.words.split(' ').next().unwrap_or_default();
            let is_the_one = [&name, everyday].iter().any(|name| whole_forms.iter().any(|form| form == name));
            ranks[if is_the_one { 0 } else { 2 - usize::from(is_named) }].push(emoji);
        } else if wanted.iter().all(|(start, forms)| has_start(start) || has_whole(emoji.words, forms)) {
            ranks[3].push(emoji);
        }
    }
    ranks.concat()
}

/// All the symbols, each followed by a space, as a study logs them for the rules.
#[derive(Clone, Serialize, Deserialize)]
pub struct Symbols(String);

/// The simulator prints the state around every action, and escaping these would take most of its time.
impl fmt::Debug for Symbols {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Symbols {
    pub fn study(content: &dyn Content) -> Option<String> {
        Some(to_json(&Self(read_palette(content.asset(PALETTE)?).flat_map(|emoji| [emoji.symbol, " "]).collect())))
    }

    pub fn check(&self, row: &[String], most: usize) -> Result<(), Refusal> {
        if row.len() > most {
            return Err(Refusal::new(text::REFUSAL_FULL).with(most));
        }
        let is_known = |symbol: &String| !symbol.is_empty() && self.0.split(' ').any(|known| known == symbol);
        require(row.iter().all(is_known), text::REFUSAL_PALETTE)
    }
}

/// A bot's row, with one more emoji for a word of the title.
pub fn spell_on(row: &[String], title: &str, content: &dyn Content, rng: &mut Rng) -> Option<Vec<String>> {
    let word = *rng.pick(&title.split(' ').collect::<Vec<_>>())?;
    let bytes = content.asset(PALETTE)?;
    let found =
        search(bytes, word, Language::English).first().copied().or_else(|| read_palette(bytes).nth(rng.below(500)))?;
    Some([row, &[found.symbol.to_owned()]].concat())
}
