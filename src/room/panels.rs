//! The dialogs that open over a room, and the menu that leads to them.

use parlour_cards::REGISTRY;
use parlour_core::engine::{Settings, Stem, Text};
use parlour_core::room::{Command, DeviceId, RoomView, Stage};
use parlour_kit::preferences::MUSIC;
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Dialog, button, emit};

use super::finale_card::FinaleCard;
use super::packs::Packs;
use super::{
    Scene, ambience, chat, evening, extra_time, handover, host_controls, invite, join, known, no_phone, people, results,
};
use crate::outcome::Outcome;
use crate::pages::{Change, GameSettings, PartyHelp, SettingsTabs, instructions};
use crate::services::Request;
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Menu,
    Settings,
    HowToPlay,
    Chat,
    People,
    Member(DeviceId),
    Kick(DeviceId),
    Invite,
    LargeInvite,
    NoPhone,
    Known,
    HandOver { then_leaves: bool },
    Rescan,
    HostControls,
    ExtraTime,
    Standings,
    Outcome,
    Plan,
    FinaleCard,
    Checklist,
    Packs,
    EndGame,
    Leave,
}

impl Panel {
    /// A dialog closes when what it is about has gone, or it would stop the clock unseen.
    pub fn has_subject(self, view: &RoomView) -> bool {
        match self {
            Self::Member(device) | Self::Kick(device) => view.member(device).is_some(),
            Self::HowToPlay => view.game.is_some() || view.stage.coming_game().is_some(),
            Self::EndGame => view.game.is_some(),
            Self::Outcome => matches!(view.stage, Stage::Results { .. }),
            Self::Plan => view.leads() && matches!(view.stage, Stage::Lobby { .. }),
            Self::FinaleCard => view.stage == Stage::Finale,
            Self::HostControls | Self::ExtraTime => view.leads(),
            _ => true,
        }
    }
}

pub fn panel(scene: &Scene) -> Option<Html> {
    let Scene { ui, view, .. } = scene;
    let panel = scene.panel?;
    let scene = scene.clone();
    let game = view.stage.coming_game().or(view.game.as_ref().map(|frame| frame.game));
    let is_second_form = view.game.as_ref().is_some_and(|frame| frame.is_second_form);
    let dialog = |key: Text, body: Html| {
        html! { <Dialog key={key.key()} title={ui.t(key)} on_close={scene.close()}>{ body }</Dialog> }
    };
    let confirm = |text: Stem, about: String, on_confirm: Callback<()>| {
        html! { <Confirm {text} {about} {on_confirm} on_close={scene.close()} /> }
    };
    let shown = match panel {
        Panel::Menu => dialog(text::MENU_TITLE, menu(&scene)),
        Panel::Settings => dialog(text::SETTINGS_TITLE, settings(&scene)),
        Panel::HowToPlay => dialog(text::GAME_HOW, instructions(ui, REGISTRY.find(game?)?, is_second_form)),
        Panel::Chat => dialog(text::CHAT_TITLE, html! { <chat::Chat scene={scene.clone()} /> }),
        Panel::People => dialog(text::PEOPLE_TITLE, people_and_invite(&scene)),
        Panel::Member(device) => html! { <people::MemberDialog scene={scene.clone()} {device} /> },
        Panel::Kick(device) => {
            confirm(text::PEOPLE_KICK, view.member(device)?.owner.name.clone(), scene.on(Command::Kick(device)))
        }
        Panel::Invite => dialog(text::INVITE_TITLE, html! { <invite::Invite scene={scene.clone()} /> }),
        Panel::LargeInvite => {
            dialog(text::INVITE_TITLE, html! { <invite::Invite scene={scene.clone()} fills_screen=true /> })
        }
        Panel::NoPhone => dialog(text::NO_PHONE_TITLE, html! { <no_phone::NoPhone scene={scene.clone()} /> }),
        Panel::Known => dialog(text::KNOWN_TITLE, known::known_devices(&scene)),
        Panel::HandOver { then_leaves } => {
            dialog(text::HANDOVER_TITLE, html! { <handover::HandOver scene={scene.clone()} {then_leaves} /> })
        }
        Panel::Rescan => dialog(text::LINK_RECONNECT, rescan(&scene)),
        Panel::HostControls => dialog(text::HOST_TITLE, host_controls::host_controls(&scene)),
        Panel::ExtraTime => dialog(text::EXTRA_TIME_TITLE, extra_time::extra_time(&scene)),
        Panel::Standings => dialog(text::STANDINGS_TITLE, results::standings(ui, &view.standings)),
        Panel::Outcome => dialog(text::RESULTS_DETAILS, html! { <Outcome finished={view.finished.clone()?} /> }),
        Panel::Plan => dialog(text::PLAN_TITLE, evening::planner(&scene)),
        Panel::FinaleCard => dialog(text::FINALE_PICTURE, html! { <FinaleCard scene={scene.clone()} /> }),
        Panel::Packs => dialog(text::PACKS_TITLE, html! { <Packs scene={scene.clone()} /> }),
        Panel::Checklist => dialog(text::PARTY_TITLE, html! { <PartyHelp /> }),
        Panel::EndGame => confirm(text::MENU_END_GAME, String::new(), scene.on(Command::ToLobby)),
        Panel::Leave if handover::has_heir(&scene) => {
            let hand_over = scene.open(Panel::HandOver { then_leaves: true });
            dialog(text::MENU_CLOSE_ROOM_TITLE, handover::leaving(&scene, hand_over))
        }
        Panel::Leave => confirm(
            if view.is_host() { text::MENU_CLOSE_ROOM } else { text::MENU_LEAVE },
            String::new(),
            scene.services.on(Request::Leave(None)),
        ),
    };
    Some(shown)
}

