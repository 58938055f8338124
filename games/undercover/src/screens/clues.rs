//! With typed clues: writing one, ruling on one, and reading one.

use parlour_core::engine::{Seat, Viewer};
use parlour_kit::prelude::*;
use parlour_kit::{Field, button, emit, form, stepper};

use super::Scene;
use crate::rules::{Action, Agent, Clue, MAX_CLUE_CHARS, MAX_CLUE_NUMBER, Step, Team};
use crate::text;

pub fn number(clue: &Clue) -> String {
    clue.number.map_or("∞".to_owned(), |number| number.to_string())
}

pub fn clues(scene: &Scene, guessers: Option<Html>) -> Html {
    let Scene { ui, play, view } = scene;
    let seat = if let Viewer::Seat(seat) = play.frame.viewer { Some(seat) } else { None };
    let spymaster_of = |team| view.lineup.seats_of(Agent { team, spymaster: true }).first().copied();
    let computer = ui.t(text::COMPUTER);
    let name_of = |team: Team| {
        let person =
            spymaster_of(team).filter(|_| !view.computer_spymasters[team as usize]).and_then(|seat| play.person(seat));
        person.map_or(computer.as_str(), |person| &person.name)
    };
    let is_me = |team| seat.filter(|_| seat == spymaster_of(team));
    let line = |text: String| html! { <p>{ text }</p> };
    let body = match view.step {
        Step::Clue => match is_me(view.team) {
            Some(seat) => html! { <ClueForm key={view.turn} scene={scene.clone()} {seat} /> },
            None => line(ui.with(text::THINKING, &[name_of(view.team)])),
        },
        Step::Nod => match is_me(view.team.other()).zip(view.proposal.as_ref()) {
            Some((seat, clue)) => ruling(scene, seat, clue),
            None => line(ui.with(text::NOD_WAITING, &[name_of(view.team.other())])),
        },
        Step::Guess => current_clue(scene),
        Step::Handover if view.lineup.has_nobody(view.team) => line(ui.t(text::RIVALS)),
        Step::Briefing | Step::Handover => line(ui.with(text::NEXT, &[name_of(view.team)])),
        Step::Lineup | Step::Dealing | Step::Ending | Step::Over => Html::default(),
    };
    // They come and go with the turn and not with each card, so that the board holds still.
    let is_waiting = seat.is_none_or(|seat| view.lineup.agent(seat).is_some_and(|agent| agent.team != view.team));
    let reactions = is_waiting.then(|| play.reactions.clone());
    let class = classes!("clues", view.team.name());
    html! { <div {class} aria-live="polite">{ body }{ guessers }{ reactions }</div> }
}

fn ruling(scene: &Scene, seat: Seat, clue: &Clue) -> Html {
    let Scene { ui, play, .. } = scene;
    let answer = |allow| play.act_as(seat, &Action::Nod { allow });
    html! {
        <>
            <p translate="no">{ ui.with(text::NOD, &[&clue.word]) }</p>
            <div class="row centre">
                { button(ui.t(text::NOD_REFUSE)).on(answer(false)) }
                { button(ui.t(text::NOD_ALLOW)).primary().on(answer(true)) }
            </div>
        </>
    }
}

fn current_clue(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    let clue = view.clue.as_ref().map(|clue| {
        let word = html! { <bdi lang={view.language.code()}>{ clue.word.clone() }</bdi> };
        html! {
            <p class="clue">
                { word }
                <b>{ number(clue) }</b>
            </p>
        }
    });
    let left = match view.guesses_left {
        Some(left) => ui.count(text::GUESSES, usize::from(left)),
        None => ui.t(text::UNLIMITED),
    };
    let is_guessing = play.actor(|actor| view.lineup.may_reveal(actor, view.team)).is_some();
    html! {
        <>
            { clue }
            <small>{ left }{ is_guessing.then(|| format!(" · {}", ui.t(text::TWO_TAPS))) }</small>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    scene: Scene,
    seat: Seat,
}

#[component]
fn ClueForm(props: &Props) -> Html {
    let Scene { ui, play, view } = &props.scene;
    let seat = props.seat;
    let clue = use_state(|| match play.draft(seat) {
        Some(Action::GiveClue(clue)) => clue,
        _ => Clue { word: String::new(), number: Some(2) },
    });
    let setter = clue.setter();
    let drafter = play.clone();
    let edit = Callback::from(move |clue: Clue| {
        drafter.keep_draft(seat, &Action::GiveClue(clue.clone()));
        setter.set(clue);
    });
    let with_number = |number| emit(&edit, Clue { word: clue.word.clone(), number });
    // The stepper runs 0 to 9 and then ∞.
    let less = clue
        .number
        .map_or(Some(MAX_CLUE_NUMBER), |number| number.checked_sub(1))
        .map(|number| with_number(Some(number)));
    let more = clue.number.map(|number| with_number(Some(number + 1).filter(|number| *number <= MAX_CLUE_NUMBER)));
    let kept_number = clue.number;
    let give = play.act_as(seat, &Action::GiveClue((*clue).clone()));
    let fields = html! {
        <>
            <Field
                label={ui.t(text::CLUE)}
                value={clue.word.clone()}
                max_chars={MAX_CLUE_CHARS}
                language={view.language.code()}
                on_input={edit.reform(move |word| Clue { word, number: kept_number })}
            />
            { stepper(ui, ui.t(text::CLUE_NUMBER), number(&clue), less, more) }
            { button(ui.t(text::CLUE_GIVE)).only_icon("send-horizontal").primary().submit() }
        </>
    };
    html! {
        <>
            { view.vetoed.then(|| html! { <small class="warn" role="alert">{ ui.t(text::NOD_REFUSED) }</small> }) }
            { form(give, fields) }
        </>
    }
}
