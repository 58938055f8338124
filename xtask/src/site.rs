//! Builds the static site into `dist/`, and weighs it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::shell::{command, files_below, has_extension, node, root, run, tools};
use crate::{toolchain, wasm};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Debug,
    Release,
}

/// The slow steps that a build has to take. Styles and the page are made every time.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    pub workers: bool,
    pub app: bool,
    pub text: bool,
    pub content: bool,
}

/// Gzipped, in units of 1,000 bytes.
pub struct Sizes {
    /// The page, with the styles, scripts and wasm that every route needs.
    pub shell_kb: usize,
    pub precached_kb: usize,
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

pub fn build(profile: Profile) -> Result<Sizes> {
    toolchain::wasm_target()?;
    toolchain::node_packages()?;
    fs::remove_dir_all(dist()).ok();
    node(&["xtask/web/assets.js", "dist"])?;
    node(&["xtask/web/notices.js", "dist"])?;
    rebuild(profile, Steps { workers: true, app: true, text: true, content: true })?;
    if profile == Profile::Release {
        tools(&["pools"])?;
    }
    let sizes = weigh()?;
    println!("Gzipped: {} KB of shell; {} KB precached in all.", sizes.shell_kb, sizes.precached_kb);
    Ok(sizes)
}

pub fn rebuild(profile: Profile, steps: Steps) -> Result<()> {
    if steps.workers {
        build_page_and_workers(profile)?;
    }
    if steps.app {
        wasm::build(profile)?;
    }
    for (command, _) in [("text", steps.text), ("content", steps.content)].iter().filter(|(_, is_due)| *is_due) {
        tools(&[command, &dist().to_string_lossy()])?;
    }
    node(&["xtask/web/app.js", "dist"])?;
    if profile == Profile::Release {
        node(&["xtask/web/first-paint.js", "dist"])?;
    }
    node(&["xtask/web/precache.js", "dist"])
}

/// Into the folder that `Trunk.toml` names, where `xtask/web/app.js` finds them.
fn build_page_and_workers(profile: Profile) -> Result<()> {
    let (trunk, path) = toolchain::trunk()?;
    let flags: &[&str] = match profile {
        Profile::Debug => &["--release=false", "--cargo-profile", "quick"],
        Profile::Release => &["--release=true"],
    };
    // Trunk rejects the usual NO_COLOR=1.
    run(command(trunk, &["build", "--offline"]).args(flags).env("PATH", path).env_remove("NO_COLOR"))
}

fn weigh() -> Result<Sizes> {
    let mut shell = 0;
    let mut all = 0;
    for file in files_below(&dist()) {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&fs::read(&file)?)?;
        let bytes = gzip.finish()?.len();
        all += bytes;
        shell += if is_shell(&file) { bytes } else { 0 };
    }
    Ok(Sizes { shell_kb: shell.div_ceil(1000), precached_kb: all.div_ceil(1000) })
}

fn is_shell(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    ["app", "boot", "index"].iter().any(|start| name.starts_with(start))
        && has_extension(file, &["html", "css", "js", "wasm"])
}
