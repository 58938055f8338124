use parlour_core::engine::{Mask, Seat};
use serde::{Deserialize, Serialize};

use super::words::core;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// Who opens it. With one editor it is everybody's.
    pub owner: Option<Seat>,
    pub prompt: String,
    /// As they read now.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub author: Seat,
    pub words: Vec<String>,
}

/// What only a story's editor knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plot {
    pub editor: Seat,
    pub keyword: String,
    pub edits: Vec<Edit>,
    /// Made, and held back until the step ends so that its timing shows nothing.
    pub pending: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub line: usize,
    pub word: usize,
    pub from: String,
    pub to: String,
    /// How many sentences the story had when the edit showed.
    pub after_lines: usize,
}

impl Story {
    /// Each word with its author, and without its punctuation.
    pub fn words(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.lines.iter().flat_map(|line| line.words.iter().map(|word| (line.author, core(word))))
    }

    pub(super) fn mask(&mut self, mask: Mask) {
        self.lines.iter_mut().flat_map(|line| &mut line.words).for_each(mask);
    }

    /// As plain text, to copy.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| &line.words).fold(self.prompt.clone(), |text, word| text + " " + word)
    }
}

impl Plot {
    pub(super) fn mask(&mut self, mask: Mask) {
        for edit in self.edits.iter_mut().chain(&mut self.pending) {
            mask(&mut edit.from);
            mask(&mut edit.to);
        }
    }

    pub fn edit_at(&self, line: usize, word: usize) -> Option<&Edit> {
        self.edits.iter().chain(&self.pending).find(|edit| (edit.line, edit.word) == (line, word))
    }

    /// An editor's own sentences are closed, or one word could be both the keyword and its echo.
    /// With one editor only the sentence just written is.
    pub fn may_edit(&self, story: &Story, line: usize, word: usize) -> bool {
        story.lines.get(line).is_some_and(|written| {
            let is_closed = written.author == self.editor && (story.owner.is_some() || line + 1 == story.lines.len());
            let is_word = written.words.get(word).is_some_and(|token| !core(token).is_empty());
            is_word && !is_closed && self.edit_at(line, word).is_none()
        })
    }
}
