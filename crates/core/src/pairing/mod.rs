//! Making links with no server: pairing codes, session descriptions, and getting back in without a scan.

mod code;
mod description;
mod frames;
mod recovery;
mod signal;
#[cfg(test)]
mod tests;
mod welcome;

pub use code::{CodeError, CodeKind, PairingCode};
pub use description::{Address, Credentials, Description, Fingerprint, Side};
pub use frames::{Reassembler, split_frames};
pub use recovery::{Advice, Contact, Recovery, Step};
pub use signal::{Move, Signal, TICKETS_HELD, Ticket};
pub use welcome::{MAX_KNOWN, Welcome};
