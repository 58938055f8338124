use parlour_core::engine::{Actor, Language, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::bout::{Bout, Choice, Prompt};
use super::schedule::Kind;
use super::{Step, TallTales};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub step: Step,
    /// From 0.
    pub round: usize,
    pub rounds: usize,
    pub kind: Kind,
    pub language: Language,
    pub passed: bool,
    /// Empty in a vote on two answers, where it would tell whose they are.
    pub waiting: Vec<Seat>,
    /// The one that the viewer is to answer, or the one that all may see.
    pub prompt: Option<Prompt>,
    pub task: Option<Task>,
    /// What the viewer has written in this step.
    pub written: Vec<String>,
    pub ballot: Option<Ballot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    /// From 0, among the viewer's own.
    pub number: usize,
    pub count: usize,
    pub has_ready_made: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    pub options: Vec<Candidate>,
    pub votes_in: usize,
    pub is_awaited: bool,
    /// The viewer wrote one of the two answers.
    pub is_contender: bool,
    pub voted: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Candidate {
    pub text: String,
    pub is_own: bool,
    pub hands: u8,
}

impl TallTales {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let seat = Actor { viewer, host: false }.seat();
        let round = self.round();
        let kind = self.kinds[round];
        let tasks: Vec<&Bout> =
            seat.iter().flat_map(|seat| self.tasks_of(*seat)).map(|bout| &self.bouts[bout]).collect();
        let open = seat.and_then(|seat| self.open_task(seat));
        let voted_on = if let Step::Vote(bout) = self.step { Some(bout) } else { None };
        let is_for_all = matches!(self.step, Step::Write(_)) && kind != Kind::Punchline && self.sharers.is_empty();
        let for_all = self.bouts.iter().find(|bout| is_for_all && bout.round == round);
        let answer = |bout: &&Bout| Some(bout.writer(seat?)?.answer.as_ref()?.0.clone());
        let task =
            |number: usize| Task { number, count: tasks.len(), has_ready_made: !tasks[number].ready_made.is_empty() };
        let is_secret = voted_on.is_some() && kind == Kind::Punchline;
        View {
            step: self.step,
            round,
            rounds: self.kinds.len(),
            kind,
            language: self.language,
            passed: self.passed,
            waiting: if is_secret { Vec::new() } else { self.waiting.waiting().to_vec() },
            prompt: open
                .map(|number| tasks[number])
                .or(voted_on.map(|bout| &self.bouts[bout]))
                .or(for_all)
                .map(|bout| bout.prompt.clone()),
            task: open.map(task),
            written: tasks.iter().filter_map(answer).collect(),
            ballot: voted_on.map(|bout| self.ballot(bout, seat)),
        }
    }

    fn ballot(&self, place: usize, seat: Option<Seat>) -> Ballot {
        let bout = &self.bouts[place];
        let candidate = |choice: &Choice| Candidate {
            text: choice.text.clone(),
            is_own: seat.is_some_and(|seat| choice.is_by(seat)),
            hands: choice.hands,
        };
        Ballot {
            options: bout.choices.iter().map(candidate).collect(),
            // A pass counts as one, or the number would tell a shared phone's contenders from its voters.
            votes_in: self.voters(place).waiting().len() - self.waiting.waiting().len() + bout.audience.len(),
            is_awaited: seat.is_some_and(|seat| self.waiting.awaits(seat)),
            is_contender: seat.is_some_and(|seat| !bout.may_vote(seat)),
            voted: bout.votes.iter().find(|(voter, _)| Some(*voter) == seat).map(|(_, place)| *place),
        }
    }

    /// Others' answers until they are laid out, and then whose they are, which is true, and how others have voted.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let is_other = |seat: Seat| viewer != Viewer::Seat(seat);
        let before = format!("{:?}", self.bouts);
        let unjudged = match self.step {
            Step::Vote(bout) => bout,
            Step::Reveal(bout) => bout + 1,
            _ => self.verdicts.len(),
        };
        for bout in self.bouts.iter_mut().skip(unjudged) {
            let others = bout.writers.iter_mut().filter(|writer| is_other(writer.seat));
            others.filter_map(|writer| writer.answer.as_mut()).for_each(|(answer, _)| answer.push('x'));
            let count = bout.choices.len();
            bout.votes
                .iter_mut()
                .filter(|(voter, _)| is_other(*voter))
                .for_each(|(_, place)| *place = (*place + 1) % count);
            let mut foreign =
                bout.choices.iter_mut().filter(|choice| choice.authors.iter().all(|(seat, _)| is_other(*seat)));
            if let Some((one, other)) = foreign.next().zip(foreign.last()) {
                std::mem::swap(&mut one.authors, &mut other.authors);
                std::mem::swap(&mut one.is_truth, &mut other.is_truth);
            }
        }
        before != format!("{:?}", self.bouts)
    }
}
