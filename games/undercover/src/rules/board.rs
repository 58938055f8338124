use parlour_core::engine::Rng;
use serde::{Deserialize, Serialize};

const LAYOUT_ATTEMPTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Red,
    Blue,
}

/// Who is behind a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Blue,
    Bystander,
    Assassin,
    /// On a mission, where there are no teams.
    Agent,
}

impl Team {
    pub const BOTH: [Team; 2] = [Team::Red, Team::Blue];

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }

    pub fn colour(self) -> Colour {
        if self == Self::Red { Colour::Red } else { Colour::Blue }
    }

    pub fn name(self) -> &'static str {
        self.colour().name()
    }
}

impl Colour {
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Bystander => "bystander",
            Self::Assassin => "assassin",
            Self::Agent => "agent",
        }
    }
}

/// The starting team, which has one agent more, and the key.
pub fn lay_out(size: usize, assassin: bool, rng: &mut Rng) -> (Team, Vec<Colour>) {
    let starter = Team::BOTH[rng.below(2)];
    let agents = if size == 4 { 6 } else { 9 };
    let mut key = [vec![starter.colour(); agents], vec![starter.other().colour(); agents - 1]].concat();
    key.extend(assassin.then_some(Colour::Assassin));
    key.resize(size * size, Colour::Bystander);
    for _ in 0..LAYOUT_ATTEMPTS {
        rng.shuffle(&mut key);
        if !has_line_of_one_colour(&key, size) {
            break;
        }
    }
    (starter, key)
}

fn has_line_of_one_colour(key: &[Colour], size: usize) -> bool {
    let uniform = |first: usize, stride: usize| (1..size).all(|step| key[first + step * stride] == key[first]);
    (0..size).any(|line| uniform(line * size, 1) || uniform(line, size))
}
