//! The clipboard and the share sheet.

use wasm_bindgen::JsValue;
use web_sys::ShareData;

use crate::bindings::navigator;
use crate::js::{self, OrWarn, settled};

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    let Some(clipboard) = navigator().clipboard() else { return false };
    settled::<JsValue>(Ok(clipboard.write_text(text))).await.or_warn("copy").is_some()
}

pub fn can_share() -> bool {
    navigator().share_method().is_some()
}

pub fn share(text: &str, url: &str) {
    let message = ShareData::new();
    message.set_text(text);
    message.set_url(url);
    js::start("share", navigator().share(&message));
}
