use parlour_core::engine::{Actor, Language, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{Plot, Step, Story, Swap, UndercoverEditor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Deal,
    /// With the story that the viewer adds to, if it is among the writers.
    Write(Option<usize>),
    Edit,
    Review,
    Accuse,
    Reveal(usize),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub language: Language,
    pub one_editor: bool,

    pub players: usize,
    /// From 0, and how many there are.
    pub round: (usize, usize),
    pub step: usize,
    pub task: Task,
    /// While people edit it names nobody but the viewer: a quick skip and an unchanged story would give an editor away.
    pub waiting: Vec<Seat>,
    pub done: usize,
    pub stories: Vec<Story>,
    /// Those that the viewer may know, each with its story.
    pub plots: Vec<(usize, Plot)>,
    pub may_swap: bool,
    /// What the viewer had typed of a swap in an earlier step, or before a reload.
    pub pencilled: Option<Swap>,
    /// The viewer's own votes, or all for one who sees secrets.
    pub votes: Vec<(Seat, Vec<Option<Seat>>)>,
}

impl View {
    /// Whom a seat may name as a story's editor. Where each edits one, nobody guesses at their own.
    pub fn suspects(&self, seat: Seat, story: usize) -> Vec<Seat> {
        let is_own =
            !self.one_editor && self.plots.iter().any(|(number, plot)| *number == story && plot.editor == seat);
        let owner = self.stories.get(story).and_then(|story| story.owner);
        Seat::all(self.players).filter(|other| !is_own && *other != seat && Some(*other) != owner).collect()
    }
}

impl UndercoverEditor {
    #[cfg(not(target_family = "wasm"))]
    fn revealed(&self) -> usize {
        match self.step() {
            Step::Reveal(story) => story + 1,
            Step::Over => self.stories.len(),
            _ => 0,
        }
    }

    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let seat = Actor { viewer, host: false }.seat();
        let knows = |owner: Seat| seat == Some(owner) || viewer == Viewer::Spectator { secrets: true };
        let task = match *self.step() {
            Step::Deal => Task::Deal,
            Step::Write(_) => Task::Write(seat.and_then(|seat| self.story_for(seat))),
            Step::Edit => Task::Edit,
            Step::Review => Task::Review,
            Step::Accuse => Task::Accuse,
            Step::Reveal(story) => Task::Reveal(story),
            Step::Over => Task::Over,
        };
        let waiting = self.waiting.waiting();
        View {
            language: self.options.language,
            one_editor: self.options.one_editor,

            players: self.players,
            round: (self.steps[self.at].round, self.options.rounds),
            step: self.at,
            task,
            waiting: waiting.iter().copied().filter(|waiting| task != Task::Edit || seat == Some(*waiting)).collect(),
            done: self.players - waiting.len(),
            stories: self.stories.clone(),
            plots: self.plots.iter().cloned().enumerate().filter(|(_, plot)| knows(plot.editor)).collect(),
            may_swap: seat.and_then(|seat| self.swappable(seat)).is_some(),
            pencilled: self.pencilled.clone().filter(|_| self.plots.iter().any(|plot| Some(plot.editor) == seat)),
            votes: Seat::all(self.players).zip(self.votes.iter().cloned()).filter(|(voter, _)| knows(*voter)).collect(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let others: Vec<Seat> = Seat::all(self.players).filter(|seat| viewer != Viewer::Seat(*seat)).collect();
        let before = format!("{self:?}");
        let revealed = self.revealed();
        for (story, plot) in self.plots.iter_mut().enumerate().skip(revealed) {
            if viewer == (Viewer::Spectator { secrets: true }) {
                break;
            }
            if let Some(place) = others.iter().position(|other| *other == plot.editor) {
                self.pencilled =
                    Some(Swap { line: 0, word: 0, text: "secret".into() }).filter(|_| self.options.one_editor);
                *plot = Plot {
                    editor: others[(place + 1) % others.len()],
                    keyword: "secret".into(),
                    edits: Vec::new(),
                    pending: None,
                };
            }
            others.iter().for_each(|voter| self.votes[voter.index()][story] = Some(others[0]));
        }
        before != format!("{self:?}")
    }
}
