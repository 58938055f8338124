//! The rules.

pub mod associations;
mod board;
mod bot;
mod clue;
mod computer;
mod key_card;
mod lineup;
pub mod mission;
mod options;
mod recap;
mod reveal;
#[cfg(not(target_family = "wasm"))]
mod scramble;
#[cfg(test)]
mod tests;
mod turns;
mod view;

use parlour_core::engine::{
    Actor, Answer, Awaited, Company, Content, Deal, Entry, Event, Game, GameCard, GameEntry, Highlight, Limit, Mask,
    Phase, Query, Recap, Refusal, Reveal, Rng, Seat, Settings, Setup, Viewer, require,
};
use serde::{Deserialize, Serialize};

use self::associations::Advice;
pub use self::board::{Colour, Team};
pub use self::clue::{Clue, MAX_CLUE_CHARS, MAX_CLUE_NUMBER};
pub use self::key_card::KeyCard;
pub use self::lineup::{Agent, Lineup, Station};
use self::options::Options;
pub use self::recap::Detail;
use self::reveal::Turning;
pub use self::reveal::{Moment, Turn};
use self::turns::Progress;
pub use self::turns::{Ending, LogEntry, Outcome, Step, TurnEnd};
pub use self::view::{Card, View};
use crate::{card, text};

const BRIEFING_MS: u32 = 2000;
const HANDOVER_MS: u32 = 3000;
/// Long enough to see the last card turn, and to undo a slip of the finger.
const ENDING_MS: u32 = 3000;
/// Related words make for easy clues, so a grouped deal takes no more than this from one group.
const GROUP_CAP: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    TakeStation(Station),
    Assign {
        seat: Seat,
        agent: Agent,
    },
    Shuffle,
    Start,
    Swap {
        card: u8,
    },
    GiveClue(Clue),
    Nod {
        allow: bool,
    },
    /// Points at a card for team-mates to see, or at none.
    Suggest {
        card: Option<u8>,
    },
    Reveal {
        card: u8,
    },
    Pass,
    Undo,
    PauseTimer(bool),
    StillHere,
}

#[derive(Clone, Debug)]
pub struct Undercover {
    /// Its log may hold a clue that is a board word in full-width letters.
    is_first_version: bool,
    options: Options,
    has_table: bool,
    lineup: Lineup,
    /// By seat: no longer waited for.
    gone: Vec<bool>,
    team_rng: Rng,
    words: Vec<String>,
    word_ids: Vec<u32>,
    has_swapped: bool,
    key: Vec<Colour>,
    swapping: Option<u8>,
    /// What the computer meant by its clues.
    meanings: Vec<Advice>,
    progress: Progress,
    /// The progress before each of the latest reveals.
    undo: Vec<Progress>,
    /// The card that was chosen last, unless that was undone.
    turning: Option<Turning>,
    cards_chosen: u32,
    phase_id: u32,
    keeps_clock: bool,
    /// A clue was given or a card revealed, even if that was undone.
    play_has_begun: bool,
    head_start_spent: bool,
    timer_paused: bool,
    /// Turns in a row that ran out with no card revealed.
    expiries: u8,
}

