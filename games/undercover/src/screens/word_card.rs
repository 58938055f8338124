//! One card of the board. Its props stay equal while other cards change, so a reveal redraws it alone.

use parlour_core::engine::Language;
use parlour_core::room::Person;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, avatar, icon, use_ui};

use super::gestures::Gesture;
use super::lettering::{breakable, width_in_tenths};
use super::mark;
use crate::rules::Colour;
use crate::text;

const FACES_SHOWN: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub index: u8,
    pub word: String,
    /// Whose capitals the word takes.
    pub language: Language,
    /// `None` while it is hidden.
    pub colour: Option<Colour>,
    pub revealed: bool,
    pub selected: bool,
    pub turning: bool,
    pub dimmed: bool,
    pub disabled: bool,
    pub suggesters: Vec<Person>,
    pub on_gesture: Callback<Gesture>,
}

#[component]
pub fn WordCard(props: &Props) -> Html {
    let ui = use_ui();
    let Props { index, language, colour, revealed, selected, disabled, .. } = *props;
    let width = use_memo(props.word.clone(), |word| width_in_tenths(word));
    let syllables = use_memo(props.word.clone(), |word| breakable(word));

    let on_gesture = props.on_gesture.clone();
    let onpointerdown = on_gesture.reform(move |_| Gesture::Press(index));
    let release = on_gesture.reform(|_: PointerEvent| Gesture::Release);
    let onclick =
        on_gesture.reform(move |event: MouseEvent| Gesture::Click { card: index, by_keyboard: event.detail() == 0 });
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "s" && !(event.ctrl_key() || event.meta_key() || event.repeat()) {
            on_gesture.emit(Gesture::SwapKey(index));
        }
    });
    let class = classes!(
        "word-card",
        colour.map(Colour::name),
        revealed.then_some("revealed"),
        selected.then_some("selected"),
        props.turning.then_some("turning"),
        props.dimmed.then_some("dimmed")
    );
    html! {
        <button
            {class}
            style={format!("--i:{index};--width:{width}")}
            aria-label={label(&ui, props)}
            aria-disabled={disabled.then_some("true")}
            {onclick}
            {onpointerdown}
            {onkeydown}
            onpointerup={&release}
            onpointerleave={&release}
            onpointercancel={&release}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            <span class="mark">{ colour.map(mark) }</span>
            <span class="faces">{ for props.suggesters.iter().take(FACES_SHOWN).map(avatar) }</span>
            <>
                <span class="word" key={props.word.clone()} lang={language.code()} dir="auto">
                    { (*syllables).clone() }
                </span>
            </>
            if selected {
                <span class="confirm">{ icon("mouse-pointer-click") }</span>
            }
        </button>
    }
}

fn label(ui: &Ui, card: &Props) -> String {
    let mut parts = vec![card.word.clone()];
    parts.extend(card.colour.map(|colour| ui.of(text::COLOUR, colour.name())));
    parts.extend(card.revealed.then(|| ui.t(text::FOUND)));
    parts.extend(card.selected.then(|| ui.t(text::TAP_AGAIN)));
    parts.extend(card.suggesters.iter().map(|person| person.name.clone()));
    parts.join(", ")
}
