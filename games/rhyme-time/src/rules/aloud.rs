//! Out loud: round the circle against a hidden fuse. A doubted word is typed, and the judge rules.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Stretch};
use parlour_core::engine::{
    Answer, Content, GameCard, Mask, PackChoice, Query, Refusal, Reveal, Rng, Seat, Settings, Setup, from_json,
    require, to_json,
};
use serde::{Deserialize, Serialize};

use super::options::{MIN_WORD_CHARS, Options};
use super::rhymes::{Rhymer, Verdict};
use super::roots::Roots;
use super::{MAX_WORD_CHARS, Root, clean};
use crate::{card, text};

/// A fuse is short, so there are this many for each round of the settings.
const FUSES_A_ROUND: usize = 2;
/// Everybody can expect a go.
const LEAST_MS_EACH: u32 = 3000;
const FOR_A_RHYME: i32 = 1;
const FOR_BEING_DOUBTED: i32 = 1;
const FOR_ESCAPING: i32 = 2;
const RHYMES_SHOWN: usize = 12;
const BANG_MS: u32 = 2400;
const RHYMES_MS: u32 = 4200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Said,
    Stuck,
    /// Stops the fuse over the last word.
    Doubt,
    Judge(String),
    PlayOn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub root: Root,
    pub holder: Seat,
    /// Whoever said the last word, while it can be doubted.
    pub speaker: Option<Seat>,
    pub rhymes: usize,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doubt {
    /// Empty until it has been typed.
    pub word: String,
    pub verdict: Option<Verdict>,
}

impl Doubt {
    /// A real word that the judge cannot pronounce gets the benefit of it.
    pub fn is_upheld(&self) -> bool {
        !matches!(self.verdict, None | Some(Verdict::Rhymes { .. } | Verdict::Unheard))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Bang { holder: Seat, was_stuck: bool },
    Rhymes { root: String, words: Vec<String> },
}

#[derive(Clone, Debug)]
pub struct Fuse {
    options: Options,
    circle: Circle,
    roots: Roots,
    lengths_ms: Vec<u32>,
    number: usize,
    holder: Seat,
    speaker: Option<Seat>,
    rhymes: usize,
    gains: Vec<i32>,
    doubt: Option<Doubt>,
    bang: Option<Moment>,
}

impl OutLoud for Fuse {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 2500;
    type Move = Move;
    type View = View;
    type Moment = Moment;

    fn circle(_: &Settings, people: usize) -> Circle {
        Circle::of_each(people)
    }

    fn rounds(settings: &Settings, _: Circle) -> usize {
        (FUSES_A_ROUND * settings.get(card::ROUNDS) as usize).min(PackChoice::most_of(settings, &card::ROOTS))
    }

    fn round_seconds(settings: &Settings, _: Circle) -> u32 {
        settings.get(card::TIME) * 3 / 4 + 14
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let options = Options::read(setup);
        let least_ms = (options.time_ms / 2).max(LEAST_MS_EACH * circle.people as u32);
        let mut rng = Rng::new(setup.seed, "fuses");
        Self {
            options,
            circle,
            roots: Roots::new(rounds, setup.edition),
            lengths_ms: (0..rounds).map(|_| least_ms + rng.below(options.time_ms as usize / 2) as u32).collect(),
            number: 0,
            holder: Seat(0),
            speaker: None,
            rhymes: 0,
            gains: Vec::new(),
            doubt: None,
            bang: None,
        }
    }

    fn needs(&self) -> Option<Query> {
        self.roots.query().or(self.unjudged().map(|_| Query::Study))
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        let rhymer = Rhymer::of(content)?;
        let verdict = |word| to_json(&rhymer.judge(&self.root().word, word, self.options.allow_names));
        self.roots.study(&rhymer).or_else(|| self.unjudged().map(verdict))
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        match (answer, &mut self.doubt) {
            (Answer::Dealt(entries), _) => self.roots.take_deal(entries)?,
            (Answer::Found(found), Some(doubt)) => {
                doubt.verdict = Some(from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?)
            }
            (Answer::Found(found), None) => _ = self.roots.take_study(&found)?,
        }
        Ok(Effect::Quiet)
    }

    /// Whoever held the last fuse lights the next.
    fn begin(&mut self, round: usize) {
        self.number = round;
        self.speaker = None;
        self.rhymes = 0;
        self.gains = self.circle.no_gains();
        self.doubt = None;
        self.bang = None;
    }

