//! A question's wording and its tags, wherever it is shown.

use parlour_kit::Ui;
use parlour_kit::prelude::*;

use crate::rules::Question;
use crate::text;

pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

pub fn prompt(ui: &Ui, question: &Question, round: usize) -> Html {
    html! {
        <div class="prompt" aria-live="polite">
            { tags(ui, question) }
            <>
                <h2 key={round} lang={language_of(question)} dir={direction_of(question)}>{ question.text.clone() }</h2>
            </>
        </div>
    }
}

pub fn tags(ui: &Ui, question: &Question) -> Html {
    let category = ui
        .optional(&format!("fact-or-friction.category.{}", question.category))
        .unwrap_or_else(|| question.category.clone());
    let level = ui.of(text::LEVEL, question.level.name());
    html! {
        <small>{ [category, level].into_iter().filter(|tag| !tag.is_empty()).collect::<Vec<_>>().join(" · ") }</small>
    }
}

/// A question does not carry its language. The empty code is for one that is not known.
pub fn language_of(question: &Question) -> &'static str {
    let is_english = |word: &str| ["the", "what", "which", "who", "how", "where"].contains(&&*word.to_lowercase());
    if question.text.split(' ').any(is_english) { "en" } else { "" }
}

/// By most of its words, since a Hebrew or Arabic question may open with a Latin name.
pub fn direction_of(question: &Question) -> &'static str {
    let words = || question.text.split(' ').filter_map(|word| word.chars().find(|c| c.is_alphabetic()));
    let leftward = words().filter(|first| matches!(first, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}')).count();
    if leftward * 2 >= words().count().max(1) { "rtl" } else { "ltr" }
}
