//! Builds a Wiki-Race pack from the files of the Wikispeedia download.

mod anchors;
mod reflow;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use parlour_content::files_below;
use parlour_content::translations::English;
use parlour_core::engine::to_json;
use parlour_games::wiki_race::rules::pack::{FORMAT, Label, Reader};

const CREDIT: &str = "Text by Wikipedia’s authors, from the 2007 Schools Wikipedia Selection. Links from Wikispeedia, \
    by Robert West, Jure Leskovec, Joelle Pineau and Doina Precup. The text was reflowed, and long articles shortened.";

/// From a name such as `%C3%85land_Islands`.
fn title(name: &str) -> String {
    percent_encoding::percent_decode_str(name).decode_utf8_lossy().replace('_', " ")
}

fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

fn read_table(file: &Path) -> Result<Vec<(String, String)>> {
    let text = read_text(file)?;
    let rows = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'));
    Ok(rows.map(|(left, right)| (title(left.trim()), title(right.trim()))).collect())
}

pub fn build(folder: &Path, out: &Path) -> Result<()> {
    let files = files_below(folder)?;
    let named = |name: &str| files.iter().find(|file| file.ends_with(name));
    let is_article = |file: &&_| Path::parent(file).is_some_and(|folder| folder.ends_with("plaintext_articles"));
    let texts: BTreeMap<String, &Path> = (files.iter().map(AsRef::as_ref).filter(is_article))
        .filter_map(|file: &Path| Some((title(file.file_name()?.to_str()?.strip_suffix(".txt")?), file)))
        .collect();
    ensure!(!texts.is_empty(), "there is no plaintext_articles folder with articles below {}", folder.display());

    let mut links: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (from, to) in read_table(named("links.tsv").context("there is no links.tsv")?)? {
        links.entry(from).or_default().extend(texts.contains_key(&to).then_some(to));
    }
    let subjects = named("categories.tsv").map(|file| read_table(file)).transpose()?.unwrap_or_default();
    let people: BTreeSet<&str> =
        subjects.iter().filter(|(_, subject)| subject.contains(".People.")).map(|(name, _)| name.as_str()).collect();

    let mut lines = String::new();
    let mut link_count = 0;
    let mut unplaced = 0;
    for (title, file) in &texts {
        let blocks = reflow::blocks(&read_text(file)?);
        let article = anchors::place(title, &blocks, links.get(title).map_or(&[], Vec::as_slice), &people);
        (link_count, unplaced) = (link_count + article.links.len(), unplaced + article.unplaced().len());
        lines += &(to_json(&article) + "\n");
    }
    ensure!(link_count > 0, "links.tsv has no link between these articles");
    let label = Label {
        parlour_wiki: FORMAT,
        name: "Wikipedia 2007 (Wikispeedia)".into(),
        credit: CREDIT.into(),
        licence: "GNU Free Documentation License".into(),
        licence_text: named("GFDL-1.2.txt").map(|file| read_text(file)).transpose()?.unwrap_or_default(),
        articles: texts.len(),
        links: link_count,
    };
    write_checked(&(to_json(&label) + "\n" + &lines), out)?;
    println!("{}% of the links stand in the text, and the rest under it", 100 - (100 * unplaced).div_ceil(link_count));
    println!("{} articles, {link_count} links", texts.len());
    Ok(())
}

/// Nothing is written that the app would refuse.
fn write_checked(pack: &str, out: &Path) -> Result<()> {
    let english = English::load()?;
    let mut reader = Reader::default();
    let read = pack.as_bytes().chunks(1 << 20).try_for_each(|chunk| reader.feed(chunk).map(drop));
    read.and_then(|()| reader.finish()).map_err(|reason| anyhow!(english.say(&reason)))?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(pack.as_bytes())?;
    fs::write(out, gzip.finish()?).with_context(|| format!("cannot write {}", out.display()))
}
