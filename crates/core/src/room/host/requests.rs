//! Making each request land exactly once, and handing it to the right job.

use std::mem;

use super::roster::Refused;
use super::{Host, Table};
use crate::engine::{Refusal, require};
use crate::room::limits::{ACTIONS, MAX_UNANSWERED, MAX_UNSAVED};
use crate::room::wire::{Request, ToGuest};
use crate::room::{Command, DeviceId, Pause};
use crate::text;

impl Host {
    pub(super) fn request(&mut self, device: DeviceId, request: Request) {
        let Some(member) = self.room.roster.member(device) else { return };
        let counter = request.counter;
        if counter <= member.counter {
            let answer = match member.refusals.iter().find(|refused| refused.counter == counter) {
                Some(Refused { reason, .. }) => ToGuest::Refused { counter, reason: reason.clone() },
                None => ToGuest::Done { counter, order: None },
            };
            return self.answers.push((device, answer));
        }
        let waiting = self.backlog.of(device).count();
        if self.awaits_resuming() && device != self.room.roster.host && (waiting > 0 || request.command.goes_stale()) {
            if counter > self.highest_counter(device) && waiting < MAX_UNSAVED {
                let resumes = request.command == Command::Pause(false) && self.has_controls(device);
                self.backlog.add(device, request);
                if resumes && self.set_paused(false).is_ok() {
                    self.clear_backlog();
                }
            }
            return;
        }
        let now_ms = self.room.now_ms;
        // Were letting go refused, the clocks would stand still for good.
        let in_time = request.command == Command::Hold(false)
            || self.links.of_mut(device).is_some_and(|link| link.actions.allows(ACTIONS, now_ms));
        let outcome = require(in_time, text::REFUSAL_TOO_FAST).and_then(|()| self.carry_out(device, request));
        self.answer(device, counter, outcome);
        self.clear_backlog();
    }

