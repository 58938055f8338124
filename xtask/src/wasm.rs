//! Compiles the app, and cuts a release of it into its parts. Trunk has no step between linking and wasm-bindgen.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Result, anyhow};

use crate::parts;
use crate::shell::{cargo, command, files_below, has_extension, quietly, root, run};
use crate::site::Profile;
use crate::toolchain::{self, WASM};

/// What the oldest supported browsers have.
pub const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Gzip finds more repeats when like functions are kept whole and side by side.
const SHRINKING: [&str; 7] = [
    "--one-caller-inline-max-function-size=12",
    "-Oz",
    "-Oz",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
];

/// Where `xtask/web/app.js` finds the modules, the glue and `parts.json`.
fn workshop() -> PathBuf {
    root().join("target/app")
}

pub fn compile(profile: Profile) -> Result<PathBuf> {
    let (name, linking): (_, &[_]) = match profile {
        Profile::Debug => ("quick", &[]),
        Profile::Release => ("release", &["--", "-Clink-args=--emit-relocs"]),
    };
    cargo(&[&["rustc", "--package", "parlour-site", "--target", WASM, "--profile", name], linking].concat())?;
    Ok(root().join(format!("target/{WASM}/{name}/app.wasm")))
}

pub fn build(profile: Profile) -> Result<()> {
    let linked = compile(profile)?;
    fs::remove_dir_all(workshop()).ok();
    fs::create_dir_all(workshop())?;
    if profile == Profile::Debug {
        fs::write(workshop().join("parts.json"), "{}")?;
        return bind(&linked, &[]);
    }
    let main = linked.with_file_name("app-main.wasm");
    parts::split(&linked, &main, &workshop())?;
    bind(&main, &["--keep-lld-exports"])?;
    shrink()
}

fn bind(wasm: &Path, flags: &[&str]) -> Result<()> {
    let usual = ["--target", "web", "--no-typescript", "--no-demangle", "--out-name", "app", "--out-dir"];
    run(command(toolchain::wasm_bindgen()?, &usual).arg(workshop()).args(flags).arg(wasm))
}

fn shrink() -> Result<()> {
    let optimiser = toolchain::binaryen("wasm-opt");
    let shrink = |module: &PathBuf| {
        let mut optimise = command(&optimiser, &SHRINKING);
        quietly(optimise.args(FEATURES).arg(module).arg("--output").arg(module))
    };
    let modules = files_below(&workshop()).into_iter().filter(|file| has_extension(file, &["wasm"]));
    let (main, parts): (Vec<_>, Vec<_>) = modules.partition(|file| file.ends_with("app_bg.wasm"));
    thread::scope(|scope| {
        let beside = scope.spawn(|| main.iter().try_for_each(shrink));
        parts.iter().try_for_each(shrink)?;
        beside.join().map_err(|_| anyhow!("wasm-opt's thread panicked"))?
    })
}
