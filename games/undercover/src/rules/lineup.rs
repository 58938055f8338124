//! Who sees the key and who turns the cards. All of it is public.

use parlour_core::engine::{Actor, Refusal, Rng, Seat, Setup, Viewer, require};
use serde::{Deserialize, Serialize};

use super::{Step, Team, Undercover};
use crate::card::MIN_FOR_TEAMS;
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lineup {
    /// Spoken clues: each seat is a device.
    Stations(Vec<Station>),
    /// Typed clues: each seat is a person.
    Teams(Vec<Agent>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Station {
    Board,
    Key,
    /// The only device: a board that shows the key while a button is held.
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agent {
    pub team: Team,
    pub spymaster: bool,
}

const STATIONS: [Station; 2] = [Station::Board, Station::Key];
const AGENTS: [Agent; 4] = [
    Agent { team: Team::Red, spymaster: true },
    Agent { team: Team::Blue, spymaster: true },
    Agent { team: Team::Red, spymaster: false },
    Agent { team: Team::Blue, spymaster: false },
];

/// Where everybody sat last time, if all of them did.
fn remembered<T: Copy>(setup: Setup, positions: &[T]) -> Option<Vec<T>> {
    setup.seats.iter().map(|seat| positions.get(usize::from(seat.last_position?)).copied()).collect()
}

impl Lineup {
    /// The stations, and whether they are settled without asking.
    pub(super) fn stations(setup: Setup) -> (Self, bool) {
        if setup.seats.len() == 1 {
            return (Self::Stations(vec![if setup.has_table { Station::Key } else { Station::Both }]), true);
        }
        let kept =
            remembered(setup, &STATIONS).map(Self::Stations).filter(|kept| kept.has_both_stations(setup.has_table));
        kept.map_or((Self::Stations(vec![Station::Board; setup.seats.len()]), false), |kept| (kept, true))
    }

    pub(super) fn teams(setup: Setup, rng: &mut Rng) -> Self {
        let seats: Vec<Seat> = Seat::all(setup.seats.len()).collect();
        Self::Teams(remembered(setup, &AGENTS).unwrap_or_else(|| deal_teams(&seats, seats.len(), rng)))
    }

    /// For computer spymasters. A few people are one team, which starts, and there is nothing to settle.
    pub(super) fn operatives(setup: Setup, starter: Team) -> (Self, bool) {
        let is_one_team = setup.seats.len() < MIN_FOR_TEAMS;
        let team = |place: usize| if is_one_team { starter } else { Team::BOTH[place % 2] };
        let dealt = || (0..setup.seats.len()).map(|place| Agent { team: team(place), spymaster: false }).collect();
        (Self::Teams(remembered(setup, &AGENTS).filter(|_| !is_one_team).unwrap_or_else(dealt)), is_one_team)
    }

    /// The computer plays for such a team.
    pub fn has_nobody(&self, team: Team) -> bool {
        matches!(self, Self::Teams(agents) if agents.iter().all(|agent| agent.team != team))
    }

    pub(super) fn position(&self, seat: Seat) -> Option<u8> {
        let position = match self {
            Self::Stations(_) => STATIONS.iter().position(|station| Some(*station) == self.station(seat)),
            Self::Teams(_) => AGENTS.iter().position(|agent| Some(*agent) == self.agent(seat)),
        };
        position.map(|position| position as u8)
    }

    pub fn is_spoken(&self) -> bool {
        matches!(self, Self::Stations(_))
    }

    pub fn station(&self, seat: Seat) -> Option<Station> {
        if let Self::Stations(stations) = self { stations.get(seat.index()).copied() } else { None }
    }

    pub fn agent(&self, seat: Seat) -> Option<Agent> {
        if let Self::Teams(agents) = self { agents.get(seat.index()).copied() } else { None }
    }

    pub fn seats_of(&self, agent: Agent) -> Vec<Seat> {
        let Self::Teams(agents) = self else { return Vec::new() };
        Seat::all(agents.len()).filter(|seat| agents[seat.index()] == agent).collect()
    }

    pub fn sees_key(&self, viewer: Viewer) -> bool {
        match viewer {
            Viewer::Seat(seat) => {
                matches!(self.station(seat), Some(Station::Key | Station::Both))
                    || self.agent(seat).is_some_and(|agent| agent.spymaster)
            }
            Viewer::Table => false,
            Viewer::Spectator { secrets } => secrets,
        }
    }

    pub fn is_board(&self, actor: Actor) -> bool {
        actor.is_table()
            || matches!(actor.seat().and_then(|seat| self.station(seat)), Some(Station::Board | Station::Both))
    }

    pub fn may_reveal(&self, actor: Actor, team: Team) -> bool {
        self.is_board(actor) || actor.seat().and_then(|seat| self.agent(seat)) == Some(Agent { team, spymaster: false })
    }

    pub fn may_pass(&self, actor: Actor, team: Team) -> bool {
        self.may_reveal(actor, team) || (self.is_spoken() && actor.seat().is_some())
    }

    pub fn may_undo(&self, actor: Actor) -> bool {
        actor.host || self.is_board(actor)
    }

    pub fn may_pause_timer(&self, actor: Actor) -> bool {
        self.may_undo(actor) || self.is_spoken()
    }

    fn has_both_stations(&self, has_table: bool) -> bool {
        let Self::Stations(stations) = self else { return false };
        stations.contains(&Station::Key) && (has_table || stations.contains(&Station::Board))
    }

    /// Whether somebody who is still waited for has this job.
    pub(super) fn is_filled(&self, agent: Agent, gone: &[bool]) -> bool {
        self.seats_of(agent).iter().any(|seat| gone.get(seat.index()) != Some(&true))
    }
}

/// Deals `order` to red and blue in turn, and picks each team's spymaster at random.
fn deal_teams(order: &[Seat], seats: usize, rng: &mut Rng) -> Vec<Agent> {
    let mut agents = vec![Agent { team: Team::Red, spymaster: false }; seats];
    for (first, team) in Team::BOTH.into_iter().enumerate() {
        let members: Vec<Seat> = order.iter().copied().skip(first).step_by(2).collect();
        let spymaster = rng.pick(&members).copied();
        members.iter().for_each(|seat| agents[seat.index()] = Agent { team, spymaster: Some(*seat) == spymaster });
    }
    agents
}

impl Undercover {
    pub(super) fn is_playable(&self) -> bool {
        let is_filled = |team, spymaster| self.lineup.is_filled(Agent { team, spymaster }, &self.gone);
        let can_play = |team: Team| match self.lineup.has_nobody(team) {
            true => self.options.is_computer_led,
            false => is_filled(team, false) && (is_filled(team, true) || self.options.knows_words),
        };
        if self.lineup.is_spoken() {
            self.lineup.has_both_stations(self.has_table)
        } else {
            Team::BOTH.into_iter().all(can_play)
        }
    }

    fn in_lineup(&self) -> Result<(), Refusal> {
        require(self.progress.step == Step::Lineup, text::REFUSAL_NOT_NOW)
    }

    pub(super) fn take_station(&mut self, actor: Actor, station: Station) -> Result<(), Refusal> {
        self.in_lineup()?;
        let (Lineup::Stations(stations), Some(seat)) = (&mut self.lineup, actor.seat()) else {
            return Err(text::REFUSAL_NOT_NOW.into());
        };
        require(STATIONS.contains(&station) && seat.index() < stations.len(), text::REFUSAL_NOT_NOW)?;
        stations[seat.index()] = station;
        // Between two devices, one choice settles both.
        if stations.len() == 2 && !self.has_table {
            stations[1 - seat.index()] = if station == Station::Key { Station::Board } else { Station::Key };
            self.go(Step::Dealing, false);
        }
        Ok(())
    }

    pub(super) fn assign(&mut self, actor: Actor, seat: Seat, agent: Agent) -> Result<(), Refusal> {
        self.in_lineup()?;
        require(actor.host || actor.seat() == Some(seat), text::REFUSAL_HOST_ONLY)?;
        let Lineup::Teams(agents) = &mut self.lineup else { return Err(text::REFUSAL_NOT_NOW.into()) };
        require(seat.index() < agents.len(), text::REFUSAL_NO_SUCH_DEVICE)?;
        // A team has one spymaster, so the old one becomes an operative.
        agents.iter_mut().filter(|other| agent.spymaster && **other == agent).for_each(|old| old.spymaster = false);
        agents[seat.index()] = agent;
        Ok(())
    }

    pub(super) fn shuffle_teams(&mut self, actor: Actor) -> Result<(), Refusal> {
        self.in_lineup()?;
        require(actor.host, text::REFUSAL_HOST_ONLY)?;
        require(!self.lineup.is_spoken(), text::REFUSAL_NOT_NOW)?;
        let mut order: Vec<Seat> = Seat::all(self.gone.len()).filter(|seat| !self.gone[seat.index()]).collect();
        self.team_rng.shuffle(&mut order);
        let mut agents = deal_teams(&order, self.gone.len(), &mut self.team_rng);
        agents.iter_mut().for_each(|agent| agent.spymaster &= !self.options.is_computer_led);
        self.lineup = Lineup::Teams(agents);
        Ok(())
    }

    pub(super) fn start_play(&mut self, actor: Actor) -> Result<(), Refusal> {
        self.in_lineup()?;
        let spoken = self.lineup.is_spoken();
        require(actor.host || spoken, text::REFUSAL_HOST_ONLY)?;
        let unplayable = if spoken { text::REFUSAL_STATIONS } else { text::REFUSAL_TEAMS };
        require(self.is_playable(), unplayable)?;
        self.go(Step::Dealing, false);
        Ok(())
    }
}
