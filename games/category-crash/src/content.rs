//! What the build checks and compiles for the game.

use std::collections::BTreeSet;

use parlour_content::{Recipe, Source};
use parlour_core::engine::{Entry, Language};

use crate::card::CATEGORIES;
use crate::rules::initial;

pub const RECIPE: Recipe = Recipe {
    pools: &[Source {
        groups: 10,
        of_each_level: 50,
        adapt: note_initials,
        ..Source::new(&CATEGORIES, &["category-crash/*.txt"], 250)
    }],
    ..Recipe::NOTHING
};

/// A category is dealt only with a letter that starts one of its examples.
fn note_initials(entry: &mut Entry, language: Language) {
    let examples = entry.fields.iter().flat_map(|field| field.split(','));
    let initials: BTreeSet<char> = examples.filter_map(|example| initial(example, language)).collect();
    entry.initials = initials.into_iter().collect();
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use parlour_content::BuiltIn;
    use parlour_core::engine::from_json;
    use parlour_core::library::GameLink;
    use parlour_core::sim::{Games, Pools, rehearse};

    use super::*;
    use crate::rules::{Detail, RoundResult, starts_with};

    const GAMES: Games = parlour_core::games![crate::Rules];

    #[test]
    fn a_new_deal_has_answers_for_its_letters_and_an_old_link_deals_as_it_did() {
        let pools: Pools = Rc::new(BuiltIn::compile(&[RECIPE]).unwrap());
        let rounds = |query: &str| {
            let link = GameLink::read(GAMES.cards, &format!("play=category-crash&{query}")).unwrap();
            let party = rehearse(GAMES, &pools, link, 3).unwrap();
            from_json::<Detail>(&party.devices[0].history[0].recap.detail).unwrap().rounds
        };
        let has_cooking_with_x = |round: &RoundResult| {
            round.letter == 'x' && round.categories.iter().any(|(category, _)| category == "A cooking verb")
        };
        assert!(rounds("seed=111").iter().any(has_cooking_with_x));
        for (seed, language) in (100..124).zip(Language::ALL.into_iter().cycle()) {
            let pool = pools.entries(&CATEGORIES.pool(language));
            for round in rounds(&format!("seed={seed}&v=2&rounds=4&categories=7&language={}", language.code())) {
                for (category, _) in &round.categories {
                    let examples = &pool.iter().find(|entry| entry.text == *category).unwrap().fields[0];
                    let is_answer = |example| starts_with(example, round.letter, language);
                    assert!(examples.split(',').any(is_answer), "{}: {category}", round.letter);
                }
            }
        }
    }
}
