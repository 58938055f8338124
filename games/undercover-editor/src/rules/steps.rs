//! The order of play, which is fixed at the start and is the same whoever the editors are.

use parlour_core::engine::{Seat, Setup};

use super::Options;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Deal,
    /// Each of these seats adds a sentence to its story.
    Write(Vec<(Seat, usize)>),
    Edit,
    Review,
    Accuse,
    Reveal(usize),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Planned {
    pub round: usize,
    pub step: Step,
}

pub fn plan(options: Options, setup: Setup) -> Vec<Planned> {
    let players = setup.seats.len();
    let mut steps = vec![Planned { round: 0, step: Step::Deal }];
    let each = options.sentences(players);
    let stories = if options.one_editor { 1 } else { players };
    for round in 0..options.rounds {
        let task = |seat: Seat, nth: usize| (seat, (seat.index() + round * each + nth) % stories);
        let planned = |step| Planned { round, step };
        if options.one_editor || setup.company().passed {
            let tasks = Seat::all(players).flat_map(|seat| (0..each).map(move |nth| task(seat, nth)));
            steps.extend(tasks.map(|task| planned(Step::Write(vec![task]))));
        } else {
            steps.extend(
                (0..each).map(|nth| planned(Step::Write(Seat::all(players).map(|seat| task(seat, nth)).collect()))),
            );
        }
        // A lone editor who shares a device cannot edit while the others write, so it goes round for all.
        if !options.one_editor || setup.has_shared_device() {
            steps.push(planned(Step::Edit));
        }
    }
    let closing = options.one_editor.then_some(Step::Review).into_iter().chain([Step::Accuse]);
    let closing = closing.chain((0..stories).map(Step::Reveal)).chain([Step::Over]);
    steps.extend(closing.map(|step| Planned { round: options.rounds.saturating_sub(1), step }));
    steps
}
