use parlour_core::engine::Entry;
use parlour_core::sim::testing::{Table, shelf_of};

use super::*;
use crate::text;

fn game(people: usize, chosen: &[(&str, &str)]) -> Table<MinimalistMasterpiece> {
    let mut table = Table::seeded(
        people,
        chosen,
        "ABC",
        shelf_of([(SUBJECTS, vec![Entry::new(1, "A cat"), Entry::new(2, "A hill")])]),
    );
    table.apply(Event::PhaseEnded);
    table
}

fn line(points: usize) -> Stroke {
    Stroke { colour: 7, width: 2, points: vec![Point(400, 0, 15); points] }
}

trait Moves {
    fn skip_to(&mut self, beat: RoundStep);
    fn bid(&mut self, bidder: u8, artist: u8, coins: i32) -> Result<(), Refusal>;
}

impl Moves for Table<MinimalistMasterpiece> {
    fn skip_to(&mut self, beat: RoundStep) {
        while self.game.flow.step != beat {
            self.apply(Event::PhaseEnded);
        }
    }

    fn bid(&mut self, bidder: u8, artist: u8, coins: i32) -> Result<(), Refusal> {
        let lot = self.view(artist).lots.iter().position(|lot| lot.is_own).unwrap() as u8;
        self.act(bidder, Action::Bid { lot, coins })
    }
}

#[test]
fn a_stroke_outside_the_limits_is_refused_and_the_rest_is_kept() {
    let mut table = game(3, &[]);
    (1..=4).for_each(|points| table.act(0, Action::Draw(line(points))).unwrap());
    let at = |point| Stroke { points: vec![point], ..line(0) };
    for bad in [
        line(0),
        line(501),
        at(Point(401, 0, 0)),
        at(Point(0, 0, 16)),
        Stroke { colour: 8, ..line(1) },
        Stroke { width: 3, ..line(1) },
    ] {
        assert_eq!(table.act(0, Action::Draw(bad)), Err(text::REFUSAL_STROKE.into()));
    }
    table.act(0, Action::Draw(line(500))).unwrap();
    assert_eq!(table.act(0, Action::Draw(line(1))), Err(text::REFUSAL_NO_STROKES.into()));
    table.act(0, Action::Undo).unwrap();
    assert_eq!(
        (table.view(0).strokes_left, table.view(0).lots[0].picture.read()),
        (1, Some([1, 2, 3, 4].map(line).to_vec()))
    );
    assert_eq!(table.game.attachments(Viewer::Table), []);
}

#[test]
fn the_stroke_under_the_finger_counts_once_when_time_runs_out() {
    let mut table = game(3, &[]);
    table.act(1, Action::Draw(line(9))).unwrap();
    for seat in [0, 1] {
        table.apply(Event::TimedOut { seat: Seat(seat), draft: Some(Action::Drawing { place: 0, stroke: line(5) }) });
        assert_eq!(table.view(seat).strokes_left, 4);
    }
}

#[test]
fn bids_are_placed_taken_back_and_refused() {
    let mut table = game(3, &[]);
    table.skip_to(AUCTION);
    table.bid(0, 1, 200).unwrap();
    table.bid(0, 1, -100).unwrap();
    for (artist, coins, reason) in [
        (0, 50, "own"),
        (1, 75, "step"),
        (1, 0, "step"),
        (1, 950, "no-coins"),
        (1, -150, "no-bid"),
        (1, i32::MIN + 48, "no-bid"),
    ] {
        assert_eq!(
            table.bid(0, artist, coins),
            Err(Refusal { key: text::REFUSAL.key(reason).into(), args: Vec::new() })
        );
    }
    assert_eq!(table.view(0).coins, 900);
    assert_eq!(table.view(2).lots.iter().filter_map(|lot| lot.value).sum::<i32>(), 100);
    assert_eq!(table.act_at(Viewer::Table, Action::Done, 0), Err(text::REFUSAL_PLAYERS_ONLY.into()));
}

#[test]
fn ties_share_points_and_backers_of_the_best_share_the_bonus() {
    let mut table = game(4, &[("bonus", "50")]);
    table.act(1, Action::Draw(line(1))).unwrap();
    table.skip_to(AUCTION);
    for (bidder, artist, coins) in [(1, 0, 200), (2, 0, 300), (0, 1, 300), (0, 2, 300), (0, 3, 100)] {
        table.bid(bidder, artist, coins).unwrap();
    }
    table.skip_to(SOLD);
    let takings = table.game.results[0].takings.iter().map(|paid| (paid.art, paid.investment, paid.unspent));
    assert_eq!(takings.collect::<Vec<_>>(), [(500, 0, -30), (350, 20, -80), (350, 30, -70), (100, 0, -100)]);
    let sold = |moment: Moment| if let Moment::Hammer(sold) = moment { Some(sold[0].value) } else { None };
    assert_eq!(table.moments().into_iter().filter_map(sold).collect::<Vec<_>>(), [100, 300, 300, 500]);
    table.skip_to(RoundStep::Over);
    assert_eq!(table.awards(), ["master 0", "patron 0", "one-stroke 1", "gem 0", "investor 2"]);
}

#[test]
fn the_bonus_is_paid_once_and_no_drawing_places_without_a_bid() {
    let paid = |bids: &[(u8, u8, i32)]| {
        let mut table = game(4, &[]);
        table.skip_to(AUCTION);
        bids.iter().for_each(|(bidder, artist, coins)| table.bid(*bidder, *artist, *coins).unwrap());
        table.skip_to(SOLD);
        table.game.results[0].takings.iter().map(|paid| (paid.art, paid.investment)).collect::<Vec<_>>()
    };
    assert_eq!(paid(&[(0, 1, 100), (0, 2, 100), (1, 0, 100)]), [(500, 133), (500, 66), (500, 0), (100, 0)]);
    assert_eq!(paid(&[(0, 1, 50)]), [(100, 200), (500, 0), (100, 0), (100, 0)]);
}

#[test]
fn with_no_bids_every_drawing_only_takes_part() {
    let mut table = game(3, &[("coins", "200"), ("rounds", "2")]);
    table.skip_to(RoundStep::Over);
    assert_eq!((table.game.totals(), table.awards()), (vec![160; 3], vec![]));
}

#[test]
fn bids_are_sealed_wherever_a_device_is_shared() {
    for way in ["passed", "sharing"] {
        let mut table = game(3, &[(way, "on")]);
        table.skip_to(AUCTION);
        let before = table.view(1);
        table.bid(0, 2, 500).unwrap();
        assert_eq!((table.view(1), table.game.phase().private), (before, true));
    }
}
