//! The languages that games are played in. What is particular to each is data, in `words/languages.txt`.

parlour_macros::languages!();

/// Each field is words between spaces, [normalised](super::text::normalise). A pair is written `from>to`.
#[derive(Debug)]
pub struct Grammar {
    /// One that runs into the next word ends in an apostrophe.
    pub articles: &'static str,
    /// Those whose accent makes another letter.
    pub own_letters: &'static str,
    /// Pairs of a letter and the two that it stands for.
    pub ligatures: &'static str,
    /// Pairs of what is typed where a keyboard lacks an accent, and the bare letter.
    pub stand_ins: &'static str,
    /// Pairs of a plural's ending and its singular's, with no accents.
    pub plurals: &'static str,
    /// Words that would pass for the plural of another, with no accents: Eis is not several of Ei.
    pub no_plurals: &'static str,
    /// Each letter that words start with, and how often.
    pub initials: &'static str,
    /// The rest are for film titles, and have no accents. Numbers count from zero.
    pub numbers: &'static str,
    pub and: &'static str,
    /// Words that say nothing of a title.
    pub fillers: &'static str,
}

impl Grammar {
    const NONE: Self = Self {
        articles: "",
        own_letters: "",
        ligatures: "",
        stand_ins: "",
        plurals: "",
        no_plurals: "",
        initials: "",
        numbers: "",
        and: "",
        fillers: "",
    };
}

/// Reads one of a grammar's lists of pairs.
pub fn pairs(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    list.split(' ').filter_map(|pair| pair.split_once('>'))
}

/// With the first of each pair replaced by the second.
pub fn respelt(text: String, list: &'static str) -> String {
    pairs(list).fold(text, |text, (from, to)| text.replace(from, to))
}

impl Language {
    pub const fn code(self) -> &'static str {
        Self::CODES[self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    pub fn grammar(self) -> &'static Grammar {
        &GRAMMARS[self as usize]
    }

    /// What follows any article that a normalised text starts with.
    pub fn after_article(self, text: &str) -> &str {
        let after = |article: &str| {
            let rest = text.strip_prefix(article)?;
            if article.ends_with('\'') { Some(rest.trim_start()) } else { rest.strip_prefix(' ') }
        };
        self.grammar().articles.split_whitespace().find_map(after).unwrap_or(text)
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{English, French, German, Spanish, Turkish};

    #[test]
    fn only_a_language_s_own_articles_are_dropped() {
        let cases = [
            (English, "the end", "end"),
            (English, "die hard", "die hard"),
            (German, "die maus", "maus"),
            (Spanish, "los lobos", "lobos"),
            (Spanish, "losa", "losa"),
            (French, "l'avion", "avion"),
            (Turkish, "a b", "a b"),
        ];
        cases.iter().for_each(|(language, text, rest)| assert_eq!(language.after_article(text), *rest));
    }
}
