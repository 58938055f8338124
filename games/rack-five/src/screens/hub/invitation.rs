//! A seed link, which opens on its first rack.

use parlour_browser::page;
use parlour_core::library::GameLink;
use parlour_kit::prelude::*;
use parlour_kit::{Errand, Ui, button};

use super::{Scene, options};
use crate::rules::Ruleset;
use crate::screens::pieces::{badge, option_name};
use crate::{card, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub link: GameLink,
}

#[component]
pub fn Invitation(props: &Props) -> Html {
    let Scene { ui, desk, hub, .. } = &props.scene;
    let link = &props.link;
    // Beside the installed app, the offer to copy the link comes first.
    let at_once = (!page::is_beside_the_app()).then(|| desk.on(Errand::PlayInPlace(link.clone())));
    let is_starting = at_once.is_some();
    use_effect_with((), move |()| at_once.into_iter().for_each(|start| start.emit(())));
    html! {
        <>
            <h1>{ ui.t(text::NAME) }</h1>
            { (!is_starting).then(|| offer(ui, link, desk.on(Errand::Play(link.clone())))) }
            { hub.link_banner.clone() }
        </>
    }
}

fn offer(ui: &Ui, link: &GameLink, accept: Callback<()>) -> Html {
    let code = link.origin.as_ref().map(|origin| origin.code.clone()).unwrap_or_default();
    let rules = Ruleset::read(&link.settings, &code);
    let identity = [
        option_name(ui, card::DIFFICULTY.name(), &rules.difficulty),
        option_name(ui, card::TIMING.name(), &rules.timing),
        options::rounds(ui, &rules),
        code,
    ];
    html! {
        <>
            <p>{ identity.join(" · ") }{ " " }{ rules.is_custom.then(|| badge(ui.t(text::FILTER_RULES_CUSTOM))) }</p>
            <div class="r5-start">{ button(ui.t(text::CHALLENGE_ACCEPT)).primary().on(accept) }</div>
        </>
    }
}
