//! What follows the `?` of an address, fragment and all, as it was before a chat app or a mail program got at it.

/// What sentences put after a link.
const PUNCTUATION: [char; 10] = ['.', ',', ';', ':', '!', ')', ']', '}', '\'', '"'];

pub struct Address(Vec<(String, String)>);

impl Address {
    pub fn read(text: &str) -> Self {
        // Trackers add a second `?` where they should add `&`.
        let pairs = text.trim_end_matches(PUNCTUATION).split(['&', '?', '#']);
        let decoded = pairs.flat_map(|pair| form_urlencoded::parse(pair.as_bytes()));
        // `&amp;` and its like leave their tails on the next key.
        let mended = |key: &str| key.rsplit(';').next().unwrap_or_default().to_owned();
        Self(decoded.map(|(key, value)| (mended(&key), value.into_owned())).collect())
    }

    /// The address of a game or a daily in pasted or scanned text.
    pub fn find_in(text: &str) -> Option<&str> {
        let is_ours = |word: &&str| ["?play=", "&play=", "?daily="].iter().any(|start| word.contains(start));
        Some(text.split_whitespace().find(is_ours)?.split_once('?')?.1)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }

    pub fn has(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    /// A value that people wrote, which may end in anything.
    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// A value that ends in a letter or a digit.
    pub fn word(&self, key: &str) -> Option<&str> {
        self.text(key).map(|text| text.trim_end_matches(|c: char| !c.is_alphanumeric()))
    }
}
