//! Routes live in the query string, so that any static host and any sub-path can serve them.

use parlour_core::games::REGISTRY;
use parlour_core::library::GameLink;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Host,
    Join,
    Play(String),
    /// The whole query of a game with a seed or settings.
    Link(String),
    /// With the id of the game on show.
    History(Option<String>),
    Packs,
    Settings,
    About,
    /// Something that a game shows from a scanned code, such as a key card.
    Card,
}

impl Route {
    pub fn parse(query: &str) -> Self {
        let named = |pair: &str| match pair.split_once('=').unwrap_or((pair, "")) {
            ("host", _) => Some(Self::Host),
            ("join", _) => Some(Self::Join),
            ("play", _) if GameLink::is_in(REGISTRY, query) => Some(Self::Link(query.to_owned())),
            ("play", game) => Some(Self::Play(game.to_owned())),
            ("settings", _) => Some(Self::Settings),
            ("history", id) => Some(Self::History((!id.is_empty()).then(|| id.to_owned()))),
            ("packs", "") => Some(Self::Packs),
            ("about", _) => Some(Self::About),
            ("card", _) => Some(Self::Card),
            _ => None,
        };
        query.split('&').find_map(named).unwrap_or(Self::Home)
    }

    pub fn query(&self) -> String {
        match self {
            Self::Home => String::new(),
            Self::Host => "host".to_owned(),
            Self::Join => "join".to_owned(),
            Self::Play(game) => format!("play={game}"),
            Self::Link(query) => query.clone(),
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
            Route::Play("undercover".into()),
            Route::Settings,
            Route::Card,
            Route::Packs,
            Route::History(None),
        ] {
            assert_eq!(Route::parse(&route.query()), route);
            assert_eq!(Route::parse(&format!("utm_source=x&{}&ref=1", route.query())), route);
        }
        assert_eq!(Route::parse("join="), Route::Join);
    }
}
