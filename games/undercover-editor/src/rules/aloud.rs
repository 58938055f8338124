//! Out loud: everybody peeks, the story is told round the circle, and the editor must slip the keyword in.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Stretch};
use parlour_core::engine::{
    Answer, Content, Dealing, GameCard, Language, Limit, PackChoice, Query, Refusal, Reveal, Rng, Seat, Settings,
    Setup, require,
};
use serde::{Deserialize, Serialize};

use super::Moment;
use super::options::Options;
use super::scoring::lone_editor_points;
use crate::card::{KEYWORDS, OPENERS};
use crate::{card, text};

const PEEK_MS: u32 = 6000;
const SENTENCE_MS: u32 = 20_000;
const COUNT_MS: u32 = 3000;
/// With more people the story goes round only once.
const MOST_FOR_TWO_LAPS: usize = 8;
const EXTRA_STORIES: usize = 2;
const BREATH_MS: u32 = 1800;
const EDITOR_MS: u32 = 2800;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Next,
    /// Whoever most fingers point at, or nobody in a tie.
    Accuse(Option<Seat>),
    Settle(Keyword),
}

/// What the table says of the keyword, once it has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keyword {
    Named,
    Missed,
    Unsaid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Peek(Seat),
    Tell { teller: Seat, sentence: usize },
    Debate,
    Count,
    Point,
    NameWord,
    ShowWord,
    Over(Keyword),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub language: Language,
    pub step: Step,
    pub opener: String,
    pub sentences: usize,
    /// For the editor while peeking, and in the end for all.
    pub keyword: Option<String>,
    pub people: usize,
}

#[derive(Clone, Debug)]
pub struct Yarn {
    options: Options,
    circle: Circle,
    /// Openers, and keywords.
    dealing: [Dealing; 2],
    /// By round. One person may edit twice, or the later ones could be worked out.
    editors: Vec<Seat>,
    number: usize,
    step: Step,
    accused: Option<Seat>,
}

fn sentences(circle: Circle) -> usize {
    circle.people * if circle.people > MOST_FOR_TWO_LAPS { 1 } else { 2 }
}

impl OutLoud for Yarn {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 0;
    type Move = Move;
    type View = View;
    type Moment = Moment;

    fn circle(_: &Settings, people: usize) -> Circle {
        Circle::of_each(people)
    }

    fn rounds(settings: &Settings, _: Circle) -> usize {
        let wanted = settings.get(card::ROUNDS) as usize + EXTRA_STORIES;
        [OPENERS, KEYWORDS].iter().map(|kind| PackChoice::most_of(settings, kind)).fold(wanted, usize::min)
    }

    fn round_seconds(settings: &Settings, circle: Circle) -> u32 {
        (3 * circle.people + 10 * sentences(circle)) as u32 + settings.get(card::ACCUSE) + 20
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let options = Options::read(setup.settings);
        let dealing = super::dealing(setup, rounds);
        let mut rng = Rng::new(setup.seed, "roles");
        let editors = (0..rounds).map(|_| Seat(rng.below(circle.people) as u8)).collect();
        Self { options, circle, dealing, editors, number: 0, step: Step::Peek(Seat(0)), accused: None }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing[Dealing::next_of(&self.dealing)?].query()
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        let next = Dealing::next_of(&self.dealing).ok_or(text::REFUSAL_NOT_NOW)?;
        self.dealing[next].take_answer(answer).map(|_| Effect::Quiet)
    }

    fn begin(&mut self, round: usize) {
        self.number = round;
        self.step = Step::Peek(Seat(0));
        self.accused = None;
    }

    fn stretch(&self) -> Stretch {
        match self.step {
            Step::Peek(seat) => Stretch::timed(PEEK_MS, vec![seat]).kept_by(seat),
            Step::Tell { teller, .. } => Stretch::timed(SENTENCE_MS, vec![teller]),
            Step::Debate => Stretch::timed(self.options.accuse_ms, Vec::new()),
            Step::Count => Stretch { limit: Some(Limit::Showing { ms: COUNT_MS }), ..Stretch::default() },
            Step::Point | Step::NameWord | Step::ShowWord | Step::Over(_) => Stretch::default(),
        }
    }

