//! How a Briton says an American tail: with no r before a consonant, and with three back vowels for America's one or
//! two. The dictionary does not record which, but the spelling does.

use std::collections::BTreeSet;

use anyhow::Result;
use parlour_content::read_list;

use super::sound::Sound;

/// The vowels of "hot", "law" and "father".
const LOT: &str = "O";
const THOUGHT: &str = "OR";
const PALM: &str = "AR";

const VOWELS: [&str; 20] = [
    "AA", "AE", "AH", "AO", "AW", "AY", "EH", "ER", "EY", "IH", "IY", "OW", "OY", "UH", "UW", "@", "I", LOT, THOUGHT,
    PALM,
];
const INFLECTIONS: [&str; 11] = ["", "s", "es", "d", "ed", "ing", "er", "ers", "est", "ly", "y"];

pub struct British {
    /// Words such as "bath", whose a is long. No rule tells "pass" from "gas".
    long_a: BTreeSet<String>,
}

/// The letters of a word before its stressed vowel, and those from there on.
struct Spelling<'a> {
    before: &'a str,
    rest: &'a str,
}

impl British {
    pub fn read() -> Result<Self> {
        Ok(Self { long_a: read_list("rhyme-time/long-a.txt")? })
    }

    /// "Missile" and its kind end like "mile".
    pub fn variant(word: &str, usual: &Sound) -> Option<Sound> {
        let stem = usual.0.strip_suffix(&["AH0".to_owned(), "L".to_owned()]).filter(|_| word.ends_with("ile"))?;
        Some(Sound(stem.to_vec()).followed_by(&Sound::read("AY2 L")))
    }

    /// `start` is the place of the tail's vowel in `sound`.
    pub fn tail(&self, word: &str, sound: &Sound, start: usize, levelled: &str) -> String {
        let phones: Vec<&str> = levelled.split_whitespace().collect();
        let spelling = spelling(word, sound, start);
        let follows_y = start > 0 && sound.0[start - 1] == "Y";
        let mut said: Vec<&str> = Vec::new();
        for (place, phone) in phones.iter().copied().enumerate() {
            let is_before_r = phones.get(place + 1) == Some(&"R");
            let is_vowel_at = |place: usize| phones.get(place).is_some_and(|phone| VOWELS.contains(phone));
            let is_r_said = is_before_r && is_vowel_at(place + 2);
            match phone {
                "R" if !is_vowel_at(place + 1) => {}
                "AA" | "AO" if is_r_said && spelling.has_short_o_before_r() => said.push(LOT),
                "AA" if is_before_r => said.push(PALM),
                "AO" if is_before_r => said.push(THOUGHT),
                "UH" if is_before_r && !follows_y => said.push(THOUGHT),
                "IH" if is_before_r => said.extend(["IY", "@"]),
                "EH" if is_before_r && !is_r_said => said.push("AIR"),
                "AY" | "AW" | "OY" | "UH" if is_before_r => said.extend([phone, "@"]),
                "AA" | "AO" if place == 0 => said.push(spelling.back_vowel(phone)),
                "AE" if place == 0 && self.has_long_a(word, &spelling) => said.push(PALM),
                // "Boxes" is not "boxers".
                "@" if place + 2 == phones.len() && (word.ends_with("es") || word.ends_with("ed")) && !is_before_r => {
                    said.push("I")
                }
                _ => said.push(phone),
            }
        }
        said.join(" ")
    }

    /// A listed word may be inflected, or close a compound.
    fn has_long_a(&self, word: &str, spelling: &Spelling) -> bool {
        let stems = INFLECTIONS.iter().filter_map(|ending| word.strip_suffix(ending));
        let mut spelt = stems.flat_map(|stem| [stem.to_owned(), format!("{stem}e")]);
        spelt.any(|stem| {
            let starts = (0..=spelling.before.len()).filter(|start| *start == 0 || *start >= 3);
            starts.filter_map(|start| stem.get(start..)).any(|part| self.long_a.contains(part))
        })
    }
}

impl Spelling<'_> {
    fn follows_w(&self) -> bool {
        ["w", "wh", "qu"].iter().any(|letters| self.before.ends_with(letters))
    }

    /// "Sorry" and "quarrel", but not "story" or "starry".
    fn has_short_o_before_r(&self) -> bool {
        self.rest.starts_with("orr") || (self.rest.starts_with("arr") && self.before.ends_with("qu"))
    }

    fn back_vowel(&self, american: &str) -> &'static str {
        let starts = |spellings: &[&str]| spellings.iter().any(|letters| self.rest.starts_with(letters));
        // "Wall" and "water", but not "want".
        let is_broad_a = starts(&["a"]) && american == "AO" && (starts(&["ater", "al"]) || !self.follows_w());
        if is_broad_a || starts(&["au", "aw", "ought", "oa", "alk", "ald", "alt"]) {
            THOUGHT
        } else if starts(&["a"]) && !starts(&["acht"]) && (starts(&["alm"]) || !self.follows_w()) {
            PALM
        } else {
            LOT
        }
    }
}

/// Finds the letters of a vowel by counting syllables from the end, after leaving out silent e's.
fn spelling<'a>(word: &'a str, sound: &Sound, start: usize) -> Spelling<'a> {
    let letters = word.as_bytes();
    let is_vowel = |place: usize| match letters[place] {
        b'u' => place == 0 || letters[place - 1] != b'q',
        b'y' => place > 0,
        letter => b"aeio".contains(&letter),
    };
    let mut groups: Vec<usize> =
        (0..letters.len()).filter(|place| is_vowel(*place) && (*place == 0 || !is_vowel(place - 1))).collect();
    let vowels = sound.vowels();
    while groups.len() > vowels.len() {
        let may_be_silent = |place: &usize| letters[*place] == b'e' || letters[*place..].starts_with(b"ue");
        let Some(silent) = groups.iter().rposition(may_be_silent) else { break };
        groups.remove(silent);
    }
    let later_syllables = vowels.iter().filter(|place| **place > start).count();
    let place = groups.iter().rev().nth(later_syllables).or(groups.first()).copied().unwrap_or(0);
    let (before, rest) = word.split_at(place);
    Spelling { before, rest }
}
