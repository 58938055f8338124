//! All that the app knows of a game until its code is loaded. It is data alone.

use super::sealed::{SealError, unseal};
use super::{
    ContentKind, FIRST_EDITION, GameId, Key, PackChoice, Refusal, SecondForm, Setting, Settings, Suggestion, When,
    require,
};
use crate::text;

#[derive(Clone, Copy, Debug)]
pub struct GameCard {
    pub id: GameId,
    /// Raised when actions or views change on the wire, or when the rules would read an old log differently.
    pub version: u16,
    /// The edition that new matches are dealt from: the latest that changed this game's deals.
    pub edition: u16,
    /// The fewest that the rules need, bots included, unless one of its `forms` says otherwise.
    pub min_players: usize,
    pub max_players: usize,
    /// The fewest people who can enjoy it, with any bots that it offers.
    pub min_people: usize,
    /// The most people who can share one device without long waits.
    pub max_passing: usize,
    /// What [`Game::minutes`](super::Game::minutes) gives for four people and the default settings.
    pub usual_minutes: u32,
    /// The same, when the four pass one device around.
    pub passed_minutes: u32,
    /// What its seed codes start with.
    pub seed_prefix: &'static str,
    pub settings: &'static [Setting],
    /// The first that fits counts.
    pub forms: &'static [Form],
    pub second: Option<SecondForm>,
    /// The first that fits counts.
    pub suggestions: &'static [Suggestion],
    /// Settings under which the computer must know the words, and so own packs cannot be played.
    pub built_in_only: &'static [When],
    pub late_join: LateJoin,
    /// How long an absent seat is waited for before it is [`Gone`](super::Event::Gone).
    pub grace_ms: u32,
    pub lowest_wins: bool,
    /// What it deals.
    pub content: &'static [ContentKind],
    /// How many entries are offered for each that is played. Those that the recap's search words do not name go back.
    pub offered_for_one: usize,
    /// The compiled files that its studies and its bot read.
    pub assets: &'static [&'static str],
    /// The picture on its tile, in HTML. `{0}`, `{1}`... stand for the words of its text `ID.art`.
    pub art: &'static str,
    /// A plain seed link starts it at once, for one player.
    pub opens_on_deal: bool,
    /// One person can play it for a [score](super::Game::scorecard) that compares, unless one of these holds.
    pub contest_unless: Option<&'static [When]>,
    pub daily: Option<DailyLeg>,
    /// People reach for Back out of habit in it, so that does not leave even a game played alone.
    pub ignores_back: bool,
    /// When it needs something of its own on the device. It has a panel for that.
    pub supplies: Option<When>,
    /// What starts the QR codes that it makes.
    pub code_marker: Option<&'static str>,
}

/// A game's part in the daily. None of it may change, or past dates would deal and score differently.
#[derive(Clone, Copy, Debug)]
pub struct DailyLeg {
    /// From 0.
    pub place: u8,
    pub settings: &'static [(&'static str, &'static str)],
    /// A good score, which is worth a quarter of 1,000.
    pub par: i32,
    /// Starts its row of the shared grid.
    pub emoji: char,
}

/// A way to play that needs another number of players.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub when: When,
    pub most_players: usize,
    pub min_players: usize,
    /// Played out loud with no named players. Each device then holds one seat and the table's controls, nobody is
    /// waited for, and the standings do not move.
    pub informal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LateJoin {
    /// Latecomers watch until the next game.
    Watch,
    /// Latecomers are offered to the rules as [`Event::Joined`](super::Event::Joined).
    Seat,
}

impl GameCard {
    /// What a game need not say for itself.
    pub const USUAL: Self = Self {
        id: GameId::new(""),
        version: 1,
        edition: FIRST_EDITION,
        min_players: 1,
        max_players: 16,
        min_people: 1,
        max_passing: 8,
        usual_minutes: 0,
        passed_minutes: 0,
        seed_prefix: "",
        settings: &[],
        forms: &[],
        second: None,
        suggestions: &[],
        built_in_only: &[],
        late_join: LateJoin::Watch,
        grace_ms: 120_000,
        lowest_wins: false,
        content: &[],
        offered_for_one: 1,
        assets: &[],
        art: "",
        opens_on_deal: false,
        contest_unless: None,
        daily: None,
        ignores_back: false,
        supplies: None,
        code_marker: None,
    };

