//! Who got the votes, who wrote what, who fell for it, and the truth.

use parlour_browser::audio::Sound;
use parlour_core::engine::{Language, Seat};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, signed};
use parlour_kit::show::{Shot, Showing, at, breath, in_turn};
use parlour_kit::{Ui, person_tag};

use super::worded;
use crate::rules::{Author, Kind, Making, Moment, Outcome, Part, TRUTH_POINTS};
use crate::text;

/// The class of a list of this many answers.
pub fn crowding(count: usize) -> Option<&'static str> {
    match count {
        ..=2 => None,
        3..=6 => Some("several"),
        _ => Some("many"),
    }
}

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let moment: Moment = showing.moments().pop()?;
    let Moment { language, prompt, part, outcomes } = &moment;
    let is_bluff = prompt.kind == Kind::Bluff;
    let scene = Scene { ui, cast, language: *language };
    let (sound, caption) = match part {
        Part::Votes => (Sound::Drumroll, ui.t(text::REVEAL_VOTES)),
        Part::Names => scene.verdict(outcomes),
        Part::AlsoRans => (Sound::Fall, ui.t(if is_bluff { text::REVEAL_NO_TAKERS } else { text::REVEAL_NO_VOTES })),
        Part::Answers { .. } if is_bluff => (Sound::Miss, scene.fooled(outcomes)),
        Part::Answers { is_best: false } => (Sound::Whoosh, ui.t(text::REVEAL_RUNNERS_UP)),
        Part::Answers { is_best: true } => (Sound::Fanfare, ui.t(text::REVEAL_FAVOURITE)),
        Part::Breath => {
            return Some(breath(ui.t(if is_bluff { text::REVEAL_TRUTH_IS } else { text::REVEAL_WINNER_IS })));
        }
        Part::Truth { source, is_from_wikipedia } => {
            return scene.truth(&moment, source_line(ui, source, *is_from_wikipedia));
        }
    };
    let answer = |(place, outcome): (usize, &Outcome)| match part {
        Part::AlsoRans => scene.also_ran(outcome, in_turn(place, outcomes.len())),
        _ if is_bluff => scene.lie(outcome),
        _ => scene.punchline(outcome, *part == Part::Names || *part == Part::Answers { is_best: true }, outcomes),
    };
    let is_roomy = outcomes.len() <= 3;
    let picture = html! {
        <>
            { is_roomy.then(|| html! { <p class="tales-prompt">{ worded(cast, prompt, *language, None) }</p> }) }
            <ul class={classes!("tales-options", prompt.kind.name(), crowding(outcomes.len()))}>
                { for outcomes.iter().enumerate().map(answer) }
            </ul>
        </>
    };
    let spoken: Vec<String> = outcomes
        .iter()
        .map(|outcome| format!("{} ({}) {}", outcome.text, outcome.votes, cast.names(ui, &seats(outcome))))
        .collect();
    let shot = Shot::new(sound, caption, picture).saying(spoken.join(". "));
    Some(if prompt.kind == Kind::Punchline { shot.in_scene(0) } else { shot })
}

pub fn seats(outcome: &Outcome) -> Vec<Seat> {
    outcome.authors.iter().map(|author| author.seat).collect()
}

pub fn source_line(ui: &Ui, source: &str, is_from_wikipedia: bool) -> Option<String> {
    (!source.is_empty())
        .then(|| ui.with(if is_from_wikipedia { text::SOURCE_WIKIPEDIA } else { text::SOURCE }, &[source]))
}

struct Scene<'a> {
    ui: &'a Ui,
    cast: &'a Cast,
    language: Language,
}