    fn play(&mut self, made: Move, _: u32) -> Result<Effect, Refusal> {
        match (made, self.step) {
            (Move::Next, Step::Peek(_) | Step::Tell { .. } | Step::Debate | Step::NameWord) => self.run_out(),
            (Move::Accuse(accused), Step::Point) => {
                require(accused.is_none_or(|seat| seat.index() < self.circle.people), text::REFUSAL_SUSPECT)?;
                self.accused = accused;
                self.run_out();
            }
            (Move::Settle(keyword), Step::ShowWord) => self.step = Step::Over(keyword),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(Effect::Turn)
    }

    fn run_out(&mut self) {
        let telling = |sentence| Step::Tell { teller: self.circle.seat_on_turn(self.number + sentence), sentence };
        self.step = match self.step {
            Step::Peek(seat) if seat.index() + 1 < self.circle.people => Step::Peek(self.circle.after(seat)),
            Step::Peek(_) => telling(0),
            Step::Tell { sentence, .. } if sentence + 1 < sentences(self.circle) => telling(sentence + 1),
            Step::Tell { .. } => Step::Debate,
            Step::Debate => Step::Count,
            Step::Count => Step::Point,
            Step::Point => Step::NameWord,
            Step::NameWord => Step::ShowWord,
            Step::ShowWord | Step::Over(_) => Step::Over(Keyword::Missed),
        };
    }

    fn outcome(&self, _: &[i32]) -> Option<Note> {
        let Step::Over(keyword) = self.step else { return None };
        let (for_writers, for_editor) = lone_editor_points(self.is_caught(), keyword == Keyword::Missed);
        // Saying nothing must not be the safest way to hide.
        let for_editor = if keyword == Keyword::Unsaid { 0 } else { for_editor };
        let gain = |seat: Seat| if seat == self.editor() { for_editor } else { for_writers };
        let gains = self.circle.seats().map(gain).collect();
        Some(Note { subject: self.opener().to_owned(), aside: self.keyword().to_owned(), gains })
    }

    fn view(&self, is_keeper: bool) -> View {
        let shows_keyword = self.step == Step::ShowWord || (is_keeper && self.step == Step::Peek(self.editor()));
        View {
            language: self.options.language,
            step: self.step,
            opener: self.opener().to_owned(),
            sentences: sentences(self.circle),
            keyword: shows_keyword.then(|| self.keyword().to_owned()),
            people: self.circle.people,
        }
    }

    fn reveal(&self, _: &Note) -> Reveal<Moment> {
        let mut reveal = Reveal::default();
        reveal.add(BREATH_MS, Moment::Breath);
        reveal.add(EDITOR_MS, Moment::Editor { seat: self.editor(), caught: self.is_caught() });
        reveal
    }

    fn bot(view: &View, _: &dyn Content, rng: &mut Rng) -> Option<Move> {
        match view.step {
            Step::Count | Step::Over(_) => None,
            Step::Point => Some(Move::Accuse(Some(Seat(rng.below(view.people) as u8)))),
            Step::ShowWord => rng.pick(&[Keyword::Named, Keyword::Missed, Keyword::Unsaid]).copied().map(Move::Settle),
            _ => Some(Move::Next),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool {
        self.editors.iter_mut().skip(from_round).for_each(|editor| *editor = self.circle.after(*editor));
        self.dealing[1].scramble_from(if self.step == Step::ShowWord { self.number + 1 } else { from_round });
        from_round < self.editors.len()
    }
}

impl Yarn {
    fn editor(&self) -> Seat {
        self.editors[self.number]
    }

    fn opener(&self) -> &str {
        &self.dealing[0].hands[0][self.number].text
    }

    fn keyword(&self) -> &str {
        &self.dealing[1].hands[0][self.number].text
    }

    fn is_caught(&self) -> bool {
        self.accused == Some(self.editor())
    }
}
