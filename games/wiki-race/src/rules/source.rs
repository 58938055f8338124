//! The three sources of articles, behind one interface: the rules name a document, and the host fetches it.

use parlour_core::engine::{Language, Settings, Text};
use serde::{Deserialize, Serialize};

use crate::card::{Articles, SOURCE};
use crate::text;

/// The refusal for a page that does not exist, which no retry will mend.
pub const NO_SUCH_PAGE: Text = text::NO_SUCH_PAGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    BuiltIn,
    Pack,
    Live(Language),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// Live Wikipedia has none.
    Graph,
    Page(String),
}

impl Source {
    const ALL: [Self; 4] = [Self::BuiltIn, Self::Pack, Self::Live(Language::English), Self::Live(Language::Turkish)];

    pub fn of(settings: &Settings) -> Self {
        match settings.get(SOURCE) {
            Articles::Pack => Self::Pack,
            Articles::Live => Self::Live(settings.language()),
            Articles::BuiltIn => Self::BuiltIn,
        }
    }

    pub fn is_live(self) -> bool {
        matches!(self, Self::Live(_))
    }

    pub fn language(self) -> Language {
        if let Self::Live(language) = self { language } else { Language::English }
    }

    fn name(self) -> &'static str {
        match self {
            Self::BuiltIn => "built-in",
            Self::Pack => "pack",
            Self::Live(language) => language.code(),
        }
    }

    pub fn graph_key(self) -> String {
        self.name().to_owned()
    }

    pub fn page_key(self, title: &str) -> String {
        format!("{}/{title}", self.name())
    }

    pub fn read_key(key: &str) -> Option<(Self, Document)> {
        let (name, document) =
            key.split_once('/').map_or((key, Document::Graph), |(name, title)| (name, Document::Page(title.into())));
        Some((Self::ALL.into_iter().find(|source| source.name() == name)?, document))
    }
}
