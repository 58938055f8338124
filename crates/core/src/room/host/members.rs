//! Comings and goings that touch more than the roster: a seat, a link or a waiting request.

use super::roster::{Company, Member};
use super::table::Table;
use super::{Host, HostEffect};
use crate::engine::{Refusal, require};
use crate::room::wire::Join;
use crate::room::{DeviceId, Dismissal, Hello, Role};
use crate::text;

impl Host {
    pub(super) fn company(&self) -> Company {
        let holders = self.table.iter().flat_map(|table| &table.seating.holders);
        Company {
            seated: holders.map(|holder| holder.person.id).collect(),
            in_play: self.room.evening.is_playing(),
            ranked: self.room.evening.standings.iter().map(|standing| standing.person.clone()).collect(),
        }
    }

    /// Finds the member that a token belongs to, or makes one.
    pub(super) fn enrol(&mut self, is_host: bool, join: &Join, hello: Hello) -> Result<DeviceId, Dismissal> {
        let company = self.company();
        if let Some(device) = self.room.roster.readmit(is_host, join.token, &hello, &company)? {
            return Ok(device);
        }
        if self.room.options.locked && !is_host {
            return Err(Dismissal::Locked);
        }
        let member = self.room.roster.enrol(is_host, join, hello, &company)?;
        if member.role == Role::Player {
            self.seat_latecomer(member.id, member.owner);
        }
        Ok(member.id)
    }

    pub(super) fn add_person(&mut self, device: DeviceId, name: &str) -> Result<(), Refusal> {
        let company = self.company();
        let person = self.room.roster.add_friend(device, name, self.room.id(), &company)?;
        self.seat_latecomer(device, person);
        Ok(())
    }

    pub(super) fn leave(&mut self, device: DeviceId) {
        self.room.roster.leave(device);
        self.effects.push(HostEffect::Departed(device));
        self.touch();
    }

    pub(super) fn kick(&mut self, device: DeviceId) -> Result<(), Refusal> {
        let member = self.remove_member(device)?;
        self.room.roster.ban(&member);
        self.effects.push(HostEffect::Banned(device));
        Ok(())
    }

    pub(super) fn inherit(&mut self, from: DeviceId, to: DeviceId) -> Result<(), Refusal> {
        let roster = &self.room.roster;
        let heir = roster.member(to).filter(|heir| !heir.left && from != to).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?;
        // A seat that the heir was given on arriving late is simply left empty.
        let dealt_in =
            |table: &Table| table.seats_of(heir).iter().any(|seat| seat.index() < table.game.header().seats.len());
        require(!self.room.evening.is_playing() || !self.table.as_ref().is_some_and(dealt_in), text::REFUSAL_IN_PLAY)?;
        require(roster.present().any(|old| old.id == from && !old.is_connected()), text::REFUSAL_STILL_HERE)?;
        let old = self.remove_member(from)?;
        let heir = self.room.roster.member_mut(to).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?;
        heir.role = old.role;
        heir.owner = old.owner;
        heir.friends = old.friends;
        // A fresh welcome carries the seat's drafts.
        self.welcome(to);
        Ok(())
    }

    fn remove_member(&mut self, device: DeviceId) -> Result<Member, Refusal> {
        let member = self.room.roster.remove(device)?;
        if let Some(link) = self.links.of(device) {
            self.dismiss(link.id, Dismissal::Kicked);
        }
        self.backlog.forget(device);
        self.effects.push(HostEffect::Departed(device));
        self.touch();
        Ok(member)
    }
}
