//! Choosing an evening's games.

use parlour_browser::page;
use parlour_cards::REGISTRY;
use parlour_core::engine::{Company, GameCard, GameId, Rng};
use parlour_core::room::Plan;
use parlour_core::room::limits::MAX_PLANNED;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, emit, segments, select, setter, use_change, use_ui};

use super::art;
use crate::text;

const LENGTHS_MINUTES: [u32; 3] = [30, 60, 90];

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Those that this company can start.
    pub fitting: Vec<GameId>,
    pub company: Company,
    /// Games that are planned and have yet to be played. With none, some are drawn.
    #[prop_or_default]
    pub planned: Vec<GameId>,
    /// How many more the evening may hold.
    #[prop_or(MAX_PLANNED)]
    pub most: usize,
    pub on_start: Callback<Vec<GameId>>,
}

#[derive(Clone, PartialEq)]
struct Programme {
    /// The length that was asked for.
    minutes: Option<u32>,
    games: Vec<GameId>,
}

impl Props {
    fn draw(&self, minutes: u32) -> Programme {
        let cards: Vec<&GameCard> = self.fitting.iter().filter_map(|game| REGISTRY.find(*game)).collect();
        let mut games = Plan::draw(&cards, self.company, minutes, &mut Rng::new(page::random_seed(), "plan"));
        games.truncate(self.most);
        Programme { minutes: Some(minutes), games }
    }
}

#[component]
pub fn Planner(props: &Props) -> Html {
    let ui = &use_ui();
    let programme = use_state(|| match props.planned.is_empty() {
        true => props.draw(LENGTHS_MINUTES[0]),
        false => Programme { minutes: None, games: props.planned.clone() },
    });
    let set = setter(&programme);
    let redrawn = programme.minutes.map(|minutes| emit(&set, props.draw(minutes)));
    let refit = redrawn.clone();
    use_change((props.fitting.clone(), props.company), move |_, _| refit.unwrap_or_default().emit(()));

    let games = &programme.games;
    let edit = set.reform(|games| Programme { minutes: None, games });
    let length = |minutes: u32| {
        let label = ui.with(text::COMMON_MINUTES, &[&minutes.to_string()]);
        (label, programme.minutes == Some(minutes), emit(&set, props.draw(minutes)))
    };
    let cards = games.iter().filter_map(|game| REGISTRY.find(*game));
    let minutes: u32 = cards.map(|game| Plan::minutes_of(game, props.company)).sum();
    let rarest = props.fitting.iter().min_by_key(|game| games.iter().filter(|planned| planned == game).count());
    let add = rarest
        .filter(|_| games.len() < props.most)
        .map(|game| button(ui.t(text::PLAN_ADD)).icon("plus").on(emit(&edit, [games, &[*game][..]].concat())));
    let start = button(ui.t(text::PLAN_START)).icon("play").primary().disabled(games.is_empty());
    html! {
        <div class="stack planner">
            <div class="tabs">{ segments(ui.t(text::PLAN_LENGTH), LENGTHS_MINUTES.map(length).into()) }</div>
            <ol>{ for (0..games.len()).filter_map(|place| slot(ui, props, games, place, &edit)) }</ol>
            if props.fitting.is_empty() {
                <p class="empty">{ ui.t(text::REFUSAL_NOTHING_FITS) }</p>
            }
            <div
                class="row centre"
            >
                { add }
                { redrawn.map(|redrawn| button(ui.t(text::PLAN_SHUFFLE)).icon("shuffle").on(redrawn)) }
            </div>
            <div class="actions">
                <p role="status">
                    { ui.count(text::PLAN_GAMES, games.len()) }
                    { " · " }
                    { ui.with(text::GAME_LENGTH, &[&minutes.to_string()]) }
                </p>
                { start.on(emit(&props.on_start, games.clone())) }
            </div>
        </div>
    }
}

fn slot(ui: &Ui, props: &Props, games: &[GameId], place: usize, edit: &Callback<Vec<GameId>>) -> Option<Html> {
    let card = REGISTRY.find(games[place])?;
    let changed = |change: &dyn Fn(&mut Vec<GameId>)| {
        let mut games = games.to_vec();
        change(&mut games);
        emit(edit, games)
    };
    let offered = REGISTRY.0.iter().filter(|game| game.id == card.id || props.fitting.contains(&game.id));
    let options = offered.map(|game| (game.id.to_string(), ui.game_name(game.id))).collect();
    let before = games.to_vec();
    let replace = edit.reform(move |id: String| {
        let mut games = before.clone();
        games[place] = GameId::parse(&id).unwrap_or(games[place]);
        games
    });
    let minutes = Plan::minutes_of(card, props.company).to_string();
    let label = ui.with(text::PLAN_SLOT, &[&(place + 1).to_string(), &minutes]);
    let name = ui.game_name(card.id);
    let earlier =
        button(ui.with(text::PLAN_EARLIER, &[&name])).only_icon("arrow-up").class("quiet").disabled(place == 0);
    let remove = button(ui.with(text::PLAN_REMOVE, &[&name])).only_icon("x").class("quiet");
    Some(html! {
        <li>
            <span class="thumbnail" aria-hidden="true">
                <span class="art">{ art(ui, card) }</span>
            </span>
            { select(label, options, &card.id, &replace) }
            { earlier.on(changed(&|games| games.swap(place, place.saturating_sub(1)))) }
            { remove.on(changed(&|games| _ = games.remove(place))) }
        </li>
    })
}
