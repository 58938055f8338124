//! Checks content against sources from outside: the trivia against its articles, films against a table,
//! and rhymes against another judge.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use parlour_content::{BuiltIn, Words, files_below, project_root};
use parlour_core::engine::text::normalise;
use parlour_core::engine::{Content, Entry, Language};
use parlour_games::emoji_cinema::rules::Film;
use parlour_games::fact_or_friction::card::QUESTIONS;
use parlour_games::rhyme_time::card::ROOTS;
use parlour_games::rhyme_time::rules::rhymes::Rhymer;
use parlour_games::tall_tales::card::FACTS;

/// In a question and in a Bluff fact, after the answer and three wrong ones.
const SOURCE_FIELD: usize = 4;

/// Whole words between single spaces, with a space at each end.
fn spaced(text: &str) -> String {
    let plain = normalise(text, Language::English);
    format!(
        " {} ",
        plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    )
}

fn appears(answer: &str, article: &str) -> bool {
    let answer = spaced(answer);
    let bare = [" a", " an", " the"]
        .iter()
        .find_map(|article| answer.strip_prefix(article).filter(|rest| rest.len() > 1 && rest.starts_with(' ')));
    spaced(article).contains(bare.unwrap_or(&answer))
}

/// `folder` holds the Wikispeedia articles, whose file names are their titles, percent-encoded.
pub fn trivia(folder: &Path) -> Result<()> {
    let title =
        |path: &Path| Some(form_urlencoded::parse(path.file_stem()?.as_encoded_bytes()).next()?.0.replace('_', " "));
    let articles: BTreeMap<_, _> =
        files_below(folder)?.into_iter().filter_map(|path| Some((title(&path)?, path))).collect();
    let content = BuiltIn::compile(parlour_games::RECIPES)?;
    let pools = [QUESTIONS, FACTS].map(|kind| content.shelf.entries(&kind.pool(Language::English)));
    let has_source = |entry: &&Entry| entry.fields.get(SOURCE_FIELD).is_some_and(|source| !source.is_empty());
    let questions: Vec<&Entry> = pools.into_iter().flatten().filter(has_source).collect();
    let mut found = 0;
    for entry in &questions {
        let answer = &entry.fields[0];
        let source = &entry.fields[SOURCE_FIELD];
        let others = entry.fields.iter().skip(SOURCE_FIELD + 1).flat_map(|others| others.split(" / "));
        let is_in = |text: &str| others.clone().chain([answer.as_str()]).any(|answer| appears(answer, text));
        match articles.get(source).map(std::fs::read).transpose()? {
            Some(text) if is_in(&String::from_utf8_lossy(&text)) => found += 1,
            Some(_) => println!("{}\t`{answer}` is not in {source}", entry.id),
            None => println!("{}\tthere is no article called {source}", entry.id),
        }
    }
    println!("{found} of {} answers appear in their articles", questions.len());
    ensure!(found == questions.len(), "some answers were not found");
    Ok(())
}

/// `table` has a title and a year on each line, with a tab between them.
pub fn films(table: &Path) -> Result<()> {
    let text = std::fs::read_to_string(table).with_context(|| format!("cannot read {}", table.display()))?;
    let listed = text.lines().map(|line| line.split('\t').take(2).collect()).collect::<BTreeSet<Vec<&str>>>();
    let films = parlour_games::emoji_cinema::content::FILM_LIST.read(Language::English)?;
    let missing: Vec<Film> =
        films.iter().map(Film::of).filter(|film| !listed.contains(&vec![film.title.as_str(), &film.year])).collect();
    missing.iter().for_each(|film| println!("{}\t{}", film.title, film.year));
    println!("{} of {} films have their title and year in the table", films.len() - missing.len(), films.len());
    ensure!(missing.is_empty(), "some films were not found");
    Ok(())
}

/// Every root against every dictionary word, beside the `rhyming-part` package.
pub fn rhymes() -> Result<()> {
    let output = Command::new("node")
        .arg("xtask/web/rhyming-part.js")
        .current_dir(project_root())
        .output()
        .context("cannot run node")?;
    let theirs: BTreeMap<String, (Vec<String>, Vec<String>)> =
        serde_json::from_slice(&output.stdout).context("rhyming-part gave no answer")?;
    let content = BuiltIn::compile(parlour_games::RECIPES)?;
    let words = Words::read()?;
    let ours = parlour_games::rhyme_time::content::careful(&words)?;
    let rhymer = Rhymer::of(&content.shelf).context("the rhymes are unreadable")?;
    let roots = content.shelf.entries(&ROOTS.pool(Language::English));
    // A word that neither side can pronounce is refused by both.
    let is_heard = |word: &&str| theirs.contains_key(*word) || ours.contains_key(*word);
    let heard: Vec<&str> = words.all.iter().map(String::as_str).filter(is_heard).collect();
    let roots: Vec<&str> = roots.iter().map(|entry| entry.text.as_str()).collect();
    let accepted = rhymer.matches(&roots, &heard);
    // By another version of the dictionary, or because it is casual.
    let has_changed = |word: &str| {
        let is_kept = |old: &String| ours.get(word).into_iter().flatten().any(|new| new.0.join(" ") == *old);
        theirs.get(word).is_some_and(|(_, old)| !old.iter().all(is_kept))
    };
    let mut both = 0;
    let mut only_ours = 0;
    let mut changed = 0;
    let mut unexplained = 0;
    for root in roots.iter().copied() {
        let parts = theirs.get(root).map_or(&[][..], |(parts, _)| parts);
        for word in heard.iter().filter(|word| **word != root) {
            let they_accept = theirs.get(*word).is_some_and(|(own, _)| own.iter().any(|part| parts.contains(part)));
            match (they_accept, accepted.contains(&(root, word))) {
                (true, true) => both += 1,
                (false, true) => only_ours += 1,
                (true, false) if has_changed(root) || has_changed(word) => changed += 1,
                (true, false) => {
                    unexplained += 1;
                    println!("{root}\t{word}");
                }
                (false, false) => {}
            }
        }
    }
    println!("{} roots by {} words: both accept {both}, only we accept {only_ours}", roots.len(), words.all.len());
    println!("only rhyming-part accepts {changed} whose pronunciation differs, and {unexplained} others");
    ensure!(unexplained == 0, "we refuse rhymes that rhyming-part accepts");
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_answer_must_appear_as_whole_words() {
        let article = "The city of São\n   Paulo, near an ocean.";
        assert_eq!(
            ["Sao Paulo", "The Ocean", "Paul", "A", "Rio"].map(|answer| super::appears(answer, article)),
            [true, true, false, false, false]
        );
    }
}
