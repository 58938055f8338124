//! A field for each category. Every change goes to the host as a draft.

use std::rc::Rc;

use parlour_browser::input;
use parlour_core::engine::Seat;
use parlour_core::engine::text::upper;
use parlour_kit::prelude::*;
use parlour_kit::{Field, Play, Ui, button, form, use_draft, use_ui};

use super::progress;
use crate::rules::{Action, MAX_ANSWER_CHARS, View, starts_with};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: Rc<View>,
    pub seat: Seat,
}

fn focus_field(place: usize) {
    input::focus_first(&format!("[data-answer='{place}'] :is(input, .primary)"));
}

#[component]
pub fn Sheet(props: &Props) -> Html {
    let ui = use_ui();
    let Props { play, view, seat } = props;
    let count = view.categories.len();
    let saved = if let Some(Action::Answers(answers)) = play.draft(*seat) { Some(answers) } else { None };
    let draft = use_draft(saved, play.drafting(*seat, Action::Answers));
    use_effect_with((), |()| focus_field(0));
    let mut answers = draft.value();
    answers.resize(count, String::new());
    let row = |(place, answer): (usize, &String)| {
        let on_input = draft.on(move |answers, text| {
            answers.resize(count, String::new());
            answers[place] = text;
        });
        answer_row(&ui, view, place, answer, on_input)
    };
    let hand_in = play.act_as(*seat, &Action::Answers(answers.clone()));
    html! {
        <div class="sheet-of-answers">
            { for answers.iter().enumerate().map(row) }
            <div class="stack" data-answer={count.to_string()}>
                { button(ui.t(text::HAND_IN)).icon("check").primary().on(hand_in) }
                { progress(&ui, text::HANDED_IN, view) }
            </div>
        </div>
    }
}

fn answer_row(ui: &Ui, view: &View, place: usize, answer: &str, on_input: Callback<String>) -> Html {
    let category = &view.categories[place];
    let letter = view.letter.unwrap_or_default();
    let capital = upper(&letter.to_string(), view.language);
    // "The" and "an" may be on their way to an answer.
    let is_astray = answer.trim().chars().count() > 3 && !starts_with(answer, letter, view.language);
    let field = html! {
        <Field
            label={category.clone()}
            hint={format!("{capital}…")}
            value={answer.to_owned()}
            max_chars={MAX_ANSWER_CHARS}
            language={view.language.code()}
            {on_input}
            verbatim=true
            enter="next"
        />
    };
    html! {
        <div class="answer" data-answer={place.to_string()}>
            <span lang={view.language.code()}>{ category.clone() }</span>
            { is_astray.then(|| html! { <small class="warn">{ ui.with(text::ASTRAY, &[&capital]) }</small> }) }
            { form(Callback::from(move |()| focus_field(place + 1)), field) }
        </div>
    }
}
