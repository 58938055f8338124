//! The people of a game by seat, whether it is in play or finished, and the ways to show them.

use std::cmp::Reverse;

use parlour_core::engine::aloud::{Circle, Sides, TEAM_NAMES};
use parlour_core::engine::{Gain, Seat, rank_by};
use parlour_core::room::{COLOURS, Finished, Person, PersonId, ROBOT_FACE};

use crate::prelude::*;
use crate::{Play, Ui, avatar, person_tag, ranked, text};

/// More than this are shown by their faces alone.
const MOST_NAMED: usize = 3;
/// The people's colours that are nearest to the teams' names.
const TEAM_COLOURS: [u8; 4] = [2, 1, 3, 0];

#[derive(Clone, PartialEq)]
pub struct Cast {
    people: Vec<Person>,
    /// The seat of a phone that has only one.
    pub own: Option<Seat>,
}

impl Cast {
    pub fn of_play(play: &Play) -> Self {
        Self::new(play.frame.seats.iter().map(|seat| seat.player.person.clone()).collect(), &play.frame.my_seats)
    }

    pub fn of_finished(finished: &Finished) -> Self {
        Self::new(finished.players.iter().map(|player| player.person.clone()).collect(), &finished.my_seats)
    }

    pub fn new(people: Vec<Person>, own_seats: &[Seat]) -> Self {
        Self { people, own: if let [only] = own_seats { Some(*only) } else { None } }
    }

    /// Whoever scores, by side.
    #[must_use]
    pub fn of_sides(&self, ui: &Ui, circle: Circle) -> Self {
        let side = |side: Seat, name: String, colour: u8| {
            let face = circle.members(side).first().and_then(|seat| self.person(*seat)).map(Person::shown_face);
            Person { id: PersonId(side.0.into()), name, colour, face: face.unwrap_or(ROBOT_FACE) }
        };
        let team = |(team, (name, colour)): (Seat, (&str, u8))| side(team, ui.of(text::TEAM, name), colour);
        let people = match circle.sides {
            Sides::Each => return self.clone(),
            Sides::Teams(teams) => Seat::all(teams).zip(TEAM_NAMES.into_iter().zip(TEAM_COLOURS)).map(team).collect(),
            Sides::Together => {
                vec![side(Seat(0), ui.t(text::TEAM_US), 0), side(Seat(1), ui.t(text::TEAM_PAR), COLOURS - 1)]
            }
        };
        Self { people, own: self.own.map(|seat| circle.side_of(seat)) }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.people.len())
    }

    pub fn person(&self, seat: Seat) -> Option<&Person> {
        self.people.get(seat.index())
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.person(seat).map_or("", |person| &person.name)
    }

    /// "Ada, Bo and Cy".
    pub fn names(&self, ui: &Ui, seats: &[Seat]) -> String {
        ui.list(&seats.iter().map(|seat| self.name(*seat)).collect::<Vec<_>>())
    }

    pub fn tags(&self, seats: &[Seat]) -> Html {
        html! { <span class="cast">{ for seats.iter().filter_map(|seat| self.person(*seat)).map(person_tag) }</span> }
    }

    /// Their faces, overlapping.
    pub fn faces(&self, seats: &[Seat]) -> Html {
        html! { <span class="huddle">{ for seats.iter().filter_map(|seat| self.person(*seat)).map(avatar) }</span> }
    }

    /// By name if they are few.
    pub fn crowd(&self, seats: &[Seat]) -> Html {
        if seats.len() > MOST_NAMED { self.faces(seats) } else { self.tags(seats) }
    }

    /// The same, with what each of a few has won or lost.
    pub fn gains(&self, gains: &[Gain], wording: fn(i32) -> String) -> Html {
        if gains.len() > MOST_NAMED {
            return self.faces(&gains.iter().map(|gain| gain.seat).collect::<Vec<_>>());
        }
        let entry = |gain: &Gain| {
            html! {
                <span class="earner">
                    { self.person(gain.seat).map(person_tag) }
                    <b>{ wording(gain.points) }</b>
                </span>
            }
        };
        html! { <span class="cast">{ for gains.iter().map(entry) }</span> }
    }

    /// Large, for those whom a beat is about.
    pub fn stars(&self, seats: &[Seat]) -> Html {
        let class = classes!("stars", (seats.len() > MOST_NAMED).then_some("many"));
        html! { <div {class}>{ for seats.iter().filter_map(|seat| self.person(*seat)).map(person_tag) }</div> }
    }

    /// One round's points, best first.
    pub fn scoreboard(&self, scores: &[i32]) -> Html {
        let mut rows: Vec<(Seat, u8)> = Seat::all(scores.len()).zip(rank_by(scores)).collect();
        rows.sort_unstable_by_key(|(seat, _)| (Reverse(scores[seat.index()]), *seat));
        let row =
            |(seat, rank): (Seat, u8)| Some(ranked(rank, self.person(seat)?, None, scores[seat.index()].to_string()));
        html! { <ol class="ranking">{ for rows.into_iter().filter_map(row) }</ol> }
    }
}
