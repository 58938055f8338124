//! The command line of the party simulator.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use anyhow::{Context, Result, bail};

use parlour_core::games::REGISTRY;
use parlour_core::sim::{Pools, simulate};

const SEEDS_TO_MEET_A_SECRET: u64 = 20;
const USAGE: &str = "usage: cargo xtask sim [--game ID] [--seeds N] [--seed S]";

pub fn run(flags: &[&str]) -> Result<()> {
    let (mut games, mut count, mut first) = (REGISTRY.0.iter().collect::<Vec<_>>(), None, None);
    for pair in flags.chunks(2) {
        match pair {
            ["--game", id] => games = vec![REGISTRY.find(id).with_context(|| format!("there is no game called {id}"))?],
            ["--seeds", number] => count = Some(number.parse::<u64>().context(USAGE)?),
            ["--seed", number] => first = Some(number.parse::<u64>().context(USAGE)?),
            _ => bail!(USAGE),
        }
    }
    let count = count.unwrap_or(if first.is_some() { 1 } else { 50 });
    let mut content = crate::content::BuiltIn::compile()?;
    content.thin_known_words()?;
    let pools: Pools = Rc::new(content);

    let (mut passed, mut failed) = (0, 0);
    for game in games {
        let (mut events, mut scrambles, mut restarts) = (0, 0, 0);
        for seed in (0..count).map(|offset| first.unwrap_or(1).wrapping_add(offset)) {
            let outcome = catch_unwind(AssertUnwindSafe(|| simulate(REGISTRY, game, &pools, seed)));
            match outcome.unwrap_or_else(|_| Err("panic".to_owned())) {
                Ok(report) => {
                    passed += 1;
                    (events, scrambles, restarts) =
                        (events + report.events, scrambles + report.scrambles, restarts + report.host_restarts);
                }
                Err(complaint) => {
                    failed += 1;
                    println!("{complaint}\n  replay with: cargo xtask sim --game {} --seed {seed}", game.info.id);
                }
            }
        }
        if count >= SEEDS_TO_MEET_A_SECRET && scrambles == 0 {
            failed += 1;
            println!("{} never had a secret to scramble, so leaks went unchecked", game.info.id);
        }
        println!("{}: {events} events, {scrambles} scrambles compared, {restarts} host restarts", game.info.id);
    }
    println!("{passed} passed, {failed} failed");
    if failed > 0 {
        std::process::exit(1);
    }
    Ok(())
}
