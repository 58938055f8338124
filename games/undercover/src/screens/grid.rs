//! The cards.

use parlour_core::engine::Language;
use parlour_core::room::Person;
use parlour_kit::prelude::*;
use parlour_kit::use_ui;

use super::gestures::{Handlers, use_gestures};
use super::lettering::Casing;
use super::word_card::WordCard;
use crate::rules::Card;
use crate::text;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub cards: Vec<Card>,
    pub language: Language,
    /// A key shows every colour and fades what has been found. A board shows only what has been found.
    pub as_key: bool,
    #[prop_or_default]
    pub on_tap: Option<Callback<u8>>,
    #[prop_or_default]
    pub on_swap: Option<Callback<u8>>,
    #[prop_or_default]
    pub selected: Option<u8>,
    /// It has been chosen, and is about to turn.
    #[prop_or_default]
    pub turning: Option<u8>,
    /// With any, the other cards are dimmed.
    #[prop_or_default]
    pub lit: Vec<u8>,
    #[prop_or_default]
    pub suggestions: Vec<(u8, Person)>,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let ui = use_ui();
    let on_gesture = use_gestures(Handlers { on_tap: props.on_tap.clone(), on_swap: props.on_swap.clone() });
    let disabled = props.on_tap.is_none() && props.on_swap.is_none();
    let casing = Casing::of_board(&props.cards, props.language);
    let card = |(index, card): (u8, &Card)| {
        let suggesters: Vec<Person> =
            props.suggestions.iter().filter(|(at, _)| *at == index).map(|(_, person)| person.clone()).collect();
        html! {
            <WordCard
                {index}
                word={card.word.clone()}
                language={casing.of(&card.word)}
                colour={card.colour.filter(|_| card.revealed || props.as_key)}
                revealed={card.revealed}
                selected={props.selected == Some(index)}
                turning={props.turning == Some(index)}
                dimmed={!props.lit.is_empty() && !props.lit.contains(&index)}
                {disabled}
                {suggesters}
                on_gesture={&on_gesture}
            />
        }
    };
    let class = classes!("grid", props.as_key.then_some("key"));
    html! {
        <div
            {class}
            style={format!("--side:{}", props.cards.len().isqrt())}
            role="group"
            aria-label={ui.t(text::BOARD)}
        >
            { for (0..=u8::MAX).zip(&props.cards).map(card) }
        </div>
    }
}
