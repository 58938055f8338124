//! A pronunciation for a word that has none, from its stem or its parts.

use parlour_content::Words;

use super::lexicon::Lexicon;
use super::sound::Sound;

/// How many affixes may come off one word: un-luck-i-ly.
const MAX_DEPTH: u8 = 3;
const MIN_PART_LETTERS: usize = 3;

/// Those that leave the stress where it was. The sounds of -s and -ed depend on the stem.
const SUFFIXES: [(&str, &str); 22] = [
    ("s", ""),
    ("es", ""),
    ("ed", ""),
    ("ing", "IH0 NG"),
    ("er", "ER0"),
    ("est", "AH0 S T"),
    ("ly", "L IY0"),
    ("ally", "L IY0"),
    ("ness", "N AH0 S"),
    ("less", "L AH0 S"),
    ("ful", "F AH0 L"),
    ("ment", "M AH0 N T"),
    ("able", "AH0 B AH0 L"),
    ("ably", "AH0 B L IY0"),
    ("ish", "IH0 SH"),
    ("ism", "IH2 Z AH0 M"),
    ("ist", "IH0 S T"),
    ("ize", "AY2 Z"),
    ("or", "ER0"),
    ("en", "AH0 N"),
    ("y", "IY0"),
    ("ie", "IY0"),
];

const PREFIXES: [(&str, &str); 14] = [
    ("un", "AH0 N"),
    ("re", "R IY0"),
    ("de", "D IY0"),
    ("dis", "D IH0 S"),
    ("mis", "M IH0 S"),
    ("pre", "P R IY0"),
    ("non", "N AA2 N"),
    ("sub", "S AH0 B"),
    ("in", "IH0 N"),
    ("im", "IH0 M"),
    ("en", "EH0 N"),
    ("be", "B IH0"),
    ("anti", "AE2 N T IY0"),
    ("inter", "IH2 N T ER0"),
];

/// British spellings, and the American ones that the dictionary has.
const SPELLINGS: [(&str, &str); 10] = [
    ("our", "or"),
    ("ise", "ize"),
    ("isa", "iza"),
    ("yse", "yze"),
    ("tre", "ter"),
    ("bre", "ber"),
    ("ence", "ense"),
    ("ae", "e"),
    ("oe", "e"),
    ("mme", "m"),
];

/// Words that are mostly mere endings when they close a longer one.
const NO_SECOND_HALF: [&str; 16] = [
    "age", "ages", "ant", "ants", "ate", "ice", "ion", "ions", "lets", "let", "ally", "ties", "tic", "tics", "don",
    "ton",
];

pub struct Deriver<'a> {
    pub lexicon: &'a Lexicon,
    pub words: &'a Words,
}

impl Deriver<'_> {
    /// The fewest steps give the likeliest reading.
    pub fn sounds(&self, word: &str) -> Option<Vec<Sound>> {
        (1..=MAX_DEPTH).find_map(|depth| self.find(word, depth))
    }

    fn find(&self, word: &str, depth: u8) -> Option<Vec<Sound>> {
        // The dictionary's surnames would make false stems.
        if word.len() < MIN_PART_LETTERS || !self.words.all.contains(word) {
            return None;
        }
        if let Some(listed) = self.lexicon.get(word) {
            return Some(listed.clone());
        }
        let depth = depth.checked_sub(1)?;
        self.with_suffix(word, depth)
            .or_else(|| self.respelt(word, depth))
            .or_else(|| self.compound(word, depth))
            .or_else(|| self.with_prefix(word, depth))
    }

    fn respelt(&self, word: &str, depth: u8) -> Option<Vec<Sound>> {
        SPELLINGS.iter().find_map(|(british, american)| {
            let (head, tail) = word.rsplit_once(british).filter(|(head, _)| !head.is_empty())?;
            let is_long = word.len() > 5;
            is_long.then(|| self.find(&format!("{head}{american}{tail}"), depth))?
        })
    }

    fn with_suffix(&self, word: &str, depth: u8) -> Option<Vec<Sound>> {
        SUFFIXES.iter().find_map(|(suffix, phones)| {
            let rest = word.strip_suffix(suffix).filter(|rest| !(*suffix == "s" && rest.ends_with('s')))?;
            let stem = stems(rest, suffix).into_iter().find_map(|stem| self.find(&stem, depth))?;
            Some(stem.iter().map(|sound| sound.followed_by(&ending(sound, suffix, phones))).collect())
        })
    }

    fn with_prefix(&self, word: &str, depth: u8) -> Option<Vec<Sound>> {
        PREFIXES.iter().find_map(|(prefix, phones)| {
            let rest = word.strip_prefix(prefix).filter(|rest| rest.len() > MIN_PART_LETTERS)?;
            let stem = self.find(rest, depth)?;
            Some(stem.iter().map(|sound| Sound::read(phones).followed_by(sound)).collect())
        })
    }

    fn compound(&self, word: &str, depth: u8) -> Option<Vec<Sound>> {
        (2..=word.len().saturating_sub(2)).find_map(|cut| {
            let (first, second) = word.split_at(cut);
            let is_part = |part: &str| self.words.is_known(part) && (part.len() >= MIN_PART_LETTERS || part == "up");
            if !is_part(first) || !is_part(second) || NO_SECOND_HALF.contains(&second) {
                return None;
            }
            let sounds = |part: &str| self.lexicon.get(part).cloned().or_else(|| self.find(part, depth));
            let head = sounds(first)?.into_iter().next()?;
            Some(sounds(second)?.iter().map(|sound| head.followed_by(&sound.demoted())).collect())
        })
    }
}

/// How the stem may be spelt, likeliest first.
fn stems(rest: &str, suffix: &str) -> Vec<String> {
    let is_vowel = |letter: u8| b"aeiouy".contains(&letter);
    let from_y = rest.strip_suffix('i').filter(|_| suffix != "s").map(|start| format!("{start}y"));
    if !suffix.bytes().next().is_some_and(is_vowel) {
        return from_y.into_iter().chain([rest.to_owned()]).collect();
    }
    let with_e = format!("{rest}e");
    let spellings = match rest.as_bytes() {
        [.., before, last] if before == last => [rest.to_owned(), rest[..rest.len() - 1].to_owned()],
        // Were the stem "hop", it would be "hopped".
        [.., before, last] if is_vowel(*before) && !b"wxy".contains(last) => [with_e, rest.to_owned()],
        _ => [rest.to_owned(), with_e],
    };
    from_y.into_iter().chain(spellings).collect()
}

fn ending(stem: &Sound, suffix: &str, phones: &str) -> Sound {
    let is_voiceless = ["P", "T", "K", "F", "TH", "S", "SH", "CH"].contains(&stem.last());
    Sound::read(match (suffix, stem.last()) {
        ("s" | "es", "S" | "Z" | "SH" | "ZH" | "CH" | "JH") => "IH0 Z",
        ("s" | "es", _) if is_voiceless => "S",
        ("s" | "es", _) => "Z",
        ("ed", "T" | "D") => "IH0 D",
        ("ed", _) if is_voiceless => "T",
        ("ed", _) => "D",
        _ => phones,
    })
}
