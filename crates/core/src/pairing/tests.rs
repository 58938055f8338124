use std::array;

use proptest::prelude::*;

use super::*;
use crate::engine::sealed::{seal, unseal};
use crate::engine::to_wire;
use crate::text;

const CHROMIUM: (&str, &str) = ("a+/Z", "k3Jv9Qw1Xr5Tn7Bz0Lm2Pd+/");
const FIREFOX: (&str, &str) = ("0a1b2c3d", "00112233445566778899aabbccddeeff");

fn code((user, password): (&str, &str), addresses: &[Address]) -> PairingCode {
    let credentials = Credentials { user: user.into(), password: password.into() };
    let addresses = addresses.iter().map(|address| (*address, 50_000)).collect();
    let description = Description { credentials, fingerprint: array::from_fn(|index| index as u8), addresses };
    PairingCode { kind: CodeKind::Invitation, invitation: 0x1234, description, welcomes: Vec::new() }
}

fn sample() -> PairingCode {
    code(CHROMIUM, &[Address::V4([192, 168, 1, 20])])
}

#[test]
fn the_code_is_frozen() {
    let golden = concat!(
        "PRL-IEJACERUASNP6ZYY4SO3YPIE27LZUT7HD3GPIYW2J7T76AABAIBQIBIG",
        "A4EASCQLBQGQ4DYQCEJBGFAVCYLRQGI2DMOB2HQ7YCUACFGDKBYRYBQ",
    );
    assert_eq!(sample().to_text(), golden);
    assert_eq!(PairingCode::from_text(golden), Ok(sample()));
}

#[test]
fn the_last_releases_code_names_the_device_to_update() {
    let released = concat!(
        "PRL-IEIQCERUASNP6ZYY4SO3YPIE27LZUT7HD3GPIYW2J7T76AABAIBQIBIG",
        "A4EASCQLBQGQ4DYQCEJBGFAVCYLRQGI2DMOB2HQ7YCUACFGDKDPWKHQ",
    );
    assert_eq!(PairingCode::from_text(released), Err(CodeError::Incompatible { theirs_is_newer: false }));
}

#[test]
fn what_a_known_device_works_out_from_a_code_is_frozen() {
    let welcomes = vec![Welcome { tag: Welcome::tag_of(0x1234, &[9; 32]), port: 40_000 }];
    let code = PairingCode::from_text(&PairingCode { welcomes, ..sample() }.to_text()).unwrap();
    let ticket = code.ticket_for(&[9; 32]).unwrap();
    assert_eq!(ticket.offer.addresses, [(Address::V4([192, 168, 1, 20]), 40_000)]);
    assert_eq!(format!("{} {}", code.welcomes[0].tag, ticket.credentials.user), "20 013ac165");
    assert_eq!(code.ticket_for(&[8; 32]), None);
}

#[test]
fn two_addresses_of_any_kind_fit_in_100_bytes() {
    for credentials in [CHROMIUM, FIREFOX] {
        let code = code(credentials, &[Address::V6([0xfd; 16]), Address::Mdns([7; 16])]);
        let sealed_bytes = (code.to_text().len() - "PRL-".len()) * 5 / 8;
        assert!(sealed_bytes <= 100, "{sealed_bytes}");
        assert_eq!(PairingCode::from_text(&code.to_text()), Ok(code));
    }
}

#[test]
fn a_code_is_found_however_it_was_passed_on() {
    let text = sample().to_text();
    let (head, tail) = text.split_at(40);
    let passed_on = [
        format!("https://example.org/prl-games/?join#{text}"),
        format!("Come and play {text} see you at 7"),
        format!("“{head}\r\n{tail}”."),
        format!("> {head}\n> {tail}"),
        format!("{head}\u{200b} {tail}").to_lowercase(),
    ];
    for text in passed_on {
        assert_eq!(PairingCode::from_text(&text), Ok(sample()), "{text}");
    }
}

#[test]
fn each_kind_of_wrong_code_has_its_own_message() {
    let text = sample().to_text();
    let with_versions = |versions: u8| seal("PRL-", &[&[versions], &unseal("PRL-", &text).unwrap()[1..]].concat());
    let cases = [
        ("WIFI:T:WPA;S:home;;".to_owned(), text::PAIRING_FOREIGN),
        (text[..60].to_owned(), text::PAIRING_DAMAGED),
        (seal("PRL-", &[0x12, 0]), text::PAIRING_DAMAGED),
        (with_versions(0x13), text::PAIRING_UPDATE_THIS),
        (with_versions(0x11), text::PAIRING_UPDATE_OTHER),
        (PairingCode { kind: CodeKind::Reply, ..sample() }.to_text(), text::PAIRING_REPLY_NOT_INVITATION),
    ];
    for (text, key) in cases {
        assert_eq!(PairingCode::expect(CodeKind::Invitation, &text), Err(key.into()));
    }
}

#[test]
fn any_one_wrong_character_is_caught() {
    let text = sample().to_text();
    // The last character is partly padding.
    for index in "PRL-".len()..text.len() - 1 {
        let wrong = if &text[index..=index] == "A" { "B" } else { "A" };
        assert_eq!(
            PairingCode::from_text(&[&text[..index], wrong, &text[index + 1..]].concat()),
            Err(CodeError::Damaged)
        );
    }
}

#[test]
fn a_description_keeps_the_likeliest_udp_host_candidates() {
    let mut sdp = code(FIREFOX, &[]).description.to_sdp(Side::Offer);
    for candidate in [
        "1 1 UDP 1 100.70.1.2 1 typ host",
        "2 1 TCP 1 192.168.1.9 9 typ host tcptype active",
        "3 1 udp 1 fd00::1 3 typ host generation 0",
        "4 1 udp 1 fd00::2 4 typ host",
        "5 1 udp 1 172.17.0.1 5 typ host",
        "6 1 udp 1 192.168.1.9 6 typ host",
        "7 1 udp 1 192.168.1.9 7 typ host",
    ] {
        sdp += &format!("a=candidate:{candidate}\r\n");
    }
    let kept: Vec<_> = Description::from_sdp(&sdp)
        .unwrap()
        .addresses
        .iter()
        .map(|(address, port)| format!("{address} {port}"))
        .collect();
    assert_eq!(kept, ["192.168.1.9 7", "172.17.0.1 5", "fd00::1 3"]);
}

#[test]
fn a_ticket_cannot_smuggle_a_line_into_a_description() {
    let here = sample().description;
    let credentials = Credentials { user: "abcd\r\na=x".into(), password: CHROMIUM.1.into() };
    let signal = Signal::WaysBack { here: here.clone(), tickets: vec![Ticket { offer: here, credentials }] };
    assert_eq!(Signal::read(&to_wire(&signal)), None);
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn a_description_survives_a_code_and_the_template(
        user in "[A-Za-z0-9+/]{4,16}",
        password in "[A-Za-z0-9+/]{22,40}|[0-9a-f]{32}",
        id: [u8; 16],
    ) {
        let code = code((&user, &password), &[Address::V4([10, id[0], id[1], id[2]]), Address::Mdns(id)]);
        let sdp = PairingCode::from_text(&code.to_text()).unwrap().description.to_sdp(Side::Answer);
        prop_assert_eq!(Description::from_sdp(&sdp), Some(code.description));
    }

    #[test]
    fn sealed_rubbish_is_refused_or_harmless(rubbish in proptest::collection::vec(any::<u8>(), 0..120)) {
        let code = PairingCode::from_text(&seal("PRL-", &[&[0x12], &rubbish[..]].concat()));
        prop_assert!(code.ok().is_none_or(|code| code.description.is_valid()));
    }
}
