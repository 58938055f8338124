use parlour_core::engine::{Attachment, Refusal, RoundStep, RoundView, Seat, Skill, Viewer};
use serde::{Deserialize, Serialize};

use super::race::{Page, Race};
use super::{Source, WikiRace};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub flow: RoundView,
    pub source: Source,
    pub skill: Skill,
    pub course: Option<Course>,
    /// On a passed device a racer sees only their own.
    pub progress: Vec<Progress>,
    /// A racer's own, or for a spectator everybody's.
    pub trails: Vec<Trail>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub start: Landmark,
    pub target: Landmark,
    pub target_text: Attachment,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landmark {
    pub title: String,
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub seat: Seat,
    pub clicks: usize,
    pub finished_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trail {
    pub seat: Seat,
    /// From the start to the page in `text`.
    pub path: Vec<String>,
    pub text: Attachment,
    pub opening: Option<String>,
    pub failed: Option<(String, Refusal)>,
}

impl View {
    pub fn attachments(self) -> Vec<Attachment> {
        let pages = self.trails.into_iter().map(|trail| trail.text);
        pages.chain(self.course.map(|course| course.target_text)).collect()
    }
}

impl Race {
    pub(super) fn course(&self) -> Course {
        let landmark = |page: &Page| Landmark { title: page.title.clone(), summary: page.summary.clone() };
        Course { start: landmark(&self.start), target: landmark(&self.target), target_text: self.target.text.clone() }
    }

    pub(super) fn trail(&self, seat: Seat) -> Trail {
        let racer = &self.racers[seat.index()];
        Trail {
            seat,
            path: self.path(seat),
            text: self.page_of(seat).text.clone(),
            opening: racer.pending.as_ref().map(|step| step.title.clone()),
            failed: racer.failed.clone(),
        }
    }
}

fn follows(viewer: Viewer, seat: Seat) -> bool {
    matches!(viewer, Viewer::Spectator { .. }) || viewer == Viewer::Seat(seat)
}

impl WikiRace {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let is_shown = self.flow.shows_prompt(viewer) || matches!(viewer, Viewer::Spectator { .. });
        let race = self.planning.races.get(self.flow.round).filter(|_| is_shown && self.flow.step != RoundStep::Deal);
        let racing = race.filter(|_| self.flow.step == RoundStep::Play);
        let racers = || racing.into_iter().flat_map(|race| self.flow.players().map(move |seat| (race, seat)));
        View {
            flow: self.flow.view(),
            source: self.options.source,
            skill: self.options.skill,
            course: race.map(Race::course),
            progress: racers()
                .filter(|(_, seat)| !self.flow.passed || follows(viewer, *seat))
                .map(|(race, seat)| Progress {
                    seat,
                    clicks: race.racers[seat.index()].steps.len(),
                    finished_ms: race.finished_ms(seat),
                })
                .collect(),
            trails: racers().filter(|(_, seat)| follows(viewer, *seat)).map(|(race, seat)| race.trail(seat)).collect(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        // Worked out afresh, so that a mistake in the view's own test cannot excuse itself.
        let is_hidden = |racer: Seat| match viewer {
            Viewer::Seat(seat) => seat != racer,
            Viewer::Table => true,
            Viewer::Spectator { .. } => false,
        };
        let mut changed = false;
        for race in self.planning.races.iter_mut().skip(self.results.len()) {
            race.shortest.get_or_insert_default().push("Secret".into());
            let target = race.target.title.clone();
            let hidden = Seat::all(race.racers.len()).zip(&mut race.racers).filter(|(seat, _)| is_hidden(*seat));
            for step in hidden.flat_map(|(_, racer)| &mut racer.steps).filter(|step| step.title != target) {
                step.title.push('x');
            }
            changed = true;
        }
        changed
    }
}
