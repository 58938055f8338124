//! The rules.

pub mod aloud;
mod idiom;
mod judge;
mod options;
pub mod palette;
mod reveal;
mod scoring;
#[cfg(test)]
mod tests;
mod titles;
mod view;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::text::{fold, letters, tidy};
use parlour_core::engine::{
    Actor, Answer, Company, Content, Dealing, Event, Game, GameCard, GameEntry, Language, Level, Limit, Mask, Phase,
    Query, Recap, Refusal, Reveal, Rng, RollCall, SECOND_EDITION, Seat, Settings, Setup, Viewer, from_json, require,
    to_json,
};
use parlour_core::packs::dictionary::Dictionary;
use serde::{Deserialize, Serialize};

pub use self::judge::Judge;
pub use self::options::MAX_GUESS_CHARS;
use self::options::Options;
use self::palette::{Symbols, read_palette};
pub use self::reveal::{Moment, Naming};
pub use self::scoring::{Detail, RoundResult};
pub use self::titles::{Film, Verdict};
pub use self::view::{Guesser, View};
use crate::card::{FILMS, OFFERED, PALETTE};
use crate::{card, text};

const PICK_MS: u32 = 15_000;
/// The time of a guess that was never sent, until the round is judged.
const UNSENT_MS: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pick(u8),
    /// The whole row, which covers adding, removing and reordering.
    Compose(Vec<String>),
    Guess(String),
    /// The producer heard the title from somebody who shares the device.
    CalledOut(Seat),
    /// Gives up. A producer does so for those who call out.
    Done,
    /// Takes back the name that the producer tapped last, until the reveal is over.
    Undo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Deal,
    Announce,
    Pick,
    Compose,
    Reveal,
    Interval,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub seat: Seat,
    /// Empty if it was called out.
    pub text: String,
    pub verdict: Verdict,
    pub elapsed_ms: u32,
}

#[derive(Clone, Debug, Default)]
struct Round {
    offered: Vec<Judge>,
    chosen: usize,
    has_lookalikes: bool,
    emoji: Vec<String>,
    guesses: Vec<Guess>,
    /// The wrong guesses that give nothing away, which the room may see.
    aired: Vec<String>,
    skipped: bool,
}

#[derive(Clone, Debug)]
struct Seated {
    device: u32,
    first_round: usize,
}

#[derive(Clone, Debug)]
pub struct EmojiCinema {
    /// Its log was judged by likeness alone.
    is_first_version: bool,
    options: Options,
    dealing: Dealing,
    palette: Option<Symbols>,
    producers: Vec<Seat>,
    seats: Vec<Seated>,
    away: Vec<Seat>,
    gone: Vec<Seat>,
    number: usize,
    step: Step,
    phase_id: u32,
    /// While the producer composes, those who are still guessing.
    waiting: RollCall,
    round: Round,
    results: Vec<RoundResult>,
}

