//! One story's swaps, before and after, and then who made them.

use parlour_core::engine::{Language, Mask, Reveal, Seat};
use serde::{Deserialize, Serialize};

use super::{Line, Outcome, Step, UndercoverEditor};

const STORY_MS: u32 = 2400;
const BEFORE_MS: u32 = 2000;
const AFTER_MS: u32 = 2400;
const KEYWORD_MS: u32 = 2200;
const VOTES_MS: u32 = 2600;
const BREATH_MS: u32 = 1100;
const EDITOR_MS: u32 = 2600;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Story {
        owner: Option<Seat>,
        prompt: String,
        language: Language,
        swaps: usize,
    },
    /// The sentence as it was, and the place of the word that is about to change.
    Before {
        line: Line,
        word: usize,
    },
    After(String),
    Keyword {
        keyword: String,
        planted: bool,
    },
    /// By voter.
    Votes(Vec<Option<Seat>>),
    Breath,
    Editor {
        seat: Seat,
        caught: bool,
    },
}

impl UndercoverEditor {
    pub(super) fn staged(&self, mask: Mask) -> Option<Reveal<Moment>> {
        let Step::Reveal(number) = *self.step() else { return None };
        let outcomes: Vec<Outcome> = (0..=number).map(|story| self.outcome(story)).collect();
        let Outcome { mut plot, caught, planted, votes, points } = outcomes.last()?.clone();
        let mut story = self.stories.get(number)?.clone();
        story.mask(mask);
        plot.mask(mask);
        for edit in &plot.edits {
            story.lines.get_mut(edit.line)?.words.get_mut(edit.word)?.clone_from(&edit.from);
        }

        let mut reveal = Reveal::default();
        let language = self.options.language;
        let swaps = plot.edits.len();
        reveal.add(STORY_MS, Moment::Story { owner: story.owner, prompt: story.prompt, language, swaps });
        for edit in plot.edits {
            let line = &mut story.lines[edit.line];
            reveal.add(BEFORE_MS, Moment::Before { line: line.clone(), word: edit.word });
            line.words[edit.word].clone_from(&edit.to);
            reveal.add(AFTER_MS, Moment::After(edit.to));
        }
        reveal.add(KEYWORD_MS, Moment::Keyword { keyword: plot.keyword, planted });
        if votes.iter().any(Option::is_some) {
            reveal.add(VOTES_MS, Moment::Votes(votes));
        }
        reveal.add(BREATH_MS, Moment::Breath);
        reveal.add(EDITOR_MS, Moment::Editor { seat: plot.editor, caught });
        Some(reveal.with_scores(points, self.totals(&outcomes), number + 1 == self.stories.len()))
    }
}
