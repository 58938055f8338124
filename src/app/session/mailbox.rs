//! Messages are handled one at a time, so that a callback never finds the session half-way through another.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::Future;
use std::rc::{Rc, Weak};

use parlour_core::engine::Phrase;
use parlour_core::pairing::Signal;
use parlour_core::room::{DeviceId, GuestInput, HostInput, LinkId};

use super::driver::Driver;
use crate::browser::locks::TabLock;
use crate::browser::peer::{PeerError, PeerEvent};

pub enum Message {
    Tick,
    /// The page is at the front again, or the network is back.
    Woke,
    Guest(GuestInput),
    Host(HostInput),
    Peer(LinkId, PeerEvent),
    /// A link's offer or answer is made.
    Prepared(LinkId, Result<(), PeerError>),
    /// To a guest if this device hosts, and otherwise to the host.
    Signal(DeviceId, Signal),
    HangUp(LinkId),
    Notice(Phrase),
    LibraryChanged,
    /// A guest that joined by a scan has got, or failed to get, the lock on its visit.
    Locked(Option<TabLock>),
    WantInvitation,
    ReadReply(String),
    ReadInvitation(String),
    ForgetReply,
    SetPingMs(u32),
    Leave,
}

#[derive(Default)]
pub struct Post {
    queue: RefCell<VecDeque<Message>>,
    driver: RefCell<Option<Driver>>,
}

impl Post {
    pub fn open(make_driver: impl FnOnce(Mailbox) -> Driver) -> Rc<Self> {
        let post = Rc::new(Self::default());
        let driver = make_driver(post.mailbox());
        post.driver.replace(Some(driver));
        post
    }

    pub fn mailbox(self: &Rc<Self>) -> Mailbox {
        Mailbox(Rc::downgrade(self))
    }

    pub fn inspect<T: Default>(&self, read: impl FnOnce(&Driver) -> T) -> T {
        self.driver.try_borrow().ok().and_then(|driver| driver.as_ref().map(read)).unwrap_or_default()
    }

    fn deliver(&self) {
        let Ok(mut driver) = self.driver.try_borrow_mut() else { return };
        let Some(driver) = driver.as_mut() else { return };
        while !self.queue.borrow().is_empty() {
            while let Some(message) = self.next() {
                driver.handle(message);
            }
            driver.report();
        }
    }

    fn next(&self) -> Option<Message> {
        self.queue.borrow_mut().pop_front()
    }
}

/// Does not keep the session alive.
#[derive(Clone)]
pub struct Mailbox(Weak<Post>);

impl Mailbox {
    pub fn is_open(&self) -> bool {
        self.0.strong_count() > 0
    }

    pub fn post(&self, message: Message) {
        self.post_all([message]);
    }

    /// Queues them all before any is handled.
    pub fn post_all(&self, messages: impl IntoIterator<Item = Message>) {
        if let Some(post) = self.0.upgrade() {
            post.queue.borrow_mut().extend(messages);
            post.deliver();
        }
    }

    pub fn post_later(&self, message: impl Future<Output = Message> + 'static) {
        let mail = self.clone();
        yew::platform::spawn_local(async move { mail.post(message.await) });
    }
}
