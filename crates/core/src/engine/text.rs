//! Cleaning and comparing what people type.

use super::language::{Language, respelt};
use super::unicode::{composed, decomposed, is_combining_mark};

/// Text as it should be shown: single spaces, and nothing that is invisible or reverses its neighbours.
pub fn tidy(text: &str) -> String {
    let visible: String = text.chars().filter(|c| c.is_whitespace() || !is_invisible(*c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    // The zero-width joiner stays, because emoji are built with it.
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Whether nothing would show: only spaces, fillers, joiners and marks with no letter to sit on.
pub fn is_blank(text: &str) -> bool {
    let is_filler = |c: char| {
        matches!(
            c,
            '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}' | '\u{200c}' | '\u{200d}' | '\u{206a}'..='\u{206f}'
        ) || matches!(c, '\u{2800}' | '\u{3164}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffc}')
            || matches!(c, '\u{1d159}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
    };
    text.chars().all(|c| c.is_whitespace() || is_invisible(c) || is_filler(c) || is_combining_mark(c))
}

/// The form in which two texts are compared: case, width, quotes, spaces and accents no longer differ.
///
/// A language keeps the marks that make another of its letters, as in ñ.
pub fn normalise(text: &str, language: Language) -> String {
    fold(&narrow(text), language)
}

/// With the full-width letters of East Asian keyboards as ordinary ones.
pub fn narrow(text: &str) -> String {
    let ordinary = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c),
        _ => c,
    };
    text.chars().map(ordinary).collect()
}

/// [`normalise`], apart from width. The ids of own packs' entries and first-version logs rest on it, so it is frozen.
pub fn fold(text: &str, language: Language) -> String {
    let turkish = language == Language::Turkish;
    let mut key = String::new();
    for c in decomposed(&tidy(text)).chars() {
        match c {
            '\u{300}'..='\u{36f}' => {
                let letter = |base| if turkish { turkish_letter(base, c) } else { own_letter(base, c, language) };
                if let Some(letter) = key.chars().last().and_then(letter) {
                    key.pop();
                    key.push(letter);
                }
            }
            'I' | 'ı' => key.push(if turkish { 'ı' } else { 'i' }),
            '‘' | '’' | 'ʼ' | '`' | '´' => key.push('\''),
            '“' | '”' | '„' => key.push('"'),
            '‐'..='—' => key.push('-'),
            _ => key.extend(c.to_lowercase()),
        }
    }
    respelt(key, language.grammar().ligatures)
}

fn own_letter(base: char, mark: char, language: Language) -> Option<char> {
    let own = Some(language.grammar().own_letters).filter(|letters| !letters.is_empty())?;
    composed(&String::from_iter([base, mark])).chars().next().filter(|letter| *letter != ' ' && own.contains(*letter))
}

/// These go by rules of their own, because of the two letters i.
fn turkish_letter(base: char, mark: char) -> Option<char> {
    match (base, mark) {
        ('c', '\u{327}') => Some('ç'),
        ('g', '\u{306}') => Some('ğ'),
        ('ı', '\u{307}' | '\u{302}') => Some('i'),
        ('o', '\u{308}') => Some('ö'),
        ('s', '\u{327}' | '\u{326}') => Some('ş'),
        ('u', '\u{308}') => Some('ü'),
        _ => None,
    }
}

/// In small letters, with accents kept.
pub fn lower(text: &str, language: Language) -> String {
    let dotless = if language == Language::Turkish { "ı" } else { "i" };
    composed(text).replace('İ', "i").replace('I', dotless).chars().flat_map(char::to_lowercase).collect()
}

pub fn upper(text: &str, language: Language) -> String {
    text.replace('i', if language == Language::Turkish { "İ" } else { "I" }).to_uppercase()
}

/// Whether one less the edit distance over the longer length reaches `percent`.
pub fn is_similar(one: &str, other: &str, percent: usize) -> bool {
    let longer = one.chars().count().max(other.chars().count());
    100 * (longer - strsim::levenshtein(one, other)) >= percent * longer
}

/// [`normalise`], keeping only letters and digits.
pub fn letters(text: &str, language: Language) -> String {
    normalise(text, language).chars().filter(|c| c.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::Language::{English, French, German, Spanish, Turkish};
    use super::*;

    #[test]
    fn spellings_of_one_word_compare_equal() {
        let cases = [
            ("  Café\u{a0} AU\tlait ", English, "cafe au lait"),
            ("Cafe\u{301}", English, "cafe"),
            ("DON’T", English, "don't"),
            ("İSTANBUL", English, "istanbul"),
            ("IŞIK", Turkish, "ışık"),
            ("İĞNE", Turkish, "iğne"),
            ("KÂĞIT", Turkish, "kağıt"),
            ("MİLLÎ", Turkish, "milli"),
            ("go\u{308}z", Turkish, "göz"),
            ("AÑO Número", Spanish, "año numero"),
            ("Größe", German, "grösse"),
            ("Œuf brûlé", French, "oeuf brule"),
            ("ze\u{200b}ro", English, "zero"),
            ("Ｕｐ\u{3000}２", English, "up 2"),
        ];
        for (typed, language, expected) in cases {
            assert_eq!(normalise(typed, language), expected, "{typed}");
        }
    }

    #[test]
    fn turkish_letters_stay_apart() {
        assert_ne!(normalise("kır", Turkish), normalise("kir", Turkish));
        assert_ne!(normalise("şu", Turkish), normalise("su", Turkish));
    }

    #[test]
    fn text_that_shows_nothing_is_blank() {
        for text in ["", " \u{a0}", "\u{200d}", "\u{3164}\u{2800}", "\u{fe0f}\u{301}", "\u{200c} \u{e0020}", "\u{34f}"]
        {
            assert!(is_blank(text), "{text:?}");
        }
        assert!(["a", "🙂", "?", "李"].iter().all(|text| !is_blank(text)));
    }

    #[test]
    fn tidy_drops_direction_marks_and_line_breaks() {
        assert_eq!(tidy("\u{202e}Ada\n Lee\u{0}"), "Ada Lee");
    }
}
