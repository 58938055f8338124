//! The solver's speed, and how much better the strong bot is than the easy one.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use parlour_core::engine::{Actor, Event, Game, Rng, Seat, SeatInfo, Seed, Settings, Setup, Viewer};
use parlour_games::okey_101::rules::{Aim, Line, Okey, Okey101, Strength, Tile, advise, best_melds};

const SOLVED: usize = 10_000;
const HANDS: u64 = 1000;

pub fn solver() {
    let mut rng = Rng::new(Seed::from_number(1), "solver");
    for okeys in [None, Some(2)] {
        let mut times_us: Vec<u128> = Vec::new();
        for _ in 0..SOLVED {
            let okey = Okey(Tile::new(rng.below(4) as u8, 1 + rng.below(13) as u8));
            let mut hand = Tile::full_set();
            rng.shuffle(&mut hand);
            hand.sort_by_key(|tile| okeys.is_some() && !okey.is(*tile));
            let start = Instant::now();
            black_box(best_melds(&hand[..22], okey, Aim::Points, None));
            times_us.push(start.elapsed().as_micros());
        }
        times_us.sort_unstable();
        let median = times_us[SOLVED / 2];
        let slow = times_us[SOLVED * 99 / 100];
        let hands = okeys.map_or("as dealt", |_| "with both okeys");
        println!("Okey solver, 22 tiles {hands}: median {median} µs, 99th percentile {slow} µs");
    }
}

/// Two of each strength play every hand. The strong pair of seats moves round by one each time.
pub fn bots() -> Result<()> {
    let mut means: [Vec<f64>; 3] = Default::default();
    for number in 0..HANDS {
        let is_strong = |seat: Seat| (u64::from(seat.0) + number) % 4 < 2;
        let scores = play(Seed::from_number(number), &is_strong)?;
        let mean = |strong| {
            Seat::all(4)
                .filter(|seat| is_strong(*seat) == strong)
                .map(|seat| f64::from(scores[seat.index()]) / 2.0)
                .sum::<f64>()
        };
        means.iter_mut().zip([mean(true), mean(false), mean(false) - mean(true)]).for_each(|(all, one)| all.push(one));
    }
    for (name, all) in ["strong bot", "easy bot", "difference"].iter().zip(means) {
        let count = HANDS as f64;
        let mean = all.iter().sum::<f64>() / HANDS as f64;
        let variance = all.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!("Okey {name}: {mean:.1} ± {:.1} a hand (95%)", 1.96 * (variance / count).sqrt());
    }
    Ok(())
}

fn play(seed: Seed, is_strong: &dyn Fn(Seat) -> bool) -> Result<Vec<i32>> {
    let seats = [0, 1, 2, 3].map(|device| SeatInfo { name: String::new(), device, last_position: None, bot: true });
    let settings = Settings::default().clamped(Okey101::CARD.settings);
    let setup = Setup {
        edition: 1,
        version: Okey101::CARD.version,
        settings: &settings,
        seats: &seats,
        has_table: false,
        seed,
        origin: None,
    };
    let mut game = Okey101::start(setup).map_err(|reason| anyhow!(reason.key))?;
    let mut rng = Rng::new(seed, "bots");
    loop {
        let table = game.view(Viewer::Table);
        if let Some(hand) = table.sheet.hands.first() {
            return Ok(hand.lines.iter().map(Line::total).collect());
        }
        let seat = table.turn.seat;
        let viewer = Viewer::Seat(table.turn.seat);
        let strength = if is_strong(seat) { Strength::Strong } else { Strength::Easy };
        let action = advise(&game.view(viewer), seat, strength, &mut rng).context("a bot had no move")?;
        game.apply(Event::Act { actor: Actor { viewer, host: false }, action, elapsed_ms: 0 })
            .map_err(|reason| anyhow!(reason.key))?;
    }
}
