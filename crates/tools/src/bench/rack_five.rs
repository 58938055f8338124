//! Hints by the fst against filtering the word list, and the search for the best hand.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use parlour_content::Words;
use parlour_core::engine::Settings;
use parlour_core::packs::dictionary::{Dictionary, Letters};
use parlour_games::rack_five::rules::{Category, HINT_ORDER, Hand, Ruleset, Run, Search, hint, ranks_of};

const RACKS: usize = 100;

pub fn run() -> Result<()> {
    let words = Words::read()?;
    let [all, known] = words.compile()?;
    let dictionary = Dictionary::new(&all, &known).context("the dictionary is unreadable")?;
    let rules = Ruleset::read(&Settings::default(), "");
    let hands: Vec<Hand> = (0..RACKS).map(|seed| Run::new(&rules, &format!("RF-B{seed:03}")).hand).collect();
    hints(&words, &dictionary, &hands)?;
    best_hands(&dictionary, &hands);
    Ok(())
}

fn hints(words: &Words, dictionary: &Dictionary, full: &[Hand]) -> Result<()> {
    let list: Vec<&str> = words.tiers.keys().map(String::as_str).collect();
    for tiles in [40, 20, 10] {
        let hands: Vec<Hand> =
            full.iter().map(|hand| Hand { loose: hand.loose[..tiles].to_vec(), ..Hand::default() }).collect();
        let timed = |find: &dyn Fn(&Hand, usize) -> Option<String>| {
            let start = Instant::now();
            let found: Vec<_> = hands
                .iter()
                .flat_map(|hand| (3..=8).map(move |length| (hand, length)))
                .map(|(hand, length)| black_box(find(hand, length)))
                .collect();
            (start.elapsed().as_secs_f64() * 1e6 / found.len() as f64, found)
        };
        let (walk_us, walked) = timed(&|hand, length| hint(dictionary, hand, length, &[]));
        let (filter_us, filtered) = timed(&|hand, length| hint_by_filter(&list, hand, length));
        ensure!(walked == filtered, "the walk and the filter disagree");
        println!(
            "hint from {tiles} tiles: {walk_us:.0} µs by the fst, {filter_us:.0} µs by filtering the list, \
             {:.0} times faster",
            filter_us / walk_us
        );
    }
    Ok(())
}

/// The same answer from one pass over the list.
fn hint_by_filter(list: &[&str], hand: &Hand, length: usize) -> Option<String> {
    let letters = Letters::of(hand.loose.iter().map(|tile| tile.letter));
    let mut place = [0u64; 26];
    (0..).zip(HINT_ORDER).for_each(|(at, letter)| place[usize::from(letter - b'a')] = at);
    let playable = list.iter().filter(|word| word.len() == length).filter_map(|word| {
        let needs_blank = letters.without(word.as_bytes())?.blanks < letters.blanks;
        let order = word.bytes().fold(0, |order, letter| order * 26 + place[usize::from(letter - b'a')]);
        Some((needs_blank, order, *word))
    });
    playable.min().map(|(.., word)| word.to_ascii_uppercase())
}

fn best_hands(dictionary: &Dictionary, hands: &[Hand]) {
    let mut times_ms = Vec::new();
    let mut chance = Vec::new();
    for (hand, category) in hands.iter().flat_map(|hand| Category::ALL.map(|category| (hand, category))) {
        let rack: String = hand.loose.iter().map(|tile| char::from(tile.letter)).collect();
        let start = Instant::now();
        let found = Search::for_rack(&rack, category).finish(dictionary);
        times_ms.push(start.elapsed().as_millis());
        chance.extend(found.filter(|_| category == Category::Chance).map(|(_, words)| category.pays(ranks_of(&words))));
    }
    times_ms.sort_unstable();
    let median = times_ms[times_ms.len() / 2];
    let slow = times_ms[times_ms.len() * 99 / 100];
    let mean = f64::from(chance.iter().sum::<u32>()) / chance.len() as f64;
    println!("best hand: median {median} ms, 99th percentile {slow} ms; Chance found {mean:.1} of at most 30");
}
