//! Typing rhymes, and what became of each.

use parlour_core::engine::Seat;
use parlour_core::games::rhyme_time::{Action, MAX_WORD_CHARS, View};
use parlour_core::packs::rhymes::Verdict;

use crate::browser::audio::Sound;
use crate::browser::input;
use crate::prelude::*;
use crate::screens::Play;
use crate::ui::{Field, Ui, button, form, icon, use_change, use_editor, use_ui};

/// Latest first, so that it is in sight above a keyboard.
pub fn own_words(ui: &Ui, view: &View) -> Html {
    let pill = |(word, verdict): &(String, Option<Verdict>)| {
        let (class, symbol) = match verdict {
            Some(Verdict::Rhymes { .. }) => ("ok", "check"),
            Some(_) => ("warn", "x"),
            None => ("pending", "loader-circle"),
        };
        let reason = verdict.map(|verdict| ui.t(&format!("rhyme-time.verdict.{}", verdict.name())));
        html! { <li key={word.clone()} {class}><bdi lang="en">{ word.clone() }</bdi>{ icon(symbol) }<small class={classes!((class == "ok").then_some("unseen"))}>{ reason }</small></li> }
    };
    html! { <ul class="pills own-words" aria-live="polite" aria-label={ui.t("rhyme-time.your-words")}>{ for view.own.iter().rev().map(pill) }</ul> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: View,
    pub seat: Seat,
}

#[component]
pub fn Entry(props: &Props) -> Html {
    let (ui, Props { play, view, seat }) = (use_ui(), props);
    let (typed, editor) = use_editor::<Option<String>>();
    let text = (*typed)
        .clone()
        .or_else(|| if let Action::Rhyme(word) = play.draft(*seat)? { Some(word) } else { None })
        .unwrap_or_default();
    use_effect_with((), |()| input::focus_first(".rhyme input"));
    let (sounds, judged) = (ui.clone(), view.own.iter().filter_map(|(_, verdict)| *verdict).collect::<Vec<_>>());
    use_change(judged, move |_, judged| {
        sounds.sound(if matches!(judged.last(), Some(Verdict::Rhymes { .. })) { Sound::Flip } else { Sound::Miss })
    });
    let (drafter, seat) = (play.clone(), *seat);
    let edit = Callback::from(move |word: String| {
        drafter.keep_draft(seat, &Action::Rhyme(word.clone()));
        editor.edit(|typed| *typed = Some(word));
    });
    let (send, clear, is_empty) =
        (play.act_as(seat, &Action::Rhyme(text.clone())), edit.clone(), text.trim().is_empty());
    let submit = Callback::from(move |()| {
        if !is_empty {
            send.emit(());
            clear.emit(String::new());
        }
        // A tap on the button must not put the keyboard away.
        input::focus_first(".rhyme input");
    });
    let progress = ui.with(
        "rhyme-time.progress",
        &[
            &view.own.len().to_string(),
            &view.most_words.to_string(),
            &view.scores.get(seat.index()).unwrap_or(&0).to_string(),
        ],
    );
    html! {<>
        { form(submit, html! {<>
            <Field label={ui.t("rhyme-time.type")} value={text} max_chars={MAX_WORD_CHARS} language="en" on_input={edit} verbatim=true />
            { button(ui.t("rhyme-time.send")).only_icon("send-horizontal").primary().submit() }
        </>}) }
        <div class="row spread aside"><small>{ progress }</small>{ button(ui.t("rounds.done")).class("quiet").on(play.act_as(seat, &Action::Done)) }</div>
    </>}
}
