//! Rack Five's screens: its front pages, the table, and the results.

mod best_hand;
mod daily;
mod hub;
mod pieces;
mod preferences;
mod results;
mod reveal;
mod runs;
mod table;
mod watching;

use parlour_core::engine::{Game, GameId};
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::{Hub, Lazy, Play, Runs, Screens, part};

use crate::rules::RackFive;

const ID: GameId = RackFive::CARD.id;

// A seed link opens on the table, and needs none of these.
part!(static PAGES: fn(&Page) -> Html = rack_five_pages => Page::draw);

pub const SCREENS: Screens = Screens {
    hub: Some(|hub| Page::Front(hub).view()),
    runs: Some(Runs { write: runs::write, check: |link| Box::pin(runs::check(link)) }),
    ..Screens::new::<table::Table>(
        reveal::shoot,
        |_, finished| Page::Results(finished.clone()).view(),
        include_str!("../../sketches.html"),
    )
};

#[derive(PartialEq)]
enum Page {
    Front(Hub),
    Results(Finished),
    Watching(Play),
}

impl Page {
    fn view(self) -> Html {
        html! { <Lazy<Self> part={&PAGES} show={self} /> }
    }

    fn draw(&self) -> Html {
        match self {
            Self::Front(hub) => html! { <hub::Front ..hub.clone() /> },
            Self::Results(finished) => html! { <results::Results finished={finished.clone()} /> },
            Self::Watching(play) => html! { <watching::Watching play={play.clone()} /> },
        }
    }
}
