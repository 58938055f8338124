//! The words that the family filter masks.

use std::collections::BTreeSet;

use anyhow::Result;
use parlour_core::engine::text::normalise;
use parlour_core::engine::{Entry, Language};

use super::{Words, files_below, project_root};

const ENGLISH_ENDINGS: [&str; 9] = ["s", "es", "ed", "ing", "in", "er", "ers", "y", "ies"];

/// In order. The English list gains its inflections, and loses the everyday words that the games themselves offer.
pub fn masked_words(blocked: &BTreeSet<String>, language: Language, words: &Words) -> Result<Vec<Entry>> {
    let is_english = language == Language::English;
    let stems = blocked.iter().filter(|word| !(is_english && words.is_known(word)));
    let mut all: BTreeSet<String> = stems.clone().cloned().collect();
    for stem in stems.filter(|_| is_english) {
        let doubled = stem.chars().chain(stem.chars().last()).collect();
        let stems: [String; 3] = [stem.clone(), doubled, stem.trim_end_matches('e').to_owned()];
        let forms = stems.iter().flat_map(|stem| ENGLISH_ENDINGS.map(|ending| format!("{stem}{ending}")));
        let is_form = |form: &String| words.familiar.contains(form) || *form == format!("{stem}s");
        all.extend(forms.filter(|form| is_form(form) && !words.is_known(form)));
    }
    let others = Language::ALL.into_iter().filter(|other| *other != language);
    let vocabularies = others.map(|other| Ok((other, written_in(other, language)?))).collect::<Result<Vec<_>>>()?;
    let entry = |(id, text): (u32, &String)| {
        let innocent_in = vocabularies.iter().filter(|(_, written)| written.contains(text));
        let fields = innocent_in.map(|(other, _)| other.code().to_owned()).collect();
        Entry { shared: !words.is_known(text), fields, ..Entry::new(id, text) }
    };
    Ok((1..).zip(&all).map(entry).collect())
}

/// Every word of our own text and content in one language, normalised as `read_as` would have it.
fn written_in(language: Language, read_as: Language) -> Result<BTreeSet<String>> {
    let mut written = BTreeSet::new();
    for file in files_below(&project_root().join("words"))? {
        if file.file_stem().and_then(|stem| stem.to_str()?.rsplit('-').next()) == Some(language.code()) {
            let text = std::fs::read_to_string(file)?;
            written.extend(
                text.split(|c: char| !c.is_alphabetic()).collect::<BTreeSet<_>>().into_iter().map(str::to_owned),
            );
        }
    }
    Ok(written.iter().map(|word| normalise(word, read_as)).collect())
}

#[cfg(test)]
mod tests {
    use parlour_core::packs::FamilyFilter;

    use super::*;
    use crate::BuiltIn;

    #[test]
    fn inflections_are_masked_and_innocent_words_of_either_language_are_not() {
        let content = BuiltIn::compile(&[]).unwrap();
        let mask = |language, text| FamilyFilter { content: &content.shelf, language }.mask(text);
        assert_eq!(
            mask(Language::English, "I am buttering spices, ＳＨＩＴＴＩＮＧ"),
            "I am buttering spices, ********"
        );
        assert_eq!(mask(Language::English, "Siktir, wankers!"), "******, *******!");
        assert_eq!(mask(Language::Turkish, "am, ama shit"), "**, ama ****");
        assert_eq!(mask(Language::Spanish, "Un año con mierda"), "Un año con ******");
        assert_eq!(mask(Language::German, "Scheiße am Sonntag"), "******* am Sonntag");
        assert_eq!(mask(Language::Turkish, "dick, ass"), "****, ***");
        assert_eq!(mask(Language::French, "Quel con, merde"), "Quel ***, *****");
    }
}
