//! The part of an invitation that lets a known device in with no reply.
//!
//! The host holds a connection for each device that it knows, and the code says only at which port. All else follows
//! from the code and the device's fingerprint, which the connection then makes it prove.

use super::{Credentials, Description, Fingerprint, PairingCode, Ticket};
use crate::engine::Seed;

/// Each adds three bytes to the code.
pub const MAX_KNOWN: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Welcome {
    /// By this a device finds its own. A stranger with the same one only knocks in vain.
    pub tag: u8,
    /// At the invitation's first address.
    pub port: u16,
}

impl Welcome {
    pub fn tag_of(invitation: u16, device: &Fingerprint) -> u8 {
        Seed::default().derive(invitation.to_be_bytes()).derive(device).to_u32() as u8
    }

    /// The answer that the host expects of a device.
    pub fn answer_of(invitation: &Credentials, device: &Fingerprint) -> Description {
        let credentials = Credentials::from_seed(Seed::default().derive(&invitation.password).derive(device));
        Description { credentials, fingerprint: *device, addresses: Vec::new() }
    }
}

impl PairingCode {
    /// The way in that this invitation holds open for a device.
    pub fn ticket_for(&self, device: &Fingerprint) -> Option<Ticket> {
        let tag = Welcome::tag_of(self.invitation, device);
        let welcome = self.welcomes.iter().find(|welcome| welcome.tag == tag)?;
        let (address, _) = self.description.addresses.first()?;
        Some(Ticket {
            offer: Description { addresses: vec![(*address, welcome.port)], ..self.description.clone() },
            credentials: Welcome::answer_of(&self.description.credentials, device).credentials,
        })
    }
}
