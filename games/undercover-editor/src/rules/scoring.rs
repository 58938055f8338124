//! Who was caught, what each story pays, and the awards.

use parlour_core::engine::text::{is_similar, normalise};
use parlour_core::engine::{
    Award, Language, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json, yes_or_no,
};
use serde::{Deserialize, Serialize};

use super::{Plot, Story, UndercoverEditor, core};
use crate::text;

const RIGHT_VOTE: i32 = 100;
const NEAR_KEYWORD: i32 = 50;
const NEAR_PERCENT: usize = 70;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub plot: Plot,
    pub caught: bool,
    /// The keyword stands where it pays.
    pub planted: bool,
    /// By voter.
    pub votes: Vec<Option<Seat>>,
    /// By seat.
    pub points: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub language: Language,
    pub stories: Vec<(Story, Outcome)>,
}

impl Outcome {
    fn named(&self, seat: Seat) -> usize {
        self.votes.iter().filter(|vote| **vote == Some(seat)).count()
    }
}

/// For each writer, and for the editor.
pub(super) fn lone_editor_points(is_caught: bool, has_planted: bool) -> (i32, i32) {
    match (is_caught, has_planted) {
        (true, false) => (400, 50),
        (true, true) => (250, 200),
        (false, true) => (50, 600),
        (false, false) => (100, 300),
    }
}

impl UndercoverEditor {
    pub(super) fn outcome(&self, number: usize) -> Outcome {
        let plot = self.plots[number].clone();
        let votes = self.votes.iter().map(|votes| votes[number]).collect();
        let mut outcome = Outcome { plot, caught: false, planted: false, votes, points: Vec::new() };
        let editor = outcome.plot.editor;
        let key = |word: &str| normalise(word, self.options.language);
        let keyword = key(&outcome.plot.keyword);
        let named = outcome.named(editor);
        let (writer_points, editor_points) = if self.options.one_editor {
            let words = self.stories[number].words().filter(|(author, _)| *author != editor);
            let words: Vec<String> = words.map(|(_, word)| key(word)).collect();
            outcome.planted = words.contains(&keyword);
            let leads = Seat::all(self.players).all(|other| other == editor || outcome.named(other) < named);
            outcome.caught = leads || (self.editor_fled && !outcome.planted);
            let is_near = !outcome.planted && words.iter().any(|word| is_similar(word, &keyword, NEAR_PERCENT));
            let (writers, editor) = lone_editor_points(outcome.caught, outcome.planted);
            (writers, editor + if is_near { NEAR_KEYWORD } else { 0 })
        } else {
            let swapped_in = outcome.plot.edits.iter().any(|edit| key(core(&edit.to)) == keyword);
            let mut everything = self.stories.iter().flat_map(Story::words);
            outcome.planted = swapped_in && everything.any(|(author, word)| author == editor && key(word) == keyword);
            outcome.caught = 2 * named > self.players - 1;
            (
                0,
                if outcome.caught {
                    50
                } else if outcome.planted {
                    600
                } else {
                    200
                },
            )
        };
        let points = |(seat, vote): (Seat, &Option<Seat>)| match vote {
            _ if seat == editor => editor_points,
            Some(named) if *named == editor => writer_points + RIGHT_VOTE,
            _ => writer_points,
        };
        outcome.points = Seat::all(self.players).zip(&outcome.votes).map(points).collect();
        outcome
    }

    pub(super) fn totals(&self, outcomes: &[Outcome]) -> Vec<i32> {
        (0..self.players).map(|seat| outcomes.iter().map(|outcome| outcome.points[seat]).sum()).collect()
    }

    pub(super) fn summed_up(&self) -> Recap {
        let outcomes: Vec<Outcome> = (0..self.stories.len()).map(|story| self.outcome(story)).collect();
        let lines = || self.stories.iter().flat_map(|story| &story.lines);
        let most = |count: &dyn Fn(Seat, &Outcome) -> usize| {
            let total = |seat| outcomes.iter().map(|outcome| count(seat, outcome)).sum::<usize>();
            best_seats(Seat::all(self.players).map(total))
        };
        let escaped = |seat: Seat, outcome: &Outcome| usize::from(outcome.plot.editor == seat && !outcome.caught);
        let longest = |seat: Seat| {
            let words = |line: &super::Line| line.words.iter().filter(|word| !core(word).is_empty()).count();
            lines().filter(|line| line.author == seat).map(words).max().unwrap_or(0)
        };
        let awards = [
            Award::earned(
                text::AWARD_DISGUISE,
                "venetian-mask",
                most(&|seat, outcome| escaped(seat, outcome) * usize::from(outcome.planted)),
            ),
            Award::earned(
                text::AWARD_EAGLE_EYE,
                "eye",
                most(&|seat, outcome| usize::from(outcome.votes[seat.index()] == Some(outcome.plot.editor))),
            ),
            Award::earned(text::AWARD_SHAKESPEARE, "feather", best_seats(Seat::all(self.players).map(longest))),
            Award::earned(
                text::AWARD_SMOOTH,
                "wand-sparkles",
                most(&|seat, outcome| escaped(seat, outcome) * outcome.plot.edits.len()),
            ),
            Award::earned(
                text::AWARD_RED_HERRING,
                "fish",
                most(&|seat, outcome| if outcome.plot.editor == seat { 0 } else { outcome.named(seat) }),
            ),
        ];
        let filters = |seat: Seat| {
            let own = outcomes.iter().find(|outcome| outcome.plot.editor == seat);
            let (role, Outcome { caught, planted, .. }) = own.map_or(("writer", &outcomes[0]), |own| ("editor", own));
            pairs(&[("role", &role), ("caught", &yes_or_no(*caught)), ("planted", &yes_or_no(*planted))])
        };
        let summary = match &outcomes[..] {
            [only] if only.caught => Phrase::new(text::SUMMARY_CAUGHT).with(&only.plot.keyword),
            [only] => Phrase::new(text::SUMMARY_ESCAPED).with(&only.plot.keyword),
            all => Phrase::new(text::SUMMARY_EVERY).with(all.iter().filter(|each| each.caught).count()).with(all.len()),
        };
        let keywords = self.plots.iter().map(|plot| plot.keyword.clone());
        Recap {
            placings: placings_by_score(&self.totals(&outcomes), filters),
            awards: awards.into_iter().flatten().collect(),
            summary,
            search_words: self.stories.iter().map(Story::text).chain(keywords).collect(),
            filters: Vec::new(),
            detail: to_json(&Detail {
                language: self.options.language,
                stories: self.stories.iter().cloned().zip(outcomes.clone()).collect(),
            }),
        }
    }
}
