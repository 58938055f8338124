//! The text has no anchors, so each link goes on the first words that name it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use parlour_games::wiki_race::rules::{Article, ArticleWriter};

use super::reflow::Block;

const OTHER_NAMES: &str = "United States=U.S.,USA,US,American;United Kingdom=UK,Britain,British;England=English;\
    Scotland=Scottish;Wales=Welsh;Ireland=Irish;Republic of Ireland=Ireland;France=French;Germany=German;Spain=Spanish;\
    Italy=Italian;Netherlands=Dutch;Greece=Greek;Ancient Greece=Greek,Greeks;Ancient Rome=Roman,Romans;China=Chinese;\
    Roman Empire=Roman;People's Republic of China=China;Japan=Japanese;Sweden=Swedish;Poland=Polish;Canada=Canadian;\
    Portugal=Portuguese;Switzerland=Swiss;Denmark=Danish;Norway=Norwegian;Turkey=Turkish;Soviet Union=Soviet,USSR;\
    Europe=European;Egypt=Egyptian;World War II=Second World War;World War I=First World War;Christianity=Christian;\
    Islam=Muslim,Islamic;Judaism=Jewish;Roman Catholic Church=Catholic;New York City=New York;United Nations=UN";

/// Besides the title itself, best first.
fn aliases(title: &str, is_person: bool) -> Vec<String> {
    let bare = title.split([',', '(']).next().unwrap_or(title).trim().trim_start_matches("The ");
    let mut names = vec![bare.to_owned(), format!("{bare}s"), format!("{bare}es"), bare.replace(' ', "-")];
    names.extend(
        [("y", "ies"), ("s", ""), ("a", "an")]
            .iter()
            .filter_map(|(old, new)| Some(bare.strip_suffix(old)?.to_owned() + new)),
    );
    let kinds = [" language", " River", " Ocean", " Sea", " Empire", " music", " people"];
    names.extend(kinds.iter().filter_map(|kind| bare.strip_suffix(kind)).map(String::from));
    let listed = OTHER_NAMES.split(';').filter_map(|entry| entry.strip_prefix(title)?.strip_prefix('='));
    names.extend(listed.flat_map(|names| names.split(',')).map(String::from));
    if is_person {
        let short = bare.split_once(" of ").map(|(name, _)| name).or(bare.rsplit(' ').next());
        names.extend(short.filter(|name| name.len() > 3).map(String::from));
    }
    names
}

pub fn place(title: &str, blocks: &[Block], links: &[String], people: &BTreeSet<&str>) -> Article {
    let lowered: Vec<String> = blocks.iter().map(|block| block.text.to_ascii_lowercase()).collect();
    let mut anchors: Vec<Vec<(Range<usize>, &str)>> = vec![Vec::new(); blocks.len()];
    let mut claim = |name: &str, link| {
        // "US" is not "us".
        let is_exact = !name.contains(char::is_lowercase);
        let small = name.to_ascii_lowercase();
        (0..blocks.len()).filter(|number| !blocks[*number].heading && !name.is_empty()).any(|number| {
            let (text, name) = if is_exact { (&blocks[number].text, name) } else { (&lowered[number], &*small) };
            let is_free = |span: &Range<usize>| {
                !text[..span.start].ends_with(char::is_alphanumeric)
                    && !text[span.end..].starts_with(char::is_alphanumeric)
                    && anchors[number].iter().all(|(taken, _)| taken.end <= span.start || span.end <= taken.start)
            };
            let found = text.match_indices(name).map(|(start, _)| start..start + name.len()).find(is_free);
            found.map(|span| anchors[number].push((span, link))).is_some()
        })
    };
    // "South Africa" must be placed before "Africa" can take half of it.
    let mut waiting: Vec<&str> = links.iter().map(String::as_str).filter(|link| *link != title).collect();
    waiting.sort_by_key(|link| Reverse(link.len()));
    waiting.retain(|link| !claim(link, *link));
    waiting.retain(|link| !aliases(link, people.contains(link)).iter().any(|name| claim(name, *link)));

    let mut writer = ArticleWriter::new(title);
    for (block, mut anchors) in blocks.iter().zip(anchors) {
        anchors.sort_by_key(|(span, _)| span.start);
        let mut written = 0;
        for (span, link) in anchors {
            writer.write(&block.text[written..span.start], None);
            written = span.end;
            writer.write(&block.text[span], Some(link));
        }
        writer.write(&block.text[written..], None);
        writer.end_block(block.heading);
    }
    waiting.iter().for_each(|link| _ = writer.list(link));
    writer.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_go_on_whole_words_by_title_or_alias_and_the_rest_are_listed() {
        let text = "Let us part: Darwin saw South Africa, then Africa, its cities and Mercury.".into();
        let links = ["Africa", "South Africa", "City", "Charles Darwin", "Mercury (planet)", "Art", "United States"];
        let article =
            place("Trip", &[Block { heading: false, text }], &links.map(String::from), &["Charles Darwin"].into());
        let placed = article.blocks[0]
            .spans
            .iter()
            .filter_map(|span| Some(format!("{}>{}", span.0, article.links[usize::from(span.1?)])));
        assert_eq!(
            placed.collect::<Vec<_>>(),
            [
                "Darwin>Charles Darwin",
                "South Africa>South Africa",
                "Africa>Africa",
                "cities>City",
                "Mercury>Mercury (planet)"
            ]
        );
        assert_eq!(
            article.unplaced().iter().map(|link| &article.links[*link]).collect::<Vec<_>>(),
            ["United States", "Art"]
        );
    }
}
