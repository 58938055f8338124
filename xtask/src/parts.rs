//! Cuts the linked app into its parts, and packs them as a few modules.
//!
//! The splitter makes a module for each set of parts that share any code, which comes to hundreds of small ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use wasm_encoder::{Module, NameMap, NameSection, RawSection};
use wasm_split_cli_support::{Options, transform};
use wasmparser::{KnownCustom, Name, NameSectionReader, Parser, Payload};

use crate::shell::{command, output, quietly};
use crate::toolchain;
use crate::wasm::FEATURES;

/// Shared code of this size is worth a request, and is then fetched only for the parts that need it.
const OWN_FILE_BYTES: u64 = 40_000;
/// First visits start on these, so the small shared modules that they need are kept apart from the rest.
const FIRST_SCREENS: [&str; 2] = ["home", "rack_five"];
/// What every module calls the main one.
const MAIN: &str = "__wasm_split";

#[derive(Default)]
struct Bundle {
    parts: BTreeSet<String>,
    modules: Vec<PathBuf>,
}

/// Writes the main module to `main`, and to `out` the others and `parts.json`, which lists each part's.
pub fn split(linked: &Path, main: &Path, out: &Path) -> Result<()> {
    let bytes = fs::read(linked)?;
    let pieces = linked.with_file_name("pieces");
    fs::remove_dir_all(&pieces).ok();
    let mut options = Options::new(&bytes);
    options.output_dir = &pieces;
    options.main_out_path = main;
    options.link_name = "./link.js";
    let split = transform(options).map_err(|error| anyhow!("cannot split the app: {error:#}"))?;

    let mut users: BTreeMap<PathBuf, BTreeSet<String>> = BTreeMap::new();
    for (part, modules) in split.prefetch_map {
        for module in modules {
            users.entry(pieces.join(module + ".wasm")).or_default().insert(part.clone());
        }
    }
    let stand_in = write_stand_in(&pieces)?;
    let mut files_by_part: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (number, (name, bundle)) in group(users)?.into_iter().enumerate() {
        let label = if bundle.parts.len() == 1 { name.replace('_', "-") } else { "shared".to_owned() };
        let file = format!("{label}.{number}.wasm");
        merge(&stand_in, &bundle.modules, &out.join(&file))?;
        for part in bundle.parts {
            files_by_part.entry(part).or_default().push(file.clone());
        }
    }
    Ok(fs::write(out.join("parts.json"), serde_json::to_string(&files_by_part)?)?)
}

fn group(users: BTreeMap<PathBuf, BTreeSet<String>>) -> Result<BTreeMap<String, Bundle>> {
    let mut bundles: BTreeMap<String, Bundle> = BTreeMap::new();
    for (module, parts) in users {
        let name = if parts.len() == 1 || module.metadata()?.len() >= OWN_FILE_BYTES {
            parts.iter().cloned().collect::<Vec<_>>().join(" ")
        } else {
            format!("common {:?}", FIRST_SCREENS.iter().find(|part| parts.contains(**part)))
        };
        let bundle = bundles.entry(name).or_default();
        bundle.parts.extend(parts);
        bundle.modules.push(module);
    }
    Ok(bundles)
}

/// A module that passes on the main one's memory, table and stack, so that a merged module imports each only once.
fn write_stand_in(pieces: &Path) -> Result<PathBuf> {
    let mut disassemble = command(toolchain::binaryen("wasm-dis"), &[]);
    let text = output(disassemble.arg(pieces.join("split_home.wasm"))).context("wasm-dis failed")?;
    let imports = || text.lines().filter(|line| line.starts_with(" (import"));
    let export = |import: &str| match import.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, name, kind, id, ..] => Ok(format!("(export {name} {kind} {id}))")),
        _ => Err(anyhow!("cannot read {import}")),
    };
    let exports = imports().map(export).collect::<Result<String>>()?;
    let file = pieces.join("main.wat");
    fs::write(
        &file,
        format!("(module {} {exports})", imports().collect::<String>().replace(&format!("\"{MAIN}\""), "\"main\"")),
    )?;
    Ok(file)
}

fn merge(stand_in: &Path, modules: &[PathBuf], out: &Path) -> Result<()> {
    // The imports are fused only once every module is in.
    let mut merge =
        command(toolchain::binaryen("wasm-merge"), &["--enable-multimemory", "--no-validation", "--debuginfo"]);
    merge.args(FEATURES).arg(stand_in).arg(MAIN);
    for (number, module) in modules.iter().enumerate() {
        drop_data_names(module)?;
        merge.arg(module).arg(number.to_string());
    }
    quietly(merge.arg("--output").arg(out))
}

/// The names of two modules' data would clash. Those of functions stay, for `wasm-opt` to sort by.
fn drop_data_names(file: &Path) -> Result<()> {
    let bytes = fs::read(file)?;
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(&bytes) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload {
            if let KnownCustom::Name(names) = section.as_known() {
                module.section(&function_names(names)?);
            }
        } else if let Some((id, span)) = payload.as_section() {
            module.section(&RawSection { id, data: &bytes[span.start as usize..span.end as usize] });
        }
    }
    Ok(fs::write(file, module.finish())?)
}

fn function_names(names: NameSectionReader) -> Result<NameSection> {
    let mut kept = NameMap::new();
    for subsection in names {
        let Name::Function(functions) = subsection? else { continue };
        for naming in functions {
            let naming = naming?;
            kept.append(naming.index, naming.name);
        }
    }
    let mut section = NameSection::new();
    section.functions(&kept);
    Ok(section)
}
