//! Routes live in the query string, so that any static host and any sub-path can serve them.

use super::{Address, GameLink};
use crate::engine::{GameId, Registry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Host,
    Join,
    /// Planning an evening.
    Evening,
    Play(GameId),
    /// All that follows the `?`, for a game with a seed or settings.
    Link(String),
    /// The same, for Today's Parlour.
    Daily(String),
    /// With the id of the game on show.
    History(Option<String>),
    Packs,
    Settings,
    About,
    /// Something that a game shows from a scanned code, such as a key card.
    Card,
}

impl Route {
    /// `text` is all that follows the `?`.
    pub fn parse(registry: Registry, text: &str) -> Self {
        let address = Address::read(text);
        let named = |key: &str| match (key, address.word(key)?) {
            ("host", _) => Some(Self::Host),
            ("join", _) => Some(Self::Join),
            ("evening", _) => Some(Self::Evening),
            ("daily", _) => Some(Self::Daily(text.to_owned())),
            ("play", _) if GameLink::is_in(registry, &address) => Some(Self::Link(text.to_owned())),
            ("play", game) => Some(Self::Play(GameId::parse(game).unwrap_or_default())),
            ("settings", _) => Some(Self::Settings),
            ("history", id) => Some(Self::History((!id.is_empty()).then(|| id.to_owned()))),
            ("packs", "") => Some(Self::Packs),
            ("about", _) => Some(Self::About),
            ("card", _) => Some(Self::Card),
            _ => None,
        };
        address.keys().find_map(named).unwrap_or(Self::Home)
    }

    pub fn query(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Host => "host".to_owned(),
            Self::Join => "join".to_owned(),
            Self::Evening => "evening".to_owned(),
            Self::Play(game) => format!("play={game}"),
            Self::Link(address) | Self::Daily(address) => address.clone(),
            Self::History(None) => "history".to_owned(),
            Self::History(Some(id)) => format!("history={id}"),
            Self::Packs => "packs".to_owned(),
            Self::Settings => "settings".to_owned(),
            Self::About => "about".to_owned(),
            Self::Card => "card".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_survive_what_chat_apps_add_to_links() {
        for route in [
            Route::Home,
            Route::Host,
            Route::Join,
            Route::Evening,
            Route::Play(GameId::new("undercover")),
            Route::Settings,
            Route::Card,
            Route::Packs,
            Route::History(None),
        ] {
            assert_eq!(Route::parse(Registry(&[]), &route.query()), route);
            assert_eq!(Route::parse(Registry(&[]), &format!("utm_source=x&{}&ref=1", route.query())), route);
        }
        assert_eq!(Route::parse(Registry(&[]), "join="), Route::Join);
    }
}
