//! Compiled files, such as the dictionary, fetched once and shared by all that read them.

use std::cell::RefCell;

use parlour_core::packs::Asset;

use super::net;

thread_local!(static LOADED: RefCell<Vec<(String, Asset)>> = const { RefCell::new(Vec::new()) });

pub async fn load(name: &str) -> Option<Asset> {
    let known =
        || LOADED.with_borrow(|loaded| loaded.iter().find(|(held, _)| *held == name).map(|(_, bytes)| bytes.clone()));
    if known().is_none() {
        let bytes = net::fetch_bytes(&format!("packs/{name}")).await?;
        if known().is_none() {
            LOADED.with_borrow_mut(|loaded| loaded.push((name.to_owned(), bytes.into())));
        }
    }
    known()
}
