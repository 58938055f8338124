//! Erases each [`Game`] to bytes, so that the room is compiled once and not once a game.

use serde_json::value::{RawValue, to_raw_value};

use super::aloud::Circle;
use super::{
    Attachment, Company, Content, Entry, Game, GameCard, Highlight, Logged, Mask, Phase, Query, Recap, Refusal, Reveal,
    Rng, Scorecard, Seat, Settings, Setup, Thought, Viewer, from_json, from_wire, to_wire,
};
use crate::text;

/// A [`Game`] with its types erased.
pub trait Rules {
    fn phase(&self) -> Phase;
    fn needs(&self) -> Option<Query>;
    fn documents(&self) -> Vec<String>;
    fn study(&self, content: &dyn Content) -> Option<String>;
    fn code(&self) -> Option<String>;
    fn changed_deal(&self) -> Option<Vec<u32>>;
    /// Turns an action from the wire into the form that the log keeps.
    fn read_action(&self, bytes: &[u8]) -> Option<Box<RawValue>>;
    fn apply(&mut self, event: &Logged) -> Result<(), Refusal>;
    fn view(&self, viewer: Viewer) -> Vec<u8>;
    /// During a reveal it is the backdrop.
    fn masked_view(&self, viewer: Viewer, is_revealing: bool, mask: Mask) -> Option<Vec<u8>>;
    fn reveal(&self, mask: Mask) -> Reveal<Vec<u8>>;
    fn filled(&self, draft: &[u8]) -> Option<u8>;
    fn highlight(&self) -> Option<Highlight>;
    fn attachments(&self, viewer: Viewer) -> Vec<Attachment>;
    fn recap(&self) -> Option<Recap>;
    fn team(&self, seat: Seat) -> Option<u8>;
    fn circle(&self) -> Option<Circle>;
    fn position(&self, seat: Seat) -> Option<u8>;
    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool;
    /// The whole state as text, to compare before and after.
    #[cfg(not(target_family = "wasm"))]
    fn state(&self) -> String;
    #[cfg(not(target_family = "wasm"))]
    fn boxed_clone(&self) -> Box<dyn Rules>;
}

type Start = fn(Setup) -> Result<Box<dyn Rules>, Refusal>;
/// From a view to an action, both in wire form.
type Bot = fn(&[u8], Viewer, &dyn Content, &mut Rng) -> Option<Vec<u8>>;
type Ponder = fn(&[u8], Viewer) -> Option<Thought<Vec<u8>>>;

/// A game's rules, which the app loads when it is to be played.
#[derive(Debug)]
pub struct GameEntry {
    pub card: &'static GameCard,
    pub second: Option<&'static GameEntry>,
    pub minutes: fn(&Settings, Company) -> u32,
    pub can_deal: fn(&Entry, &dyn Content) -> bool,
    pub start: Start,
    pub bot: Bot,
    pub ponder: Ponder,
    pub mask_recap: fn(&mut Recap, Mask),
    pub scorecard: fn(&Recap, Seat) -> Option<Scorecard>,
    #[cfg(not(target_family = "wasm"))]
    pub wire: Wire,
}

/// Between a game's types on the wire and in JSON, for the test that pins their bytes.
#[cfg(not(target_family = "wasm"))]
#[derive(Debug)]
pub struct Wire {
    pub read_view: fn(&[u8]) -> Option<String>,
    pub read_moment: fn(&[u8]) -> Option<String>,
    pub read_action: fn(&[u8]) -> Option<String>,
    pub write_action: fn(&str) -> Option<Vec<u8>>,
}

/// `None` unless the value would be written as these very bytes.
#[cfg(not(target_family = "wasm"))]
fn read_exactly<T: serde::Serialize + serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<String> {
    from_wire::<T>(bytes).filter(|value| to_wire(value) == bytes).map(|value| super::to_json(&value))
}

impl GameEntry {
    /// The form that these settings name.
    pub fn in_form(&self, settings: &Settings) -> &Self {
        self.card.second_form(settings).and(self.second).unwrap_or(self)
    }

    pub const fn of<G: Game>() -> Self {
        Self {
            card: G::CARD,
            second: G::SECOND_FORM,
            minutes: G::minutes,
            can_deal: G::can_deal,
            start: |setup| Ok(Box::new(Erased(G::start(setup)?))),
            bot: |view, viewer, content, rng| Some(to_wire(&G::bot(&from_wire(view)?, viewer, content, rng)?)),
            ponder: |view, viewer| Some(G::ponder(&from_wire(view)?, viewer)?.map(|action| to_wire(&action))),
            mask_recap: G::mask_recap,
            scorecard: G::scorecard,
            #[cfg(not(target_family = "wasm"))]
            wire: Wire {
                read_view: read_exactly::<G::View>,
                read_moment: read_exactly::<G::Moment>,
                read_action: read_exactly::<G::Action>,
                write_action: |json| Some(to_wire(&from_json::<G::Action>(json)?)),
            },
        }
    }
}

struct Erased<G>(G);

impl<G: Game> Rules for Erased<G> {
    fn phase(&self) -> Phase {
        self.0.phase()
    }

    fn needs(&self) -> Option<Query> {
        self.0.needs()
    }

    fn documents(&self) -> Vec<String> {
        self.0.documents()
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        self.0.study(content)
    }

    fn code(&self) -> Option<String> {
        self.0.code()
    }

    fn changed_deal(&self) -> Option<Vec<u32>> {
        self.0.changed_deal()
    }

    fn read_action(&self, bytes: &[u8]) -> Option<Box<RawValue>> {
        to_raw_value(&from_wire::<G::Action>(bytes)?).ok()
    }

    fn apply(&mut self, event: &Logged) -> Result<(), Refusal> {
        self.0.apply(event.decoded(|action| from_json(action.get())).ok_or(text::REFUSAL_UNREADABLE)?)
    }

    fn view(&self, viewer: Viewer) -> Vec<u8> {
        to_wire(&self.0.view(viewer))
    }

    fn masked_view(&self, viewer: Viewer, is_revealing: bool, mask: Mask) -> Option<Vec<u8>> {
        let mut view = if is_revealing { self.0.backdrop(viewer)? } else { self.0.view(viewer) };
        G::mask_view(&mut view, mask);
        Some(to_wire(&view))
    }

    fn reveal(&self, mask: Mask) -> Reveal<Vec<u8>> {
        self.0.reveal(mask).map(|moment| to_wire(&moment))
    }

    fn filled(&self, draft: &[u8]) -> Option<u8> {
        G::filled(&from_wire(draft)?)
    }

    fn highlight(&self) -> Option<Highlight> {
        self.0.highlight()
    }

    fn attachments(&self, viewer: Viewer) -> Vec<Attachment> {
        self.0.attachments(viewer)
    }

    fn recap(&self) -> Option<Recap> {
        self.0.recap().map(Recap::without_common_awards)
    }

    fn team(&self, seat: Seat) -> Option<u8> {
        self.0.team(seat)
    }

    fn circle(&self) -> Option<Circle> {
        self.0.circle()
    }

    fn position(&self, seat: Seat) -> Option<u8> {
        self.0.position(seat)
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool {
        self.0.scramble(viewer, rng)
    }

    #[cfg(not(target_family = "wasm"))]
    fn state(&self) -> String {
        format!("{:?}", self.0)
    }

    #[cfg(not(target_family = "wasm"))]
    fn boxed_clone(&self) -> Box<dyn Rules> {
        Box::new(Erased(self.0.clone()))
    }
}

#[cfg(not(target_family = "wasm"))]
impl Clone for Box<dyn Rules> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
