//! The leaderboards. Runs under other rules, or with more time, never share one with the standard.

use std::rc::Rc;

use parlour_core::library::{SeatResult, Summary};
use parlour_kit::prelude::*;
use parlour_kit::{Errand, Paged, Ui, emit, minutes_and_seconds, segments, setter};

use super::{Scene, SceneProps};
use crate::rules::boards::{self, Row};
use crate::screens::pieces::{self, badge, option_name};
use crate::{card, text};

const FRIENDS: &str = "friends";
const MOST_ROWS: usize = 200;

/// A [`Row`] that can be kept between renders, so that a filter does not sort the history again.
struct Ranked {
    game: Summary,
    name: String,
    score: i32,
    result: Option<SeatResult>,
}

impl Ranked {
    fn of(row: Row) -> Rc<Self> {
        Rc::new(Self {
            game: row.game.clone(),
            name: row.name.to_owned(),
            score: row.score,
            result: row.result.cloned(),
        })
    }

    fn row(&self) -> Row<'_> {
        Row { game: &self.game, name: &self.name, score: self.score, result: self.result.as_ref() }
    }
}

#[component]
pub fn Boards(props: &SceneProps) -> Html {
    let Scene { ui, hub, history, dailies, .. } = &props.scene;
    let tab = use_state(|| hub.settings.get(card::DIFFICULTY).name().to_owned());
    let timing = use_state(String::new);
    let length = use_state(|| "full".to_owned());
    let of_friends = *tab == FRIENDS;
    let ranked = use_memo((history.clone(), dailies.clone(), of_friends), |(history, dailies, _)| {
        let rows = if of_friends { boards::friends_runs(history) } else { boards::own_runs(history, dailies) };
        rows.into_iter().map(Ranked::of).collect::<Vec<_>>()
    });
    let is_wanted = |game: &Summary| {
        (of_friends || game.filter("difficulty") == *tab)
            && (timing.is_empty() || game.filter("timing") == *timing)
            && game.filter("length") == *length
    };
    let rows: Vec<Rc<Ranked>> = ranked.iter().filter(|run| is_wanted(&run.game)).cloned().collect();
    html! {
        <>
            <h1>{ ui.t(text::NAV_BOARDS) }</h1>
            <div class="row">
                { pills(ui, card::DIFFICULTY.name(), &tab, &["easy", "medium", "hard", FRIENDS]) }
                { pills(ui, card::TIMING.name(), &timing, &["", "relaxed", "standard", "blitz"]) }
                { pills(ui, card::LENGTH.name(), &length, &["full", "short", "single"]) }
            </div>
            { for boards::BOARDS.into_iter().filter_map(|name| board(&props.scene, name, &rows, of_friends)) }
            if rows.is_empty() {
                <div class="empty r5-panel">
                    { pieces::rank_strip(ui) }
                    <b>{ ui.t(text::NO_RUNS) }</b>
                    { of_friends.then(|| ui.t(text::FRIENDS_HELP)) }
                </div>
            }
        </>
    }
}

fn pills(ui: &Ui, key: &str, state: &UseStateHandle<String>, values: &[&str]) -> Html {
    let pill = |&value: &&str| {
        let name = match value {
            "" => ui.t(text::ALL),
            FRIENDS => ui.t(text::FRIENDS),
            _ => option_name(ui, key, value),
        };
        (name, **state == value, emit(&setter(state), value.to_owned()))
    };
    segments(ui.of(text::SETTING, key), values.iter().map(pill).collect())
}

fn board(scene: &Scene, name: &str, rows: &[Rc<Ranked>], named: bool) -> Option<Html> {
    let rows: Vec<Rc<Ranked>> = rows.iter().filter(|run| run.row().board() == name).take(MOST_ROWS).cloned().collect();
    let count = rows.len();
    let drawn = scene.clone();
    let row = Callback::from(move |index: usize| entry(&drawn, index + 1, &rows[index].row(), named));
    (count > 0).then(|| {
        html! {
            <section>
                <h2 class="r5-kicker">{ scene.ui.of(text::FILTER_RULES, name) }</h2>
                <Paged class="r5-board" {count} {row} />
            </section>
        }
    })
}

fn entry(scene: &Scene, place: usize, row: &Row, named: bool) -> Html {
    let ui = &scene.ui;
    let game = row.game;
    let who = named.then(|| format!("{} · {} · ", row.name, option_name(ui, "difficulty", game.filter("difficulty"))));
    let when = format!("{} · {}", option_name(ui, "timing", game.filter("timing")), ui.time(game.ended_ms));
    let parts = ["card", "bank", "jumbo", "upper", "hints"].map(|key| row.part(key).to_string());
    let details = row
        .result
        .map_or_else(|| ui.t(text::FROM_CHALLENGE), |_| ui.with(text::PARTS, &parts.each_ref().map(String::as_str)));
    let variants = game
        .filters
        .iter()
        .filter(|(key, _)| key == "variant")
        .filter_map(|(_, name)| ui.optional(&format!("rack-five.setting.{name}")));
    let tags = variants
        .chain((row.part("interrupted") > 0).then(|| ui.t(text::INTERRUPTED)))
        .chain([ui.of(text::FILTER_RULES, row.board())]);
    html! {
        <li>
            <button
                class="r5-panel"
                onclick={scene.desk.on(Errand::Visit(format!("history={}", game.id))).reform(drop)}
            >
                <span class="r5-place">{ place }</span>
                <b class="high">{ row.score }</b>
                <span class="r5-about">
                    <bdi>
                        { who }
                        { when }
                        { row.result.map(|_| format!(" · {}", minutes_and_seconds(row.part("seconds")))) }
                    </bdi>
                    <small>{ details }</small>
                </span>
                <span class="row">
                    <small>{ game.filter("seed").to_owned() }</small>
                    { for tags.map(badge) }
                </span>
            </button>
        </li>
    }
}
