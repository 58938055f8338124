//! Large things travel once, and only to those who may see them.

use parlour_core::engine::Settings;
use parlour_games::minimalist_masterpiece::rules::{Action, Point, Stroke, View};

use super::*;

fn act(party: &mut Party, device: usize, action: &Action) {
    party.must(device, Command::Play { seat: Some(Seat(device as u8)), action: to_wire(action) });
}

#[test]
fn twelve_full_drawings_reach_every_guest_whole_and_a_bid_sends_none_again() {
    let mut party = Party::new(parlour_games::GAMES, made_up_pools(), 1, false);
    let game = "minimalist-masterpiece";
    (1..12).for_each(|_| _ = party.join("Guest", Role::Player));
    party.must(0, Command::TuneAll { game: GameId::new(game), settings: Settings::default().with("strokes", "30") });
    party.start(game);
    party.advance(3000);
    let stroke = |artist: u16, number: u16| Stroke {
        colour: 1,
        width: 1,
        points: (0..500).map(|at| Point(400 - artist, 200 + number, (at % 16) as u8)).collect(),
    };
    let drawings: Vec<Vec<Stroke>> =
        (0..12).map(|artist| (0..30).map(|number| stroke(artist, number)).collect()).collect();
    for (device, drawing) in drawings.iter().enumerate() {
        drawing.iter().for_each(|stroke| act(&mut party, device, &Action::Draw(stroke.clone())));
        assert_eq!(party.frame(device).attachments.len(), 1);
        act(&mut party, device, &Action::Done);
    }
    party.reload(5);
    party.must(0, Command::Skip);
    for device in 0..12 {
        let held: Vec<Vec<Stroke>> =
            party.frame(device).attachments.iter().map(|picture| picture.read().unwrap()).collect();
        assert!(held.len() == 12 && drawings.iter().all(|drawing| held.contains(drawing)));
    }

    let lot = from_wire::<View>(&party.frame(0).view.unwrap()).unwrap().lots.iter().position(|lot| !lot.is_own).unwrap()
        as u8;
    let before = party.devices[7].bytes_received;
    act(&mut party, 0, &Action::Bid { lot, coins: 50 });
    assert!((1..64).contains(&(party.devices[7].bytes_received - before)));
    (0..2).for_each(|_| party.must(0, Command::Skip));
    assert!(party.devices.iter().all(|device| device.history.len() == 1));
}
