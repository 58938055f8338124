//! One way of saying a word, in the CMU dictionary's notation: `P AW1 ER0`.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sound(pub Vec<String>);

/// Vowels carry their stress as a digit.
pub fn is_vowel(phone: &str) -> bool {
    phone.ends_with(['0', '1', '2'])
}

pub fn without_stress(phone: &str) -> &str {
    phone.trim_end_matches(['0', '1', '2'])
}

impl Sound {
    pub fn read(text: &str) -> Self {
        Self(text.split_whitespace().map(str::to_owned).collect())
    }

    /// The places of its vowels.
    pub fn vowels(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|place| is_vowel(&self.0[*place])).collect()
    }

    pub fn last(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    #[must_use]
    pub fn followed_by(&self, other: &Self) -> Self {
        Self([&self.0[..], &other.0[..]].concat())
    }

    /// As the second half of a compound.
    #[must_use]
    pub fn demoted(&self) -> Self {
        Self(self.0.iter().map(|phone| phone.replace('1', "2")).collect())
    }

    /// Whether this is `careful` with consonants dropped after its first vowel, as "last" is said without its t.
    pub fn is_slurred(&self, careful: &Self) -> bool {
        let mut kept = self.0.iter().peekable();
        let first_vowel = careful.vowels().first().copied().unwrap_or(0);
        let only_drops_consonants = careful.0.iter().enumerate().all(|(place, phone)| {
            let is_said = kept.next_if_eq(&phone).is_some();
            is_said || (place > first_vowel && ["T", "D", "K", "F", "R"].contains(&phone.as_str()))
        });
        only_drops_consonants && kept.peek().is_none() && self != careful
    }
}
