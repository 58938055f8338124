use serde::{Deserialize, Serialize};

use crate::engine::Seat;

pub const TEAM_NAMES: [&str; 4] = ["red", "blue", "green", "yellow"];
const TEAM_EDGES: [Edge; 4] = [Edge::South, Edge::North, Edge::West, Edge::East];

/// The people around the device, clockwise from its lower edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    pub people: usize,
    pub sides: Sides,
}

/// Who scores together. Where a seat stands for a side, it is the side's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sides {
    Each,
    Teams(usize),
    /// Everybody is side 0, and side 1 is the par.
    Together,
}

/// Clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    South,
    West,
    North,
    East,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::South, Self::West, Self::North, Self::East];

    pub fn name(self) -> &'static str {
        ["south", "west", "north", "east"][self as usize]
    }
}

impl Circle {
    pub fn of_each(people: usize) -> Self {
        Self { people, sides: Sides::Each }
    }

    pub fn together(people: usize) -> Self {
        Self { people, sides: Sides::Together }
    }

    /// As many as were asked for, so long as none is empty.
    pub fn in_teams(people: usize, teams: usize) -> Self {
        Self { people, sides: Sides::Teams(teams.min(people).clamp(1, TEAM_NAMES.len())) }
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::all(self.people)
    }

    pub fn side_count(self) -> usize {
        match self.sides {
            Sides::Each => self.people,
            Sides::Teams(teams) => teams,
            Sides::Together => 2,
        }
    }

    pub fn side_of(self, seat: Seat) -> Seat {
        match self.sides {
            Sides::Each => seat,
            Sides::Teams(teams) => Seat((seat.index() * teams / self.people.max(1)) as u8),
            Sides::Together => Seat(0),
        }
    }

    pub fn members(self, side: Seat) -> Vec<Seat> {
        self.seats().filter(|seat| self.side_of(*seat) == side).collect()
    }

    /// Teams take turns, and so do the members of each.
    pub fn seat_on_turn(self, turn: usize) -> Seat {
        let Sides::Teams(teams) = self.sides else { return Seat((turn % self.people) as u8) };
        let members = self.members(Seat((turn % teams) as u8));
        members[turn / teams % members.len()]
    }

    /// The next clockwise.
    pub fn after(self, seat: Seat) -> Seat {
        Seat(((seat.index() + 1) % self.people) as u8)
    }

    /// A team has an edge to itself. Others are spread round, with more at the two long edges.
    pub fn edge_of(self, seat: Seat) -> Edge {
        if let Sides::Teams(_) = self.sides {
            return TEAM_EDGES[self.side_of(seat).index() % TEAM_EDGES.len()];
        }
        let filling = TEAM_EDGES.iter().chain(&TEAM_EDGES[..2]).cycle();
        let mut edges: Vec<Edge> = filling.take(self.people).copied().collect();
        edges.sort_unstable();
        edges.get(seat.index()).copied().unwrap_or(Edge::South)
    }

    /// Nothing for every side, to which a round adds.
    pub fn no_gains(self) -> Vec<i32> {
        vec![0; self.side_count()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn teams_differ_by_one_at_most_and_everybody_gets_a_turn() {
        for (people, teams) in (2..=16).flat_map(|people| (2..=4).map(move |teams| (people, teams))) {
            let circle = Circle::in_teams(people, teams);
            let sizes: Vec<usize> = Seat::all(circle.side_count()).map(|side| circle.members(side).len()).collect();
            let smallest = *sizes.iter().min().unwrap();
            assert!(smallest > 0 && sizes.iter().all(|size| size - smallest <= 1), "{sizes:?}");
            let turns: Vec<Seat> = (0..people + teams).map(|turn| circle.seat_on_turn(turn)).collect();
            assert!(circle.seats().all(|seat| turns.contains(&seat)));
        }
    }

    #[test]
    fn people_sit_clockwise_and_two_face_each_other() {
        let edges = |people| {
            let circle = Circle::of_each(people);
            circle.seats().map(|seat| &circle.edge_of(seat).name()[..1]).collect::<String>()
        };
        assert_eq!([2, 4, 6, 8].map(edges), ["sn", "swne", "sswnne", "ssswnnne"]);
    }
}
