//! What follows from a change between two views: sounds, dialogs and announcements. Also the page going to the back.

use std::rc::Rc;

use parlour_browser::audio::Sound;
use parlour_browser::page;
use parlour_kit::prelude::*;
use parlour_kit::use_change;

use super::{Modal, Scene};
use crate::rules::{Action, Own, Reply, Step, rank};
use crate::text;

/// Gives the latest thing for a screen reader to say.
#[hook]
pub fn use_signals(scene: &Scene) -> String {
    let announcement = use_state(String::new);
    let now = scene.clone();
    let say = announcement.setter();
    use_change(scene.own.clone(), move |before: &Rc<Own>, _| {
        react(&now, before).into_iter().for_each(|text| say.set(text))
    });
    let ui = scene.ui.clone();
    use_change(scene.view.step, move |_, step| {
        if *step == Step::Reveal {
            ui.sound(Sound::Chime);
        }
    });
    let interrupt = scene.act(&Action::Interrupt);
    let holds_clock = scene.view.alone || scene.play.frame.is_table;
    use_memo(holds_clock && scene.is_playing(), move |stops| {
        stops.then(|| {
            page::on_visibility(move |hidden| {
                if hidden {
                    interrupt.emit(());
                }
            })
        })
    });
    (*announcement).clone()
}

fn react(scene: &Scene, before: &Own) -> Option<String> {
    let Scene { ui, own, view, editor, .. } = scene;
    let hand = own.hand.clone();
    // Or a word's tiles would jump back into the build bar when it is taken apart.
    editor.edit(move |selection| *selection = selection.within(&hand));
    let jumbo = |own: &Own| own.sheet.totals_during(&view.rules, &own.hand.texts(), 0).jumbo;
    let permanent = |own: &Own| own.hand.words.iter().filter(|word| word.permanent).count();
    match own.reply.clone().filter(|reply| Some(reply) != before.reply.as_ref()) {
        Some((_, Reply::Refused(reason))) => {
            ui.sound(Sound::Miss);
            editor.edit(move |selection| selection.error = Some(reason));
        }
        Some((_, Reply::Hint(word))) => scene.show(Some(Modal::HintResult(word))).emit(()),
        None => {}
    }
    if own.hand.expired && !before.hand.expired {
        ui.sound(Sound::Doom);
        scene.show(Some(Modal::Timeout)).emit(());
    }
    if permanent(own) > permanent(before) {
        return Some(ui.t(text::NOW_PERMANENT));
    }
    if own.hand.queue_left < before.hand.queue_left {
        ui.sound(Sound::Swap);
    }
    let placed = own.hand.words.last().filter(|_| own.hand.words.len() > before.hand.words.len())?;
    match jumbo(own).filter(|_| jumbo(before).is_none()) {
        Some((word, points)) => {
            ui.sound(Sound::Fanfare);
            scene.show(Some(Modal::Jumbo { word, points })).emit(());
        }
        None => ui.sound(Sound::Flip),
    }
    Some(ui.with(text::PLACED_WORD, &[&placed.text.to_ascii_uppercase(), &rank(placed.text.len()).to_string()]))
}
