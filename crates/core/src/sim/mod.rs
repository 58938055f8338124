//! The party simulator: real hosts, guests and bots on a seeded, faulty network. A seed replays any failure.

mod bids;
pub mod checks;
mod device;
mod evening;
mod games;
mod gathering;
pub mod leaks;
mod network;
mod outages;
mod party;
pub mod testing;

pub use bids::{Bids, BidsView, flaw};
pub use device::{Device, Fate};
pub use evening::{Report, rehearse, simulate, simulates_second_form, stage_evening};
pub use games::Games;
pub use gathering::Gathering;
pub use outages::simulate_outages;
pub use party::{Party, Pools, SameForAll, Supply, made_up_pools};
