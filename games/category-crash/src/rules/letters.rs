use parlour_core::engine::{Language, Rng};

/// Too few of the built-in categories have an answer with these.
pub const BARREN: &str = "x";
/// Nothing is known of the answers to people's own categories, so they get no letter that many would fail.
pub const HARD: &str = "qxzıjü";

/// Each letter with its weight. One that starts more words comes up more often.
fn alphabet(language: Language) -> impl Iterator<Item = (char, usize)> {
    let weighed = |entry: &str| {
        let mut signs = entry.chars();
        Some((signs.next()?, signs.as_str().parse().ok()?))
    };
    language.grammar().initials.split(' ').filter_map(weighed)
}

/// Whether a round can have this letter.
pub fn is_dealt(letter: char, language: Language) -> bool {
    alphabet(language).any(|(listed, _)| listed == letter)
}

/// Those that start the most words, in the alphabet's order.
pub fn commonest(language: Language, count: usize) -> Vec<char> {
    let mut kept: Vec<(char, usize)> = alphabet(language).collect();
    while let Some(rarest) = (0..kept.len()).rev().min_by_key(|place| kept[*place].1).filter(|_| kept.len() > count) {
        kept.remove(rarest);
    }
    kept.into_iter().map(|(letter, _)| letter).collect()
}

/// Small letters, all different.
pub fn draw(language: Language, count: usize, left_out: &str, rng: &mut Rng) -> Vec<char> {
    let mut bag: Vec<char> = alphabet(language).flat_map(|(letter, weight)| vec![letter; weight]).collect();
    bag.retain(|letter| !left_out.contains(*letter));
    let mut next = || {
        let letter = *rng.pick(&bag)?;
        bag.retain(|other| *other != letter);
        Some(letter)
    };
    (0..count).filter_map(|_| next()).collect()
}
