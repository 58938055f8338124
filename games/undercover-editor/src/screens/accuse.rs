//! Naming the editors. Each choice goes to the host as a draft, so it can be changed until it is locked in.

use parlour_core::engine::Seat;
use parlour_kit::button;
use parlour_kit::prelude::*;
use parlour_kit::voting::{self, Ballot};

use super::Scene;
use crate::rules::Action;
use crate::text;

/// By story.
fn drafted_votes(scene: &Scene, seat: Seat) -> Vec<Option<Seat>> {
    let mut votes = if let Some(Action::Accuse(votes)) = scene.play.draft(seat) { votes } else { Vec::new() };
    votes.resize(scene.view.stories.len(), None);
    votes
}

pub fn ballots(scene: &Scene, seat: Seat) -> Html {
    let votes = drafted_votes(scene, seat);
    let ballot = |story: usize| {
        let before = votes.clone();
        let choose = scene.play.drafting(seat, move |suspect| {
            let mut votes = before.clone();
            votes[story] = Some(suspect);
            Action::Accuse(votes)
        });
        let candidates = scene.view.suspects(seat, story);
        let question = scene.ui.t(if candidates.is_empty() { text::YOUR_EDIT } else { text::WHO_EDITED });
        Ballot { subject: scene.story(story), question, candidates, chosen: votes[story], choose }.show(&scene.cast)
    };
    html! { <div class="columns">{ for (0..votes.len()).map(ballot) }</div> }
}

pub fn lock_in(scene: &Scene, seat: Seat) -> Html {
    let accuse = scene.play.act_as(seat, &Action::Accuse(drafted_votes(scene, seat)));
    button(scene.ui.t(text::LOCK_IN)).icon("check").primary().on(accuse)
}

/// The votes that the viewer may know.
pub fn cast_votes(scene: &Scene) -> Html {
    scene.view.votes.iter().filter_map(|(voter, votes)| voting::named_by(&scene.cast, *voter, votes)).collect()
}
