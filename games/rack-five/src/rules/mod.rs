//! The rules.

mod attempt;
pub mod boards;
mod bot;
mod category;
pub mod challenge;
pub mod daily;
mod hand;
mod hint;
mod recap;
mod reveal;
pub mod ruleset;
mod run;
mod scorecard;
mod search;
mod sheet;
#[cfg(test)]
mod tests;
mod tiles;
mod turns;
mod view;

use parlour_core::engine::{
    Answer, Awaited, Company, Content, Event, Game, GameCard, Highlight, Key, Limit, Mask, Origin, Phase, Query, Recap,
    Refusal, Reveal, Rng, RollCall, Scorecard, Seat, Settings, Setup, Skill, Thought, Viewer, from_json, require,
    to_json,
};
use parlour_core::packs::dictionary::Dictionary;
use serde::{Deserialize, Serialize};

pub use self::category::{Category, MIN_LETTERS, Ranks, SLOTS, rank, ranks_of};
use self::challenge::Challenger;
pub use self::hand::{Hand, Power, Spelling, Word};
pub use self::hint::{HINT_ORDER, hint};
pub use self::recap::{Detail, Record};
pub use self::reveal::{Moment, TurnedHand};
pub use self::ruleset::{Ruleset, VARIANTS};
pub use self::run::{Move, Run};
pub use self::search::Search;
pub use self::sheet::{Sheet, Totals, Turn, money_word};
pub use self::tiles::{BLANK, Tile, letter_value, word_value};
pub use self::view::{Own, Reply, Standing, View};
use crate::{card, text};

/// With company, the time after zero in which to choose a row.
const GRACE_MS: u32 = 20_000;
const REVEAL_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The first tap, which a lone player's clock waits for.
    Begin,
    Move(Move),
    Hint {
        length: u8,
    },
    /// The page went to the background.
    Interrupt,
    /// Done with the turn's results.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Play,
    Reveal,
    Over,
}

/// What a player wants of the dictionary.
#[derive(Clone, Debug)]
enum Question {
    Word(Spelling, String),
    Hint(usize),
}

#[derive(Clone, Debug)]
struct Player {
    run: Run,
    is_bot: bool,
    question: Option<Question>,
    reply: Option<(u32, Reply)>,
    /// The words that this turn's hints found.
    hinted: Vec<String>,
    /// The time of this turn's latest action.
    at_ms: u32,
    log: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct RackFive {
    code: String,
    rules: Ruleset,
    skill: Skill,
    alone: bool,
    /// Some device holds more than one seat.
    is_shared: bool,
    is_on_one_device: bool,
    /// The room gave more time than the rules do, so the run is ranked apart.
    is_eased: bool,
    challenger: Option<Challenger>,
    players: Vec<Player>,
    turn: usize,
    step: Step,
    waiting: RollCall,
    clock_waits: bool,
}

impl Game for RackFive {
    const CARD: &'static GameCard = &card::CARD;
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        let rules = Ruleset::read(&settings.settled(card::SETTINGS, company), "");
        let sittings = if company.passed { company.people } else { 1 };
        // Few turns use all their time.
        (rules.turn_seconds.unwrap_or(180) * 2 / 3 * (rules.turns * sittings) as u32).div_ceil(60)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let code = setup
            .origin
            .map_or_else(|| Origin::new_code(Self::CARD.seed_prefix, setup.seed), |origin| origin.code.clone());
        let rules = Ruleset::read(setup.settings, &code);
        let players = setup.seats.iter().map(|seat| Player {
            run: Run::new(&rules, &code),
            is_bot: seat.bot,
            question: None,
            reply: None,
            hinted: Vec::new(),
            at_ms: 0,
            log: Vec::new(),
        });
        let alone = setup.company().people == 1;
        let mut game = Self {
            players: players.collect(),
            challenger: setup.origin.and_then(|origin| challenge::read(&rules, origin, None).ok()),
            code,
            rules,
            skill: setup.settings.get(Key::SKILL),
            alone,
            is_shared: setup.has_shared_device(),
            is_on_one_device: alone || setup.company().passed,
            is_eased: false,
            turn: 1,
            step: Step::Play,
            waiting: RollCall::default(),
            clock_waits: alone,
        };
        game.open_turn();
        Ok(game)
    }

