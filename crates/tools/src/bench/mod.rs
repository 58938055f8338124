//! Native measurements for `docs/performance.md`, each beside its baseline.

mod okey;
mod rack_five;
mod scaling;

use anyhow::Result;

pub fn run() -> Result<()> {
    rack_five::run()?;
    scaling::run();
    okey::solver();
    okey::bots()
}
