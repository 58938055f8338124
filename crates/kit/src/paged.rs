use super::{button, emit, setter, use_ui};
use crate::prelude::*;
use crate::text;

const PAGE: usize = 50;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    pub count: usize,
    pub row: Callback<usize, Html>,
}

/// A list that may be very long, of which only the part asked for is drawn.
#[component]
pub fn Paged(props: &Props) -> Html {
    let ui = use_ui();
    let shown = use_state(|| PAGE);
    let more = props.count.checked_sub(*shown).filter(|rest| *rest > 0).map(|rest| {
        button(ui.with(text::COMMON_SHOW_MORE, &[&rest.to_string()]))
            .class("quiet")
            .on(emit(&setter(&shown), *shown * 2))
    });
    html! {
        <>
            <ul class={props.class}>{ for (0..props.count.min(*shown)).map(|place| props.row.emit(place)) }</ul>
            { more }
        </>
    }
}
