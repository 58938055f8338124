//! The rules.

mod album;
mod bot;
mod chain;
mod kept;
#[cfg(test)]
mod tests;
mod view;

use std::mem;

use parlour_core::engine::stroke::Stroke;
use parlour_core::engine::text::{is_blank, tidy};
use parlour_core::engine::{
    Actor, Attachment, Awaited, Company, Content, Dealing, Event, Game, GameCard, Highlight, Key, Language, Mask,
    PackChoice, Phase, Query, Recap, Refusal, Reveal, Rng, RollCall, Seat, Settings, Setup, Viewer, require,
};
use serde::{Deserialize, Serialize};

pub use self::album::Moment;
pub use self::chain::MAX_STROKES;
use self::chain::{Chain, Work};
pub use self::kept::{Detail, KeptPage, KeptWork};
pub use self::view::{Leaf, Shown, Task, View};
use crate::card::{self, LINE_CHARS, LINES, MOST_STEPS, OFFERED};
use crate::text;

const SECONDS_A_PAGE: u32 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Write(String),
    Draw(Stroke),
    Undo,
    /// Hands the drawing in.
    Done,
    /// Only ever a draft: the stroke under the finger. `place` keeps it from counting twice.
    Drawing {
        place: usize,
        stroke: Stroke,
    },
    Heart {
        page: usize,
        is_given: bool,
    },
    /// Goes on from this page.
    TurnPage(usize),
}

/// All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Deal,
    Play(usize),
    Album { chain: usize, page: usize },
    Ending { chain: usize },
    Over,
}

#[derive(Clone, Debug)]
pub struct ScribbleChain {
    language: Language,
    draw_ms: u32,
    write_ms: u32,
    passed: bool,
    seat_count: usize,
    dealing: Dealing,
    chains: Vec<Chain>,
    step: Step,
    waiting: RollCall,
    away: Vec<Seat>,
    phase_id: u32,
    /// Names each reveal.
    steps_taken: u32,
}

