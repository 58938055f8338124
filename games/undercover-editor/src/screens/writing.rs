//! The sentence that a writer is typing.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::{DraftTurn, Drafted, Play, Typing, use_draft_for};

use super::Scene;
use crate::rules::{Action, SENTENCE_CHARS, View};
use crate::text;

/// It is kept above its field, because an editor's swap takes the place of both the field and the saved draft.
#[hook]
pub fn use_sentence(play: &Play, view: Option<&View>) -> Drafted<String> {
    let writer = view.zip(play.seat()).filter(|(view, seat)| view.waiting.contains(seat));
    let turn = writer.map(|(view, seat)| DraftTurn { number: view.step, seat });
    let saved = match turn.and_then(|turn| play.draft(turn.seat)) {
        Some(Action::Write(text)) => Some(text),
        _ => None,
    };
    let save = turn.map(|turn| play.drafting(turn.seat, Action::Write));
    use_draft_for(turn, saved, save.unwrap_or_default())
}

pub fn form(scene: &Scene, seat: Seat) -> Html {
    let Scene { ui, play, view, sentence, .. } = scene;
    html! {
        <>
            <Typing
                key={view.step}
                label={ui.t(text::WRITE)}
                send_label={ui.t(text::ROUNDS_SEND)}
                max_chars={*SENTENCE_CHARS.end()}
                language={view.language.code()}
                draft={sentence.value()}
                on_edit={sentence.setter()}
                on_send={play.sending(seat, Action::Write)}
                keeps_text=true
            />
        </>
    }
}
