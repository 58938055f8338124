//! A computer player. Its strength is its vocabulary, and how many tiles it is content to leave unused.

use std::task::Poll;

use parlour_core::engine::{Content, Rng, Skill, Thought, Viewer};
use parlour_core::packs::dictionary::Dictionary;

use super::search::{Effort, Found, Search};
use super::{Action, Category, Hand, Move, Step, View};

/// What a row is worth to a good player. Filling it for less uses it up cheaply.
const PAR: [i32; 13] = [4, 8, 12, 16, 19, 18, 22, 21, 25, 30, 38, 23, 42];

fn effort(skill: Skill, budget: usize) -> Effort {
    match skill {
        Skill::Gentle => Effort { rarest: 1, top_rank: 3, slack: budget * 45 / 100, budget: 20_000 },
        Skill::Fair => Effort { rarest: 2, top_rank: 5, slack: budget * 30 / 100, budget: 60_000 },
        Skill::Sharp => Effort { slack: 2, budget: 150_000, ..Effort::FULL },
    }
}

pub fn choose(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
    let Viewer::Seat(seat) = viewer else {
        return (view.step == Step::Reveal && viewer == Viewer::Table).then_some(Action::Next);
    };
    if view.step == Step::Reveal {
        return view.waiting.contains(&seat).then_some(Action::Next);
    }
    let own = view.own.as_ref().filter(|_| view.waiting.contains(&seat))?;
    if own.must_declare {
        return Some(Action::Move(Move::Declare(*rng.pick(&own.sheet.open(&view.rules))?)));
    }
    ponder(view, viewer)?.finish(content)
}

/// The search for the next word, or for the row to score.
pub fn ponder(view: &View, viewer: Viewer) -> Option<Thought<Action>> {
    let Viewer::Seat(seat) = viewer else { return None };
    let is_solving = view.step != Step::Reveal && view.waiting.contains(&seat);
    let own = view.own.as_ref().filter(|own| is_solving && !own.must_declare)?;
    let rules = &view.rules;
    let open = own.sheet.open(rules);
    let hand = own.hand.clone();
    let merit = |row: Category, ranks| {
        let share = if hand.declared.is_some_and(|declared| declared != row) { 1 } else { 2 };
        open.contains(&row).then(|| share * row.pays(ranks).cast_signed() - 2 * PAR[row as usize])
    };
    let effort = effort(view.skill, rules.budget);
    // All have the same rack, so bots that searched alike would tie in every turn.
    let thrift = 2 * ((seat.index() + view.turn) % 4);
    let slack = if hand.expired { rules.budget } else { effort.slack + thrift };
    let mut search = Search::new(hand.clone(), Effort { slack, ..effort }, &merit);
    Some(Thought::new(move |content| {
        let Some(dictionary) = Dictionary::of(content) else { return Poll::Ready(None) };
        search.step(&dictionary).map(|found| first_move(&hand, found?).map(Action::Move))
    }))
}

fn first_move(hand: &Hand, (category, words): Found) -> Option<Move> {
    Some(match words.first() {
        Some(word) => Move::Place(hand.spelling_of(word)?),
        None => Move::Score { category, keep: Vec::new() },
    })
}
