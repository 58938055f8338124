//! Which articles of a pack link to which, without their text.

use parlour_core::engine::Language;
use parlour_core::engine::text::normalise;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Graph {
    pub titles: Vec<String>,
    /// For each article, those that link to it.
    pub linked_from: Vec<Vec<u32>>,
}

impl Graph {
    /// People's own races may be typed in any case.
    fn find(&self, title: &str) -> Option<usize> {
        self.titles.iter().position(|known| known == title).or_else(|| {
            let wanted = normalise(title, Language::English);
            self.titles.iter().position(|known| normalise(known, Language::English) == wanted)
        })
    }

    /// For each article that can reach `target`, the next one on a shortest way there.
    pub fn steps_towards(&self, target: usize) -> Vec<Option<usize>> {
        let mut next = vec![None; self.titles.len()];
        let mut queue = vec![target];
        let mut served = 0;
        next.get_mut(target).into_iter().for_each(|own| *own = Some(target));
        while let Some(&reached) = queue.get(served) {
            for from in self.linked_from.get(reached).into_iter().flatten().map(|from| *from as usize) {
                if let Some(step @ None) = next.get_mut(from) {
                    *step = Some(reached);
                    queue.push(from);
                }
            }
            served += 1;
        }
        next
    }

    /// The titles on a shortest way, both ends included.
    pub fn route(&self, start: &str, target: &str) -> Option<Vec<String>> {
        let mut here = self.find(start)?;
        let target = self.find(target)?;
        let next = self.steps_towards(target);
        let mut route = vec![self.titles[here].clone()];
        while here != target {
            here = next[here]?;
            route.push(self.titles[here].clone());
        }
        Some(route)
    }
}
