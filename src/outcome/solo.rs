//! The total of a game that one person played, beside their best with the same settings.

use std::cmp::Reverse;

use parlour_browser::store::Store;
use parlour_core::library::{HistoryEntry, Summary};
use parlour_core::records::keys;
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::{figure, use_desk, use_history, use_loaded, use_ui};

use super::{lowest_wins, own_placing};
use crate::{library, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finished: Finished,
}

#[component]
pub fn SoloTotal(props: &Props) -> Html {
    let ui = use_ui();
    let store = use_desk().store;
    let history = use_history(None).and_then(Result::ok);
    let finished = props.finished.clone();
    let earlier_best = use_loaded((finished.id.clone(), history.as_ref().map(|all| all.len())), move || async move {
        Some(best_before(&store, &history?, &finished).await)
    });
    let Some(score) = own_placing(&props.finished).map(|placing| placing.score) else { return Html::default() };
    let best = earlier_best.flatten().map(|earlier| {
        let is_record = earlier.is_some_and(|earlier| merit(&props.finished, score) > merit(&props.finished, earlier));
        let note = match earlier {
            None => ui.t(text::RESULTS_FIRST_TIME),
            Some(earlier) if is_record => ui.with(text::RESULTS_NEW_BEST, &[&earlier.to_string()]),
            Some(_) => ui.t(text::RESULTS_SAME_SETTINGS),
        };
        figure(ui.t(text::RESULTS_BEST), earlier.filter(|_| !is_record).unwrap_or(score).to_string(), Some(note))
    });
    html! {
        <div class="figures target solo-total">
            { figure(ui.t(text::RESULTS_TOTAL), score.to_string(), None) }
            { best }
        </div>
    }
}

fn merit(finished: &Finished, score: i32) -> i32 {
    if lowest_wins(finished.game) { score.saturating_neg() } else { score }
}

/// `history` has the latest game first. A summary lacks the settings, so whole entries are read, best first.
async fn best_before(store: &Store, history: &[Summary], finished: &Finished) -> Option<i32> {
    let earlier = history.iter().position(|game| game.id == finished.id).map_or(history, |own| &history[own + 1..]);
    let is_solo =
        |game: &&Summary| game.game == finished.game && game.results.iter().all(|result| result.mine || result.bot);
    let mut rivals: Vec<(&Summary, i32)> =
        earlier.iter().filter(is_solo).filter_map(|game| Some((game, game.mine()?.score))).collect();
    rivals.sort_unstable_by_key(|(_, score)| Reverse(merit(finished, *score)));
    for (game, score) in rivals {
        let entry = library::one::<HistoryEntry>(store, &keys::history(&game.id)).await;
        if entry.is_ok_and(|entry| entry.finished.settings == finished.settings) {
            return Some(score);
        }
    }
    None
}
