//! Short messages that show over everything and go by themselves.

use gloo::timers::callback::Timeout;
use parlour_browser::page;
use parlour_kit::notice;
use parlour_kit::prelude::*;

const SHOWN_MS: u32 = 4500;
const MOST_SHOWN: usize = 2;

#[derive(Default)]
pub struct Toasts {
    shown: Vec<Toast>,
    last_id: u32,
}

struct Toast {
    id: u32,
    text: String,
    /// Dropping it cancels it.
    _expiry: Timeout,
}

impl Toasts {
    pub fn show(&mut self, text: String, over: Callback<u32>) {
        self.shown.retain(|earlier| earlier.text != text);
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN - 1));
        self.last_id += 1;
        let id = self.last_id;
        self.shown.push(Toast { id, text, _expiry: Timeout::new(SHOWN_MS, move || over.emit(id)) });
        page::raise_above_dialogs(".toasts");
    }

    pub fn hide(&mut self, id: u32) {
        self.shown.retain(|toast| toast.id != id);
    }

    pub fn hide_all(&mut self) {
        self.shown.clear();
    }

    /// `warning` stays for as long as it is given.
    pub fn view(&self, warning: Option<String>) -> Html {
        let toasts =
            self.shown.iter().map(|Toast { id, text, .. }| html! { <p class="toast" key={*id}>{ text.clone() }</p> });
        html! {
            <div class="toasts" popover="manual" aria-live="polite">
                { warning.map(|text| notice("warn", "hard-drive", text, Html::default())) }
                <>{ for toasts }</>
            </div>
        }
    }
}
