//! The rules.

pub mod aloud;
mod options;
mod reveal;
pub mod rhymes;
mod roots;
mod scorecard;
mod scoring;
#[cfg(test)]
mod tests;
mod view;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::text::{fold, normalise};
use parlour_core::engine::{
    Answer, Company, Content, Entry, Event, Game, GameCard, GameEntry, Highlight, Language, Level, Mask, Phase, Query,
    Recap, Refusal, Reveal, Rng, RoundStep, Rounds, Scorecard, Seat, Settings, Setup, Skill, Timed, Viewer, from_json,
    require, to_json,
};
use serde::{Deserialize, Serialize};

pub use self::options::MAX_WORD_CHARS;
use self::options::{MIN_WORD_CHARS, Options};
pub use self::reveal::Moment;
use self::roots::Roots;
pub use self::scoring::{Detail, Rarity, RoundResult, SPEED_BONUS, Scored};
pub use self::view::View;
use crate::rules::rhymes::{Rhymer, Verdict};
use crate::{card, text};

const INTRO_MS: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Rhyme(String),
    /// No more rhymes this round.
    Done,
    /// No more rhymes, with this still in the field.
    Finish(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Root {
    pub word: String,
    pub level: Option<Level>,
    pub syllables: u8,
}

#[derive(Clone, Debug)]
struct Round {
    root: Root,
    /// Its commonest rhymes.
    family: Vec<String>,
    /// In the order of arrival.
    tries: Vec<Try>,
}

#[derive(Clone, Debug)]
struct Try {
    seat: Seat,
    word: String,
    elapsed_ms: u32,
    /// `None` until the dictionary has spoken.
    verdict: Option<Verdict>,
    /// It was still in the field at the end, so it may be half a word.
    unsent: bool,
}

#[derive(Clone, Debug)]
pub struct RhymeTime {
    /// Its log may hold one word in two widths.
    is_first_version: bool,
    options: Options,
    flow: Rounds,
    roots: Roots,
    rounds: Vec<Round>,
    results: Vec<RoundResult>,
}

impl Game for RhymeTime {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Fuse>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        company.minutes(settings.get(card::ROUNDS), settings.get(card::TIME) + 2, 20)
    }

    fn can_deal(root: &Entry, content: &dyn Content) -> bool {
        Rhymer::of(content).is_none_or(|rhymer| !rhymer.family(&clean(&root.text)).is_empty())
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let total = setup.settings.get(card::ROUNDS) as usize;
        Ok(Self {
            is_first_version: setup.version == 1,
            options: Options::read(setup),
            flow: Rounds::new(setup, total),
            roots: Roots::new(total, setup.edition),
            rounds: Vec::new(),
            results: Vec::new(),
        })
    }

    fn phase(&self) -> Phase {
        self.flow.phase(match self.flow.step {
            RoundStep::Intro => Timed::showing(INTRO_MS),
            RoundStep::Play => Timed::Each { ms: self.options.time_ms },
            RoundStep::After(0) if self.results.len() > self.flow.round => Timed::Reveal,
            RoundStep::After(1) => Timed::PASSED_OVER,
            RoundStep::Deal | RoundStep::After(_) | RoundStep::Over => Timed::Together(None),
        })
    }

    fn needs(&self) -> Option<Query> {
        self.roots.query().or(self.unjudged().next().map(|_| Query::Study))
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        let rhymer = Rhymer::of(content)?;
        let verdicts = || self.unjudged().map(|(root, word)| rhymer.judge(root, word, self.options.allow_names));
        self.roots.study(&rhymer).or_else(|| Some(to_json(&verdicts().collect::<Vec<_>>())))
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_over = match event {
            Event::Answered(Answer::Dealt(entries)) => self.roots.take_deal(entries).map(|()| false)?,
            Event::Answered(Answer::Found(found)) if self.flow.step == RoundStep::Deal => self.take_roots(&found)?,
            Event::Answered(Answer::Found(found)) => self.take_verdicts(&found).map(|()| false)?,
            _ if self.flow.step == RoundStep::After(0) && self.results.len() <= self.flow.round => {
                return Err(text::REFUSAL_NOT_NOW.into());
            }
            Event::Act { actor, action: Action::Rhyme(word), elapsed_ms } => {
                self.submit(self.flow.answering(actor)?, &word, elapsed_ms, false)?
            }
            Event::Act { actor, action: Action::Finish(word), elapsed_ms } => {
                let seat = self.flow.answering(actor)?;
                self.submit(seat, &word, elapsed_ms, true).ok();
                self.flow.waiting.tick(seat)
            }
            Event::Act { actor, action: Action::Done, .. } if self.flow.step == RoundStep::Play => {
                self.flow.waiting.tick(self.flow.answering(actor)?)
            }
            Event::Act { actor, action: Action::Done, .. } => self.flow.ready(actor)?,
            Event::TimedOut { seat, draft: Some(Action::Rhyme(word)) } if self.flow.is_answering(seat) => {
                // It comes after all that were sent, however long the room made the round.
                self.submit(seat, &word, u32::MAX, true).ok();
                self.flow.waiting.tick(seat)
            }
            other => self.flow.follow(&other)?,
        };
        if is_over {
            // Stored logs have a second step between rounds.
            self.flow.advance(if self.flow.passed || self.flow.is_last() { 1 } else { 2 });
        }
        if self.flow.step == RoundStep::After(0)
            && self.results.len() == self.flow.round
            && self.unjudged().next().is_none()
        {
            self.results.push(scoring::score(&self.rounds[self.flow.round], self.options, self.flow.seat_count()));
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.mask(mask, |Detail { rounds }| {
            rounds.iter_mut().flat_map(|result| &mut result.words).for_each(|scored| mask(&mut scored.word));
        });
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn highlight(&self) -> Option<Highlight> {
        let best = self.results.iter().filter_map(RoundResult::best);
        Highlight::longest_word(best.filter_map(|found| Some((*found.seats.first()?, found.word.as_str()))))
    }

    fn scorecard(recap: &Recap, seat: Seat) -> Option<Scorecard> {
        scorecard::of(recap, seat)
    }

    fn recap(&self) -> Option<Recap> {
        (self.flow.step == RoundStep::Over).then(|| scoring::recap(&self.results, self.options, self.flow.seat_count()))
    }

    /// It says a rhyme now and then from the words that it knows, and stops when it has its share.
    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        view.flow.is_asking(viewer).then_some(())?;
        let (rarest, share, slowness) = match view.skill {
            Skill::Gentle => (1, 4, 5),
            Skill::Fair => (2, 7, 3),
            Skill::Sharp => (3, 12, 2),
        };
        let mut family = Rhymer::of(content)?.family(&view.root.as_ref()?.word);
        family.retain(|(tier, word)| *tier <= rarest && view.own.iter().all(|(said, _)| said != word));
        match rng.pick(&family).filter(|_| view.own.len() < share) {
            Some((_, word)) => rng.one_in(slowness).then(|| Action::Rhyme(word.clone())),
            None => Some(Action::Done),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

/// A word as the dictionaries hold it, without the marks that a keyboard adds around it.
pub fn clean(typed: &str) -> String {
    trimmed(&normalise(typed, Language::English))
}

fn trimmed(word: &str) -> String {
    word.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()
}

impl RhymeTime {
    /// Each word that waits for the dictionary, with its root.
    fn unjudged(&self) -> impl Iterator<Item = (&str, &str)> {
        self.rounds.iter().flat_map(|round| {
            round.tries.iter().filter(|tried| tried.verdict.is_none()).map(|tried| (&*round.root.word, &*tried.word))
        })
    }

    fn take_roots(&mut self, found: &str) -> Result<bool, Refusal> {
        let has_all = self.roots.take_study(found)?;
        let round = |(root, family)| Round { root, family, tries: Vec::new() };
        self.rounds = self.roots.found.iter().cloned().map(round).collect();
        Ok(has_all)
    }

    fn take_verdicts(&mut self, found: &str) -> Result<(), Refusal> {
        let verdicts: Vec<Verdict> = from_json(found).ok_or(text::REFUSAL_UNREADABLE)?;
        let waiting = self.rounds.iter_mut().flat_map(|round| &mut round.tries).filter(|tried| tried.verdict.is_none());
        waiting.zip(verdicts).for_each(|(tried, verdict)| tried.verdict = Some(verdict));
        for round in &mut self.rounds {
            round.tries.retain(|tried| !tried.unsent || matches!(tried.verdict, None | Some(Verdict::Rhymes { .. })));
        }
        Ok(())
    }

    /// Says whether that was the last that anybody could send.
    fn submit(&mut self, seat: Seat, typed: &str, elapsed_ms: u32, unsent: bool) -> Result<bool, Refusal> {
        let word = if self.is_first_version { trimmed(&fold(typed, Language::English)) } else { clean(typed) };
        let round = &mut self.rounds[self.flow.round];
        require(word.chars().count() >= MIN_WORD_CHARS, text::REFUSAL_SHORT)?;
        require(word.chars().count() <= MAX_WORD_CHARS, text::REFUSAL_LONG)?;
        require(!word.contains(' '), text::REFUSAL_ONE_WORD)?;
        require(word != round.root.word, text::VERDICT_THE_ROOT)?;
        require(!round.tries.iter().any(|tried| tried.seat == seat && tried.word == word), text::REFUSAL_REPEAT)?;
        round.tries.push(Try { seat, word, elapsed_ms, verdict: None, unsent });
        let is_full = round.tries.iter().filter(|tried| tried.seat == seat).count() >= self.options.most_words;
        Ok(is_full && self.flow.waiting.tick(seat))
    }
}