impl Game for EmojiCinema {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Premiere>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        (settings.get(card::ROUNDS).min(company.people as u32) * (settings.get(card::TIME) + 25)).div_ceil(60)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let options = Options::read(setup.settings);
        let mut producers = Seat::all(setup.seats.len()).collect::<Vec<_>>();
        require(!producers.is_empty(), text::REFUSAL_NOT_NOW)?;
        Rng::new(setup.seed, "roles").shuffle(&mut producers);
        producers.truncate(setup.settings.get(card::ROUNDS) as usize);
        Ok(Self {
            is_first_version: setup.version == 1,
            options,
            dealing: dealing(setup, producers.len()),
            palette: None,
            producers,
            seats: setup.seats.iter().map(|seat| Seated { device: seat.device, first_round: 0 }).collect(),
            away: Vec::new(),
            gone: Vec::new(),
            number: 0,
            step: Step::Deal,
            phase_id: 0,
            waiting: RollCall::default(),
            round: Round::default(),
            results: Vec::new(),
        })
    }

    fn phase(&self) -> Phase {
        let showing = |ms| Some(Limit::Showing { ms });
        let producer = self.producer();
        let typing = self.waiting.waiting().iter().copied().filter(|seat| !self.calls_out(*seat));
        let (limit, awaited) = match self.step {
            Step::Announce => (showing(2000), Vec::new()),
            Step::Pick => (None, RollCall::of([producer]).awaited(Some(PICK_MS))),
            Step::Compose => (
                Some(Limit::Thinking { ms: self.options.time_ms }),
                RollCall::of(typing.chain([producer])).awaited(None),
            ),
            Step::Reveal | Step::Interval => (Some(Limit::NONE), Vec::new()),
            Step::Deal | Step::Over => (None, Vec::new()),
        };
        Phase {
            id: self.phase_id,
            private: !awaited.is_empty(),
            limit,
            reveal: (self.step == Step::Reveal).then_some(self.phase_id),
            keeps_curtain: true,
            // The emoji show on every screen, so all who type are ranked on the round's clock.
            in_the_open: self.step == Step::Compose && self.audience().any(|seat| !self.calls_out(seat)),
            ends_without_absent: self.step == Step::Compose,
            awaited,
            progress: Some((self.number + 1, self.producers.len())),
            ..Phase::default()
        }
    }

    fn needs(&self) -> Option<Query> {
        let must_study = self.palette.is_none() || (self.step == Step::Compose && !self.round.has_lookalikes);
        self.dealing.query().or(must_study.then_some(Query::Study))
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        if self.palette.is_none() {
            return Symbols::study(content);
        }
        let pool = content.entries(&FILMS.pool(self.options.language));
        let dictionary = Dictionary::of(content)?;
        (!pool.is_empty()).then(|| to_json(&self.judge().find_lookalikes(pool, &dictionary)))
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_running = !matches!(self.step, Step::Deal | Step::Over);
        match event {
            Event::Answered(Answer::Dealt(entries)) => _ = self.dealing.take(entries)?,
            Event::Answered(Answer::Found(found)) if self.needs() == Some(Query::Study) && self.step == Step::Deal => {
                self.palette = Some(from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?);
                self.advance();
            }
            Event::Answered(Answer::Found(found)) => {
                let judge = self.round.offered.get_mut(self.round.chosen).ok_or(text::REFUSAL_NOT_NOW)?;
                judge.set_lookalikes(from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?);
                self.round.has_lookalikes = true;
            }
            Event::Act { actor, action, elapsed_ms } => self.act(actor, action, elapsed_ms)?,
            Event::TimedOut { seat, .. } if self.step == Step::Pick && seat == self.producer() => self.advance(),
            // A guess that was typed and not yet sent still counts, after all that were sent.
            Event::TimedOut { seat, draft: Some(Action::Guess(typed)) } if self.step == Step::Compose => {
                self.guess(Actor { viewer: Viewer::Seat(seat), host: false }, &tidy(&typed), UNSENT_MS)?;
            }
            Event::PhaseEnded if is_running => self.advance(),
            Event::Joined(seat) if self.number + 1 < self.producers.len() => {
                self.seats.push(Seated { device: seat.device, first_round: self.number + 1 })
            }
            Event::Away(seat) => self.away.push(seat),
            Event::Gone(seat) => self.gone.push(seat),
            Event::Back(seat) => {
                [&mut self.away, &mut self.gone].into_iter().for_each(|seats| seats.retain(|absent| *absent != seat))
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        self.settle();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn mask_view(view: &mut View, mask: Mask) {
        view.guesses.iter_mut().for_each(|guess| mask(&mut guess.text));
        view.aired.iter_mut().for_each(mask);
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.mask(mask, |Detail { rounds }| {
            rounds.iter_mut().flat_map(|round| &mut round.guesses).for_each(|guess| mask(&mut guess.text));
        });
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn recap(&self) -> Option<Recap> {
        (self.step == Step::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        let is_producer = viewer == Viewer::Seat(view.producer);
        let own = view.guessers.iter().find(|guesser| viewer == Viewer::Seat(guesser.seat) && guesser.is_guessing);
        let caller = view.guessers.iter().find(|guesser| guesser.calls_out && guesser.is_guessing);
        match view.step {
            Step::Pick if is_producer => Some(Action::Pick(rng.below(OFFERED) as u8)),
            Step::Compose if is_producer && view.emoji.len() < 3 => {
                palette::spell_on(&view.emoji, &view.films.first()?.title, content, rng).map(Action::Compose)
            }
            Step::Compose if is_producer => {
                caller.map(|caller| if rng.one_in(3) { Action::Done } else { Action::CalledOut(caller.seat) })
            }
            Step::Compose if rng.one_in(8) => own.map(|_| Action::Done),
            Step::Compose => {
                own?;
                let is_shown = |emoji: &palette::Emoji| view.emoji.iter().any(|shown| shown == emoji.symbol);
                let shown: Vec<palette::Emoji> = read_palette(content.asset(PALETTE)?).filter(is_shown).collect();
                let is_spelt = |word: &str| word.len() > 3 && shown.iter().any(|emoji| emoji.has_word(word));
                let films = content.entries(&FILMS.pool(view.language));
                let likely: Vec<_> = films.iter().filter(|film| film.text.split(' ').any(is_spelt)).collect();
                let film = rng.pick(&likely).copied().or_else(|| rng.pick(films))?;
                Some(Action::Guess(film.text.clone()))
            }
            _ => None,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

/// Three films for each round, the easiest first. From the second edition a hard one comes only on request.
fn dealing(setup: Setup, rounds: usize) -> Dealing {
    let has_hard = setup.edition < SECOND_EDITION || setup.settings.get(card::HARD);
    let levels = [Level::Easy, Level::Medium, if has_hard { Level::Hard } else { Level::Medium }];
    let pool = FILMS.pool(setup.settings.language());
    Dealing::new(pool, levels.map(|level| (Some(level), rounds)), None).one_by_one(setup.edition)
}

impl EmojiCinema {
    fn producer(&self) -> Seat {
        self.producers[self.number]
    }

    fn judge(&self) -> &Judge {
        &self.round.offered[self.round.chosen]
    }

    fn film(&self) -> &Film {
        &self.judge().film
    }

    fn audience(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len())
            .filter(|seat| *seat != self.producer() && self.seats[seat.index()].first_round <= self.number)
    }

    /// Those who share the producer's device have nothing to type on.
    fn calls_out(&self, seat: Seat) -> bool {
        self.seats[seat.index()].device == self.seats[self.producer().index()].device
    }

    fn act(&mut self, actor: Actor, action: Action, elapsed_ms: u32) -> Result<(), Refusal> {
        let is_producer = actor.seat().ok_or(text::REFUSAL_PLAYERS_ONLY)? == self.producer();
        match (action, self.step, is_producer) {
            (Action::Pick(place), Step::Pick, true) if usize::from(place) < OFFERED => {
                self.round.chosen = place.into();
                self.advance();
            }
            (Action::Compose(emoji), Step::Compose, true) => {
                self.palette.as_ref().ok_or(text::REFUSAL_NOT_NOW)?.check(&emoji, self.options.emoji)?;
                self.round.emoji = emoji;
            }
            (Action::CalledOut(seat), Step::Compose, true) => {
                require(self.waiting.awaits(seat) && self.calls_out(seat), text::REFUSAL_NOT_NOW)?;
                self.note(Guess { seat, text: String::new(), verdict: Verdict::Right, elapsed_ms });
            }
            (Action::Undo, Step::Compose | Step::Reveal, true) => self.undo_call()?,
            (Action::Done, Step::Compose, true) => {
                self.waiting =
                    RollCall::of(self.waiting.waiting().iter().copied().filter(|seat| !self.calls_out(*seat)));
            }
            (Action::Done, Step::Compose, false) => {
                _ = self.waiting.expect(actor).map(|seat| self.waiting.tick(seat))?
            }
            (Action::Guess(typed), Step::Compose, false) => self.guess(actor, &tidy(&typed), elapsed_ms)?,
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    fn guess(&mut self, actor: Actor, text: &str, elapsed_ms: u32) -> Result<(), Refusal> {
        require(self.audience().any(|seat| actor.seat() == Some(seat)), text::REFUSAL_NEXT_ROUND)?;
        let seat = self.waiting.expect(actor)?;
        let key = |text: &str| match self.is_first_version {
            true => fold(text, Language::English).replace(|c: char| !c.is_alphanumeric(), ""),
            false => letters(text, Language::English),
        };
        require(text.chars().count() <= MAX_GUESS_CHARS, text::REFUSAL_LONG)?;
        require(!key(text).is_empty(), text::REFUSAL_EMPTY)?;
        let is_repeat = self.round.guesses.iter().any(|guess| guess.seat == seat && key(&guess.text) == key(text));
        require(!is_repeat, text::REFUSAL_REPEAT)?;
        require(self.round.has_lookalikes, text::REFUSAL_NOT_NOW)?;
        let judge = self.judge();
        let verdict = if self.is_first_version { judge.likeness(text) } else { judge.verdict(text) };
        if verdict == Verdict::Wrong
            && reveal::may_air(text, self.film())
            && !self.round.aired.iter().any(|aired| aired == text)
        {
            self.round.aired.push(text.to_owned());
        }
        self.note(Guess { seat, text: text.to_owned(), verdict, elapsed_ms });
        Ok(())
    }

    fn undo_call(&mut self) -> Result<(), Refusal> {
        let latest =
            self.round.guesses.iter().rposition(|guess| self.calls_out(guess.seat)).ok_or(text::REFUSAL_NOT_NOW)?;
        let caller = self.round.guesses.remove(latest).seat;
        if self.step == Step::Reveal {
            self.results[self.number] = self.judge_round();
        } else {
            self.waiting = RollCall::of(self.audience().filter(|seat| *seat == caller || self.waiting.awaits(*seat)));
        }
        Ok(())
    }

    fn note(&mut self, guess: Guess) {
        let made = 1 + self.round.guesses.iter().filter(|earlier| earlier.seat == guess.seat).count();
        if guess.verdict == Verdict::Right || made >= self.options.guesses {
            self.waiting.tick(guess.seat);
        }
        self.round.guesses.push(guess);
    }

    /// Ends a round that has lost its producer, or has nobody here left to guess.
    fn settle(&mut self) {
        let still = self.waiting.waiting();
        let is_guessed = still.iter().all(|seat| self.away.contains(seat)) && still.len() < self.audience().count();
        if matches!(self.step, Step::Pick | Step::Compose) && self.gone.contains(&self.producer()) {
            self.round.skipped = true;
            self.step = Step::Compose;
            self.advance();
        } else if self.step == Step::Compose && is_guessed {
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.step = match self.step {
            Step::Announce => Step::Pick,
            Step::Pick => Step::Compose,
            Step::Compose => Step::Reveal,
            Step::Reveal if self.number + 1 < self.producers.len() => Step::Interval,
            Step::Reveal | Step::Over => Step::Over,
            Step::Deal | Step::Interval => Step::Announce,
        };
        self.waiting = RollCall::of(self.audience().filter(|_| self.step == Step::Compose));
        match self.step {
            Step::Announce => {
                self.number = self.results.len();
                let offered = self
                    .dealing
                    .hands
                    .iter()
                    .map(|hand| Judge::of(&hand[self.number], self.options.language))
                    .collect();
                self.round = Round { offered, ..Round::default() };
            }
            Step::Reveal => self.results.push(self.judge_round()),
            _ => {}
        }
        self.phase_id += 1;
    }
}
