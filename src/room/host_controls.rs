//! What only the host can do to a game and to the room.

use parlour_core::engine::{Key, Pace, Seat, Setting, Settings};
use parlour_core::room::{Command, GameFrame, RoomOptions, Stage};
use parlour_kit::prelude::*;
use parlour_kit::{button, settings_form};

use super::{Panel, Scene};
use crate::profile::FAMILY;
use crate::text;

const TIMERS: Key<Pace> = Key::choice("timers");
const LOCKED: Key<bool> = Key::switch("locked", false);
const SECRETS: Key<bool> = Key::switch("secrets", false);
const FILTER: Key<bool> = Key::switch("filter", false);
const OPTIONS: &[Setting] = &[TIMERS.setting, LOCKED.setting, SECRETS.setting, FAMILY.setting, FILTER.setting];

fn as_settings(options: RoomOptions) -> Settings {
    Settings::default()
        .set(TIMERS, options.pace)
        .set(LOCKED, options.locked)
        .set(SECRETS, options.spectators_see_secrets)
        .set(FAMILY, options.is_easy)
        .set(FILTER, options.family_filter)
}

fn as_options(settings: &Settings) -> RoomOptions {
    RoomOptions {
        pace: settings.get(TIMERS),
        locked: settings.get(LOCKED),
        spectators_see_secrets: settings.get(SECRETS),
        family_filter: settings.get(FILTER),
        is_easy: settings.get(FAMILY),
    }
}

pub fn host_controls(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let options = view.options;
    let change = scene.send.reform(move |(key, value): (&str, String)| {
        let changed = as_options(&as_settings(options).with(key, &value));
        Command::SetOptions(if key == FAMILY.name() { changed.for_family(changed.is_easy) } else { changed })
    });
    let game = view.game.as_ref().filter(|_| view.stage == Stage::Playing).map(|frame| game_controls(scene, frame));
    html! {
        <>
            { game }
            { settings_form(ui, "host", OPTIONS, &as_settings(options), Some(&change)) }
            <div class="menu">
                { button(ui.t(text::PEOPLE_TITLE)).icon("users").on(scene.open(Panel::People)) }
                { view.is_host().then(|| button(ui.t(text::KNOWN_TITLE)).icon("history").on(scene.open(Panel::Known))) }
            </div>
        </>
    }
}

fn game_controls(scene: &Scene, frame: &GameFrame) -> Html {
    let ui = &scene.ui;
    let paused = frame.pause.is_some();
    let pause = button(ui.t(if paused { text::PAUSE_RESUME } else { text::HOST_PAUSE })).icon(if paused {
        "play"
    } else {
        "pause"
    });
    let add_time = button(ui.t(text::HOST_ADD_TIME)).icon("timer").disabled(scene.snapshot.clock.is_none());
    let absent = Seat::all(frame.seats.len()).zip(&frame.seats).filter(|(_, seat)| !seat.present && !frame.informal);
    let bots = absent.map(|(seat, holder)| {
        button(ui.with(text::HOST_BOT, &[&holder.player.person.name]))
            .icon("bot")
            .on(scene.on(Command::GiveToBot(seat)))
    });
    html! {
        <div class="menu">
            { pause.on(scene.on(Command::Pause(!paused))) }
            { add_time.on(scene.on(Command::AddTime)) }
            { button(ui.t(text::HOST_SKIP)).icon("skip-forward").disabled(paused).on(scene.on(Command::Skip)) }
            { button(ui.t(text::MENU_END_GAME_CONFIRM)).icon("flag").on(scene.open(Panel::EndGame)) }
            { for bots }
        </div>
    }
}
