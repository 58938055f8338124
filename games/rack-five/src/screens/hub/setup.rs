//! Choosing the difficulty, the timing, the length and the seed.

use parlour_browser::{input, page};
use parlour_core::engine::{Company, Game, Origin, Refusal, Settings};
use parlour_core::library::GameLink;
use parlour_kit::prelude::*;
use parlour_kit::{
    Dialog, Errand, Field, Ui, both, button, emit, form, link_to, notice, setter, settings_form, share_link, warning,
};

use super::options::{self, pace, rounds};
use super::{Mode, Page, Scene, seeded};
use crate::rules::ruleset::standard;
use crate::rules::{RackFive, Ruleset};
use crate::screens::ID;
use crate::screens::pieces::{option_name, panel};
use crate::{card, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub mode: Mode,
}

fn new_code() -> String {
    Origin::new_code(RackFive::CARD.seed_prefix, page::random_seed())
}

/// The seed on offer, and the one typed in its place.
struct SeedChoice {
    generated: UseStateHandle<String>,
    typed: UseStateHandle<String>,
    /// Set by trying to start with a seed that cannot be read.
    complains: UseStateHandle<bool>,
}

impl SeedChoice {
    fn code(&self) -> Result<String, Refusal> {
        if self.typed.trim().is_empty() {
            Ok((*self.generated).clone())
        } else {
            Origin::read_code(RackFive::CARD, &self.typed)
        }
    }

    fn link(&self, scene: &Scene) -> Option<GameLink> {
        Some(seeded(scene.hub.settings.clone(), self.code().ok()?))
    }

    fn start(&self, scene: &Scene, errand: fn(GameLink) -> Errand) -> Callback<()> {
        match self.link(scene) {
            Some(link) => scene.desk.on(errand(link)),
            None => emit(&setter(&self.complains), true),
        }
    }
}

#[component]
pub fn Setup(props: &Props) -> Html {
    let Props { scene, mode } = props;
    let seed =
        SeedChoice { generated: use_state(new_code), typed: use_state(String::new), complains: use_state(|| false) };
    let sharing = use_state(|| false);
    let customs = use_state(|| None::<Settings>);
    use_effect_with(*mode, |mode| {
        if *mode == Mode::Seed {
            input::focus_first(".r5-seed input");
        }
    });
    let Scene { ui, hub, .. } = scene;
    let together = *mode == Mode::Together;
    let company = Company { people: if together { 1 + hub.friends } else { 1 }, passed: together && hub.friends > 0 };
    let settings = hub.settings.settled(card::SETTINGS, company);
    let rules = Ruleset::read(&settings, "");
    let start = |errand| seed.start(scene, errand);
    let submit = start(if together { Errand::Pass } else { Errand::Play });
    let share = setter(&sharing);
    html! {
        <>
            <h1>{ ui.t(if together { text::TOGETHER } else { text::SETUP }) }</h1>
            { together.then(|| panel(ui.t(text::PLAYERS_TITLE), hub.players.clone())) }
            { options::difficulties(scene, &settings) }
            { hard_warning(ui, &rules) }
            { options::timings(scene, &settings) }
            { options::lengths(scene, &settings) }
            <div class="r5-columns">
                { seed_panel(ui, &seed, submit, emit(&share, true)) }
                { rules_panel(scene, rules.is_custom, &customs) }
            </div>
            <div class="actions r5-start">
                if together {
                    { button(ui.t(text::GAME_LINKED)).primary().on(start(Errand::Host)) }
                    { button(ui.t(text::GAME_ONE_DEVICE)).disabled(hub.friends == 0).on(start(Errand::Pass)) }
                } else {
                    { button(ui.t(text::START)).primary().on(start(Errand::Play)) }
                }
                <small>{ summary(ui, &rules, &settings, company) }</small>
            </div>
            { seed.link(scene).filter(|_| *sharing).map(|link| share_dialog(ui, &link, emit(&share, false))) }
        </>
    }
}

