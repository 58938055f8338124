use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// The key of a line of interface text. `texts!` makes one for each line that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

/// The start of several keys, such as a count's two forms or the names of an enum's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stem(&'static str);

impl Text {
    #[doc(hidden)]
    pub const fn new(key: &'static str) -> Self {
        Self(key)
    }

    pub const fn key(self) -> &'static str {
        self.0
    }
}

impl Stem {
    #[doc(hidden)]
    pub const fn new(start: &'static str) -> Self {
        Self(start)
    }

    pub fn key(self, ending: &str) -> String {
        [self.0, ending].join(".")
    }
}

impl From<Text> for Stem {
    fn from(text: Text) -> Self {
        Self(text.0)
    }
}

/// Something to tell a person: a translation key and the text for its `{0}`, `{1}`... places.
///
/// Each device words it in its own language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub args: Vec<String>,
}

/// Why something was not done. A refusal changes nothing.
pub type Refusal = Phrase;

impl Phrase {
    pub const fn new(text: Text) -> Self {
        Self { key: Cow::Borrowed(text.0), args: Vec::new() }
    }

    pub fn is(&self, text: Text) -> bool {
        self.key == text.0
    }

    #[must_use]
    pub fn with(mut self, arg: impl ToString) -> Self {
        self.args.push(arg.to_string());
        self
    }
}

impl PartialEq<Text> for Phrase {
    fn eq(&self, text: &Text) -> bool {
        self.is(*text)
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self::new(text)
    }
}

pub fn require(allowed: bool, otherwise: Text) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(Refusal::new(otherwise)) }
}

/// Fills `{0}`, `{1}`... in one pass, so that braces in a person's name stay as they are.
pub fn fill(template: &str, args: &[&str]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (place, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        text += place.parse().ok().and_then(|place: usize| args.get(place)).unwrap_or(&"");
        text += rest;
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_that_looks_like_a_place_stays_text() {
        assert_eq!(super::fill("{1} beat {0}!", &["{1}", "Ada"]), "Ada beat {1}!");
    }
}
