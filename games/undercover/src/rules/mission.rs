//! A mission: two sides on one board, each with its own key, find all the agents together. Clues are spoken.

use parlour_core::engine::aloud::Circle;
use parlour_core::engine::{
    Answer, Awaited, Company, Content, Deal, Event, Game, GameCard, Language, Limit, Mask, Phase, Phrase, Placing,
    Query, Recap, Refusal, Reveal, Rng, Seat, Settings, Setup, Viewer, require, to_json,
};
use serde::{Deserialize, Serialize};

use super::Colour::{self, Agent, Assassin, Bystander};
use super::options::Options;
use super::reveal::{BOARD_MS, KEY_MS};
use super::{ENDING_MS, GROUP_CAP, Moment};
use crate::{card, text};

/// How many cards are what on each side's key. Each side has nine agents and three assassins.
const PAIRS: [(usize, [Colour; 2]); 9] = [
    (3, [Agent, Agent]),
    (5, [Agent, Bystander]),
    (5, [Bystander, Agent]),
    (1, [Agent, Assassin]),
    (1, [Assassin, Agent]),
    (1, [Assassin, Assassin]),
    (1, [Assassin, Bystander]),
    (1, [Bystander, Assassin]),
    (7, [Bystander, Bystander]),
];
pub const AGENTS: usize = 15;
const FOR_AN_AGENT: i32 = 100;
const FOR_A_SPARE_TURN: i32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Guess(u8),
    EndTurn,
}

/// A card that was tried against one side's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub card: u8,
    pub giver: u8,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Done,
    Assassin,
    OutOfTurns,
}

/// All that everybody knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub language: Language,
    pub circle: Circle,
    pub words: Vec<String>,
    pub guesses: Vec<Guess>,
    /// The side whose clue it is.
    pub giver: u8,
    /// This one included.
    pub turns_left: u32,
    pub fate: Option<Fate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    /// By side: the keys of those on the viewer's device.
    pub keys: [Option<Vec<Colour>>; 2],
    pub may_guess: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub board: Board,
    pub key: Vec<Colour>,
}

#[derive(Clone, Debug)]
pub struct Mission {
    board: Board,
    key: Vec<[Colour; 2]>,
    /// By seat.
    devices: Vec<u32>,
    is_grouped: bool,
    is_over: bool,
    phase_id: u32,
}

impl Board {
    pub fn found(&self) -> usize {
        self.guesses.iter().filter(|guess| guess.colour == Agent).count()
    }

    /// What a card has turned out to be, as far as it matters for this side's clues.
    pub fn shown(&self, card: u8, giver: u8) -> Option<Colour> {
        let counts = |guess: &&Guess| guess.card == card && (guess.giver == giver || guess.colour != Bystander);
        self.guesses.iter().rfind(counts).map(|guess| guess.colour)
    }

    pub fn side(&self, side: u8) -> Vec<Seat> {
        self.circle.members(Seat(side))
    }
}

