use parlour_core::engine::{Rng, Viewer};

use super::{Lineup, Station, Step, Undercover};

impl Undercover {
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer, rng: &mut Rng) -> bool {
        // Worked out afresh, so that a mistake in the view's own test cannot excuse itself.
        let entitled = match (viewer, &self.lineup) {
            (Viewer::Seat(seat), Lineup::Teams(agents)) => agents[seat.index()].spymaster,
            (Viewer::Seat(seat), Lineup::Stations(stations)) => stations[seat.index()] != Station::Board,
            (Viewer::Spectator { secrets }, _) => secrets,
            (Viewer::Table, _) => false,
        };
        let step = self.progress.step;
        if step == Step::Over || (entitled && step != Step::Lineup) {
            return false;
        }
        if let Some((_, clue)) = &mut self.progress.proposal {
            clue.word.push('x');
        }
        let hidden: Vec<usize> = (0..self.key.len()).filter(|card| !self.is_revealed(*card)).collect();
        let mut colours: Vec<_> = hidden.iter().map(|card| self.key[*card]).collect();
        let can_differ = colours.iter().any(|colour| *colour != colours[0]);
        let before = colours.clone();
        while can_differ && colours == before {
            rng.shuffle(&mut colours);
        }
        hidden.iter().zip(colours).for_each(|(card, colour)| self.key[*card] = colour);
        can_differ
    }
}
