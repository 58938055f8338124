//! What a game makes of one moment of its reveal.

use parlour_browser::audio::Sound;
use parlour_core::engine::{Cue, from_wire};
use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::rounds::Cast;
use crate::{Play, Ui};

/// The last part of a beat is left for looking at all of it.
const ENTRANCES_PERCENT: usize = 55;

/// A reveal, as far as it has got.
pub struct Showing<'a> {
    pub ui: &'a Ui,
    pub play: &'a Play,
    pub cast: Cast,
    pub(super) cues: &'a [Cue<Vec<u8>>],
}

impl Showing<'_> {
    /// The last is the one to show.
    pub fn moments<M: DeserializeOwned>(&self) -> Vec<M> {
        self.cues.iter().filter_map(Cue::moment).filter_map(|bytes| from_wire(bytes)).collect()
    }
}

pub struct Shot {
    /// Over the picture.
    pub caption: String,
    /// What the picture says, for screen readers. They hear it after the caption.
    pub spoken: String,
    pub picture: Html,
    pub sound: Sound,
    /// Shots in a row with one scene are one picture that changes. With none, each is new.
    pub scene: Option<usize>,
    /// The game's own controls. They stay until the reveal is over.
    pub controls: Html,
}

impl Shot {
    pub fn new(sound: Sound, caption: String, picture: Html) -> Self {
        Self { caption, spoken: String::new(), picture, sound, scene: None, controls: Html::default() }
    }

    #[must_use]
    pub fn saying(self, spoken: String) -> Self {
        Self { spoken, ..self }
    }

    #[must_use]
    pub fn in_scene(self, scene: usize) -> Self {
        Self { scene: Some(scene), ..self }
    }
}

/// The held breath before an answer.
pub fn breath(caption: String) -> Shot {
    Shot::new(Sound::Drumroll, caption, html! { <p class="breath" aria-hidden="true">{ "?" }</p> })
}

/// The style of a `paced` element that comes in after this share of its beat.
pub fn at(percent: usize) -> String {
    format!("--at:{percent}")
}

/// The same, for one of several that come in one after another.
pub fn in_turn(place: usize, count: usize) -> String {
    at(ENTRANCES_PERCENT * place / count.max(1))
}
