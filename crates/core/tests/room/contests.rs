//! Tables in links, and the daily.

use parlour_cards::REGISTRY;
use parlour_core::engine::{Origin, Rng, ScoreLine, Scorecard, Seed, Settings};
use parlour_core::library::table::{LINK_CHARS, read_table, with_table};
use parlour_core::library::{Contest, Daily, Entrant, GameLink, Heard, Today};

const SITE: &str = "https://somebody.github.io/parlour/?";

fn contest(address: &str) -> Option<Contest> {
    let link = GameLink::read(REGISTRY, address).unwrap();
    Contest::of_link(REGISTRY.find(link.game).unwrap(), &link)
}

fn crowd(count: i32, name: impl Fn(i32) -> String) -> Vec<Entrant> {
    let entrant = |number: i32| Entrant::new(number.to_string(), &name(number), 9000 - number, vec![1100; 12]);
    (0..count).map(entrant).collect()
}

#[test]
fn sixteen_fit_in_a_link_under_600_characters_whatever_their_names() {
    let game = REGISTRY.named("fact-or-friction").unwrap();
    let origin = Origin { dealt: (1000..1012).collect(), ..Origin::new(Origin::whole_code(Seed([7; 16])), 1) };
    let link = GameLink::new(game.id, Settings::default().with("questions", "12"), Some(origin));
    let start = format!("{SITE}{}", Contest::of_link(game, &link).unwrap().before_table(None));
    for name in ["Player", "Curious Penguin", "Şükrü Çağlayangil", &"🦊".repeat(24)] {
        let all = crowd(20, |number| format!("{number} {name}"));
        let url = with_table(&start, &all[19], &all[..19]);
        assert!(url.len() <= LINK_CHARS, "{}", url.len());
        let read = read_table(&url).unwrap();
        assert_eq!(read[0].steps, all[19].steps);
        for (came, sent) in read.iter().zip([&all[19]].into_iter().chain(&all)) {
            assert_eq!((came.id, came.score), (sent.id, sent.score));
            assert!(sent.name.starts_with(&came.name) && (name != "Player" || came.name == sent.name));
        }
        assert_eq!(read.len(), 16);
    }
}

#[test]
fn a_name_is_plain_text_of_a_limited_length() {
    let hostile = Entrant { name: format!("\u{202e}<b>\n{}", "x".repeat(99)), ..crowd(1, |_| String::new()).remove(0) };
    let read = read_table(&with_table("daily=20261231", &hostile, &[])).unwrap();
    assert_eq!(read[0].name, format!("<b> {}", "x".repeat(20)));
}

#[test]
fn tables_merge_to_one_ranking_in_any_order_and_a_new_name_replaces_the_old() {
    let mut all = crowd(16, |number| format!("Curious Penguin number {}", number % 9));
    let mut links: Vec<String> = (0..16).map(|last| with_table(SITE, &all[last], &all[..last])).collect();
    all[3] = Entrant { name: "Ada".into(), ..all[3].clone() }.after(Some(&all[3]));
    links.push(with_table(SITE, &all[3], &[]));
    links.extend(links.clone());
    let rankings = (0..50).map(|seed| {
        Rng::new(Seed::from_number(seed), "test").shuffle(&mut links);
        let mut kept = Vec::new();
        links.iter().for_each(|link| Heard::merge(&mut kept, &read_table(link).unwrap(), 1));
        let mut ranking: Vec<Entrant> = kept.into_iter().map(|heard| heard.entrant).collect();
        Entrant::rank(&mut ranking);
        ranking
    });
    let rankings: Vec<Vec<Entrant>> = rankings.collect();
    assert!(rankings.iter().all(|ranking| *ranking == rankings[0]));
    assert_eq!(rankings[0].len(), 16);
    assert_eq!(rankings[0][..4], all[..4]);
}

#[test]
fn only_a_game_for_one_with_a_score_that_compares_is_a_contest() {
    let is_contest = |game: &&str| contest(&format!("play={game}&seed=ABC")).is_some();
    let games = REGISTRY.0.iter().map(|game| &*game.id).filter(is_contest);
    assert_eq!(games.collect::<Vec<_>>(), ["rack-five", "rhyme-time", "fact-or-friction", "wiki-race"]);
    for other in ["rhyme-time&bots=1", "fact-or-friction&way=aloud", "wiki-race&source=live"] {
        assert_eq!(contest(&format!("play={other}&seed=ABC")), None, "{other}");
    }
}

#[test]
fn a_contest_is_one_deal_under_one_set_of_rules() {
    let id = |more: &str| contest(&format!("play=wiki-race&{more}")).unwrap().id();
    for same in ["seed=abc&beat=5", "seed=ABC&races=3", "seed=ABC&way=typed&skill=sharp"] {
        assert_eq!(id(same), id("seed=ABC"), "{same}");
    }
    for other in ["seed=ABD", "seed=ABC&v=2", "seed=ABC&races=2", "seed=ABC&time=90", "seed=ABC&source=pack"] {
        assert_ne!(id(other), id("seed=ABC"), "{other}");
    }
    assert_eq!(id("seed=ABC&packs=races.ab12.9.Mine"), id("seed=ABC&packs=races.ab12.9.Renamed"));
}

#[test]
fn links_and_keys_are_pinned() {
    let contest = contest("play=rhyme-time&seed=ABC&v=2&rounds=2").unwrap();
    let address = with_table(&contest.before_table(None), &Entrant::new("attempt", "Ada", 19, vec![20, -1]), &[]);
    assert_eq!(address, "play=rhyme-time&sum=ff1e7&seed=ABC&v=2&rounds=2#table=AQGxRwQDQWRhJgIoAQ34a281");
    assert_eq!(contest.id(), "32870d2cb121e7c3b6f305a21df247dc");
}

#[test]
fn a_daily_adds_its_legs_by_their_pars_and_one_that_was_given_up_as_nothing() {
    let today = Today { date: 20_261_231 };
    let legs = today.legs(REGISTRY);
    let scored = |points| Some(Scorecard::new(vec![ScoreLine { label: String::new(), points }], vec!["🟩".into()]));
    let cards = [scored(-500), scored(45), None, scored(900)];
    let over: Vec<_> = legs.iter().zip(&cards).map(|(leg, card)| (leg.game, card.as_ref())).collect();
    let entered = today.entered("first", &over, |game| game.to_string());
    assert_eq!(entered.entrant("").steps, [0, 375, 0, 250]);
    assert_eq!(entered.scorecard.grid, ["🔥 🟩", "🎤 🟩", "🔤 ⬛", "📖 🟩"]);
    let streak = |begun, is_finished| Daily::streak(&[today.record(&entered, begun, is_finished)], 20_270_101);
    assert_eq!([20_261_229, 20_261_230, 20_261_231, 20_270_101].map(|begun| streak(begun, true)), [0, 1, 1, 0]);
    assert_eq!(streak(20_261_231, false), 0);
}
