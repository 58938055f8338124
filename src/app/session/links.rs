//! The session's connections, by number.

use std::future::Future;

use parlour_core::pairing::Description;
use parlour_core::room::LinkId;

use super::mailbox::{Mailbox, Message};
use crate::browser::certificate::Certificate;
use crate::browser::peer::{Peer, PeerError};

pub struct Links {
    pub mail: Mailbox,
    certificate: Certificate,
    max_message_bytes: usize,
    peers: Vec<(LinkId, Peer)>,
    last_id: u32,
}

impl Links {
    pub fn new(mail: Mailbox, certificate: Certificate, max_message_bytes: usize) -> Self {
        Self { mail, certificate, max_message_bytes, peers: Vec::new(), last_id: LinkId::LOCAL.0 }
    }

    /// Makes a connection and starts `prepare` on it. [`Message::Prepared`] always follows.
    pub fn open<F: Future<Output = Result<(), PeerError>> + 'static>(
        &mut self,
        prepare: impl FnOnce(Peer) -> F,
    ) -> LinkId {
        self.last_id += 1;
        let (id, mail) = (LinkId(self.last_id), self.mail.clone());
        match Peer::new(&self.certificate, self.max_message_bytes, move |event| mail.post(Message::Peer(id, event))) {
            Some(peer) => {
                self.peers.push((id, peer.clone()));
                let prepared = prepare(peer);
                self.mail.post_later(async move { Message::Prepared(id, prepared.await) });
            }
            None => self.mail.post(Message::Prepared(id, Err(PeerError::Failed))),
        }
        id
    }

    pub fn get(&self, id: LinkId) -> Option<&Peer> {
        self.peers.iter().find(|(known, _)| *known == id).map(|(_, peer)| peer)
    }

    /// This end of a link, if it has an address to be reached at.
    pub fn reachable_end(&self, id: LinkId) -> Option<Description> {
        self.get(id)?.local().filter(|description| !description.addresses.is_empty())
    }

    /// Asks for a link to be closed, so that everything which knows of it is told.
    pub fn hang_up(&self, id: LinkId) {
        self.mail.post(Message::HangUp(id));
    }

    pub fn remove(&mut self, id: LinkId) {
        self.peers.retain(|(known, _)| *known != id);
    }

    pub fn describe(&self) -> Vec<String> {
        let addresses = |end: Option<Description>| {
            let listed: Vec<_> = end
                .iter()
                .flat_map(|end| &end.addresses)
                .map(|(address, port)| format!("{address} port {port}"))
                .collect();
            if listed.is_empty() { "none".to_owned() } else { listed.join(", ") }
        };
        let line = |(id, peer): &(LinkId, Peer)| {
            format!(
                "link {}: {}; here {}; there {}",
                id.0,
                peer.state(),
                addresses(peer.local()),
                addresses(peer.remote())
            )
        };
        self.peers.iter().map(line).collect()
    }
}
