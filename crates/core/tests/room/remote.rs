//! A Table screen that hosts, and the phone that has its controls.

use parlour_core::room::DeviceId;
use parlour_core::text;

use super::*;

fn at_a_table() -> Party {
    let mut party = lobby(4);
    party.must(0, Command::SetRole { device: DeviceId::FOUNDER, role: Role::Table });
    party
}

#[test]
fn only_the_first_phone_has_the_controls_and_only_while_the_host_is_the_table() {
    let pick = || Command::Pick { game: GameId::new("bids") };
    assert_eq!(lobby(3).ask(1, pick()), refused(text::REFUSAL_HOST_ONLY));
    let mut party = at_a_table();
    assert_eq!(party.ask(2, pick()), refused(text::REFUSAL_HOST_ONLY));
    party.must(1, pick());
    assert_eq!([0, 1, 2].map(|device| party.seen(device).leads()), [true, true, false]);
}

#[test]
fn the_remote_can_neither_choose_the_deal_nor_take_the_room() {
    let mut party = at_a_table();
    let remote = party.seen(1).me;
    for command in [Command::Seed { game: GameId::new("bids"), origin: None }, Command::HandOver(remote)] {
        assert_eq!(party.ask(1, command), refused(text::REFUSAL_HOST_ONLY));
    }
    assert_eq!(party.ask(1, Command::Kick(DeviceId::FOUNDER)), refused(text::REFUSAL_NO_SUCH_DEVICE));
}

#[test]
fn the_remote_passes_on_when_its_phone_stops_playing() {
    let mut party = at_a_table();
    party.must(1, Command::SetRole { device: party.seen(1).me, role: Role::Spectator });
    assert_eq!(party.seen(0).remote, Some(party.seen(2).me));
}

#[test]
fn the_table_puts_a_friend_with_no_phone_on_somebody_elses() {
    let mut party = at_a_table();
    let add = Command::AddPersonTo { device: party.seen(3).me, name: "Gran".into() };
    assert_eq!(party.ask(2, add.clone()), refused(text::REFUSAL_HOST_ONLY));
    party.must(0, add);
    assert_eq!(party.seen(0).members[3].friends[0].name, "Gran");
}
