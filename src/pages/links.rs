//! Seeds and links: choosing one, sharing it, opening one, and saying what is wrong with it.

use parlour_browser::page;
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameCard, Origin, Refusal};
use parlour_core::library::{Address, GameLink, Route, Ruleset};
use parlour_kit::prelude::*;
use parlour_kit::{
    Dialog, Field, Scanner, Ui, both, button, emit, form, link_to, notice, setter, setting_row, share_link, use_ui,
    warning,
};

use super::bar_to_home;
use crate::contest::needs;
use crate::services::{Request, Services, use_services};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct SeedProps {
    pub link: GameLink,
    pub on_origin: Callback<Option<Origin>>,
    /// Given on a screen that all can see, which is told only whether a seed is chosen.
    #[prop_or_default]
    pub concealed: Option<bool>,
}

#[component]
pub fn SeedPanel(props: &SeedProps) -> Html {
    let ui = use_ui();
    let typed = use_state(String::new);
    let problem = use_state(|| None);
    let sharing = use_state(|| false);
    let Some(game) = REGISTRY.find(props.link.game) else { return Html::default() };
    let read = move |text: &str| Origin::read_code(game, text).map(|code| Origin::new(code, game.edition));
    // A seed counts as it is typed, so that starting the game without confirming it loses nothing.
    let on_input = both(setter(&typed), props.on_origin.reform(move |text: String| read(&text).ok()));
    let report = setter(&problem);
    let field = typed.clone();
    let use_typed = Callback::from(move |()| {
        let found = read(&field);
        if found.is_ok() {
            field.set(String::new());
        }
        report.emit(found.err());
    });
    let choose = both(setter(&typed).reform(|_| String::new()), props.on_origin.clone());
    let generate =
        choose.reform(|()| Some(Origin::new(Origin::new_code(game.seed_prefix, page::random_seed()), game.edition)));
    let share = setter(&sharing);
    let controls = seed_controls(&ui, props, emit(&share, true), emit(&choose, None), generate);
    let fields = html! {
        <>
            <Field
                label={ui.t(text::SEED_TYPE)}
                value={(*typed).clone()}
                {on_input}
                concealed={props.concealed.is_some()}
            />
            { button(ui.t(text::SEED_USE)).only_icon("arrow-right").submit() }
        </>
    };
    html! {
        <>
            { setting_row(ui.t(text::SEED_TITLE), Some(ui.t(text::SEED_HELP)), controls) }
            { form(use_typed, fields) }
            { problem.as_ref().map(|problem| warning(ui.say(problem))) }
            if *sharing {
                <Dialog title={ui.t(text::SEED_SHARE)} on_close={emit(&share, false)}>
                    { share_deal(&ui, game, &props.link) }
                </Dialog>
            }
        </>
    }
}

/// A deal with no score. It tells both ends what the receiver will need.
pub fn share_deal(ui: &Ui, game: &GameCard, link: &GameLink) -> Html {
    let wording = if game.is_contest(&link.settings) { text::SEED_MESSAGE } else { text::SEED_FOR_GROUP };
    let mut lines = vec![ui.with(wording, &[&ui.game_name(game.id)])];
    lines.extend(needs(ui, game, &link.settings));
    share_link(ui, link_to(&link.write(game)), lines.join("\n"))
}

fn seed_controls(ui: &Ui, props: &SeedProps, share: Callback<()>, clear: Callback<()>, generate: Callback<()>) -> Html {
    let origin = props.link.origin.as_ref();
    let chosen = origin.map(|origin| {
        html! {
            <>
                <b class="seed">{ if origin.is_short() { origin.code.clone() } else { ui.t(text::SEED_FROM_LINK) } }</b>
                { button(ui.t(text::SEED_SHARE)).only_icon("share-2").on(share) }
            </>
        }
    });
    html! {
        <div class="row">
            { chosen }
            if props.concealed == Some(true) {
                <b class="seed">{ ui.t(text::ROOM_SEED_HIDDEN) }</b>
            }
            if props.concealed.unwrap_or(origin.is_some()) {
                { button(ui.t(text::SEED_CLEAR)).only_icon("x").on(clear) }
            }
            { button(ui.t(text::SEED_NEW)).icon("dices").on(generate) }
        </div>
    }
}

/// What came with the link. `now` is that link with any changes made since.
pub fn link_banner(ui: &Ui, services: &Services, game: &GameCard, given: &GameLink, now: &GameLink) -> Html {
    let seed = now.origin.as_ref().map(|origin| {
        let deal =
            if origin.is_short() { ui.with(text::SEED_NAMED, &[&origin.code]) } else { ui.t(text::SEED_FROM_LINK) };
        let target = origin.beat.map(|score| format!(" · {}: {score}", ui.t(text::SEED_TO_BEAT)));
        notice("ok", "dices", deal + &target.unwrap_or_default(), Html::default())
    });
    let ruleset =
        given.ruleset.as_ref().and_then(|name| Ruleset::new(game.id, name, now.settings.clone()).ok()).map(|ruleset| {
            let keep = services.on(Request::Keep(vec![ruleset.put()], text::RULESETS_SAVED));
            notice(
                "plain",
                "sliders-horizontal",
                ui.with(text::RULESETS_NAMED, &[&ruleset.name]),
                button(ui.t(text::RULESETS_KEEP)).on(keep),
            )
        });
    html! { <>{ seed }{ ruleset }{ copy_for_app(ui, &given.write(game)) }</> }
}

pub fn copy_for_app(ui: &Ui, address: &str) -> Option<Html> {
    page::is_beside_the_app().then(|| {
        let copy = button(ui.t(text::SEED_COPY_FOR_APP)).icon("copy").on(ui.copier(link_to(address)));
        notice("plain", "info", ui.t(text::SEED_COPY_FOR_APP_HELP), copy)
    })
}

#[derive(Properties, PartialEq)]
pub struct ProblemProps {
    pub problem: Refusal,
    pub address: String,
}

#[component]
pub fn LinkProblem(props: &ProblemProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let update =
        services.update_waiting.then(|| button(ui.t(text::APP_UPDATE)).primary().on(services.on(Request::Update)));
    html! {
        <main class="page narrow" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::SEED_CANNOT_OPEN)) }
            { warning(ui.say(&props.problem)) }
            { copy_for_app(&ui, &props.address) }
            { update }
        </main>
    }
}

/// Scans or takes a pasted link, for an installed app that links do not open in.
#[component]
pub fn OpenLink() -> Html {
    let ui = use_ui();
    let services = use_services();
    let unknown = use_state(|| false);
    let complain = setter(&unknown);
    let on_text = Callback::from(move |text: String| match Address::find_in(&text) {
        Some(address) => services.request.emit(Request::Go(Route::parse(REGISTRY, address))),
        None => complain.emit(true),
    });
    html! {
        <>
            { unknown.then(|| warning(ui.t(text::SEED_FOREIGN))) }
            <Scanner front=false paste_label={ui.t(text::SEED_PASTE)} {on_text} />
        </>
    }
}
