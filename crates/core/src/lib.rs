//! Everything in Parlour that needs no browser: what rules are made of, the room, pairing codes and stored formats.
//!
//! Nothing here does I/O or reads a clock, so all of it runs natively in tests.

// `texts!` names this crate.
extern crate self as parlour_core;

pub mod engine;
pub mod library;
pub mod packs;
pub mod pairing;
pub mod records;
pub mod room;
pub mod session;
#[cfg(not(target_family = "wasm"))]
pub mod sim;

/// Property tests run the same cases every time.
#[cfg(test)]
fn seeded_cases() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The keys of its interface text.
pub mod text {
    parlour_macros::texts!("app/rules");
}
