//! Starting a session: a new room, a stored one, or a visit to somebody else's.

use std::collections::BTreeMap;

use parlour_browser::certificate::{Certificate, Continuity};
use parlour_browser::store::Store;
use parlour_browser::{locks, page};
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameEntry, GameId, Refusal, Seed, Settings};
use parlour_core::library::{GameLink, Visit};
use parlour_core::records::{Write, keys, read_record};
use parlour_core::room::{
    Command, GuestInput, Hello, Host, HostInput, Identity, Role, RoomOptions, RoomPlan, Standing, StoredRoom,
};
use parlour_core::session::{self, Input, Start};
use yew::Callback;

use super::connections::Connections;
use super::driver::Driver;
use super::mailbox::Post;
use super::{Session, SessionEvent};
use crate::parts::ROOM_READER;
use crate::profile::keep_secret;
use crate::{games, saved, text};

/// Reopening the app returns to a room that was in use this recently.
const SAME_EVENING_MS: u64 = 6 * 3_600_000;

#[derive(Clone, PartialEq)]
pub enum Opening {
    Host {
        /// The game to suggest, with its settings and seed.
        link: Option<GameLink>,
        standings: Vec<Standing>,
    },
    /// A game on this device alone.
    Local {
        link: GameLink,
        friends: Vec<String>,
    },
    /// Several games on this device alone.
    Evening {
        games: Vec<GameId>,
        friends: Vec<String>,
    },
    Resume {
        room: String,
    },
    Join,
    /// Back to the room that this device was a guest in.
    Rejoin,
}

impl Opening {
    fn first_commands(&self, device: &Device) -> Vec<Command> {
        let (friends, start) = match self {
            Self::Local { link, friends } => (&friends[..], vec![Command::Pick { game: link.game }]),
            Self::Evening { games, friends } => (&friends[..], vec![Command::Plan(games.clone()), Command::NextGame]),
            Self::Host { .. } => (&[][..], Vec::new()),
            Self::Resume { .. } | Self::Join | Self::Rejoin => return Vec::new(),
        };
        let family = device.is_family.then(|| Command::SetOptions(RoomOptions::default().for_family(true)));
        let people = friends.iter().cloned().map(|name| Command::AddPerson { name });
        let unhurried = device.unhurried.iter().filter(|name| **name == device.name || friends.contains(name));
        let extra_time = unhurried.cloned().map(|name| Command::ExtraTime { name, is_given: true });
        family.into_iter().chain(people).chain(extra_time).chain(start).collect()
    }
}

/// What a session needs to know about the device that it runs on.
pub struct Device {
    pub store: Store,
    pub secret: Seed,
    pub name: String,
    pub face: u8,
    pub ping_ms: u32,
    pub game_settings: Vec<(GameId, Settings)>,
    pub is_family: bool,
    pub unhurried: Vec<String>,
}

/// The room with other people in it that this device was in last, if that was this evening.
pub async fn recent_room(store: &Store, as_host: bool, as_guest: bool) -> Option<Opening> {
    let mut rooms: Vec<(u64, Opening)> = Vec::new();
    if as_host {
        let shared = saved::rooms(store).await.into_iter().filter(|room| room.devices > 1);
        rooms.extend(shared.map(|room| (room.played_ms, Opening::Resume { room: room.id })));
    }
    if as_guest {
        rooms.extend(read_visit(store).await.map(|visit| (visit.seen_ms, Opening::Rejoin)));
    }
    let latest = rooms.into_iter().max_by_key(|(at_ms, _)| *at_ms);
    latest.filter(|(at_ms, _)| page::calendar_ms() < at_ms.saturating_add(SAME_EVENING_MS)).map(|(_, opening)| opening)
}

/// Whether this device has a seat waiting for it in somebody's room.
pub async fn is_visiting(store: &Store) -> bool {
    let visit = read_visit(store).await.filter(|visit| !visit.closed);
    visit.is_some_and(|visit| page::calendar_ms() < visit.seen_ms.saturating_add(SAME_EVENING_MS))
}

async fn read_visit(store: &Store) -> Option<Visit> {
    read_record(store.read(keys::VISIT).await?.get(keys::VISIT)?).ok()
}