impl Game for Undercover {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<mission::Mission>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, _: Company) -> u32 {
        if settings.get(card::BOARD) == card::BoardSize::Quick { 10 } else { 15 }
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let spoken = Self::CARD.is_informal(setup.settings, setup.seats.len());
        let needed = Self::CARD.players_needed(setup.settings, setup.seats.len());
        if setup.seats.len() < needed {
            return Err(Refusal::new(text::REFUSAL_TOO_FEW_PLAYERS).with(needed));
        }
        let is_first_version = setup.version == 1;
        let options = Options::read(setup.settings);
        let options = Options { knows_words: options.knows_words && !is_first_version, ..options };
        require(options.knows_words || !options.is_computer_led, text::REFUSAL_UNKNOWN_WORDS)?;
        let (starter, key) = board::lay_out(options.size, options.assassin, &mut Rng::new(setup.seed, "key"));
        let mut team_rng = Rng::new(setup.seed, "teams");
        let (lineup, settled) = match spoken {
            true => Lineup::stations(setup),
            false if options.is_computer_led => Lineup::operatives(setup, starter),
            false => (Lineup::teams(setup, &mut team_rng), false),
        };
        Ok(Self {
            is_first_version,
            options,
            has_table: setup.has_table,
            lineup,
            gone: vec![false; setup.seats.len()],
            team_rng,
            words: Vec::new(),
            word_ids: Vec::new(),
            has_swapped: false,
            progress: Progress::new(if settled { Step::Dealing } else { Step::Lineup }, starter),
            key,
            swapping: None,
            meanings: Vec::new(),
            undo: Vec::new(),
            turning: None,
            cards_chosen: 0,
            phase_id: 0,
            keeps_clock: false,
            play_has_begun: false,
            head_start_spent: false,
            timer_paused: false,
            expiries: 0,
        })
    }

    fn phase(&self) -> Phase {
        let Progress { step, team, .. } = self.progress;
        let limit = match step {
            Step::Briefing => Some(Limit::Showing { ms: BRIEFING_MS }),
            Step::Handover => Some(Limit::Showing { ms: HANDOVER_MS }),
            Step::Ending => Some(Limit::Showing { ms: ENDING_MS }),
            Step::Clue | Step::Nod | Step::Guess => self.turn_ms().map(|ms| Limit::Thinking { ms }),
            Step::Lineup | Step::Dealing | Step::Over => None,
        };
        let awaited = match step {
            Step::Clue => self.lineup.seats_of(Agent { team, spymaster: true }),
            Step::Nod => self.lineup.seats_of(Agent { team: team.other(), spymaster: true }),
            Step::Guess => self.lineup.seats_of(Agent { team, spymaster: false }),
            _ => Vec::new(),
        };
        Phase {
            id: self.phase_id,
            private: matches!(step, Step::Clue | Step::Nod),
            limit,
            reveal: self.reveal_id(),
            keeps_clock: self.keeps_clock,
            stopped: step.is_turn() && (self.timer_paused || self.is_idle()),
            awaited: awaited.into_iter().map(Awaited::untimed).collect(),
            ..Phase::default()
        }
    }

    fn needs(&self) -> Option<Query> {
        let count = match self.progress.step {
            Step::Dealing => self.key.len(),
            _ if self.swapping.is_some() => 1,
            _ => return self.awaits_advice().then_some(Query::Study),
        };
        let pool = card::WORDS.pool(self.options.language);
        let group_cap = self.options.grouped.then_some(GROUP_CAP);
        Some(Query::Deal(Deal { in_play: self.words.clone(), keeps_apart: true, ..Deal::new(pool, count, group_cap) }))
    }

    fn documents(&self) -> Vec<String> {
        let is_needed = self.options.knows_words && !self.lineup.is_spoken();
        is_needed.then(|| associations::file(self.options.language)).into_iter().collect()
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        self.advice(content)
    }

    fn changed_deal(&self) -> Option<Vec<u32>> {
        self.has_swapped.then(|| self.word_ids.clone())
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        require(self.progress.step != Step::Over, text::REFUSAL_GAME_OVER)?;
        match event {
            Event::Act { actor, action, .. } => self.act(actor, action)?,
            Event::PhaseEnded => self.end_phase()?,
            Event::Answered(Answer::Dealt(entries)) => self.take_words(entries)?,
            Event::Answered(Answer::Found(found)) => self.take_advice(&found)?,
            Event::Gone(seat) | Event::Back(seat) => {
                *self.gone.get_mut(seat.index()).ok_or(text::REFUSAL_NO_SUCH_DEVICE)? = matches!(event, Event::Gone(_));
            }
            Event::Retuned(settings) => self.retune(Options::read(&settings)),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        self.play_on_without_absent();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn mask_view(view: &mut View, mask: Mask) {
        view.clue.iter_mut().chain(&mut view.proposal).for_each(|clue| mask(&mut clue.word));
        mask_log(&mut view.log, mask);
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.mask(mask, |detail: &mut Detail| mask_log(&mut detail.log, mask));
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn backdrop(&self, viewer: Viewer) -> Option<View> {
        self.view_before_turning(viewer)
    }

    fn highlight(&self) -> Option<Highlight> {
        self.best_clue()
    }

    fn recap(&self) -> Option<Recap> {
        self.progress.outcome.filter(|_| self.progress.step == Step::Over).map(|outcome| self.recap_of(outcome))
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        self.lineup.agent(seat).map(|agent| agent.team as u8)
    }

    fn position(&self, seat: Seat) -> Option<u8> {
        self.lineup.position(seat).filter(|_| self.progress.step != Step::Lineup)
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        bot::choose(view, viewer, content, rng)
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool {
        self.scramble_secrets(viewer, rng)
    }
}

impl Undercover {
    fn act(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        require(self.swapping.is_none(), text::REFUSAL_NOT_NOW)?;
        match action {
            Action::TakeStation(station) => self.take_station(actor, station),
            Action::Assign { seat, agent } => self.assign(actor, seat, agent),
            Action::Shuffle => self.shuffle_teams(actor),
            Action::Start => self.start_play(actor),
            Action::Swap { card } => self.swap(actor, card),
            Action::GiveClue(clue) => self.give_clue(actor, &clue),
            Action::Nod { allow } => self.nod(actor, allow),
            Action::Suggest { card } => self.suggest(actor, card),
            Action::Reveal { card } => self.turn_card(actor, card),
            Action::Pass => self.pass(actor),
            Action::Undo => self.undo_reveal(actor),
            Action::PauseTimer(paused) => self.pause_timer(actor, paused),
            Action::StillHere => self.still_here(),
        }
    }

    /// Moves to a new phase.
    fn go(&mut self, step: Step, keeps_clock: bool) {
        self.progress.step = step;
        self.keeps_clock = keeps_clock;
        self.phase_id += 1;
    }

    fn may_swap(&self) -> bool {
        self.options.has_spare_words
            && !self.play_has_begun
            && matches!(self.progress.step, Step::Briefing | Step::Clue | Step::Guess)
    }

    fn swap(&mut self, actor: Actor, card: u8) -> Result<(), Refusal> {
        require(self.lineup.may_undo(actor), text::REFUSAL_BOARD_ONLY)?;
        require(self.may_swap(), text::REFUSAL_SWAP_TOO_LATE)?;
        require(usize::from(card) < self.words.len(), text::REFUSAL_NO_SUCH_CARD)?;
        self.swapping = Some(card);
        Ok(())
    }

    fn take_words(&mut self, entries: Vec<Entry>) -> Result<(), Refusal> {
        let (ids, mut texts): (Vec<u32>, Vec<String>) = entries.into_iter().map(|entry| (entry.id, entry.text)).unzip();
        let Some(Query::Deal(wanted)) = self.needs() else { return Err(text::REFUSAL_NOT_NOW.into()) };
        require(texts.len() == wanted.count, text::REFUSAL_POOL_TOO_SMALL)?;
        match self.swapping.take() {
            Some(card) => {
                self.words[usize::from(card)] = texts.remove(0);
                self.word_ids[usize::from(card)] = ids[0];
                self.has_swapped = true;
            }
            None => {
                self.words = texts;
                self.word_ids = ids;
                self.go(if self.lineup.is_spoken() { Step::Guess } else { Step::Briefing }, false);
            }
        }
        Ok(())
    }

    fn retune(&mut self, new: Options) {
        let limit_before = self.turn_ms();
        let Options { turn_ms, head_start_ms, undo_steps, .. } = new;
        self.options = Options { turn_ms, head_start_ms, undo_steps, ..self.options };
        self.undo.drain(..self.undo.len().saturating_sub(undo_steps));
        if self.turn_ms() != limit_before && self.progress.step.is_turn() {
            // The turn starts its new time afresh, or a shorter timer would end it on the spot.
            self.go(self.progress.step, false);
        }
    }
}

fn mask_log(log: &mut [LogEntry], mask: Mask) {
    for entry in log {
        if let LogEntry::Clue { clue, .. } = entry {
            mask(&mut clue.word);
        }
    }
}