/// Around one table a dialog stops the clock. In a room of phones only the host's settings do.
pub fn stops_clock(scene: &Scene) -> bool {
    let view = &scene.view;
    let Some((panel, frame)) = scene.panel.zip(view.game.as_ref()) else { return false };
    let is_shared = frame.informal || view.local || panel == Panel::Settings;
    view.stage == Stage::Playing && frame.has_controls && panel != Panel::Rescan && is_shared
}

fn people_and_invite(scene: &Scene) -> Html {
    html! {
        <>
            { people::list(scene) }
            { button(scene.ui.t(text::INVITE_TITLE)).icon("qr-code").primary().on(scene.open(Panel::Invite)) }
        </>
    }
}

fn rescan(scene: &Scene) -> Html {
    html! {
        <>
            <join::JoinPanel session={scene.session.clone()} joining={scene.snapshot.joining.clone()} />
            { join::without_host(&scene.ui, &scene.services, &scene.snapshot.standings) }
        </>
    }
}

fn settings(scene: &Scene) -> Html {
    let first = if scene.view.game.is_some() { "gameplay" } else { "interface" };
    html! { <SettingsTabs {first} gameplay={gameplay(scene)} session={scene.session.clone()} /> }
}

fn gameplay(scene: &Scene) -> Html {
    let view = &scene.view;
    let may_tune = view.leads() || view.game.as_ref().is_some_and(|frame| frame.has_controls);
    let relevant = view.games.iter().filter(|choice| view.game.as_ref().is_none_or(|frame| frame.game == choice.id));
    let forms = relevant.map(|choice| {
        let change = may_tune.then(|| Change::in_room(choice.id, &scene.send));
        html! {
            <details class="fold" open={view.game.is_some()}>
                <summary>{ scene.ui.game_name(choice.id) }</summary>
                <GameSettings game={choice.id} values={choice.settings.clone()} {change} deals={view.is_host()} />
            </details>
        }
    });
    let note =
        (view.stage == Stage::Playing).then(|| html! { <small>{ scene.ui.t(text::SETTINGS_NEXT_GAME) }</small> });
    html! { <>{ for forms }{ note }</> }
}

fn menu(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let playing = view.stage == Stage::Playing;
    let linked = !view.local;
    let host = view.is_host();
    let entries = [
        (playing, text::GAME_HOW, "circle-question-mark", Panel::HowToPlay),
        (true, text::SETTINGS_TITLE, "settings", Panel::Settings),
        (linked, text::PEOPLE_TITLE, "users", Panel::People),
        (linked, text::INVITE_TITLE, "qr-code", Panel::Invite),
        (linked, text::CHAT_TITLE, "message-circle", Panel::Chat),
        (linked, text::PACKS_TITLE, "package", Panel::Packs),
        (!view.standings.is_empty(), text::STANDINGS_TITLE, "trophy", Panel::Standings),
        (linked && view.leads(), text::HOST_TITLE, "sliders-horizontal", Panel::HostControls),
        (view.leads(), text::EXTRA_TIME_TITLE, "timer", Panel::ExtraTime),
        (handover::has_heir(scene), text::HANDOVER_TITLE, "crown", Panel::HandOver { then_leaves: false }),
        (playing && view.leads(), text::MENU_END_GAME_CONFIRM, "flag", Panel::EndGame),
        (linked, if host { text::MENU_CLOSE_ROOM_CONFIRM } else { text::MENU_LEAVE_CONFIRM }, "log-out", Panel::Leave),
    ];
    let buttons = entries
        .into_iter()
        .filter(|(shown, ..)| *shown)
        .map(|(_, key, symbol, panel)| button(ui.t(key)).icon(symbol).on(scene.open(panel)));
    let exit = (view.local || (host && playing)).then(|| {
        let is_unfinished = playing || (view.plan.is_some() && view.stage != Stage::Finale);
        let (key, request) = if is_unfinished {
            (text::MENU_PUT_AWAY, Request::PutAway)
        } else {
            (text::COMMON_HOME, Request::Leave(None))
        };
        button(ui.t(key)).icon("house").on(emit(&scene.services.request, request))
    });
    html! { <div class="menu">{ for buttons }{ music_switch(scene) }{ exit }</div> }
}

fn music_switch(scene: &Scene) -> Option<Html> {
    let Scene { ui, view, .. } = scene;
    let is_on = ui.preferences.get(MUSIC);
    let flip = scene.services.on(Request::SetPreference(MUSIC.name(), Settings::switch_value(!is_on).to_owned()));
    (ambience::has_company(view) && ambience::plays_music(view))
        .then(|| button(ui.t(text::APP_SETTING_MUSIC)).icon("music").pressed(is_on).on(flip))
}