impl Game for ScribbleChain {
    const CARD: &'static GameCard = &card::CARD;
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        let steps = step_count(settings, company) as u32;
        let pages = steps * if company.passed { 1 } else { company.people as u32 };
        let drawing = steps / 2 * settings.get(card::DRAW_TIME);
        let writing = steps.div_ceil(2) * settings.get(card::WRITE_TIME);
        (drawing + writing + pages * SECONDS_A_PAGE).div_ceil(60)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let company = setup.company();
        let routes = routes(setup, step_count(setup.settings, company));
        let chains: Vec<Chain> =
            routes.into_iter().take(if company.passed { 1 } else { usize::MAX }).map(Chain::new).collect();
        let lines = (OFFERED * chains.len()).min(PackChoice::most_of(setup.settings, &LINES));
        let language = setup.settings.language();
        let dealing = Dealing::new(LINES.pool(language), [(None, lines.max(1))], Some(1));
        Ok(Self {
            language,
            draw_ms: setup.settings.get(card::DRAW_TIME) * 1000,
            write_ms: setup.settings.get(card::WRITE_TIME) * 1000,
            passed: company.passed,
            seat_count: setup.seats.len(),
            dealing: dealing.one_by_one(card::CARD.edition).cheeky(setup.settings.get(Key::CHEEKY)),
            chains,
            step: Step::Deal,
            waiting: RollCall::default(),
            away: Vec::new(),
            phase_id: 0,
            steps_taken: 0,
        })
    }

    fn phase(&self) -> Phase {
        let usual = Phase { id: self.phase_id, ..Phase::default() };
        let Step::Play(step) = self.step else { return self.album_phase(usual) };
        let awaited = |seat: &Seat| {
            let is_drawing = self.in_hands_of(*seat).is_some_and(|chain| self.chains[chain].wants_drawing());
            Awaited {
                seat: *seat,
                limit_ms: Some(if is_drawing { self.draw_ms } else { self.write_ms }),
                running: true,
            }
        };
        Phase {
            private: true,
            awaited: self.waiting.waiting().iter().map(awaited).collect(),
            ends_without_absent: true,
            progress: Some((step + 1, self.steps())),
            ..usual
        }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing.query()
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        match (event, self.step) {
            (Event::Answered(answer), Step::Deal) => {
                if self.dealing.take_answer(answer)? {
                    self.advance();
                }
            }
            (Event::Away(seat), _) => self.away.push(seat),
            (Event::Back(seat), _) => self.away.retain(|away| *away != seat),
            (Event::Act { actor, action, .. }, Step::Play(_)) => self.work(actor, action)?,
            (Event::Act { actor, action, .. }, Step::Album { chain, .. } | Step::Ending { chain }) => {
                self.browse(actor, &action, chain)?;
            }
            (Event::TimedOut { seat, draft }, Step::Play(_)) if self.waiting.awaits(seat) => self.hand_in(seat, draft),
            (Event::PhaseEnded, Step::Play(_)) => {
                self.waiting.waiting().to_vec().into_iter().for_each(|seat| self.hand_in(seat, None));
            }
            (Event::PhaseEnded, Step::Album { .. } | Step::Ending { .. }) => self.advance(),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask)
    }

    /// Hearts may be given while a page is still coming in.
    fn backdrop(&self, viewer: Viewer) -> Option<View> {
        matches!(self.step, Step::Album { .. }).then(|| self.view_for(viewer))
    }

    fn mask_view(view: &mut View, mask: Mask) {
        view.mask(mask);
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.summary.args.iter_mut().for_each(mask);
        recap.mask(mask, |detail: &mut Detail| detail.mask(mask));
    }

    fn attachments(&self, viewer: Viewer) -> Vec<Attachment> {
        self.view_for(viewer).pictures()
    }

    fn recap(&self) -> Option<Recap> {
        (self.step == Step::Over).then(|| self.summed_up())
    }

    fn highlight(&self) -> Option<Highlight> {
        self.best_loved_drawing()
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        bot::play(view, viewer, content, rng)
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

impl ScribbleChain {
    fn steps(&self) -> usize {
        self.chains.first().map_or(0, |chain| chain.route.len())
    }

    /// The chain that a seat has yet to add to in this step.
    fn in_hands_of(&self, seat: Seat) -> Option<usize> {
        let Step::Play(step) = self.step else { return None };
        self.chains.iter().position(|chain| chain.route[step] == seat).filter(|_| self.waiting.awaits(seat))
    }

    /// A small pack goes round again.
    fn offers(&self, chain: usize) -> Vec<String> {
        let lines = self.dealing.entries().map(|entry| entry.text.clone()).collect::<Vec<_>>();
        lines.into_iter().cycle().skip(chain * OFFERED).take(OFFERED).collect()
    }

    fn work(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        let seat = self.waiting.expect(actor)?;
        let place = self.in_hands_of(seat).ok_or(text::REFUSAL_NOT_NOW)?;
        let chain = &mut self.chains[place];
        match (&action, chain.wants_drawing()) {
            (Action::Draw(stroke), true) => return chain.easel.add(stroke.clone()),
            (Action::Undo, true) => return chain.easel.undo(),
            (Action::Done, true) => require(!chain.easel.strokes.is_empty(), text::REFUSAL_BLANK)?,
            (Action::Write(line), false) => _ = read_line(line)?,
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        self.hand_in(seat, Some(action));
        Ok(())
    }

    /// Takes whatever the seat has made. With nothing, its step is skipped, or its chain starts on an offered line.
    fn hand_in(&mut self, seat: Seat, last: Option<Action>) {
        let Some(place) = self.in_hands_of(seat) else { return };
        let offered = self.offers(place).into_iter().next().filter(|_| self.step == Step::Play(0));
        let chain = &mut self.chains[place];
        let typed = match last {
            Some(Action::Write(line)) if !chain.wants_drawing() => read_line(&line).ok(),
            Some(Action::Drawing { place, stroke }) if chain.wants_drawing() && place == chain.easel.strokes.len() => {
                chain.easel.add(stroke).ok();
                None
            }
            _ => None,
        };
        let drawn = Some(mem::take(&mut chain.easel)).filter(|drawing| !drawing.strokes.is_empty());
        if let Some(work) = drawn.map(Work::Drawing).or(typed.or(offered).map(Work::Line)) {
            chain.add(seat, work);
        }
        if self.waiting.tick(seat) {
            self.advance();
        }
    }

    fn advance(&mut self) {
        let opening =
            |chain: usize| if chain < self.chains.len() { Step::Album { chain, page: 0 } } else { Step::Over };
        self.step = match self.step {
            Step::Deal => Step::Play(0),
            Step::Play(step) if step + 1 < self.steps() => Step::Play(step + 1),
            Step::Play(_) => opening(0),
            Step::Album { chain, page } if page + 1 < self.chains[chain].pages.len() => {
                Step::Album { chain, page: page + 1 }
            }
            Step::Album { chain, page: 0 } | Step::Ending { chain } => opening(chain + 1),
            Step::Album { chain, .. } => Step::Ending { chain },
            Step::Over => Step::Over,
        };
        let step = if let Step::Play(step) = self.step { Some(step) } else { None };
        let works = |seat: &Seat| step.is_some_and(|step| self.chains.iter().any(|chain| chain.route[step] == *seat));
        self.waiting = RollCall::of(Seat::all(self.seat_count).filter(works));
        self.phase_id += u32::from(!matches!(self.step, Step::Album { page: 1.., .. } | Step::Ending { .. }));
        self.steps_taken += 1;
    }
}

/// The one chain of a passed device is as long as it can be, so that everybody has a go.
fn step_count(settings: &Settings, company: Company) -> usize {
    let most = if company.passed { MOST_STEPS } else { settings.get(card::STEPS) };
    company.people.min(most as usize)
}

/// Each step moves every chain by another distance, so nobody gets a chain twice, or always the same friend's work.
fn routes(setup: Setup, steps: usize) -> Vec<Vec<Seat>> {
    let count = setup.seats.len();
    let mut rng = Rng::new(setup.seed, "routes");
    let mut distances: Vec<usize> = (0..count).collect();
    let mut circle: Vec<Seat> = Seat::all(count).collect();
    if setup.company().passed {
        circle.rotate_left(rng.below(count));
    } else {
        rng.shuffle(&mut circle);
        rng.shuffle(distances.get_mut(1..).unwrap_or_default());
    }
    let route =
        |start: usize| distances.iter().take(steps).map(|distance| circle[(start + distance) % count]).collect();
    (0..count).map(route).collect()
}

fn read_line(typed: &str) -> Result<String, Refusal> {
    let line = tidy(typed);
    require(!is_blank(&line), text::REFUSAL_NO_LINE)?;
    if line.chars().count() > LINE_CHARS {
        return Err(Refusal::new(text::REFUSAL_LONG_LINE).with(LINE_CHARS));
    }
    Ok(line)
}
