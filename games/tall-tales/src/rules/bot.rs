//! A stand-in for somebody who has left. It borrows its answers, and votes at random.

use parlour_core::engine::{Content, Rng, Viewer};

use super::schedule::Kind;
use super::wording::{Fact, ready_made_answers};
use super::{Action, Ballot, View};
use crate::card::{FACTS, PROMPTS};

pub fn play(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
    if let Some(ballot) = &view.ballot {
        return vote(view, ballot, viewer, rng);
    }
    let task = view.task?;
    if task.has_ready_made && rng.one_in(3) {
        return Some(Action::Help { task: task.number });
    }
    let is_bluff = view.prompt.as_ref()?.kind == Kind::Bluff;
    let pool = if is_bluff { FACTS } else { PROMPTS }.pool(view.language);
    let entry = rng.pick(content.entries(&pool)).filter(|entry| !entry.is_cheeky())?;
    let answers = if is_bluff { Fact::of(entry, view.language).decoys } else { ready_made_answers(entry) };
    Some(Action::Write { task: task.number, text: rng.pick(&answers).unwrap_or(&entry.text).clone() })
}

fn vote(view: &View, ballot: &Ballot, viewer: Viewer, rng: &mut Rng) -> Option<Action> {
    let choice = rng.below(ballot.options.len());
    if view.passed && view.kind != Kind::Bluff {
        let has_hands = ballot.options.iter().any(|option| option.hands > 0);
        return Some(if has_hands { Action::Done } else { Action::Hands { choice, count: 1 } });
    }
    let is_asked = match viewer {
        Viewer::Seat(seat) => view.waiting.contains(&seat),
        // Only the simulator asks for a watcher's move.
        Viewer::Spectator { .. } => view.kind != Kind::Bluff,
        Viewer::Table => false,
    };
    (ballot.is_awaited || is_asked).then_some(())?;
    if ballot.is_contender {
        return Some(Action::Done);
    }
    (!ballot.options.get(choice)?.is_own).then_some(Action::Vote(choice))
}
