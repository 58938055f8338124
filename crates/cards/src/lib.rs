//! Each game's card. It is compiled here a second time, away from the game, so a card cannot name the game's code.

use parlour_core::engine::Registry;

macro_rules! cards {
    ($($game:ident $id:literal $card:literal,)+) => {
        $(
            #[path = $card]
            pub mod $game;
        )+

        pub const REGISTRY: Registry = Registry(&[$($game::CARD),+]);
    };
}

parlour_macros::each_game!(cards);
