//! A seeded evening of cuts, freezes, reloads and new hosts, after which everybody must be back in their own seat.

use std::mem;

use super::checks::ensure;
use super::{Games, Gathering};
use crate::engine::{Rng, Seed};
use crate::pairing::{Advice, TICKETS_HELD};
use crate::room::{Command, GuestInput};
use crate::session::Input;

const FAULTS: usize = 6;
const WELCOME_MS: u64 = 2000;
const SUSPEND_MS: u64 = 6000;
/// Longer than a dial with each ticket takes.
const RECOVERY_MS: u64 = 15_000;
/// Longer than the rarest dial.
const LONG_RECOVERY_MS: u64 = 70_000;
/// Beacons of invitations that have been on show.
const BEACONS: usize = 9;

#[derive(Clone, Copy, Debug)]
enum Fault {
    Cut,
    Freeze,
    Reload,
    /// A freeze that takes the sockets with it.
    Suspend,
    HandOver,
}

/// Returns how many scans it took to get everybody back.
pub fn simulate_outages(games: Games, seed: u64) -> Result<usize, String> {
    let mut rng = Rng::new(Seed::from_number(seed), "outages");
    let mut gathering = Gathering::new(games, seed);
    for _ in 0..=rng.below(4) {
        let device = gathering.add_guest();
        gathering.scan(device, rng.below(device));
    }
    check_whole(&mut gathering, "joining")?;

    // One fault at a time never needs a scan.
    for _ in 0..FAULTS {
        let (fault, device) = strike(&mut gathering, &mut rng)?;
        let outage_ms = rng.below(40_000) as u64;
        gathering.advance(outage_ms);
        heal(&mut gathering);
        gathering.advance(RECOVERY_MS);
        check_whole(&mut gathering, &format!("{fault:?} of device {device} for {outage_ms} ms"))?;
    }

    // Faults that overlap may spend every ticket. The device must then say so, and one scan must be enough.
    for _ in 0..FAULTS {
        strike(&mut gathering, &mut rng)?;
        gathering.advance(rng.below(6000) as u64);
        if rng.one_in(2) {
            heal(&mut gathering);
        }
    }
    heal(&mut gathering);
    gathering.advance(LONG_RECOVERY_MS);
    let mut scans = 0;
    let host = gathering.host().ok_or("nobody hosts")?;
    for device in 0..gathering.phones.len() {
        if !gathering.is_linked(device) {
            let advice = gathering.seen(device).advice;
            ensure(advice == Some(Advice::Scan), || format!("device {device} is out, and is told {advice:?}"))?;
            let invitation = gathering.invitation_of(host).ok_or("there is no invitation")?;
            gathering.advance(WELCOME_MS);
            let invitation = gathering.seen(host).inviting.code.unwrap_or(invitation);
            let reply = gathering.reply_of(device, &invitation);
            ensure(reply.is_none(), || format!("device {device} had to show a reply"))?;
            scans += 1;
        }
    }
    gathering.advance(RECOVERY_MS);
    check_whole(&mut gathering, "overlapping faults")?;
    Ok(scans)
}

fn strike(gathering: &mut Gathering, rng: &mut Rng) -> Result<(Fault, usize), String> {
    let device = rng.below(gathering.phones.len());
    let fault = [Fault::Cut, Fault::Freeze, Fault::Reload, Fault::Suspend, Fault::HandOver][rng.below(5)];
    match fault {
        Fault::Cut => gathering.network.wiring[device].cut = true,
        Fault::Freeze => gathering.phones[device].frozen = true,
        Fault::Reload => gathering.reload(device)?,
        Fault::Suspend => {
            gathering.phones[device].frozen = true;
            gathering.advance(SUSPEND_MS);
            gathering.network.reset_sockets(device);
        }
        Fault::HandOver => {
            let host = gathering.host().ok_or("nobody hosts")?;
            if let Some(heir) = gathering.seen(device).view.filter(|_| !gathering.phones[host].frozen) {
                gathering.tell(host, Input::Guest(GuestInput::Command(Command::HandOver(heir.me))));
            }
        }
    }
    Ok((fault, device))
}

fn heal(gathering: &mut Gathering) {
    for device in 0..gathering.phones.len() {
        let was_cut = mem::take(&mut gathering.network.wiring[device].cut);
        let was_frozen = mem::take(&mut gathering.phones[device].frozen);
        if was_cut || was_frozen {
            gathering.tell(device, Input::Woke);
        }
    }
}

/// Everybody is in once, is heard once by all, and holds no more connections than it needs.
fn check_whole(gathering: &mut Gathering, after: &str) -> Result<(), String> {
    let devices = gathering.phones.len();
    let now_ms = gathering.network.now_ms;
    let line_of = |device: usize| format!("{device} at {now_ms}");
    for device in 0..devices {
        ensure(gathering.is_linked(device), || format!("device {device} is out after {after}"))?;
        let command = Command::Chat { text: line_of(device), team_only: false };
        gathering.tell(device, Input::Guest(GuestInput::Command(command)));
    }
    gathering.advance(1000);
    for device in 0..devices {
        let view = gathering.seen(device).view.ok_or("a linked device has no view")?;
        let all_present = view.members.len() == devices && view.members.iter().all(|member| member.connected);
        ensure(all_present, || format!("device {device} has the wrong members after {after}"))?;
        let times_heard = |speaker: usize| view.chat.iter().filter(|line| line.text == line_of(speaker)).count();
        let all_heard = (0..devices).all(|speaker| times_heard(speaker) == 1);
        ensure(all_heard, || format!("device {device} did not hear everybody once after {after}"))?;

        // A host holds a link, its standbys and two welcomes for each guest.
        let needed = if view.is_host() { (devices - 1) * (3 + TICKETS_HELD) + BEACONS } else { 1 + TICKETS_HELD };
        let held = gathering.network.connections_of(device);
        ensure(held <= needed, || format!("device {device} holds {held} connections after {after}"))?;
    }
    Ok(())
}
