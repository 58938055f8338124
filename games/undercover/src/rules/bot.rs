//! A stand-in for an absent player. With an own pack it knows no word, and only keeps the game moving.

use parlour_core::engine::{Actor, Content, Rng, Viewer};

use super::associations::{Hidden, Links, Style};
use super::{Action, Agent, Clue, LogEntry, Station, Step, View};

pub fn choose(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
    let actor = Actor { viewer, host: false };
    let agent = actor.seat().and_then(|seat| view.lineup.agent(seat));
    let team = view.team;
    let cards = (0u8..).zip(&view.cards).filter(|(_, card)| !card.revealed);
    let hidden: Vec<Hidden> =
        cards.map(|(card, face)| Hidden { card, word: &face.word, colour: face.colour }).collect();
    let links = || Links::of(&hidden, view.language, content);
    match view.step {
        _ if view.idle => Some(Action::StillHere),
        Step::Lineup if view.lineup_is_playable => Some(Action::Start),
        Step::Lineup if view.lineup.is_spoken() => {
            Some(Action::TakeStation(*rng.pick(&[Station::Board, Station::Key])?))
        }
        Step::Lineup => Some(Action::Shuffle),
        Step::Clue if agent == Some(Agent { team, spymaster: true }) => Some(Action::GiveClue(clue(view, links()))),
        Step::Nod if agent == Some(Agent { team: team.other(), spymaster: true }) => Some(Action::Nod { allow: true }),
        Step::Guess if view.lineup.may_reveal(actor, team) => {
            let fitting = view.clue.as_ref().and_then(|clue| links()?.closest(&clue.word.to_lowercase()));
            let has_guessed = matches!(view.log.last(), Some(LogEntry::Reveal { .. }));
            // With nothing to go on it tries once, so that the game moves.
            let card = fitting.or_else(|| rng.pick(&hidden).filter(|_| !has_guessed).map(|hidden| hidden.card));
            Some(card.map_or(Action::Pass, |card| Action::Reveal { card }))
        }
        _ => None,
    }
}

fn clue(view: &View, links: Option<Links>) -> Clue {
    let spent: Vec<&str> = view.log.iter().filter_map(LogEntry::clue).map(|clue| &*clue.word).collect();
    match links.and_then(|links| links.advise(view.team, Style::Careful, &spent)) {
        Some(advice) => Clue { word: advice.clue, number: Some(advice.cards.len() as u8) },
        None => Clue { word: "anything".to_owned(), number: Some(1) },
    }
}
