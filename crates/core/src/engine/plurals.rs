//! Telling that two words are one, in the singular and the plural. Words come [normalised](super::text::normalise).

use super::language::{Language, pairs, respelt};

const MIN_SINGULAR_CHARS: usize = 2;

/// What a word would be the plural of, if it is one. Not all of them need be words.
pub fn singulars(word: &str, language: Language) -> impl Iterator<Item = String> {
    let grammar = language.grammar();
    let may_be_plural = !word.ends_with("ss") && !grammar.no_plurals.split(' ').any(|other| other == word);
    let endings = pairs(grammar.plurals).filter(move |_| may_be_plural);
    let spelt = endings.filter_map(move |(plural, singular)| Some([word.strip_suffix(plural)?, singular].concat()));
    spelt.filter(|singular| singular.chars().count() >= MIN_SINGULAR_CHARS)
}

pub fn is_same_word(one: &str, other: &str, language: Language) -> bool {
    let [one, other] = [one, other].map(|word| respelt(word.to_owned(), language.grammar().stand_ins));
    let is_plural_of = |plural: &str, singular: &str| singulars(plural, language).any(|word| word == singular);
    one == other || is_plural_of(&one, &other) || is_plural_of(&other, &one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_are_the_same_word_and_lookalikes_are_not() {
        let same = |pair: &str, language| pair.split_once('/').is_some_and(|(a, b)| is_same_word(a, b, language));
        for pair in
            "pear/pears peach/peaches cherries/cherry knife/knives bus/buses mice/mouse firemen/fireman".split(' ')
        {
            assert!(same(pair, Language::English), "{pair}");
        }
        for pair in "plan/planes pea/pear bas/bass car/cares".split(' ') {
            assert!(!same(pair, Language::English), "{pair}");
        }
        assert!(["kedi/kediler", "elmalar/elma"].iter().all(|pair| same(pair, Language::Turkish)));
        assert!(["lapiz/lapices", "raton/ratones"].iter().all(|pair| same(pair, Language::Spanish)));
        assert!(["maus/mause", "kind/kinder", "baer/baren"].iter().all(|pair| same(pair, Language::German)));
        assert!(["cheval/chevaux", "chou/choux"].iter().all(|pair| same(pair, Language::French)));
    }

    #[test]
    fn a_word_that_only_looks_like_a_plural_is_its_own_and_keeps_its_plural() {
        use Language::{French, German, Spanish};
        let lookalikes =
            [(German, "bus", "busen"), (German, "ei", "eis"), (Spanish, "marte", "martes"), (French, "mai", "mais")];
        for (language, word, lookalike) in lookalikes {
            assert!(!is_same_word(word, lookalike, language), "{lookalike}");
        }
        for (language, singular, plural) in
            [(German, "ei", "eier"), (German, "tasse", "tassen"), (Spanish, "mes", "meses")]
        {
            assert!(is_same_word(singular, plural, language), "{plural}");
        }
    }
}
