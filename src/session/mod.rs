//! A room on this device: the thin driver between core's session and the browser.

mod connections;
mod driver;
mod inheriting;
mod mailbox;
mod opening;
mod stock;

use std::rc::Rc;

use parlour_core::engine::{Draft, Phrase};
use parlour_core::pairing::Fingerprint;
use parlour_core::room::{Command, GuestInput};
use parlour_core::session::Input;
pub use parlour_core::session::{Joining, Snapshot};
use yew::Callback;

use self::mailbox::Post;
pub use self::opening::{Device, Opening, is_visiting, recent_room};
pub use self::stock::note_attempt;

pub enum SessionEvent {
    Changed(Rc<Snapshot>),
    Notice(Phrase),
    LibraryChanged,
}

/// Everything stops when the last clone is dropped.
#[derive(Clone)]
pub struct Session(Rc<Post>);

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Session {
    fn callback<T: 'static>(&self, input: fn(T) -> Input) -> Callback<T> {
        let mail = self.0.mailbox();
        Callback::from(move |value| mail.post(input(value)))
    }

    /// What the screens show, once there is anything.
    pub fn snapshot(&self) -> Option<Rc<Snapshot>> {
        self.0.shown.borrow().clone()
    }

    /// Calls back after each change to the snapshot, in place of whatever did before.
    pub fn watch(&self, changed: Callback<()>) {
        self.0.watcher.replace(changed);
    }

    pub fn commands(&self) -> Callback<Command> {
        self.callback(|command| Input::Guest(GuestInput::Command(command)))
    }

    pub fn drafts(&self) -> Callback<Draft> {
        self.callback(|draft| Input::Guest(GuestInput::Draft(draft)))
    }

    /// Asks the host for an invitation to show.
    pub fn want_invitation(&self) -> Callback<()> {
        self.callback(|()| Input::WantInvitation)
    }

    pub fn hide_invitation(&self) -> Callback<()> {
        self.callback(|()| Input::HideInvitation)
    }

    pub fn forget_device(&self) -> Callback<Fingerprint> {
        self.callback(Input::Forget)
    }

    pub fn introduce(&self, name: String, face: u8) {
        self.0.mailbox().post(Input::Guest(GuestInput::Introduce { name, face }));
    }

    /// Takes text that should be a friend's reply.
    pub fn read_reply(&self) -> Callback<String> {
        self.callback(Input::ReadReply)
    }

    /// Takes text that should be an invitation.
    pub fn read_invitation(&self) -> Callback<String> {
        self.callback(Input::ReadInvitation)
    }

    pub fn forget_reply(&self) -> Callback<()> {
        self.callback(|()| Input::ForgetReply)
    }

    pub fn set_ping_ms(&self, ping_ms: u32) {
        self.0.mailbox().post(Input::SetPingMs(ping_ms));
    }

    /// Leaves for good. A host's room ends with it.
    pub fn leave(&self) {
        self.0.mailbox().post(Input::Leave);
    }

    /// The id of the room that this device hosts.
    pub fn hosted_room(&self) -> Option<String> {
        self.0.inspect(|driver| driver.session.hosted_room())
    }

    /// A line for each link.
    pub fn describe_links(&self) -> Vec<String> {
        self.0.inspect(|driver| driver.connections.describe())
    }
}
