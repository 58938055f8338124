//! A contest's ranking, and two of its players side by side.

use std::cmp::Ordering;

use parlour_core::engine::rank_by;
use parlour_core::library::Entrant;
use parlour_core::room::{COLOURS, Person, PersonId};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, emit, person_tag, ranked, segments, setter, use_ui};

use super::Standing;
use crate::services::{Services, use_services};
use crate::text;

/// A link has no room for faces, so each is given one that is the same on every device.
pub fn person(ui: &Ui, entrant: &Entrant) -> Person {
    let name = if entrant.name.is_empty() { ui.t(text::CONTEST_NAMELESS) } else { entrant.name.clone() };
    Person { id: PersonId(entrant.id), name, colour: (entrant.id % u32::from(COLOURS)) as u8, face: 0 }
}

/// `None` until there is somebody else in it.
pub fn ranking(ui: &Ui, services: &Services, standing: &Standing) -> Option<Html> {
    let own = standing.own_entrant(&services.profile.name(ui));
    let mut all = Some(standing.others()).filter(|others| !others.is_empty())?;
    all.extend(own.clone());
    Entrant::rank(&mut all);
    let ranks = rank_by(&all.iter().map(|entrant| entrant.score).collect::<Vec<_>>());
    let row = |(entrant, rank): (&Entrant, u8)| {
        let note = (Some(entrant) == own.as_ref()).then(|| ui.t(text::PEOPLE_YOU));
        ranked(rank, &person(ui, entrant), note, entrant.score.to_string())
    };
    Some(html! {
        <ol class="ranking contest-table" aria-label={ui.t(text::CONTEST_TABLE)}>
            { for all.iter().zip(ranks).map(row) }
        </ol>
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standing: Standing,
}

/// The own attempt beside the latest sender's, or beside that of anybody else whose steps came.
#[component]
pub fn Comparison(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let chosen = use_state(|| None);
    let standing = &props.standing;
    let Some(own) = standing.own_entrant(&services.profile.name(&ui)) else { return Html::default() };
    let mut rivals = standing.others();
    rivals.retain(|rival| rival.steps.len() == own.steps.len());
    let Some(rival) = rivals.iter().find(|rival| Some(rival.id) == *chosen).or(rivals.first()) else {
        return Html::default();
    };
    let choice = |other: &Entrant| (person(&ui, other).name, other == rival, emit(&setter(&chosen), Some(other.id)));
    let lines = standing.own.iter().flat_map(|own| &own.scorecard.lines);
    let rows = lines.zip(own.steps.iter().zip(&rival.steps)).enumerate().map(|(place, (line, (mine, theirs)))| {
        let label = Some(line.label.clone()).filter(|label| !label.is_empty());
        let label = label.unwrap_or_else(|| ui.with(text::CONTEST_TURN, &[&(place + 1).to_string()]));
        row(label, *mine, *theirs)
    });
    html! {
        <>
            { (rivals.len() > 1).then(|| segments(ui.t(text::CONTEST_COMPARE), rivals.iter().map(choice).collect())) }
            <table class="side-by-side">
                <thead>
                    <tr>
                        <td />
                        <th scope="col">
                            { person_tag(&Person { name: ui.t(text::PEOPLE_YOU), ..person(&ui, &own) }) }
                        </th>
                        <th scope="col">{ person_tag(&person(&ui, rival)) }</th>
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
                <tfoot>{ row(ui.t(text::RESULTS_TOTAL), own.score, rival.score) }</tfoot>
            </table>
        </>
    }
}

fn row(label: String, mine: i32, theirs: i32) -> Html {
    let cell =
        |points: i32, other: i32| html! { <td class={classes!((points > other).then_some("ahead"))}>{ points }</td> };
    html! {
        <tr>
            <th scope="row">{ label }</th>
            { cell(mine, theirs) }
            { cell(theirs, mine) }
        </tr>
    }
}

/// How the own attempt did against the latest sender's, or whose score there is to beat.
pub fn verdict(ui: &Ui, standing: &Standing) -> Option<String> {
    let rival = standing.others().into_iter().next()?;
    let own = standing.own.as_ref().map(|own| own.scorecard.score);
    let wording = match own.map(|own| own.cmp(&rival.score)) {
        None => text::CONTEST_CHALLENGED,
        Some(Ordering::Greater) => text::CONTEST_WON,
        Some(Ordering::Equal) => text::CONTEST_TIED,
        Some(Ordering::Less) => text::CONTEST_LOST,
    };
    let figure = own.map_or(rival.score.to_string(), |own| own.abs_diff(rival.score).to_string());
    Some(ui.with(wording, &[&person(ui, &rival).name, &figure]))
}
