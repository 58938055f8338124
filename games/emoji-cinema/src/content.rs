//! The films, and the emoji palette: groups and versions from `unicode-emoji-json`, names and search words from
//! Unicode's CLDR, and everyday synonyms from our own lists.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use parlour_content::{Recipe, Source, read_package, read_words};
use parlour_core::engine::Language;
use serde_json::Value;

use crate::card::FILMS;
use crate::rules::palette::{file, searchable};

pub const FILM_LIST: Source =
    Source { groups: 8, of_each_level: 60, shown_cells: 1, ..Source::new(&FILMS, &["emoji-cinema/*.txt"], 400) };

pub const RECIPE: Recipe = Recipe {
    pools: &[FILM_LIST],
    compile: |all, _| {
        Language::ALL
            .into_iter()
            .try_for_each(|language| compile(language).map(|bytes| all.add_asset(file(language).leak(), bytes)))
    },
    ..Recipe::NOTHING
};

const MIN_EMOJI: usize = 600;
/// Old phones have no pictures for later ones.
const NEWEST_VERSION: f64 = 13.0;
/// Most symbols are letters, digits or signs for them.
const SYMBOLS: &str = "⚠️ ⛔ 🚫 ☢️ ☣️ ⬆️ ➡️ ⬇️ ⬅️ ↔️ ↩️ 🔄 ☯️ ☮️ 🔁 ▶️ ⏩ ⏪ \
                       ♀️ ♂️ ✖️ ➕ ➖ ♾️ ❓ ❗ ♻️ ⚜️ 🔱 ✅ 🔴 🟠 🟡 🟢 🔵 🟣 🟤 ⚫ ⚪ 🔺";
/// These show letters or digits, or are rude.
const LEFT_OUT: &str = "💯 💤 🤬 🖕 🎱 🎰 🥇 🥈 🥉 📅 📆 🏪 🏨 🏩 🏣 🏦 📧 💵 💴 💶 💷 💹 🀄 🧧 🎫 🎟️ 🗓️ 🧾 🪦";
/// Each has a neutral twin, or is one of many alike.
const VARIANTS: [&str; 7] = ["man ", "woman ", "men ", "women ", "family:", "kiss:", "couple with heart:"];

fn read_json(path: &str) -> Result<Value> {
    Ok(serde_json::from_str(&read_package(path)?)?)
}

/// By emoji.
fn read_synonyms(language: Language) -> Result<BTreeMap<String, String>> {
    let text = read_words(&format!("emoji-cinema/search-{}.txt", language.code()))?;
    let lines = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    Ok(lines.map(|(symbol, words)| (symbol.to_owned(), words.to_owned())).collect())
}

fn compile(language: Language) -> Result<Vec<u8>> {
    let mut synonyms = read_synonyms(language)?;
    let annotations = read_json(&format!("cldr-annotations-modern/annotations/{}/annotations.json", language.code()))?;
    let groups = read_json("unicode-emoji-json/data-by-group.json")?;
    let mut lines = Vec::new();
    for group in groups.as_array().context("the emoji have no groups")? {
        let name = group["slug"].as_str().and_then(|slug| slug.split('_').next()).context("a group has no name")?;
        lines.extend(
            group["emojis"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|emoji| line(name, emoji, &annotations, &mut synonyms, language)),
        );
    }
    ensure!(synonyms.is_empty(), "these have search words, but are not in the palette: {synonyms:?}");
    ensure!(lines.len() >= MIN_EMOJI, "the palette has only {} emoji", lines.len());
    Ok(lines.concat().into_bytes())
}

fn line(
    group: &str,
    emoji: &Value,
    annotations: &Value,
    synonyms: &mut BTreeMap<String, String>,
    language: Language,
) -> Option<String> {
    let symbol = emoji["emoji"].as_str()?;
    let name = emoji["name"].as_str()?;
    let is_in = |list: &str| list.split(' ').any(|listed| listed == symbol);
    let is_variant = symbol.contains('\u{200d}') && VARIANTS.iter().any(|start| name.starts_with(start));
    let is_wanted = group != "flags" && (group != "symbols" || is_in(SYMBOLS)) && !is_in(LEFT_OUT) && !is_variant;
    (is_wanted && emoji["emoji_version"].as_str()?.parse::<f64>().ok()? <= NEWEST_VERSION).then_some(())?;
    let entry = &annotations["annotations"]["annotations"][symbol.replace('\u{fe0f}', "")];
    let name = entry["tts"][0].as_str()?;
    let keywords = entry["default"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let everyday = synonyms.remove(symbol).unwrap_or_default();
    let text = searchable(&keywords.chain([name, &everyday]).collect::<Vec<_>>().join(" "), language);
    let mut words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.sort_unstable();
    words.dedup();
    let first_synonym = searchable(everyday.split_whitespace().next().unwrap_or_default(), language);
    Some(format!("{symbol}\t{group}\t{name}\t{first_synonym} {}\n", words.join(" ")))
}

#[cfg(test)]
mod tests {
    use parlour_core::engine::Language;

    use crate::rules::palette::{read_palette, search};

    #[test]
    fn every_language_has_the_same_emoji_and_finds_them_in_the_plural() {
        let symbols = |bytes: &[u8]| read_palette(bytes).map(|emoji| emoji.symbol).collect::<String>();
        let english = symbols(&super::compile(Language::English).unwrap());
        for (language, sharks) in
            Language::ALL.into_iter().zip(["sharks", "köpek balığı", "tiburones", "Haie", "requins"])
        {
            let bytes = super::compile(language).unwrap();
            assert_eq!(symbols(&bytes), english);
            assert_eq!(search(&bytes, sharks, language)[0].symbol, "🦈");
        }
    }

    #[test]
    fn a_search_may_have_an_article_or_lack_an_umlaut() {
        for (language, typed, plain) in [
            (Language::German, "der Hund", "Hund"),
            (Language::German, "Loewe", "Löwe"),
            (Language::French, "le chien", "chien"),
            (Language::French, "l’avion", "avion"),
        ] {
            let bytes = super::compile(language).unwrap();
            assert_eq!(search(&bytes, typed, language)[0].symbol, search(&bytes, plain, language)[0].symbol);
        }
    }

    #[test]
    fn the_palette_knows_everyday_words_and_has_no_letters_flags_or_new_emoji() {
        let bytes = super::compile(Language::English).unwrap();
        let search = |bytes, typed| search(bytes, typed, Language::English);
        assert_eq!(["car", "cars", "gun"].map(|typed| search(&bytes, typed)[0].symbol), ["🚗", "🚗", "🔫"]);
        for (typed, wanted) in [
            ("dinosaurs", "🦖"),
            ("cars", "🚗"),
            ("dogs", "🐕"),
            ("kid", "🧒"),
            ("dad", "👨"),
            ("jungle", "🌴"),
            ("prison", "⛓️"),
            ("wolves", "🐺"),
            ("butterflies", "🦋"),
        ] {
            assert!(search(&bytes, typed).iter().take(12).any(|emoji| emoji.symbol == wanted), "{typed}");
        }
        let has = |symbol| read_palette(&bytes).any(|emoji| emoji.symbol == symbol);
        assert_eq!(
            ["🅰️", "1️⃣", "🔟", "🇹🇷", "🏁", "🫠", "💯", "🥷", "❓"].map(has),
            [false, false, false, false, false, false, false, true, true]
        );
    }
}
