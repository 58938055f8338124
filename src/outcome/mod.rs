//! A finished game, as the results and the history both show it.

mod ceremony;
mod challenge;
mod result_card;
mod sharing;
mod solo;
mod winner;

use std::cmp::Ordering;

use parlour_cards::REGISTRY;
use parlour_core::engine::{Award, GameId, Placing};
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::show::at;
use parlour_kit::{Ui, card, figure, icon, notice, person_tag, ranked, use_ui};

pub use self::ceremony::Ceremony;
use self::challenge::use_challenge;
use self::sharing::Sharing;
use self::solo::SoloTotal;
pub use self::winner::{podium, winners};
use crate::games::use_game;
use crate::services::use_services;
use crate::{contest, text};

/// Shares of the beat in which the podium rises.
const AFTER_PODIUM_PERCENT: usize = 100;
const AWARD_PERCENT: usize = 30;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finished: Finished,
    /// The room's card, if there is a room.
    #[prop_or_default]
    pub standings: Option<Html>,
    /// It has just ended, so its parts come in one after another.
    #[prop_or_default]
    pub is_fresh: bool,
}

#[component]
pub fn Outcome(props: &Props) -> Html {
    let ui = &use_ui();
    let Props { finished, standings, is_fresh } = props;
    let services = use_services();
    let game = use_game(Some(finished.game));
    let challenge = use_challenge(finished);
    let detail = match game.clone() {
        Ok(game) => {
            let is_second_form = game.rules.card.second_form(&finished.settings).is_some();
            Some((game.screens.in_form(is_second_form).detail)(ui, finished))
        }
        Err(loading) => REGISTRY.find(finished.game).map(|_| loading.view()),
    };
    let recap = &finished.recap;
    let tables =
        (finished.players.len() > 1 && !recap.placings.is_empty()).then(|| tables(ui, finished, standings.clone()));
    let class = classes!("outcome", is_fresh.then_some("fresh"));
    // A game with a front page of its own has its own boards too.
    let is_solo = finished.players.iter().filter(|player| !player.bot).count() == 1
        && !finished.my_seats.is_empty()
        && !recap.placings.is_empty()
        && game.is_ok_and(|game| game.screens.hub.is_none());
    let is_practice = challenge.as_ref().is_some_and(|challenge| challenge.is_practice);
    let practice = own_placing(finished).filter(|_| is_practice).map(|placing| {
        let scored = ui.with(text::CONTEST_PRACTISED, &[&placing.score.to_string()]);
        notice("plain", "info", format!("{scored} {}", ui.t(text::CONTEST_SPENT)), Html::default())
    });
    let boast = challenge.map(|challenge| challenge.boast);
    let has_rivals = boast.as_ref().is_some_and(|boast| !boast.standing.others().is_empty());
    let contest = boast.as_ref().and_then(|boast| contest::panel(ui, &services, boast));
    html! {
        <>
            <div {class}>
                { winner::headline(ui, finished) }
                { winner::of_game(finished) }
                { winner::own_place(ui, finished) }
                { against_target(ui, finished).filter(|_| boast.is_none()) }
                if is_solo && !has_rivals && !is_practice {
                    <SoloTotal finished={finished.clone()} />
                }
                { tables }
                { practice }
                { contest }
            </div>
            { detail }
            <Sharing finished={finished.clone()} {boast} />
        </>
    }
}

fn tables(ui: &Ui, finished: &Finished, standings: Option<Html>) -> Html {
    let recap = &finished.recap;
    let scores = recap.placings.iter().filter_map(|placing| score(ui, finished, placing));
    let paced =
        |(number, earned)| html! { <div class="paced" style={in_order(number)}>{ award(ui, finished, earned) }</div> };
    html! {
        <>
            <section class="awards" aria-label={ui.t(text::RESULTS_AWARDS)}>
                { for recap.awards.iter().enumerate().map(paced) }
            </section>
            <div class="columns results paced" style={in_order(recap.awards.len())}>
                { card(ui.t(text::RESULTS_SCORES), html! { <ol class="ranking">{ for scores }</ol> }) }
                { standings }
            </div>
        </>
    }
}

fn in_order(number: usize) -> String {
    at(AFTER_PODIUM_PERCENT + AWARD_PERCENT * number)
}

/// The best placing on this device or, on one that only watched, of all.
fn own_placing(finished: &Finished) -> Option<&Placing> {
    let mut placings = finished.recap.placings.iter();
    placings.find(|placing| finished.my_seats.is_empty() || finished.my_seats.contains(&placing.seat))
}

pub fn lowest_wins(game: GameId) -> bool {
    REGISTRY.find(game).is_some_and(|game| game.lowest_wins)
}

fn against_target(ui: &Ui, finished: &Finished) -> Option<Html> {
    let (target, placing) = finished.origin.beat.zip(own_placing(finished))?;
    let merit = if lowest_wins(finished.game) { target.cmp(&placing.score) } else { placing.score.cmp(&target) };
    let verdict = match merit {
        Ordering::Greater => text::SEED_BEATEN,
        Ordering::Equal => text::SEED_MATCHED,
        Ordering::Less => text::SEED_NOT_BEATEN,
    };
    let name = finished.players.get(placing.seat.index())?.person.name.clone();
    Some(html! {
        <div class="figures target">
            { figure(ui.t(text::SEED_TO_BEAT), target.to_string(), None) }
            { figure(name, placing.score.to_string(), Some(ui.t(verdict))) }
        </div>
    })
}

fn score(ui: &Ui, finished: &Finished, placing: &Placing) -> Option<Html> {
    let player = finished.players.get(placing.seat.index())?;
    Some(ranked(placing.rank, &player.person, player.bot.then(|| ui.t(text::PEOPLE_BOT)), placing.score.to_string()))
}

fn award_words(ui: &Ui, finished: &Finished, award: &Award) -> (String, String) {
    let own_key = format!("{}.award.{}", finished.game, award.key);
    // Awards that several games have are worded once.
    let key = if ui.optional(&own_key).is_some() { own_key } else { format!("award.{}", award.key) };
    (ui.optional(&key).unwrap_or_default(), ui.optional(&format!("{key}.help")).unwrap_or_default())
}

fn award(ui: &Ui, finished: &Finished, award: &Award) -> Html {
    let (name, help) = award_words(ui, finished, award);
    let winners = award
        .seats
        .iter()
        .filter_map(|seat| finished.players.get(seat.index()))
        .map(|player| person_tag(&player.person));
    html! {
        <div class="award">
            { icon(&award.icon) }
            <div>
                <strong>{ name }</strong>
                <small>{ help }</small>
                <div class="row">{ for winners }</div>
            </div>
        </div>
    }
}