impl Game for Mission {
    const CARD: &'static GameCard = &card::CARD;
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, _: Company) -> u32 {
        settings.get(card::TURNS) * 5 / 3
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        if setup.seats.len() < 2 {
            return Err(Refusal::new(text::REFUSAL_TOO_FEW_PLAYERS).with(2));
        }
        let options = Options::read(setup.settings);
        let mut key: Vec<[Colour; 2]> = PAIRS.iter().flat_map(|(count, pair)| vec![*pair; *count]).collect();
        Rng::new(setup.seed, "key").shuffle(&mut key);
        let board = Board {
            language: options.language,
            circle: Circle::in_teams(setup.seats.len(), 2),
            words: Vec::new(),
            guesses: Vec::new(),
            giver: 0,
            turns_left: setup.settings.get(card::TURNS),
            fate: None,
        };
        let devices = setup.seats.iter().map(|seat| seat.device).collect();
        Ok(Self { board, key, devices, is_grouped: options.grouped, is_over: false, phase_id: 0 })
    }

    fn phase(&self) -> Phase {
        let guessers = self.board.side(1 - self.board.giver);
        // A shared device has keys to show only while one of its seats is awaited.
        let is_awaited = |seat: &Seat| guessers.contains(seat) || self.sharing(*seat).count() > 1;
        let awaited = self.board.circle.seats().filter(|seat| self.board.fate.is_none() && is_awaited(seat));
        Phase {
            id: self.phase_id,
            private: true,
            keeps_curtain: true,
            reveal: self.is_over.then_some(0),
            limit: self.board.fate.filter(|_| !self.is_over).map(|_| Limit::Showing { ms: ENDING_MS }),
            awaited: awaited.map(Awaited::untimed).collect(),
            ..Phase::default()
        }
    }

    fn needs(&self) -> Option<Query> {
        self.board.words.is_empty().then(|| {
            let pool = card::WORDS.pool(self.board.language);
            let group_cap = self.is_grouped.then_some(GROUP_CAP);
            Query::Deal(Deal { keeps_apart: true, ..Deal::new(pool, self.key.len(), group_cap) })
        })
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        require(!self.is_over, text::REFUSAL_GAME_OVER)?;
        match (event, self.board.words.is_empty()) {
            (Event::Answered(Answer::Dealt(entries)), true) => {
                require(entries.len() == self.key.len(), text::REFUSAL_POOL_TOO_SMALL)?;
                self.board.words = entries.into_iter().map(|entry| entry.text).collect();
            }
            (Event::Act { actor, action, .. }, false) => {
                require(self.may_guess(actor.viewer), text::REFUSAL_NOT_YOUR_TURN)?;
                match action {
                    Action::Guess(card) => self.guess(card)?,
                    Action::EndTurn => self.end_turn(),
                }
            }
            (Event::PhaseEnded, false) if self.board.fate.is_some() => {
                self.is_over = true;
                self.phase_id += 1;
            }
            (Event::PhaseEnded, false) => self.end_turn(),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let key =
            |side: u8| self.knows(viewer, side).then(|| self.key.iter().map(|pair| pair[usize::from(side)]).collect());
        View { board: self.board.clone(), keys: [0, 1].map(key), may_guess: self.may_guess(viewer) }
    }

    fn reveal(&self, _: Mask) -> Reveal<Moment> {
        let Board { language, words, guesses, .. } = self.board.clone();
        let earlier = guesses.iter().filter(|guess| guess.colour != Bystander).map(|guess| (guess.card, guess.colour));
        let mut reveal = Reveal::default();
        reveal.add(BOARD_MS, Moment::Board { words, language, earlier: earlier.collect() });
        reveal.add(KEY_MS, Moment::Key(self.both_keys()));
        reveal
    }

    fn recap(&self) -> Option<Recap> {
        let board = &self.board;
        let fate = board.fate.filter(|_| self.is_over)?;
        let (summary, spare_turns) = match fate {
            Fate::Done => (text::MISSION_DONE, board.turns_left - 1),
            Fate::Assassin => (text::MISSION_ASSASSIN, 0),
            Fate::OutOfTurns => (text::MISSION_OUT_OF_TURNS, 0),
        };
        let score = FOR_AN_AGENT * board.found() as i32 + FOR_A_SPARE_TURN * spare_turns.cast_signed();
        let recap = Recap {
            placings: board.circle.seats().map(|seat| Placing { seat, rank: 1, score, filters: Vec::new() }).collect(),
            awards: Vec::new(),
            summary: Phrase::new(summary).with(board.found()),
            search_words: board.words.clone(),
            filters: Vec::new(),
            detail: to_json(&Detail { board: board.clone(), key: self.both_keys() }),
        };
        Some(recap.played_together(fate == Fate::Done))
    }

    fn bot(view: &View, _: Viewer, _: &dyn Content, rng: &mut Rng) -> Option<Action> {
        let board = &view.board;
        let open: Vec<u8> =
            (0..board.words.len() as u8).filter(|card| board.shown(*card, board.giver).is_none()).collect();
        let guess = rng.pick(&open).copied().filter(|_| !rng.one_in(3));
        view.may_guess.then(|| guess.map_or(Action::EndTurn, Action::Guess))
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        let unknown: Vec<u8> = (0..2).filter(|side| !self.is_over && !self.knows(viewer, *side)).collect();
        for (pair, side) in self.key.iter_mut().zip(unknown.iter().cycle()) {
            let colour = &mut pair[usize::from(*side)];
            *colour = if *colour == Agent { Bystander } else { Agent };
        }
        !unknown.is_empty()
    }
}

impl Mission {
    /// The seats on the same device, this one included.
    fn sharing(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.board.circle.seats().filter(move |other| self.devices.get(other.index()) == self.devices.get(seat.index()))
    }

    fn knows(&self, viewer: Viewer, side: u8) -> bool {
        match viewer {
            Viewer::Seat(seat) => self.sharing(seat).any(|other| self.board.circle.side_of(other) == Seat(side)),
            Viewer::Spectator { secrets } => secrets,
            Viewer::Table => false,
        }
    }

    /// On a shared device any seat taps for the guessers.
    fn may_guess(&self, viewer: Viewer) -> bool {
        let has_guesser = matches!(viewer, Viewer::Seat(_)) && self.knows(viewer, 1 - self.board.giver);
        self.board.fate.is_none() && !self.board.words.is_empty() && (has_guesser || viewer == Viewer::Table)
    }

    fn both_keys(&self) -> Vec<Colour> {
        let colour = |(card, pair): (u8, &[Colour; 2])| {
            let met = self.board.shown(card, self.board.giver).filter(|colour| *colour == Assassin);
            met.or([Agent, Assassin].into_iter().find(|colour| pair.contains(colour))).unwrap_or(Bystander)
        };
        (0..).zip(&self.key).map(colour).collect()
    }

