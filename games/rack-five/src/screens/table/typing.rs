//! Building the word from a keyboard.

use parlour_browser::input;
use parlour_kit::prelude::*;

use super::Scene;
use super::selection::Selection;

/// Letters take their tiles, Backspace gives one back, Escape all, and Enter places the word.
#[hook]
pub fn use_typing(scene: &Scene) {
    let latest = use_mut_ref(|| scene.clone());
    latest.replace(scene.clone());
    use_memo((), move |()| {
        input::on_typing(move |key, on_control| {
            let scene = latest.borrow().clone();
            let hand = scene.own.hand.clone();
            let mut characters = key.chars();
            match (key, characters.next().filter(|_| characters.next().is_none())) {
                _ if !scene.may_touch_tiles() || scene.selection.purpose.is_some() => return false,
                ("Enter", _) if !on_control && !scene.selection.build.is_empty() => {
                    scene.place(&scene.selection.spelling())
                }
                ("Backspace", _) => scene.editor.edit(Selection::give_back_last),
                ("Escape", _) => scene.editor.edit(|selection| selection.begin_picking(None)),
                (_, Some(letter)) if letter.is_ascii_alphabetic() => scene
                    .choose(format!("tile-typed {letter}"), move |selection| selection.type_letter(&hand, letter))
                    .emit(()),
                _ => return false,
            }
            // So that Enter places the word, and does not press whichever button had the focus.
            input::focus_first("main");
            true
        })
    });
}
