//! Getting devices ready: installing, and the checklist before a party.

use parlour_browser::offline::Readiness;
use parlour_browser::page::{self, Platform};
use parlour_browser::share;
use parlour_core::engine::{Stem, Text};
use parlour_kit::prelude::*;
use parlour_kit::{QrCode, Ui, button, icon, use_ui};

use crate::services::use_services;
use crate::text;

pub fn readiness(ui: &Ui, readiness: Readiness) -> Html {
    let (tone, symbol, text) = match readiness {
        Readiness::Checking => ("plain", "cloud-download", ui.t(text::OFFLINE_CHECKING)),
        Readiness::Downloading { percent } => {
            ("plain", "cloud-download", ui.with(text::OFFLINE_DOWNLOADING, &[&percent.to_string()]))
        }
        Readiness::Ready => ("ok", "circle-check", ui.t(text::OFFLINE_READY)),
        Readiness::Incomplete => ("warn", "cloud-off", ui.t(text::OFFLINE_INCOMPLETE)),
        Readiness::Unsupported => ("warn", "cloud-off", ui.t(text::OFFLINE_UNSUPPORTED)),
    };
    html! { <span class={classes!("chip", tone)} role="status">{ icon(symbol) }{ text }</span> }
}

#[component]
pub fn InstallHelp() -> Html {
    let ui = use_ui();
    let here = page::platform();
    let steps = |platform: Platform, key: Text| {
        let steps = (1..)
            .map_while(|number: u32| ui.optional(&Stem::from(key).key(&number.to_string())))
            .map(|step| html! { <li>{ step }</li> });
        (here == platform || here == Platform::Other).then(|| {
            html! {
                <>
                    <h3>{ ui.t(key) }</h3>
                    <ol class="steps">{ for steps }</ol>
                </>
            }
        })
    };
    let install = page::can_prompt_install().then(|| {
        button(ui.t(text::INSTALL_NOW)).icon("download").primary().on(Callback::from(|()| page::prompt_install()))
    });
    html! {
        <>
            <p>{ ui.t(text::INSTALL_WHY) }</p>
            { install }
            { steps(Platform::Ios, text::INSTALL_IOS) }
            { steps(Platform::Android, text::INSTALL_ANDROID) }
            { steps(Platform::Other, text::INSTALL_MAC) }
            { page::is_safari_tab().then(|| html! { <p>{ ui.t(text::INSTALL_MOVING) }</p> }) }
        </>
    }
}

#[component]
pub fn PartyHelp() -> Html {
    let ui = use_ui();
    let services = use_services();
    let url = page::base_url();
    let message = ui.t(text::PARTY_MESSAGE);
    let item = |key: Text| {
        html! {
            <li>
                <label>
                    <input type="checkbox" />
                    <span>
                        { ui.t(key) }
                        <small>{ ui.of(key, "help") }</small>
                    </span>
                </label>
            </li>
        }
    };
    let copy = ui.copier(format!("{message} {url}"));
    let shared = url.clone();
    let share = share::can_share().then(|| {
        button(ui.t(text::COMMON_SHARE))
            .icon("share-2")
            .primary()
            .on(Callback::from(move |()| share::share(&message, &shared)))
    });
    html! {
        <>
            <ul class="checklist">
                <li>{ readiness(&ui, services.readiness) }</li>
                { item(text::PARTY_OPENED) }
                { item(text::PARTY_WIFI) }
                { item(text::PARTY_DATA) }
            </ul>
            <h3>{ ui.t(text::PARTY_LINK) }</h3>
            <div class="app-link">
                <QrCode text={url.clone()} label={ui.t(text::PARTY_LINK)} testid="app-link" />
                <p>{ url }</p>
            </div>
            <div class="row">{ share }{ button(ui.t(text::PARTY_COPY)).icon("copy").on(copy) }</div>
        </>
    }
}
