use parlour_cards::REGISTRY;
use parlour_core::engine::{GameCard, Origin, Refusal, Settings};
use parlour_core::library::table::{read_table, with_table};
use parlour_core::library::{Address, Contest, Entrant, GameLink, Route, Today};
use parlour_core::text;

#[derive(Debug, PartialEq)]
enum Opened {
    Game(Box<GameLink>, Vec<Entrant>),
    Daily(Today, Vec<Entrant>),
    NoDeal,
}

fn open(address: &str) -> Result<Opened, Refusal> {
    Ok(match Route::parse(REGISTRY, address) {
        Route::Link(text) => Opened::Game(Box::new(GameLink::read(REGISTRY, &text)?), read_table(&text)?),
        Route::Daily(text) => Opened::Daily(Today::read(&text)?, read_table(&text)?),
        _ => Opened::NoDeal,
    })
}

fn seeded(game: &GameCard, settings: Settings) -> GameLink {
    let origin = Origin::new(format!("{}7K4M2", game.seed_prefix), game.edition);
    GameLink::new(game.id, settings.clamped(game.settings), Some(origin))
}

fn with_everything() -> GameLink {
    let game = REGISTRY.named("undercover").unwrap();
    let settings = Settings::default().with("board", "quick").with("packs", "words.ab12.30.Ada’s & Bo’s");
    let origin = Origin { dealt: vec![3, 100_007], beat: Some(-50), ..Origin::new("7K4M2".into(), 1) };
    GameLink { ruleset: Some("Quick = fun".into()), origin: Some(origin), ..seeded(game, settings) }
}

/// Each game's seed link and challenge, and one with every part.
fn written() -> Vec<String> {
    let sender = Entrant::new("attempt", "Gülşah", 1200, vec![700, 500]);
    let mut all = vec![with_everything().write(REGISTRY.named("undercover").unwrap())];
    for game in REGISTRY.0 {
        let link = seeded(game, Settings::default().with("time", "60").with("timing", "blitz"));
        all.push(link.write(game));
        for proof in [None, Some((1200, vec![1, 2, 3]))] {
            all.extend(Contest::of_link(game, &link).map(|deal| with_table(&deal.before_table(proof), &sender, &[])));
        }
    }
    all
}

#[test]
fn a_link_reads_back_from_inside_a_message() {
    let game = REGISTRY.named("undercover").unwrap();
    let ending_in_a_stop = GameLink { ruleset: Some("Etc.".into()), ..seeded(game, Settings::default()) };
    for link in [with_everything(), ending_in_a_stop] {
        let message = format!("Play me (https://example.org/p/?{}). Go!", link.write(game));
        assert_eq!(GameLink::read(REGISTRY, Address::find_in(&message).unwrap()), Ok(link));
    }
}

#[test]
fn a_mangled_link_opens_the_same() {
    let daily = with_table("daily=20261231", &Entrant::new("attempt", "Bo", 700, Vec::new()), &[]);
    let released = ["play=rack-five&seed=RF-7K4M2&difficulty=easy", "play=fact-or-friction&seed=QUIZ&beat=900"];
    for address in written().into_iter().chain([daily]).chain(released.map(str::to_owned)) {
        let meant = open(&address).unwrap();
        assert_ne!(meant, Opened::NoDeal);
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let ends = [".", ",", ")", ").", "]", "!", "?", "%22", "%3E", "%E2%80%9D", "*", "_", "&fbclid=x", "?si=1"];
        let inside = [
            address.replace('&', "&amp;"),
            address.replace('&', "&amp;amp;"),
            address.replace('&', "&amp%3B"),
            format!("utm_source=chat&{address}"),
            format!("{query}&utm_medium=x&t=abc&s=09{fragment}"),
            format!("{query}?utm_source=x{fragment}"),
        ];
        for mangled in ends.map(|end| format!("{address}{end}")).into_iter().chain(inside) {
            assert_eq!(open(&mangled).as_ref(), Ok(&meant), "{mangled}");
        }
    }
}

#[test]
fn a_tracker_that_uses_the_name_of_a_setting_is_passed_over() {
    let game = REGISTRY.named("wiki-race").unwrap();
    let address = seeded(game, Settings::default()).write(game);
    assert_eq!(open(&format!("{address}&source=newsletter")), Ok(open(&address).unwrap()));
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_or_opens_the_same() {
    for address in written() {
        let meant = open(&address).unwrap();
        let told_from = address.find("&sum").unwrap() + "&sum".len();
        for end in 0..address.len() {
            match open(&address[..end]) {
                Ok(Opened::NoDeal) => assert!(end < told_from, "{}", &address[..end]),
                Ok(opened) => assert_eq!(opened, meant, "{}", &address[..end]),
                Err(reason) => assert!(reason.is(text::SEED_DAMAGED), "{}: {reason:?}", &address[..end]),
            }
        }
    }
    for cut in ["daily", "daily=", "daily=2026123", "daily=20260231"] {
        assert_eq!(open(cut), Err(text::SEED_DAMAGED.into()), "{cut}");
    }
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let cases = [
        ("play=undercover&seed=a", text::SEED_BAD),
        ("play=undercover&seed=ABC&v=999", text::SEED_NEWER),
        ("play=undercover&seed=ABC&v=0", text::SEED_DAMAGED),
        ("play=undercover&seed=ABC&beat=lots", text::SEED_DAMAGED),
        ("play=undercover&beat=5", text::SEED_DAMAGED),
        ("play=undercover&seed=ABC&board=qui", text::SEED_BAD_SETTING),
        ("play=undercover&seed=ABC&timer=31", text::SEED_BAD_SETTING),
        ("play=chess&seed=ABC", text::SEED_UNKNOWN_GAME),
    ];
    for (query, key) in cases {
        assert_eq!(GameLink::read(REGISTRY, query).unwrap_err().key, key.key(), "{query}");
    }
}
