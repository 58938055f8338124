//! The page of a link with a score: who has played, and one button.

use parlour_browser::store::Store;
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameCard, Origin, Refusal, require, to_wire};
use parlour_core::library::{ALONE, Contest, Entrant, GameLink};
use parlour_kit::prelude::*;
use parlour_kit::{Loading, Ui, figure, use_loaded, use_ui, warning};

use super::link_page::{play_button, primer};
use super::links::copy_for_app;
use super::supplies::Supplies;
use super::waiting_link::{lack_notice, use_lack};
use super::{GamePage, art, bar_to_home};
use crate::contest::{self, Boast, First, Standing};
use crate::games::{self, use_game};
use crate::services::{Request, Services, use_services};
use crate::session::Opening;
use crate::text;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub address: String,
    pub link: GameLink,
    pub table: Vec<Entrant>,
}

#[derive(Clone, PartialEq)]
struct Known {
    first: First,
    /// `None` for a score that does not compare, which only links of the first release carry.
    standing: Option<Standing>,
    /// Why the link's score is not believed.
    doubt: Option<Refusal>,
}

#[component]
pub fn ChallengePage(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let link = &props.link;
    let loaded = use_game(Some(link.game));
    let lack = use_lack(link.game, &link.settings, Some(&props.address));
    let is_gathering = use_state(|| false);
    let known = use_loaded((services.revision, loaded.is_ok()), {
        let store = services.store.clone();
        let props = props.clone();
        move || async move { find_out(&store, &props).await }
    });
    let Some(game) = REGISTRY.find(link.game) else { return Html::default() };
    if *is_gathering {
        return html! { <GamePage game={link.game} link={link.clone()} /> };
    }
    let settled = game.settled(&link.settings, ALONE, true);
    let body = loaded.map_or_else(Loading::view, |loaded| {
        let Some((known, lack)) = (*known).clone().flatten().zip(lack) else { return Html::default() };
        let minutes = (loaded.rules.in_form(&settled).minutes)(&settled, ALONE);
        let length = ui.with(text::GAME_LENGTH, &[&minutes.to_string()]);
        let is_for_one =
            known.standing.is_some() || (game.check_start(&settled, 1).is_ok() && !game.is_informal(&settled, 1));
        let way_in = if is_for_one {
            way_in(&ui, &services, link, &known, length, lack.is_none())
        } else {
            let gather = Callback::from(move |()| is_gathering.set(true));
            play_button(ui.t(text::CONTEST_WITH_GROUP), ui.t(text::CONTEST_WITH_GROUP_HELP), true, Some(gather))
        };
        html! {
            <>
                { known.doubt.as_ref().map(|doubt| warning(ui.say(doubt))) }
                { scores(&ui, &services, game, link, &known) }
                { lack.as_ref().map(|lack| lack_notice(&ui, &services, lack)) }
                if lack.is_some() {
                    <Supplies game={game.id} settings={link.settings.clone()} />
                }
                { way_in }
                { (known.first == First::ToCome).then(|| primer(&ui, game.id)) }
            </>
        }
    });
    html! {
        <main class="page narrow challenge" tabindex="-1">
            { bar_to_home(&ui, &services, ui.game_title(game.id)) }
            <div class="pitch">
                <span class="art" aria-hidden="true">{ art(&ui, game) }</span>
                <p>{ ui.of_game(game.id, "tagline") }</p>
            </div>
            { body }
            { copy_for_app(&ui, &props.address) }
        </main>
    }
}

/// `None` until the game has loaded.
async fn find_out(store: &Store, props: &Props) -> Option<Known> {
    let game = games::load(props.link.game).await?.rules.card;
    let (table, doubt) = match believed_table(props).await {
        Ok(table) => (table, None),
        Err(doubt) => (Vec::new(), Some(doubt)),
    };
    let Some(contest) = Contest::of_link(game, &props.link) else {
        return Some(Known { first: First::ToCome, standing: None, doubt });
    };
    let first = contest::first_attempt(store, &contest).await;
    let heard = contest::hear(store, &contest.id(), &table).await;
    Some(Known { standing: Some(Standing::new(contest.id(), first.entered().cloned(), heard)), first, doubt })
}

/// A score that comes with its moves is played out again. One with no table is a table of one.
async fn believed_table(Props { link, table, .. }: &Props) -> Result<Vec<Entrant>, Refusal> {
    let origin = link.origin.as_ref().ok_or(text::SEED_DAMAGED)?;
    let runs = games::load(link.game).await.and_then(|loaded| loaded.screens.runs);
    let name = match runs.filter(|_| !origin.run.is_empty()) {
        Some(runs) => (runs.check)(link.clone()).await?,
        None => String::new(),
    };
    match (origin.beat, table.first()) {
        (Some(score), None) => Ok(vec![Entrant::new(to_wire(&(score, &origin.run)), &name, score, Vec::new())]),
        (Some(score), Some(sender)) => require(sender.score == score, text::SEED_DAMAGED).map(|()| table.clone()),
        (None, _) => Ok(table.clone()),
    }
}

fn scores(ui: &Ui, services: &Services, game: &'static GameCard, link: &GameLink, known: &Known) -> Option<Html> {
    let Some((standing, contest)) = known.standing.clone().zip(Contest::of_link(game, link)) else {
        let score = link.origin.as_ref()?.beat.filter(|_| known.doubt.is_none())?;
        return Some(
            html! { <div class="figures target">{ figure(ui.t(text::SEED_TO_BEAT), score.to_string(), None) }</div> },
        );
    };
    contest::panel(ui, services, &Boast::of_game(ui, &contest, standing, None))
}

fn way_in(ui: &Ui, services: &Services, link: &GameLink, known: &Known, length: String, is_ready: bool) -> Html {
    let origin =
        if known.doubt.is_some() { link.origin.clone().map(Origin::without_score) } else { link.origin.clone() };
    let afresh = Opening::Local { link: GameLink { origin, ..link.clone() }, friends: Vec::new() };
    let has_entered = known.standing.as_ref().is_some_and(|standing| standing.own.is_some());
    let (label, note, opening) = match &known.first {
        First::ToCome => (text::CONTEST_PLAY, format!("{length} {}", ui.t(text::CONTEST_ONE_GO)), afresh),
        First::UnderWay { room, .. } => {
            (text::CONTEST_CARRY_ON, ui.t(text::CONTEST_UNDER_WAY), Opening::Resume { room: room.clone() })
        }
        First::Over { .. } => (text::CONTEST_PRACTISE, ui.t(text::CONTEST_SPENT), afresh),
    };
    play_button(ui.t(label), note, !has_entered, is_ready.then(|| services.on(Request::Open(opening))))
}
