use serde::{Deserialize, Serialize};

use super::{
    Actor, Answer, Clocks, Company, Entry, Event, GameCard, GameEntry, GameId, Logged, OnShow, Origin, Pace, Phase,
    Playhead, Refusal, Rules, Seat, SeatInfo, Seed, Settings, Setup, Timing, require,
};
use crate::engine::shape;
use crate::text;

/// The first line of a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub game: GameId,
    pub version: u16,
    pub edition: u16,
    pub settings: Settings,
    pub seats: Vec<SeatInfo>,
    pub has_table: bool,
    pub seed: Seed,
    /// Set when the players chose the seed.
    #[serde(with = "shape")]
    pub origin: Option<Origin>,
}

/// An unsent action, in wire form. The latest for a seat wins, and it lasts for one phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub seat: Seat,
    pub action: Vec<u8>,
}

/// One playing of one game. It is its header and its log; the rules are what replaying them gives.
#[cfg_attr(not(target_family = "wasm"), derive(Clone))]
pub struct Match {
    entry: &'static GameEntry,
    header: Header,
    log: Vec<Logged>,
    rules: Box<dyn Rules>,
    phase: Phase,
    /// Of the reveal that the phase names.
    beats_ms: Vec<u32>,
    clocks: Clocks,
    drafts: Vec<Draft>,
}

impl Match {
    pub fn start(game: &'static GameEntry, header: Header) -> Result<Self, Refusal> {
        require(header.version <= game.card.version, text::REFUSAL_NEWER_SAVE)?;
        require(header.seats.len() <= game.card.most_players(&header.settings), text::REFUSAL_TOO_MANY_PLAYERS)?;
        let game = game.in_form(&header.settings);
        let rules = (game.start)(Setup {
            version: header.version,
            edition: header.edition,
            settings: &header.settings.clamped(game.card.settings),
            seats: &header.seats,
            has_table: header.has_table,
            seed: header.seed,
            origin: header.origin.as_ref(),
        })?;
        let phase = rules.phase();
        Ok(Self {
            entry: game,
            header,
            log: Vec::new(),
            rules,
            phase,
            beats_ms: Vec::new(),
            clocks: Clocks::default(),
            drafts: Vec::new(),
        })
    }

    pub fn replay(game: &'static GameEntry, header: Header, log: Vec<Logged>) -> Result<Self, Refusal> {
        let mut replayed = Self::start(game, header)?;
        log.into_iter().try_for_each(|event| replayed.apply(event))?;
        Ok(replayed)
    }

    /// Puts back what lives beside the log.
    pub fn restore(&mut self, clocks: Clocks, drafts: Vec<Draft>) {
        self.clocks = clocks;
        self.drafts = drafts;
    }

