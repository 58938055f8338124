//! The test command.

use anyhow::{Result, ensure};

use crate::shell::{cargo, command, node, root, run, tools};
use crate::site::{self, Profile};
use crate::{format, system, toolchain};

const SHELL_BUDGET_KB: usize = 450;
const PRECACHE_BUDGET_KB: usize = 5500;
const LAST_RELEASE: &str = "bdcea47";
const QUICK_SEEDS: &str = "20";

/// With a game, the tests are narrowed to that game's.
pub fn all(game: Option<&str>) -> Result<()> {
    ensure!(game.is_none_or(|game| root().join("games").join(game).is_dir()), "there is no game with that id");
    if cfg!(target_os = "linux") {
        // Better to hear of a missing package now than after the build.
        system::browser_test_needs()?;
    }
    toolchain::wasm_target()?;
    format::check()?;
    cargo(&["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"])?;
    let in_browser = ["parlour-site", "parlour-scanner", "parlour-import", "template"]
        .map(|package| ["--package", package])
        .concat();
    cargo(
        &[&["clippy", "--locked", "--target", toolchain::WASM], &in_browser[..], &["--", "-D", "warnings"]].concat(),
    )?;
    node(&["node_modules/eslint/bin/eslint.js", "--max-warnings", "0", "."])?;
    for project in ["sw", "static", "xtask/web"] {
        node(&["node_modules/typescript/bin/tsc", "--project", project])?;
    }

    match game {
        Some(game) => cargo(&["test", "--locked", "--package", game, "--package", "parlour-games"])?,
        None => cargo(&["test", "--locked", "--workspace"])?,
    }
    tools(&[&["sim", "--seeds", QUICK_SEEDS][..], &game.map_or(Vec::new(), |game| vec!["--game", game])].concat())?;

    let sizes = site::build(Profile::Release)?;
    ensure!(sizes.shell_kb <= SHELL_BUDGET_KB, "the shell is over its budget of {SHELL_BUDGET_KB} KB");
    ensure!(sizes.precached_kb <= PRECACHE_BUDGET_KB, "the precache is over its budget of {PRECACHE_BUDGET_KB} KB");
    let folder = format!("games/{}/", game.unwrap_or_default());
    let only = game.map(|_| folder.as_str());
    // The audit looks at the screens that the tests keep here.
    std::fs::remove_dir_all(root().join("target/screens")).ok();
    browser(&[only.as_slice(), &["--grep-invert", "@alone|@audit"]].concat())?;
    // These need the machine to themselves.
    browser(&[only.as_slice(), &["--grep", "@alone", "--workers", "1", "--pass-with-no-tests"]].concat())?;
    scenes()?;
    browser(&["--grep", "@audit"])
}

pub fn scenes() -> Result<()> {
    toolchain::node_packages()?;
    tools(&["scenes", &root().join("target/scenes").to_string_lossy()])
}

/// With a name, only the browser's benchmarks that match it.
pub fn bench(name: Option<&str>) -> Result<()> {
    site::build(Profile::Release)?;
    build_last_release()?;
    if name.is_none() {
        cargo(&["run", "--quiet", "--profile", "bench", "--package", "parlour-tools", "--", "bench"])?;
    }
    playwright("tests/bench", name.as_slice())
}

/// Once, in a clone, for the benchmarks that give a ratio.
fn build_last_release() -> Result<()> {
    let clone = format!("target/release-{LAST_RELEASE}");
    if !root().join(&clone).join("dist/sw.js").exists() {
        std::fs::remove_dir_all(root().join(&clone)).ok();
        run(&mut command("git", &["clone", "--quiet", ".", &clone]))?;
        run(&mut command("git", &["-C", &clone, "checkout", "--quiet", LAST_RELEASE]))?;
        run(command("cargo", &["xtask", "dist"]).current_dir(root().join(&clone)))?;
    }
    Ok(())
}

pub fn browser(args: &[&str]) -> Result<()> {
    playwright("tests", args)
}

/// Runs Playwright where there is no route to any real network.
fn playwright(folder: &str, args: &[&str]) -> Result<()> {
    system::browser_test_needs()?;
    toolchain::node_packages()?;
    ensure!(site::dist().join("index.html").is_file(), "run `cargo xtask dist` first");
    let playwright = ["node", "node_modules/@playwright/test/cli.js", "test", "--config", folder];
    run(command("unshare", &["--map-root-user", "--net"])
        .args(playwright)
        .args(args)
        .env("LAST_RELEASE", root().join(format!("target/release-{LAST_RELEASE}/dist")))
        .env("PARLOUR_PRIVATE_NETWORK", "1"))
}
