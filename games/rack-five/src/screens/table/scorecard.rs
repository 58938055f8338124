//! The scorecard, with what this hand would pay in each row. A tap only selects; the footer scores.

use std::cmp::Reverse;

use parlour_core::engine::Text;
use parlour_kit::button;
use parlour_kit::prelude::*;

use super::{Scene, SceneProps};
use crate::rules::{Category, Move, SLOTS, ranks_of, word_value};
use crate::screens::pieces::{badge, category_hint, category_name, category_rule, kicker, ranks_text};
use crate::text;

const CHIPS: usize = 4;

fn pays(scene: &Scene, category: Category) -> u32 {
    scene.view.rules.pays(category, &scene.own.hand.texts(), scene.own.hand.declared)
}

fn select(scene: &Scene, category: Category) -> Option<Callback<MouseEvent>> {
    let may = scene.is_playing() && !scene.own.must_declare && scene.own.sheet.is_open(&scene.view.rules, category);
    let refreshed = if scene.own.hand.refreshes_left < scene.view.rules.refreshes { "-after-refresh" } else { "" };
    may.then(|| {
        scene
            .choose(format!("category-considered{refreshed} {}", category.name()), move |selection| {
                selection.category = Some(category)
            })
            .reform(drop)
    })
}

#[component]
pub fn Scorecard(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, own, view, selection, .. } = scene;
    let rules = &view.rules;
    let section = |key: Text, rows: &[Category], extra: Option<Html>| {
        html! { <div>{ kicker(ui.t(key)) }{ for rows.iter().map(|category| row(scene, *category)) }{ extra }</div> }
    };
    let status = own.hand.declared.map_or_else(
        || ui.t(if rules.is_short() { text::CARD_SHORT } else { text::CARD_STATUS }),
        |row| ui.with(text::DECLARED, &[&category_name(ui, row)]),
    );
    html! {
        <section class="r5-card" aria-label={ui.t(text::SCORECARD)}>
            { header(scene) }
            <div class="r5-rows">
                <small>{ status }</small>
                <small class="r5-legend">
                    <span class="ok">{ ui.t(text::LEGEND_SCORED) }</span>
                    <span>{ ui.t(text::LEGEND_OPEN) }</span>
                </small>
                <div class="r5-sections">
                    { section(text::UPPER, &Category::ALL[..6], (rules.bonus > 0).then(|| bonus_row(scene))) }
                    { section(text::LOWER, &Category::ALL[6..], None) }
                </div>
            </div>
            { selection.category.filter(|_| scene.is_playing()).map(|category| confirmation(scene, category)) }
        </section>
    }
}

fn header(scene: &Scene) -> Html {
    let Scene { ui, own, view, selection, .. } = scene;
    let rules = &view.rules;
    let words = own.hand.texts();
    let mut best = own.sheet.open(rules);
    let mut line = ui.with(text::CARD_LINE, &[&best.len().to_string(), &ranks_text(ranks_of(&words))]);
    if !rules.multipliers.is_empty() {
        line = format!("{line} · {}", ui.with(text::CARD_TILES, &[&word_value(&words.concat()).to_string()]));
    }
    best.sort_unstable_by_key(|category| (Reverse(pays(scene, *category)), *category as u8));
    let chip = |category: &Category| {
        let onclick = select(scene, *category);
        html! {
            <button
                key={category.name()}
                class="r5-take"
                aria-pressed={(selection.category == Some(*category)).to_string()}
                disabled={onclick.is_none()}
                {onclick}
            >
                { category_name(ui, *category) }
                <b>{ format!("+{}", pays(scene, *category)) }</b>
            </button>
        }
    };
    html! {
        <header>
            <p>
                <b>{ ui.t(text::SCORECARD) }</b>
                <small>{ line }</small>
            </p>
            <div class="r5-takes" role="group" aria-label={ui.t(text::TAKE_NOW)}>
                { kicker(ui.t(text::TAKE_NOW)) }
                { for best.iter().take(CHIPS).map(chip) }
            </div>
        </header>
    }
}

fn bonus_row(scene: &Scene) -> Html {
    let Scene { ui, own, view, .. } = scene;
    let rules = &view.rules;
    let totals = own.sheet.totals(rules);
    html! {
        <div class="r5-row bonus">
            <span>
                { ui.t(text::UPPER_BONUS) }
                <small>
                    { ui.with(text::BONUS_PROGRESS, &[&totals.upper.to_string(), &rules.threshold.to_string()]) }
                </small>
            </span>
            { (totals.bonus > 0).then(|| badge(ui.t(text::SCORED))) }
            <b>{ rules.bonus }</b>
        </div>
    }
}

fn row(scene: &Scene, category: Category) -> Html {
    let Scene { ui, own, view, selection, .. } = scene;
    let points = pays(scene, category);
    let onclick = select(scene, category);
    let (class, mark, value) = match own.sheet.scored(category) {
        Some(scored) => ("scored", Some(text::SCORED), scored.to_string()),
        None if !own.sheet.is_open(&view.rules, category) => ("closed", None, "–".to_owned()),
        None if selection.category == Some(category) => ("selected", Some(text::SELECTED), format!("+{points}")),
        None => (if points > 0 { "paying" } else { "open" }, None, format!("+{points}")),
    };
    html! {
        <button class={classes!("r5-row", class)} data-row={category.name()} disabled={onclick.is_none()} {onclick}>
            <span>
                { category_name(ui, category) }
                <small>{ category_hint(ui, category) }</small>
            </span>
            { mark.map(|key| badge(ui.t(key))) }
            <b>{ value }</b>
        </button>
    }
}

fn confirmation(scene: &Scene, category: Category) -> Html {
    let Scene { ui, own, view, selection, .. } = scene;
    let empty = SLOTS.saturating_sub(own.hand.words.len());
    let score = scene.send(Move::Score { category, keep: selection.kept.clone() });
    html! {
        <footer role="status">
            { kicker(ui.t(text::STEP_TWO)) }
            <p class="r5-choice">
                <b>{ category_name(ui, category) }</b>
                <b class="high">{ format!("+{}", pays(scene, category)) }</b>
            </p>
            <small class="r5-rule">{ category_rule(ui, &view.rules, category) }</small>
            <small class="warn">
                { ui.t(text::FINAL) }
                { " " }
                { (empty > 0).then(|| ui.count(text::EMPTY_SLOTS, empty)) }
            </small>
            <div class="r5-actions">
                { button(ui.t(text::PICK_ANOTHER)).on(scene.editor.on(|selection| selection.category = None)) }
                { button(ui.t(text::CONFIRM)).primary().on(score) }
            </div>
        </footer>
    }
}
