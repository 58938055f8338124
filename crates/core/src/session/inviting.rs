//! This device's part in bringing somebody else in: it shows the host's invitation, and relays the reply.

use crate::engine::{Phrase, Text};
use crate::pairing::{CodeKind, PairingCode, Signal};
use crate::text;

pub(super) const NO_NETWORK: Text = text::PAIRING_NO_NETWORK;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inviting {
    pub(super) is_on_show: bool,
    pub code: Option<String>,
    /// Each friend needs an invitation of their own.
    pub one_at_a_time: bool,
    /// What the host's owner should do about its address.
    pub advice: Option<Text>,
    pub connecting: bool,
    pub problem: Option<Phrase>,
}

impl Inviting {
    /// A missing network stays on show until an invitation proves that it is back.
    pub(super) fn show(&mut self, code: String, is_for_all: bool, is_host: bool) {
        self.problem.take_if(|problem| stops_invitations(problem));
        let own = PairingCode::from_text(&code).ok().filter(|_| is_host);
        self.advice = own.and_then(|code| code.description.advice());
        self.one_at_a_time = !is_for_all;
        self.code = Some(code);
    }

    /// What to tell the host, if the text is a reply.
    pub(super) fn read_reply(&mut self, text: &str) -> Option<Signal> {
        let reply = PairingCode::expect(CodeKind::Reply, text);
        self.connecting |= reply.is_ok();
        self.problem = reply.as_ref().err().cloned();
        reply.ok().map(|reply| Signal::Reply(reply.to_text()))
    }

    pub(super) fn conclude(&mut self, problem: Option<Phrase>, is_connecting: bool) {
        if problem.as_ref().is_some_and(stops_invitations) {
            self.code = None;
        }
        self.connecting = is_connecting;
        self.problem = problem;
    }
}

fn stops_invitations(problem: &Phrase) -> bool {
    problem.is(NO_NETWORK) || problem.is(text::PAIRING_UNSUPPORTED)
}
