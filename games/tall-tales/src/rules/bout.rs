//! One prompt or fact: who writes for it, what they wrote, and the vote on it.

use parlour_core::engine::text::{is_blank, tidy};
use parlour_core::engine::{Entry, Language, Refusal, Rng, Seat, require};
use serde::{Deserialize, Serialize};

use super::schedule::Kind;
use super::wording::{Fact, is_same, is_same_punchline, ready_made_answers, uniform};
use crate::card::{ANSWER_CHARS, LIE_CHARS};
use crate::text;

/// Decoys make up the number in a small room.
const FEWEST_LIES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub kind: Kind,
    pub text: String,
    /// Whose name goes in its `{name}`.
    pub about: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Making {
    Own,
    ReadyMade,
    /// A ready-made answer stands in for somebody who gave none, so that their rival's still gets its vote.
    Missed,
}

#[derive(Clone, Debug)]
pub struct Writer {
    pub seat: Seat,
    pub answer: Option<(String, Making)>,
}

/// Something to vote for. Equal answers are one choice.
#[derive(Clone, Debug)]
pub struct Choice {
    pub text: String,
    pub authors: Vec<(Seat, Making)>,
    pub is_truth: bool,
    /// Raised hands, on a passed device.
    pub hands: u8,
}

#[derive(Clone, Debug)]
pub struct Bout {
    pub round: usize,
    pub prompt: Prompt,
    pub fact: Option<Fact>,
    pub language: Language,
    pub ready_made: Vec<String>,
    pub writers: Vec<Writer>,
    pub choices: Vec<Choice>,
    /// In the order cast.
    pub votes: Vec<(Seat, usize)>,
    /// By device.
    pub audience: Vec<(u32, usize)>,
}

impl Choice {
    pub fn is_by(&self, seat: Seat) -> bool {
        self.authors.iter().any(|(author, _)| *author == seat)
    }
}

impl Bout {
    pub fn new(round: usize, prompt: Prompt, entry: &Entry, language: Language, writers: Vec<Seat>) -> Self {
        let fact = (prompt.kind == Kind::Bluff).then(|| Fact::of(entry, language));
        Self {
            round,
            prompt,
            ready_made: fact.as_ref().map_or_else(|| ready_made_answers(entry), |fact| fact.decoys.clone()),
            fact,
            language,
            writers: writers.into_iter().map(|seat| Writer { seat, answer: None }).collect(),
            choices: Vec::new(),
            votes: Vec::new(),
            audience: Vec::new(),
        }
    }

    pub fn writer(&self, seat: Seat) -> Option<&Writer> {
        self.writers.iter().find(|writer| writer.seat == seat)
    }

    fn put(&mut self, seat: Seat, answer: String, making: Making) {
        if let Some(writer) = self.writers.iter_mut().find(|writer| writer.seat == seat) {
            writer.answer = Some((answer, making));
        }
    }

    pub fn write(&mut self, seat: Seat, typed: &str) -> Result<(), Refusal> {
        let most_chars = if self.fact.is_some() { LIE_CHARS } else { ANSWER_CHARS };
        let answer = tidy(typed);
        require(!is_blank(&answer), text::REFUSAL_BLANK)?;
        if answer.chars().count() > most_chars {
            return Err(Refusal::new(text::REFUSAL_LONG).with(most_chars));
        }
        if let Some(fact) = &self.fact {
            require(!uniform(&answer, self.language).is_empty(), text::REFUSAL_WORDLESS)?;
            require(!fact.is_told_by(&answer), text::REFUSAL_TRUTH)?;
        }
        self.put(seat, answer, Making::Own);
        Ok(())
    }

    /// It goes by the writer's place, so that it says nothing of who else has taken one.
    pub fn help(&mut self, seat: Seat, making: Making) -> Result<(), Refusal> {
        let place = self.writers.iter().position(|writer| writer.seat == seat).unwrap_or(0);
        let answer = self.ready_made.iter().cycle().nth(place).ok_or(text::REFUSAL_NOT_NOW)?;
        self.put(seat, answer.clone(), making);
        Ok(())
    }

    /// Turns the answers into choices, in no order that tells whose they are.
    pub fn lay_out(&mut self, rng: &mut Rng) {
        let silent: Vec<Seat> =
            self.writers.iter().filter(|writer| writer.answer.is_none()).map(|writer| writer.seat).collect();
        if let ([seat], Kind::Punchline) = (&silent[..], self.prompt.kind) {
            self.help(*seat, Making::Missed).ok();
        }
        for Writer { seat, answer } in self.writers.clone() {
            if let Some((answer, making)) = answer {
                self.choice_for(&answer).authors.push((seat, making));
            }
        }
        if let Some(fact) = self.fact.clone() {
            for decoy in &fact.decoys {
                if self.choices.len() < FEWEST_LIES {
                    self.choice_for(decoy);
                }
            }
            self.choice_for(&fact.truth).is_truth = true;
        }
        rng.shuffle(&mut self.choices);
    }

    fn choice_for(&mut self, answer: &str) -> &mut Choice {
        let text = if self.fact.is_some() { uniform(answer, self.language) } else { answer.to_owned() };
        let is_same = if self.fact.is_some() { is_same } else { is_same_punchline };
        let known = self.choices.iter().position(|choice| is_same(&choice.text, &text, self.language));
        let place = known.unwrap_or(self.choices.len());
        self.choices.extend(known.is_none().then_some(Choice { text, authors: Vec::new(), is_truth: false, hands: 0 }));
        &mut self.choices[place]
    }

    pub fn may_vote(&self, seat: Seat) -> bool {
        self.prompt.kind != Kind::Punchline || self.writer(seat).is_none()
    }

    pub fn vote(&mut self, seat: Seat, place: usize) -> Result<(), Refusal> {
        let choice = self.choices.get(place).ok_or(text::REFUSAL_UNREADABLE)?;
        require(self.may_vote(seat) && !choice.is_by(seat), text::REFUSAL_OWN)?;
        self.votes.push((seat, place));
        Ok(())
    }

    /// A watcher may change their mind.
    pub fn cheer(&mut self, device: u32, place: usize) -> Result<(), Refusal> {
        require(place < self.choices.len(), text::REFUSAL_UNREADABLE)?;
        self.audience.retain(|(watcher, _)| *watcher != device);
        self.audience.push((device, place));
        Ok(())
    }
}
