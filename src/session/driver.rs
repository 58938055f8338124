//! Gives each message to the session, and carries out its effects in the browser.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use parlour_browser::locks::{self, TabLock};
use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_core::records::keys;
use parlour_core::session::{Effect, Input, Moment, Session, Snapshot};
use yew::Callback;

use super::SessionEvent;
use super::connections::Connections;
use super::inheriting::take_over;
use super::mailbox::{Mailbox, Message};
use super::stock::{do_chore, keep, keep_pack};

pub struct Driver {
    pub session: Session,
    pub connections: Connections,
    pub mail: Mailbox,
    pub store: Store,
    pub on_event: Callback<SessionEvent>,
    pub lock: Option<TabLock>,
    pub alarm: Option<Alarm>,
    pub _wake: [EventListener; 2],
}

pub struct Alarm {
    at_ms: u64,
    _timeout: Timeout,
}

impl Driver {
    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Input(input) => self.tell(input),
            Message::Event(event) => self.on_event.emit(event),
            Message::Locked(lock) => {
                self.lock = lock;
                self.tell(Input::Locked(self.lock.is_some()));
            }
            Message::Inherited(host, lock) => {
                self.tell(Input::TookOver(Ok(host)));
                if self.session.hosted_room().is_some() {
                    self.lock = Some(lock);
                }
            }
        }
    }

    fn tell(&mut self, input: Input) {
        if matches!(input, Input::Tick) {
            self.alarm = None;
        }
        let now = Moment { steady_ms: page::now_ms(), calendar_ms: page::calendar_ms() };
        let output = self.session.handle(now, &self.connections, input);
        if let Some(delay_ms) = output.wake_in_ms {
            self.wake_in(delay_ms);
        }
        for effect in output.effects {
            self.follow(effect);
        }
    }

    fn follow(&mut self, effect: Effect) {
        let mail = &self.mail;
        match effect {
            Effect::Open(link, preparation) => self.connections.open(mail, link, preparation),
            Effect::Accept(link, answer) => self.connections.accept(mail, link, answer),
            Effect::Send(link, bytes) => self.connections.get(link).into_iter().for_each(|peer| peer.send(&bytes)),
            Effect::Nudge(link, remote) => self.connections.get(link).into_iter().for_each(|peer| peer.nudge(&remote)),
            Effect::Close(link) => self.connections.close(link),
            Effect::Chore(chore) => do_chore(mail, &self.store, chore),
            Effect::Notice(notice) => self.on_event.emit(SessionEvent::Notice(notice)),
            Effect::KeepPack(file) => mail.post_later(keep_pack(self.store.clone(), file)),
            Effect::KeepFinished(finished) => mail.post_later(keep(self.store.clone(), *finished)),
            Effect::TakeLock => {
                mail.post_later(async { Message::Locked(locks::take(keys::VISIT, locks::HANDOVER_MS).await) });
            }
            Effect::ReleaseLock => self.lock = None,
            Effect::TakeOver(estate) => mail.post_later(take_over(self.store.clone(), estate)),
        }
    }

    fn wake_in(&mut self, delay_ms: u32) {
        let at_ms = page::now_ms() + u64::from(delay_ms);
        if self.alarm.as_ref().is_none_or(|alarm| at_ms < alarm.at_ms) {
            let mail = self.mail.clone();
            self.alarm = Some(Alarm { at_ms, _timeout: Timeout::new(delay_ms, move || mail.post(Input::Tick)) });
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.session.snapshot(page::now_ms(), &self.connections)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // No other tab may open the room until its last writes have landed.
        let lock = self.lock.take();
        self.store.write_then(self.session.put_away(), move || drop(lock));
    }
}
