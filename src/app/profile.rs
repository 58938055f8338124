//! What the device remembers about itself: preferences, name, secret and each game's settings.

use parlour_core::engine::{Language, Seed, Setting, Settings};
use parlour_core::games::REGISTRY;
use parlour_core::library::{Write, keys, read_record, record};

use super::saved;
use crate::browser::page;
use crate::browser::store::Store;
use crate::ui::preferences::{ADVANCED, INTERFACE};
use crate::ui::{Texts, Ui};

const SECRET: &str = "secret";
const SECRET_RETRY_MS: u32 = 2000;
pub const NAME: &str = "name";

#[derive(Clone, PartialEq)]
pub struct Profile {
    pub preferences: Settings,
    pub secret: Seed,
    games: Vec<(String, Settings)>,
}

impl Profile {
    pub async fn load(store: &Store) -> (Self, Texts) {
        let (stored, games) = futures::future::join(store.read(keys::PREFERENCES), saved::game_settings(store)).await;
        let value = |name: &str| stored.as_ref()?.get(&format!("{}{name}", keys::PREFERENCES));
        let text = |name: &str| value(name).and_then(|text| read_record::<String>(text).ok());

        let secret = value(SECRET).and_then(|text| read_record(text).ok()).unwrap_or_else(page::random_seed);
        let keeper = store.clone();
        yew::platform::spawn_local(async move {
            while keep_secret(&keeper, secret).await.is_none() {
                gloo::timers::future::TimeoutFuture::new(SECRET_RETRY_MS).await;
            }
        });
        let mut preferences =
            Settings::default().with(Setting::LANGUAGE.key, Language::from_code(&page::preferred_language()).code());
        for key in INTERFACE.iter().chain(ADVANCED).map(|setting| setting.key) {
            preferences = text(key).into_iter().fold(preferences, |preferences, value| preferences.with(key, &value));
        }
        let ping = preferences.clamped(ADVANCED).text("ping").to_owned();
        let preferences =
            preferences.clamped(INTERFACE).with("ping", &ping).with(NAME, &text(NAME).unwrap_or_default());
        let texts = Texts::load(preferences.language()).await.unwrap_or_default();
        (Self { preferences, secret, games }, texts)
    }

    pub fn set(&mut self, store: &Store, key: &str, value: &str) {
        self.preferences = self.preferences.clone().with(key, value);
        store.write(vec![Write::Put { key: format!("{}{key}", keys::PREFERENCES), value: record(&value) }]);
    }

    /// The chosen name, or a friendly one so that nobody has to type first.
    pub fn name(&self, ui: &Ui) -> String {
        let pick = |list: &str| {
            let words = ui.t(list);
            let choice = self.secret.derive(list).to_u32() as usize % words.split(' ').count();
            words.split(' ').nth(choice).unwrap_or_default().to_owned()
        };
        match self.preferences.text(NAME) {
            "" => format!("{} {}", pick("names.adjectives"), pick("names.animals")),
            chosen => chosen.to_owned(),
        }
    }

    pub fn ping_ms(&self) -> u32 {
        self.preferences.number("ping") * 1000
    }

    /// Until a game has been set up, its words follow the interface's language.
    pub fn game_settings(&self, game: &str) -> Settings {
        let kept = self.games.iter().find(|(id, _)| id == game).map(|(_, settings)| settings.clone());
        let settings =
            kept.unwrap_or_else(|| Settings::default().with(Setting::LANGUAGE.key, self.preferences.language().code()));
        settings.clamped(REGISTRY.find(game).map_or(&[], |game| game.info.settings))
    }

    pub fn remember_game(&mut self, game: &str, settings: Settings) {
        self.games.retain(|(id, _)| id != game);
        self.games.push((game.to_owned(), settings));
    }

    pub fn apply_look(&self) {
        let text = |key| self.preferences.text(key);
        page::set_look(&[
            ("lang", text("language")),
            ("data-theme", text("theme")),
            ("data-background", text("background")),
            ("data-font", text("font")),
            ("data-reduced-motion", text("reduced-motion")),
        ]);
    }
}

/// The stored secret, which this device's seats depend on. `proposed` is stored only once it is certain that there is none.
pub async fn keep_secret(store: &Store, proposed: Seed) -> Option<Seed> {
    let key = format!("{}{SECRET}", keys::PREFERENCES);
    let kept = store.read(&key).await?.get(&key).and_then(|text| read_record(text).ok());
    if kept.is_none() {
        store.write(vec![Write::Put { key, value: record(&proposed) }]);
    }
    Some(kept.unwrap_or(proposed))
}
