//! A stand-in for an absent player. It knows only which words share a group in the pool.

use super::clue::{Likeness, likeness};
use super::{Action, Agent, Card, Clue, Station, Step, View, options};
use crate::engine::text::letters;
use crate::engine::{Actor, Content, Entry, Rng, Viewer};

pub fn choose(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
    let actor = Actor { viewer, host: false };
    let agent = actor.seat().and_then(|seat| view.lineup.agent(seat));
    let pool = content.entries(&options::WORDS.pool(view.language));
    let team = view.team;
    match view.step {
        _ if view.idle => Some(Action::StillHere),
        Step::Lineup if view.lineup_is_playable => Some(Action::Start),
        Step::Lineup if view.lineup.is_spoken() => {
            Some(Action::TakeStation(*rng.pick(&[Station::Board, Station::Key])?))
        }
        Step::Lineup => Some(Action::Shuffle),
        Step::Clue if agent == Some(Agent { team, spymaster: true }) => clue(view, pool, rng).map(Action::GiveClue),
        Step::Nod if agent == Some(Agent { team: team.other(), spymaster: true }) => Some(Action::Nod { allow: true }),
        Step::Guess if view.lineup.may_reveal(actor, team) => Some(guess(view, pool, rng)),
        _ => None,
    }
}

fn group_of<'a>(word: &str, pool: &'a [Entry]) -> Option<&'a str> {
    pool.iter().find(|entry| entry.text == word).map(|entry| entry.group.as_str()).filter(|group| !group.is_empty())
}

/// Names a word from the group that holds most of the team's cards and fewest of anybody else's.
fn clue(view: &View, pool: &[Entry], rng: &mut Rng) -> Option<Clue> {
    let hidden: Vec<(&Card, Option<&str>)> =
        view.cards.iter().filter(|card| !card.revealed).map(|card| (card, group_of(&card.word, pool))).collect();
    let count = |group: &str, ours: bool| {
        hidden
            .iter()
            .filter(|(card, of)| *of == Some(group) && (card.colour == Some(view.team.colour())) == ours)
            .count()
    };
    let mut entries: Vec<&Entry> = pool.iter().collect();
    rng.shuffle(&mut entries);
    let merit =
        |entry: &Entry| (count(&entry.group, true) > 0, count(&entry.group, false) == 0, count(&entry.group, true));
    let best = entries.iter().map(|entry| merit(entry)).max()?;
    let is_clear = |entry: &&&Entry| {
        hidden.iter().all(|(card, _)| likeness(&entry.text, &card.word, view.language) != Likeness::Same)
    };
    let entry =
        entries.iter().filter(|entry| merit(entry) == best).find(is_clear).or_else(|| entries.iter().find(is_clear));
    // A small pack may have no word to spare, and a clue is one word.
    let word = entry.map_or("anything".to_owned(), |entry| entry.text.replace(|c: char| !c.is_alphanumeric(), "-"));
    let number = entry.map_or(1, |entry| count(&entry.group, true).clamp(1, 9) as u8);
    Some(Clue { word, number: Some(number) })
}

fn guess(view: &View, pool: &[Entry], rng: &mut Rng) -> Action {
    let hidden: Vec<u8> = (0u8..).zip(&view.cards).filter(|(_, card)| !card.revealed).map(|(index, _)| index).collect();
    let key = view.clue.as_ref().map(|clue| letters(&clue.word, view.language));
    let hinted = key.and_then(|key| pool.iter().find(|entry| letters(&entry.text, view.language) == key));
    let fits = |card: &u8| {
        hinted.is_some_and(|hint| group_of(&view.cards[usize::from(*card)].word, pool) == Some(&hint.group))
    };
    let fitting: Vec<u8> = hidden.iter().copied().filter(fits).collect();
    let has_guessed = matches!(view.log.last(), Some(super::LogEntry::Reveal { .. }));
    // With nothing to go on it tries once, so that the game moves.
    let choice = rng.pick(&fitting).or_else(|| rng.pick(&hidden).filter(|_| !has_guessed));
    choice.map_or(Action::Pass, |card| Action::Reveal { card: *card })
}
