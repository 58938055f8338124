//! What the device remembers about itself: preferences, name, secret and each game's settings.

use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_cards::REGISTRY;
use parlour_core::choice;
use parlour_core::engine::text::{is_blank, tidy};
use parlour_core::engine::{GameId, Key, Language, Seed, Settings, Text};
use parlour_core::records::{Write, keys, read_record, record};
use parlour_core::room::limits::MAX_PLAYERS;
use parlour_kit::preferences::{ADVANCED, BACKGROUND, FONT, INTERFACE, LOCALE, Locale, PING, REDUCED_MOTION, THEME};
use parlour_kit::{Texts, Ui};

use super::saved;
use crate::text;

const SECRET_RETRY_MS: u32 = 2000;
pub const NAME: &str = "name";
pub const FACE: &str = "face";
/// The names of those who share the device, one a line.
pub const FRIENDS: &str = "friends";
/// A name that has been typed and not yet added. It plays all the same.
pub const TYPED_FRIEND: &str = "typed-friend";

/// How many are playing, as Home was told. Empty if it was not.
pub const PEOPLE: &str = "people";
/// The friends for that number: those who were added, and then names that stand in for the rest.
pub const PARTY: &str = "party";
pub const DEVICES: Key<Devices> = Key::choice("devices");
pub const FAMILY: Key<bool> = Key::switch("family", false);
/// The names of those on this device who get extra time, one a line.
pub const UNHURRIED: &str = "unhurried";
/// The address of a link that waits for a pack.
pub const WAITING_LINK: &str = "waiting-link";

choice! {
    pub enum Devices {
        One = "one",
        Two = "two",
        Each = "each",
    }
}

#[derive(Clone, PartialEq)]
pub struct Profile {
    pub preferences: Settings,
    pub secret: Seed,
    games: Vec<(GameId, Settings)>,
}

impl Profile {
    pub async fn load(store: &Store) -> (Self, Texts) {
        let preferences = Settings::default().set(LOCALE, Locale::nearest(&page::preferred_language()));
        let (profile, texts) =
            Self { preferences, secret: page::random_seed(), games: Vec::new() }.read_again(store).await;
        let keeper = store.clone();
        let secret = profile.secret;
        yew::platform::spawn_local(async move {
            while keep_secret(&keeper, secret).await.is_none() {
                gloo::timers::future::TimeoutFuture::new(SECRET_RETRY_MS).await;
            }
        });
        (profile, texts)
    }

    /// Takes what the store holds, and keeps its own value for whatever that lacks.
    pub async fn read_again(self, store: &Store) -> (Self, Texts) {
        let (stored, mut games) =
            futures::future::join(store.read(keys::PREFERENCES), saved::game_settings(store)).await;

        let secret =
            stored.as_ref().and_then(|stored| read_record(stored.get(keys::SECRET)?).ok()).unwrap_or(self.secret);
        games.extend(self.games);
        let mut preferences = self.preferences;
        for (key, text) in stored.iter().flatten() {
            if let Ok(value) = read_record::<String>(text) {
                preferences = preferences.with(&key[keys::PREFERENCES.len()..], &value);
            }
        }
        for schema in [INTERFACE, ADVANCED] {
            let valid = preferences.clamped(schema);
            preferences =
                schema.iter().fold(preferences, |all, setting| all.with(setting.key, valid.text(setting.key)));
        }
        let texts = Texts::load(preferences.get(LOCALE)).await.unwrap_or_default();
        (Self { preferences, secret, games }, texts)
    }

    pub fn set(&mut self, store: &Store, key: &str, value: &str) {
        self.preferences = self.preferences.clone().with(key, value);
        store.write(vec![Write::Put { key: format!("{}{key}", keys::PREFERENCES), value: record(&value) }]);
        // A list of names that has been edited is the company from then on.
        if key == FRIENDS && self.people().is_some() {
            self.set(store, PEOPLE, "");
        }
    }

    /// The chosen name, or a friendly one so that nobody has to type first.
    pub fn name(&self, ui: &Ui) -> String {
        self.name_or_friendly(self.preferences.text(NAME), ui)
    }

