//! Every command that the project needs: `cargo xtask help` lists them.

mod checks;
mod fuzz;
mod serve;
mod shell;
mod site;
mod system;
mod toolchain;

use std::path::absolute;

use anyhow::{Result, bail};

use self::site::Profile;

const HELP: &str = "\
cargo xtask serve [--debug] [--port N]      build the app and serve it
cargo xtask dist [--debug]                  write the site to dist/
cargo xtask test [--game ID]                format, lint, types, Rust tests, browser tests, size budget
cargo xtask e2e [PLAYWRIGHT ARGUMENTS]      browser tests alone, against dist/ as it is
cargo xtask sim [--game ID] [--seeds N] [--seed S]   the party simulator
cargo xtask fixtures                        store a finished game of each kind that has none
cargo xtask pack check KIND FILE            the entries that the app would import
cargo xtask pack wiki DIR OUT               a Wiki-Race pack, from the Wikispeedia files below DIR
cargo xtask bench [NAME]                    the figures in docs/performance.md
cargo xtask fuzz PARSER SECONDS             codes, wire, room, links, packs or backups
cargo xtask judge rhyme ROOT WORD...        whether each word rhymes, and why not
cargo xtask judge film TITLE GUESS...       whether each guess is right, close or wrong
cargo xtask check films FILE                every film, against a table of titles and years
cargo xtask check rhymes                    every root and word, against the rhyming-part package
cargo xtask check trivia DIR                every answer, against its article below DIR
cargo xtask scan DIR                        the QR reader over every photograph below DIR";

fn main() {
    // Returning the error would bury its message under a backtrace wherever those are switched on.
    if let Err(error) = run() {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}

fn run() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let mut args: Vec<&str> = args.iter().map(String::as_str).collect();
    let builds = matches!(args.first(), Some(&("serve" | "dist")));
    let debug = args.iter().position(|arg| builds && *arg == "--debug").map(|index| args.remove(index));
    let profile = if debug.is_some() { Profile::Debug } else { Profile::Release };
    match args.as_slice() {
        ["serve"] => site::build(profile).and_then(|_| serve::serve(None)),
        ["serve", "--port", port] => {
            let port = port.parse()?;
            site::build(profile).and_then(|_| serve::serve(Some(port)))
        }
        ["dist"] => site::build(profile).map(drop),
        ["test"] => checks::all(None),
        ["test", "--game", game] => checks::all(Some(game)),
        ["e2e", rest @ ..] => checks::browser(rest),
        ["check", what, path] => {
            toolchain::node_packages().and_then(|()| shell::tools(&["check", what, &absolute(path)?.to_string_lossy()]))
        }
        ["sim" | "judge" | "check" | "fixtures", ..] => toolchain::node_packages().and_then(|()| shell::tools(&args)),
        ["pack", "check", kind, file, flags @ ..] => {
            shell::tools(&[&["pack", "check", kind, &absolute(file)?.to_string_lossy()], flags].concat())
        }
        ["pack", "wiki", folder, out] => {
            shell::tools(&["pack", "wiki", &absolute(folder)?.to_string_lossy(), &absolute(out)?.to_string_lossy()])
        }
        ["bench"] => checks::bench(None),
        ["bench", name] => checks::bench(Some(name)),
        ["fuzz", parser, seconds] => fuzz::fuzz(parser, seconds.parse()?),
        ["scan", folder] => shell::tools(&["scan", &absolute(folder)?.to_string_lossy()]),
        [] | ["help" | "--help" | "-h"] => {
            println!("{HELP}");
            Ok(())
        }
        _ => bail!("that is not a command. These are:\n{HELP}"),
    }
}
