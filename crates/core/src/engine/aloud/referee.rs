use serde::{Deserialize, Serialize};

use super::{Account, Circle, Effect, OutLoud, Stretch};
use crate::engine::{
    Actor, Attachment, Awaited, Company, Content, Event, Game, GameCard, Highlight, Limit, Mask, Phase, Query, Recap,
    Refusal, Reveal, Rng, Seat, Settings, Setup, Viewer, require,
};
use crate::text;

const UNDO_STEPS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call<M> {
    Start,
    Undo,
    Move(M),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Middle<V> {
    pub around: Around,
    /// `None` until the first round.
    pub round: Option<V>,
}

/// What every out-loud game shows around its round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Around {
    /// The round, from 0, and how many there are.
    pub progress: (usize, usize),
    pub is_opening: bool,
    pub takes_moves: bool,
    pub can_undo: bool,
    /// By side.
    pub totals: Vec<i32>,
    pub on_turn: Vec<Seat>,
    pub keeper: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told<M> {
    pub can_undo: bool,
    pub moment: M,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Opening,
    Dealing,
    LeadIn,
    Playing,
    Telling,
    Over,
}

/// All that an undo puts back.
#[derive(Clone, Debug)]
struct Position<G> {
    game: G,
    step: Step,
    round: usize,
    account: Account,
    highlight: Option<Highlight>,
}

/// An [`OutLoud`] form as a whole game.
#[derive(Clone, Debug)]
pub struct Refereed<G> {
    now: Position<G>,
    /// Before each of the latest moves.
    earlier: Vec<(Position<G>, Effect)>,
    rounds: usize,
    phase_id: u32,
    keeps_clock: bool,
}

impl<G: OutLoud> Game for Refereed<G> {
    const CARD: &'static GameCard = G::CARD;
    type Action = Call<G::Move>;
    type View = Middle<G::View>;
    type Moment = Told<G::Moment>;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        let circle = G::circle(settings, company.people);
        (G::rounds(settings, circle) as u32 * G::round_seconds(settings, circle)).div_ceil(60)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let needed = G::CARD.players_needed(setup.settings, setup.seats.len());
        if setup.seats.len() < needed {
            return Err(Refusal::new(text::REFUSAL_TOO_FEW_PLAYERS).with(needed));
        }
        let circle = G::circle(setup.settings, setup.seats.len());
        let rounds = G::rounds(setup.settings, circle).max(1);
        let now = Position {
            game: G::start(setup, circle, rounds),
            step: Step::Opening,
            round: 0,
            account: Account { circle, rounds: Vec::new() },
            highlight: None,
        };
        Ok(Self { now, earlier: Vec::new(), rounds, phase_id: 0, keeps_clock: false })
    }

    fn phase(&self) -> Phase {
        let Stretch { limit, on_turn, keeper, is_stopped, hides_clock } = self.stretch();
        Phase {
            id: self.phase_id,
            private: keeper.is_some(),
            reveal: (self.now.step == Step::Telling).then_some(self.phase_id),
            limit,
            keeps_clock: self.keeps_clock,
            keeps_curtain: true,
            shows_time_spent: true,
            stopped: is_stopped,
            hides_clock,
            awaited: keeper.map_or(on_turn, |keeper| vec![keeper]).into_iter().map(Awaited::untimed).collect(),
            progress: Some((self.now.round + 1, self.rounds)),
            ..Phase::default()
        }
    }

    fn needs(&self) -> Option<Query> {
        self.now.game.needs()
    }

    fn documents(&self) -> Vec<String> {
        self.now.game.documents()
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        self.now.game.study(content)
    }

    fn apply(&mut self, event: Event<Self::Action>) -> Result<(), Refusal> {
        match (event, self.now.step) {
            (_, Step::Over) => return Err(text::REFUSAL_GAME_OVER.into()),
            (Event::Answered(answer), _) => match self.now.game.learn(answer)? {
                Effect::Quiet => {}
                effect => self.go(self.now.step, effect),
            },
            (Event::Act { actor, action, elapsed_ms }, _) => self.act(actor, action, elapsed_ms)?,
            (Event::PhaseEnded, Step::Opening) => self.now.step = Step::Dealing,
            (Event::PhaseEnded, Step::LeadIn) => self.go(Step::Playing, Effect::Turn),
            (Event::PhaseEnded, Step::Playing) => {
                self.now.game.run_out();
                self.earlier.clear();
                self.go(Step::Playing, Effect::Turn);
            }
            (Event::PhaseEnded, Step::Telling) if self.is_last_round() => self.go(Step::Over, Effect::Turn),
            (Event::PhaseEnded, Step::Telling) => self.begin(self.now.round + 1),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        self.settle();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Self::View {
        let Stretch { on_turn, keeper, .. } = self.stretch();
        let step = self.now.step;
        let around = Around {
            progress: (self.now.round, self.rounds),
            is_opening: step == Step::Opening,
            takes_moves: step == Step::Playing && keeper.is_none_or(|keeper| viewer == Viewer::Seat(keeper)),
            can_undo: !self.earlier.is_empty(),
            totals: self.now.account.totals(),
            on_turn,
            keeper,
        };
        Middle { around, round: self.is_in_round().then(|| self.now.game.view(self.is_keeper(viewer))) }
    }

    fn mask_view(view: &mut Self::View, mask: Mask) {
        view.round.iter_mut().for_each(|round| G::mask_view(round, mask));
    }

    fn attachments(&self, _: Viewer) -> Vec<Attachment> {
        if self.is_in_round() { self.now.game.attachments() } else { Vec::new() }
    }

    fn reveal(&self, _: Mask) -> Reveal<Self::Moment> {
        let Some(note) = self.now.account.rounds.last() else { return Reveal::default() };
        let can_undo = !self.earlier.is_empty();
        let told = self.now.game.reveal(note).map(|moment| Told { can_undo, moment });
        told.with_scores(note.gains.clone(), self.now.account.totals(), self.is_last_round())
    }

    fn recap(&self) -> Option<Recap> {
        (self.now.step == Step::Over).then(|| self.now.account.recap())
    }

    fn highlight(&self) -> Option<Highlight> {
        self.now.highlight.clone()
    }

    fn circle(&self) -> Option<Circle> {
        Some(self.now.account.circle)
    }

    fn bot(view: &Self::View, _: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Self::Action> {
        let Around { is_opening, takes_moves, can_undo, .. } = view.around;
        // The simulator's people slip. One that stands in for somebody must not undo the others' taps.
        let slips = cfg!(not(target_family = "wasm")) && can_undo && rng.one_in(40);
        match &view.round {
            None => is_opening.then_some(Call::Start),
            Some(_) if slips => Some(Call::Undo),
            Some(round) => takes_moves.then(|| G::bot(round, content, rng))?.map(Call::Move),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        let is_keeper = self.is_in_round() && self.now.game.stretch().keeper.map(Viewer::Seat) == Some(viewer);
        let knows_round = is_keeper || matches!(self.now.step, Step::Telling | Step::Over);
        self.now.game.scramble(self.now.round + usize::from(knows_round))
    }
}

impl<G: OutLoud> Refereed<G> {
    fn is_last_round(&self) -> bool {
        self.now.round + 1 >= self.rounds
    }

    fn is_in_round(&self) -> bool {
        matches!(self.now.step, Step::LeadIn | Step::Playing)
    }

    fn is_keeper(&self, viewer: Viewer) -> bool {
        self.stretch().keeper.is_some_and(|keeper| viewer == Viewer::Seat(keeper))
    }

    fn stretch(&self) -> Stretch {
        match self.now.step {
            Step::Playing => self.now.game.stretch(),
            Step::LeadIn => Stretch {
                limit: Some(Limit::Showing { ms: G::LEAD_IN_MS }),
                on_turn: self.now.game.stretch().on_turn,
                hides_clock: true,
                ..Stretch::default()
            },
            Step::Telling => Stretch { limit: Some(Limit::NONE), ..Stretch::default() },
            Step::Opening | Step::Dealing | Step::Over => Stretch::default(),
        }
    }

    fn go(&mut self, step: Step, effect: Effect) {
        self.now.step = step;
        self.keeps_clock = effect == Effect::Tap;
        self.phase_id += 1;
    }

    fn begin(&mut self, round: usize) {
        self.now.round = round;
        self.now.game.begin(round);
        self.go(if G::LEAD_IN_MS > 0 { Step::LeadIn } else { Step::Playing }, Effect::Turn);
    }

    fn act(&mut self, actor: Actor, call: Call<G::Move>, elapsed_ms: u32) -> Result<(), Refusal> {
        require(actor.is_table() || actor.seat().is_some(), text::REFUSAL_PLAYERS_ONLY)?;
        match (call, self.now.step) {
            (Call::Start, Step::Opening) => self.now.step = Step::Dealing,
            (Call::Undo, _) => {
                let (before, effect) = self.earlier.pop().ok_or(text::REFUSAL_NOT_NOW)?;
                let effect = if self.now.step == Step::Playing { effect } else { Effect::Turn };
                self.now = before;
                self.go(Step::Playing, effect);
            }
            (Call::Move(made), Step::Playing) => {
                require(self.stretch().keeper.is_none() || self.is_keeper(actor.viewer), text::REFUSAL_NOT_YOUR_TURN)?;
                let before = self.now.clone();
                match self.now.game.play(made, elapsed_ms)? {
                    Effect::Quiet => self.earlier.clear(),
                    effect => {
                        self.earlier.push((before, effect));
                        self.earlier.drain(..self.earlier.len().saturating_sub(UNDO_STEPS));
                        self.go(Step::Playing, effect);
                    }
                }
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    /// Begins the game once it is dealt, and ends a round that is over.
    fn settle(&mut self) {
        let Position { game, step, account, highlight, .. } = &mut self.now;
        if *step == Step::Dealing && game.needs().is_none() {
            self.begin(0);
        } else if *step == Step::Playing
            && let Some(note) = game.outcome(&account.totals())
        {
            account.rounds.push(note);
            *highlight = [game.highlight(), highlight.take()].into_iter().flatten().max_by_key(|best| best.merit);
            self.go(Step::Telling, Effect::Turn);
        }
    }
}
