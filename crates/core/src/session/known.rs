//! The devices that have been in this one's rooms, which its invitation lets in with no reply.

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

use super::links::Links;
use crate::engine::Seed;
use crate::pairing::{Fingerprint, MAX_KNOWN};
use crate::records::{Write, keys, read_record, record};
use crate::room::{DeviceId, RoomView};

/// Field names are the stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownDevice {
    pub fingerprint: Fingerprint,
    /// Its owner's, as last seen.
    pub name: String,
    /// By the calendar clock.
    seen_ms: u64,
    /// The room that it was last in, and its number there.
    room: Seed,
    device: DeviceId,
}

/// The latest to have come in is last.
pub struct Known(Vec<KnownDevice>);

impl KnownDevice {
    fn key(&self) -> String {
        format!("{}{}", keys::KNOWN, HEXLOWER.encode(&self.fingerprint))
    }

    fn save(&self, links: &mut Links) {
        links.write(Write::Put { key: self.key(), value: record(self) });
    }

    fn is(&self, room: Seed, device: DeviceId) -> bool {
        self.room == room && self.device == device
    }

    pub(super) fn is_connected_to(&self, room: Seed, view: &RoomView) -> bool {
        view.members.iter().any(|member| self.is(room, member.id) && member.connected)
    }
}

impl Known {
    pub fn new(stored: &BTreeMap<String, String>) -> Self {
        let mut devices: Vec<KnownDevice> = Vec::new();
        for known in stored.values().filter_map(|text| read_record::<KnownDevice>(text).ok()) {
            devices.insert(devices.partition_point(|earlier| earlier.seen_ms <= known.seen_ms), known);
        }
        // Two tabs that host at once may have stored more.
        devices.drain(..devices.len().saturating_sub(MAX_KNOWN));
        Self(devices)
    }

    pub fn all(&self) -> &[KnownDevice] {
        &self.0
    }

    /// Those of a room that is being handed on, with their numbers in it.
    pub fn of_room(&self, room: Seed) -> Vec<(DeviceId, Fingerprint)> {
        self.0.iter().filter(|known| known.room == room).map(|known| (known.device, known.fingerprint)).collect()
    }

    /// `fingerprint` must have been proved.
    pub fn remember(&mut self, links: &mut Links, fingerprint: Fingerprint, room: Seed, device: DeviceId) {
        let name = self.0.iter().find(|known| known.fingerprint == fingerprint).map(|known| known.name.clone());
        // A device that has renewed its certificate is the same member with another fingerprint.
        self.forget(links, |known| known.fingerprint == fingerprint || known.is(room, device));
        if let Some(oldest) = self.0.first().filter(|_| self.0.len() >= MAX_KNOWN).map(|known| known.fingerprint) {
            self.forget(links, |known| known.fingerprint == oldest);
        }
        let known =
            KnownDevice { fingerprint, name: name.unwrap_or_default(), seen_ms: links.now.calendar_ms, room, device };
        known.save(links);
        self.0.push(known);
    }

    pub fn follow_names(&mut self, links: &mut Links, room: Seed, view: &RoomView) {
        for known in self.0.iter_mut().filter(|known| known.room == room) {
            if let Some(member) = view.member(known.device).filter(|member| member.owner.name != known.name) {
                known.name.clone_from(&member.owner.name);
                known.save(links);
            }
        }
    }

    pub fn forget_member(&mut self, links: &mut Links, room: Seed, device: DeviceId) {
        self.forget(links, |known| known.is(room, device));
    }

    pub fn forget(&mut self, links: &mut Links, is_meant: impl Fn(&KnownDevice) -> bool) {
        for known in self.0.extract_if(.., |known| is_meant(known)) {
            links.write(Write::Clear { prefix: known.key() });
        }
    }
}