    fn form(&self, settings: &Settings, players: usize) -> Option<&Form> {
        let fits = |form: &&Form| players <= form.most_players && form.when.holds(settings);
        self.forms.iter().find(fits).filter(|_| self.second_form(settings).is_none())
    }

    /// The fewest players that these settings need, given how many there are.
    pub fn players_needed(&self, settings: &Settings, players: usize) -> usize {
        let usual = self.second_form(settings).map_or(self.min_players, |second| second.min_players);
        self.form(settings, players).map_or(usual, |form| form.min_players)
    }

    pub fn most_players(&self, settings: &Settings) -> usize {
        self.second_form(settings).map_or(self.max_players, |_| Self::USUAL.max_players)
    }

    pub fn is_informal(&self, settings: &Settings, players: usize) -> bool {
        self.form(settings, players).is_some_and(|form| form.informal)
    }

    /// Whether these settings are for one person alone, with a score that compares.
    pub fn is_contest(&self, settings: &Settings) -> bool {
        let is_alone = self.second_form(settings).is_none() && self.bots(settings, 1) == 0;
        is_alone && self.contest_unless.is_some_and(|all| !all.iter().any(|when| when.holds(settings)))
    }

    /// With the default for all that only says who plays and how.
    pub fn for_any_company(&self, settings: &Settings) -> Settings {
        let of_company = self.settings.iter().filter(|setting| setting.is_of_company);
        of_company.fold(settings.clone(), |all, setting| all.with(setting.key, "")).clamped(self.settings)
    }

    /// How many bots may be asked for, if the game offers any.
    pub fn most_bots(&self) -> Option<u32> {
        let setting = self.settings.iter().find(|setting| setting.key == Setting::BOTS_KEY)?;
        Some(setting.kind.range()?.max)
    }

    /// How many bots join these people.
    pub fn bots(&self, settings: &Settings, people: usize) -> usize {
        let offered = self.most_bots().filter(|_| self.second_form(settings).is_none());
        let wanted = offered.map_or(0, |most| settings.get(Key::bots(most)));
        (wanted as usize).min(self.max_players.saturating_sub(people))
    }

    /// Why a game with these settings cannot start, if it cannot.
    pub fn check_start(&self, settings: &Settings, people: usize) -> Result<(), Refusal> {
        let players = people + self.bots(settings, people);
        let needed = self.players_needed(settings, players);
        require(people > 0 || needed > 1, text::REFUSAL_NO_PLAYERS)?;
        if people == 0 || players < needed {
            return Err(Refusal::new(text::REFUSAL_TOO_FEW_PLAYERS).with(needed));
        }
        self.check_packs(settings)
    }

    /// Whether the chosen packs hold enough for one game.
    pub fn check_packs(&self, settings: &Settings) -> Result<(), Refusal> {
        let needs_built_in =
            self.second_form(settings).is_none() && self.built_in_only.iter().any(|when| when.holds(settings));
        require(!needs_built_in || PackChoice::of(settings).own.is_empty(), text::REFUSAL_UNKNOWN_WORDS)?;
        PackChoice::check_size(self.content, settings)
    }

    /// `settings` are [settled](Self::settled).
    pub fn suits(&self, settings: &Settings, people: usize, devices: usize) -> bool {
        let waits_little = self.second_form(settings).is_some() || people <= devices.saturating_mul(self.max_passing);
        waits_little && (self.min_people..=self.most_players(settings)).contains(&people)
    }
}

impl PartialEq for GameCard {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The cards of the games that a build has.
#[derive(Clone, Copy, Debug)]
pub struct Registry(pub &'static [GameCard]);

impl Registry {
    pub fn find(self, id: GameId) -> Option<&'static GameCard> {
        self.0.iter().find(|game| game.id == id)
    }

    /// For an id from a link or a command line.
    pub fn named(self, id: &str) -> Option<&'static GameCard> {
        self.find(GameId::parse(id)?)
    }

    /// The game whose marker is in a scanned code, whole or damaged.
    pub fn owner_of_code(self, text: &str) -> Option<GameId> {
        let is_in_text = |marker| unseal(marker, text) != Err(SealError::Absent);
        self.0.iter().find(|game| game.code_marker.is_some_and(is_in_text)).map(|game| game.id)
    }

    pub fn kinds(self) -> impl Iterator<Item = &'static ContentKind> {
        self.0.iter().flat_map(|game| game.content)
    }

    pub fn kind(self, id: &str) -> Option<&'static ContentKind> {
        self.kinds().find(|kind| kind.id == id)
    }
}
