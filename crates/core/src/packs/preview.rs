//! What the Packs page and the importer's worker say to each other. The page links none of the importer itself.

use serde::{Deserialize, Serialize};

use crate::engine::{Entry, Language, Phrase, Refusal, Settings};

/// The page lends its pack, and the worker owns the copy that arrives.
#[derive(Serialize, Deserialize)]
pub enum Job<P> {
    /// Reads the bytes that come with it, by the answers to earlier doubts. The reply is a [`Preview`].
    Read(Settings),
    /// The reply is the pack's label.
    Label(P),
    /// The reply is the pack as CSV.
    Export(P),
}

/// What was understood of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub kind: String,
    pub language: Language,
    /// A pack file brings its own name and identity.
    pub name: String,
    pub identity: String,
    pub columns: Vec<ColumnPreview>,
    /// Those that a column of this kind of pack may have.
    pub roles: Vec<Role>,
    pub doubts: Vec<Doubt>,
    /// Empty while there is a problem or an open doubt.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub problem: Option<Refusal>,
}

impl Preview {
    pub fn open_doubt(&self) -> Option<&Doubt> {
        self.doubts.iter().find(|doubt| doubt.chosen.is_none())
    }
}

/// A column's role, and its first cells as they were read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnPreview {
    /// The answer under this key changes the role.
    pub key: String,
    pub role: Role,
    pub heading: String,
    pub cells: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Entry,
    Question,
    Option,
    Right,
    Explanation,
    Source,
    Year,
    OtherName,
    CloseName,
    Target,
    Examples,
    Level,
    Group,
    Ignore,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Entry => "entry",
            Self::Question => "question",
            Self::Option => "option",
            Self::Right => "right",
            Self::Explanation => "explanation",
            Self::Source => "source",
            Self::Year => "year",
            Self::OtherName => "other-name",
            Self::CloseName => "close-name",
            Self::Target => "target",
            Self::Examples => "examples",
            Self::Level => "level",
            Self::Group => "group",
            Self::Ignore => "ignore",
        }
    }

    /// What each cell of an entry of this kind holds.
    pub fn of_cells(kind: &str) -> &'static [Self] {
        match kind {
            "questions" => &[
                Self::Question,
                Self::Right,
                Self::Option,
                Self::Option,
                Self::Option,
                Self::Source,
                Self::Explanation,
            ],
            "facts" => {
                &[Self::Question, Self::Right, Self::Option, Self::Option, Self::Option, Self::Source, Self::OtherName]
            }
            "films" => &[Self::Entry, Self::Year, Self::OtherName, Self::CloseName],
            "races" | "liveraces" => &[Self::Entry, Self::Target],
            "categories" | "punchlines" => &[Self::Entry, Self::Examples],
            _ => &[Self::Entry],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// From 1. In JSON, the place in the list.
    pub line: usize,
    /// The cell at fault.
    pub text: String,
    pub reason: Phrase,
}

/// Something that could be read in more than one way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    pub key: String,
    /// The entry on which the options show their effect.
    pub example: String,
    /// Each answer's value and wording.
    pub options: Vec<(String, Phrase)>,
    /// With none, nothing can be saved.
    pub chosen: Option<String>,
}
