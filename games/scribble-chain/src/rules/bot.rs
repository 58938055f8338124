//! A stand-in for somebody who has left. It can neither draw nor see, and keeps the chain moving.

use parlour_core::engine::stroke::{CANVAS, COLOURS, MAX_PRESSURE, Point, Stroke};
use parlour_core::engine::{Content, Rng, Viewer};

use super::{Action, Task, View};
use crate::card::LINES;

const STROKES: usize = 2;

pub fn play(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
    let Viewer::Seat(seat) = viewer else { return None };
    match &view.task {
        Some(Task::Begin { offers }) => rng.pick(offers).cloned().map(Action::Write),
        Some(Task::Draw { easel, .. }) => {
            let drawn: Vec<Stroke> = content.attachment(easel)?.read()?;
            Some(if drawn.len() < STROKES { Action::Draw(scribble(rng)) } else { Action::Done })
        }
        Some(Task::Describe { .. }) => {
            let line = rng.pick(content.entries(&LINES.pool(view.language))).filter(|line| !line.is_cheeky())?;
            Some(Action::Write(line.text.clone()))
        }
        None => {
            let open = view.leaves.last()?;
            let is_fond = open.author != seat && !open.hearts.contains(&seat) && rng.one_in(4);
            let heart = is_fond.then_some(Action::Heart { page: open.page, is_given: true });
            heart.or((view.leader == Some(seat) && rng.one_in(2)).then_some(Action::TurnPage(open.page)))
        }
    }
}

fn scribble(rng: &mut Rng) -> Stroke {
    let colour = rng.below(COLOURS.into()) as u8;
    let point = |_| Point(rng.below(CANVAS.into()) as u16, rng.below(CANVAS.into()) as u16, MAX_PRESSURE / 2);
    Stroke { colour, width: 1, points: (0..6).map(point).collect() }
}