    pub fn card(&self) -> &'static GameCard {
        self.entry.card
    }

    pub fn entry(&self) -> &'static GameEntry {
        self.entry
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn log(&self) -> &[Logged] {
        &self.log
    }

    /// Every entry that it has dealt, in order.
    pub fn dealt(&self) -> impl Iterator<Item = &Entry> {
        self.log
            .iter()
            .flat_map(|event| if let Event::Answered(Answer::Dealt(entries)) = event { &entries[..] } else { &[] })
    }

    pub fn rules(&self) -> &dyn Rules {
        self.rules.as_ref()
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn clocks(&self) -> &Clocks {
        &self.clocks
    }

    pub fn elapsed_ms(&self, seat: Seat) -> u32 {
        self.clocks.elapsed_ms(Some(seat))
    }

    pub fn drafts(&self) -> &[Draft] {
        &self.drafts
    }

    /// Applies an event, and logs it unless it is refused.
    pub fn apply(&mut self, event: Logged) -> Result<(), Refusal> {
        self.rules.apply(&event)?;
        self.log.push(event);
        let phase = self.rules.phase();
        if phase.id != self.phase.id {
            self.clocks.enter(&phase);
            self.drafts.clear();
        }
        if phase.reveal != self.phase.reveal {
            self.clocks.reveal = Playhead::default();
        }
        let is_alone = Company::of(&self.header.seats).people == 1;
        self.beats_ms = phase.reveal.map(|_| self.rules.reveal(&|_| {}).lengths_ms(is_alone)).unwrap_or_default();
        self.phase = phase;
        Ok(())
    }

    /// `None` unless a reveal is playing.
    pub fn on_show(&self) -> Option<OnShow> {
        self.clocks.reveal.on_show(&self.beats_ms)
    }

    pub fn is_reveal_held(&self) -> bool {
        self.clocks.reveal.is_held
    }

    pub fn hold_reveal(&mut self, is_held: bool) {
        self.clocks.reveal.is_held = is_held;
    }

    pub fn end_beat(&mut self) {
        self.clocks.reveal.end_beat(&self.beats_ms);
    }

    pub fn end_reveal(&mut self) {
        self.clocks.reveal.end(&self.beats_ms);
    }

    /// Applies an action from the wire.
    pub fn act(&mut self, actor: Actor, action: &[u8]) -> Result<(), Refusal> {
        let action = self.rules.read_action(action).ok_or(text::REFUSAL_UNREADABLE)?;
        self.apply(Event::Act { actor, action, elapsed_ms: self.clocks.elapsed_ms(actor.seat()) })
    }

    /// The same, from a device with no seat.
    pub fn act_as_audience(&mut self, device: u32, action: &[u8]) -> Result<(), Refusal> {
        let action = self.rules.read_action(action).ok_or(text::REFUSAL_UNREADABLE)?;
        self.apply(Event::Watched { device, action })
    }

    /// Says whether anything that is shown may have changed.
    pub fn set_draft(&mut self, draft: Draft) -> bool {
        let Some(action) = self.rules.read_action(&draft.action) else { return false };
        let is_logged = self.apply(Event::Drafted { seat: draft.seat, draft: action }).is_ok();
        let filled_before = self.filled(draft.seat);
        let seat = draft.seat;
        if !is_logged && self.phase.awaits(draft.seat) {
            self.drafts.retain(|kept| kept.seat != draft.seat);
            self.drafts.push(draft);
        }
        is_logged || self.filled(seat) != filled_before
    }

    /// How much of an answer the seat's draft holds, in a game that shows that.
    pub fn filled(&self, seat: Seat) -> Option<u8> {
        self.rules.filled(&self.drafts.iter().find(|draft| draft.seat == seat)?.action)
    }

    /// Ends a seat's time, handing the rules its draft.
    pub fn time_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        let drafted = self.drafts.iter().find(|draft| draft.seat == seat);
        let draft = drafted.and_then(|draft| self.rules.read_action(&draft.action));
        self.apply(Event::TimedOut { seat, draft })
    }

    /// Ends the phase for everybody, committing drafts first.
    pub fn end_phase(&mut self) -> Result<(), Refusal> {
        let id = self.phase.id;
        for seat in self.drafts.iter().map(|draft| draft.seat).collect::<Vec<_>>() {
            if self.phase.id == id && self.phase.awaits(seat) {
                // Rules that have no use for a draft refuse it, and the phase still ends.
                self.time_out(seat).ok();
            }
        }
        if self.phase.id == id { self.apply(Event::PhaseEnded) } else { Ok(()) }
    }

    pub fn advance(&mut self, passed_ms: u32, curtained: &[Seat]) {
        let passed_ms = self.clocks.reveal.advance(passed_ms, &self.beats_ms);
        self.clocks.advance(passed_ms, &self.phase, curtained);
    }

    pub fn add_time(&mut self, extra_ms: u32) {
        self.clocks.add(extra_ms);
    }

    pub fn give_extra_time(&mut self, seats: Vec<Seat>) {
        self.clocks.unhurried = seats;
    }

    /// Acts on one clock that has run out, and says whether there was one.
    pub fn expire(&mut self, pace: Pace, curtained: &[Seat]) -> bool {
        if self.on_show().is_some() {
            return false;
        }
        let spent = |timing: Option<Timing>| timing.is_some_and(|timing| timing.running && timing.remaining_ms == 0);
        let late =
            self.phase.awaited.iter().find(|awaited| spent(self.clocks.seat(awaited, &self.phase, pace, curtained)));
        match late.map(|awaited| awaited.seat) {
            Some(seat) => self.time_out(seat).is_ok(),
            None => spent(self.clocks.shared(&self.phase, pace, curtained)) && self.end_phase().is_ok(),
        }
    }

    /// How long until a clock runs out, if any is running.
    pub fn next_expiry_ms(&self, pace: Pace, curtained: &[Seat]) -> Option<u32> {
        if let Some(shown) = self.on_show() {
            return (!self.is_reveal_held()).then_some(shown.left_ms);
        }
        let all = self.seat_timings(pace, curtained).chain(self.clocks.shared(&self.phase, pace, curtained));
        all.filter(|timing| timing.running).map(|timing| timing.remaining_ms).min()
    }

    /// The clock to show a seat: its own, else the shared one, else that of the slowest seat.
    pub fn timing(&self, seat: Option<Seat>, pace: Pace, curtained: &[Seat]) -> Option<Timing> {
        if self.phase.hides_clock {
            return None;
        }
        let own = self.phase.awaited.iter().find(|awaited| Some(awaited.seat) == seat);
        own.and_then(|awaited| self.clocks.seat(awaited, &self.phase, pace, curtained))
            .or_else(|| self.clocks.shared(&self.phase, pace, curtained))
            .or_else(|| self.seat_timings(pace, curtained).max_by_key(|timing| (timing.running, timing.remaining_ms)))
            .or_else(|| self.clocks.stopwatch(&self.phase, curtained))
    }

    fn seat_timings(&self, pace: Pace, curtained: &[Seat]) -> impl Iterator<Item = Timing> {
        self.phase.awaited.iter().filter_map(move |awaited| self.clocks.seat(awaited, &self.phase, pace, curtained))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn scramble(&mut self, viewer: super::Viewer, rng: &mut super::Rng) -> bool {
        let had_secrets = self.rules.scramble(viewer, rng);
        self.phase = self.rules.phase();
        had_secrets
    }
}
