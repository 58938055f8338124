use std::rc::Rc;

use parlour_browser::page;
use parlour_core::engine::{Settings, Text};
use parlour_core::library::{Daily, Summary};
use parlour_kit::prelude::*;
use parlour_kit::{Errand, Unfinished, both, button, notice, segments, use_ui};

use super::{Mode, Page, Scene, rules_version, seeded};
use crate::card::{self, Difficulty, Length, Tempo};
use crate::rules::ruleset::{TUTORIAL_CODE, standard};
use crate::rules::{boards, daily, word_value};
use crate::screens::pieces::{self, badge, kicker, option_name};
use crate::screens::preferences::TUTORIAL_SEEN;
use crate::text;

pub fn start_tutorial(scene: &Scene) -> Callback<()> {
    let link = seeded(Settings::default().set(card::TIMING, Tempo::Relaxed), TUTORIAL_CODE.to_owned());
    both(scene.desk.on(Errand::Prefer(TUTORIAL_SEEN.name(), "on".into())), scene.desk.on(Errand::Play(link)))
}

pub fn home(scene: &Scene) -> Html {
    let Scene { ui, desk, hub, .. } = scene;
    let resume = hub.unfinished.first().and_then(|game| {
        let (turn, turns) = game.progress?;
        Some(
            button(ui.with(text::RESUME, &[&turn.to_string(), &turns.to_string()]))
                .on(desk.on(Errand::Resume(game.room.clone()))),
        )
    });
    html! {
        <>
            <header class="r5-hero">
                <div>
                    { kicker(ui.t(text::KICKER)) }
                    <h1>
                        { ui.t(text::HEADLINE_1) }
                        <br />
                        { ui.t(text::HEADLINE_2) }
                    </h1>
                    <p>{ ui.t(text::PITCH) }</p>
                </div>
                { pieces::logo() }
            </header>
            <div class="r5-start">
                { button(ui.t(text::PLAY_SOLO)).primary().on(scene.open(Page::Setup(Mode::Solo))) }
                { resume }
                { button(ui.t(text::PLAY_SEED)).on(scene.open(Page::Setup(Mode::Seed))) }
            </div>
            { (!ui.preferences.get(TUTORIAL_SEEN)).then(|| tutorial_offer(scene)) }
            <Statistics history={scene.history.clone()} dailies={scene.dailies.clone()} />
            <div class="r5-modes">
                { daily(scene) }
                <section class="r5-panel">
                    <h2>{ ui.t(text::TOGETHER) }</h2>
                    <p>{ ui.t(text::TOGETHER_HELP) }</p>
                    { button(ui.t(text::TOGETHER_START)).icon("users").on(scene.open(Page::Setup(Mode::Together))) }
                </section>
            </div>
            { hub.saved_games.clone() }
            <footer>{ rules_version(ui, false) }{ " · " }{ ui.t(text::FOOTER) }</footer>
        </>
    }
}

fn tutorial_offer(scene: &Scene) -> Html {
    let Scene { ui, desk, .. } = scene;
    let dismiss = desk.on(Errand::Prefer(TUTORIAL_SEEN.name(), "on".into()));
    let buttons = html! {
        <>
            { button(ui.t(text::TUTORIAL_START)).on(start_tutorial(scene)) }
            { button(ui.t(text::COMMON_CLOSE)).only_icon("x").class("quiet").on(dismiss) }
        </>
    };
    notice("ok", "lightbulb", ui.t(text::TUTORIAL_OFFER), buttons)
}

#[derive(Properties, PartialEq)]
struct StatisticsProps {
    history: Rc<Vec<Summary>>,
    dailies: Rc<Vec<Daily>>,
}

/// A component, so that choosing a difficulty does not sort the history again.
#[component]
fn Statistics(props: &StatisticsProps) -> Html {
    let ui = use_ui();
    let runs = boards::own_runs(&props.history, &props.dailies);
    let best = runs.iter().find(|row| row.board() == "standard" && row.game.filter("length") == "full");
    let word = runs
        .iter()
        .map(|row| row.game.filter("word"))
        .max_by_key(|word| word_value(word))
        .filter(|word| !word.is_empty());
    let best_run = best.map(|row| {
        let difficulty = option_name(&ui, card::DIFFICULTY.name(), row.game.filter("difficulty"));
        format!("{difficulty} · {}", row.game.filter("seed"))
    });
    let card = |key: Text, figure: Option<String>, meta: Option<String>| {
        html! {
            <div class="r5-panel">
                { kicker(ui.t(key)) }
                <b>{ figure.unwrap_or_else(|| "–".into()) }</b>
                <small>{ meta.unwrap_or_else(|| ui.t(text::NO_RUNS)) }</small>
            </div>
        }
    };
    html! {
        <div class="r5-stats">
            { card(text::PERSONAL_BEST, best.map(|row| row.score.to_string()), best_run) }
            { card(text::GAMES_PLAYED, Some(runs.len().to_string()), runs.first().map(|_| ui.t(text::ON_THIS_DEVICE))) }
            { card(text::BEST_WORD, word.map(|word| word_value(word).to_string()), word.map(str::to_ascii_uppercase)) }
        </div>
    }
}

fn daily(scene: &Scene) -> Html {
    let Scene { ui, desk, hub, dailies, .. } = scene;
    let today = page::local_date();
    let difficulty = hub.settings.get(card::DIFFICULTY);
    let code = daily::code_of(today);
    let streak = Daily::streak(dailies, today);
    let played = dailies.iter().find(|attempt| attempt.date == today);
    let is_attempt = |game: &&Unfinished| match played {
        Some(attempt) => attempt.attempt.starts_with(&game.room),
        None => true,
    };
    let mut todays =
        hub.unfinished.iter().filter(|game| game.link.origin.as_ref().is_some_and(|origin| origin.code == code));
    let begun = todays.find(is_attempt);
    let news = match played {
        Some(attempt) if attempt.is_finished => ui.with(text::DAILY_PLAYED, &[&attempt.score.to_string()]),
        Some(attempt) if begun.is_none() => ui.with(text::DAILY_GIVEN_UP, &[&attempt.score.to_string()]),
        _ => ui.t(text::DAILY_HELP),
    };
    let settings = standard(&hub.settings).set(card::LENGTH, Length::Full).with("bots", "0");
    let errand = desk.errand.clone();
    // The date is read at the tap, since the page may have been open since yesterday.
    let start = Callback::from(move |()| {
        errand.emit(Errand::Play(seeded(settings.clone(), daily::code_of(page::local_date()))))
    });
    let action = match (begun, played) {
        (Some(game), _) => button(ui.t(text::DAILY_RESUME)).icon("play").on(desk.on(Errand::Resume(game.room.clone()))),
        (None, Some(_)) => button(ui.t(text::DAILY_AGAIN)).icon("rotate-ccw").on(start),
        (None, None) => button(ui.t(text::DAILY_START)).icon("calendar").on(start),
    };
    let key = card::DIFFICULTY.name();
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
        .map(|level| (option_name(ui, key, level.name()), level == difficulty, scene.set(key, level.name())));
    html! {
        <section class="r5-panel r5-daily">
            <h2>
                { ui.t(text::DAILY) }
                { (streak > 0).then(|| badge(ui.with(text::DAILY_STREAK, &[&streak.to_string()]))) }
            </h2>
            <p>{ news }</p>
            <div class="row spread">
                { segments(ui.t(text::SETTING_DIFFICULTY), levels.into()) }
                <small>{ code }</small>
            </div>
            { action }
        </section>
    }
}
