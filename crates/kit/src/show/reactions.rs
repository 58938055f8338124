use parlour_core::engine::Text;
use parlour_core::room::{Command, limits};

use crate::prelude::*;
use crate::{text, use_ui};

pub const REACTIONS: [(&str, Text); limits::REACTIONS as usize] = [
    ("😂", text::REACT_LAUGH),
    ("👏", text::REACT_CLAP),
    ("😮", text::REACT_GASP),
    ("😩", text::REACT_GROAN),
    ("❤️", text::REACT_LOVE),
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub send: Callback<Command>,
}

#[component]
pub fn ReactionBar(props: &Props) -> Html {
    let ui = use_ui();
    let choice = |(kind, (symbol, name)): (u8, (&str, Text))| {
        let onclick = props.send.reform(move |_| Command::React(kind));
        html! { <button class="button quiet" aria-label={ui.t(name)} {onclick}>{ symbol }</button> }
    };
    html! {
        <div class="reactions" role="group" aria-label={ui.t(text::REACT_TITLE)}>
            { for (0..).zip(REACTIONS).map(choice) }
        </div>
    }
}
