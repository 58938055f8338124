//! Lets the judge, which reads English titles, read those of another language.

use parlour_core::engine::Language;
use parlour_core::engine::language::respelt;
use parlour_core::engine::text::fold;

/// With its articles, numbers and other small words as English ones. `None` if the language lists none.
pub fn in_english_terms(title: &str, language: Language) -> Option<String> {
    let grammar = language.grammar();
    (!grammar.and.is_empty()).then_some(())?;
    let plain = respelt(fold(&fold(title, language), Language::English), grammar.stand_ins);
    let term = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && !"'&".contains(c));
        let place = |list: &str| list.split(' ').position(|listed| listed == word);
        let lists = [(grammar.articles, "the"), (grammar.and, "and"), (grammar.fillers, "of")];
        let english = lists.into_iter().find(|(list, _)| place(list).is_some()).map(|(_, term)| term.to_owned());
        english.or(place(grammar.numbers).map(|number| number.to_string())).unwrap_or(word.to_owned())
    };
    Some(plain.split_inclusive(|c: char| !c.is_alphanumeric() && c != '&').map(term).collect::<Vec<_>>().join(" "))
}
