//! A centre that turns to whoever must act, and a band along each edge for those who sit there.

use parlour_core::engine::Seat;
use parlour_core::engine::aloud::{Edge, Sides};

use super::referee::{self, Referee};
use crate::prelude::*;
use crate::show::Fitted;
use crate::{button, colour, person_tag, text};

#[derive(Clone, Copy, PartialEq)]
pub enum Facing {
    South,
    Seat(Seat),
}

pub struct Arena {
    pub centre: Html,
    /// At every edge where somebody sits.
    pub shared_control: Html,
    /// By side, in place of its name plate.
    pub plates: Vec<Html>,
    /// They have no more part in the round.
    pub out: Vec<Seat>,
    /// The centre needs the whole screen.
    pub hides_edges: bool,
    pub class: &'static str,
    /// `None` where the centre turns its own parts.
    fit: Option<(Facing, String)>,
}

impl Arena {
    /// Its type is as large as fits, and is sized afresh for each `scene`.
    pub fn new(facing: Facing, scene: impl Into<String>, centre: Html) -> Self {
        Self { fit: Some((facing, scene.into())), ..Self::laid_out(centre) }
    }

    pub fn laid_out(centre: Html) -> Self {
        Self {
            centre,
            shared_control: Html::default(),
            plates: Vec::new(),
            out: Vec::new(),
            hides_edges: false,
            class: "",
            fit: None,
        }
    }

    pub(super) fn show(self, referee: &Referee) -> Html {
        let Referee { ui, play, around, .. } = referee;
        let (round, rounds) = around.progress;
        let title = match around.is_opening {
            true => ui.game_title(play.frame.game),
            false => ui.with(text::ROUNDS_ROUND, &[&(round + 1).to_string(), &rounds.to_string()]).into(),
        };
        let undo = referee::undo(play)
            .map(|undo| button(ui.t(text::ALOUD_UNDO)).icon("undo-2").disabled(!around.can_undo).on(undo));
        let edges = Edge::ALL.into_iter().filter(|_| !self.hides_edges).filter_map(|edge| self.band(referee, edge));
        let edges: Html = edges.collect();
        let centre = match self.fit {
            Some((towards, scene)) => {
                let edge = if let Facing::Seat(seat) = towards { referee.edge_of(seat) } else { Edge::South };
                let scene = format!("{round}/{scene}/{}", edge.name());
                facing(edge, html! { <Fitted {scene}>{ self.centre }</Fitted> })
            }
            None => self.centre,
        };
        html! {
            <main class={classes!("stage", "aloud", self.class)} tabindex="-1">
                <header class="page-bar">
                    <h1 id="stage-name">{ title }</h1>
                    { undo.filter(|_| !around.is_opening) }
                    { play.toolbar.clone() }
                </header>
                <div class="arena">
                    <div class="hub">{ centre }</div>
                    { edges }
                </div>
            </main>
        }
    }

    fn band(&self, referee: &Referee, edge: Edge) -> Option<Html> {
        let circle = referee.circle;
        let here: Vec<Seat> = circle.seats().filter(|seat| referee.edge_of(*seat) == edge).collect();
        let mut sides: Vec<Seat> = here.iter().map(|seat| circle.side_of(*seat)).collect();
        sides.dedup();
        if referee.is_in_middle() {
            // Clockwise is from right to left, for those who sit there.
            sides.reverse();
        }
        if circle.sides == Sides::Together && !sides.is_empty() {
            sides.push(Seat(1));
        }
        let plate = |side: &Seat| match self.plates.get(side.index()) {
            _ if referee.around.is_opening && circle.sides != Sides::Each => place_card(referee, *side, &here),
            Some(plate) => plate.clone(),
            None => self.plate(referee, *side),
        };
        let band = html! { <>{ for sides.iter().map(plate) }{ self.shared_control.clone() }</> };
        let class = classes!("edge", format!("at-{}", edge.name()), (sides.len() > 3).then_some("crowded"));
        (!sides.is_empty()).then(|| html! { <div {class}>{ facing(edge, band) }</div> })
    }

    fn plate(&self, referee: &Referee, side: Seat) -> Html {
        let Referee { circle, around, people, sides, .. } = referee;
        let members = circle.members(side);
        let is_team = matches!(circle.sides, Sides::Teams(_));
        let is_on_turn = members.iter().any(|seat| around.on_turn.contains(seat));
        let class = classes!(
            "plate",
            sides.person(side).map(colour),
            is_on_turn.then_some("on-turn"),
            self.out.contains(&side).then_some("out"),
        );
        html! {
            <div {class} aria-current={is_on_turn.then_some("true")}>
                if is_team {
                    { people.faces(&members) }
                    <bdi>{ sides.name(side).to_owned() }</bdi>
                } else {
                    { sides.person(side).map(person_tag) }
                }
                <b>{ around.totals.get(side.index()).copied().filter(|_| !around.is_opening) }</b>
            </div>
        }
    }
}

/// Says who of a side sits `here`.
fn place_card(referee: &Referee, side: Seat, here: &[Seat]) -> Html {
    let Referee { circle, people, sides, .. } = referee;
    let mut members = circle.members(side);
    members.retain(|seat| here.contains(seat));
    let team = sides.person(side).filter(|_| matches!(circle.sides, Sides::Teams(_)));
    html! {
        if !members.is_empty() {
            <div class={classes!("plate", "place-card", sides.person(side).map(colour))}>
                { team.map(|team| html! { <b>{ team.name.clone() }</b> }) }
                { people.tags(&members) }
            </div>
        }
    }
}

/// Fills its parent, the right way up for those at `edge`.
pub fn facing(edge: Edge, content: Html) -> Html {
    html! { <div class={classes!("facing", edge.name())}>{ content }</div> }
}
