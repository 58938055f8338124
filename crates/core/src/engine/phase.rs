use super::Seat;

/// What a game is waiting for. It stays on the host, because who is awaited can be a secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phase {
    /// Changes whenever earlier taps stop making sense. A change also resets the clocks and drafts.
    pub id: u32,
    /// On a passed device the awaited seats take turns behind a curtain, in seat order.
    /// A game with secret roles must await every seat, or the curtains give the role away.
    pub private: bool,
    /// Names the [reveal](super::Game::reveal) that plays before any clock starts. Another name starts another.
    pub reveal: Option<u32>,
    /// One clock for everybody; [`Event::PhaseEnded`](super::Event::PhaseEnded) follows when it runs out.
    pub limit: Option<Limit>,
    /// The shared clock carries on from the phase before instead of starting again.
    pub keeps_clock: bool,
    /// Whoever holds a passed device keeps it from a private phase before, if they are still awaited.
    pub keeps_curtain: bool,
    /// The whole room can see what is asked, so no clock waits behind a curtain.
    pub in_the_open: bool,
    /// Screens work something out from the time spent, so they get a reading even with the timers off.
    pub shows_time_spent: bool,
    /// The rules have stopped the shared clock.
    pub stopped: bool,
    /// No screen is told how long is left.
    pub hides_clock: bool,
    pub awaited: Vec<Awaited>,
    /// Each awaited seat acts for itself, and absent ones are timed out as soon as nobody else is awaited.
    pub ends_without_absent: bool,
    /// Devices with no seat may act, and these have. Once all have and no seat is awaited, the phase ends.
    pub audience: Option<Vec<u32>>,
    /// The turn or round, from 1, and how many there are. Lists of saved games show it.
    pub progress: Option<(usize, usize)>,
}

/// How long a phase lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Time to think, which the room may double or switch off.
    Thinking { ms: u32 },
    /// Time to look at something. It always runs, or the game would stall.
    Showing { ms: u32 },
}

/// A seat that has yet to finish the phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Awaited {
    pub seat: Seat,
    /// The seat's own time to think; [`Event::TimedOut`](super::Event::TimedOut) follows when it runs out.
    pub limit_ms: Option<u32>,
    pub running: bool,
}

impl Limit {
    /// The phase ends as soon as its clock starts.
    pub const NONE: Self = Self::Showing { ms: 0 };
}

impl Awaited {
    pub fn untimed(seat: Seat) -> Self {
        Self { seat, limit_ms: None, running: true }
    }
}

impl Phase {
    pub fn awaits(&self, seat: Seat) -> bool {
        self.awaited.iter().any(|awaited| awaited.seat == seat)
    }
}
