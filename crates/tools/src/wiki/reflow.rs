//! Finds the headings and paragraphs in hard-wrapped text, among flattened tables and captions.

/// A line that the wrapping ended is at least this long, unless a very long word follows it.
const WRAPPED_CHARS: usize = 56;
const PROSE_INDENT: usize = 3;
const FEWEST_WORDS: usize = 7;

#[derive(Debug, PartialEq, Eq)]
pub struct Block {
    pub heading: bool,
    pub text: String,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

pub fn blocks(source: &str) -> Vec<Block> {
    let all = source.lines().map(str::trim_end).take_while(|line| !line.trim_start().starts_with("Retrieved from \""));
    let lines = without_captions(all.collect());
    let credit = lines.iter().position(|line| line.starts_with("2007 Schools Wikipedia Selection"));
    let body = lines[credit.unwrap_or(0)..].split(|line| line.is_empty()).skip(usize::from(credit.is_some()));
    let mut blocks: Vec<Block> = Vec::new();
    for chunk in body.filter(|chunk| !chunk.is_empty()) {
        if chunk.len() <= 2 && indent(chunk[0]) < PROSE_INDENT {
            // The heading before had nothing under it.
            blocks.pop_if(|last| last.heading);
            blocks.push(Block { heading: true, text: joined(chunk) });
        } else {
            let paragraphs = chunk.chunk_by(|line, next| carries_on(line, next)).filter_map(paragraph);
            blocks.extend(paragraphs.map(|text| Block { heading: false, text }));
        }
    }
    blocks
}

/// A picture leaves its caption twice, around the word "Enlarge".
fn without_captions(mut lines: Vec<&str>) -> Vec<&str> {
    while let Some(at) = lines.iter().position(|line| line.trim() == "Enlarge") {
        let is_twice = |count: &usize| lines.get(at + 1..=at + count) == Some(&lines[at - count..at]);
        let count = (1..=at.min(12)).rev().find(is_twice).unwrap_or(0);
        lines.splice(at - count..=at + count, [""]);
    }
    lines
}

fn list_item(line: &str) -> Option<&str> {
    let (mark, rest) = line.trim_start().split_once(' ')?;
    let is_number = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    (indent(line) > PROSE_INDENT && (matches!(mark, "*" | "+" | "o") || is_number)).then_some(rest)
}

fn carries_on(line: &str, next: &str) -> bool {
    let next_word = next.split_whitespace().next().unwrap_or_default();
    let is_aligned = indent(next) == indent(line) || (list_item(line).is_some() && indent(next) > indent(line));
    is_aligned && list_item(next).is_none() && line.chars().count() + next_word.len() >= WRAPPED_CHARS + 10
}

fn paragraph(lines: &[&str]) -> Option<String> {
    let is_tabular = lines.iter().any(|line| line.trim().contains("   "));
    let text = match list_item(lines[0]) {
        Some(first) => return (!is_tabular).then(|| joined(&[&["•", first], &lines[1..]].concat())),
        None => joined(lines),
    };
    let is_sentence =
        text.split(' ').count() >= FEWEST_WORDS && (lines.len() > 2 || text.ends_with(['.', ':', '?', '!', '"']));
    (is_sentence
        && !text.starts_with("This is a featured article")
        && !is_tabular
        && !lines[0].trim_start().starts_with('^'))
    .then_some(text)
}

/// On one line, without footnote marks, and without the space that a link left after a bracket.
fn joined(lines: &[&str]) -> String {
    let text = lines.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ").replace("( ", "(");
    let mut pieces = text.split("^[");
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first.to_owned(), |text, piece| text + piece.split_once(']').map_or(piece, |(_, after)| after))
}

#[cfg(test)]
mod tests {
    #[test]
    fn prose_is_reflowed_and_tables_captions_and_the_footer_go() {
        let source =
            "   #copyright\r\n\r\nKite\n\n2007 Schools Wikipedia Selection. Related subjects: Toys; Things\nthat fly\n
   Weight:     light
   Colour:     any
   ^1 This is a footnote to the table, and no part of the text.\n
   A kite is a light frame that is covered with cloth or paper ( often
   silk), and flown on a string.^[1]\n\nEmpty\n\nHistory\n
   A red kite above a beach in the summer of a year.
   Enlarge
   A red kite above a beach in the summer of a year.\n
     * Kites were flown for signals, for fishing and for measuring the
       width of rivers.
     * Box kites\n
   Retrieved from \" somewhere\"
   This reference article has a footer, which is also a sentence.";
        let blocks: Vec<_> = super::blocks(source).into_iter().map(|block| (block.heading, block.text)).collect();
        let expected = [
            (false, "A kite is a light frame that is covered with cloth or paper (often silk), and flown on a string."),
            (true, "History"),
            (false, "• Kites were flown for signals, for fishing and for measuring the width of rivers."),
            (false, "• Box kites"),
        ];
        assert_eq!(blocks, expected.map(|(heading, text)| (heading, text.to_owned())));
    }
}