fn hard_warning(ui: &Ui, rules: &Ruleset) -> Option<Html> {
    (rules.difficulty == "hard" && rules.budget < 40)
        .then(|| notice("plain", "info", ui.with(text::HARD_WARNING, &[&rules.budget.to_string()]), Html::default()))
}

fn seed_panel(ui: &Ui, seed: &SeedChoice, submit: Callback<()>, share: Callback<()>) -> Html {
    let code = seed.code();
    let generated = seed.generated.setter();
    let typed = seed.typed.setter();
    let generate = Callback::from(move |()| {
        generated.set(new_code());
        typed.set(String::new());
    });
    let has_stray_mark = seed.typed.chars().any(|mark| !mark.is_ascii_alphanumeric() && !" -".contains(mark));
    let problem = code.as_ref().err().filter(|_| *seed.complains || has_stray_mark);
    let field =
        html! { <Field label={ui.t(text::SEED_TYPE)} value={(*seed.typed).clone()} on_input={setter(&seed.typed)} /> };
    let share = button(ui.t(text::SEED_SHARE)).only_icon("share-2").class("quiet").disabled(code.is_err()).on(share);
    let body = html! {
        <div class="stack r5-seed">
            <div class="row">
                <b class="seed">{ code.clone().unwrap_or_else(|_| "RF-…".into()) }</b>
                { button(ui.t(text::GENERATE)).class("quiet").on(generate) }
                { share }
            </div>
            { form(submit, field) }
            { problem.map(|problem| warning(ui.say(problem))) }
        </div>
    };
    panel(ui.t(text::SEED_TITLE), body)
}

/// Switching to the standard rules sets the Lab's changes aside in `customs`, to be had back with another tap.
fn rules_panel(scene: &Scene, is_custom: bool, customs: &UseStateHandle<Option<Settings>>) -> Html {
    let Scene { ui, hub, .. } = scene;
    let lab = scene.open(Page::Lab);
    let switch = if is_custom {
        both(emit(&setter(customs), Some(hub.settings.clone())), emit(&hub.tune, standard(&hub.settings)))
    } else if let Some(custom) = &**customs {
        let advanced = card::SETTINGS.iter().filter(|setting| setting.advanced);
        let restored =
            advanced.fold(hub.settings.clone(), |all, setting| all.with(setting.key, custom.text(setting.key)));
        emit(&hub.tune, restored)
    } else {
        lab.clone()
    };
    let before = hub.settings.clone();
    let tune = hub.tune.reform(move |(key, value): (&str, String)| before.clone().with(key, &value));
    let label = ui.t(if is_custom { text::CUSTOM_RULES } else { text::STANDARD_RULES });
    let body = html! {
        <>
            { button(label).class("r5-pill").pressed(is_custom).on(switch) }
            { button(ui.t(text::LAB)).icon("flask-conical").class("quiet").on(lab) }
            { settings_form(ui, &ID, &card::SETTINGS[3..5], &hub.settings, Some(&tune)) }
        </>
    };
    panel(ui.t(text::FILTER_RULES), body)
}

fn summary(ui: &Ui, rules: &Ruleset, settings: &Settings, company: Company) -> String {
    let parts = [
        option_name(ui, card::DIFFICULTY.name(), &rules.difficulty),
        ui.with(text::LETTERS, &[&rules.budget.to_string()]),
        pace(ui, rules),
        rounds(ui, rules),
        ui.with(text::GAME_LENGTH, &[&RackFive::minutes(settings, company).to_string()]),
    ];
    parts.join(" · ")
}

fn share_dialog(ui: &Ui, link: &GameLink, on_close: Callback<()>) -> Html {
    let message = ui.with(text::SEED_MESSAGE, &[&ui.t(text::NAME)]);
    html! {
        <Dialog title={ui.t(text::SEED_SHARE)} {on_close}>
            { share_link(ui, link_to(&link.write(RackFive::CARD)), message) }
        </Dialog>
    }
}
