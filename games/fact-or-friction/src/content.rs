//! What the build checks and compiles for the game.

use parlour_content::{Recipe, Source};

use crate::card::QUESTIONS;

pub const RECIPE: Recipe = Recipe {
    pools: &[Source { groups: 10, of_each_level: 100, ..Source::new(&QUESTIONS, &["fact-or-friction/*.txt"], 1000) }],
    ..Recipe::NOTHING
};

#[cfg(test)]
mod tests {
    use parlour_core::engine::{Entry, Language};

    use super::*;

    #[test]
    fn bad_content_stops_the_build() {
        let source = &RECIPE.pools[0];
        type Spoil = fn(&mut Vec<Entry>);
        let cases: [(Spoil, &str); 6] = [
            (|all| all[0].text = all[1].text.to_uppercase(), "twice"),
            (|all| all[0].text = "Why? ".repeat(50), "longer than 200"),
            (|all| all[0].fields[1] = all[0].fields[0].clone(), "the same"),
            (|all| all[0].fields[2] = "A darn cat".into(), "offensive"),
            (|all| drop(all[0].fields.pop()), "lacks a column"),
            (|all| all.truncate(999), "1000 entries"),
        ];
        for (spoil, complaint) in cases {
            let mut entries = source.read(Language::English).unwrap();
            entries.retain(|entry| entry.retired.is_none());
            spoil(&mut entries);
            let error = source.check(Language::English, &entries, &["darn".to_owned()].into()).unwrap_err().to_string();
            assert!(error.contains(complaint), "{error}");
        }
    }
}
