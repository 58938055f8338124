//! Emoji to pick from. Laying out hundreds at once would stall a slow phone, so they come in slices.

use parlour_kit::prelude::*;
use parlour_kit::{use_gradually, use_ui};

use crate::rules::palette::Emoji;
use crate::text;

const SLICE_EMOJI: usize = 32;
/// A phone's screenful.
const SLICES_AT_ONCE: usize = 2;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub emoji: Vec<Emoji<'static>>,
    pub on_pick: Callback<&'static str>,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let ui = use_ui();
    let slices = props.emoji.chunks(SLICE_EMOJI);
    let shown = use_gradually(props.emoji.clone(), SLICES_AT_ONCE, slices.len());
    // With no key Yew would match them from the end, and each new one would change every emoji under a finger.
    let slice = |(place, emoji): (usize, &[Emoji<'static>])| {
        html! { <Slice key={place} emoji={emoji.to_vec()} on_pick={props.on_pick.clone()} /> }
    };
    html! {
        <div class="emoji">
            { slices.take(shown).enumerate().map(slice).collect::<Html>() }
            { props.emoji.is_empty().then(|| html! { <small>{ ui.t(text::NONE_FOUND) }</small> }) }
        </div>
    }
}

/// It is a component so that a later slice does not draw it again.
#[component]
fn Slice(props: &Props) -> Html {
    let choice = |emoji: &Emoji<'static>| {
        let symbol = emoji.symbol;
        let name = emoji.name;
        let onclick = props.on_pick.reform(move |_| symbol);
        html! { <button aria-label={name} title={name} {onclick}>{ symbol }</button> }
    };
    props.emoji.iter().map(choice).collect()
}
