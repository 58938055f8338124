use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::aloud::Circle;
use super::{
    Attachment, Content, Entry, Event, GameCard, GameEntry, Highlight, Origin, Phase, Query, Recap, Refusal, Reveal,
    Rng, Scorecard, Seat, SeatInfo, Seed, Settings, Thought, Viewer,
};

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company {
    pub people: usize,
    /// Several people, all on one device.
    pub passed: bool,
}

impl Company {
    /// The length of a game whose rounds each take some seconds to play and some to reveal.
    pub fn minutes(self, rounds: u32, play_seconds: u32, reveal_seconds: u32) -> u32 {
        let sittings = if self.passed { self.people as u32 } else { 1 };
        (rounds * (play_seconds * sittings + reveal_seconds)).div_ceil(60)
    }

    pub fn of(seats: &[SeatInfo]) -> Self {
        let people = || seats.iter().filter(|seat| !seat.bot);
        let first = people().next().map(|seat| seat.device);
        Self {
            people: people().count(),
            passed: people().count() > 1 && people().all(|seat| Some(seat.device) == first),
        }
    }
}

/// All that a match starts from.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    /// The rules version that the match began under.
    pub version: u16,
    pub edition: u16,
    pub settings: &'a Settings,
    pub seats: &'a [SeatInfo],
    pub has_table: bool,
    pub seed: Seed,
    /// Set when the players chose the seed.
    pub origin: Option<&'a Origin>,
}

impl Setup<'_> {
    pub fn company(&self) -> Company {
        Company::of(self.seats)
    }

    /// Whether any device holds more than one seat.
    pub fn has_shared_device(&self) -> bool {
        Seat::all(self.seats.len()).any(|seat| self.shares_device(seat))
    }

    pub fn shares_device(&self, seat: Seat) -> bool {
        let device = self.seats.get(seat.index()).map(|seat| seat.device);
        self.seats.iter().filter(|other| Some(other.device) == device).count() > 1
    }
}

/// The family filter, for one text.
pub type Mask<'a> = &'a dyn Fn(&mut String);

/// The rules of one game. They are pure: no clock, no I/O, no hash-map order, no floats.
pub trait Game: Clone + Debug + 'static {
    const CARD: &'static GameCard;
    /// The rules of its card's [second form](GameCard::second).
    const SECOND_FORM: Option<&'static GameEntry> = None;
    type Action: Serialize + DeserializeOwned;
    type View: Serialize + DeserializeOwned;
    /// What one beat of its reveal shows.
    type Moment: Serialize + DeserializeOwned;

    /// How long it is expected to take.
    fn minutes(settings: &Settings, company: Company) -> u32;

    /// Whether an entry of somebody's own pack is of use, once the assets have arrived.
    fn can_deal(_entry: &Entry, _content: &dyn Content) -> bool {
        true
    }

    fn start(setup: Setup) -> Result<Self, Refusal>;

    fn phase(&self) -> Phase;

    /// What the rules must learn from outside before they can go on.
    fn needs(&self) -> Option<Query> {
        None
    }

    /// The keys of what its study or its bot must read now, and is too large or too far away to load beforehand.
    fn documents(&self) -> Vec<String> {
        Vec::new()
    }

    /// Answers [`Query::Study`] from the game's assets and documents, in JSON. `None` until they have arrived.
    fn study(&self, _content: &dyn Content) -> Option<String> {
        None
    }

    /// The seed code that deals this game again, for rules that make their own.
    fn code(&self) -> Option<String> {
        None
    }

    /// The ids that deal this game again, if the players have changed what was dealt.
    fn changed_deal(&self) -> Option<Vec<u32>> {
        None
    }

    /// A refusal must change nothing.
    fn apply(&mut self, event: Event<Self::Action>) -> Result<(), Refusal>;

    /// All that this viewer may know, built up from nothing.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// The beats of the reveal that the [phase](Phase::reveal) names, with all that players typed masked.
    fn reveal(&self, mask: Mask) -> Reveal<Self::Moment>;

    /// What stays on screen during that reveal, if anything. No other view is sent until it is over.
    fn backdrop(&self, _viewer: Viewer) -> Option<Self::View> {
        None
    }

    /// How much of an answer a draft holds, where those who watch may see it fill.
    fn filled(_draft: &Self::Action) -> Option<u8> {
        None
    }

    /// Masks all that other players typed. A game with any typing must do this.
    fn mask_view(_view: &mut Self::View, _mask: Mask) {}

    /// The same, for a recap.
    fn mask_recap(_recap: &mut Recap, _mask: Mask) {}

    /// Those that this viewer's view names.
    fn attachments(&self, _viewer: Viewer) -> Vec<Attachment> {
        Vec::new()
    }

    /// `Some` once the game is over.
    fn recap(&self) -> Option<Recap>;

    /// How a seat did, if somebody who plays the deal alone could score the same.
    fn scorecard(_recap: &Recap, _seat: Seat) -> Option<Scorecard> {
        None
    }

    /// The best of a finished game.
    fn highlight(&self) -> Option<Highlight> {
        None
    }

    /// The seat's team, for team chat. Teams must be public.
    fn team(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// Who sits where, in an out-loud form.
    fn circle(&self) -> Option<Circle> {
        None
    }

    /// Where the seat sat, handed back as [`SeatInfo::last_position`] when the same people play again.
    fn position(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// What a computer player would do now. It sees a view, never the state.
    fn bot(view: &Self::View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Self::Action>;

    /// The same move in slices, where working it out in one go would freeze the host's screen.
    fn ponder(_view: &Self::View, _viewer: Viewer) -> Option<Thought<Self::Action>> {
        None
    }

    /// Changes everything that `viewer` may not know, and says whether there was any such thing.
    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool;
}
