//! The swap that an editor is typing. It is their draft, so it outlasts a reload and counts when time runs out.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::{DraftTurn, Play, Typing, Ui, button, emit, use_draft_for};

use super::page::{Picking, Spot};
use crate::rules::{Action, MAX_WORD_CHARS, Swap, View, core};
use crate::text;

pub struct Swapping {
    seat: Seat,
    typed: Option<Swap>,
    keep: Callback<Option<Swap>>,
}

fn as_action(swap: Option<Swap>) -> Action {
    swap.map_or(Action::Done, |Swap { line, word, text }| Action::Swap { line, word, text })
}

/// `None` unless the viewer may swap now.
#[hook]
pub fn use_swapping(play: &Play, view: Option<&View>) -> Option<Swapping> {
    let editor = view.filter(|view| view.may_swap).zip(play.seat());
    let turn = editor.map(|(View { round: (round, _), .. }, seat)| DraftTurn { number: *round, seat });
    let saved = editor.map(|(view, seat)| match play.draft(seat) {
        Some(Action::Swap { line, word, text }) => Some(Swap { line, word, text }),
        Some(Action::Done) => None,
        _ => view.pencilled.clone(),
    });
    let save = turn.map(|turn| play.drafting(turn.seat, as_action));
    let draft = use_draft_for(turn, saved, save.unwrap_or_default());
    // A saved draft lasts one step, and the last keys of one may not have reached the host. A swap lasts the round.
    let carried = draft.clone();
    use_effect_with(view.map(|view| view.step), move |_| carried.save_again());
    turn.map(|turn| Swapping { seat: turn.seat, typed: draft.value(), keep: draft.setter() })
}

impl Swapping {
    pub fn picking(&self) -> Picking {
        let start = |spot: Spot| Some(Swap { line: spot.line as u8, word: spot.word as u8, text: String::new() });
        Picking {
            picked: self.typed.as_ref().map(|swap| Spot { line: swap.line.into(), word: swap.word.into() }),
            pick: self.keep.reform(start),
        }
    }

    pub fn form(&self, ui: &Ui, play: &Play, view: &View) -> Option<Html> {
        let Swap { line, word, text } = self.typed.clone()?;
        let (story, _) = view.plots.first()?;
        let old = view.stories.get(*story)?.lines.get(usize::from(line))?.words.get(usize::from(word))?;
        let with_text = move |text| Some(Swap { line, word, text });
        Some(html! {
            <div class="row fields">
                { button(ui.t(text::COMMON_CANCEL)).only_icon("x").on(emit(&self.keep, None)) }
                <>
                    <Typing
                        key={format!("{line}/{word}")}
                        label={ui.with(text::SWAP, &[core(old)])}
                        send_label={ui.t(text::ROUNDS_SEND)}
                        max_chars={MAX_WORD_CHARS}
                        language={view.language.code()}
                        verbatim=true
                        keeps_text=true
                        draft={text}
                        on_edit={self.keep.reform(with_text)}
                        on_send={play.sending(self.seat, move |text| as_action(with_text(text)))}
                    />
                </>
            </div>
        })
    }
}
