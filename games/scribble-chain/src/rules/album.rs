//! The album: turning its pages, hearts, and the ending that sets the first line beside the last.

use parlour_core::engine::{Actor, Attachment, Language, Limit, Mask, Phase, Refusal, Reveal, Seat, require};
use serde::{Deserialize, Serialize};

use super::chain::Page;
use super::view::{Leaf, Shown};
use super::{Action, ScribbleChain, Step};
use crate::text;

const LINE_MS: u32 = 1200;
const REPLAY_MS: u32 = 3600;
const FIRST_LINE_MS: u32 = 1900;
const LAST_LINE_MS: u32 = 4200;
/// A page turns by itself after this long, and sooner if the chain's author is away.
const LINGER_MS: u32 = 20_000;
const UNLED_MS: u32 = 4000;
/// A page stays in sight under the next, and can still be given a heart.
const PAGES_IN_SIGHT: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// The view stays up, and shows it coming in.
    Page,
    /// The page waits to be turned.
    Linger,
    Began {
        language: Language,
        first: Leaf,
    },
    /// The last line, and the drawing of it if the chain ends on one.
    Ended(Vec<Leaf>),
}

impl ScribbleChain {
    /// A whole album is one phase, so that a heart which crosses the turn of a page still counts.
    pub(super) fn album_phase(&self, usual: Phase) -> Phase {
        let (Step::Album { chain, .. } | Step::Ending { chain }) = self.step else { return usual };
        let waits_for_tap = self.passed && self.step != Step::Ending { chain };
        Phase {
            reveal: Some(self.steps_taken),
            limit: (!waits_for_tap).then_some(Limit::NONE),
            hides_clock: true,
            progress: Some((chain + 1, self.chains.len())),
            ..usual
        }
    }

    pub(super) fn browse(&mut self, actor: Actor, action: &Action, chain: usize) -> Result<(), Refusal> {
        let open = if let Step::Album { page, .. } = self.step { page } else { self.chains[chain].pages.len() - 1 };
        match *action {
            Action::TurnPage(page) => {
                let leads = actor.seat() == Some(self.chains[chain].author());
                require(leads || actor.host || actor.is_table() || self.passed, text::REFUSAL_NOT_YOUR_TURN)?;
                // A tap that comes too late has what it wanted.
                if self.step == (Step::Album { chain, page }) {
                    self.advance();
                }
            }
            Action::Heart { page, is_given } => {
                let giver = actor.seat().ok_or(text::REFUSAL_PLAYERS_ONLY)?;
                require(page <= open, text::REFUSAL_NOT_NOW)?;
                let page = &mut self.chains[chain].pages[page];
                require(page.author != giver, text::REFUSAL_OWN)?;
                page.hearts.retain(|seat| *seat != giver);
                page.hearts.extend(is_given.then_some(giver));
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    pub(super) fn leaves_in_sight(&self) -> Vec<Leaf> {
        let Step::Album { chain, page } = self.step else { return Vec::new() };
        let pages = self.chains[chain].pages.iter().enumerate().take(page + 1);
        pages.skip((page + 1).saturating_sub(PAGES_IN_SIGHT)).map(Leaf::of).collect()
    }

    pub(super) fn staged(&self, mask: Mask) -> Reveal<Moment> {
        let pictures =
            |leaves: &[Leaf]| -> Vec<Attachment> { leaves.iter().filter_map(|leaf| leaf.shown.picture()).collect() };
        let mut reveal = Reveal::default();
        if let Step::Ending { chain } = self.step {
            let mut leaves: Vec<Leaf> = self.chains[chain].pages.iter().enumerate().map(Leaf::of).collect();
            leaves.iter_mut().for_each(|leaf| leaf.shown.mask(mask));
            let last_line = leaves.iter().rposition(|leaf| matches!(leaf.shown, Shown::Line(_))).unwrap_or(0);
            let last = leaves.split_off(last_line.max(1));
            reveal.add(FIRST_LINE_MS, Moment::Began { language: self.language, first: leaves.remove(0) });
            reveal.add_naming(LAST_LINE_MS, Moment::Ended(last.clone()), pictures(&last));
        } else {
            let leaves = self.leaves_in_sight();
            let is_drawing = leaves.last().is_some_and(|leaf| leaf.shown.picture().is_some());
            reveal.add_naming(if is_drawing { REPLAY_MS } else { LINE_MS }, Moment::Page, pictures(&leaves));
            if let (Step::Album { chain, .. }, false) = (self.step, self.passed) {
                let is_led = !self.away.contains(&self.chains[chain].author());
                reveal.add(if is_led { LINGER_MS } else { UNLED_MS }, Moment::Linger);
            }
        }
        reveal
    }

    /// The hearts that a seat's pages of some kind were given.
    pub(super) fn hearts_for(&self, seat: Seat, counts: impl Fn(&Page) -> bool) -> i32 {
        let pages = self.chains.iter().flat_map(|chain| &chain.pages);
        pages.filter(|page| page.author == seat && counts(page)).map(|page| page.hearts.len() as i32).sum()
    }
}
