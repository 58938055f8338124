//! The key as a QR code, and the screen of the phone that scans it.

use parlour_browser::page;
use parlour_core::engine::Refusal;
use parlour_kit::prelude::*;
use parlour_kit::{QrCode, Ui, use_ui};

use super::grid::Grid;
use super::mark;
use crate::rules::{Card, KeyCard};
use crate::text;

pub fn code(ui: &Ui, card: &KeyCard) -> Html {
    let text = format!("{}?card#{}", page::base_url(), card.to_text());
    html! {
        <>
            <p>{ ui.t(text::CARD_SCAN) }</p>
            <div class="code">
                <QrCode {text} label={ui.t(text::CARD_TITLE)} testid="key-card" />
            </div>
        </>
    }
}

pub fn read(text: &str) -> Result<Html, Refusal> {
    KeyCard::from_text(text).ok_or(text::PAIRING_DAMAGED)?.map(|card| html! { <Key {card} /> })
}

#[derive(Properties, PartialEq)]
struct Props {
    card: KeyCard,
}

/// It has no link to the board, so its holder ticks cards off by hand.
#[component]
fn Key(props: &Props) -> Html {
    let ui = use_ui();
    let ticked = use_state(|| 0u32);
    let card = |(index, (word, colour)): (usize, &(String, _))| Card {
        word: word.clone(),
        revealed: *ticked >> index & 1 == 1,
        colour: Some(*colour),
    };
    let cards: Vec<Card> = props.card.cards.iter().enumerate().map(card).collect();
    let on_tap = Callback::from(move |index: u8| ticked.set(*ticked ^ 1 << index));
    let starter = props.card.starter();
    html! {
        <>
            <div class="row centre">
                <p class={classes!("turn", starter.name())}>
                    { mark(starter.colour()) }
                    { ui.of(text::STARTS, starter.name()) }
                </p>
                <small>{ ui.t(text::CARD_TICK) }</small>
            </div>
            <Grid {cards} language={props.card.language} as_key=true {on_tap} />
        </>
    }
}
