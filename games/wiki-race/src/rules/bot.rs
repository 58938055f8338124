//! A racer who reads at a person's pace, has a good idea now and then, and otherwise follows what looks related.

use parlour_core::engine::{Attachment, Content, Rng, Skill, Viewer};

use super::planning::read;
use super::{Action, Article, Graph, View};

const GIVES_UP_AFTER: usize = 20;

pub fn choose(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
    view.flow.is_asking(viewer).then_some(())?;
    let (slowness, percent_inspired) = match view.skill {
        Skill::Gentle => (10, 35),
        Skill::Fair => (7, 55),
        Skill::Sharp => (5, 80),
    };
    let trail = view.trails.first().filter(|trail| trail.opening.is_none() && rng.one_in(slowness))?;
    if trail.path.len() > GIVES_UP_AFTER || (trail.failed.is_some() && rng.one_in(4)) {
        return Some(Action::Done);
    }
    let article = |named: &Attachment| content.attachment(named)?.read::<Article>();
    let here = article(&trail.text)?;
    let target = article(&view.course.as_ref()?.target_text)?;
    if here.links.contains(&target.title) {
        return Some(Action::Follow(target.title));
    }
    if rng.below(100) < percent_inspired
        && let Some(Ok(graph)) = read::<Graph>(content, &view.source.graph_key())
        && let Some(next) = graph.route(&here.title, &target.title).and_then(|route| route.into_iter().nth(1))
    {
        return Some(Action::Follow(next));
    }
    let fresh: Vec<&String> = here.links.iter().filter(|link| !trail.path.contains(link)).collect();
    let related: Vec<&String> = fresh.iter().copied().filter(|link| target.links.contains(link)).collect();
    // An article's first links are its broadest.
    let choice = rng.pick(&related).or_else(|| rng.pick(&fresh[..fresh.len().min(12)]));
    Some(match (choice, rng.pick(&trail.path)) {
        (Some(link), _) => Action::Follow((*link).clone()),
        (None, Some(earlier)) if *earlier != here.title => Action::Back(earlier.clone()),
        (None, _) => Action::Done,
    })
}
