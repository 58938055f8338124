//! The few facts in a session description that differ between devices. The rest is rebuilt from a template.

use std::fmt::{self, Write as _};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use data_encoding::{HEXLOWER, HEXLOWER_PERMISSIVE};
use serde::{Deserialize, Serialize};

use crate::engine::{Seed, Text};
use crate::text;

/// The most addresses that a code carries.
pub(super) const MAX_ADDRESSES: usize = 3;

/// Below that of an address which the browser learns from a knock. A guest is let in at another port than the one in
/// the invitation, and must prefer that one, and let the other go.
const TOP_PRIORITY: u32 = 1_600_000_000;

/// The SHA-256 of a device's certificate.
pub type Fingerprint = [u8; 32];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    pub credentials: Credentials,
    pub fingerprint: Fingerprint,
    /// UDP host candidates with their ports, likeliest first.
    pub addresses: Vec<(Address, u16)>,
}

/// ICE's user name and password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    pub user: String,
    pub password: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Address {
    V4([u8; 4]),
    V6([u8; 16]),
    /// The UUID of a `.local` name, which browsers offer in place of an address until the camera is allowed.
    Mdns([u8; 16]),
}

/// Whoever offers also starts the handshake. So an offer can be knocked at by any number of devices, and is spent
/// only once it has been given an answer and that device has turned up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Offer,
    Answer,
}

impl Credentials {
    pub fn from_seed(seed: Seed) -> Self {
        Self { user: format!("{:08x}", seed.derive("user").to_u32()), password: seed.derive("password").to_hex() }
    }

    /// They are written into a description, so they must hold nothing that could start another line.
    pub fn are_valid(&self) -> bool {
        let valid = |text: &str, shortest: usize| {
            (shortest..128).contains(&text.len())
                && text.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'+' || c == b'/')
        };
        valid(&self.user, 4) && valid(&self.password, 22)
    }

    /// A browser's own description with these credentials in place of its own.
    pub fn written_into(&self, sdp: &str) -> String {
        sdp.lines().fold(String::new(), |edited, line| match line.split_once(':') {
            Some(("a=ice-ufrag", _)) => edited + "a=ice-ufrag:" + &self.user + "\r\n",
            Some(("a=ice-pwd", _)) => edited + "a=ice-pwd:" + &self.password + "\r\n",
            _ => edited + line + "\r\n",
        })
    }
}

impl Description {
    /// Reads a description that this device's browser made.
    pub fn from_sdp(sdp: &str) -> Option<Self> {
        let values = |name: &'static str| sdp.lines().filter_map(move |line| Some(line.strip_prefix(name)?.trim()));
        let user = values("a=ice-ufrag:").next()?.to_owned();
        let credentials = Credentials { user, password: values("a=ice-pwd:").next()?.to_owned() };
        let fingerprint = read_hex(values("a=fingerprint:sha-256").next()?, ':')?;
        let mut addresses = Vec::new();
        // After an interface drops and returns, the newest candidate for an address is the live one.
        for (address, port) in values("a=candidate:").filter_map(read_candidate) {
            addresses.retain(|(known, _)| *known != address);
            addresses.push((address, port));
        }
        credentials.are_valid().then(|| Self { credentials, fingerprint, addresses: likeliest(&addresses) })
    }

    pub fn is_valid(&self) -> bool {
        self.credentials.are_valid() && self.addresses.len() <= MAX_ADDRESSES
    }

    pub fn is_hidden(&self) -> bool {
        self.addresses.iter().all(|(address, _)| matches!(address, Address::Mdns(_)))
    }

    /// What this device's owner can do, if its addresses are likely to be of no use to others.
    pub fn advice(&self) -> Option<Text> {
        let ipv4 = || {
            self.addresses.iter().filter_map(|(address, _)| if let Address::V4(ip) = address { Some(ip) } else { None })
        };
        let is_carriers = |ip: &[u8; 4]| matches!(ip, [192, 0, 0, 0..8] | [100, 64..128, ..]);
        if self.is_hidden() {
            Some(text::PAIRING_HIDDEN)
        } else {
            (ipv4().count() > 0 && ipv4().all(is_carriers)).then_some(text::PAIRING_MOBILE)
        }
    }

    /// A whole description for the other device's browser.
    pub fn to_sdp(&self, side: Side) -> String {
        let Credentials { user, password } = &self.credentials;
        let fingerprint = self.fingerprint.map(|byte| format!("{byte:02X}")).join(":");
        let setup = match side {
            Side::Offer => "active",
            Side::Answer => "passive",
        };
        let mut sdp = format!(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
             a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=ice-options:trickle\r\n\
             a=fingerprint:sha-256 {fingerprint}\r\na=setup:{setup}\r\na=sctp-port:5000\r\n"
        );
        for candidate in self.candidates(0) {
            write!(sdp, "a={candidate}\r\n").ok();
        }
        sdp
    }

    /// The addresses as candidates. Each `round` gets fresh foundations, or the browser would ignore them as repeats.
    pub fn candidates(&self, round: u32) -> Vec<String> {
        let numbered = (0u32..).zip(&self.addresses);
        numbered
            .map(|(index, (address, port))| {
                let foundation = round.wrapping_mul(4).wrapping_add(index + 1);
                let priority = TOP_PRIORITY - index * 256;
                format!("candidate:{foundation} 1 udp {priority} {address} {port} typ host")
            })
            .collect()
    }
}

fn read_candidate(candidate: &str) -> Option<(Address, u16)> {
    let fields: Vec<&str> = candidate.split(' ').collect();
    let [_, "1", "udp" | "UDP", _, host, port, "typ", "host", ..] = fields[..] else { return None };
    let address = match host.parse() {
        Ok(IpAddr::V4(ip)) if !ip.is_loopback() => Address::V4(ip.octets()),
        Ok(IpAddr::V6(ip)) if !ip.is_loopback() => Address::V6(ip.octets()),
        Ok(_) => return None,
        Err(_) => Address::Mdns(read_hex(host.strip_suffix(".local")?, '-')?),
    };
    Some((address, port.parse().ok()?))
}

fn read_hex<const N: usize>(text: &str, separator: char) -> Option<[u8; N]> {
    HEXLOWER_PERMISSIVE.decode(text.replace(separator, "").as_bytes()).ok()?.try_into().ok()
}

/// Home-network addresses first, and one IPv6 address ahead of the rest in case the network has nothing else in common.
fn likeliest(addresses: &[(Address, u16)]) -> Vec<(Address, u16)> {
    let first_v6 = addresses.iter().find(|(address, _)| matches!(address, Address::V6(_))).map(|(address, _)| *address);
    let unlikeliness = |address: &Address| match address {
        Address::V4([192, 168, ..]) => 0,
        Address::V4(ip) if Ipv4Addr::from(*ip).is_private() => 1,
        Address::V6(_) if Some(*address) == first_v6 => 2,
        Address::V4(_) | Address::Mdns(_) => 3,
        Address::V6(_) => 4,
    };
    let ranked = (0..=4).flat_map(|rank| addresses.iter().filter(move |(address, _)| unlikeliness(address) == rank));
    ranked.take(MAX_ADDRESSES).copied().collect()
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::V4(ip) => Ipv4Addr::from(*ip).fmt(f),
            Self::V6(ip) => Ipv6Addr::from(*ip).fmt(f),
            Self::Mdns(id) => {
                let parts = [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| HEXLOWER.encode(&id[part]));
                write!(f, "{}.local", parts.join("-"))
            }
        }
    }
}
