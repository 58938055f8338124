//! Building each device's view, and sending what has changed in it.

use std::mem;

use super::Host;
use super::evening::Kept;
use super::revealing::Shown;
use super::roster::Member;
use super::table::{Presence, Table};
use crate::engine::{Seat, Timing, Viewer, to_wire};
use crate::room::{
    Finished, GameChoice, GameFrame, LinkId, MemberView, Player, Role, RoomView, SeatView, Stage, Standing,
};

/// The part of a match's frame that is the same for everybody.
pub struct CommonFrame {
    seats: Vec<SeatView>,
    reveal: Option<Shown>,
}

impl Host {
    pub(super) fn publish(&mut self) {
        if mem::take(&mut self.changed) {
            let mut view = self.common_view();
            let common = self.common_frame();
            for id in self.links.ids() {
                // A silent link is skipped, and gets one difference for all it missed when it wakes.
                let member = self.links.get(id).and_then(|link| self.room.roster.member(link.device?));
                if let Some(member) = member.filter(|member| member.is_connected()) {
                    let clock = self.personalise(&mut view, &common, member);
                    self.send_view(id, &view, clock);
                }
            }
        }
        for (device, answer) in mem::take(&mut self.answers) {
            if let Some(link) = self.links.of(device) {
                self.send(link.id, &answer);
            }
        }
    }

    fn send_view(&mut self, id: LinkId, view: &RoomView, clock: Option<Timing>) {
        let Some(link) = self.links.get_mut(id) else { return };
        let mut messages = link.new_attachments(view.game.as_ref().map_or(&[], |frame| &frame.attachments));
        messages.extend(link.update(to_wire(view), clock, self.room.now_ms));
        for message in messages {
            self.send(id, &message);
        }
    }

    /// The part of a view that is the same for everybody.
    pub(super) fn common_view(&self) -> RoomView {
        let room = &self.room;
        let member_view = |member: &Member| MemberView {
            id: member.id,
            role: member.role,
            owner: self.shown(&member.owner),
            friends: member.friends.iter().map(|friend| self.shown(friend)).collect(),
            connected: member.is_connected(),
            ready: member.ready,
            build: member.hello.build.clone(),
        };
        let games = self.registry.0.iter().map(|game| GameChoice {
            id: game.id,
            settings: room.evening.settings_of(game),
            // Only the lobby and the settings show it, and in play it would change with every drop.
            obstacle: matches!(room.evening.stage, Stage::Lobby { .. } | Stage::Settings { .. })
                .then(|| self.check_fit(game).err())
                .flatten(),
            is_seeded: room.evening.origin_of(game.id).is_some(),
            origin: None,
        });
        let recalled = room.evening.memories.iter().filter(|_| room.evening.stage == Stage::Finale);
        RoomView {
            me: room.roster.host,
            host: room.roster.host,
            remote: room.roster.remote(),
            heir: self.handover.as_ref().map(|handover| handover.heir),
            local: room.local,
            options: room.options,
            members: room.roster.present().map(member_view).collect(),
            games: games.collect(),
            standings: room
                .evening
                .standings
                .iter()
                .map(|kept| Standing { person: self.shown(&kept.person), ..*kept })
                .collect(),
            unhurried: room.evening.unhurried.clone(),
            plan: room.evening.plan.clone(),
            memories: recalled.map(|memory| self.shown_memory(memory)).collect(),
            stage: room.evening.stage.clone(),
            phase: room.token,
            game: None,
            finished: None,
            chat: Vec::new(),
            offer: self.offer.as_ref().map(|offer| offer.shown.clone()),
            reactions: Vec::new(),
        }
    }

    pub(super) fn common_frame(&self) -> CommonFrame {
        CommonFrame { seats: self.seat_views(), reveal: self.shown_reveal() }
    }

