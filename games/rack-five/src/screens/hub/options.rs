//! The set-up page's rows of difficulties, timings and lengths.

use parlour_core::engine::{Settings, Text};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, minutes_and_seconds};

use super::Scene;
use crate::card::{self, Difficulty, Length, Tempo};
use crate::rules::Ruleset;
use crate::rules::ruleset::budget_of;
use crate::screens::pieces::{badge, option_name};
use crate::text;

pub fn difficulties(scene: &Scene, settings: &Settings) -> Html {
    let difficulty = |value: Difficulty, tag| {
        let letters = scene.ui.with(text::LETTERS, &[&budget_of(value).to_string()]);
        option(scene, settings, card::DIFFICULTY.name(), value.name(), tag, letters)
    };
    let options = vec![
        difficulty(Difficulty::Easy, None),
        difficulty(Difficulty::Medium, Some(text::DEFAULT)),
        difficulty(Difficulty::Hard, Some(text::NO_SIX)),
    ];
    group(scene.ui.t(text::SETTING_DIFFICULTY), options)
}

pub fn timings(scene: &Scene, settings: &Settings) -> Html {
    let timing = |value: Tempo, tag| {
        let rules = Ruleset::read(&settings.clone().set(card::TIMING, value), "");
        option(scene, settings, card::TIMING.name(), value.name(), tag, pace(&scene.ui, &rules))
    };
    let options =
        vec![timing(Tempo::Relaxed, None), timing(Tempo::Standard, Some(text::DEFAULT)), timing(Tempo::Blitz, None)];
    group(scene.ui.t(text::SETTING_TIMING), options)
}

pub fn lengths(scene: &Scene, settings: &Settings) -> Html {
    let length = |value: Length| {
        let rules = Ruleset::read(&settings.clone().set(card::LENGTH, value), "");
        option(scene, settings, card::LENGTH.name(), value.name(), None, rounds(&scene.ui, &rules))
    };
    group(scene.ui.t(text::SETTING_LENGTH), [Length::Full, Length::Short, Length::Single].map(length).into())
}

pub fn pace(ui: &Ui, rules: &Ruleset) -> String {
    match rules.turn_seconds {
        Some(seconds) => ui.with(text::PER_TURN, &[&minutes_and_seconds(seconds)]),
        None => ui.t(text::UNTIMED),
    }
}

pub fn rounds(ui: &Ui, rules: &Ruleset) -> String {
    ui.count(text::ROUNDS, rules.turns)
}

fn group(title: String, options: Vec<Html>) -> Html {
    html! {
        <section>
            <h2 class="r5-kicker">{ title }</h2>
            <div class="r5-options">{ for options }</div>
        </section>
    }
}

fn option(scene: &Scene, settings: &Settings, key: &str, value: &str, tag: Option<Text>, figure: String) -> Html {
    let ui = &scene.ui;
    html! {
        <button
            class="r5-option"
            aria-pressed={(settings.text(key) == value).to_string()}
            onclick={scene.set(key, value).reform(drop)}
        >
            <span>
                <b>{ option_name(ui, key, value) }</b>
                { tag.map(|key| badge(ui.t(key))) }
            </span>
            <span class="high">{ figure }</span>
            <small>{ ui.optional(&format!("rack-five.blurb.{key}.{value}")) }</small>
        </button>
    }
}
