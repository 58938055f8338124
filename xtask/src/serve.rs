//! Serves `dist/` to this machine alone, and builds it again after each saved edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail};

use crate::shell::{command, files_below, has_extension, root};
use crate::site::{self, Profile, Steps};
use crate::wasm;

const GLANCE: Duration = Duration::from_millis(300);

type Stamps = BTreeMap<PathBuf, SystemTime>;

pub fn serve(profile: Profile, port: Option<u16>) -> Result<()> {
    let mut seen = stamps();
    site::build(profile)?;
    let mut server = command("node", &["xtask/web/server.js", "dist", "--live"]);
    server.args(port.map(|port| format!("--port={port}")));
    // It ends when this end of its input closes, however this program ends.
    let mut server = server.stdin(std::process::Stdio::piped()).spawn().context("cannot run node")?;
    // So that the first edit is as quick as the rest. One that does not compile will say so again.
    wasm::compile(Profile::Debug).ok();
    let mut pending = Steps { app: profile == Profile::Release, ..Steps::default() };
    while server.try_wait()?.is_none() {
        sleep(GLANCE);
        let now = stamps();
        let edited: Vec<_> = now.keys().chain(seen.keys()).filter(|file| now.get(*file) != seen.get(*file)).collect();
        if edited.is_empty() {
            continue;
        }
        edited.iter().for_each(|file| note(&mut pending, file));
        let began = Instant::now();
        match site::rebuild(Profile::Debug, pending) {
            Ok(()) => {
                pending = Steps::default();
                println!("Built in {:.1} s.", began.elapsed().as_secs_f32());
            }
            Err(error) => eprintln!("error: {error:#}"),
        }
        seen = now;
    }
    bail!("the server stopped")
}

fn stamps() -> Stamps {
    let is_source = |file: &PathBuf| !file.iter().any(|part| part == "tests" || part == "docs");
    let files = files_below(&root()).into_iter().filter_map(|file| Some(file.strip_prefix(root()).ok()?.to_owned()));
    files
        .filter(is_source)
        .filter_map(|file| Some((file.clone(), root().join(file).metadata().ok()?.modified().ok()?)))
        .collect()
}

fn note(steps: &mut Steps, file: &Path) {
    let is_interface_text =
        file.iter().any(|part| part == "ui" || part == "locales.txt") || file.starts_with("words/app");
    let compiles_content = file.iter().any(|part| part == "content" || part == "content.rs");
    steps.workers |=
        file.starts_with("crates/import") || file.starts_with("crates/scanner") || file.ends_with("card.rs");
    steps.app |= has_extension(file, &["rs", "toml", "html"]) || is_interface_text || file.ends_with("languages.txt");
    steps.text |= is_interface_text;
    steps.content |= (file.starts_with("words") && !is_interface_text) || compiles_content;
}
