//! What the room hands to a game's screen.

use std::rc::Rc;

use parlour_core::engine::{Actor, Attachment, Draft, Seat, Viewer, from_wire, to_wire};
use parlour_core::room::{Command, GameFrame, Person};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::prelude::*;
use crate::{Clock, Timer, Ui, both, emit, person_tag, text};

#[derive(Clone, PartialEq)]
pub struct Play {
    /// Differs from that of every other match that this device has been in.
    pub match_id: String,
    pub frame: Rc<GameFrame>,
    /// Whether this device has the host's controls.
    pub is_host: bool,
    pub clock: Option<Clock>,
    pub drafts: Vec<Draft>,
    pub send: Callback<Command>,
    pub save_draft: Callback<Draft>,
    /// The room's own buttons, for the screen to place.
    pub toolbar: Html,
    /// The same for reactions. Empty while this device has something to do.
    pub reactions: Html,
}

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub play: Play,
}

/// The game's own view, decoded once each time that it changes. `None` if it cannot be read.
#[hook]
pub fn use_view<V>(play: &Play) -> Option<Rc<V>>
where
    V: DeserializeOwned + 'static,
{
    (*use_memo(play.frame.view.clone(), |bytes| from_wire(bytes.as_ref()?).map(Rc::new))).clone()
}

impl Play {
    pub fn person(&self, seat: Seat) -> Option<&Person> {
        self.frame.seats.get(seat.index()).map(|seat| &seat.player.person)
    }

    /// The first of this device's identities that `may` accepts. A shared phone has several.
    pub fn actor(&self, may: impl Fn(Actor) -> bool) -> Option<Actor> {
        let seats = self.frame.my_seats.iter().copied().map(Some).chain([None]);
        let actors =
            seats.map(|seat| self.frame.acting_as(seat)).map(|(_, viewer)| Actor { viewer, host: self.is_host });
        actors
            .filter(|actor| actor.seat().is_some() || self.frame.is_table || (self.is_host && !actor.is_table()))
            .find(|actor| may(*actor))
    }

    pub fn act<A: Serialize>(&self, actor: Actor, action: &A) -> Callback<()> {
        emit(&self.send, Command::Play { seat: actor.seat(), action: to_wire(action) })
    }

    pub fn act_as<A: Serialize>(&self, seat: Seat, action: &A) -> Callback<()> {
        emit(&self.send, Command::Play { seat: Some(seat), action: to_wire(action) })
    }

    /// One tap for each of this device's seats that is waited for, or on a Table screen for everybody.
    pub fn act_for_waiting<A: Serialize>(&self, waiting: &[Seat], action: &A) -> Option<Callback<()>> {
        if self.frame.is_table {
            return Some(emit(&self.send, Command::Play { seat: None, action: to_wire(action) }));
        }
        self.frame
            .my_seats
            .iter()
            .filter(|seat| waiting.contains(seat))
            .map(|seat| self.act_as(*seat, action))
            .reduce(both)
    }

    pub fn keep_draft<A: Serialize>(&self, seat: Seat, action: &A) {
        self.save_draft.emit(Draft { seat, action: to_wire(action) });
    }

    /// Acts with whatever it is given.
    pub fn sending<T: 'static, A: Serialize>(&self, seat: Seat, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        self.send.reform(move |value| Command::Play { seat: Some(seat), action: to_wire(&action(value)) })
    }

    /// Keeps whatever it is given as the seat's draft.
    pub fn drafting<T: 'static, A: Serialize>(&self, seat: Seat, action: impl Fn(T) -> A + 'static) -> Callback<T> {
        self.save_draft.reform(move |value| Draft { seat, action: to_wire(&action(value)) })
    }

    /// What a view names, with its bytes.
    pub fn attachment(&self, named: &Attachment) -> Option<Attachment> {
        named.among(&self.frame.attachments).cloned()
    }

    /// The seat whose view this is.
    pub fn seat(&self) -> Option<Seat> {
        Actor { viewer: self.frame.viewer, host: self.is_host }.seat()
    }

    /// Whether this is a screen that nobody plays on, and that the room watches.
    pub fn is_table_screen(&self) -> bool {
        self.frame.viewer == Viewer::Table && self.frame.my_seats.is_empty()
    }

    /// In place of a view that cannot be decoded.
    pub fn unreadable(&self) -> Html {
        html! { <main class="page">{ self.toolbar.clone() }</main> }
    }

    pub fn timer(&self) -> Option<Html> {
        self.clock.map(|clock| html! { <Timer {clock} /> })
    }

    pub fn waiting_for(&self, ui: &Ui, waiting: &[Seat]) -> Html {
        let is_here = |seat: &Seat| self.frame.seats.get(seat.index()).is_some_and(|seat| seat.present);
        // Somebody who is away holds the game up only once all the others are done.
        let shown = waiting.iter().filter(|seat| is_here(seat) || !waiting.iter().any(is_here));
        let people = shown.filter_map(|seat| self.person(*seat)).map(person_tag);
        html! {
            <div class="row centre waiting" role="status">
                <small>{ ui.t(text::LOBBY_WAITING_FOR) }</small>
                { for people }
            </div>
        }
    }

    pub fn draft<A: DeserializeOwned>(&self, seat: Seat) -> Option<A> {
        from_wire(&self.drafts.iter().find(|draft| draft.seat == seat)?.action)
    }
}

#[derive(Properties, PartialEq)]
pub struct HoldProps {
    pub send: Callback<Command>,
}

/// Stops the game's clocks for as long as it is rendered. A timer that was paused stays paused.
#[component]
pub fn Hold(props: &HoldProps) -> Html {
    let send = props.send.clone();
    use_effect_with((), move |()| {
        send.emit(Command::Hold(true));
        move || send.emit(Command::Hold(false))
    });
    Html::default()
}
