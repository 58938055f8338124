use std::borrow::Cow;

use serde::{Deserialize, Serialize};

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
    pub const fn new(key: &'static str) -> Self {
        Self { key: Cow::Borrowed(key), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, arg: impl ToString) -> Self {
        self.args.push(arg.to_string());
        self
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

/// Refuses with `key` unless `allowed`.
pub fn require(allowed: bool, key: &'static str) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(Refusal::new(key)) }
}
