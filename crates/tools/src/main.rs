//! The native commands behind `cargo xtask`.

mod audit;
mod bench;
mod content;
mod fixtures;
mod judge;
mod pack;
mod scan;
mod sim;
mod translations;
mod wiki;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

fn main() {
    // Returning the error would bury its message under a backtrace wherever those are switched on.
    if let Err(error) = run() {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}

fn run() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["content", out] => {
            content::BuiltIn::compile()?.write(Path::new(out))?;
            translations::compile(Path::new(out))
        }
        ["pack", "check", kind, file, flags @ ..] => pack::check(kind, file, flags),
        ["pack", "wiki", folder, out] => wiki::build(Path::new(folder), Path::new(out)),
        ["pack", ..] => bail!(pack::USAGE),
        ["check", "trivia", folder] => audit::trivia(Path::new(folder)),
        ["check", "films", table] => audit::films(Path::new(table)),
        ["check", "rhymes"] => audit::rhymes(),
        ["check", ..] => bail!(audit::USAGE),
        ["judge", "rhyme", root, words @ ..] => judge::rhyme(root, words),
        ["judge", "film", title, guesses @ ..] => judge::film(title, guesses),
        ["judge", ..] => bail!(judge::USAGE),
        ["fixtures"] => fixtures::write_missing(),
        ["bench"] => bench::run(),
        ["scan", folder] => scan::run(Path::new(folder)),
        ["scan", ..] => bail!("usage: cargo xtask scan DIR"),
        ["sim", flags @ ..] => sim::run(flags),
        _ => bail!("run this through `cargo xtask`"),
    }
}

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Every file below `folder`, in a fixed order.
fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        std::fs::read_dir(folder).map_err(|error| anyhow::anyhow!("cannot read {}: {error}", folder.display()))?;
    let mut files = Vec::new();
    for entry in entries {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_below(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}
