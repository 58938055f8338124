//! The rules.

pub mod aloud;
mod answers;
mod deal;
mod letters;
mod options;
mod reveal;
mod scoring;
#[cfg(test)]
mod tests;
mod view;

use std::ops::Range;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::{
    Actor, Answer, Company, Content, Event, Game, GameCard, GameEntry, Highlight, Mask, Phase, Query, Recap, Refusal,
    Reveal, Rng, RoundStep, Rounds, Seat, Settings, Setup, Timed, Viewer, require,
};
use serde::{Deserialize, Serialize};

use self::answers::{Card, cards_for, clean};
pub use self::answers::{initial, starts_with};
use self::deal::Deck;
pub use self::options::MAX_ANSWER_CHARS;
use self::options::Options;
pub use self::reveal::Moment;
pub use self::scoring::{Detail, Fate, Judged, RoundResult};
pub use self::view::{CardView, Review, View};
use crate::card::CATEGORIES;
use crate::{card, text};

const INTRO_MS: u32 = 3000;
const CRASHES: usize = 5;
/// With more players than this, the review takes one category at a time.
const SMALL_PARTY: usize = 6;
const PART_MS: u32 = 15_000;
const CRASHES_FOR_EACH_PART: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// One for each category. As a draft, it is handed in when time runs out.
    Answers(Vec<String>),
    /// `card` is a place in that category's list, which says nothing about who wrote it.
    Crash {
        category: u8,
        card: u8,
        crash: bool,
    },
    Done,
}

/// What follows the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
enum After {
    Review(Range<usize>),
    Resolution,
    Results,
}

#[derive(Clone, Debug)]
struct Round {
    letter: char,
    categories: Vec<String>,
    sheets: Vec<Sheet>,
    /// By category, once the review has begun.
    cards: Vec<Vec<Card>>,
}

#[derive(Clone, Debug)]
struct Sheet {
    seat: Seat,
    answers: Vec<String>,
    /// `None` if time ran out.
    locked_ms: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct CategoryCrash {
    options: Options,
    flow: Rounds,
    /// On a shared phone people review in turn, and the last would know how every crash had gone.
    crashes_are_sealed: bool,
    deck: Deck,
    away: Vec<Seat>,
    rounds: Vec<Round>,
    results: Vec<RoundResult>,
}

impl Game for CategoryCrash {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Ring>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        let review = if company.people > SMALL_PARTY {
            settings.get(card::CATEGORY_COUNT) * PART_MS / 1000
        } else {
            settings.get(card::REVIEW)
        };
        company.minutes(settings.get(card::ROUNDS), settings.get(card::TIME) + 3, review + 20)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let options = Options::read(setup);
        let total = setup.settings.get(card::ROUNDS) as usize;
        Ok(Self {
            options,
            flow: Rounds::new(setup, total),
            crashes_are_sealed: setup.has_shared_device(),
            deck: Deck::of_sheets(setup, options, total),
            away: Vec::new(),
            rounds: Vec::new(),
            results: Vec::new(),
        })
    }

    fn phase(&self) -> Phase {
        self.flow.phase(match (self.flow.step, self.after()) {
            (RoundStep::Intro, _) => Timed::showing(INTRO_MS),
            (RoundStep::Play, _) => Timed::Each { ms: self.options.time_ms },
            (_, Some(After::Review(_))) if !self.flow.passed => {
                Timed::Each { ms: if self.is_in_parts() { PART_MS } else { self.options.review_ms } }
            }
            (_, Some(After::Resolution)) => Timed::Reveal,
            (_, Some(After::Results)) => Timed::PASSED_OVER,
            _ => Timed::Together(None),
        })
    }

