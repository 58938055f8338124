//! The computer's choice of a clue, from what each built-in word brings to mind.
//!
//! A line of associations is `word: strong clues ; fair clues ; faint clues`.

use std::collections::BTreeMap;

use parlour_core::engine::{Content, Language};
use serde::{Deserialize, Serialize};

use super::clue::{Likeness, likeness};
use super::{Colour, MAX_CLUE_NUMBER, Team};

pub fn file(language: Language) -> String {
    format!("clues-{}.txt", language.code())
}

pub fn is_file(key: &str) -> bool {
    Language::ALL.into_iter().any(|language| file(language) == key)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    Faint,
    Fair,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Careful,
    Bold,
}

/// A clue, and the cards that it is meant for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub clue: String,
    pub cards: Vec<u8>,
}

/// A card that has yet to be turned.
pub struct Hidden<'a> {
    pub card: u8,
    pub word: &'a str,
    /// `None` to a guesser.
    pub colour: Option<Colour>,
}

/// Each clue that fits any hidden card, with all that it fits.
pub struct Links<'a> {
    hidden: &'a [Hidden<'a>],
    language: Language,
    by_clue: BTreeMap<&'a str, Vec<(&'a Hidden<'a>, Link)>>,
}

impl<'a> Links<'a> {
    /// `None` until the associations have arrived.
    pub fn of(hidden: &'a [Hidden<'a>], language: Language, content: &'a dyn Content) -> Option<Self> {
        let bytes = content.document(&file(language))?.unwrap_or_default();
        Some(Self::read(hidden, language, str::from_utf8(bytes).unwrap_or_default()))
    }

    pub fn read(hidden: &'a [Hidden<'a>], language: Language, associations: &'a str) -> Self {
        let mut by_clue: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for (word, clues) in associations.lines().filter_map(|line| line.split_once(':')) {
            let Some(card) = hidden.iter().find(|card| card.word == word) else { continue };
            for (link, clues) in [Link::Strong, Link::Fair, Link::Faint].into_iter().zip(clues.split(';')) {
                clues.split_whitespace().for_each(|clue| by_clue.entry(clue).or_default().push((card, link)));
            }
        }
        Self { hidden, language, by_clue }
    }

    /// The card that a guesser would try first.
    pub fn closest(&self, clue: &str) -> Option<u8> {
        self.by_clue.get(clue)?.iter().max_by_key(|(_, link)| *link).map(|(hidden, _)| hidden.card)
    }

    /// `None` if every clue is spent, is illegal, or might lead to the assassin.
    pub fn advise(&self, team: Team, style: Style, spent: &[&str]) -> Option<Advice> {
        let mut weighed: Vec<(i32, &str, Vec<u8>)> = Vec::new();
        for (clue, links) in self.by_clue.iter().filter(|(clue, _)| !spent.contains(clue)) {
            weighed.extend(weigh(links, team, style).map(|(merit, cards)| (-merit, *clue, cards)));
        }
        weighed.sort_unstable();
        let is_legal =
            |clue: &str| self.hidden.iter().all(|card| likeness(clue, card.word, self.language) == Likeness::Unrelated);
        let (_, clue, cards) = weighed.into_iter().find(|(_, clue, _)| is_legal(clue))?;
        Some(Advice { clue: clue.to_owned(), cards })
    }
}

/// A clue's merit, and the team's cards that stand out from every other that it fits.
fn weigh(links: &[(&Hidden, Link)], team: Team, style: Style) -> Option<(i32, Vec<u8>)> {
    let (ours, others): (Vec<_>, Vec<_>) = links.iter().partition(|(card, _)| card.colour == Some(team.colour()));
    if others.iter().any(|(card, _)| card.colour == Some(Colour::Assassin)) {
        return None;
    }
    let decoy = others.iter().map(|(_, link)| *link).max();
    let is_meant = |link: Link| match style {
        Style::Careful => link > Link::Faint && Some(link) > decoy,
        Style::Bold => Some(link) > decoy || (link > Link::Faint && Some(link) == decoy),
    };
    let meant: Vec<_> = ours.into_iter().filter(|(_, link)| is_meant(*link)).take(MAX_CLUE_NUMBER.into()).collect();
    let gain: i32 = meant.iter().map(|(_, link): &(&Hidden, Link)| [4, 7, 11][*link as usize]).sum();
    let risk = |(card, link): &(&Hidden, Link)| {
        [1, 4, 8][*link as usize] * if card.colour == Some(Colour::Bystander) { 2 } else { 3 }
    };
    let risk = others.iter().map(risk).sum::<i32>() / if style == Style::Bold { 2 } else { 1 };
    (!meant.is_empty()).then(|| (gain - risk, meant.iter().map(|(hidden, _)| hidden.card).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ASSOCIATIONS: &str = "\
        cow: farm milk ; field ; white\n\
        pig: farm ; pigsty field ; white\n\
        hen: farm ; milk ; white\n\
        moon: night ; ; field\n\
        tractor: ; ; farm";

    fn advice(colours: [Colour; 5], style: Style, spent: &[&str]) -> Option<(String, Vec<u8>)> {
        let cards = (0..).zip(["cow", "pig", "hen", "moon", "tractor"]).zip(colours);
        let hidden: Vec<_> = cards.map(|((card, word), colour)| Hidden { card, word, colour: Some(colour) }).collect();
        let advice = Links::read(&hidden, Language::English, ASSOCIATIONS).advise(Team::Red, style, spent)?;
        Some((advice.clue, advice.cards))
    }

    #[test]
    fn it_takes_the_most_agents_but_never_the_faintest_way_to_the_assassin() {
        use Colour::{Assassin, Bystander, Red};
        assert_eq!(
            advice([Red, Red, Red, Assassin, Bystander], Style::Careful, &[]),
            Some(("farm".into(), vec![0, 1, 2]))
        );
        assert_eq!(advice([Red, Red, Red, Bystander, Assassin], Style::Bold, &[]), Some(("milk".into(), vec![0, 2])));
    }

    #[test]
    fn it_repeats_no_clue_breaks_no_rule_and_only_the_bold_one_reaches() {
        use Colour::{Assassin, Bystander, Red};
        let colours = [Red, Red, Red, Assassin, Bystander];
        assert_eq!(advice(colours, Style::Careful, &["farm", "milk"]), None);
        assert_eq!(advice(colours, Style::Bold, &["farm", "milk"]), Some(("white".into(), vec![0, 1, 2])));
    }
}
