//! The session's WebRTC connections, by number.

use parlour_browser::certificate::Certificate;
use parlour_browser::peer::Peer;
use parlour_core::pairing::{Description, Side};
use parlour_core::room::LinkId;
use parlour_core::room::limits::{MAX_TO_GUEST_BYTES, MAX_TO_HOST_BYTES};
use parlour_core::session::{Input, PeerError, Peers, Preparation};

use super::mailbox::Mailbox;

pub struct Connections {
    certificate: Certificate,
    peers: Vec<(LinkId, Peer)>,
}

impl Connections {
    pub fn new(certificate: Certificate) -> Self {
        Self { certificate, peers: Vec::new() }
    }

    pub fn open(&mut self, mail: &Mailbox, link: LinkId, preparation: Preparation) {
        let events = mail.clone();
        let on_event = move |event| events.post(Input::Peer(link, event));
        let max_message_bytes = if preparation.is_hosts_end { MAX_TO_HOST_BYTES } else { MAX_TO_GUEST_BYTES };
        let Some(peer) = Peer::new(&self.certificate, max_message_bytes, on_event) else {
            return mail.post(Input::Prepared(link, Err(PeerError::Failed)));
        };
        self.peers.push((link, peer.clone()));
        mail.post_later(async move { Input::Prepared(link, peer.prepare(preparation).await) });
    }

    pub fn accept(&self, mail: &Mailbox, link: LinkId, answer: Description) {
        if let Some(peer) = self.get(link).cloned() {
            mail.post_later(async move { Input::Prepared(link, peer.accept(&answer, Side::Answer).await) });
        }
    }

    pub fn get(&self, link: LinkId) -> Option<&Peer> {
        self.peers.iter().find(|(known, _)| *known == link).map(|(_, peer)| peer)
    }

    pub fn close(&mut self, link: LinkId) {
        self.peers.retain(|(known, _)| *known != link);
    }

    pub fn describe(&self) -> Vec<String> {
        let line = |(link, peer): &(LinkId, Peer)| {
            let here = list_addresses(peer.local());
            let there = list_addresses(peer.remote());
            format!("link {}: {}; here {here}; there {there}", link.0, peer.state())
        };
        self.peers.iter().map(line).collect()
    }
}

fn list_addresses(end: Option<Description>) -> String {
    let addresses = end.map(|end| end.addresses).unwrap_or_default();
    let listed: Vec<String> = addresses.iter().map(|(address, port)| format!("{address} port {port}")).collect();
    if listed.is_empty() { "none".to_owned() } else { listed.join(", ") }
}

impl Peers for Connections {
    fn local(&self, link: LinkId) -> Option<Description> {
        self.get(link)?.local()
    }

    fn remote(&self, link: LinkId) -> Option<Description> {
        self.get(link)?.remote()
    }

    fn is_reachable(&self, link: LinkId) -> bool {
        self.get(link).is_some_and(Peer::is_reachable)
    }

    fn was_reached(&self, link: LinkId) -> bool {
        self.get(link).is_some_and(Peer::was_reached)
    }
}
