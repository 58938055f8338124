use parlour_browser::{page, share};

use super::{QrCode, Ui, button};
use crate::prelude::*;
use crate::text;

/// `address` is all that follows the `?`.
pub fn link_to(address: &str) -> String {
    format!("{}?{address}", page::base_url())
}

/// Opens the share sheet, or else copies the message and its link.
pub fn send_link(ui: &Ui, url: String, message: String) -> Callback<()> {
    if share::can_share() {
        Callback::from(move |()| share::share(&message, &url))
    } else {
        ui.copier_saying(format!("{message}\n{url}"), text::COMMON_COPIED_FOR_CHAT)
    }
}

/// A link into the app as a QR code, for the share sheet and for the clipboard.
pub fn share_link(ui: &Ui, url: String, message: String) -> Html {
    let share_button = button(ui.t(text::COMMON_SHARE)).icon("share-2").primary();
    html! {
        <>
            <p class="message">{ message.clone() }</p>
            <div class="code">
                <QrCode text={url.clone()} label={ui.t(text::SEED_CODE)} testid="game-link" />
            </div>
            <div class="row centre">
                { share::can_share().then(|| share_button.on(send_link(ui, url.clone(), message))) }
                { button(ui.t(text::PARTY_COPY)).icon("copy").on(ui.copier(url)) }
            </div>
        </>
    }
}
