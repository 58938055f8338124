//! One seeded game from start to finish: set a party up, inject faults, heal them, and demand an ending.

use super::checks::{self, Check};
use super::{Fate, Games, Party, Pools, leaks};
use crate::engine::{Draft, GameCard, GameEntry, Origin, Pace, Rng, Seat, Seed, SettingKind, Settings, to_wire};
use crate::library::GameLink;
use crate::packs::{Order, Pool, Shelf};
use crate::room::wire::{Request, ToHost};
use crate::room::{Command, DeviceId, GuestInput, LinkState, Role, RoomOptions, Stage};

const TURN_MS: u64 = 300;
const FAULTY_TURNS: usize = 500;
const HEALED_TURNS: usize = 30_000;

/// What a run exercised, so that a check which never ran cannot pass for one that held.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub events: usize,
    pub scrambles: usize,
    pub host_restarts: usize,
}

struct Evening {
    party: Party,
    game: &'static GameEntry,
    shelf: Shelf,
    rng: Rng,
    /// The device that sends rubbish.
    rogue: Option<usize>,
    /// Seats that the rogue or a bot has acted for.
    unaudited: Vec<Seat>,
    /// Actions with an earlier phase token belong to an abandoned match.
    began: u64,
    report: Report,
}

pub fn simulate(games: Games, game: &'static GameEntry, pools: &Pools, seed: u64) -> Result<Report, String> {
    let mut evening = Evening::new(games, game, pools, seed);
    evening.gather(pools)?;
    evening.party.max_delay_ms = [0, 50, 400, 1500][evening.rng.below(4)];
    for _ in 0..FAULTY_TURNS {
        if evening.stage() != Some(Stage::Playing) {
            break;
        }
        evening.inject_fault()?;
        evening.take_turn()?;
    }
    evening.heal()?;
    evening.audit()
}

/// Whether this seed's settings name the game's second form.
pub fn simulates_second_form(game: &GameEntry, seed: u64) -> bool {
    let settings = draw_settings(game.card, &mut evening_rng(seed));
    game.card.second_form(&settings).is_some()
}

fn evening_rng(seed: u64) -> Rng {
    Rng::new(Seed::from_number(seed), "evening")
}

fn draw_settings(card: &GameCard, rng: &mut Rng) -> Settings {
    card.settings.iter().fold(Settings::default(), |settings, setting| {
        let value = match setting.kind {
            SettingKind::Switch { .. } => Settings::switch_value(rng.one_in(2)).to_owned(),
            SettingKind::Choice { options } => options[rng.below(options.len())].to_owned(),
            SettingKind::Packs => String::new(),
            SettingKind::Count { max, .. } | SettingKind::Hundredths { max, .. } => {
                rng.below(max as usize + 1).to_string()
            }
            SettingKind::Seconds { min, step, .. } => (min + step * rng.below(3) as u32).to_string(),
        };
        settings.with(setting.key, &value)
    })
}

/// Plays a link's game to its end with no faults, and a device for each person.
pub fn rehearse(games: Games, pools: &Pools, link: GameLink, people: usize) -> Result<Party, String> {
    let game = games.rules_of(link.game).ok_or("the game is not in the registry")?;
    let mut evening = Evening::new(games, game, pools, link.game.bytes().map(u64::from).sum());
    (1..people).for_each(|number| _ = evening.party.join(&format!("Guest {number}"), Role::Player));
    evening.begin(pools, link.settings, link.origin)?;
    evening.heal()?;
    Ok(evening.party)
}

/// Plays a planned evening with no faults, from its lobby to its finale. Device 0 is a Table screen.
/// `watch` looks at the party after every turn.
pub fn stage_evening(
    games: Games,
    pools: &Pools,
    plan: &[GameLink],
    names: &[&str],
    watch: &mut dyn FnMut(&Party),
) -> Check {
    let mut evening = Evening::new(games, &games.rules[0], pools, names.len() as u64);
    let party = &mut evening.party;
    party.ask(0, Command::SetRole { device: DeviceId::FOUNDER, role: Role::Table });
    names.iter().for_each(|name| _ = party.join(name, Role::Player));
    watch(party);
    party.ask(0, Command::Plan(plan.iter().map(|link| link.game).collect()));
    for GameLink { game, settings, .. } in plan {
        evening.game = games.rules_of(*game).ok_or("the game is not in the registry")?;
        evening.stock_up(pools, settings);
        for command in
            [Command::TuneAll { game: *game, settings: settings.clone() }, Command::NextGame, Command::Proceed]
        {
            evening.party.ask(0, command);
            watch(&evening.party);
        }
        let mut turns = 0..HEALED_TURNS;
        while !matches!(evening.stage(), Some(Stage::Results { .. })) {
            turns.next().ok_or(format!("{game} did not finish"))?;
            evening.take_turn()?;
            watch(&evening.party);
        }
    }
    for command in [Command::NextGame, Command::ToLobby] {
        evening.party.ask(0, command);
        watch(&evening.party);
    }
    Ok(())
}

