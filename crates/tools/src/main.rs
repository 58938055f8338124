//! The native commands behind `cargo xtask`.

mod audit;
mod bench;
mod clues;
#[cfg(test)]
mod deals;
mod depth;
mod fixtures;
mod golden;
mod judge;
mod pack;
mod scan;
mod scenes;
mod sim;
mod wiki;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};
use parlour_content::{BuiltIn, translations};
use parlour_games::RECIPES;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Compiles the content into a site
    Content {
        site: PathBuf,
    },
    /// Compiles the interface text into a site
    Text {
        site: PathBuf,
    },
    #[command(subcommand)]
    Pack(Pack),
    #[command(subcommand)]
    Check(Check),
    #[command(subcommand)]
    Judge(Judge),
    /// Prints the computer spymaster's opening clue on seeded boards
    Clues(clues::Arguments),
    /// Prints how many games each pool lasts, and fails if one is too shallow
    Pools,
    Fixtures,
    Bench,
    Scan {
        dir: PathBuf,
    },
    /// Writes what screens are sent during an evening, for the audit of the Table screen
    Scenes {
        dir: PathBuf,
    },
    Sim(sim::Arguments),
}

#[derive(Subcommand)]
enum Pack {
    /// Prints the entries that the app would import
    Check(pack::Arguments),
    /// Builds a Wiki-Race pack from the Wikispeedia files below DIR
    Wiki { dir: PathBuf, out: PathBuf },
}

#[derive(Subcommand)]
enum Check {
    /// Every answer, against its article below DIR
    Trivia { dir: PathBuf },
    /// Every film, against a table of titles and years
    Films { file: PathBuf },
    /// Every root and word, against the rhyming-part package
    Rhymes,
}

#[derive(Subcommand)]
enum Judge {
    /// Whether each word rhymes, and why not
    Rhyme {
        root: String,
        #[arg(required = true, allow_hyphen_values = true)]
        words: Vec<String>,
    },
    /// Whether each guess is right, close or wrong
    Film {
        title: String,
        #[arg(required = true, allow_hyphen_values = true)]
        guesses: Vec<String>,
    },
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
        Command::Content { site } => BuiltIn::compile(RECIPES)?.write(&site),
        Command::Text { site } => translations::compile(&site),
        Command::Pack(Pack::Check(arguments)) => pack::check(&arguments),
        Command::Pack(Pack::Wiki { dir, out }) => wiki::build(&dir, &out),
        Command::Check(Check::Trivia { dir }) => audit::trivia(&dir),
        Command::Check(Check::Films { file }) => audit::films(&file),
        Command::Check(Check::Rhymes) => audit::rhymes(),
        Command::Judge(Judge::Rhyme { root, words }) => judge::rhyme(&root, &words),
        Command::Judge(Judge::Film { title, guesses }) => judge::film(&title, &guesses),
        Command::Clues(arguments) => clues::print(&arguments),
        Command::Pools => depth::print(),
        Command::Fixtures => fixtures::write_missing(),
        Command::Bench => bench::run(),
        Command::Scan { dir } => scan::run(&dir),
        Command::Scenes { dir } => scenes::write(&dir),
        Command::Sim(arguments) => sim::run(&arguments),
    }
}
