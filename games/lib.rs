//! Every game in `Cargo.toml`: whole for the native tools, and as parts to load for the app.

#[cfg(not(target_family = "wasm"))]
macro_rules! list {
    ($($game:ident $id:literal $card:literal,)+) => {
        $(pub use $game;)+

        pub const GAMES: parlour_core::sim::Games = parlour_core::games![$($game::Rules),+];
        pub const RECIPES: &[parlour_content::Recipe] = &[$($game::content::RECIPE),+];
    };
}

#[cfg(target_family = "wasm")]
macro_rules! list {
    ($($game:ident $id:literal $card:literal,)+) => {
        use parlour_core::engine::{GameEntry, GameId};
        use parlour_kit::{GamePart, LoadedGame};

        pub static PARTS: &[GamePart] = &[$(
            GamePart {
                id: GameId::new($id),
                part: {
                    parlour_kit::part!(static PART: &'static LoadedGame = $game => const {
                        &LoadedGame { rules: GameEntry::of::<$game::Rules>(), screens: $game::screens::SCREENS }
                    });
                    &PART
                },
            }
        ),+];
    };
}

parlour_macros::each_game!(list);
