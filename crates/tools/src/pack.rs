//! Prints the entries that the app would import from a file. Doubts and skipped lines go to standard error.

use anyhow::{Context, Result, anyhow, bail};
use parlour_core::engine::{Settings, require};
use parlour_core::games::REGISTRY;
use parlour_core::packs::import::{self, MAX_FILE_BYTES};

use crate::translations::English;

pub const USAGE: &str = "usage: cargo xtask pack check KIND FILE [--language en|tr] [--DOUBT ANSWER]...";

pub fn check(kind: &str, file: &str, flags: &[&str]) -> Result<()> {
    let kinds = || REGISTRY.kinds().map(|kind| kind.id).collect::<Vec<_>>().join(", ");
    let kind = REGISTRY.kind(kind).with_context(|| format!("`{kind}` is no kind of pack. These are: {}", kinds()))?;
    let mut answers = Settings::default();
    for pair in flags.chunks(2) {
        let [flag, value] = pair else { bail!(USAGE) };
        answers = answers.with(flag.strip_prefix("--").context(USAGE)?, value);
    }
    let english = English::load()?;
    let explain = |reason| anyhow!(english.say(&reason));
    let size = std::fs::metadata(file).with_context(|| format!("cannot read {file}"))?.len();
    require(size <= MAX_FILE_BYTES as u64, "packs.too-large").map_err(explain)?;
    let preview = import::read(kind, &std::fs::read(file).with_context(|| format!("cannot read {file}"))?, &answers)
        .map_err(explain)?;
    for doubt in &preview.doubts {
        eprintln!("{}", english.text(&format!("packs.doubt.{}", doubt.key)));
        for (value, wording) in &doubt.options {
            let mark = if *value == doubt.chosen { " (taken)" } else { "" };
            eprintln!("  --{} {value}: {}{mark}", doubt.key, english.say(wording));
        }
    }
    for skip in &preview.skipped {
        eprintln!("line {} left out, {}: {}", skip.line, english.say(&skip.reason), skip.text);
    }
    require(!preview.entries.is_empty(), "packs.empty").map_err(explain)?;
    println!("{}", preview.entries.iter().map(|entry| entry.cells().join("\t")).collect::<Vec<_>>().join("\n"));
    Ok(())
}
