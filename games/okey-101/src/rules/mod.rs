//! The rules.

mod board;
mod bot;
mod hand;
mod meld;
mod options;
pub mod rack;
mod reveal;
mod scoring;
mod solver;
#[cfg(test)]
mod tests;
mod tile;
mod view;

use parlour_core::engine::{
    Company, Content, Event, Game, GameCard, Limit, Mask, Phase, Recap, Refusal, Reveal, Rng, RollCall, Seat, Seed,
    Settings, Setup, Viewer, require,
};
use serde::{Deserialize, Serialize};

pub use self::board::{Board, Opening};
pub use self::bot::{Strength, advise};
use self::hand::{Discarded, Hand};
pub use self::meld::{Meld, Shape, Spot};
use self::options::Options;
pub use self::reveal::Moment;
pub use self::scoring::{Finish, HandResult, Line, Sheet};
pub use self::solver::{Aim, best_melds};
pub use self::tile::{Okey, Tile};
pub use self::view::{Player, TurnView, View};
use crate::card::FULL_TABLE;
use crate::{card, text};

const FINE: i32 = 101;
const TALLY_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Draw,
    /// The last player's discard.
    Take,
    /// Returns that discard, with all that was laid since.
    PutBack,
    /// New melds. An opening is laid all at once.
    Lay(Vec<Vec<Tile>>),
    Add {
        tile: Tile,
        meld: u8,
        spot: Spot,
    },
    TakeBack,
    Discard(Tile),
    /// Has seen enough of the score sheet.
    Done,
}

#[derive(Clone, Debug)]
pub struct Okey101 {
    options: Options,
    seed: Seed,
    people: Vec<Seat>,
    gone: Vec<Seat>,
    hand: Hand,
    deals: u32,
    sheet: Sheet,
    /// Set between hands.
    tally: Option<RollCall>,
    is_over: bool,
    phase_id: u32,
}

impl Game for Okey101 {
    const CARD: &'static GameCard = &card::CARD;
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, _: Company) -> u32 {
        6 * settings.get(card::HANDS)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let options = Options::read(setup);
        let count = setup.seats.len();
        require(count >= 2, text::REFUSAL_DAMAGED_SAVE)?;
        Ok(Self {
            options,
            seed: setup.seed,
            people: Seat::all(count).filter(|seat| !setup.seats[seat.index()].bot).collect(),
            gone: Vec::new(),
            hand: Hand::deal(count, Seat(0), options.rising, &mut Rng::new(setup.seed, "hand/0")),
            deals: 1,
            sheet: Sheet { partners: setup.settings.get(card::PARTNERS) && count == FULL_TABLE, hands: Vec::new() },
            tally: None,
            is_over: false,
            phase_id: 0,
        })
    }

    fn phase(&self) -> Phase {
        let progress = Some((self.options.hands.min(self.sheet.hands.len() + 1), self.options.hands));
        let phase = Phase { id: self.phase_id, progress, ..Phase::default() };
        match &self.tally {
            _ if self.is_over => phase,
            Some(waiting) => Phase {
                reveal: Some(self.phase_id),
                limit: Some(if self.is_last_hand() { Limit::NONE } else { Limit::Showing { ms: TALLY_MS } }),
                progress: Some((self.sheet.hands.len(), self.options.hands)),
                awaited: waiting.awaited(None),
                ends_without_absent: true,
                ..phase
            },
            None => Phase {
                private: true,
                awaited: RollCall::of([self.hand.seat]).awaited(self.options.turn_ms),
                // A phone that locks for a moment must not lose its turn.
                ends_without_absent: self.gone.contains(&self.hand.seat),
                ..phase
            },
        }
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        require(!self.is_over, text::REFUSAL_NOT_NOW)?;
        match event {
            Event::Gone(seat) => self.gone.push(seat),
            Event::Back(seat) => self.gone.retain(|gone| *gone != seat),
            event if self.tally.is_some() => self.between_hands(event)?,
            event => self.play(event)?.into_iter().for_each(|last| self.end_turn(&last)),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn reveal(&self, _: Mask) -> Reveal<Moment> {
        self.staged().unwrap_or_default()
    }

    fn recap(&self) -> Option<Recap> {
        self.is_over.then(|| self.summed_up())
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        self.sheet.partners.then_some(seat.0 % 2)
    }

    fn bot(view: &View, viewer: Viewer, _: &dyn Content, rng: &mut Rng) -> Option<Action> {
        let Viewer::Seat(seat) = viewer else { return None };
        match &view.tally {
            Some(waiting) => waiting.contains(&seat).then_some(Action::Done),
            None => advise(view, seat, view.strength, rng),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool {
        self.scramble_secrets(viewer, rng)
    }
}

impl Okey101 {
    fn play(&mut self, event: Event<Action>) -> Result<Option<Discarded>, Refusal> {
        match event {
            Event::Act { actor, action, .. } => {
                require(actor.seat() == Some(self.hand.seat), text::NOT_YOUR_TURN)?;
                self.hand.act(action)
            }
            Event::TimedOut { seat, .. } if seat == self.hand.seat => self.hand.time_out().map(Some),
            Event::PhaseEnded => self.hand.time_out().map(Some),
            _ => Err(text::REFUSAL_NOT_NOW.into()),
        }
    }

    fn end_turn(&mut self, last: &Discarded) {
        let is_out = self.hand.racks[self.hand.seat.index()].is_empty();
        if !is_out && self.hand.board.pairs_openers() == FULL_TABLE {
            self.deal();
        } else if is_out || self.hand.stock.is_empty() {
            self.sheet.enter(&self.hand, last);
            self.tally = Some(RollCall::of(self.people.clone()));
        } else {
            self.hand.pass_turn();
        }
        self.phase_id += 1;
    }

    fn between_hands(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let waiting = self.tally.as_mut().ok_or(text::REFUSAL_NOT_NOW)?;
        let all_ready = match event {
            Event::Act { actor, action: Action::Done, .. } => waiting.tick_actor(actor)?,
            Event::TimedOut { seat, .. } if waiting.awaits(seat) => waiting.tick(seat),
            Event::PhaseEnded => true,
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        };
        if all_ready {
            self.is_over = self.is_last_hand();
            self.phase_id += 1;
            if !self.is_over {
                self.deal();
            }
        }
        Ok(())
    }

    fn is_last_hand(&self) -> bool {
        self.sheet.hands.len() >= self.options.hands
    }

    fn deal(&mut self) {
        let count = self.hand.racks.len();
        let mut rng = Rng::new(self.seed, &format!("hand/{}", self.deals));
        self.hand = Hand::deal(count, Seat((self.sheet.hands.len() % count) as u8), self.options.rising, &mut rng);
        (self.deals, self.tally) = (self.deals + 1, None);
    }
}
