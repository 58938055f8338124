//! Dealing prompts and facts, and giving them to their writers.

use parlour_core::engine::{ContentKind, Dealing, Entry, Key, PackChoice, Seat, Setup};

use super::TallTales;
use super::bout::{Bout, Prompt};
use super::schedule::{Kind, asked_for};
use crate::card::{CARD, FACTS, PROMPTS};

/// Facts and then prompts. The facts do not depend on the company, so a seed starts the same in any.
pub fn dealings(setup: Setup, kinds: &[Kind]) -> [Dealing; 2] {
    let count = |kinds: &[Kind], wanted| kinds.iter().filter(|kind| **kind == wanted).count();
    let facts = count(&asked_for(setup.settings, false), Kind::Bluff);
    let prompts = count(kinds, Kind::Punchline) * setup.seats.len() + count(kinds, Kind::Finale);
    let dealing = |kind: &ContentKind, count: usize| {
        let wanted = [(None, count.min(PackChoice::most_of(setup.settings, kind).max(1)))];
        Dealing::new(kind.pool(setup.settings.language()), wanted, Some(2)).one_by_one(CARD.edition)
    };
    [dealing(&FACTS, facts), dealing(&PROMPTS, prompts).cheeky(setup.settings.get(Key::CHEEKY))]
}

impl TallTales {
    pub(super) fn cast(&mut self) {
        let [facts, prompts] =
            self.dealings.each_ref().map(|dealing| dealing.entries().cloned().collect::<Vec<Entry>>());
        let mut facts = facts.iter();
        // The first is the finale's. The others of a small pack go round again.
        let mut paired = prompts.iter().skip(usize::from(prompts.len() > 1)).cycle();
        let mut circle: Vec<Seat> = Seat::all(self.seat_count).collect();
        for (round, kind) in self.kinds.clone().into_iter().enumerate() {
            self.rng.shuffle(&mut circle);
            let neighbours = |place: usize| vec![circle[place], circle[(place + 1) % circle.len()]];
            let mut jobs: Vec<(Option<&Entry>, Vec<Seat>)> = match kind {
                Kind::Punchline => (0..circle.len()).map(|place| (paired.next(), neighbours(place))).collect(),
                Kind::Finale => vec![(prompts.first(), circle.clone())],
                Kind::Bluff => vec![(facts.next(), circle.clone())],
            };
            // In the circle's order, each pair would give away one of the next.
            self.rng.shuffle(&mut jobs);
            for (entry, writers) in jobs.into_iter().filter_map(|(entry, writers)| Some((entry?, writers))) {
                let prompt = Prompt { kind, text: entry.text.clone(), about: circle[self.rng.below(circle.len())] };
                self.bouts.push(Bout::new(round, prompt, entry, self.language, writers));
            }
        }
    }
}