    fn needs(&self) -> Option<Query> {
        self.deck.dealing.query()
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_over = match event {
            Event::Answered(Answer::Dealt(entries)) => self.deck.dealing.take(entries)?,
            Event::Joined(_) => self.flow.join().map(|()| false)?,
            Event::Away(seat) | Event::Back(seat) => {
                self.away.retain(|away| *away != seat);
                self.away.extend(matches!(event, Event::Away(_)).then_some(seat));
                false
            }
            Event::Act { actor, action: Action::Answers(answers), elapsed_ms } => {
                self.hand_in(self.flow.answering(actor)?, &answers, Some(elapsed_ms))
            }
            Event::TimedOut { seat, draft: Some(Action::Answers(answers)) } if self.flow.is_answering(seat) => {
                self.hand_in(seat, &answers, None)
            }
            Event::Act { actor, action: Action::Crash { category, card, crash }, .. } => {
                self.crash(actor, usize::from(category), usize::from(card), crash).map(|()| false)?
            }
            Event::Act { actor, action: Action::Done, .. } => {
                // A Table screen must not cut the others' review short.
                require(
                    self.flow.passed || actor.seat().is_some() || !matches!(self.after(), Some(After::Review(_))),
                    text::REFUSAL_PLAYERS_ONLY,
                )?;
                self.flow.ready(actor)?
            }
            other => self.flow.follow(&other)?,
        };
        if is_over {
            self.advance();
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn mask_view(view: &mut View, mask: Mask) {
        let cards = view.review.iter_mut().flat_map(|review| &mut review.cards).flat_map(|(_, cards)| cards);
        cards.for_each(|card| mask(&mut card.text));
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.mask(mask, |detail: &mut Detail| detail.rounds.iter_mut().for_each(|result| result.mask(mask)));
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn filled(draft: &Action) -> Option<u8> {
        if let Action::Answers(answers) = draft { Some(view::filled(answers)) } else { None }
    }

    fn highlight(&self) -> Option<Highlight> {
        let unique = self.results.iter().flat_map(RoundResult::answers).filter(|answer| answer.fate == Fate::Unique);
        let words = unique.filter(|answer| !answer.text.contains(' '));
        Highlight::longest_word(words.filter_map(|answer| Some((*answer.authors.first()?, answer.text.as_str()))))
    }

    fn recap(&self) -> Option<Recap> {
        (self.flow.step == RoundStep::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        view.flow.awaits(viewer).then_some(())?;
        match (view.flow.step, &view.review) {
            (RoundStep::Play, _) => {
                let pool = content.entries(&CATEGORIES.pool(view.language));
                let letter = view.letter?;
                rng.one_in(8).then_some(())?;
                let mut example = |category: &String| {
                    let examples = pool.iter().find(|entry| entry.text == *category)?.fields.first()?;
                    let fits = |example: &&str| starts_with(example, letter, view.language);
                    let fitting: Vec<&str> = examples.split(',').filter(fits).collect();
                    // Bots that all knew everything would always cancel each other out.
                    rng.pick(&fitting).filter(|_| rng.one_in(2)).map(|example| (*example).to_owned())
                };
                let answers = view.categories.iter().map(|category| example(category).unwrap_or_default());
                Some(Action::Answers(answers.collect()))
            }
            // It cannot judge an answer, so it only goes along with a crash that a person has begun.
            (RoundStep::After(_), Some(review)) => {
                let cards = review.cards.iter().flat_map(|(category, cards)| {
                    (0..=u8::MAX).zip(cards).map(move |(card, shown)| (*category, card, shown))
                });
                let mut doubted = cards.filter(|(.., shown)| {
                    shown.crashes > 0 && !shown.is_own && !shown.crashed_by_me && review.crashes_left > Some(0)
                });
                Some(
                    doubted
                        .next()
                        .filter(|_| rng.one_in(2))
                        .map_or(Action::Done, |(category, card, _)| Action::Crash { category, card, crash: true }),
                )
            }
            _ => None,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

impl CategoryCrash {
    fn is_in_parts(&self) -> bool {
        self.flow.players().count() > SMALL_PARTY
    }

    fn review_parts(&self) -> usize {
        if self.is_in_parts() { self.options.categories } else { 1 }
    }

    fn after(&self) -> Option<After> {
        let RoundStep::After(step) = self.flow.step else { return None };
        let step = usize::from(step);
        Some(match step.checked_sub(self.review_parts()) {
            None if self.is_in_parts() => After::Review(step..step + 1),
            None => After::Review(0..self.options.categories),
            Some(0) => After::Resolution,
            Some(_) => After::Results,
        })
    }

    fn advance(&mut self) {
        if self.flow.step == RoundStep::Deal {
            let round = |(number, letter): (usize, &char)| Round {
                letter: *letter,
                categories: self.deck.categories(number).map(|entry| entry.text.clone()).collect(),
                sheets: Vec::new(),
                cards: Vec::new(),
            };
            self.rounds = self.deck.letters.iter().enumerate().map(round).collect();
        }
        self.flow.advance(self.review_parts() as u8 + 2);
        let after = self.after();
        let round = &mut self.rounds[self.flow.round];
        if self.flow.step == RoundStep::After(0) {
            round.cards =
                (0..round.categories.len()).map(|category| cards_for(round, category, self.options)).collect();
        }
        match after {
            Some(After::Review(part)) if round.cards[part.clone()].iter().flatten().all(|card| !card.has_letter) => {
                self.advance()
            }
            Some(After::Resolution) => self.results.push(self.judge_round()),
            _ => {}
        }
    }

    /// Says whether that was the last.
    fn hand_in(&mut self, seat: Seat, answers: &[String], locked_ms: Option<u32>) -> bool {
        let answers = (0..self.options.categories)
            .map(|place| clean(answers.get(place).map_or("", String::as_str), self.options));
        self.rounds[self.flow.round].sheets.push(Sheet { seat, answers: answers.collect(), locked_ms });
        self.flow.waiting.tick(seat)
    }

    fn crashes_left(&self, seat: Seat, part: Range<usize>) -> usize {
        let used = self.rounds[self.flow.round].cards[part]
            .iter()
            .flatten()
            .filter(|card| card.crashers.contains(&seat))
            .count();
        (if self.is_in_parts() { CRASHES_FOR_EACH_PART } else { CRASHES }).saturating_sub(used)
    }

    /// The crashes that would bring an answer down: a share of an author's fellows who are here, or all who may vote.
    /// It does not ask which authors are away, since that would point at them.
    fn threshold(&self, authors: usize) -> usize {
        let others = self.flow.players().filter(|seat| !self.away.contains(seat)).count().saturating_sub(1);
        (others * self.options.threshold_percent)
            .div_ceil(100)
            .min(self.flow.players().count().saturating_sub(authors))
            .max(1)
    }

    fn crash(&mut self, actor: Actor, category: usize, place: usize, crash: bool) -> Result<(), Refusal> {
        let Some(After::Review(part)) = self.after() else { return Err(text::REFUSAL_NOT_NOW.into()) };
        require(part.contains(&category), text::REFUSAL_NOT_NOW)?;
        let seat = if self.flow.passed { None } else { Some(self.flow.waiting.expect(actor)?) };
        require(actor.is_table() || actor.seat().is_some(), text::REFUSAL_PLAYERS_ONLY)?;
        let has_one_left = seat.is_none_or(|seat| self.crashes_left(seat, part) > 0);
        let card = self.rounds[self.flow.round].cards[category]
            .get_mut(place)
            .filter(|card| card.has_letter)
            .ok_or(text::REFUSAL_UNREADABLE)?;
        let Some(seat) = seat else {
            card.agreed_aloud = crash;
            return Ok(());
        };
        require(!card.authors.contains(&seat), text::REFUSAL_OWN)?;
        require(!crash || has_one_left || card.crashers.contains(&seat), text::REFUSAL_NONE_LEFT)?;
        card.crashers.retain(|crasher| *crasher != seat);
        card.crashers.extend(crash.then_some(seat));
        Ok(())
    }
}
