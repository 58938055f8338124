//! A finished game's place in its contest.

use parlour_core::library::Contest;
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::{use_loaded, use_ui};

use crate::contest::{self, Boast, Standing};
use crate::games::use_game;
use crate::services::use_services;
use crate::session::note_attempt;

#[derive(Clone, PartialEq)]
pub struct Challenge {
    pub boast: Boast,
    /// The device had seen the deal before.
    pub is_practice: bool,
}

#[derive(Clone)]
struct Found {
    contest: Contest,
    standing: Standing,
    is_practice: bool,
}

/// `None` if its score does not compare, and until the table has been read.
#[hook]
pub fn use_challenge(finished: &Finished) -> Option<Challenge> {
    let ui = use_ui();
    let services = use_services();
    let game = use_game(Some(finished.game)).ok();
    let store = services.store.clone();
    let played = finished.clone();
    let found = use_loaded((finished.id.clone(), game.is_some(), services.revision), move || async move {
        let (contest, entered) = Contest::of_finished(&game?.rules, &played)?;
        // The first release kept no attempts.
        note_attempt(store.clone(), played.game, played.origin.code.clone(), played.id.clone(), None).await;
        let first = contest::first_attempt(&store, &contest).await;
        // Otherwise the history has yet to hear of it.
        let contest::First::Over { attempt, entered: own } = first else { return None };
        let is_practice = !entered.attempt.starts_with(&attempt.history_id);
        let heard = contest::hear(&store, &contest.id(), &[]).await;
        Some(Found { standing: Standing::new(contest.id(), own, heard), contest, is_practice })
    });
    let Found { contest, standing, is_practice } = (*found).clone().flatten()?;
    let run = || {
        let seat = *finished.my_seats.first().filter(|_| !is_practice)?;
        let write = game?.screens.runs?.write;
        let mut renamed = finished.clone();
        renamed.players.get_mut(seat.index())?.person.name = services.profile.name(&ui);
        Some((standing.own.as_ref()?.scorecard.score, write(&renamed, seat)?))
    };
    let proof = run();
    Some(Challenge { boast: Boast::of_game(&ui, &contest, standing, proof), is_practice })
}
