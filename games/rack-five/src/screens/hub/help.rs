//! How to play, with the standard rules' own numbers.

use parlour_core::engine::{Settings, Text, fill};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, icon};

use super::Scene;
use super::home::start_tutorial;
use crate::rules::{Category, Ruleset, word_value};
use crate::screens::pieces::{self, category_name, category_rule, chips, leaders};
use crate::text;

pub fn help(scene: &Scene) -> Html {
    let ui = &scene.ui;
    let rules = Ruleset::read(&Settings::default(), "");
    let topic = |name, numbers: &[u32], example| topic(ui, name, numbers, example);
    let worth = ["JUKEBOX", "AERATES"].map(|word| {
        html! {
            <p class="r5-choice">
                { chips(word) }
                <b class="high">{ word_value(word) }</b>
            </p>
        }
    });
    let equation = format!("27 {} + 13 {} = 40", ui.t(text::LOOSE), ui.t(text::PLACED));
    let equation = html! {
        <p class="r5-choice">
            <b class="high">{ equation }</b>
        </p>
    };
    let table = |rows: &[Category]| {
        html! {
            <div class="r5-wordy">
                { leaders(rows.iter().map(|row| (category_name(ui, *row), category_rule(ui, &rules, *row))).collect()) }
            </div>
        }
    };
    html! {
        <>
            <div class="row spread">
                <h1>{ ui.t(text::GAME_HOW) }</h1>
                { button(ui.t(text::TUTORIAL_START)).icon("lightbulb").on(start_tutorial(scene)) }
            </div>
            <div class="r5-columns r5-help">
                { topic("idea", &[], Html::default()) }
                { topic("rank", &[], pieces::rank_strip(ui)) }
                { topic("budget", &[u32::from(rules.refreshes), rules.refresh_tiles as u32], equation) }
                { topic("difficulty", &[], Html::default()) }
                { topic("permanent", &[], example_slots(ui)) }
                { topic("bank", &[], worth.into_iter().collect()) }
                { topic("jumbo", &[rules.jumbo_length as u32, rules.jumbo_points], Html::default()) }
                { topic("hints", &[rules.hint_cost, rules.hints], Html::default()) }
                { topic("seeds", &[], Html::default()) }
                { topic("modes", &[], Html::default()) }
                { topic("upper", &[rules.threshold, rules.bonus], table(&Category::ALL[..6])) }
                { topic("lower", &[], table(&Category::ALL[6..])) }
            </div>
        </>
    }
}

fn topic(ui: &Ui, name: &str, numbers: &[u32], example: Html) -> Html {
    let numbers: Vec<String> = numbers.iter().map(u32::to_string).collect();
    let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
    html! {
        <section class="r5-panel">
            <h2>{ ui.of(text::HELP, name) }</h2>
            <p>{ fill(&ui.of(text::HELP, &format!("{name}.body")), &numbers) }</p>
            { example }
        </section>
    }
}

fn example_slots(ui: &Ui) -> Html {
    let slot = |class: &'static str, symbol, key: Text| {
        html! {
            <div class={classes!("r5-slot", class)}>
                { chips("WORD") }
                <span class="r5-status">{ icon(symbol) }{ ui.t(key) }</span>
            </div>
        }
    };
    html! {
        <div class="r5-slots">
            { slot("provisional", "pencil", text::SLOT_PROVISIONAL) }
            { slot("permanent", "lock", text::SLOT_PERMANENT) }
        </div>
    }
}
