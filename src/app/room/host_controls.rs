//! What only the host can do to a game and to the room.

use parlour_core::engine::{Pace, Seat, Setting, SettingKind, Settings};
use parlour_core::room::{Command, RoomOptions, Stage};

use super::{Panel, Scene};
use crate::prelude::*;
use crate::ui::{button, settings_form};

const PACES: [(Pace, &str); 3] = [(Pace::Normal, "normal"), (Pace::Doubled, "doubled"), (Pace::Off, "off")];
const OPTIONS: &[Setting] = &[
    Setting::new("timers", SettingKind::Choice { options: &[PACES[0].1, PACES[1].1, PACES[2].1] }),
    Setting::new("locked", SettingKind::Switch { default: false }),
    Setting::new("secrets", SettingKind::Switch { default: false }),
    Setting::new("filter", SettingKind::Switch { default: false }),
];

fn as_settings(options: RoomOptions) -> Settings {
    Settings::default()
        .with("timers", PACES.iter().find(|(pace, _)| *pace == options.pace).map_or("", |(_, name)| name))
        .with("locked", Settings::switch_value(options.locked))
        .with("secrets", Settings::switch_value(options.spectators_see_secrets))
        .with("filter", Settings::switch_value(options.family_filter))
}

fn as_options(settings: &Settings) -> RoomOptions {
    RoomOptions {
        pace: PACES.iter().find(|(_, name)| *name == settings.text("timers")).map_or(Pace::Normal, |(pace, _)| *pace),
        locked: settings.is_on("locked"),
        spectators_see_secrets: settings.is_on("secrets"),
        family_filter: settings.is_on("filter"),
    }
}

pub fn host_controls(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let options = view.options;
    let change = scene.send.reform(move |(key, value): (&str, String)| {
        Command::SetOptions(as_options(&as_settings(options).with(key, &value)))
    });
    let game = view.game.as_ref().filter(|_| view.stage == Stage::Playing).map(|frame| {
        let paused = frame.pause.is_some();
        let absent = Seat::all(frame.seats.len()).zip(&frame.seats).filter(|(_, seat)| !seat.present && !frame.informal);
        let bots = absent.map(|(seat, holder)| button(ui.with("host.bot", &[&holder.player.person.name])).icon("bot").on(scene.on(Command::GiveToBot(seat))));
        html! {
            <div class="menu">
                { button(ui.t(if paused { "pause.resume" } else { "host.pause" })).icon(if paused { "play" } else { "pause" }).on(scene.on(Command::Pause(!paused))) }
                { button(ui.t("host.add-time")).icon("timer").disabled(scene.snapshot.clock.is_none()).on(scene.on(Command::AddTime)) }
                { button(ui.t("host.skip")).icon("skip-forward").disabled(paused).on(scene.on(Command::Skip)) }
                { button(ui.t("menu.end-game.confirm")).icon("flag").on(scene.open(Panel::EndGame)) }
                { for bots }
            </div>
        }
    });
    html! {<>
        { game }
        { settings_form(ui, "host", OPTIONS, &as_settings(options), Some(&change)) }
        { button(ui.t("people.title")).icon("users").on(scene.open(Panel::People)) }
    </>}
}
