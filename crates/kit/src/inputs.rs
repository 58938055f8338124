//! Controls beyond the one-line field.

use parlour_browser::files::File;
use parlour_core::engine::Range;
use web_sys::HtmlInputElement;

use super::icon;
use crate::prelude::*;

/// Every control that has a value keeps it under the same name.
fn value_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn text_area(label: String, value: String, on_input: &Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| value_of(&event));
    html! { <textarea {value} {oninput} aria-label={label.clone()} placeholder={label} rows="8" spellcheck="false" /> }
}

/// One choice among many, each given as its value and its wording.
pub fn select(label: String, options: Vec<(String, String)>, chosen: &str, on_change: &Callback<String>) -> Html {
    // A browser ignores `selected` on an option that somebody has picked before, so each choice gets fresh ones.
    let option = |(value, text): (String, String)| {
        html! {
            <option key={format!("{chosen}/{value}")} selected={value == chosen} value={value.clone()}>{ text }</option>
        }
    };
    html! {
        <label class="select">
            <small>{ label }</small>
            <select onchange={on_change.reform(|event: Event| value_of(&event))}>
                { for options.into_iter().map(option) }
            </select>
        </label>
    }
}

pub fn slider(label: String, range: Range, value: u32, on_input: &Callback<u32>) -> Html {
    let min = range.min.to_string();
    let max = range.max.to_string();
    let step = range.step.to_string();
    let oninput = on_input.reform(move |event: InputEvent| value_of(&event).parse().unwrap_or(value));
    html! { <input type="range" aria-label={label} {min} {max} {step} value={value.to_string()} {oninput} /> }
}

pub fn file_button(label: String, on_file: Callback<File>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        File::take_from(&event.target_unchecked_into()).into_iter().for_each(|file| on_file.emit(file));
    });
    html! {
        <label class="button file">
            { icon("upload") }
            { label }
            <input type="file" {onchange} />
        </label>
    }
}
