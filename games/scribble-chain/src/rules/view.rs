use parlour_core::engine::{Actor, Attachment, Language, Mask, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::chain::{Page, Work};
use super::{ScribbleChain, Step};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub step: Step,
    pub steps: usize,
    pub chains: usize,
    pub language: Language,
    pub passed: bool,
    pub waiting: Vec<Seat>,
    pub task: Option<Task>,
    /// Who leads the album that is open.
    pub leader: Option<Seat>,
    /// Its pages in sight, the open one last.
    pub leaves: Vec<Leaf>,
    pub is_last_page: bool,
}

/// What a player is to do, with the one step before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Begin { offers: Vec<String> },
    Draw { line: String, easel: Attachment },
    Describe { picture: Attachment },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shown {
    Line(String),
    Drawing(Attachment),
}

/// A page as the album shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaf {
    pub page: usize,
    pub author: Seat,
    pub shown: Shown,
    pub hearts: Vec<Seat>,
}

impl Shown {
    pub fn picture(&self) -> Option<Attachment> {
        if let Self::Drawing(picture) = self { Some(picture.clone()) } else { None }
    }

    pub(super) fn mask(&mut self, mask: Mask) {
        if let Self::Line(line) = self {
            mask(line);
        }
    }
}

impl Leaf {
    pub(super) fn of((number, page): (usize, &Page)) -> Self {
        let shown = match &page.work {
            Work::Line(line) => Shown::Line(line.clone()),
            Work::Drawing(drawing) => Shown::Drawing(drawing.picture.clone()),
        };
        Self { page: number, author: page.author, shown, hearts: page.hearts.clone() }
    }
}

impl View {
    pub(super) fn mask(&mut self, mask: Mask) {
        self.leaves.iter_mut().for_each(|leaf| leaf.shown.mask(mask));
        if let Some(Task::Draw { line, .. }) = &mut self.task {
            mask(line);
        }
    }

    pub(super) fn pictures(self) -> Vec<Attachment> {
        match self.task {
            Some(Task::Draw { easel: picture, .. } | Task::Describe { picture }) => vec![picture],
            _ => self.leaves.iter().filter_map(|leaf| leaf.shown.picture()).collect(),
        }
    }
}

impl ScribbleChain {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let open = if let Step::Album { chain, page } = self.step { Some((&self.chains[chain], page)) } else { None };
        View {
            step: self.step,
            steps: self.steps(),
            chains: self.chains.len(),
            language: self.language,
            passed: self.passed,
            waiting: self.waiting.waiting().to_vec(),
            task: self.held_by(viewer).map(|chain| self.task(chain)),
            leader: open.map(|(chain, _)| chain.author()),
            leaves: self.leaves_in_sight(),
            is_last_page: open.is_some_and(|(chain, page)| page + 1 == chain.pages.len()),
        }
    }

    fn held_by(&self, viewer: Viewer) -> Option<usize> {
        self.in_hands_of(Actor { viewer, host: false }.seat()?)
    }

    fn task(&self, place: usize) -> Task {
        let chain = &self.chains[place];
        match chain.pages.last().map(|page| &page.work) {
            None => Task::Begin { offers: self.offers(place) },
            Some(Work::Line(line)) => Task::Draw { line: line.clone(), easel: chain.easel.picture.clone() },
            Some(Work::Drawing(drawing)) => Task::Describe { picture: drawing.picture.clone() },
        }
    }

    /// All but the step before the viewer's own, and what the album has shown.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let held = self.held_by(viewer);
        let shown_up_to = match self.step {
            Step::Deal | Step::Play(_) => None,
            Step::Album { chain, page } => Some((chain, page)),
            Step::Ending { chain } => Some((chain, usize::MAX)),
            Step::Over => return false,
        };
        let mut has_secrets = false;
        for (place, chain) in self.chains.iter_mut().enumerate() {
            let is_held = held == Some(place);
            let count = chain.pages.len() - usize::from(is_held && !chain.pages.is_empty());
            let pages = chain.pages.iter_mut().take(count).enumerate();
            for (_, page) in pages.filter(|(page, _)| Some((place, *page)) > shown_up_to) {
                match &mut page.work {
                    Work::Line(line) => line.push('x'),
                    Work::Drawing(drawing) => drawing.picture = Attachment::of(&drawing.picture),
                }
                has_secrets = true;
            }
            if !is_held {
                chain.easel.picture = Attachment::of(&chain.easel.picture);
            }
        }
        has_secrets
    }
}
