//! History search and pack import, at the usual size and at ten times that.

use std::hint::black_box;
use std::time::Instant;

use parlour_core::engine::{GameId, Seed, Settings};
use parlour_core::library::{Search, Summary};
use parlour_core::text;

fn text(number: usize) -> String {
    Seed::from_number(number as u64).derive("text").to_hex().replace(['0', '1'], " x")
}

/// The best of five runs at each size.
fn compare<T>(name: &str, usual: usize, prepare: impl Fn(usize) -> T, work: impl Fn(&T) -> usize) {
    let [small, large] = [usual, 10 * usual].map(|size| {
        let input = prepare(size);
        let timed = |_| {
            let start = Instant::now();
            black_box(work(&input));
            start.elapsed().as_secs_f64() * 1000.0
        };
        (0..5).map(timed).fold(f64::MAX, f64::min)
    });
    println!("{name}: {small:.2} ms for {usual}, {large:.2} ms for ten times that; {:.1} times as long", large / small);
}

pub fn run() {
    let game = |number: usize| Summary {
        id: text(number),
        ended_ms: number as u64,
        game: GameId::new("undercover"),
        headline: text::RESULTS_TITLE.into(),
        results: Vec::new(),
        awards: Vec::new(),
        filters: Vec::new(),
        words: (number..number + 8).map(text).collect(),
    };
    let search = Search { text: "abc".into(), ..Search::default() };
    compare(
        "history search",
        500,
        |size| (0..size).map(game).collect::<Vec<_>>(),
        |all| search.run(all, |game| game.to_string()).len(),
    );
    let list = |size| (0..size).map(|number| format!("Some {}\n", text(number))).collect::<String>();
    compare("pack import, a list", 5000, list, |file| import("categories", file));
    let quiz = |size| {
        let rows = (0..size).map(|number| format!("What is {}?,One,Two,Three,Four,{}\n", text(number), number % 4 + 1));
        ["Question,A,B,C,D,Answer\n".to_owned()].into_iter().chain(rows).collect::<String>()
    };
    compare("pack import, a quiz", 5000, quiz, |file| import("questions", file));
}

fn import(kind: &str, file: &str) -> usize {
    let preview = parlour_import::read(file.as_bytes(), &Settings::default().with("kind", kind), &|_| ());
    assert_eq!(preview.problem, None);
    preview.entries.len()
}
