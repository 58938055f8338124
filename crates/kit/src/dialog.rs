use parlour_browser::{page, taps};
use parlour_core::engine::{Stem, fill};
use web_sys::HtmlDialogElement;

use super::{button, use_screen, use_ui};
use crate::prelude::*;
use crate::text;

#[derive(Clone, Properties, PartialEq)]
pub struct DialogProps {
    pub title: String,
    /// With none, the dialog can only be answered.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    pub children: Html,
}

/// Whether the screen that a dialog belongs to is hidden under the pause.
#[derive(Clone, Copy, PartialEq)]
pub struct Covered(pub bool);

/// A modal dialog, open for as long as it is rendered and its screen shows.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let is_covered = use_context() == Some(Covered(true));
    html! {
        if !is_covered {
            <OpenDialog ..props.clone() />
        }
    }
}

#[component]
fn OpenDialog(props: &DialogProps) -> Html {
    let ui = use_ui();
    let node = use_node_ref();
    let opened = node.clone();
    use_effect_with((), move |()| {
        let opener = page::focused();
        opened.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        taps::screen_changed();
        move || {
            page::focus(opener);
            taps::screen_changed();
        }
    });
    use_screen(props.title.clone());
    let close = props.on_close.clone();
    let reopened = node.clone();
    let onclose = Callback::from(move |_: Event| match &close {
        Some(close) => close.emit(()),
        None => drop(reopened.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())),
    });
    let close = props.on_close.clone().unwrap_or_default();
    let onclick = Callback::from(move |event: MouseEvent| {
        if event.target_dyn_into::<HtmlDialogElement>().is_some() {
            close.emit(());
        }
    });
    html! {
        <dialog ref={node} aria-label={props.title.clone()} {onclose} {onclick}>
            <div class="sheet" tabindex="-1" autofocus=true>
                <header>
                    <h2>{ props.title.clone() }</h2>
                    { props.on_close.clone().map(|close| button(ui.t(text::COMMON_CLOSE)).only_icon("x").on(close)) }
                </header>
                { props.children.clone() }
            </div>
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    /// The text is under `KEY.title`, `KEY.body` and `KEY.confirm`.
    pub text: Stem,
    #[prop_or_default]
    pub about: String,
    pub on_confirm: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let ui = use_ui();
    let text = |part: &str| fill(&ui.of(props.text, part), &[&props.about]);
    let confirm = props.on_confirm.clone();
    let close = props.on_close.clone();
    let confirmed = Callback::from(move |()| {
        close.emit(());
        confirm.emit(());
    });
    html! {
        <Dialog title={text("title")} on_close={props.on_close.clone()}>
            <p>{ text("body") }</p>
            <div class="row end">
                { button(ui.t(text::COMMON_CANCEL)).on(props.on_close.clone()) }
                { button(text("confirm")).primary().on(confirmed) }
            </div>
        </Dialog>
    }
}
