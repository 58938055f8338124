use parlour_core::engine::{GameId, Settings};
use parlour_kit::Loading;
use parlour_kit::prelude::*;

use crate::games::use_game;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameId,
    /// With none, the panel stands among the packs.
    #[prop_or_default]
    pub settings: Option<Settings>,
}

/// A game's own panel for what it keeps on the device.
#[component]
pub fn Supplies(props: &Props) -> Html {
    let game = use_game(Some(props.game));
    let panel = game.map(|game| game.screens.supplies?(props.settings.as_ref()));
    panel.map_or_else(Loading::view, Option::unwrap_or_default)
}
