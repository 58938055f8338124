//! The tails that a word rhymes by, with the sounds that ordinary ears do not part written alike.
//!
//! A tail is phones between spaces, with no stress marks and `@` for any weak vowel.

use std::collections::{BTreeSet, HashMap};

use parlour_content::Words;

use super::british::British;
use super::sound::{Sound, is_vowel, without_stress};

/// Each pair is one sound that the dictionary spells in two ways.
const ALIKE: [(&str, &str); 39] = [
    // Vowels before r.
    (" IY R ", " IH R "),
    (" EY R ", " EH R "),
    (" AE R ", " EH R "),
    (" UW R ", " UH R "),
    (" OW R ", " AO R "),
    (" AH R ", " ER "),
    (" ER R ", " ER "),
    // A glide that any two vowels have between them.
    (" AW W ", " AW "),
    (" OW W ", " OW "),
    (" UW W ", " UW "),
    (" AY Y ", " AY "),
    (" EY Y ", " EY "),
    (" IY Y ", " IY "),
    (" OY Y ", " OY "),
    // Fire and higher, mile and trial.
    (" AY @ R ", " AY R "),
    (" AW @ R ", " AW R "),
    (" OY @ R ", " OY R "),
    (" AY @ L ", " AY L "),
    (" AW @ L ", " AW L "),
    (" OY @ L ", " OY L "),
    (" UW @ L ", " UW L "),
    (" IY @ L ", " IY L "),
    (" EY @ L ", " EY L "),
    // The stop that slips in after a nasal or an l.
    (" N CH ", " N SH "),
    (" N JH ", " N ZH "),
    (" N T S ", " N S "),
    (" N D Z ", " N Z "),
    (" N T TH ", " N TH "),
    (" L T S ", " L S "),
    (" M P T ", " M T "),
    (" M P F ", " M F "),
    (" M P SH ", " M SH "),
    (" NG K TH ", " NG TH "),
    (" NG K SH ", " NG SH "),
    (" T TH ", " TH "),
    // Others.
    (" N K ", " NG K "),
    (" IY NG ", " IH NG "),
    (" AA L M ", " AA M "),
    (" AO L M ", " AA M "),
];

/// A stressed vowel and all that follows it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tail {
    /// The vowel alone, as an American says it. Two words that share only this are a near miss.
    pub vowel: String,
    pub american: String,
    pub british: String,
}

pub struct Ear<'a> {
    words: &'a Words,
    british: British,
    /// Many words end alike.
    levelled: HashMap<String, String>,
}

impl<'a> Ear<'a> {
    pub fn new(words: &'a Words, british: British) -> Self {
        Self { words, british, levelled: HashMap::new() }
    }

    pub fn tails(&mut self, word: &str, sounds: &[Sound]) -> BTreeSet<Tail> {
        let mut tails = BTreeSet::new();
        for sound in sounds.iter().cloned().chain(sounds.first().and_then(|usual| British::variant(word, usual))) {
            for start in self.stresses(word, &sound) {
                let phones = &sound.0[start..];
                let american = self.level(phones, "@").replace(" AO R ", " OR R ").replace(" AO ", " AA ");
                let with_short_i = self.level(phones, "I");
                tails.insert(Tail {
                    vowel: american.split_whitespace().next().unwrap_or_default().to_owned(),
                    british: self.british.tail(word, &sound, start, &with_short_i),
                    american,
                });
            }
        }
        tails
    }

    /// The last primary stress, and the last stress of either kind.
    fn stresses(&self, word: &str, sound: &Sound) -> BTreeSet<usize> {
        let vowels = sound.vowels();
        let ends_weakly = sound.last() == "IY2" && word.ends_with('y') && !word.ends_with("key");
        let is_stressed = |place: &usize| {
            let is_last = Some(place) == vowels.last();
            match sound.0[*place].chars().last() {
                Some('1') => true,
                Some('2') => !(is_last && ends_weakly),
                _ => is_last && self.is_full(word, sound, *place),
            }
        };
        let primary = vowels.iter().copied().rfind(|place| sound.0[*place].ends_with('1'));
        primary.into_iter().chain(vowels.iter().copied().rfind(is_stressed)).collect()
    }

    /// Whether a last syllable keeps a full vowel although it is marked as unstressed, as in "mushroom".
    fn is_full(&self, word: &str, sound: &Sound, place: usize) -> bool {
        let is_open = sound.0[place + 1..].iter().all(|phone| phone == "Z" || phone == "D");
        let singular = word.trim_end_matches('s');
        let is_spelt_ee = singular.ends_with("ee") && !singular.ends_with("ttee");
        match without_stress(&sound.0[place]) {
            "AH" | "IH" | "ER" => false,
            // "Refugee", but neither "coffee" nor "committee".
            "IY" if is_spelt_ee => sound.vowels().len() > 2,
            "IY" | "OW" | "UW" if is_open => self.is_compound(word),
            "IY" | "EH" | "AE" | "UH" => self.is_compound(word),
            _ => true,
        }
    }

    fn is_compound(&self, word: &str) -> bool {
        let is_part = |part: &str| part.len() >= 3 && self.words.is_known(part);
        let is_ending =
            |part: &str| ["low", "lows", "row", "rows", "ties", "lies", "dies", "key", "keys", "pies"].contains(&part);
        (1..word.len())
            .filter_map(|cut| word.split_at_checked(cut))
            .any(|(first, second)| is_part(first) && is_part(second) && !is_ending(second))
    }

    /// `short_i` is what an unstressed i is written as: Americans do not tell it from other weak vowels.
    fn level(&mut self, phones: &[String], short_i: &str) -> String {
        let mut written = String::from(" ");
        for (place, phone) in phones.iter().enumerate() {
            let next = phones.get(place + 1).map(String::as_str);
            written += match phone.as_str() {
                _ if next == Some(phone) && !is_vowel(phone) => continue,
                full if place == 0 => without_stress(full),
                "IH0" if next.is_none() => "IY",
                "IY0" | "IH0" if next.is_some_and(|next| ["AH0", "ER0"].contains(&next)) => "Y",
                "IH0" => short_i,
                "AH0" | "UH0" | "EH0" => "@",
                "ER0" if next == Some("R") => "@",
                "ER0" => "@ R",
                other => without_stress(other),
            };
            written.push(' ');
        }
        let level = |written: &String| ALIKE.iter().fold(written.clone(), |tail, (from, to)| tail.replace(from, to));
        self.levelled.entry(written).or_insert_with_key(level).clone()
    }
}
