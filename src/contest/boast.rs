//! Sending a score on: a grid, the score, and a link with the table.

use parlour_core::engine::{GameCard, PackChoice, Settings};
use parlour_core::library::table::with_table;
use parlour_core::library::{Contest, Entrant};
use parlour_core::room::limits::MAX_NAME_CHARS;
use parlour_kit::prelude::*;
use parlour_kit::{Field, Ui, both, button, form, link_to, send_link, use_ui};

use super::Standing;
use super::table::person;
use crate::profile::NAME;
use crate::services::{Request, Services, use_services};
use crate::text;

#[derive(Clone, PartialEq)]
pub struct Boast {
    pub standing: Standing,
    pub title: String,
    /// All that follows the `?` of its link, up to the table.
    pub start: String,
    /// What the receiver must have.
    pub needs: Vec<String>,
}

#[derive(Clone)]
pub struct Written {
    pub message: String,
    pub url: String,
    /// To be called once it has gone.
    pub sent: Callback<()>,
}

impl Boast {
    /// `proof` is the own score with the moves that made it.
    pub fn of_game(ui: &Ui, contest: &Contest, standing: Standing, proof: Option<(i32, Vec<u8>)>) -> Self {
        // The moves alone would fill a link, so only the first of a chain has them.
        let start = contest.before_table(proof.filter(|_| standing.others().is_empty()));
        let title = format!("Parlour · {}", ui.game_name(contest.game.id));
        Self { standing, title, start, needs: needs(ui, contest.game, &contest.settings) }
    }

    /// `None` with no score of one's own.
    pub fn written(&self, ui: &Ui, services: &Services) -> Option<Written> {
        let own = self.standing.own_entrant(&services.profile.name(ui))?;
        let others = self.standing.others();
        let mut lines = vec![self.title.clone()];
        lines.extend(self.standing.own.as_ref()?.scorecard.grid.clone());
        lines.push(score_line(ui, &own, &others));
        lines.extend(self.needs.clone());

        let url = with_table(&link_to(&self.start), &own, &others);
        let write = self.standing.sending(own);
        let store = services.store.clone();
        let keep = Callback::from(move |()| store.write(vec![write.clone()]));
        Some(Written { message: lines.join("\n"), url, sent: both(keep, services.on(Request::ReadProfile)) })
    }
}

/// The first of the `others` is the one who is being answered.
fn score_line(ui: &Ui, own: &Entrant, others: &[Entrant]) -> String {
    let score = own.score.to_string();
    let Some(rival) = others.first() else { return ui.with(text::CONTEST_BOAST, &[&score]) };
    let mut line = ui.with(text::CONTEST_BOAST_ANSWER, &[&score, &person(ui, rival).name, &rival.score.to_string()]);
    if others.len() > 1 {
        let place = 1 + others.iter().filter(|other| other.score > own.score).count();
        line +=
            &format!(" {}", ui.with(text::CONTEST_BOAST_PLACE, &[&place.to_string(), &(others.len() + 1).to_string()]));
    }
    line
}

/// A sentence for each thing that a deal needs beyond the app.
pub fn needs(ui: &Ui, game: &GameCard, settings: &Settings) -> Vec<String> {
    let packs = PackChoice::of(settings).own.into_iter().map(|pack| ui.with(text::SEED_NEEDS_PACK, &[&pack.name]));
    let supplies = game.supplies.filter(|when| when.holds(settings));
    packs.chain(supplies.map(|_| ui.of_game(game.id, "needs-supplies"))).collect()
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub boast: Boast,
}

/// The grid, the name that goes with it, and the button that sends both.
#[component]
pub fn Sender(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let Boast { standing, needs, .. } = &props.boast;
    let written = props.boast.written(&ui, &services);
    let Some((Written { message, url, sent }, own)) = written.zip(standing.own.as_ref()) else {
        return Html::default();
    };
    let send = both(send_link(&ui, url, message), sent);
    let label = if standing.others().is_empty() { text::CONTEST_SEND } else { text::CONTEST_SEND_BACK };
    let name = html! {
        <Field
            label={ui.t(text::PEOPLE_NAME)}
            hint={ui.with(text::CONTEST_NAME_HINT, &[&services.profile.name_or_friendly("", &ui)])}
            value={services.profile.preferences.text(NAME).to_owned()}
            max_chars={MAX_NAME_CHARS}
            on_input={services.request.reform(|name| Request::SetPreference(NAME, name))}
        />
    };
    html! {
        <div class="stack sender">
            <p class="squares" aria-hidden="true">{ own.scorecard.grid.join("\n") }</p>
            { form(send.clone(), name) }
            { button(ui.t(label)).icon("send-horizontal").primary().on(send) }
            { for needs.iter().map(|need| html! { <small>{ need.clone() }</small> }) }
        </div>
    }
}
