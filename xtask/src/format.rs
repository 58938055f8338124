//! Formatting: yew-fmt for Rust and its markup, and Prettier for the rest.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{command, files_below, has_extension, node, root, run};
use crate::toolchain;

const MAX_COLUMNS: usize = 120;
const PRETTIER: [&str; 7] = [
    "node_modules/prettier/bin/prettier.cjs",
    "eslint.config.js",
    "games/**/*.{css,js,ts}",
    "static/**/*.{css,js,json}",
    "sw",
    "tests",
    "xtask/web",
];

pub fn write() -> Result<()> {
    format(&[], "--write")?;
    check_widths()
}

pub fn check() -> Result<()> {
    format(&["--check"], "--check")?;
    check_widths()
}

fn format(rust_flags: &[&str], prettier_flag: &str) -> Result<()> {
    toolchain::linters()?;
    toolchain::node_packages()?;
    run(command("cargo", &["fmt", "--all"]).args(rust_flags).env("RUSTFMT", toolchain::yew_fmt()?))?;
    node(&[&PRETTIER[..], &["--log-level", "warn", prettier_flag]].concat())
}

/// The formatters leave a long line alone when they cannot break it.
fn check_widths() -> Result<()> {
    let mut long = Vec::new();
    for file in files_below(&root()).iter().filter(|file| has_extension(file, &["rs"])) {
        let text = fs::read_to_string(file)?;
        let lines = (1..).zip(text.lines()).filter(|(_, line)| line.chars().count() > MAX_COLUMNS);
        let name = file.strip_prefix(root())?.display();
        long.extend(lines.map(|(number, _)| format!("{name}:{number}")));
    }
    ensure!(long.is_empty(), "these lines pass {MAX_COLUMNS} columns:\n{}", long.join("\n"));
    Ok(())
}
