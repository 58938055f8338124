//! Playing a reveal: what has been shown of it, and the host's controls over it.

use super::Host;
use crate::engine::{Attachment, Match};
use crate::room::RevealView;

/// The beats whose time has come.
pub struct Shown {
    pub view: RevealView,
    pub attachments: Vec<Attachment>,
}

impl Host {
    pub(super) fn shown_reveal(&self) -> Option<Shown> {
        let game = &self.table.as_ref().filter(|_| self.room.evening.is_playing())?.game;
        let on_show = game.on_show()?;
        let mut beats = game.rules().reveal(&|text| self.mask(text)).beats;
        beats.truncate(on_show.beat + 1);
        let attachments = beats.iter().flat_map(|beat| beat.attachments.clone()).collect();
        let view = RevealView {
            id: game.phase().reveal?,
            progress: game.phase().progress,
            cues: beats.into_iter().map(|beat| beat.cue).collect(),
            beat_ms: on_show.length_ms,
            is_held: game.is_reveal_held(),
        };
        Some(Shown { view, attachments })
    }

    /// A tap that comes too late has what it wanted, so it is not refused.
    fn revealing(&mut self, reveal: u32) -> Option<&mut Match> {
        self.playing().ok().map(|table| &mut table.game).filter(|game| game.phase().reveal == Some(reveal))
    }

    pub(super) fn hurry(&mut self, reveal: u32, beat: usize) {
        let is_on_show = |game: &&mut Match| game.on_show().is_some_and(|shown| shown.beat == beat);
        self.revealing(reveal).filter(is_on_show).into_iter().for_each(Match::end_beat);
    }

    pub(super) fn skip_reveal(&mut self, reveal: u32) {
        self.revealing(reveal).into_iter().for_each(Match::end_reveal);
    }

    pub(super) fn hold_reveal(&mut self, is_held: bool) {
        self.playing().into_iter().for_each(|table| table.game.hold_reveal(is_held));
    }
}
