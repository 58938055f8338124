//! The check that nothing secret is in the bytes that a device receives.

use std::mem;

use super::checks::{ensure, state};
use super::{Device, Fate, Party};
use crate::engine::{Event, Phase, Seat, SeatInfo, Viewer};
use crate::room::{
    Command, DEFAULT_PING_MS, Guest, GuestEffect, GuestInput, Host, HostEffect, HostInput, Identity, LinkId, Role,
    RoomView,
};

/// Scrambles what a device may not know in a copy of the host, and compares every byte that each copy sends it:
/// on its present link, on rejoining, and in refusals. With no device, a new watcher joins.
/// Says whether there was a secret to scramble.
pub fn secrets_stay_secret(party: &mut Party, device: Option<usize>) -> Result<bool, String> {
    let (identity, link, viewer) = match device.map(|index| &party.devices[index]) {
        Some(device) => {
            // A restart that lost this device may have given its number to another.
            let view = device.guest.link().and(device.guest.view()).and_then(|view| party.host.view_for(view.me));
            let Some(viewer) = view.and_then(|(view, _)| entitlement(party, device, &view)) else { return Ok(false) };
            (device.identity.clone(), device.guest.link(), viewer)
        }
        None => {
            let secrets = party.view(0).is_some_and(|view| view.options.spectators_see_secrets);
            let watchers = [(Role::Table, Viewer::Table), (Role::Spectator, Viewer::Spectator { secrets })];
            let (role, viewer) = watchers[party.rng.below(2)];
            (party.identity("Newcomer", role), None, viewer)
        }
    };
    let honest = party.host.clone();
    let mut scrambled = party.host.clone();
    if !scrambled.scramble(viewer, &mut party.rng) {
        return Ok(false);
    }
    ensure(state(&honest) != state(&scrambled), || "scrambling did not change the state".into())?;

    let hand_overs = |host: &Host| {
        host.current_match().map(|game| game.phase()).filter(|phase| phase.private).map(|phase| phase.awaited.clone())
    };
    ensure(hand_overs(&honest) == hand_overs(&scrambled), || {
        "the hand-overs on a passed device give a secret away".into()
    })?;
    let probe = vec![party.rng.below(16) as u8, party.rng.below(26) as u8, 0];
    let [honest, scrambled] = [honest, scrambled].map(|host| overhear(host, party.now_ms, &identity, link, &probe));
    let compared = honest.zip(scrambled);
    ensure(compared.as_ref().is_none_or(|(a, b)| a == b), || format!("a secret reached {viewer:?}"))?;
    Ok(compared.is_some())
}

/// The most that a device may know, from the match's log, the list of members and what the device has asked for.
/// The host's own idea of who is looking is what is being checked, so it is not consulted.
fn entitlement(party: &Party, device: &Device, view: &RoomView) -> Option<Viewer> {
    let game = party.host.current_match().filter(|_| view.game.is_some())?;
    let latecomers =
        game.log().iter().filter_map(|event| if let Event::Joined(seat) = event { Some(seat) } else { None });
    let holders: Vec<&SeatInfo> = game.header().seats.iter().chain(latecomers).collect();
    let is_held = |seat: &Seat| !holders[seat.index()].bot && holders[seat.index()].device == view.me.0;
    let seats: Vec<Seat> = Seat::all(holders.len()).filter(is_held).collect();
    match (view.member(view.me)?.role, &seats[..]) {
        (Role::Table, _) => Some(Viewer::Table),
        (Role::Spectator, _) => Some(Viewer::Spectator { secrets: view.options.spectators_see_secrets }),
        (Role::Player, []) => Some(Viewer::Spectator { secrets: false }),
        (Role::Player, [seat]) => Some(Viewer::Seat(*seat)),
        (Role::Player, _) => shared_entitlement(party, device, game.phase()),
    }
}

/// On a shared device, only whoever last raised the curtain may see more than the Table, and only during their go.
/// `None` while it is not known whether that request arrived.
fn shared_entitlement(party: &Party, device: &Device, phase: &Phase) -> Option<Viewer> {
    for (request, fate) in device.requests.iter().rev() {
        let Command::Lift(seat) = request.command else { continue };
        let is_current = phase.keeps_curtain || request.phase == party.host.phase_token();
        match fate {
            Fate::Refused(_) => {}
            Fate::Unanswered | Fate::Unknown => return None,
            _ if is_current && phase.private && phase.awaits(seat) => return Some(Viewer::Seat(seat)),
            _ => break,
        }
    }
    Some(Viewer::Table)
}

/// All that a host sends to a device that rejoins and then tries an action, unless the game moved on meanwhile.
fn overhear(
    mut host: Host,
    now_ms: u64,
    identity: &Identity,
    old: Option<LinkId>,
    probe: &[u8],
) -> Option<Vec<Vec<u8>>> {
    let link = if old == Some(LinkId::LOCAL) { LinkId::LOCAL } else { LinkId(u32::MAX) };
    let before = progress(&host);
    let mut guest = Guest::new(identity.clone(), u32::MAX, DEFAULT_PING_MS);
    let mut heard = Vec::new();
    let mut converse = |host: &mut Host, guest: &mut Guest, to_host: Vec<HostInput>, to_guest: GuestInput| {
        let mut to_host = to_host;
        let mut to_guest = vec![to_guest];
        while !(to_host.is_empty() && to_guest.is_empty()) {
            for effect in mem::take(&mut to_host).into_iter().flat_map(|input| host.handle(now_ms, input).effects) {
                match effect {
                    HostEffect::Send(to, bytes) if to == link || Some(to) == old => {
                        heard.push(bytes.clone());
                        to_guest.push(GuestInput::Received(to, bytes));
                    }
                    _ => {}
                }
            }
            for effect in mem::take(&mut to_guest).into_iter().flat_map(|input| guest.handle(now_ms, input).effects) {
                if let GuestEffect::Send(on, bytes) = effect {
                    to_host.push(HostInput::Received(on, bytes));
                }
            }
        }
    };
    converse(&mut host, &mut guest, vec![HostInput::Tick, HostInput::Opened(link)], GuestInput::Opened(link));
    let seat = guest.view().and_then(|view| view.game.as_ref()?.my_seats.first().copied());
    converse(&mut host, &mut guest, Vec::new(), GuestInput::Command(Command::Play { seat, action: probe.to_vec() }));
    // An accepted action, a new phase or a new reveal may rightly bring a secret to light.
    (progress(&host) == before).then_some(heard)
}

#[derive(PartialEq)]
struct Progress {
    phase: u32,
    reveal: Option<u32>,
    counted_actions: usize,
}

fn progress(host: &Host) -> Option<Progress> {
    let game = host.current_match()?;
    let actions = game.log().iter().filter(|event| matches!(event, Event::Act { .. } | Event::Watched { .. }));
    Some(Progress { phase: game.phase().id, reveal: game.phase().reveal, counted_actions: actions.count() })
}
