//! When an editor may swap a word, and when the swap shows.

use parlour_core::engine::{Refusal, Seat, require};
use serde::{Deserialize, Serialize};

use super::{Action, Edit, MAX_WORD_CHARS, Planned, Step, UndercoverEditor, swap};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub line: u8,
    pub word: u8,
    pub text: String,
}

impl UndercoverEditor {
    fn round(&self) -> usize {
        self.steps[self.at].round
    }

    /// The story that this seat may swap a word in now. A lone editor swaps once a round. On a shared device that is
    /// in the pass that all take, since a swap that showed with their own sentence could be nobody else's.
    pub(super) fn swappable(&self, seat: Seat) -> Option<usize> {
        let is_open = match self.step() {
            Step::Write(_) => self.options.one_editor && (self.is_first_version || !self.sharers.contains(&seat)),
            Step::Edit => self.waiting.awaits(seat),
            _ => false,
        };
        let is_spent = !self.is_first_version && self.swapped_in == Some(self.round());
        self.plots.iter().position(|plot| is_open && !is_spent && plot.editor == seat && plot.pending.is_none())
    }

    pub(super) fn swap(&mut self, seat: Seat, wanted: &Swap) -> Result<(), Refusal> {
        self.hold_back(self.swappable(seat).ok_or(text::REFUSAL_NOT_NOW)?, wanted)
    }

    fn hold_back(&mut self, number: usize, wanted: &Swap) -> Result<(), Refusal> {
        let line = usize::from(wanted.line);
        let word = usize::from(wanted.word);
        let story = &self.stories[number];
        require(self.plots[number].may_edit(story, line, word), text::REFUSAL_LOCKED)?;
        let words = &story.lines[line].words;
        let to = swap(words, word, &wanted.text, self.options.language)?;
        self.plots[number].pending = Some(Edit { line, word, from: words[word].clone(), to, after_lines: 0 });
        self.swapped_in = self.options.one_editor.then_some(self.round());
        self.pencilled = None;
        Ok(())
    }

    /// Notes what the lone editor is typing while the story is written.
    pub(super) fn pencil(&mut self, seat: Seat, draft: Action) -> Result<(), Refusal> {
        require(matches!(self.step(), Step::Write(_)) && self.swappable(seat).is_some(), text::REFUSAL_NOT_NOW)?;
        self.pencilled = match draft {
            Action::Swap { line, word, text } if text.chars().count() <= MAX_WORD_CHARS => {
                Some(Swap { line, word, text })
            }
            Action::Done => None,
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        };
        Ok(())
    }

    pub(super) fn rub_out(&mut self, seat: Seat) {
        if self.swappable(seat).is_some() {
            self.pencilled = None;
        }
    }

    /// At the end of a step.
    pub(super) fn show_swaps(&mut self) {
        let goes_on = |next: &Planned| next.round == self.round() && next.step != Step::Review;
        let ends_round = !self.steps.get(self.at + 1).is_some_and(goes_on);
        if let Some(pencilled) = self.pencilled.take_if(|_| ends_round) {
            // One that the rules refuse is as good as none.
            self.hold_back(0, &pencilled).ok();
        }
        for (story, plot) in self.stories.iter_mut().zip(&mut self.plots) {
            if let Some(edit) = plot.pending.take() {
                story.lines[edit.line].words[edit.word].clone_from(&edit.to);
                plot.edits.push(Edit { after_lines: story.lines.len(), ..edit });
            }
        }
    }
}
