//! A finished run: its score, its card, and each turn.

use parlour_core::engine::{Origin, Text, from_json};
use parlour_core::library::{Daily, GameLink, Summary};
use parlour_core::packs::dictionary;
use parlour_core::room::Finished;
use parlour_kit::prelude::*;
use parlour_kit::{
    Desk, Errand, Replay, Ui, button, emit, minutes_and_seconds, segments, setter, use_desk, use_history, use_ui,
};

use super::ID;
use super::best_hand::BestHand;
use super::daily::use_dailies;
use super::hub::rules_version;
use super::pieces::{self, badge, category_name, kicker, leaders, option_name, panel, ranks_text};
use crate::rules::ruleset::TUTORIAL_CODE;
use crate::rules::{Category, Detail, Record, Ruleset, Sheet, Turn, boards, ranks_of};
use crate::{card, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finished: Finished,
}

/// One player's run, as its panels are drawn from it.
struct Shown<'a> {
    ui: &'a Ui,
    finished: &'a Finished,
    detail: &'a Detail,
    sheet: &'a Sheet,
}

/// Where a run stands among the owner's runs of its kind.
#[derive(Clone, Copy)]
struct Placing {
    /// From 0.
    place: usize,
    among: usize,
}

#[component]
pub fn Results(props: &Props) -> Html {
    let ui = use_ui();
    let desk = use_desk();
    let history = use_history(Some(ID));
    let finished = &props.finished;
    let owner = finished.my_seats.first().map(|seat| seat.index());
    let seat = use_state(|| owner.unwrap_or(0));
    let detail = use_memo(finished.id.clone(), |_| from_json::<Detail>(&finished.recap.detail));
    let history = history.and_then(Result::ok).unwrap_or_default();
    let dailies = use_dailies(&history);
    let placing =
        use_memo((finished.id.clone(), history, dailies), |(id, history, dailies)| placing(id, history, dailies));
    let Some(detail) = &*detail else { return Html::default() };
    let Some(Record { sheet, .. }) = detail.runs.get(*seat) else { return Html::default() };

    let shown = Shown { ui: &ui, finished, detail, sheet };
    let rules = &detail.rules;
    let is_own = owner == Some(*seat);
    let placing = placing.filter(|_| is_own && !rules.is_custom && !is_eased(finished));
    let players = finished.players.iter().enumerate();
    let players = players.map(|(at, player)| (player.person.name.clone(), at == *seat, emit(&setter(&seat), at)));
    let rows =
        Category::ALL.into_iter().filter_map(|row| Some((category_name(&ui, row), sheet.scored(row)?.to_string())));
    let versus = detail.challenger.as_ref().map(|rival| {
        let name = finished.players.get(*seat).map_or("", |player| &player.person.name);
        side_by_side(&ui, rules, [(&rival.name, &rival.sheet), (name, sheet)])
    });
    html! {
        <div class={classes!("r5", "r5-results", (detail.runs.len() == 1).then_some("solo"))}>
            { (detail.runs.len() > 1).then(|| segments(ui.t(text::RESULTS_SCORES), players.collect())) }
            <div class="r5-columns">
                { final_score(&shown, &desk, placing) }
                <div class="stack">{ identity(&shown) }{ is_own.then(|| placement(&shown, placing)) }</div>
                { panel(ui.t(text::SCORECARD), leaders(rows.collect())) }
                { panel(ui.t(text::REPLAY_TITLE), replay(&ui, rules, sheet)) }
            </div>
            { versus }
            { hands(&shown) }
        </div>
    }
}

fn is_eased(finished: &Finished) -> bool {
    finished.recap.filters.iter().any(|(key, value)| key == "rules" && value == "eased")
}

fn placing(id: &str, history: &[Summary], dailies: &[Daily]) -> Option<Placing> {
    let mut runs = boards::own_runs(history, dailies);
    let own = runs.iter().find(|row| row.game.id == id)?.game;
    runs.retain(|row| ["difficulty", "length", "rules"].iter().all(|key| own.filter(key) == row.game.filter(key)));
    Some(Placing { place: runs.iter().position(|row| row.game.id == id)?, among: runs.len() })
}

fn placement(shown: &Shown, placing: Option<Placing>) -> Html {
    let Shown { ui, finished, detail, .. } = shown;
    let line = match placing {
        Some(Placing { place, among }) => {
            let difficulty = option_name(ui, card::DIFFICULTY.name(), &detail.rules.difficulty);
            ui.with(text::PLACEMENT, &[&(place + 1).to_string(), &among.to_string(), &difficulty])
        }
        None if is_eased(finished) => ui.t(text::EASED_RULES),
        None => ui.t(if detail.rules.is_custom { text::CUSTOM_RULES } else { text::NOT_PLACED }),
    };
    panel(ui.t(text::NAV_BOARDS), html! { <p>{ line }</p> })
}

fn labelled(ui: &Ui, lines: &[(Text, String)]) -> Html {
    leaders(lines.iter().map(|(key, value)| (ui.t(*key), value.clone())).collect())
}

fn final_score(shown: &Shown, desk: &Desk, placing: Option<Placing>) -> Html {
    let Shown { ui, detail, sheet, .. } = shown;
    let totals = sheet.totals(&detail.rules);
    let lines = [
        (text::SCORECARD, totals.card.to_string()),
        (text::UPPER_BONUS, totals.bonus.to_string()),
        (text::WORD_BANK, totals.banked.to_string()),
        (text::JUMBO, totals.jumbo_points().to_string()),
        (text::HINTS, (-i64::from(totals.hint_costs)).to_string()),
        (text::TOTAL, totals.score().to_string()),
    ];
    let is_best = placing.is_some_and(|placing| placing.place == 0);
    html! {
        <section class="r5-final">
            { kicker(ui.t(text::FINAL_SCORE)) }
            <b>{ totals.score() }</b>
            { is_best.then(|| badge(ui.t(text::PERSONAL_BEST))) }
            { labelled(ui, &lines) }
            { desk.may_leave.then(|| play_again(shown, desk)) }
        </section>
    }
}

