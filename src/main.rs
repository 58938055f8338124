//! Parlour in the browser. Imports run one way: `app`, `screens`, `ui`, `browser`, and then the core crate.

mod app;
mod browser;
mod prelude;
mod screens;
mod ui;

fn main() {
    browser::page::report_panics();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