    pub fn name_or_friendly(&self, typed: &str, ui: &Ui) -> String {
        let pick = |list: Text| {
            let words = ui.t(list);
            let choice = self.secret.derive(list.key()).to_u32() as usize % words.split(' ').count();
            words.split(' ').nth(choice).unwrap_or_default().to_owned()
        };
        match typed.trim() {
            blank if is_blank(blank) => {
                ui.with(text::NAMES_ORDER, &[&pick(text::NAMES_ADJECTIVES), &pick(text::NAMES_ANIMALS)])
            }
            chosen => chosen.to_owned(),
        }
    }

    pub fn face(&self) -> u8 {
        self.preferences.text(FACE).parse().unwrap_or(0)
    }

    pub fn names(&self, key: &str) -> Vec<String> {
        self.preferences.text(key).lines().filter(|name| !is_blank(name)).map(str::to_owned).collect()
    }

    pub fn people(&self) -> Option<usize> {
        self.preferences.text(PEOPLE).parse().ok().filter(|people| (1..=MAX_PLAYERS).contains(people))
    }

    pub fn added_friends(&self) -> Vec<String> {
        let is_counted = self.people().is_some() && self.preferences.get(DEVICES) == Devices::One;
        self.names(if is_counted { PARTY } else { FRIENDS })
    }

    /// The value of [`UNHURRIED`] once this name has extra time, or has not.
    pub fn unhurried_with(&self, name: &str, is_given: bool) -> String {
        let others = self.names(UNHURRIED).into_iter().filter(|other| other != name);
        others.chain(is_given.then(|| name.to_owned())).collect::<Vec<_>>().join("\n")
    }

    pub fn friends(&self) -> Vec<String> {
        let typed = Some(tidy(self.preferences.text(TYPED_FRIEND))).filter(|name| !is_blank(name));
        self.added_friends().into_iter().chain(typed).take(MAX_PLAYERS - 1).collect()
    }

    /// Says whether there was one.
    pub fn add_typed_friend(&mut self, store: &Store) -> bool {
        let has_one = !is_blank(self.preferences.text(TYPED_FRIEND));
        if has_one {
            self.set(store, FRIENDS, &self.friends().join("\n"));
            self.set(store, TYPED_FRIEND, "");
        }
        has_one
    }

    pub fn ping_ms(&self) -> u32 {
        self.preferences.get(PING) * 1000
    }

    /// Until a game has been set up, its words follow the interface's language.
    pub fn game_settings(&self, game: GameId) -> Settings {
        let kept = self.games.iter().find(|(id, _)| *id == game).map(|(_, settings)| settings.clone());
        let language = Language::from_code(self.preferences.get(LOCALE).name()).unwrap_or_default();
        let settings = kept.unwrap_or_else(|| Settings::default().set(Key::LANGUAGE, language));
        settings.clamped(REGISTRY.find(game).map_or(&[], |game| game.settings))
    }

    pub fn remember_game(&mut self, game: GameId, settings: Settings) {
        self.games.retain(|(id, _)| *id != game);
        self.games.push((game, settings));
    }

    pub fn apply_look(&self) {
        let text = |key| self.preferences.text(key);
        page::set_look(&[
            ("lang", text(LOCALE.name())),
            ("data-theme", text(THEME.name())),
            ("data-background", text(BACKGROUND.name())),
            ("data-font", text(FONT.name())),
            ("data-reduced-motion", text(REDUCED_MOTION.name())),
        ]);
    }
}

/// The stored secret, which this device's seats depend on.
/// `proposed` is stored only once it is certain that there is none.
pub async fn keep_secret(store: &Store, proposed: Seed) -> Option<Seed> {
    let key = keys::SECRET.to_owned();
    let kept = store.read(&key).await?.get(&key).and_then(|text| read_record(text).ok());
    if kept.is_none() {
        store.write(vec![Write::Put { key, value: record(&proposed) }]);
    }
    Some(kept.unwrap_or(proposed))
}