    fn guess(&mut self, card: u8) -> Result<(), Refusal> {
        let giver = self.board.giver;
        let colour = self.key.get(usize::from(card)).ok_or(text::REFUSAL_NO_SUCH_CARD)?[usize::from(giver)];
        require(self.board.shown(card, giver).is_none(), text::REFUSAL_ALREADY_REVEALED)?;
        self.board.guesses.push(Guess { card, giver, colour });
        match colour {
            Assassin => self.end(Fate::Assassin),
            Agent if self.board.found() == AGENTS => self.end(Fate::Done),
            Agent if self.has_agents(giver) => {}
            _ => self.end_turn(),
        }
        Ok(())
    }

    fn has_agents(&self, side: u8) -> bool {
        (0..)
            .zip(&self.key)
            .any(|(card, pair)| pair[usize::from(side)] == Agent && self.board.shown(card, side).is_none())
    }

    /// A side whose agents are all found gives no more clues.
    fn end_turn(&mut self) {
        self.board.turns_left -= 1;
        self.phase_id += 1;
        if self.board.turns_left == 0 {
            self.end(Fate::OutOfTurns);
        } else if self.has_agents(1 - self.board.giver) {
            self.board.giver = 1 - self.board.giver;
        }
    }

    fn end(&mut self, fate: Fate) {
        self.board.fate = Some(fate);
        self.phase_id += 1;
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::engine::{Actor, Entry, SeatInfo, Seed};

    use super::*;

    fn dealt(devices: [u32; 2]) -> Mission {
        let seats = devices.map(|device| SeatInfo { name: String::new(), device, last_position: None, bot: false });
        let settings = Settings::default();
        let seed = Seed::from_number(1);
        let setup =
            Setup { edition: 1, version: 2, settings: &settings, seats: &seats, has_table: false, seed, origin: None };
        let mut mission = Mission::start(setup).unwrap();
        let words = (0..25).map(|number| Entry::new(number, &format!("word{number}")));
        mission.apply(Event::Answered(Answer::Dealt(words.collect()))).unwrap();
        mission
    }

    fn try_card(mission: &mut Mission, is_wanted: impl Fn([Colour; 2]) -> bool) {
        let giver = mission.board.giver;
        let card = (0..25)
            .find(|card| is_wanted(mission.key[usize::from(*card)]) && mission.board.shown(*card, giver).is_none());
        let actor = Actor { viewer: Viewer::Seat(Seat(1 - giver)), host: false };
        mission.apply(Event::Act { actor, action: Action::Guess(card.unwrap()), elapsed_ms: 0 }).unwrap();
    }

    fn result(mut mission: Mission) -> (Option<bool>, i32) {
        mission.apply(Event::PhaseEnded).unwrap();
        let recap = mission.recap().unwrap();
        (recap.won_together(), recap.placings[0].score)
    }

    #[test]
    fn fifteen_agents_win_it_and_spare_turns_pay() {
        let mut mission = dealt([0, 1]);
        (0..9).for_each(|_| try_card(&mut mission, |[first, _]| first == Agent));
        (0..6).for_each(|_| try_card(&mut mission, |[_, second]| second == Agent));
        assert_eq!(result(mission), (Some(true), 1500 + 7 * 200));
    }

    #[test]
    fn a_card_is_judged_by_the_key_of_whoever_gave_the_clue() {
        let mut mission = dealt([0, 1]);
        try_card(&mut mission, |pair| pair == [Bystander, Agent]);
        try_card(&mut mission, |pair| pair == [Bystander, Agent]);
        assert_eq!(mission.board.guesses[0].card, mission.board.guesses[1].card);
        try_card(&mut mission, |pair| pair == [Agent, Assassin]);
        assert_eq!(result(mission), (Some(false), 100));
    }

    #[test]
    fn it_is_lost_after_nine_turns() {
        let mut mission = dealt([0, 1]);
        (0..8).for_each(|_| mission.apply(Event::PhaseEnded).unwrap());
        assert_eq!(mission.board.fate, None);
        mission.apply(Event::PhaseEnded).unwrap();
        assert_eq!(result(mission), (Some(false), 0));
    }

    #[test]
    fn a_phone_gets_only_the_keys_of_those_who_hold_it() {
        let keys = |devices, viewer| dealt(devices).view(viewer).keys.map(|key| key.is_some());
        assert_eq!(keys([0, 1], Viewer::Seat(Seat(1))), [false, true]);
        assert_eq!(keys([0, 0], Viewer::Seat(Seat(1))), [true, true]);
        assert_eq!(keys([0, 0], Viewer::Table), [false, false]);
    }
}
