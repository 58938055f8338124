//! Handing the room to another device, and taking it on.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{Host, HostEffect, HostInput, StoredRoom};
use crate::engine::{GameEntry, GameId, Refusal, Registry, Seed, Settings, require, to_json};
use crate::room::DeviceId;
use crate::room::wire::{ToGuest, ToHost};
use crate::text;

/// Far more than a room sends in the seconds that it is sealed for.
const MAX_HELD: usize = 512;

#[derive(Clone)]
pub struct Handover {
    pub heir: DeviceId,
    /// Set once the room is sealed: all that has come since, to be taken up if the room stays after all.
    held: Option<Vec<HostInput>>,
}

/// A room on its way to its heir, in its stored form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estate {
    pub heir: DeviceId,
    pub room: String,
    pub log: Vec<String>,
}

impl Host {
    pub(super) fn begin_handover(&mut self, heir: DeviceId) -> Result<(), Refusal> {
        require(self.handover.is_none(), text::REFUSAL_STALE)?;
        let roster = &self.room.roster;
        let member = roster.present().find(|member| member.id == heir && heir != roster.host && member.is_connected());
        let member = member.ok_or(text::REFUSAL_NO_SUCH_DEVICE)?;
        let card = self.table.as_ref().map(|table| table.game.card());
        if card.is_some_and(|card| member.hello.version_of(card.id) < Some(card.version)) {
            return Err(Refusal::new(text::REFUSAL_NEEDS_UPDATE).with(self.shown(&member.owner).name));
        }
        self.handover = Some(Handover { heir, held: None });
        self.effects.push(HostEffect::HandOver(heir));
        Ok(())
    }

    /// Stops the room, so that it stays as its heir is about to find it.
    pub fn seal(&mut self) -> Option<Estate> {
        let handover = self.handover.as_mut()?;
        handover.held = Some(Vec::new());
        let mut stored = StoredRoom::of(&self.room, self.table.as_ref());
        // This device is to be a guest, and must not be able to foresee later games.
        stored.forget_secret();
        let log = self.table.iter().flat_map(|table| table.game.log()).map(to_json).collect();
        Some(Estate { heir: handover.heir, room: stored.write(), log })
    }

    pub(super) fn is_sealed(&self) -> bool {
        self.handover.as_ref().is_some_and(|handover| handover.held.is_some())
    }

    /// A sealed room only shows that it is alive, and carries signals. Guests resend their requests to the heir.
    pub(super) fn take_while_sealed(&mut self, input: HostInput) {
        match &input {
            HostInput::Tick => return,
            HostInput::Signal(device, signal) => {
                if let Some(link) = self.links.of(*device) {
                    self.send(link.id, &ToGuest::Signal(signal.clone()));
                }
                return;
            }
            HostInput::Received(link, bytes) => {
                match (ToHost::read(bytes), self.links.get(*link).and_then(|link| link.device)) {
                    (Some(ToHost::Ping), Some(_)) => return self.send(*link, &ToGuest::Pong),
                    (Some(ToHost::Signal(signal)), Some(device)) => {
                        return self.effects.push(HostEffect::Signal(device, signal));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        let held = self.handover.as_mut().and_then(|handover| handover.held.as_mut());
        if let Some(held) = held.filter(|held| held.len() < MAX_HELD || !matches!(input, HostInput::Received(..))) {
            held.push(input);
        }
    }

    pub(super) fn keep_room(&mut self, reason: Refusal) {
        let held = mem::take(&mut self.handover).and_then(|handover| handover.held);
        for input in held.into_iter().flatten() {
            self.take(input);
            self.settle();
        }
        self.links.forget_clocks();
        self.changed = true;
        self.answers.push((self.room.roster.host, ToGuest::Notice(reason)));
    }

    /// Carries on with a room that was handed to this device. Nothing was lost, so nothing is paused.
    pub fn take_over(
        registry: Registry,
        build: &str,
        stored: StoredRoom,
        estate: &Estate,
        rules: Option<&'static GameEntry>,
        entropy: Seed,
    ) -> Result<Self, Refusal> {
        let mut host = Self::reopen(registry, build, stored, &estate.log, rules, entropy)?;
        require(!host.room.local && host.room.roster.member(estate.heir).is_some(), text::REFUSAL_DAMAGED_SAVE)?;
        host.room.roster.host = estate.heir;
        host.touch();
        Ok(host)
    }

    /// What the match in play goes on drawing from: its game, its settings and the documents that it has open.
    pub fn sources(&self) -> Option<(GameId, Settings, Vec<String>)> {
        let game = &self.table.as_ref().filter(|_| self.room.evening.is_playing())?.game;
        Some((game.card().id, game.header().settings.clone(), game.rules().documents()))
    }
}
