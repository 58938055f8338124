//! Today's Parlour: its legs, the way into the next, and at the end its table.

use parlour_browser::store::Store;
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameCard, Scorecard};
use parlour_core::library::{Contest, Daily, Entrant, Today};
use parlour_kit::prelude::*;
use parlour_kit::{Errand, Ui, figure, use_desk, use_loaded, use_ui};

use super::daily_door::{dailies, streak};
use super::link_page::{play_button, primer};
use super::links::copy_for_app;
use super::{art, bar_to_home};
use crate::contest::{self, Boast, First, Standing};
use crate::games::use_game;
use crate::services::use_services;
use crate::text;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub address: String,
    pub today: Today,
    pub table: Vec<Entrant>,
}

#[derive(PartialEq)]
struct Leg {
    contest: Contest,
    first: First,
}

#[derive(PartialEq)]
struct Progress {
    legs: Vec<Leg>,
    standing: Standing,
    dailies: Vec<Daily>,
}

impl Leg {
    fn is_over(&self) -> bool {
        matches!(self.first, First::Over { .. })
    }

    fn scorecard(&self) -> Option<&Scorecard> {
        self.first.entered().filter(|entered| entered.contest == self.contest.id()).map(|entered| &entered.scorecard)
    }
}

#[component]
pub fn DailyPage(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let desk = use_desk();
    let progress = use_loaded(services.revision, {
        let store = services.store.clone();
        let props = props.clone();
        let ui = ui.clone();
        move || async move { catch_up(&ui, &store, &props).await }
    });
    let next = progress.iter().flat_map(|progress| &progress.legs).find(|leg| !leg.is_over());
    // It arrives while its steps are read.
    let _ = use_game(next.map(|leg| leg.contest.game.id));
    let date = ui.date(props.today.date);
    let body = progress.as_ref().map(|Progress { legs, standing, dailies }| {
        let title = format!("{} · {date}", ui.t(text::DAILY_TITLE));
        let boast = Boast { standing: standing.clone(), title, start: props.today.address(), needs: Vec::new() };
        let total = standing.own.as_ref().map(|own| {
            let total = figure(ui.t(text::RESULTS_TOTAL), own.scorecard.score.to_string(), streak(&ui, dailies));
            html! { <div class="figures target daily-total">{ total }</div> }
        });
        html! {
            <>
                <ol class="legs">{ for legs.iter().map(|leg| leg_tile(&ui, leg, Some(leg) == next)) }</ol>
                { total }
                { contest::panel(&ui, &services, &boast) }
                { next.map(|next| way_in(&ui, next, Some(next) == legs.first(), &desk.errand)) }
                <small>{ ui.t(if next.is_some() { text::DAILY_RULE } else { text::DAILY_TOMORROW }) }</small>
            </>
        }
    });
    html! {
        <main class="page narrow challenge" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::DAILY_TITLE)) }
            <p class="daily-date">{ date.clone() }</p>
            { body }
            { copy_for_app(&ui, &props.address) }
        </main>
    }
}

/// Reads each leg's first attempt, and stores what they add up to for Home and the streak.
async fn catch_up(ui: &Ui, store: &Store, Props { today, table, .. }: &Props) -> Progress {
    let mut legs = Vec::new();
    for contest in today.legs(REGISTRY) {
        legs.push(Leg { first: contest::first_attempt(store, &contest).await, contest });
    }
    let over = legs.iter().filter(|leg| leg.is_over());
    let over: Vec<(&GameCard, Option<&Scorecard>)> = over.map(|leg| (leg.contest.game, leg.scorecard())).collect();
    let is_finished = over.len() == legs.len();
    let mut own = None;
    if let Some(First::UnderWay { attempt, .. } | First::Over { attempt, .. }) = legs.first().map(|leg| &leg.first) {
        let entered = today.entered(&attempt.history_id, &over, |game| ui.game_name(game));
        store.write(vec![today.record(&entered, attempt.date, is_finished).put()]);
        own = is_finished.then_some(entered);
    }
    let heard = contest::hear(store, &today.contest_id(), table).await;
    Progress { standing: Standing::new(today.contest_id(), own, heard), dailies: dailies(store).await, legs }
}

fn leg_tile(ui: &Ui, leg: &Leg, is_next: bool) -> Html {
    let game = leg.contest.game;
    let points = leg.is_over().then(|| leg.scorecard().map_or(0, |scorecard| Today::points(game, scorecard)));
    let against_par = leg.scorecard().zip(game.daily).map(|(scorecard, daily)| {
        ui.with(text::DAILY_AGAINST_PAR, &[&scorecard.score.to_string(), &daily.par.to_string()])
    });
    html! {
        <li aria-current={is_next.then_some("step")}>
            <span class="art" aria-hidden="true">{ art(ui, game) }</span>
            <span>{ ui.of_game(game.id, "leg") }</span>
            { points.map(|points| html! { <output>{ format!("+{points}") }</output> }) }
            { against_par.map(|against_par| html! { <small>{ against_par }</small> }) }
        </li>
    }
}

fn way_in(ui: &Ui, leg: &Leg, is_first: bool, errand: &Callback<Errand>) -> Html {
    let game = leg.contest.game.id;
    let (label, start) = match &leg.first {
        First::UnderWay { room, .. } => (text::CONTEST_CARRY_ON, Errand::Resume(room.clone())),
        _ if is_first => (text::CONTEST_PLAY, Errand::PlayInPlace(leg.contest.link())),
        _ => (text::DAILY_NEXT, Errand::PlayInPlace(leg.contest.link())),
    };
    let note = if is_first { ui.t(text::DAILY_LENGTH) } else { ui.game_name(game) };
    html! {
        <>
            { play_button(ui.t(label), note, true, Some(errand.reform(move |()| start.clone()))) }
            <h2>{ ui.game_title(game) }</h2>
            { primer(ui, game) }
        </>
    }
}
