//! The command line of the party simulator.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, bail, ensure};
use parlour_core::engine::{GameEntry, GameId};
use parlour_core::sim::{Pools, Report, simulate, simulates_second_form};
use parlour_games::GAMES;

const SEEDS_TO_MEET_A_SECRET: u64 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this game
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// How many seeds to run: 50, or 1 with --seed
    #[arg(long, value_name = "N")]
    seeds: Option<u64>,
    /// The first of them
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// That many seeds for each form of a game, and not for the game as a whole
    #[arg(long)]
    each_form: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let wanted = arguments.game.as_deref();
    let games: Vec<_> = GAMES.rules.iter().filter(|game| wanted.is_none_or(|id| *id == *game.card.id)).collect();
    ensure!(!games.is_empty(), "there is no game called {}", wanted.unwrap_or_default());
    let first = arguments.seed;
    let count = arguments.seeds.unwrap_or(if first.is_some() { 1 } else { 50 });
    let seeds = (0..).map(|offset| first.unwrap_or(1).wrapping_add(offset));
    let mut runs: Vec<(&GameEntry, u64)> = Vec::new();
    for &game in &games {
        let mut add = |fits: &dyn Fn(u64) -> bool| {
            runs.extend(seeds.clone().filter(|seed| fits(*seed)).take(count as usize).map(|seed| (game, seed)));
        };
        if arguments.each_form && game.second.is_some() {
            add(&|seed| !simulates_second_form(game, seed));
            add(&|seed| simulates_second_form(game, seed));
        } else {
            add(&|_| true);
        }
    }
    let next = AtomicUsize::new(0);
    let work = || -> Result<Vec<(GameId, Report)>> {
        let mut reports = Vec::new();
        // Pools cannot cross threads, so each worker has its own.
        let mut content = parlour_content::BuiltIn::compile(parlour_games::RECIPES)?;
        content.thin_known_words()?;
        let pools: Pools = Rc::new(content);
        while let Some((game, seed)) = runs.get(next.fetch_add(1, Ordering::Relaxed)) {
            let outcome = catch_unwind(AssertUnwindSafe(|| simulate(GAMES, game, &pools, *seed)));
            match outcome.unwrap_or_else(|_| Err("panic".to_owned())) {
                Ok(report) => reports.push((game.card.id, report)),
                Err(complaint) => {
                    println!("{complaint}\n  replay with: cargo xtask sim --game {} --seed {seed}", game.card.id)
                }
            }
        }
        Ok(reports)
    };
    let by_worker: Result<Vec<_>> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores.min(runs.len())).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().unwrap_or_else(|_| bail!("a worker panicked"))).collect()
    });

    let reports = by_worker?.concat();
    let passed = reports.len();
    let mut failed = runs.len() - reports.len();
    for id in games.iter().map(|game| game.card.id) {
        let sum = |count: fn(&Report) -> usize| -> usize {
            reports.iter().filter(|(game, _)| *game == id).map(|(_, report)| count(report)).sum()
        };
        let events = sum(|run| run.events);
        let scrambles = sum(|run| run.scrambles);
        let restarts = sum(|run| run.host_restarts);
        if count >= SEEDS_TO_MEET_A_SECRET && scrambles == 0 {
            failed += 1;
            println!("{id} never had a secret to scramble, so leaks went unchecked");
        }
        println!("{id}: {events} events, {scrambles} scrambles compared, {restarts} host restarts");
    }
    println!("{passed} passed, {failed} failed");
    if failed > 0 {
        std::process::exit(1);
    }
    Ok(())
}