fn play_again(shown: &Shown, desk: &Desk) -> Html {
    let Shown { ui, finished, detail, .. } = shown;
    let origin = Origin::new(detail.code.clone(), finished.origin.edition);
    let same = desk.on(Errand::Play(GameLink::new(ID, finished.settings.clone(), Some(origin))));
    let another = desk.on(Errand::Visit(format!("play={ID}")));
    html! {
        <div class="r5-actions">
            { (detail.code != TUTORIAL_CODE).then(|| button(ui.t(text::REPLAY_RUN)).icon("rotate-ccw").on(same)) }
            { button(ui.t(text::PLAY_ANOTHER)).icon("play").on(another) }
        </div>
    }
}

fn identity(shown: &Shown) -> Html {
    let Shown { ui, detail, sheet, .. } = shown;
    let rules = &detail.rules;
    let difficulty = option_name(ui, card::DIFFICULTY.name(), &rules.difficulty);
    let mut timing =
        vec![option_name(ui, card::TIMING.name(), &rules.timing), minutes_and_seconds(sheet.played_ms / 1000)];
    timing.extend(sheet.interrupted.then(|| ui.t(text::INTERRUPTED)));
    let share_text = ui.with(text::SHARE_TEXT, &[&sheet.totals(rules).score().to_string(), &difficulty, &detail.code]);
    let lines = [
        (text::SETTING_DIFFICULTY, difficulty),
        (text::SETTING_TIMING, timing.join(" · ")),
        (text::SEED_TITLE, detail.code.clone()),
        (text::FILTER_RULES, rules_version(ui, rules.is_custom)),
        (text::DICTIONARY, dictionary::VERSION.to_owned()),
    ];
    let body = html! {
        <>
            { labelled(ui, &lines) }
            <div class="row fields spread">
                <small>{ share_text.clone() }</small>
                { button(ui.t(text::COPY_TEXT)).only_icon("copy").on(ui.copier(share_text)) }
            </div>
        </>
    };
    panel(ui.t(text::THIS_RUN), body)
}

fn hands(shown: &Shown) -> Html {
    let hand = |(number, turn): (usize, &Turn)| {
        html! {
            <li key={number} class="r5-panel">
                { played(shown.ui, number, turn) }
                <BestHand turn={turn.clone()} rules={shown.detail.rules.clone()} />
            </li>
        }
    };
    html! { <ol class="r5-hands">{ for (1..).zip(&shown.sheet.turns).map(hand) }</ol> }
}

fn played(ui: &Ui, number: usize, turn: &Turn) -> Html {
    let banked = turn
        .money_word()
        .map(|word| format!(" · {} {} +{}", ui.t(text::BANKED), word.to_ascii_uppercase(), turn.banked));
    html! {
        <>
            <p class="r5-choice">
                <b>{ format!("{number}. {}", category_name(ui, turn.category)) }</b>
                { turn.timed_out.then(|| badge(ui.t(text::TIMEOUT_TITLE))) }
                <b class="high">{ format!("+{}", turn.points) }</b>
            </p>
            { pieces::words(&turn.words) }
            <small>{ ranks_text(ranks_of(&turn.words)) }{ banked }</small>
        </>
    }
}

fn replay(ui: &Ui, rules: &Ruleset, sheet: &Sheet) -> Html {
    let ui = ui.clone();
    let rules = rules.clone();
    let sheet = sheet.clone();
    // Each turn takes two steps: its rack, and then what was made of it.
    let last = (2 * sheet.turns.len()).saturating_sub(1);
    let render = Callback::from(move |step: usize| {
        let Some(turn) = sheet.turns.get(step / 2) else { return Html::default() };
        let total = sheet.after(step.div_ceil(2)).totals(&rules).score();
        let number = step / 2 + 1;
        let moment = if step % 2 == 1 {
            played(&ui, number, turn)
        } else {
            html! {
                <p class="r5-choice">
                    <b>{ format!("{number}. {}", ui.t(text::OPENING_RACK)) }</b>
                </p>
            }
        };
        html! {
            <div class="r5-moment">
                { pieces::chips(&turn.rack) }
                { moment }
                { leaders(vec![(ui.t(text::RUNNING_TOTAL), total.to_string())]) }
            </div>
        }
    });
    html! { <Replay {last} {render} /> }
}

fn side_by_side(ui: &Ui, rules: &Ruleset, runs: [(&str, &Sheet); 2]) -> Html {
    let heads = runs.map(|(name, sheet)| {
        html! {
            <th scope="col">
                <bdi>{ name.to_owned() }</bdi>
                { " " }
                <b class="high">{ sheet.totals(rules).score() }</b>
            </th>
        }
    });
    let row = |index: usize| {
        let cell =
            |sheet: &Sheet| html! { <td>{ sheet.turns.get(index).map(|turn| played(ui, index + 1, turn)) }</td> };
        html! { <tr>{ for runs.map(|(_, sheet)| cell(sheet)) }</tr> }
    };
    let [_, (_, own)] = runs;
    panel(
        ui.t(text::SIDE_BY_SIDE),
        html! {
            <table class="r5-versus">
                <thead>
                    <tr>{ for heads }</tr>
                </thead>
                <tbody>{ for (0..own.turns.len()).map(row) }</tbody>
            </table>
        },
    )
}