    fn seat_views(&self) -> Vec<SeatView> {
        let holders = self.table.iter().flat_map(|table| &table.seating.holders);
        holders
            .map(|holder| {
                let connected = self.room.roster.holder(holder.person.id).is_some_and(Member::is_connected);
                let present = connected || (holder.bot && holder.presence == Presence::Here);
                SeatView { player: Player { person: self.shown(&holder.person), bot: holder.bot }, present }
            })
            .collect()
    }

    /// Fills in all that differs between devices, and returns the clock that this one should show.
    pub(super) fn personalise(&self, view: &mut RoomView, common: &CommonFrame, member: &Member) -> Option<Timing> {
        let in_game = self.room.evening.stage.is_in_game();
        view.me = member.id;
        let is_chooser = self.room.evening.origin.as_ref().is_some_and(|chosen| chosen.chooser == member.id);
        let may_know_seed = is_chooser && member.role != Role::Table;
        for choice in &mut view.games {
            choice.origin = self.room.evening.origin_of(choice.id).filter(|_| may_know_seed).cloned();
        }
        view.game = self.table.as_ref().filter(|_| in_game).map(|table| self.frame(table, common, member));
        view.finished = self.finished_for(member);
        let sees_all = view.game.as_ref().is_some_and(|frame| frame.viewer == Viewer::Spectator { secrets: true });
        view.chat = self.room.chat.readable_by(member.owner.id, sees_all);
        view.reactions = self.reactions_for(member.role);
        let frame = view.game.as_ref().filter(|frame| frame.view.is_some() && frame.reveal.is_none());
        self.stage_timing().or_else(|| frame.and_then(|frame| self.match_timing(frame.viewer, frame.curtain)))
    }

    fn frame(&self, table: &Table, common: &CommonFrame, member: &Member) -> GameFrame {
        let card = table.game.card();
        let (viewer, curtain) = table.viewpoint(member, &self.room);
        #[cfg(not(target_family = "wasm"))]
        let viewer = self.mistaken_viewer.unwrap_or(viewer);
        let same_version = member.hello.version_of(card.id) == Some(card.version);
        let rules = table.game.rules();
        let reveal = common.reveal.as_ref().filter(|_| same_version);
        let my_seats = table.seats_of(member);
        let is_awaited = reveal.is_none() && my_seats.iter().any(|seat| table.game.phase().awaits(*seat));
        let watched = Seat::all(common.seats.len()).filter(|_| my_seats.is_empty());
        GameFrame {
            is_awaited,
            filled: watched.map(|seat| table.game.filled(seat).unwrap_or(0)).collect(),
            game: card.id.to_owned(),
            serial: table.seating.serial,
            informal: table.seating.informal,
            is_second_form: card.second_form(&table.game.header().settings).is_some(),
            circle: rules.circle(),
            seats: common.seats.clone(),
            my_seats,
            viewer,
            is_table: table.acts_as_table(member),
            has_controls: self.has_controls(member.id),
            has_team: self.team_of(member.id).is_some(),
            curtain,
            pause: table.seating.pause,
            pool_restarts: table.seating.pool_restarts,
            view: same_version.then(|| rules.masked_view(viewer, reveal.is_some(), &|text| self.mask(text))).flatten(),
            reveal: reveal.map(|shown| shown.view.clone()),
            attachments: match reveal {
                Some(shown) => shown.attachments.clone(),
                None if same_version => rules.attachments(viewer),
                None => Vec::new(),
            },
        }
    }

    fn finished_for(&self, member: &Member) -> Option<Finished> {
        let Kept { finished, witnesses } = self.room.evening.finished.as_ref()?;
        let seats = Seat::all(finished.players.len());
        let my_seats: Vec<_> = seats.filter(|seat| member.holds(finished.players[seat.index()].person.id)).collect();
        let on_show = matches!(self.room.evening.stage, Stage::Results { .. });
        if my_seats.is_empty() && !on_show && !witnesses.contains(&member.id) {
            return None;
        }
        let shown = |player: &Player| Player { person: self.shown(&player.person), bot: player.bot };
        Some(Finished { players: finished.players.iter().map(shown).collect(), my_seats, ..finished.clone() })
    }
}
