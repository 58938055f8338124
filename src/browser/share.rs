//! The clipboard and the share sheet.

use super::js;

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    js::call_async(&js::get(&js::navigator(), "clipboard"), "writeText", &[text.into()]).await.is_ok()
}

pub fn can_share() -> bool {
    js::get(&js::navigator(), "share").is_function()
}

pub fn share(text: &str, url: &str) {
    js::start(&js::navigator(), "share", &[js::object(&[("text", text.into()), ("url", url.into())])]);
}
