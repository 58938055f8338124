use parlour_browser::audio::Sound;
use parlour_core::engine::Text;
use parlour_core::room::limits::MAX_CHAT_CHARS;
use parlour_core::room::{ChatLine, Command, RoomView};
use parlour_kit::prelude::*;
use parlour_kit::{Field, Ui, avatar, button, form, segments, use_change};

use super::{Scene, SceneProps};
use crate::text;

/// How many lines have arrived since the chat was last open. While it is closed, each new one also shows as a toast.
#[hook]
pub fn use_unread(ui: &Ui, view: &RoomView, open: bool) -> usize {
    let latest = view.chat.last();
    let read_until = use_mut_ref(|| latest.map(|line| line.at_ms));
    if open {
        read_until.replace(latest.map(|line| line.at_ms));
    }
    let ui = ui.clone();
    let line = latest.filter(|_| !open).map(|line| format!("{}: {}", line.author.name, line.text));
    use_change(latest.map(|line| line.at_ms), move |before, now| {
        if let Some(line) = line.filter(|_| now > before) {
            ui.sound(Sound::Chime);
            ui.toast.emit(line);
        }
    });
    let read_until = *read_until.borrow();
    view.chat.iter().filter(|line| Some(line.at_ms) > read_until).count()
}

#[component]
pub fn Chat(props: &SceneProps) -> Html {
    let Scene { ui, view, send, .. } = &props.scene;
    let text = use_state(String::new);
    let wants_team = use_state(|| false);
    let has_team = view.game.as_ref().is_some_and(|frame| frame.has_team);
    let team_only = has_team && *wants_team;
    let send = send.clone();
    let field = text.clone();
    let say = Callback::from(move |()| {
        if !field.trim().is_empty() {
            send.emit(Command::Chat { text: (*field).clone(), team_only });
            field.set(String::new());
        }
    });
    let audience = |key: Text, team: bool| {
        let setter = wants_team.setter();
        (ui.t(key), team_only == team, Callback::from(move |()| setter.set(team)))
    };
    let audiences = has_team.then(|| {
        let choices = vec![audience(text::CHAT_EVERYONE, false), audience(text::CHAT_TEAM, true)];
        segments(ui.t(text::CHAT_AUDIENCE), choices)
    });
    let setter = text.setter();
    let composer = html! {
        <>
            <Field
                label={ui.t(text::CHAT_MESSAGE)}
                value={(*text).clone()}
                max_chars={MAX_CHAT_CHARS}
                on_input={move |text| setter.set(text)}
            />
            { button(ui.t(text::CHAT_SEND)).only_icon("send-horizontal").primary().submit() }
        </>
    };
    html! {
        <>
            <div class="scroller chat" role="log" tabindex="0" aria-label={ui.t(text::CHAT_TITLE)}>
                if view.chat.is_empty() {
                    <p>{ ui.t(text::CHAT_EMPTY) }</p>
                } else {
                    <ul>{ for view.chat.iter().map(|line| chat_line(ui, line)) }</ul>
                }
            </div>
            { audiences }
            { form(say, composer) }
        </>
    }
}

fn chat_line(ui: &Ui, line: &ChatLine) -> Html {
    html! {
        <li key={line.at_ms}>
            { avatar(&line.author) }
            <div>
                <small>
                    <bdi>{ line.author.name.clone() }</bdi>
                    { line.audience.as_ref().map(|_| format!(" · {}", ui.t(text::CHAT_TEAM))) }
                </small>
                <bdi>{ line.text.clone() }</bdi>
            </div>
        </li>
    }
}