impl Evening {
    fn new(games: Games, game: &'static GameEntry, pools: &Pools, seed: u64) -> Self {
        let party = Party::new(games, pools.clone(), seed, false);
        let rng = evening_rng(seed);
        let (shelf, unaudited, report) = Default::default();
        Self { party, game, shelf, rng, rogue: None, unaudited, began: 0, report }
    }

    fn stage(&self) -> Option<Stage> {
        self.party.view(0).map(|view| view.stage.clone())
    }

    fn gather(&mut self, pools: &Pools) -> Check {
        let card = self.game.card;
        let settings = draw_settings(card, &mut self.rng);
        let is_second = card.second_form(&settings).is_some();
        let one_device = self.rng.one_in(if is_second { 2 } else { 5 });
        let most = if self.rng.one_in(4) { 16 } else { 6 };
        let wanted = 1 + self.rng.below(most);
        for number in 1..wanted.max(card.players_needed(&settings, wanted)) {
            if one_device || self.rng.one_in(6) {
                let device = self.rng.below(self.party.devices.len());
                self.party.ask(device, Command::AddPerson { name: format!("Friend {number}") });
            } else {
                self.party.join("Guest", Role::Player);
            }
        }
        for role in [Role::Table, Role::Spectator] {
            if self.rng.one_in(2) {
                self.party.join("Watcher", role);
            }
        }
        let pace = [Pace::Normal, Pace::Doubled, Pace::Off][self.rng.below(3)];
        let options = RoomOptions { pace, spectators_see_secrets: self.rng.one_in(3), ..RoomOptions::default() };
        let origin = self
            .rng
            .one_in(4)
            .then(|| Origin::new(Origin::new_code(card.seed_prefix, Seed::from_number(wanted as u64)), card.edition));
        self.party.ask(0, Command::SetOptions(RoomOptions { is_easy: self.rng.one_in(4), ..options }));
        if self.rng.one_in(4) {
            self.party.ask(0, Command::ExtraTime { name: "Guest".into(), is_given: true });
        }
        self.begin(pools, settings, origin)
    }

    /// Gives the players' bots what they read.
    fn stock_up(&mut self, pools: &Pools, settings: &Settings) {
        let card = self.game.card;
        for Order { pool, .. } in Order::for_game(card, settings) {
            self.shelf.stock(pool.clone(), Pool { entries: pools.entries(&pool), ..Pool::default() });
        }
        for (name, bytes) in card.assets.iter().filter_map(|name| Some((name, pools.asset(name)?))) {
            self.shelf.stock_asset(name, bytes);
        }
    }

    fn begin(&mut self, pools: &Pools, settings: Settings, origin: Option<Origin>) -> Check {
        let game = self.game.card.id;
        self.stock_up(pools, &settings);
        self.party.ask(0, Command::Seed { game, origin });
        let tune = Command::TuneAll { game, settings };
        for command in [tune, Command::Pick { game }, Command::Proceed] {
            self.party.ask(0, command);
        }
        self.party.advance(3000);
        checks::ensure(self.stage() == Some(Stage::Playing), || format!("the game did not start: {:?}", self.stage()))
    }