impl Scene<'_> {
    fn verdict(&self, outcomes: &[Outcome]) -> (Sound, String) {
        let Self { ui, cast, .. } = self;
        let [one, other] = outcomes else { return (Sound::Crash, ui.t(text::REVEAL_SAME)) };
        let winner = if one.votes > other.votes { one } else { other };
        let name = cast.names(ui, &seats(winner));
        match winner.authors.first().map(|author| author.making) {
            _ if one.votes == other.votes => (Sound::Chime, ui.t(text::REVEAL_TIE)),
            Some(Making::Missed) => (Sound::Fall, ui.t(text::REVEAL_HOUSE_WINS)),
            _ if winner.is_sweep => (Sound::Fanfare, ui.with(text::REVEAL_SWEEP, &[&name])),
            _ => (Sound::Coins, ui.with(text::REVEAL_WINS, &[&name])),
        }
    }

    fn fooled(&self, outcomes: &[Outcome]) -> String {
        match outcomes {
            [Outcome { voters, .. }] if voters.len() == 1 => {
                self.ui.with(text::REVEAL_FELL, &[self.cast.name(voters[0])])
            }
            _ => self.ui.t(text::REVEAL_WHO_FELL),
        }
    }

    fn bubble(&self, outcome: &Outcome, class: Option<&'static str>) -> Html {
        html! {
            <div class={classes!("bubble", class)}>
                <bdi lang={self.language.code()}>{ outcome.text.clone() }</bdi>
            </div>
        }
    }

    /// A few by name with their points, and more by their faces.
    fn authors(&self, outcome: &Outcome) -> Html {
        let author = |author: &Author| {
            let note = match author.making {
                Making::Own => None,
                Making::ReadyMade => Some(self.ui.t(text::READY_MADE)),
                Making::Missed => Some(self.ui.t(text::MISSED)),
            };
            html! {
                <span class="earner">
                    { self.cast.person(author.seat).map(person_tag) }
                    <b>{ signed(author.points) }</b>
                    { note.map(|note| html! { <small class="fine">{ note }</small> }) }
                </span>
            }
        };
        match outcome.authors.len() {
            ..=2 => outcome.authors.iter().map(author).collect(),
            _ => self.cast.faces(&seats(outcome)),
        }
    }

    fn also_ran(&self, outcome: &Outcome, style: String) -> Html {
        html! {
            <li class="paced also-ran" {style}>
                <div class="bubble">
                    { self.cast.faces(&seats(outcome)) }
                    <bdi lang={self.language.code()}>{ outcome.text.clone() }</bdi>
                </div>
            </li>
        }
    }

    fn punchline(&self, outcome: &Outcome, is_decided: bool, all: &[Outcome]) -> Html {
        let is_winner = is_decided && outcome.votes > 0 && all.iter().all(|other| other.votes <= outcome.votes);
        let has_votes = all.iter().any(|other| other.votes > 0);
        html! {
            <li>
                { self.bubble(outcome, is_winner.then_some("winning")) }
                if has_votes {
                    <div class="vote-share" style={format!("--share:{}%", outcome.percent)}>
                        <b>{ self.ui.count(text::VOTES, outcome.votes) }</b>
                    </div>
                }
                <div
                    class="line tales-authors"
                >
                    if !outcome.authors.is_empty() {
                        <div class="line paced" style={at(8)}>{ self.authors(outcome) }</div>
                    }
                </div>
            </li>
        }
    }

    fn lie(&self, outcome: &Outcome) -> Html {
        let Self { ui, cast, .. } = self;
        html! {
            <li>
                { self.bubble(outcome, None) }
                <div class="line">{ cast.crowd(&outcome.voters) }</div>
                <div class="line paced" style={at(40)}>
                    <b class="lie-stamp">
                        { ui.t(if outcome.authors.is_empty() { text::OUR_LIE } else { text::LIE_BY }) }
                    </b>
                    { self.authors(outcome) }
                </div>
            </li>
        }
    }

    fn truth(&self, moment: &Moment, source: Option<String>) -> Option<Shot> {
        let Self { ui, cast, language } = self;
        let truth = moment.outcomes.first()?;
        let finders = &truth.voters;
        let picture = html! {
            <>
                <p class="tales-truth">{ worded(cast, &moment.prompt, *language, Some(&truth.text)) }</p>
                { (!moment.prompt.text.contains('_')).then(|| self.bubble(truth, Some("winning"))) }
                <div class="line paced" style={at(25)}>
                    if finders.is_empty() {
                        <b>{ ui.t(text::REVEAL_NOBODY_FOUND) }</b>
                    } else {
                        { cast.crowd(finders) }
                        <b class="big">{ signed(TRUTH_POINTS) }</b>
                    }
                </div>
                <small class="fine" translate="no">{ source }</small>
            </>
        };
        let sound = if finders.is_empty() { Sound::Doom } else { Sound::Fanfare };
        let spoken = format!("{}. {}", truth.text, cast.names(ui, finders));
        Some(Shot::new(sound, ui.t(text::REVEAL_TRUTH), picture).saying(spoken))
    }
}
