//! Reading prompts and facts, and comparing what players write.

use parlour_core::engine::text::{is_similar, normalise, upper};
use parlour_core::engine::{Entry, Language, plurals};

pub const BLANK: &str = "___";
pub const NAME: &str = "{name}";
/// Like an article, these make no other answer.
const EMPTY_OPENERS: [&str; 5] = ["some", "his", "her", "their", "bir"];
/// For a prompt of somebody's own that came with none.
const WORDLESS_ANSWERS: [&str; 4] = ["🥔", "🦆🦆🦆", "🙈", "🧦"];
/// A slip of the thumb in a long word does not make it a lie.
const TYPO_PERCENT: usize = 85;

#[derive(Clone, Debug)]
pub struct Fact {
    pub truth: String,
    pub decoys: Vec<String>,
    pub source: String,
    pub is_built_in: bool,
    other_truths: Vec<String>,
    language: Language,
}

fn listed(cell: Option<&String>) -> Vec<String> {
    let parts = cell.into_iter().flat_map(|cell| cell.split(" / ")).map(str::trim);
    parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
}

pub fn ready_made_answers(prompt: &Entry) -> Vec<String> {
    let given = listed(prompt.fields.first());
    if given.is_empty() { WORDLESS_ANSWERS.map(str::to_owned).into() } else { given }
}

impl Fact {
    pub fn of(entry: &Entry, language: Language) -> Self {
        let cell = |place: usize| entry.fields.get(place).cloned().unwrap_or_default();
        let mut fact = Self {
            truth: cell(0),
            decoys: Vec::new(),
            source: cell(4),
            is_built_in: !entry.is_own(),
            other_truths: listed(entry.fields.get(5)),
            language,
        };
        fact.decoys = (1..4).map(cell).filter(|decoy| !decoy.is_empty() && !fact.is_told_by(decoy)).collect();
        fact
    }

    /// Also if it only adds words to the truth, since "red wine" is wine.
    pub fn is_told_by(&self, lie: &str) -> bool {
        let told = words(lie, self.language);
        let truth = words(&self.truth, self.language);
        let is_told = |word: &String| told.iter().any(|other| plurals::is_same_word(word, other, self.language));
        let is_alike = |truth: &String| {
            is_same(truth, lie, self.language)
                || is_similar(&words(truth, self.language).concat(), &told.concat(), TYPO_PERCENT)
                    && !told.concat().contains(char::is_numeric)
        };
        (!truth.is_empty() && truth.iter().all(is_told)) || self.other_truths.iter().chain([&self.truth]).any(is_alike)
    }
}

/// In capitals, with no accents or punctuation, so that nobody can tell a typed lie from a printed truth.
pub fn uniform(text: &str, language: Language) -> String {
    // Any other apostrophe becomes a gap, or it could hide a rude word from the family filter.
    let spaced = format!("{} ", normalise(text, language));
    let letters: Vec<char> = spaced.replace("'s ", "s ").replace("n't", "nt").chars().collect();
    let is_digit_at =
        |place: Option<usize>| place.and_then(|place| letters.get(place)).is_some_and(char::is_ascii_digit);
    let kept = |(place, letter): (usize, &char)| {
        let is_in_number = ".,".contains(*letter) && is_digit_at(place.checked_sub(1)) && is_digit_at(Some(place + 1));
        if letter.is_alphanumeric() || is_in_number || "%$£€₺".contains(*letter) { *letter } else { ' ' }
    };
    let spaced: String = letters.iter().enumerate().map(kept).collect();
    upper(&spaced.split_whitespace().collect::<Vec<_>>().join(" "), language)
}

/// With no accents in any language, since people leave them out, and no leading article.
fn words(text: &str, language: Language) -> Vec<String> {
    let typed = normalise(text, language);
    let plain = normalise(&uniform(language.after_article(&typed), language), Language::English);
    let mut words: Vec<String> = plain.split_whitespace().map(str::to_owned).collect();
    let is_elided =
        |word: &str| language.grammar().articles.split(' ').any(|article| article.strip_suffix('\'') == Some(word));
    if words.len() > 1 && (is_elided(&words[0]) || EMPTY_OPENERS.contains(&words[0].as_str())) {
        words.remove(0);
    }
    words
}

pub fn is_same(one: &str, other: &str, language: Language) -> bool {
    let [ones, others] = [one, other].map(|text| words(text, language).concat());
    one == other || (!ones.is_empty() && plurals::is_same_word(&ones, &others, language))
}

/// A joke may lie in one emoji or one small word, so only its article and a sentence's punctuation do not count.
pub fn is_same_punchline(one: &str, other: &str, language: Language) -> bool {
    let gist = |text: &str| {
        let plain = normalise(text, language);
        language.after_article(&plain).trim_matches(['.', '!', '?', '…', '"', ' ']).replace(", ", " ")
    };
    one == other || (!gist(one).is_empty() && gist(one) == gist(other))
}
