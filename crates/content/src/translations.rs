//! Compiles the interface text. Each game, and each part of the app, has a folder with a file for each locale.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use parlour_core::engine::{Phrase, fill};

use crate::{files_below, project_root};

const ENGLISH: &str = "en";
/// The forms of a count that English lacks, as `Intl.PluralRules` names them.
const FURTHER_FORMS: [&str; 4] = ["zero", "two", "few", "many"];

type Texts = BTreeMap<String, String>;

pub fn compile(out: &Path) -> Result<()> {
    let locales = read_file(&project_root().join("words/locales.txt"))?;
    let english = read_locale(ENGLISH)?;
    fs::create_dir_all(out.join("text"))?;
    for code in locales.keys() {
        let mut texts = read_locale(code)?;
        compare(&texts, &english).with_context(|| format!("in the text for `{code}`"))?;
        // Somebody who cannot read the interface must still find their language.
        texts.extend(locales.iter().map(|(code, name)| (format!("setting.language.{code}"), name.clone())));
        texts.retain(|key, _| !key.starts_with("boot."));
        fs::write(out.join(format!("text/{code}.json")), serde_json::to_string(&texts)?)?;
    }
    Ok(())
}

/// The interface's English, so that commands give the same reasons as the app.
pub struct English(Texts);

impl English {
    pub fn load() -> Result<Self> {
        read_locale(ENGLISH).map(Self)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn text(&self, key: &str) -> String {
        self.0.get(key).map_or(key, String::as_str).to_owned()
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        fill(&self.text(&phrase.key), &phrase.args.iter().map(String::as_str).collect::<Vec<_>>())
    }
}

fn read_locale(code: &str) -> Result<Texts> {
    let words = project_root().join("words");
    let is_interface = |file: &PathBuf| {
        let is_of_game = file.ends_with(format!("ui/{code}.txt")) && !file.starts_with(words.join("template"));
        is_of_game || (file.starts_with(words.join("app")) && file.ends_with(format!("{code}.txt")))
    };
    let mut all = Texts::new();
    for file in files_below(&words)?.into_iter().filter(is_interface) {
        for (key, text) in read_file(&file)? {
            ensure!(all.insert(key.clone(), text).is_none(), "`{key}` is in two files");
        }
    }
    Ok(all)
}

fn read_file(file: &Path) -> Result<Texts> {
    let mut texts = Texts::new();
    let lines = fs::read_to_string(file)?;
    for (number, line) in (1..).zip(lines.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        let place = || format!("{}, line {number}", file.display());
        let (key, text) = line.split_once(" = ").with_context(|| format!("{} is not `key = text`", place()))?;
        ensure!(texts.insert(key.to_owned(), text.to_owned()).is_none(), "{}: `{key}` is there twice", place());
    }
    Ok(texts)
}

fn compare(texts: &Texts, english: &Texts) -> Result<()> {
    let missing: Vec<&String> = english.keys().filter(|key| !texts.contains_key(*key)).collect();
    ensure!(missing.is_empty(), "these are missing: {missing:?}");
    let places = |text: &str| text.split('{').skip(1).filter_map(|rest| rest.chars().next()).collect::<BTreeSet<_>>();
    for (key, text) in texts {
        let count = key.rsplit_once('.').filter(|(_, form)| FURTHER_FORMS.contains(form));
        let model = english.get(key).or_else(|| english.get(&format!("{}.other", count?.0)));
        let model = model.with_context(|| format!("English has no `{key}`"))?;
        ensure!(places(text) == places(model), "`{key}` has other {{places}} than in English");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_must_match_the_english_and_may_add_forms_of_a_count() {
        let texts = |pairs: &[(&str, &str)]| pairs.iter().map(|(key, text)| ((*key).into(), (*text).into())).collect();
        let fits = |pairs: &[(&str, &str)]| compare(&texts(pairs), &texts(&[("cats.other", "{0} cats")])).is_ok();
        assert!(fits(&[("cats.other", "{0} kotów"), ("cats.few", "{0} koty")]));
        assert!(!fits(&[]) && !fits(&[("cats.other", "kotów")]) && !fits(&[("cats.other", "{0}"), ("dogs", "psy")]));
    }
}
