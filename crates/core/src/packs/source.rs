//! Reads the files in `words/`.

use crate::engine::{Entry, FIRST_EDITION};

#[derive(Debug, PartialEq, Eq)]
pub struct SourceError {
    pub line: usize,
    pub problem: &'static str,
}

/// Parses `[group]` headings and `ID text` lines, which may end in `| added N` and `| retired N`.
pub fn parse_source(source: &str) -> Result<Vec<Entry>, SourceError> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut group = None;
    for (index, line) in source.trim_start_matches('\u{feff}').lines().map(str::trim).enumerate() {
        let at_line = |problem| SourceError { line: index + 1, problem };
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            group = Some(name.trim());
            continue;
        }
        let entry = parse_entry(line, group.ok_or(at_line("an entry needs a [group] above it"))?).map_err(at_line)?;
        if entries.iter().any(|earlier| earlier.id == entry.id) {
            return Err(at_line("this id is already taken"));
        }
        entries.push(entry);
    }
    Ok(entries)
}

fn parse_entry(line: &str, group: &str) -> Result<Entry, &'static str> {
    let mut parts = line.split('|').map(str::trim);
    let (id, text) =
        parts.next().and_then(|first| first.split_once(char::is_whitespace)).ok_or("expected `ID text`")?;
    let id = id.parse().map_err(|_| "the id is not a number")?;
    let (text, group) = (text.trim().to_owned(), group.to_owned());
    let mut entry = Entry { id, text, group, shared: false, added: FIRST_EDITION, retired: None };
    for note in parts {
        match note.split_once(' ').map(|(name, edition)| (name, edition.parse())) {
            Some(("added", Ok(edition))) => entry.added = edition,
            Some(("retired", Ok(edition))) => entry.retired = Some(edition),
            _ => return Err("expected `added N` or `retired N`"),
        }
    }
    Ok(entry)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_groups_and_editions() {
        let entries =
            parse_source("\u{feff}# note\r\n[pets]\r\n1 cat\r\n\r\n2\tdog | added 2 | retired 3\r\n").unwrap();
        let read: Vec<_> = entries.iter().map(|e| (e.id, &*e.text, &*e.group, e.added, e.retired)).collect();
        assert_eq!(read, [(1, "cat", "pets", 1, None), (2, "dog", "pets", 2, Some(3))]);
    }

    #[test]
    fn names_the_line_of_a_mistake() {
        for (source, line) in [("1 cat", 1), ("[a]\ncat", 2), ("[a]\n1 cat\n1 dog", 3), ("[a]\n1 cat | new", 2)] {
            assert_eq!(parse_source(source).unwrap_err().line, line, "{source}");
        }
    }
}
