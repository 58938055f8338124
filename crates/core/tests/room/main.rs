//! Real hosts and guests on pretend links, mostly playing the test-only game of sealed bids.
#![allow(clippy::unwrap_used)]

mod attachments;
mod backup;
mod contests;
mod evening;
mod golden;
mod handover;
mod invitations;
mod joining;
mod links;
mod packs;
mod playing;
mod remote;
mod restarts;
mod seeds;
mod sessions;
mod sharing;
mod show;
mod simulator;
mod stored;
mod undercover;
mod welcome;

use std::rc::Rc;

use parlour_core::engine::{GameId, Seat, Text, from_wire, to_wire};
use parlour_core::games;
use parlour_core::room::{Command, GameFrame, Role, RoomView, Stage};
use parlour_core::sim::{Bids, BidsView, Fate, Games, Party, made_up_pools};
use parlour_games::undercover::rules::Undercover;

const GAMES: Games = games![Bids, Undercover];

fn lobby(players: usize) -> Party {
    let mut party = Party::new(GAMES, made_up_pools(), 1, false);
    for number in 1..players {
        party.join(&format!("Guest {number}"), Role::Player);
    }
    party
}

fn playing(players: usize, game: &'static str) -> Party {
    let mut party = lobby(players);
    party.start(game);
    party
}

fn refused(key: Text) -> Fate {
    Fate::Refused(key.into())
}

trait Shortcuts {
    fn seen(&self, device: usize) -> Rc<RoomView>;
    fn stage(&self) -> Stage;
    fn frame(&self, device: usize) -> GameFrame;
    fn bids(&self, device: usize) -> BidsView;
    fn remaining_ms(&self, device: usize) -> Option<u32>;
    fn must(&mut self, device: usize, command: Command);
    fn start(&mut self, game: &'static str);
    fn bid(&mut self, device: usize, bid: u8) -> Fate;
    /// Plays both rounds, with higher bids on later devices.
    fn finish_bids(&mut self);
}

impl Shortcuts for Party {
    fn seen(&self, device: usize) -> Rc<RoomView> {
        self.view(device).unwrap()
    }

    fn stage(&self) -> Stage {
        self.seen(0).stage.clone()
    }

    fn frame(&self, device: usize) -> GameFrame {
        self.seen(device).game.clone().unwrap()
    }

    fn bids(&self, device: usize) -> BidsView {
        from_wire(&self.frame(device).view.unwrap()).unwrap()
    }

    fn remaining_ms(&self, device: usize) -> Option<u32> {
        self.devices[device].guest.clock().map(|(timing, at_ms)| timing.after(self.now_ms - at_ms).remaining_ms)
    }

    #[track_caller]
    fn must(&mut self, device: usize, command: Command) {
        let fate = self.ask(device, command);
        assert!(matches!(fate, Fate::Done | Fate::Saved), "{fate:?}");
    }

    fn start(&mut self, game: &'static str) {
        for command in [Command::Pick { game: GameId::new(game) }, Command::Proceed] {
            self.must(0, command);
        }
        self.advance(3000);
        assert_eq!(self.stage(), Stage::Playing);
    }

    fn bid(&mut self, device: usize, bid: u8) -> Fate {
        let seat: Option<Seat> = self.frame(device).acting_as(None).0;
        self.ask(device, Command::Play { seat, action: to_wire(&bid) })
    }

    fn finish_bids(&mut self) {
        for _ in 0..2 {
            (0..self.devices.len()).for_each(|device| drop(self.bid(device, device as u8 + 1)));
            self.advance(2000);
        }
        assert_eq!(self.stage(), Stage::Results { again: None });
    }
}
