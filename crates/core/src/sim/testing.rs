//! Plays one game's rules with no room around them. It is for tests, so it panics on whatever is wrong.
#![allow(clippy::unwrap_used)]

use std::fmt::Debug;

use crate::engine::{
    Actor, Answer, Content, ContentKind, Cue, Entry, Event, Game, Key, Language, Origin, Query, Refusal, Seat,
    SeatInfo, Settings, Setup, Viewer,
};
use crate::packs::{Pool, Shelf};

pub struct Table<G> {
    pub game: G,
    pub shelf: Shelf,
}

pub fn settings(chosen: &[(&str, &str)]) -> Settings {
    chosen.iter().fold(Settings::default(), |all, (key, value)| all.with(key, value))
}

/// These entries, in English.
pub fn shelf_of<const N: usize>(pools: [(ContentKind, Vec<Entry>); N]) -> Shelf {
    let mut shelf = Shelf::default();
    for (kind, entries) in pools {
        shelf.stock(kind.pool(Language::English), Pool { entries, ..Pool::default() });
    }
    shelf
}

impl<G: Game> Table<G> {
    /// Each person has a device, unless the settings say `passed=on`, or `sharing=on` for the first two.
    /// With `first-version=on` it is a match that the first release began.
    pub fn seeded(people: usize, chosen: &[(&str, &str)], code: &str, shelf: Shelf) -> Self {
        let chosen = settings(chosen);
        let is_on = |flag| chosen.get(Key::switch(flag, false));
        let origin = Origin::new(code.into(), 1);
        let seat = |number: usize| SeatInfo {
            name: format!("P{number}"),
            device: if is_on("passed") || (is_on("sharing") && number < 2) { 0 } else { number as u32 },
            last_position: None,
            bot: number >= people,
        };
        let seats: Vec<SeatInfo> = (0..people + G::CARD.bots(&chosen, people)).map(seat).collect();
        let settings = chosen.clamped(G::CARD.settings);
        let setup = Setup {
            version: if is_on("first-version") { 1 } else { G::CARD.version },
            edition: if is_on("first-version") { 1 } else { G::CARD.edition },
            settings: &settings,
            seats: &seats,
            has_table: false,
            seed: origin.seed(),
            origin: Some(&origin),
        };
        let mut table = Self { game: G::start(setup).unwrap(), shelf };
        table.supply();
        table
    }

    /// Deals in the pool's own order.
    fn supply(&mut self) {
        while let Some(query) = self.game.needs() {
            let answer = match query {
                Query::Study => Answer::Found(self.game.study(&self.shelf).unwrap()),
                Query::Deal(deal) => {
                    let suited = self
                        .shelf
                        .entries(&deal.pool)
                        .iter()
                        .filter(|entry| deal.level.is_none() || entry.level.is_none() || entry.level == deal.level);
                    Answer::Dealt(suited.filter(|entry| !deal.has_in_play(entry)).take(deal.count).cloned().collect())
                }
            };
            self.game.apply(Event::Answered(answer)).unwrap();
        }
    }

    pub fn apply(&mut self, event: Event<G::Action>) {
        self.game.apply(event).unwrap();
        self.supply();
    }

    pub fn act(&mut self, seat: u8, action: G::Action) -> Result<(), Refusal> {
        self.act_at(Viewer::Seat(Seat(seat)), action, 0)
    }

    /// A refusal must change nothing. It is given without its arguments.
    pub fn act_at(&mut self, viewer: Viewer, action: G::Action, elapsed_ms: u32) -> Result<(), Refusal> {
        let before = format!("{:?}", self.game);
        let outcome = self.game.apply(Event::Act { actor: Actor { viewer, host: false }, action, elapsed_ms });
        assert!(outcome.is_ok() || before == format!("{:?}", self.game));
        self.supply();
        outcome.map_err(|refusal| Refusal { args: Vec::new(), ..refusal })
    }

    /// Each award's key and then its seats.
    pub fn awards(&self) -> Vec<String> {
        let awards = self.game.recap().unwrap().without_common_awards().awards.into_iter();
        awards.map(|award| award.seats.iter().fold(award.key, |text, seat| format!("{text} {}", seat.0))).collect()
    }

    /// What this viewer is shown and what is kept, with the family filter masking `darn`.
    pub fn filtered(&self, viewer: Viewer) -> String
    where
        G::View: Debug,
        G::Moment: Debug,
    {
        let mask = |text: &mut String| *text = text.to_lowercase().replace("darn", "****");
        let mut view = self.game.view(viewer);
        G::mask_view(&mut view, &mask);
        let mut recap = self.game.recap();
        recap.iter_mut().for_each(|recap| G::mask_recap(recap, &mask));
        format!("{view:?} {:?} {recap:?}", self.game.phase().reveal.map(|_| self.game.reveal(&mask))).to_lowercase()
    }

    /// Those of the reveal that is due.
    pub fn moments(&self) -> Vec<G::Moment> {
        assert!(self.game.phase().reveal.is_some(), "no reveal is due");
        let beats = self.game.reveal(&|_| {}).beats.into_iter();
        beats.filter_map(|beat| if let Cue::Moment(moment) = beat.cue { Some(moment) } else { None }).collect()
    }

    pub fn view(&self, seat: u8) -> G::View {
        self.game.view(Viewer::Seat(Seat(seat)))
    }
}
