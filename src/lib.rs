//! The app around the games: its routes, its pages, and the driver between a room and the browser.
#![cfg(target_family = "wasm")]

mod app;
mod contest;
mod games;
mod library;
mod outcome;
mod pages;
mod parts;
mod profile;
mod room;
mod saved;
mod services;
mod session;

use parlour_browser::page;
use parlour_kit::GamePart;

pub fn start(games: &'static [GamePart]) {
    page::report_panics();
    games::register(games);
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}

/// The keys of its interface text, and of what lies below it.
pub mod text {
    pub use parlour_kit::text::*;

    parlour_macros::texts!("app/pages");
}
