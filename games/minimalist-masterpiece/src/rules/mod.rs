//! The rules.

pub mod aloud;
mod options;
mod reveal;
mod scoring;
#[cfg(test)]
mod tests;
mod view;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::stroke::{CANVAS, COLOURS, MAX_PRESSURE, WIDTHS};
pub use parlour_core::engine::stroke::{Point, Stroke};
use parlour_core::engine::{
    Actor, Answer, Attachment, Company, Content, Dealing, Event, Game, GameCard, GameEntry, Highlight, Key, Level,
    Mask, Phase, Query, Recap, Refusal, Reveal, Rng, RoundStep, Rounds, SECOND_EDITION, Seat, Settings, Setup, Timed,
    Viewer, require,
};
use serde::{Deserialize, Serialize};

use self::options::Options;
pub use self::reveal::{Moment, Sold};
pub use self::scoring::{Detail, RoundResult, Sale, Takings};
pub use self::view::{Lot, View};
use crate::card::SUBJECTS;
use crate::{card, text};

pub const GALLERY: RoundStep = RoundStep::After(0);
pub const AUCTION: RoundStep = RoundStep::After(1);
pub const SOLD: RoundStep = RoundStep::After(2);
const INTRO_MS: u32 = 3000;
const GALLERY_MS: u32 = 15_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Draw(Stroke),
    Undo,
    /// `lot` is a place in the gallery. Fewer than zero coins take some back.
    Bid {
        lot: u8,
        coins: i32,
    },
    Done,
    /// Only ever a draft: the stroke under the finger, which counts if time runs out.
    /// `place` keeps it from counting twice.
    Drawing {
        place: u8,
        stroke: Stroke,
    },
}

#[derive(Clone, Debug)]
struct Work {
    artist: Seat,
    strokes: Vec<Stroke>,
    picture: Attachment,
    /// By seat.
    bids: Vec<i32>,
}

#[derive(Clone, Debug)]
pub struct MinimalistMasterpiece {
    options: Options,
    flow: Rounds,
    /// On a shared device people bid in turn, and the last would know every other bid.
    bids_are_sealed: bool,
    dealing: Dealing,
    /// By round, in the gallery's order.
    works: Vec<Vec<Work>>,
    results: Vec<RoundResult>,
}

