//! Typing rhymes, and what became of each.

use std::rc::Rc;

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::{Play, Typing, Ui, button, icon, use_change, use_draft, use_ui};

use crate::rules::rhymes::Verdict;
use crate::rules::{Action, MAX_WORD_CHARS, View};
use crate::text;

/// Latest first, so that it is in sight above a keyboard.
pub fn own_words(ui: &Ui, view: &View) -> Html {
    let pill = |(word, verdict): &(String, Option<Verdict>)| {
        let (class, symbol) = match verdict {
            Some(Verdict::Rhymes { .. }) => ("ok", "check"),
            Some(Verdict::NoRhyme) => ("warn", "x"),
            Some(_) => ("near", "minus"),
            None => ("pending", "loader-circle"),
        };
        let reason = verdict.map(|verdict| ui.of(text::VERDICT, verdict.name()));
        html! {
            <li key={word.clone()} {class}>
                <bdi lang="en">{ word.clone() }</bdi>
                { icon(symbol) }
                <small class={classes!((class == "ok").then_some("unseen"))}>{ reason }</small>
            </li>
        }
    };
    html! {
        <ul class="pills own-words" aria-live="polite" aria-label={ui.t(text::YOUR_WORDS)}>
            { for view.own.iter().rev().map(pill) }
        </ul>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: Rc<View>,
    pub seat: Seat,
}

#[component]
pub fn Entry(props: &Props) -> Html {
    let ui = use_ui();
    let Props { play, view, seat } = props;
    let saved = if let Some(Action::Rhyme(word)) = play.draft(*seat) { Some(word) } else { None };
    let draft = use_draft(saved, play.drafting(*seat, Action::Rhyme));
    let sounds = ui.clone();
    let judged = view.own.iter().filter_map(|(_, verdict)| *verdict).collect::<Vec<_>>();
    use_change(judged, move |_, judged| {
        sounds.sound(if matches!(judged.last(), Some(Verdict::Rhymes { .. })) { Sound::Flip } else { Sound::Miss })
    });
    let seat = *seat;
    let done = play.act_as(seat, &Action::Finish(draft.value()));
    let score = view.scores.get(seat.index()).unwrap_or(&0);
    let progress =
        ui.with(text::PROGRESS, &[&view.own.len().to_string(), &view.most_words.to_string(), &score.to_string()]);
    html! {
        <>
            <Typing
                label={ui.t(text::TYPE)}
                send_label={ui.t(text::ROUNDS_SEND)}
                max_chars={MAX_WORD_CHARS}
                language="en"
                verbatim=true
                draft={draft.value()}
                on_edit={draft.setter()}
                on_send={play.sending(seat, Action::Rhyme)}
            />
            <div class="row spread aside">
                <small>{ progress }</small>
                { button(ui.t(text::ROUNDS_DONE)).class("quiet").on(done) }
            </div>
        </>
    }
}
