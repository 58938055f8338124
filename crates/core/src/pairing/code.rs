//! Invitations and replies. The layout is frozen; `docs/formats.md` gives it.

use super::description::MAX_ADDRESSES;
use super::{Address, Credentials, Description, MAX_KNOWN, Welcome};
use crate::engine::Phrase;
use crate::engine::sealed::{SealError, seal, unseal};
use crate::room::wire::ROOM_VERSION;
use crate::text;

const MARKER: &str = "PRL-";
const CODE_VERSION: u8 = 1;
const REPLY_BIT: u8 = 0x80;
const HEX_BIT: u8 = 0x80;
const HEX_DIGITS: &[u8] = b"0123456789abcdef";
const ICE_DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    Invitation,
    Reply,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairingCode {
    pub kind: CodeKind,
    /// A reply repeats its invitation's.
    pub invitation: u16,
    pub description: Description,
    /// Only an invitation has any.
    pub welcomes: Vec<Welcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// Somebody else's QR code, or text with no code in it.
    Foreign,
    Damaged,
    /// From a version of the app that this one cannot pair with.
    Incompatible {
        theirs_is_newer: bool,
    },
}

impl PairingCode {
    pub fn to_text(&self) -> String {
        let Description { credentials, fingerprint, addresses } = &self.description;
        let mut shape = if self.kind == CodeKind::Reply { REPLY_BIT } else { 0 };
        let mut address_bytes: Vec<u8> = Vec::new();
        for (slot, (address, port)) in addresses.iter().take(MAX_ADDRESSES).enumerate() {
            let (tag, bytes): (u8, &[u8]) = match address {
                Address::V4(ip) => (1, ip),
                Address::V6(ip) => (2, ip),
                Address::Mdns(id) => (3, id),
            };
            shape |= tag << (2 * slot);
            address_bytes.extend(bytes.iter().chain(&port.to_be_bytes()));
        }
        let mut payload = vec![CODE_VERSION << 4 | ROOM_VERSION, shape];
        payload.extend(self.invitation.to_be_bytes());
        payload.extend(pack(&credentials.user));
        payload.extend(pack(&credentials.password));
        payload.extend(fingerprint);
        payload.extend(address_bytes);
        for welcome in &self.welcomes {
            payload.push(welcome.tag);
            payload.extend(welcome.port.to_be_bytes());
        }
        seal(MARKER, &payload)
    }

    /// Finds a code in scanned or pasted text.
    pub fn from_text(text: &str) -> Result<Self, CodeError> {
        let payload = unseal(MARKER, text).map_err(|error| match error {
            SealError::Absent => CodeError::Foreign,
            SealError::Damaged => CodeError::Damaged,
        })?;
        let (versions, rest) = payload.split_first().ok_or(CodeError::Damaged)?;
        let ours = CODE_VERSION << 4 | ROOM_VERSION;
        if *versions != ours {
            return Err(CodeError::Incompatible { theirs_is_newer: *versions > ours });
        }
        Self::from_bytes(&mut Reader(rest)).ok_or(CodeError::Damaged)
    }

    /// Reads a code that must be of one kind, with a message for a person if it is not.
    pub fn expect(kind: CodeKind, text: &str) -> Result<Self, Phrase> {
        Err(Phrase::new(match Self::from_text(text) {
            Ok(code) if code.kind == kind => return Ok(code),
            Ok(_) if kind == CodeKind::Invitation => text::PAIRING_REPLY_NOT_INVITATION,
            Ok(_) => text::PAIRING_INVITATION_NOT_REPLY,
            Err(CodeError::Foreign) => text::PAIRING_FOREIGN,
            Err(CodeError::Damaged) => text::PAIRING_DAMAGED,
            Err(CodeError::Incompatible { theirs_is_newer: true }) => text::PAIRING_UPDATE_THIS,
            Err(CodeError::Incompatible { theirs_is_newer: false }) => text::PAIRING_UPDATE_OTHER,
        }))
    }

    fn from_bytes(reader: &mut Reader) -> Option<Self> {
        let [shape] = reader.array()?;
        let invitation = u16::from_be_bytes(reader.array()?);
        let credentials = Credentials { user: reader.unpack()?, password: reader.unpack()? };
        let fingerprint = reader.array()?;
        let mut addresses = Vec::new();
        for slot in 0..MAX_ADDRESSES {
            let address = match shape >> (2 * slot) & 3 {
                1 => Address::V4(reader.array()?),
                2 => Address::V6(reader.array()?),
                3 => Address::Mdns(reader.array()?),
                _ => continue,
            };
            addresses.push((address, u16::from_be_bytes(reader.array()?)));
        }
        let mut welcomes = Vec::new();
        while let Some([tag, high, low]) = reader.array().filter(|_| welcomes.len() < MAX_KNOWN) {
            welcomes.push(Welcome { tag, port: u16::from_be_bytes([high, low]) });
        }
        let kind = if shape & REPLY_BIT == 0 { CodeKind::Invitation } else { CodeKind::Reply };
        let description = Description { credentials, fingerprint, addresses };
        description.is_valid().then_some(Self { kind, invitation, description, welcomes })
    }
}

/// A length, then 6 bits a character, or 4 where all are hex digits, as Firefox's are.
fn pack(text: &str) -> Vec<u8> {
    let hex = text.bytes().all(|c| HEX_DIGITS.contains(&c));
    let (digits, width) = alphabet(hex);
    let mut bytes = vec![0; 1 + (text.len() * width).div_ceil(8)];
    bytes[0] = text.len() as u8 | if hex { HEX_BIT } else { 0 };
    for (index, character) in text.bytes().enumerate() {
        let value = digits.iter().position(|digit| *digit == character).unwrap_or(0) as u8;
        for bit in 0..width {
            let at = index * width + bit;
            bytes[1 + at / 8] |= (value >> bit & 1) << (at % 8);
        }
    }
    bytes
}

fn alphabet(hex: bool) -> (&'static [u8], usize) {
    if hex { (HEX_DIGITS, 4) } else { (ICE_DIGITS, 6) }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn unpack(&mut self) -> Option<String> {
        let [head] = self.array()?;
        let length = usize::from(head & !HEX_BIT);
        let (digits, width) = alphabet(head & HEX_BIT != 0);
        let bytes = self.0.split_off(..(length * width).div_ceil(8))?;
        let bit = |at: usize| usize::from(bytes[at / 8] >> (at % 8) & 1);
        let value = |index: usize| (0..width).map(|place| bit(index * width + place) << place).sum::<usize>();
        Some((0..length).map(|index| char::from(digits[value(index)])).collect())
    }
}