    fn awaits_resuming(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.seating.pause == Some(Pause::Restarted))
    }

    /// Plays what guests resent after a restart, in the order in which it was first accepted.
    pub(super) fn clear_backlog(&mut self) {
        if self.backlog.is_empty() || self.awaits_resuming() {
            return;
        }
        // The moves must meet the same phase tokens as they did the first time.
        let token_leap = mem::take(&mut self.token_leap);
        while let Some((device, request)) = self.backlog.take_next() {
            let counter = request.counter;
            let outcome = self.carry_out(device, request);
            self.answer(device, counter, outcome);
            self.follow_rules();
        }
        self.token_leap = token_leap;
    }

    pub(super) fn highest_counter(&self, device: DeviceId) -> u32 {
        let waiting = self.backlog.of(device).map(|request| request.counter);
        waiting.chain(self.room.roster.member(device).map(|member| member.counter)).max().unwrap_or(0)
    }

    fn answer(&mut self, device: DeviceId, counter: u32, outcome: Result<(), Refusal>) {
        let Some(member) = self.room.roster.member_mut(device) else { return };
        member.counter = counter;
        let answer = match outcome {
            Ok(()) => {
                self.room.order = self.room.order.saturating_add(1);
                self.changed = true;
                ToGuest::Done { counter, order: Some(self.room.order) }
            }
            Err(reason) => {
                if member.refusals.len() >= MAX_UNANSWERED {
                    member.refusals.remove(0);
                }
                member.refusals.push(Refused { counter, reason: reason.clone() });
                ToGuest::Refused { counter, reason }
            }
        };
        self.saver.mark_dirty();
        self.answers.push((device, answer));
    }

    fn carry_out(&mut self, device: DeviceId, request: Request) -> Result<(), Refusal> {
        require(request.phase == self.room.token || !request.command.goes_stale(), text::REFUSAL_STALE)?;
        require(self.may(device, &request.command), text::REFUSAL_HOST_ONLY)?;
        match request.command {
            Command::Play { seat, action } => self.play(device, seat, &action),
            Command::Lift(seat) => self.lift(device, seat),
            Command::Rename { person, name } => self.room.roster.rename(device, person, &name),
            Command::Recolour { person, colour } => self.room.roster.recolour(device, person, colour),
            Command::AddPerson { name } => self.add_person(device, &name),
            Command::RemovePerson(person) => {
                let company = self.company();
                self.room.roster.remove_friend(device, person, &company)
            }
            Command::SetRole { device: of, role } => {
                let company = self.company();
                self.room.roster.set_role(device, of, role, &company)
            }
            Command::Ready(ready) => self.room.roster.set_ready(device, ready),
            Command::Chat { text, team_only } => self.chat(device, &text, team_only),
            Command::Pick { game } => self.pick(game),
            Command::CallVote => self.call_vote(),
            Command::Vote { game } => self.vote(device, game),
            Command::Tune { game, key, value } => self.tune(device, game, |settings| settings.with(&key, &value)),
            Command::TuneAll { game, settings } => self.tune(device, game, |_| settings),
            Command::Proceed => self.proceed(),
            Command::ToLobby => {
                self.return_to_lobby();
                Ok(())
            }
            Command::Again(accept) => self.answer_again(device, accept),
            Command::Restart => self.restart(),
            Command::Pause(paused) => self.set_paused(paused),
            Command::Hold(holding) => self.hold(device, holding),
            Command::AddTime => self.add_time(),
            Command::Skip => self.skip(),
            Command::Kick(target) => self.kick(target),
            Command::SetOptions(options) => {
                self.room.options = options;
                self.load_filter();
                self.note_pace();
                Ok(())
            }
            Command::Inherit { from, to } => self.inherit(from, to),
            Command::GiveToBot(seat) => self.give_to_bot(seat),
            Command::Seed { game, origin } => self.choose_seed(game, origin),
            Command::OfferPack { offset, part, last } => self.take_pack_part(device, offset as usize, &part, last),
            Command::TakePack(id) => self.hand_over_pack(device, &id),
            Command::SetFace { person, face } => self.room.roster.set_face(device, person, face),
            Command::AddPersonTo { device, name } => self.add_person(device, &name),
            Command::HandOver(heir) => self.begin_handover(heir),
            Command::OpenSettings { game } => self.open_settings(game),
            Command::Hurry { reveal, beat } => {
                self.hurry(reveal, beat);
                Ok(())
            }
            Command::HoldReveal(is_held) => {
                self.hold_reveal(is_held);
                Ok(())
            }
            Command::SkipReveal(reveal) => {
                self.skip_reveal(reveal);
                Ok(())
            }
            Command::React(kind) => {
                self.react(device, kind);
                Ok(())
            }
            Command::Plan(games) => self.plan(&games),
            Command::NextGame => self.next_game(),
            Command::Finale => self.finale(),
            Command::NewEvening => self.new_evening(),
            Command::ExtraTime { name, is_given } => self.give_extra_time(&name, is_given),
        }
    }

    fn may(&self, device: DeviceId, command: &Command) -> bool {
        match command {
            Command::Play { .. }
            | Command::Lift(_)
            | Command::Rename { .. }
            | Command::Recolour { .. }
            | Command::SetFace { .. }
            | Command::AddPerson { .. }
            | Command::RemovePerson(_)
            | Command::SetRole { .. }
            | Command::Ready(_)
            | Command::Chat { .. }
            | Command::Vote { .. }
            | Command::Again(_)
            | Command::OfferPack { .. }
            | Command::TakePack(_)
            | Command::React(_)
            | Command::Hold(false) => true,
            Command::Tune { .. }
            | Command::TuneAll { .. }
            | Command::Restart
            | Command::Pause(_)
            | Command::Hurry { .. }
            | Command::HoldReveal(_)
            | Command::SkipReveal(_)
            | Command::Hold(true) => self.has_controls(device),
            Command::Pick { .. }
            | Command::OpenSettings { .. }
            | Command::Plan(_)
            | Command::NextGame
            | Command::Finale
            | Command::NewEvening
            | Command::CallVote
            | Command::Proceed
            | Command::ToLobby
            | Command::AddTime
            | Command::ExtraTime { .. }
            | Command::Skip
            | Command::Kick(_)
            | Command::SetOptions(_)
            | Command::Inherit { .. }
            | Command::AddPersonTo { .. }
            | Command::GiveToBot(_) => self.room.roster.leads(device),
            // These would give a remote more than controls: the deal, or the whole room.
            Command::Seed { .. } | Command::HandOver(_) => device == self.room.roster.host,
        }
    }

    /// The host always has the table's controls. In an informal game so has every device that plays.
    pub(super) fn has_controls(&self, device: DeviceId) -> bool {
        let in_game = self.room.evening.stage.is_in_game();
        let plays = |table: &Table| {
            let member = self.room.roster.member(device);
            table.seating.informal && member.is_some_and(|member| table.includes(member))
        };
        self.room.roster.leads(device) || (in_game && self.table.as_ref().is_some_and(plays))
    }
}