impl Game for MinimalistMasterpiece {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Sketch>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        company.minutes(settings.get(card::ROUNDS), 3 + settings.get(card::TIME) + settings.get(card::AUCTION_TIME), 32)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let options = Options::read(setup.settings);
        let total = setup.settings.get(card::ROUNDS) as usize;
        let players = setup.seats.len();
        let mut rng = Rng::new(setup.seed, "gallery");
        let blank = |artist| Work {
            artist,
            strokes: Vec::new(),
            picture: Attachment::of(&Vec::<Stroke>::new()),
            bids: vec![0; players],
        };
        let hang = |_| {
            let mut works: Vec<Work> = Seat::all(players).map(blank).collect();
            rng.shuffle(&mut works);
            works
        };
        Ok(Self {
            options,
            flow: Rounds::new(setup, total),
            bids_are_sealed: setup.has_shared_device(),
            dealing: dealing(setup, total, false),
            works: (0..total).map(hang).collect(),
            results: Vec::new(),
        })
    }

    fn phase(&self) -> Phase {
        self.flow.phase(match self.flow.step {
            RoundStep::Intro => Timed::showing(INTRO_MS),
            RoundStep::Play => Timed::Each { ms: self.options.time_ms },
            GALLERY => Timed::showing(GALLERY_MS),
            AUCTION => Timed::Each { ms: self.options.auction_ms },
            SOLD => Timed::Reveal,
            _ => Timed::Together(None),
        })
    }

    fn needs(&self) -> Option<Query> {
        self.dealing.query()
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_over = match event {
            Event::Answered(Answer::Dealt(entries)) => self.dealing.take(entries)?,
            Event::Act { actor, action, .. } => self.act(actor, action)?,
            Event::TimedOut { seat, draft: Some(Action::Drawing { place, stroke }) }
                if self.flow.is_answering(seat) =>
            {
                if self.work_of(seat).is_some_and(|work| work.strokes.len() == usize::from(place)) {
                    self.redraw(seat, Some(stroke)).ok();
                }
                self.flow.waiting.tick(seat)
            }
            other => self.flow.follow(&other)?,
        };
        if is_over {
            self.flow.advance(3);
            if self.flow.step == SOLD {
                self.results.push(self.sell());
            }
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn attachments(&self, viewer: Viewer) -> Vec<Attachment> {
        self.view_for(viewer).lots.into_iter().map(|lot| lot.picture).collect()
    }

    fn reveal(&self, _: Mask) -> Reveal<Moment> {
        self.staged().unwrap_or_default()
    }

    fn highlight(&self) -> Option<Highlight> {
        self.dearest_work()
    }

    fn recap(&self) -> Option<Recap> {
        (self.flow.step == RoundStep::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, _: &dyn Content, rng: &mut Rng) -> Option<Action> {
        view.flow.awaits(viewer).then_some(())?;
        let lot = rng.below(view.lots.len().max(1));
        match view.flow.step {
            RoundStep::Intro | SOLD => None,
            RoundStep::Play if view.strokes_left > 0 && !rng.one_in(5) => Some(Action::Draw(scribble(rng))),
            AUCTION if view.coins >= view.step => {
                let steps = 1 + rng.below((view.coins / view.step) as usize) as i32;
                (!view.lots.get(lot)?.is_own).then_some(Action::Bid { lot: lot as u8, coins: steps * view.step })
            }
            _ => Some(Action::Done),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

impl MinimalistMasterpiece {
    fn work_of(&self, artist: Seat) -> Option<&Work> {
        self.works[self.flow.round].iter().find(|work| work.artist == artist)
    }

    fn coins_left(&self, seat: Seat) -> i32 {
        self.options.coins - self.works[self.flow.round].iter().map(|work| work.bids[seat.index()]).sum::<i32>()
    }

    /// Says whether the step is over.
    fn act(&mut self, actor: Actor, action: Action) -> Result<bool, Refusal> {
        match (action, self.flow.step) {
            (Action::Draw(stroke), _) => self.redraw(self.flow.answering(actor)?, Some(stroke)).map(|()| false),
            (Action::Undo, _) => self.redraw(self.flow.answering(actor)?, None).map(|()| false),
            (Action::Bid { lot, coins }, AUCTION) => {
                self.bid(self.flow.waiting.expect(actor)?, lot.into(), coins).map(|()| false)
            }
            (Action::Done, RoundStep::Play | AUCTION) => {
                self.flow.waiting.expect(actor).map(|seat| self.flow.waiting.tick(seat))
            }
            (Action::Done, _) => self.flow.ready(actor),
            _ => Err(text::REFUSAL_NOT_NOW.into()),
        }
    }

    /// Adds a stroke, or with `None` takes the last one back.
    fn redraw(&mut self, artist: Seat, stroke: Option<Stroke>) -> Result<(), Refusal> {
        let work = self.works[self.flow.round]
            .iter_mut()
            .find(|work| work.artist == artist)
            .ok_or(text::REFUSAL_PLAYERS_ONLY)?;
        match stroke {
            Some(stroke) => {
                require(stroke.is_within_limits(), text::REFUSAL_STROKE)?;
                require(work.strokes.len() < self.options.strokes, text::REFUSAL_NO_STROKES)?;
                work.strokes.push(stroke);
            }
            None => _ = work.strokes.pop().ok_or(text::REFUSAL_NOT_NOW)?,
        }
        work.picture = Attachment::of(&work.strokes);
        Ok(())
    }

    fn bid(&mut self, seat: Seat, lot: usize, coins: i32) -> Result<(), Refusal> {
        let left = self.coins_left(seat);
        let step = self.options.step;
        let work = self.works[self.flow.round].get_mut(lot).ok_or(text::REFUSAL_UNREADABLE)?;
        require(work.artist != seat, text::REFUSAL_OWN)?;
        if coins == 0 || coins % step != 0 {
            return Err(Refusal::new(text::REFUSAL_STEP).with(step));
        }
        require(coins <= left, text::REFUSAL_NO_COINS)?;
        require(coins >= -work.bids[seat.index()], text::REFUSAL_NO_BID)?;
        work.bids[seat.index()] += coins;
        Ok(())
    }
}

fn scribble(rng: &mut Rng) -> Stroke {
    let colour = rng.below(COLOURS.into()) as u8;
    let width = rng.below(WIDTHS.into()) as u8;
    let point = |_| Point(rng.below(CANVAS.into()) as u16, rng.below(CANVAS.into()) as u16, MAX_PRESSURE / 2);
    Stroke { colour, width, points: (0..4).map(point).collect() }
}

/// Unless a level is asked for: what is called out is easy, and so is a seed's deal, to be the same in both forms.
fn dealing(setup: Setup, rounds: usize, is_aloud: bool) -> Dealing {
    let is_easy = is_aloud || (setup.origin.is_some() && setup.edition >= SECOND_EDITION);
    let asked_for = setup.settings.get(Key::LEVEL).level();
    let usual = if is_easy { Some(Level::Easy) } else { (setup.edition >= SECOND_EDITION).then_some(Level::Medium) };
    let wanted = [(asked_for.or(usual), rounds)];
    let group_cap = if is_easy { 2 } else { 1 };
    Dealing::new(SUBJECTS.pool(setup.settings.language()), wanted, Some(group_cap)).one_by_one(setup.edition)
}
