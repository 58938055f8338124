//! The guide through one turn. It reads its step off the table, so a reload or a detour loses nothing.

use parlour_core::engine::fill;
use parlour_kit::notice;
use parlour_kit::prelude::*;

use super::Scene;
use crate::rules::ruleset::TUTORIAL_WORDS;
use crate::text;

pub fn coach(scene: &Scene) -> Html {
    let Scene { ui, own, view, selection, .. } = scene;
    let hand = &own.hand;
    let suggestion = TUTORIAL_WORDS.into_iter().find(|word| !hand.has_word(word) && hand.spelling_of(word).is_some());
    let has_refreshed = hand.refreshes_left < view.rules.refreshes;
    let (step, word) = match (hand.words.len(), suggestion) {
        _ if selection.category.is_some() => (6, ""),
        (0, Some(word)) if selection.letters() == word => (2, word),
        (0, Some(word)) => (1, word),
        (1, Some(word)) => (3, word),
        _ if !has_refreshed => (4, ""),
        _ => (5, ""),
    };
    html! {
        <div class="r5-coach">
            { notice("ok", "lightbulb", fill(&ui.of(text::TUTORIAL, &step.to_string()), &[word]), Html::default()) }
        </div>
    }
}
