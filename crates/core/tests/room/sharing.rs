//! A phone that two share, in a room where others have their own.

use parlour_core::engine::{Cue, Entry, Origin, Pace, PoolId};
use parlour_core::packs::Asset;
use parlour_core::packs::dictionary::KNOWN_WORDS;
use parlour_core::room::RoomOptions;
use parlour_core::sim::Supply;
use parlour_games::{emoji_cinema, fact_or_friction};

use super::*;

const TABLE: usize = 0;
const SHARED: usize = 1;

/// Each entry will do as a question or as a film.
pub struct Stock;

impl Supply for Stock {
    fn entries(&self, _: &PoolId) -> Vec<Entry> {
        let fields = ["right", "b", "c", "d", ""].map(String::from);
        (0..40).map(|id| Entry { fields: fields.to_vec(), ..Entry::new(id, &format!("Title {id}")) }).collect()
    }

    fn asset(&self, name: &str) -> Option<Asset> {
        let no_words = fst::Set::from_iter([""; 0]).unwrap().into_fst().into_inner();
        Some(if name == KNOWN_WORDS { no_words.into() } else { Vec::new().into() })
    }
}

/// Seats 0 and 1 share a phone, and seats 2 and 3 have one each.
fn mixed_room(game: &'static str, pace: Pace, seed: &str) -> Party {
    let mut party = Party::new(parlour_games::GAMES, Rc::new(Stock), 1, false);
    party.must(TABLE, Command::SetRole { device: party.seen(TABLE).me, role: Role::Table });
    for name in ["Ada", "Cy", "Di"] {
        party.join(name, Role::Player);
    }
    party.must(SHARED, Command::AddPerson { name: "Bo".into() });
    party.must(TABLE, Command::SetOptions(RoomOptions { pace, ..RoomOptions::default() }));
    party.must(TABLE, Command::Seed { game: GameId::new(game), origin: Some(Origin::new(seed.into(), 1)) });
    let choice = party.seen(TABLE).choice(GameId::new(game)).unwrap().clone();
    assert_eq!((choice.is_seeded, choice.origin), (true, None), "a Table screen was told the seed");
    party.start(game);
    party
}

fn act(party: &mut Party, device: usize, seat: u8, action: &impl serde::Serialize) {
    if party.frame(device).curtain.is_some() {
        party.must(device, Command::Lift(Seat(seat)));
    }
    party.must(device, Command::Play { seat: Some(Seat(seat)), action: to_wire(action) });
}

/// Watches the reveal until a beat has what is looked for.
fn watch<T>(party: &mut Party, find: impl Fn(Cue<Vec<u8>>) -> Option<T>) -> T {
    loop {
        if let Some(found) = party.frame(TABLE).reveal.unwrap().cues.pop().and_then(&find) {
            return found;
        }
        party.advance(500);
    }
}

fn view<V: serde::de::DeserializeOwned>(party: &Party, device: usize) -> V {
    from_wire(&party.frame(device).view.unwrap()).unwrap()
}

#[test]
fn the_pot_drains_behind_the_curtain_while_the_table_shows_the_question() {
    for pace in [Pace::Normal, Pace::Off] {
        let mut party = mixed_room("fact-or-friction", pace, "ABC");
        party.advance(2000 + 3000);
        assert!(view::<fact_or_friction::rules::View>(&party, TABLE).question.is_some());
        let (timing, at_ms) = party.devices[SHARED].guest.clock().unwrap();
        assert_eq!(timing.total_ms - timing.after(party.now_ms - at_ms).remaining_ms, 3000);
        for (device, seat) in [(SHARED, 0), (SHARED, 1), (2, 2), (3, 3)] {
            act(&mut party, device, seat, &fact_or_friction::rules::Action::Choose(0));
        }
        let two = watch(&mut party, |cue| match from_wire(cue.moment()?)? {
            fact_or_friction::rules::Moment::LastTwo(two) => Some(two),
            _ => None,
        });
        let stakes = two.iter().flat_map(|option| &option.backers).map(|backer| backer.points);
        assert_eq!(stakes.collect::<Vec<_>>(), [700; 4]);
    }
}

#[test]
fn guessers_on_a_shared_phone_are_ranked_on_the_rounds_clock() {
    let rooms = (100..).map(|seed| mixed_room("emoji-cinema", Pace::Normal, &seed.to_string()));
    let mut party =
        rooms.take(20).find(|party| view::<emoji_cinema::rules::View>(party, TABLE).producer == Seat(3)).unwrap();
    party.advance(2000);
    act(&mut party, 3, 3, &emoji_cinema::rules::Action::Pick(0));
    let title = view::<emoji_cinema::rules::View>(&party, 3).films[0].title.clone();
    for (device, seat) in [(2, 2), (SHARED, 0), (SHARED, 1)] {
        party.advance(5000);
        act(&mut party, device, seat, &emoji_cinema::rules::Action::Guess(title.clone()));
    }
    let gains = watch(&mut party, |cue| if let Cue::Points(tally) = cue { Some(tally.gains) } else { None });
    assert_eq!(gains, [150, 75, 300, 500]);
}
