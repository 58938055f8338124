//! Messages are handled one at a time, so that a callback never finds the session half-way through another.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::future::Future;
use std::rc::{Rc, Weak};

use parlour_browser::locks::TabLock;
use parlour_core::session::{Inherited, Input, Snapshot};
use yew::Callback;

use super::SessionEvent;
use super::driver::Driver;

pub enum Message {
    Input(Input),
    Event(SessionEvent),
    /// A guest that joined by a scan has got, or failed to get, the lock on its visit.
    Locked(Option<TabLock>),
    /// A room that was handed to this device, and the lock on it.
    Inherited(Inherited, TabLock),
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<SessionEvent> for Message {
    fn from(event: SessionEvent) -> Self {
        Self::Event(event)
    }
}

#[derive(Default)]
pub struct Post {
    queue: RefCell<VecDeque<Message>>,
    driver: RefCell<Option<Driver>>,
    pub shown: RefCell<Option<Rc<Snapshot>>>,
    pub watcher: RefCell<Callback<()>>,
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
            self.report(driver);
        }
    }

    /// Tells the screens, if anything that they show has changed.
    fn report(&self, driver: &Driver) {
        let snapshot = Rc::new(driver.snapshot());
        if self.shown.replace(Some(snapshot.clone())).is_none_or(|before| before != snapshot) {
            driver.on_event.emit(SessionEvent::Changed(snapshot));
            let watcher = self.watcher.borrow().clone();
            watcher.emit(());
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

    pub fn post(&self, message: impl Into<Message>) {
        if let Some(post) = self.0.upgrade() {
            post.queue.borrow_mut().push_back(message.into());
            post.deliver();
        }
    }

    pub fn post_later(&self, message: impl Future<Output: Into<Message>> + 'static) {
        let mail = self.clone();
        yew::platform::spawn_local(async move { mail.post(message.await) });
    }
}