impl Session {
    pub async fn open(opening: &Opening, device: Device, on_event: Callback<SessionEvent>) -> Result<Self, Refusal> {
        let first_commands = opening.first_commands(&device);
        let Device { store, secret, name, face, ping_ms, game_settings: settings, .. } = device;
        let build = page::build();
        let local_rules = match opening {
            Opening::Local { link, .. } => Some(&games::load(link.game).await.ok_or(text::COMMON_PART_FAILED)?.rules),
            _ => None,
        };
        let plan = |local, link: Option<GameLink>, standings| RoomPlan {
            seed: page::random_seed(),
            local,
            suggested: link.as_ref().map(|link| link.game),
            origin: link.as_ref().and_then(|link| link.origin.clone()),
            // The first settings that name a game are the ones that count.
            settings: link.map(|link| (link.game, link.settings)).into_iter().chain(settings).collect(),
            standings,
        };
        let new_host = match opening.clone() {
            Opening::Host { link, standings } => Some(Host::new(REGISTRY, &build, plan(false, link, standings))),
            Opening::Local { link, .. } => Some(Host::new(REGISTRY, &build, plan(true, Some(link), Vec::new()))),
            Opening::Evening { .. } => Some(Host::new(REGISTRY, &build, plan(true, None, Vec::new()))),
            Opening::Resume { .. } | Opening::Join | Opening::Rejoin => None,
        };
        if new_host.is_some() {
            yew::platform::spawn_local(saved::clear_abandoned(store.clone()));
        }
        let place = match opening {
            Opening::Resume { room } => room.clone(),
            _ => new_host.as_ref().map_or(keys::VISIT.to_owned(), Host::id),
        };
        // The lock comes first, so that what is read cannot be changed by another tab.
        let lock = match opening {
            // A scanner takes it only once it is in, since its scan may take the seat over from another tab.
            Opening::Join => None,
            _ => Some(locks::take(&place, locks::RELOAD_MS).await.ok_or(text::SAVED_OTHER_TAB)?),
        };
        let host = match opening {
            Opening::Resume { room } => Some(resume(&store, room, &build).await?),
            _ => new_host,
        };
        let networked = host.as_ref().is_none_or(|host| !host.is_local());
        let returning = matches!(opening, Opening::Resume { .. } | Opening::Rejoin);
        let visit =
            if *opening == Opening::Rejoin { Some(read_visit(&store).await.ok_or(text::SAVED_MISSING)?) } else { None };

        let prefix = Start::ticket_prefix(host.as_ref());
        let (certificate, continuity) = if networked {
            Certificate::load(&store, !returning).await
        } else {
            (Certificate::default(), Continuity::Kept)
        };
        if continuity == Continuity::Renewed && returning {
            store.write(vec![Write::Clear { prefix: prefix.clone() }]);
        }
        let tickets = if returning && networked { store.read_what_is_known(&prefix).await } else { BTreeMap::new() };

        let secret = if networked { keep_secret(&store, secret).await.unwrap_or(secret) } else { secret };
        let known = if networked { store.read_what_is_known(keys::KNOWN).await } else { BTreeMap::new() };
        let start = Start {
            host,
            visit,
            tickets,
            known,
            identity: Identity { secret, name, face, role: Role::Player, hello: Hello::new(&build, REGISTRY) },
            seed: page::random_seed(),
            holds_lock: lock.is_some(),
            standbys_expire: page::user_agent().contains("Firefox/"),
        };
        let post = Post::open(|mail| Driver {
            session: session::Session::new(start),
            connections: Connections::new(certificate),
            mail: mail.clone(),
            store,
            on_event,
            lock,
            alarm: None,
            _wake: page::on_wake(move || mail.post(Input::Woke)),
        });
        let mail = post.mailbox();
        mail.post(Input::Begin { ping_ms });
        if let Opening::Local { link, .. } = opening {
            mail.post(Input::Host(HostInput::RulesLoaded(link.game, local_rules)));
        }
        for command in first_commands {
            mail.post(Input::Guest(GuestInput::Command(command)));
        }
        Ok(Self(post))
    }
}

async fn resume(store: &Store, room: &str, build: &str) -> Result<Host, Refusal> {
    let reader = ROOM_READER.load().await.ok_or(text::COMMON_PART_FAILED)?;
    let key = keys::room(room);
    let stored =
        (reader.read)(store.read(&key).await.ok_or(text::SAVED_UNREADABLE)?.get(&key).ok_or(text::SAVED_MISSING)?)?;
    let log: Vec<String> = store.read(&keys::log(room)).await.ok_or(text::SAVED_UNREADABLE)?.into_values().collect();
    let rules = rules_of(&stored).await?;
    (reader.resume)(REGISTRY, build, stored, &log, rules, page::random_seed())
}

pub(super) async fn rules_of(stored: &StoredRoom) -> Result<Option<&'static GameEntry>, Refusal> {
    let Some(game) = stored.game().filter(|game| REGISTRY.find(*game).is_some()) else { return Ok(None) };
    Ok(Some(&games::load(game).await.ok_or(text::COMMON_PART_FAILED)?.rules))
}
