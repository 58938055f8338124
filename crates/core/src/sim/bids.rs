//! A tiny game for tests alone: simultaneous, timed, and with a secret.
//!
//! Each round everybody seals a bid from 1 to 9. The highest scores a point, and the quicker wins a tie.

use std::cell::Cell;
use std::cmp::Reverse;
use std::task::Poll;

use serde::{Deserialize, Serialize};

use crate::engine::{
    Awaited, Company, Content, Event, Game, GameCard, GameId, Key, LateJoin, Limit, Mask, Phase, Recap, Refusal,
    Reveal, Rng, Seat, Seed, SettingKind, Settings, Setup, Text, Thought, Viewer, placings_by_score, require,
};
use crate::text;

/// Deliberate faults, to prove that the simulator's checks can fail.
pub mod flaw {
    pub const NONE: u8 = 0;
    pub const SHOWS_BIDS: u8 = 1;
    pub const TELLS_IN_REFUSAL: u8 = 2;
    pub const REFUSAL_SCORES: u8 = 3;
    pub const SCRAMBLES_NOTHING: u8 = 4;
    pub const IMPURE: u8 = 5;
    pub const NEVER_ENDS: u8 = 6;
    pub const NEW_PHASE_EACH_BID: u8 = 7;
    pub const SPY_GOES_FIRST: u8 = 8;
    /// No fault: its bots take three slices for a move.
    pub const SLOW_BOTS: u8 = 9;
}

const BID_MS: u32 = 10_000;
const REVEAL_MS: u32 = 2000;

#[derive(Clone, Debug)]
pub struct Bids<const FLAW: u8 = { flaw::NONE }> {
    rounds: u32,
    /// Even while bidding, odd while the bids are on show.
    step: u32,
    /// For the seats in this round: the bid and the time that it took. A seat that timed out bid 0.
    bids: Vec<Option<(u8, u32)>>,
    scores: Vec<i32>,
    /// A secret role with no powers.
    spy: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BidsView {
    pub revealing: bool,
    pub done: Vec<bool>,
    pub bids: Vec<Option<(u8, u32)>>,
    pub scores: Vec<i32>,
}

thread_local!(static OUTSIDE_WORLD: Cell<i32> = const { Cell::new(0) });

impl<const FLAW: u8> Bids<FLAW> {
    fn is_revealing(&self) -> bool {
        self.step % 2 == 1
    }

    fn may_see(&self, viewer: Viewer, seat: Seat) -> bool {
        self.is_revealing() || viewer == Viewer::Seat(seat) || viewer == Viewer::Spectator { secrets: true }
    }

    fn seal(&mut self, seat: Option<Seat>, bid: u8, elapsed_ms: u32) -> Result<(), Refusal> {
        let Some(seat) = seat.filter(|seat| self.phase().awaits(*seat)) else {
            self.scores[0] += i32::from(FLAW == flaw::REFUSAL_SCORES);
            let hint = (FLAW == flaw::TELLS_IN_REFUSAL).then(|| format!("{:?}", self.bids));
            return Err(Refusal::new(text::REFUSAL_NOT_NOW).with(hint.unwrap_or_default()));
        };
        self.bids[seat.index()] = Some((bid, elapsed_ms));
        if self.bids.iter().all(Option::is_some) {
            self.reveal();
        }
        Ok(())
    }

    fn reveal(&mut self) {
        let merit = |bid: &Option<(u8, u32)>| bid.map(|(bid, elapsed_ms)| (bid, Reverse(elapsed_ms)));
        let best = self.bids.iter().map(merit).max().flatten().filter(|(bid, _)| *bid > 0);
        for (score, bid) in self.scores.iter_mut().zip(&self.bids) {
            *score += i32::from(best.is_some() && merit(bid) == best);
        }
        if FLAW == flaw::IMPURE {
            self.scores[0] += OUTSIDE_WORLD.replace(OUTSIDE_WORLD.get() + 1);
        }
        self.step += 1;
    }
}

const ROUNDS: Key<u32> = Key::number("rounds", SettingKind::Count { min: 1, max: 9, step: 1, default: 2 });

impl<const FLAW: u8> Game for Bids<FLAW> {
    const CARD: &'static GameCard = &GameCard {
        id: GameId::new("bids"),
        min_players: 2,
        max_players: 6,
        min_people: 2,
        max_passing: 6,
        settings: &[ROUNDS.setting, Key::bots(2).setting],
        late_join: LateJoin::Seat,
        grace_ms: 20_000,
        ..GameCard::USUAL
    };
    type Action = u8;
    type View = BidsView;
    type Moment = ();

