use web_sys::HtmlInputElement;

use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: String,
    pub value: String,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub max_chars: Option<usize>,
    /// Shown in place of the label.
    #[prop_or_default]
    pub hint: Option<String>,
    #[prop_or_default]
    pub testid: Option<&'static str>,
    #[prop_or_default]
    pub language: Option<&'static str>,
    /// For words that are judged as typed: the keyboard neither corrects nor capitalises them.
    #[prop_or_default]
    pub verbatim: bool,
    /// For a secret that is typed where others can see the screen.
    #[prop_or_default]
    pub concealed: bool,
    /// What the keyboard's Enter key says.
    #[prop_or("send")]
    pub enter: &'static str,
}

/// A one-line text field, whose label shows until something is typed.
#[component]
pub fn Field(props: &FieldProps) -> Html {
    let oninput = props.on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <input
            type="text"
            class={classes!(props.concealed.then_some("concealed"))}
            value={props.value.clone()}
            {oninput}
            aria-label={props.label.clone()}
            placeholder={props.hint.clone().unwrap_or_else(|| props.label.clone())}
            maxlength={props.max_chars.map(|max| max.to_string())}
            data-testid={props.testid}
            lang={props.language}
            autocomplete="off"
            enterkeyhint={props.enter}
            autocorrect={props.verbatim.then_some("off")}
            autocapitalize={props.verbatim.then_some("none")}
            spellcheck={props.verbatim.then_some("false")}
        />
    }
}

/// A row of fields and buttons that Enter submits.
pub fn form(submitted: Callback<()>, children: Html) -> Html {
    let onsubmit = submitted.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="row fields" {onsubmit}>{ children }</form> }
}