    fn phase(&self) -> Phase {
        let playing = self.step == Step::Play;
        let awaited = |seat: &Seat| {
            let player = &self.players[seat.index()];
            let turn_ms = self.rules.turn_seconds.filter(|_| playing).map(|seconds| seconds * 1000);
            let limit_ms = if player.run.hand.expired {
                turn_ms.filter(|_| !self.alone || player.is_bot).map(|ms| ms + GRACE_MS)
            } else {
                turn_ms
            };
            Awaited {
                seat: *seat,
                limit_ms,
                running: (!self.clock_waits || player.is_bot) && player.question.is_none(),
            }
        };
        Phase {
            id: (3 * self.turn + self.step as usize) as u32,
            private: playing,
            limit: (self.step == Step::Reveal && !self.alone).then_some(Limit::Thinking { ms: REVEAL_MS }),
            reveal: (self.step == Step::Reveal && !self.alone).then_some(self.turn as u32),
            awaited: self.waiting.waiting().iter().map(awaited).collect(),
            ends_without_absent: true,
            progress: Some((self.turn, self.rules.turns)),
            ..Phase::default()
        }
    }

    fn needs(&self) -> Option<Query> {
        self.players.iter().any(|player| player.question.is_some()).then_some(Query::Study)
    }

    /// For each player, the word that was asked about if it is one, or the hint.
    fn study(&self, content: &dyn Content) -> Option<String> {
        let dictionary = Dictionary::of(content)?;
        let answer = |player: &Player| match player.question.as_ref()? {
            Question::Word(_, text) => dictionary.has(text).then(|| text.clone()),
            Question::Hint(length) => hint(&dictionary, &player.run.hand, *length, &player.hinted),
        };
        Some(to_json(&self.players.iter().map(answer).collect::<Vec<_>>()))
    }

    fn code(&self) -> Option<String> {
        Some(self.code.clone())
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        require(self.step != Step::Over, text::REFUSAL_GAME_OVER)?;
        match (self.step, event) {
            (Step::Play, Event::Act { actor, action, elapsed_ms }) => {
                self.act(self.waiting.expect(actor)?, action, elapsed_ms)?
            }
            (Step::Play, Event::TimedOut { seat, .. }) if self.waiting.awaits(seat) => self.time_out(seat),
            (Step::Play, Event::PhaseEnded) => {
                self.waiting.waiting().to_vec().into_iter().for_each(|seat| self.score_for(seat))
            }
            (Step::Play, Event::Answered(Answer::Found(found))) => {
                self.take_answers(from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?)
            }
            (Step::Play, Event::Interrupted) => {
                self.waiting.waiting().to_vec().into_iter().for_each(|seat| self.interrupt(seat))
            }
            (Step::Reveal, Event::Act { actor, action: Action::Next, .. }) => {
                if self.waiting.tick_actor(actor)? {
                    self.next_turn();
                }
            }
            (Step::Reveal, Event::TimedOut { seat, .. }) if self.waiting.awaits(seat) => {
                if self.waiting.tick(seat) {
                    self.next_turn();
                }
            }
            (_, Event::Eased) if !self.is_eased && self.rules.turn_seconds.is_some() => self.is_eased = true,
            (Step::Reveal, Event::PhaseEnded) => self.next_turn(),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn mask_view(view: &mut View, mask: Mask) {
        for standing in &mut view.standings {
            let revealed = standing.revealed.iter_mut().flat_map(|turn| &mut turn.words);
            standing.words.iter_mut().chain(revealed).for_each(mask);
        }
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.placings.iter_mut().flat_map(|placing| &mut placing.filters).for_each(|(_, value)| mask(value));
        recap.mask(mask, |detail: &mut Detail| {
            detail.runs.iter_mut().flat_map(|run| &mut run.log).for_each(mask);
            let rival = detail.challenger.iter_mut().map(|rival| &mut rival.sheet);
            let sheets = detail.runs.iter_mut().map(|run| &mut run.sheet).chain(rival);
            sheets.flat_map(|sheet| &mut sheet.turns).flat_map(|turn| &mut turn.words).for_each(mask);
        });
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn highlight(&self) -> Option<Highlight> {
        let people = Seat::all(self.players.len()).zip(&self.players).filter(|(_, player)| !player.is_bot);
        let turns = people.flat_map(|(seat, player)| player.run.sheet.turns.iter().map(move |turn| (seat, turn)));
        Highlight::longest_word(turns.flat_map(|(seat, turn)| turn.words.iter().map(move |word| (seat, word.as_str()))))
    }

    fn scorecard(recap: &Recap, seat: Seat) -> Option<Scorecard> {
        scorecard::of(recap, seat)
    }

    fn recap(&self) -> Option<Recap> {
        (self.step == Step::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        bot::choose(view, viewer, content, rng)
    }

    fn ponder(view: &View, viewer: Viewer) -> Option<Thought<Action>> {
        bot::ponder(view, viewer)
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}
