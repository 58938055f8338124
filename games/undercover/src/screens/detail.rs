//! A finished game's replay.

use parlour_core::engine::{Seat, from_json};
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::{Replay, Ui, card};

use super::grid::Grid;
use super::{reveal, sides};
use crate::rules::associations::Advice;
use crate::rules::{Card, Detail, LogEntry};
use crate::text;

pub fn detail(ui: &Ui, finished: &Finished) -> Html {
    let Some(Detail { language, words, key, log, meanings, .. }) = from_json(&finished.recap.detail) else {
        return Html::default();
    };
    let meaning = |advice: &Advice| html! { <li>{ reveal::meaning(ui, &advice.clue, &advice.cards, &words) }</li> };
    let meanings = (!meanings.is_empty())
        .then(|| card(ui.t(text::MEANINGS), html! { <ul translate="no">{ for meanings.iter().map(meaning) }</ul> }));
    let ui = ui.clone();
    let players = finished.players.clone();
    let last = log.len();
    let render = Callback::from(move |step: usize| {
        let so_far = &log[..step];
        let was_found =
            |index: u8| so_far.iter().any(|entry| matches!(entry, LogEntry::Reveal { card, .. } if *card == index));
        let cards: Vec<Card> = (0..=u8::MAX)
            .zip(words.iter().zip(&key))
            .map(|(index, (word, colour))| Card {
                word: word.clone(),
                revealed: was_found(index),
                colour: Some(*colour),
            })
            .collect();
        let selected = if let Some(LogEntry::Reveal { card, .. }) = so_far.last() {
            Some(*card).filter(|_| step < last)
        } else {
            None
        };
        let name = |seat: Seat| players.get(seat.index()).map(|player| player.person.name.clone());
        let story = if step == 0 {
            html! { <p class="log centre">{ ui.t(text::REPLAY_START) }</p> }
        } else {
            sides::log_list(&ui, so_far, &|card| words.get(usize::from(card)).cloned(), &name)
        };
        html! {
            <>
                <div class="final-board">
                    <Grid {cards} {language} as_key=true {selected} />
                </div>
                { story }
            </>
        }
    });
    html! {
        <>
            { meanings }
            <Replay {last} {render} />
        </>
    }
}
