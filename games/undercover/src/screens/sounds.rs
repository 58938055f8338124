use std::rc::Rc;

use parlour_browser::audio::Sound;
use parlour_kit::Ui;
use parlour_kit::prelude::*;

use crate::rules::{Ending, LogEntry, Step, View};

/// Sounds follow from the change between two views.
#[hook]
pub fn use_sounds(ui: &Ui, view: Option<Rc<View>>) {
    let ui = ui.clone();
    let last = use_mut_ref(|| None::<Rc<View>>);
    use_effect_with(view, move |view| {
        let before = last.replace(view.clone());
        view.as_deref()
            .and_then(|view| sound_for(before.as_deref(), view))
            .into_iter()
            .for_each(|sound| ui.sound(sound));
    });
}

fn sound_for(before: Option<&View>, now: &View) -> Option<Sound> {
    let Some(before) = before.filter(|before| !before.cards.is_empty()) else {
        return (!now.cards.is_empty() && now.log.is_empty()).then_some(Sound::Fanfare);
    };
    let found = |view: &View| view.cards.iter().filter(|card| card.revealed).count();
    if let Some(outcome) = now.outcome.filter(|_| before.outcome.is_none()) {
        Some(if outcome.ending == Ending::Assassin { Sound::Doom } else { Sound::Win })
    } else if now.turning.is_some() && before.turning.is_none() && found(now) == found(before) {
        Some(Sound::Drumroll)
    } else if found(now) > found(before) {
        let last_reveal = now.log.iter().rev().find_map(|entry| match entry {
            LogEntry::Reveal { team, colour, .. } => Some(team.colour() == *colour),
            _ => None,
        });
        last_reveal.map(|own| if own { Sound::Flip } else { Sound::Miss })
    } else if found(now) < found(before)
        || now.cards.iter().zip(&before.cards).any(|(now, before)| now.word != before.word)
    {
        Some(Sound::Swap)
    } else {
        (now.turn != before.turn || (now.step == Step::Guess && before.step != Step::Guess)).then_some(Sound::Chime)
    }
}