    fn minutes(_: &Settings, _: Company) -> u32 {
        1
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let seats = setup.seats.len();
        Ok(Self {
            rounds: setup.settings.get(ROUNDS),
            step: 0,
            bids: vec![None; seats],
            scores: vec![0; seats],
            spy: Seat(0),
        })
    }

    fn phase(&self) -> Phase {
        if self.is_revealing() {
            return Phase { id: self.step, limit: Some(Limit::Showing { ms: REVEAL_MS }), ..Phase::default() };
        }
        let waiting = Seat::all(self.bids.len()).filter(|seat| self.bids[seat.index()].is_none());
        let spy_waits = FLAW == flaw::SPY_GOES_FIRST && self.bids[self.spy.index()].is_none();
        let awaited = waiting
            .filter(|seat| !spy_waits || *seat == self.spy)
            .map(|seat| Awaited { seat, limit_ms: Some(BID_MS), running: true })
            .collect();
        let sealed = if FLAW == flaw::NEW_PHASE_EACH_BID { self.bids.iter().flatten().count() as u32 } else { 0 };
        Phase { id: self.step + 100 * sealed, private: true, awaited, ends_without_absent: true, ..Phase::default() }
    }

    fn apply(&mut self, event: Event<u8>) -> Result<(), Refusal> {
        match event {
            Event::Act { actor, action, elapsed_ms } => {
                require((1..=9).contains(&action), text::REFUSAL_UNREADABLE)?;
                self.seal(actor.seat(), action, elapsed_ms)?;
            }
            Event::TimedOut { seat, draft } => self.seal(Some(seat), draft.unwrap_or(0).min(9), BID_MS)?,
            Event::PhaseEnded if self.is_revealing() => {
                self.step += 1;
                self.bids = vec![None; self.scores.len()];
            }
            Event::PhaseEnded => self.reveal(),
            Event::Joined(_) => self.scores.push(0),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> BidsView {
        let shown =
            |seat: Seat| self.bids[seat.index()].filter(|_| self.may_see(viewer, seat) || FLAW == flaw::SHOWS_BIDS);
        BidsView {
            revealing: self.is_revealing(),
            done: self.bids.iter().map(Option::is_some).collect(),
            bids: Seat::all(self.bids.len()).map(shown).collect(),
            scores: self.scores.clone(),
        }
    }

    fn reveal(&self, _: Mask) -> Reveal<()> {
        Reveal::default()
    }

    fn recap(&self) -> Option<Recap> {
        (self.step >= 2 * self.rounds && FLAW != flaw::NEVER_ENDS).then(|| {
            let placings = placings_by_score(&self.scores, |_| Vec::new());
            let summary = Text::new("bids").into();
            Recap {
                placings,
                awards: Vec::new(),
                summary,
                search_words: Vec::new(),
                filters: Vec::new(),
                detail: String::new(),
            }
        })
    }

    fn bot(view: &BidsView, viewer: Viewer, _: &dyn Content, rng: &mut Rng) -> Option<u8> {
        let Viewer::Seat(seat) = viewer else { return None };
        (!view.revealing && view.done.get(seat.index()) == Some(&false)).then(|| 1 + rng.below(9) as u8)
    }

    fn ponder(view: &BidsView, viewer: Viewer) -> Option<Thought<u8>> {
        let view = view.clone();
        let mut slices = 0..2;
        (FLAW == flaw::SLOW_BOTS).then(|| {
            Thought::new(move |content| match slices.next() {
                Some(_) => Poll::Pending,
                None => Poll::Ready(Self::bot(&view, viewer, content, &mut Rng::new(Seed::from_number(1), "bid"))),
            })
        })
    }

    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        let is_sealed = self.step.is_multiple_of(2) && viewer != Viewer::Spectator { secrets: true };
        let secret = |seat: &Seat| is_sealed && self.bids[seat.index()].is_some() && viewer != Viewer::Seat(*seat);
        let secrets: Vec<Seat> = Seat::all(self.bids.len()).filter(secret).collect();
        for seat in secrets.iter().filter(|_| FLAW != flaw::SCRAMBLES_NOTHING) {
            self.bids[seat.index()] = self.bids[seat.index()].map(|(bid, elapsed_ms)| (bid % 9 + 1, elapsed_ms + 1));
        }
        if FLAW == flaw::SPY_GOES_FIRST {
            self.spy = Seat(1 - self.spy.0);
            return true;
        }
        !secrets.is_empty()
    }
}
