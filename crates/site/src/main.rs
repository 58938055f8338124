//! Joins the app to its games. It stands apart so that neither can name the other.

fn main() {
    #[cfg(target_family = "wasm")]
    parlour::start(parlour_games::PARTS);
}
