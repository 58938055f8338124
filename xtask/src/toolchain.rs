//! Installs the build tools. They go in a per-user cache, so that a fresh clone need not build them again.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{cargo, command, find_on_path, output, root, run};

/// Later versions need a newer Rust.
const TRUNK: &str = "0.21.14";
const BINARYEN: &str = "121";
const YEW_FMT: &str = "0.6.3";
pub const WASM: &str = "wasm32-unknown-unknown";

pub fn node_packages() -> Result<()> {
    let lock = fs::read(root().join("package-lock.json"))?;
    let installed = root().join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        run(&mut command(if cfg!(windows) { "npm.cmd" } else { "npm" }, &["ci", "--ignore-scripts"]))?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

pub fn linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output(&mut command("cargo", &[subcommand, "--version"])).is_none() {
            run(&mut command("rustup", &["component", "add", component]))?;
        }
    }
    Ok(())
}

pub fn wasm_target() -> Result<()> {
    let libraries = output(&mut command("rustc", &["--print", "target-libdir", "--target", WASM]));
    if !libraries.is_some_and(|folder| Path::new(folder.trim()).is_dir()) {
        run(&mut command("rustup", &["target", "add", WASM]))?;
    }
    Ok(())
}

/// Trunk, and a `PATH` on which it finds its helpers without downloading them.
pub fn trunk() -> Result<(PathBuf, OsString)> {
    let trunk = cached("trunk", TRUNK, |home| {
        // conda-forge has it ready built, which saves ten minutes.
        from_conda(home, &format!("trunk={TRUNK}"))
            .or_else(|_| cargo(&["install", "--locked", "trunk", "--version", TRUNK, "--root", home]))
    })?;
    let helpers =
        [wasm_bindgen()?, binaryen("wasm-opt")].into_iter().filter_map(|helper| Some(helper.parent()?.to_owned()));
    let path = std::env::var_os("PATH").unwrap_or_default();
    Ok((trunk, std::env::join_paths(helpers.chain(std::env::split_paths(&path)))?))
}

pub fn wasm_bindgen() -> Result<PathBuf> {
    let version = locked_version("wasm-bindgen")?;
    cached("wasm-bindgen", &version, |home| {
        cargo(&["install", "wasm-bindgen-cli", "--bin", "wasm-bindgen", "--version", &version, "--root", home])
    })
}

/// conda-forge's native build where that can be had, since npm's takes several times as long.
pub fn binaryen(tool: &str) -> PathBuf {
    let native = find_on_path("micromamba")
        .and_then(|_| cached("wasm-opt", BINARYEN, |home| from_conda(home, &format!("binaryen={BINARYEN}"))).ok());
    native.unwrap_or_else(|| root().join("node_modules/.bin/wasm-opt")).with_file_name(tool)
}

pub fn yew_fmt() -> Result<PathBuf> {
    // It is quick enough unoptimised, and far quicker to build.
    cached("yew-fmt", YEW_FMT, |home| cargo(&["install", "--debug", "yew-fmt", "--version", YEW_FMT, "--root", home]))
}

fn from_conda(home: &str, package: &str) -> Result<()> {
    run(&mut command(
        "micromamba",
        &["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix", home, package],
    ))
}

/// Finds this version of a program in the cache or on the `PATH`, or installs it.
fn cached(program: &str, version: &str, install: impl FnOnce(&str) -> Result<()>) -> Result<PathBuf> {
    let cache =
        std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(std::env::home_dir()?.join(".cache")));
    let home = cache.context("there is no home folder to keep tools in")?.join(format!("parlour/{program}-{version}"));
    let ours = home.join("bin").join(program);
    let fits = |file: &PathBuf| {
        output(&mut command(file, &["--version"]))
            .is_some_and(|text| text.split_whitespace().any(|word| word == version))
    };
    if let Some(found) = [Some(ours.clone()), find_on_path(program)].into_iter().flatten().find(fits) {
        return Ok(found);
    }
    println!("Installing {program} {version}. This happens once, and can take several minutes.");
    install(&home.to_string_lossy())?;
    Ok(ours)
}

fn locked_version(package: &str) -> Result<String> {
    let lock = fs::read_to_string(root().join("Cargo.lock"))?;
    let heading = format!("name = \"{package}\"");
    let version = lock.lines().skip_while(|line| *line != heading).nth(1).and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("{package} is not in Cargo.lock"))?.to_owned())
}
