//! Undercover's screens: the board, the key, a phone each, and the key card.

mod bars;
mod clues;
mod detail;
mod dialogs;
mod gestures;
mod grid;
mod key_card;
mod lettering;
mod lineup;
mod mission;
mod reveal;
mod sides;
mod sounds;
mod table;
mod word_card;

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use parlour_browser::assets;
use parlour_core::engine::Actor;
use parlour_core::packs::Fetched;
use parlour_kit::prelude::*;
use parlour_kit::{Play, Screens, Ui, icon};

use crate::rules::associations::is_file;
use crate::rules::{Action, Colour, Team, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    read_code: Some(key_card::read),
    fetch: Some(|_, key| Box::pin(fetch_associations(key))),
    second: Some(&mission::SCREENS),
    ..Screens::new::<table::Table>(reveal::shoot, detail::detail, include_str!("../../sketches.html"))
};

const RETRY_MS: u32 = 5000;

/// A game may be waiting for a clue, so it is tried until it comes.
async fn fetch_associations(key: String) -> Fetched {
    parlour_core::engine::require(is_file(&key), text::REFUSAL_NO_ASSET)?;
    loop {
        match assets::load(&key).await {
            Some(bytes) => return Ok(bytes),
            None => TimeoutFuture::new(RETRY_MS).await,
        }
    }
}

/// All that a part of the screen is drawn from.
#[derive(Clone, PartialEq)]
struct Scene {
    ui: Ui,
    play: Play,
    view: Rc<View>,
}

impl Scene {
    /// A callback for an action, if one of this device's identities may take it.
    fn action(&self, may: impl Fn(Actor) -> bool, action: &Action) -> Option<Callback<()>> {
        Some(self.play.act(self.play.actor(may)?, action))
    }

    /// For a team whose clues the computer gives.
    fn computer(&self, team: Team) -> Option<Html> {
        let name = self.ui.t(text::COMPUTER);
        self.view.computer_spymasters[team as usize].then(|| {
            html! {
                <li>
                    { icon("bot") }
                    <span>{ name }</span>
                </li>
            }
        })
    }

    fn team_name(&self, team: Team) -> String {
        self.ui.of(text::COLOUR, team.name())
    }
}

/// Each colour has a shape too, for those who cannot tell the colours apart.
fn mark(colour: Colour) -> Html {
    icon(match colour {
        Colour::Red => "diamond",
        Colour::Blue => "circle",
        Colour::Bystander => "minus",
        Colour::Assassin => "skull",
        Colour::Agent => "check",
    })
}
