//! Compiled files, such as the dictionary, fetched once and shared by all that read them.

use std::cell::RefCell;

use parlour_core::packs::Asset;

use super::{js, page};

thread_local!(static LOADED: RefCell<Vec<(&'static str, Asset)>> = const { RefCell::new(Vec::new()) });

pub async fn load(name: &'static str) -> Option<Asset> {
    let known =
        || LOADED.with_borrow(|loaded| loaded.iter().find(|(held, _)| *held == name).map(|(_, bytes)| bytes.clone()));
    if known().is_none() {
        let buffer = js::call_async(&page::fetch(&format!("packs/{name}")).await?, "arrayBuffer", &[]).await.ok()?;
        if known().is_none() {
            LOADED.with_borrow_mut(|loaded| loaded.push((name, js_sys::Uint8Array::new(&buffer).to_vec().into())));
        }
    }
    known()
}
