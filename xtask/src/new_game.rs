//! Copies `games/template` and its text under a new id, and adds it to the list.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::format;
use crate::shell::{files_below, root};

const TEMPLATE: &str = "template";
const MAX_ID_BYTES: usize = 31;
/// The tables that follow the list in its manifest.
const END_OF_LIST: &str = "\n[target.";

pub fn write(id: &str) -> Result<()> {
    check(id)?;
    let words: Vec<String> = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let type_name = format!("{}Game", words.concat());
    for folder in ["games", "words"] {
        let source = root().join(folder).join(TEMPLATE);
        for file in files_below(&source) {
            let name = file.strip_prefix(&source)?.to_string_lossy().replace(TEMPLATE, id);
            let copy = root().join(folder).join(id).join(name);
            let pieces: Vec<String> = fs::read_to_string(&file)?
                .split("TemplateGame")
                .map(|piece| piece.replace(TEMPLATE, id).replace("Template", &words.join(" ")))
                .collect();
            fs::create_dir_all(copy.parent().context("a file has no folder")?)?;
            fs::write(copy, pieces.join(&type_name))?;
        }
    }
    let list = root().join("games/Cargo.toml");
    let line = format!("{id} = {{ path = \"{id}\" }}\n{END_OF_LIST}");
    fs::write(&list, fs::read_to_string(&list)?.replacen(END_OF_LIST, &line, 1))?;

    format::write()?;
    println!("Wrote games/{id} and words/{id}. Play it with `cargo xtask serve`.");
    Ok(())
}

fn check(id: &str) -> Result<()> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    let is_plain = id.split('-').all(is_word) && id.starts_with(|c: char| c.is_ascii_lowercase());
    ensure!(
        is_plain && id.len() <= MAX_ID_BYTES,
        "an id is small letters and digits with hyphens between, such as `tall-tales`, and at most {MAX_ID_BYTES} long"
    );
    // It names a crate, two folders, a part of the app and a section of the interface text.
    let is_package = fs::read_to_string(root().join("Cargo.lock"))?.contains(&format!("name = \"{id}\""));
    let is_folder = ["games", "words"].iter().any(|folder| root().join(folder).join(id).exists());
    let texts = files_below(&root().join("words/app")).into_iter().filter_map(|file| fs::read_to_string(file).ok());
    let is_section = texts.collect::<String>().contains(&format!("\n{id}."));
    ensure!(!is_package && !is_folder && !is_section && !RESERVED.split(' ').any(|word| word == id), "`{id}` is taken");
    Ok(())
}

const RESERVED: &str = "abstract alloc as async await become box break const continue core crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self \
    static std struct super test trait true try type typeof unsafe unsized use virtual where while yield";
