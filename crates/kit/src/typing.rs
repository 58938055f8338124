use parlour_browser::input;

use super::{Field, button, form, use_draft};
use crate::prelude::*;

/// Within this many of the limit, the rest are counted down.
const COUNTED_CHARS: usize = 15;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
    pub send_label: String,
    pub max_chars: usize,
    pub language: &'static str,
    #[prop_or_default]
    pub verbatim: bool,
    /// What was typed before a reload.
    #[prop_or_default]
    pub draft: String,
    #[prop_or_default]
    pub on_edit: Callback<String>,
    pub on_send: Callback<String>,
    /// For text that would be missed if it were refused.
    #[prop_or_default]
    pub keeps_text: bool,
    /// For a screen with something to look at first, which a phone's keyboard would hide.
    #[prop_or_default]
    pub waits_for_tap: bool,
}

/// A field with a send button, which takes the focus and keeps it after each entry.
#[component]
pub fn Typing(props: &Props) -> Html {
    let draft = use_draft(Some(props.draft.clone()), props.on_edit.clone());
    use_effect_with(props.waits_for_tap, |waits| _ = (!waits).then(focus));
    let typed = draft.clone();
    let on_send = props.on_send.clone();
    let keeps_text = props.keeps_text;
    let submit = Callback::from(move |()| {
        let text = typed.value();
        if !text.trim().is_empty() {
            if !keeps_text {
                typed.set(String::new());
            }
            on_send.emit(text);
        }
        // A tap on the button must not put the keyboard away.
        focus();
    });
    let left = props.max_chars.saturating_sub(draft.value().encode_utf16().count());
    let count =
        (keeps_text && left <= COUNTED_CHARS).then(|| html! { <b class="chars-left" role="status">{ left }</b> });
    let controls = html! {
        <>
            <Field
                label={props.label.clone()}
                value={draft.value()}
                max_chars={props.max_chars}
                language={props.language}
                on_input={draft.setter()}
                verbatim={props.verbatim}
            />
            { count }
            { button(props.send_label.clone()).only_icon("send-horizontal").primary().submit() }
        </>
    };
    html! { <div class="typing">{ form(submit, controls) }</div> }
}

fn focus() {
    input::focus_first(".typing input");
}
