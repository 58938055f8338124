//! Which page a link opens, and the parts that those pages share.

use parlour_cards::REGISTRY;
use parlour_core::engine::{GameId, Refusal};
use parlour_core::library::table::read_table;
use parlour_core::library::{GameLink, Today};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, icon};

use super::GamePage;
use super::challenge::ChallengePage;
use super::daily::DailyPage;
use super::links::LinkProblem;
use crate::text;

pub fn link_page(address: &str) -> Html {
    page_for(address, || {
        let link = GameLink::read(REGISTRY, address)?;
        let table = read_table(address)?;
        Ok(if GameLink::has_score(address) {
            html! { <ChallengePage key={address} address={address.to_owned()} {link} {table} /> }
        } else {
            html! { <GamePage key={address} game={link.game} {link} /> }
        })
    })
}

pub fn daily_page(address: &str) -> Html {
    page_for(address, || {
        let today = Today::read(address)?;
        let table = read_table(address)?;
        Ok(html! { <DailyPage key={address} address={address.to_owned()} {today} {table} /> })
    })
}

fn page_for(address: &str, draw: impl FnOnce() -> Result<Html, Refusal>) -> Html {
    // A key counts only among siblings.
    let page = draw().unwrap_or_else(|problem| html! { <LinkProblem {problem} address={address.to_owned()} /> });
    html! { <>{ page }</> }
}

/// The way in. With no `start` it is shut.
pub fn play_button(label: String, note: String, is_main: bool, start: Option<Callback<()>>) -> Html {
    let onclick = start.map(|start| start.reform(drop));
    html! {
        <button
            class={classes!("door", "link-play", is_main.then_some("primary"))}
            data-testid="link-play"
            disabled={onclick.is_none()}
            {onclick}
        >
            { icon("play") }
            <strong>{ label }</strong>
            <small>{ note }</small>
        </button>
    }
}

/// A game on one device starts with no instructions, and whoever follows a link may never have seen it.
pub fn primer(ui: &Ui, game: GameId) -> Html {
    let step = |number: usize| html! { <li>{ ui.of_game(game, &format!("step.{number}")) }</li> };
    html! { <ol class="steps" aria-label={ui.t(text::GAME_HOW)}>{ for (1..=3).map(step) }</ol> }
}