    fn inject_fault(&mut self) -> Check {
        let party = &mut self.party;
        let guest = self.rng.below(party.devices.len());
        let target = party.view(guest).map(|view| view.me).filter(|_| guest != 0);
        let dismissed = matches!(party.devices[guest].guest.state(), LinkState::Dismissed(_));
        match self.rng.below(200) {
            0..=5 if guest != 0 => party.devices[guest].cut = true,
            6..=21 => party.devices[guest].cut = false,
            22..=25 if guest != 0 && !dismissed => party.reload(guest),
            26..=65 if guest != 0 && !dismissed && party.devices[guest].guest.state() != LinkState::Linked => {
                party.dial(guest)
            }
            66..=67 => party.disk_stalled = true,
            68..=73 => party.disk_stalled = false,
            74..=75 => {
                party.restart_host().map_err(|reason| format!("the host could not restart: {}", reason.key))?;
                self.report.host_restarts += 1;
            }
            76..=77 => drop(party.join("Latecomer", [Role::Player, Role::Spectator, Role::Table][self.rng.below(3)])),
            78 if self.rng.one_in(2) => target.into_iter().for_each(|device| party.send(0, Command::Kick(device))),
            79..=80 => party.send(0, Command::Pause(true)),
            81..=96 => party.send(0, Command::Pause(false)),
            97 => party.send(0, [Command::AddTime, Command::Skip][self.rng.below(2)].clone()),
            // The host's page is frozen for a while.
            98 => party.now_ms += 20_000,
            99..=102 if guest != 0 => self.misbehave(guest),
            103..=125 => self.fumble(guest),
            126..=145 => {
                let viewer = Some(guest).filter(|_| !dismissed && !self.rng.one_in(4));
                party.advance(1);
                self.report.scrambles += usize::from(leaks::secrets_stay_secret(party, viewer)?);
            }
            146..=150 => checks::replay_agrees(party)?,
            151..=156 => self.direct_reveal(),
            157..=160 => party.send(guest, Command::React(self.rng.below(8) as u8)),
            _ => {}
        }
        Ok(())
    }

    fn direct_reveal(&mut self) {
        let Some(shown) = self.party.view(0).and_then(|view| view.game.clone()?.reveal) else { return };
        let hurry = Command::Hurry { reveal: shown.id, beat: shown.cues.len() - 1 };
        let commands = [hurry, Command::HoldReveal(!shown.is_held), Command::SkipReveal(shown.id)];
        self.party.send(0, commands[self.rng.below(commands.len())].clone());
    }

    fn seats_of(&self, device: usize) -> Vec<Seat> {
        self.party.view(device).and_then(|view| Some(view.game.as_ref()?.my_seats.clone())).unwrap_or_default()
    }

    /// A random action or draft: mostly unreadable or out of turn, and now and then a legal one that no bot would make.
    fn fumble(&mut self, device: usize) {
        let seat = self.rng.pick(&self.seats_of(device)).copied();
        let action =
            vec![self.rng.below(16) as u8, self.rng.below(26) as u8, self.rng.below(2) as u8, self.rng.below(2) as u8];
        match seat.filter(|_| self.rng.one_in(4)) {
            Some(seat) => self.party.tell_guest(device, GuestInput::Draft(Draft { seat, action })),
            None => self.party.send(device, Command::Play { seat, action }),
        }
    }

    /// Truncated, oversized, random or flooding messages, always from the same device.
    fn misbehave(&mut self, device: usize) {
        let rogue = *self.rogue.get_or_insert(device);
        let seats = self.seats_of(rogue);
        self.unaudited.extend(&seats);
        self.party.devices[rogue].forget_unsaved();
        let request = |counter: u32, command| {
            to_wire(&ToHost::Request(Request { counter, phase: self.party.host.phase_token(), order: None, command }))
        };
        let play = |counter| request(counter, Command::Play { seat: Some(Seat(counter as u8)), action: vec![0xff; 9] });
        let messages: Vec<Vec<u8>> = match self.rng.below(4) {
            0 => (0..play(1).len()).map(|length| play(1)[..length].to_vec()).collect(),
            1 => vec![request(1 << 20, Command::Chat { text: "x".repeat(200_000), team_only: false })],
            2 => (0..20).map(|length| (0..length).map(|_| self.rng.below(256) as u8).collect()).collect(),
            _ => (1000..2200).map(play).collect(),
        };
        messages.into_iter().for_each(|bytes| self.party.inject(rogue, bytes));
    }