    fn stretch(&self) -> Stretch {
        let burning = Stretch::timed(self.lengths_ms[self.number], vec![self.holder]);
        Stretch { is_stopped: self.doubt.is_some(), hides_clock: true, ..burning }
    }

    fn play(&mut self, made: Move, _: u32) -> Result<Effect, Refusal> {
        match (made, &mut self.doubt) {
            (Move::Said, None) => {
                self.gains[self.holder.index()] += FOR_A_RHYME;
                self.rhymes += 1;
                self.speaker = Some(self.holder);
                self.holder = self.circle.after(self.holder);
            }
            (Move::Stuck, None) => self.bang = Some(Moment::Bang { holder: self.holder, was_stuck: true }),
            (Move::Doubt, None) if self.speaker.is_some() => self.doubt = Some(Doubt::default()),
            (Move::Judge(typed), Some(doubt)) => {
                let word = clean(&typed);
                require(word.chars().count() >= MIN_WORD_CHARS, text::REFUSAL_SHORT)?;
                require(word.chars().count() <= MAX_WORD_CHARS, text::REFUSAL_LONG)?;
                require(!word.contains(' '), text::REFUSAL_ONE_WORD)?;
                *doubt = Doubt { word, verdict: None };
            }
            (Move::PlayOn, Some(_)) => self.settle_doubt(),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(Effect::Tap)
    }

    fn run_out(&mut self) {
        self.doubt = None;
        self.bang = Some(Moment::Bang { holder: self.holder, was_stuck: false });
    }

    fn outcome(&self, _: &[i32]) -> Option<Note> {
        self.bang.as_ref()?;
        let gain = |seat: Seat| if seat == self.holder { 0 } else { self.gains[seat.index()] + FOR_ESCAPING };
        let gains = self.circle.seats().map(gain).collect();
        Some(Note { subject: self.root().word.clone(), aside: self.good_rhymes().join(", "), gains })
    }

    fn view(&self, _: bool) -> View {
        let Self { holder, speaker, rhymes, .. } = *self;
        View { root: self.root().clone(), holder, speaker, rhymes, doubt: self.doubt.clone() }
    }

    fn mask_view(view: &mut View, mask: Mask) {
        view.doubt.iter_mut().for_each(|doubt| mask(&mut doubt.word));
    }

    fn reveal(&self, _: &Note) -> Reveal<Moment> {
        let mut reveal = Reveal::default();
        self.bang.iter().for_each(|bang| reveal.add(BANG_MS, bang.clone()));
        reveal.add(RHYMES_MS, Moment::Rhymes { root: self.root().word.clone(), words: self.good_rhymes() });
        reveal
    }

    fn bot(view: &View, _: &dyn Content, rng: &mut Rng) -> Option<Move> {
        Some(match &view.doubt {
            Some(doubt) if doubt.word.is_empty() => Move::Judge((*rng.pick(&["moon", "cat", "light"])?).to_owned()),
            Some(_) => Move::PlayOn,
            None if view.speaker.is_some() && rng.one_in(10) => Move::Doubt,
            None if rng.one_in(15) => Move::Stuck,
            None => Move::Said,
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool {
        self.lengths_ms.iter_mut().skip(from_round).for_each(|ms| *ms += 1000);
        self.roots.found.iter_mut().skip(from_round).for_each(|(_, family)| family.insert(0, "secret".into()));
        from_round < self.lengths_ms.len()
    }
}

impl Fuse {
    fn root(&self) -> &Root {
        &self.roots.found[self.number].0
    }

    fn good_rhymes(&self) -> Vec<String> {
        let (_, family) = &self.roots.found[self.number];
        family.iter().take(RHYMES_SHOWN).cloned().collect()
    }

    fn unjudged(&self) -> Option<&str> {
        self.doubt.as_ref().filter(|doubt| !doubt.word.is_empty() && doubt.verdict.is_none()).map(|doubt| &*doubt.word)
    }

    /// A word that fails sends the fuse back to whoever said it.
    fn settle_doubt(&mut self) {
        let Some(doubt) = self.doubt.take().filter(|doubt| doubt.verdict.is_some()) else { return };
        let Some(speaker) = self.speaker.take() else { return };
        if doubt.is_upheld() {
            self.gains[speaker.index()] -= FOR_A_RHYME;
            self.rhymes -= 1;
            self.holder = speaker;
        } else {
            self.gains[speaker.index()] += FOR_BEING_DOUBTED;
        }
    }
}
