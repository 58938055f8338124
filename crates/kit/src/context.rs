use std::collections::BTreeMap;
use std::rc::Rc;

use parlour_browser::audio::{self, Sound};
use parlour_browser::{intl, net, page, share};
use parlour_core::engine::{GameId, Phrase, Settings, Stem, Text, fill, from_json};

use crate::preferences::Locale;
use crate::prelude::*;
use crate::{preferences, text};

/// The interface text in one language. It is fetched, to keep it out of the wasm.
#[derive(Default)]
pub struct Texts {
    pub locale: Locale,
    by_key: BTreeMap<String, String>,
}

impl Texts {
    pub async fn load(locale: Locale) -> Option<Self> {
        let by_key = from_json(&net::fetch_text(&format!("text/{}.json", locale.name())).await?)?;
        Some(Self { locale, by_key })
    }
}

/// What any component may need: words, preferences, sound and a way to say something.
#[derive(Clone, Default)]
pub struct Ui {
    pub texts: Rc<Texts>,
    pub preferences: Rc<Settings>,
    pub toast: Callback<String>,
    /// Takes down every toast.
    pub hush: Callback<()>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.texts, &other.texts) && Rc::ptr_eq(&self.preferences, &other.preferences)
    }
}

#[hook]
pub fn use_ui() -> Ui {
    use_context().unwrap_or_default()
}

impl Ui {
    /// Text that may rightly not exist.
    pub fn optional(&self, key: &str) -> Option<String> {
        self.texts.by_key.get(key).cloned()
    }

    pub fn t(&self, text: Text) -> String {
        self.by_key(text.key())
    }

    /// The text of `stem.name`.
    pub fn of(&self, stem: impl Into<Stem>, name: &str) -> String {
        self.by_key(&stem.into().key(name))
    }

    /// One of the texts that every game has.
    pub fn of_game(&self, game: GameId, name: &str) -> String {
        self.by_key(&format!("{game}.{name}"))
    }

    /// For a key that is put together from a card's data.
    pub fn by_key(&self, key: &str) -> String {
        self.optional(key).unwrap_or_else(|| {
            // The browser tests fail on this.
            page::log_error(&format!("missing translation: {key}"));
            key.to_owned()
        })
    }

    /// A game's name, or its id if only a newer build knows it.
    pub fn game_name(&self, game: GameId) -> String {
        self.optional(&format!("{game}.name")).unwrap_or_else(|| game.to_string())
    }

    /// The same for a heading. The names are English in every language, and take English capitals.
    pub fn game_title(&self, game: GameId) -> Html {
        html! { <span lang="en">{ self.game_name(game) }</span> }
    }

    pub fn with(&self, text: Text, args: &[&str]) -> String {
        fill(&self.t(text), args)
    }

    pub fn count(&self, forms: Stem, count: usize) -> String {
        let form = self.optional(&forms.key(&intl::plural_form(count, self.locale())));
        fill(&form.unwrap_or_else(|| self.of(forms, "other")), &[&count.to_string()])
    }

    pub fn locale(&self) -> &'static str {
        self.texts.locale.name()
    }

    pub fn list(&self, items: &[&str]) -> String {
        intl::list(items, self.locale())
    }

    pub fn hundredths(&self, number: u32) -> String {
        intl::hundredths(number, self.locale())
    }

    pub fn time(&self, calendar_ms: u64) -> String {
        intl::time(calendar_ms, self.locale())
    }

    /// `date` is YYYYMMDD.
    pub fn date(&self, date: u32) -> String {
        intl::date(date, self.locale())
    }

    /// Words a phrase from the rules. A newer host may send one that this build has no words for.
    pub fn say(&self, phrase: &Phrase) -> String {
        let args: Vec<&str> = phrase.args.iter().map(String::as_str).collect();
        self.optional(&phrase.key).map_or_else(|| self.t(text::REFUSAL_UNKNOWN), |text| fill(&text, &args))
    }

    pub fn sound(&self, sound: Sound) {
        if self.preferences.get(preferences::SOUND) {
            audio::play(sound);
        }
    }

    /// A callback that copies `text` and says how that went.
    pub fn copier(&self, text: String) -> Callback<()> {
        self.copier_saying(text, text::COMMON_COPIED)
    }

    pub fn copier_saying(&self, text: String, done: Text) -> Callback<()> {
        let ui = self.clone();
        Callback::from(move |()| {
            let ui = ui.clone();
            let text = text.clone();
            yew::platform::spawn_local(async move {
                ui.toast.emit(ui.t(if share::copy(&text).await { done } else { text::COMMON_COPY_FAILED }));
            });
        })
    }
}