    /// Every device decides on what it sees at the same instant, so actions often cross on the way.
    fn take_turn(&mut self) -> Check {
        let wanted = self.party.host.current_match().map(|game| game.rules().documents());
        for key in self.shelf.want_documents(wanted.unwrap_or_default()) {
            self.shelf.stock_document(key.clone(), self.party.pools.document(&key));
        }
        for device in 0..self.party.devices.len() {
            let idle = self.party.devices[device].guest.unanswered() == 0 && self.rng.one_in(5);
            let view = self.party.view(device).filter(|view| idle && view.stage == Stage::Playing);
            let Some(frame) = view.as_ref().and_then(|view| view.game.as_ref()) else { continue };
            if let Some(seat) = frame.curtain {
                self.party.send(device, Command::Lift(seat));
                continue;
            }
            let (seat, viewer) = frame.acting_as(self.rng.pick(&frame.my_seats).copied());
            self.shelf.attachments.clone_from(&frame.attachments);
            let form = self.game.second.filter(|_| frame.is_second_form).unwrap_or(self.game);
            let action = frame.view.as_ref().and_then(|view| (form.bot)(view, viewer, &self.shelf, &mut self.rng));
            action.into_iter().for_each(|action| self.party.send(device, Command::Play { seat, action }));
        }
        self.party.advance(TURN_MS);
        self.party.violations.pop().map_or(Ok(()), Err)
    }

    fn heal(&mut self) -> Check {
        (self.party.disk_stalled, self.party.max_delay_ms) = (false, self.party.max_delay_ms.min(50));
        self.party.devices.iter_mut().for_each(|device| device.cut = false);
        if let Some(view) = self.rogue.and_then(|rogue| self.party.view(rogue)) {
            self.party.ask(0, Command::Kick(view.me));
        }
        for turn in 0..HEALED_TURNS {
            if turn % 20 == 0 {
                self.help_along();
            }
            self.take_turn()?;
            let settled = |state| matches!(state, LinkState::Linked | LinkState::Dismissed(_));
            let all_back = self.party.devices.iter().all(|device| settled(device.guest.state()));
            if all_back && matches!(self.stage(), Some(Stage::Results { .. })) {
                self.party.advance(8000);
                return Ok(());
            }
        }
        Err(format!("the game did not finish after healing: {:?}", self.stage()))
    }

    /// What people would do: redial, resume, and replace whoever is not coming back.
    fn help_along(&mut self) {
        for device in 1..self.party.devices.len() {
            if matches!(self.party.devices[device].guest.state(), LinkState::Unlinked | LinkState::Silent) {
                self.party.dial(device);
            }
        }
        self.party.advance(TURN_MS);
        let Some(frame) = self.party.view(0).and_then(|view| view.game.clone()) else { return };
        let absent: Vec<Seat> =
            Seat::all(frame.seats.len()).filter(|seat| !frame.seats[seat.index()].present).collect();
        self.party.ask(0, Command::Pause(false));
        if frame.reveal.is_some_and(|reveal| reveal.is_held) {
            self.party.ask(0, Command::HoldReveal(false));
        }
        // An informal game has no bots, and may have lost its board.
        let lost_table = self.party.host.current_match().is_some_and(|game| game.header().has_table)
            && self.party.view(0).is_some_and(|view| view.members.iter().all(|member| member.role != Role::Table));
        if frame.informal && (lost_table || !absent.is_empty()) && self.stage() == Some(Stage::Playing) {
            self.began = self.party.host.phase_token() + 1;
            self.party.ask(0, Command::Restart);
        } else {
            absent.iter().for_each(|seat| drop(self.party.ask(0, Command::GiveToBot(*seat))));
            self.unaudited.extend(absent);
        }
    }

    fn audit(mut self) -> Result<Report, String> {
        for device in &mut self.party.devices {
            if matches!(device.guest.state(), LinkState::Dismissed(_)) {
                device.forget_unsaved();
            }
        }
        self.unaudited.extend(self.rogue.map(|rogue| self.seats_of(rogue)).unwrap_or_default());
        if let Some(rogue) = self.rogue {
            // Its own rubbish has spoilt its counter, so the answers that it got mean nothing.
            self.party.devices[rogue].requests.iter_mut().for_each(|(_, fate)| *fate = Fate::Unknown);
        }
        let seats = self.party.host.current_match().map_or(&[][..], |game| &game.header().seats);
        self.unaudited.extend(Seat::all(seats.len()).filter(|seat| seats[seat.index()].bot));
        checks::replay_agrees(&self.party)?;
        checks::views_agree(&self.party, self.rogue)?;
        checks::actions_count_once(&self.party, self.began, &self.unaudited)?;
        self.report.events = self.party.host.current_match().map_or(0, |game| game.log().len());
        Ok(self.report)
    }
}
