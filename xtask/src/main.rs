//! Every command that the project needs: `cargo xtask help` lists them.

mod checks;
mod format;
mod fuzz;
mod new_game;
mod parts;
mod serve;
mod shell;
mod site;
mod system;
mod toolchain;
mod wasm;

use anyhow::Result;
use clap::{Args, Parser};

use self::site::Profile;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, serves and tests Parlour")]
enum Command {
    /// Builds the app and serves it, and does so again after each saved edit
    Serve {
        #[command(flatten)]
        build: Build,
        #[arg(long, value_name = "N")]
        port: Option<u16>,
    },
    /// Writes the site to dist/
    Dist(Build),
    /// Format, lint, types, Rust tests, the simulator, size budgets and browser tests
    Test {
        /// Only this game's tests
        #[arg(long, value_name = "ID")]
        game: Option<String>,
    },
    /// Formats all code, markup included
    Fmt,
    /// Writes the smallest playable game
    NewGame { id: String },
    /// The browser tests alone, against dist/ as it is. Arguments go to Playwright
    E2e(PassedOn),
    /// The figures in docs/performance.md
    Bench {
        /// Only the browser's benchmarks that match
        name: Option<String>,
    },
    /// Feeds one parser to libFuzzer
    Fuzz {
        #[arg(value_parser = ["codes", "wire", "room", "links", "packs", "backups"])]
        parser: String,
        seconds: u32,
    },
    /// The party simulator
    Sim(PassedOn),
    /// Stores a finished game and the wire bytes of each game that has none
    Fixtures(PassedOn),
    /// Writes the simulated evenings that the audit of the Table screen shows
    Scenes,
    /// Checks a pack's file, or builds a Wiki-Race pack
    Pack(PassedOn),
    /// Says why a rhyme or a film guess counts or not
    Judge(PassedOn),
    /// The computer spymaster's opening clue on N seeded boards
    Clues(PassedOn),
    /// Checks the built-in content against outside data
    Check(PassedOn),
    /// How many games each built-in pool lasts
    Pools(PassedOn),
    /// The QR reader over every photograph below a folder
    Scan(PassedOn),
}

#[derive(Args)]
struct Build {
    /// Quick to build, and slow to load
    #[arg(long)]
    debug: bool,
}

impl Build {
    fn profile(&self) -> Profile {
        if self.debug { Profile::Debug } else { Profile::Release }
    }
}

/// For another program, which also answers `--help`.
#[derive(Args)]
#[command(disable_help_flag = true)]
struct PassedOn {
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<String>,
}

impl PassedOn {
    fn after<'a>(&'a self, first: &[&'a str]) -> Vec<&'a str> {
        first.iter().copied().chain(self.arguments.iter().map(String::as_str)).collect()
    }

    /// These read the content's packages.
    fn to_tools_with_content(&self, name: &str) -> Result<()> {
        toolchain::node_packages()?;
        shell::tools(&self.after(&[name]))
    }
}

fn main() {
    // Returning the error would bury its message under a backtrace wherever those are switched on.
    if let Err(error) = run(Command::parse()) {
        eprintln!("error: {error:#}");
        std::process::exit(1);
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Serve { build, port } => serve::serve(build.profile(), port),
        Command::Dist(build) => site::build(build.profile()).map(drop),
        Command::Test { game } => checks::all(game.as_deref()),
        Command::Fmt => format::write(),
        Command::NewGame { id } => new_game::write(&id),
        Command::E2e(passed) => checks::browser(&passed.after(&[])),
        Command::Bench { name } => checks::bench(name.as_deref()),
        Command::Fuzz { parser, seconds } => fuzz::fuzz(&parser, seconds),
        Command::Scenes => checks::scenes(),
        Command::Sim(passed) => passed.to_tools_with_content("sim"),
        Command::Fixtures(passed) => passed.to_tools_with_content("fixtures"),
        Command::Judge(passed) => passed.to_tools_with_content("judge"),
        Command::Pools(passed) => passed.to_tools_with_content("pools"),
        Command::Clues(passed) => passed.to_tools_with_content("clues"),
        Command::Check(passed) => passed.to_tools_with_content("check"),
        Command::Pack(passed) => shell::tools(&passed.after(&["pack"])),
        Command::Scan(passed) => shell::tools(&passed.after(&["scan"])),
    }
}
