use parlour_browser::locks;
use parlour_core::engine::GameId;
use parlour_core::records::keys;
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Ui, button, emit, icon, setter, use_loaded, use_ui};

use crate::saved::{self, SavedRoom};
use crate::services::{Request, Services, use_services};
use crate::session::Opening;
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Lists only this game's matches.
    pub game: Option<GameId>,
}

/// Unfinished matches and open rooms, to carry on with or throw away.
#[component]
pub fn SavedGames(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let doomed = use_state(|| None::<String>);
    let store = services.store.clone();
    let rooms = use_loaded(services.revision, move || async move { saved::rooms(&store).await });
    let ask = setter(&doomed);
    let wanted = |room: &&SavedRoom| props.game.is_none() || room.game.as_ref() == Ok(&props.game);
    let rows: Vec<Html> = rooms.iter().flatten().filter(wanted).map(|room| row(&ui, &services, room, &ask)).collect();

    let confirm = (*doomed).clone().map(|room| {
        let store = services.store.clone();
        let ui = ui.clone();
        let changed = services.on(Request::ReadProfile);
        let delete = Callback::from(move |()| {
            let store = store.clone();
            let ui = ui.clone();
            let room = room.clone();
            let changed = changed.clone();
            yew::platform::spawn_local(async move {
                match locks::take(&room, locks::RELOAD_MS).await {
                    Some(_lock) => store.write(keys::delete_room(&room)),
                    None => ui.toast.emit(ui.t(text::SAVED_OTHER_TAB)),
                }
                changed.emit(());
            });
        });
        html! { <Confirm text={text::SAVED_DELETE} on_confirm={delete} on_close={emit(&ask, None)} /> }
    });
    html! {
        if !rows.is_empty() {
            <section>
                <h2>{ ui.t(text::SAVED_TITLE) }</h2>
                <ul class="stack">{ for rows.into_iter() }</ul>
                { confirm }
            </section>
        }
    }
}

fn row(ui: &Ui, services: &Services, room: &SavedRoom, ask: &Callback<Option<String>>) -> Html {
    let title = match &room.game {
        Ok(Some(game)) => ui.game_name(*game),
        Ok(None) if room.plan.is_some() => ui.t(text::PLAN_EVENING),
        Ok(None) => ui.t(text::SAVED_ROOM),
        Err(reason) => ui.say(reason),
    };
    let company = if room.local { ui.t(text::SAVED_ONE_DEVICE) } else { ui.count(text::SAVED_DEVICES, room.devices) };
    let played = room.plan.as_ref().map(|plan| (plan.played, plan.games.len()));
    let company = match room.unfinished.as_ref().map_or(played, |game| game.progress) {
        Some((turn, turns)) => format!("{company} · {turn} / {turns}"),
        None => company,
    };
    let resume = services.on(Request::Open(Opening::Resume { room: room.id.clone() }));
    let delete = button(ui.t(text::SAVED_DELETE_CONFIRM))
        .only_icon("trash-2")
        .class("quiet")
        .on(emit(ask, Some(room.id.clone())));
    html! {
        <li class="saved">
            { icon(if room.local { "tablet" } else { "users" }) }
            <div>
                <strong>{ title }</strong>
                <small>
                    { company }
                    if room.played_ms > 0 {
                        { format!(" · {}", ui.time(room.played_ms)) }
                    }
                </small>
            </div>
            { button(ui.t(text::SAVED_CONTINUE)).primary().disabled(room.game.is_err()).on(resume) }
            { delete }
        </li>
    }
}
