//! Undercover at rest: its tile's picture, and a finished board.

use parlour_core::engine::from_json;
use parlour_core::games::undercover::{Card, Colour, Detail, LogEntry};
use parlour_core::room::Finished;
use yew::prelude::*;

use super::grid::Grid;
use super::{mark, sides};
use crate::ui::{Ui, card};

pub fn art(ui: &Ui) -> Html {
    let colours = [
        None,
        Some(Colour::Red),
        None,
        Some(Colour::Blue),
        None,
        Some(Colour::Assassin),
        None,
        Some(Colour::Bystander),
        Some(Colour::Red),
    ];
    let words = ui.t("undercover.art");
    let cards = words.split(' ').zip(colours).map(|(word, colour)| {
        html! { <span class={classes!("word-card", colour.map(Colour::name))}><span class="mark">{ colour.map(mark) }</span><span class="word">{ word.to_owned() }</span></span> }
    });
    html! { <span class="undercover-art">{ for cards }</span> }
}

pub fn detail(ui: &Ui, finished: &Finished) -> Html {
    let Some(Detail { language, words, key, lineup, log, .. }) = from_json(&finished.recap.detail) else {
        return Html::default();
    };
    let was_found =
        |index: u8| log.iter().any(|entry| matches!(entry, LogEntry::Reveal { card, .. } if *card == index));
    let cards: Vec<Card> = (0..=u8::MAX)
        .zip(words.iter().zip(key))
        .map(|(index, (word, colour))| Card { word: word.clone(), revealed: was_found(index), colour: Some(colour) })
        .collect();
    let story = (!lineup.is_spoken()).then(|| {
        let name = |seat: parlour_core::engine::Seat| {
            finished.players.get(seat.index()).map(|player| player.person.name.clone())
        };
        card(ui.t("undercover.log"), sides::log_list(ui, &log, &|card| words.get(usize::from(card)).cloned(), &name))
    });
    html! { <><div class="final-board"><Grid {cards} {language} as_key=true /></div>{ story }</> }
}
