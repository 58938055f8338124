//! Bytes as text that survives a QR code, a link and a chat app.
//!
//! The form is frozen: a marker, then base-32 of `length, payload, CRC-24`. Capitals and digits fill
//! a QR code most densely, and the length lets a code be found inside a sentence.

use crc::{CRC_24_OPENPGP, Crc, NoTable};
use data_encoding::BASE32_NOPAD;

use super::to_wire;

/// Longer text is not searched for a code.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;
pub(crate) const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_24_OPENPGP);
const CHECKSUM_BYTES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SealError {
    /// The text holds no code with this marker.
    Absent,
    Damaged,
}

pub fn seal(marker: &str, payload: &[u8]) -> String {
    let mut bytes = to_wire(&payload);
    bytes.extend(&CHECKSUM.checksum(payload).to_le_bytes()[..CHECKSUM_BYTES]);
    format!("{marker}{}", BASE32_NOPAD.encode(&bytes))
}

/// Finds a code in `text`, whatever its case and whatever spaces and line breaks it has gained.
pub fn unseal(marker: &str, text: &str) -> Result<Vec<u8>, SealError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(SealError::Absent);
    }
    // Mail programs quote wrapped lines with `>`, and chat apps slip in invisible characters.
    let kept = text.chars().filter(|c| c.is_ascii_graphic() && *c != '>');
    let squeezed: String = kept.map(|c| c.to_ascii_uppercase()).collect();
    let mut error = SealError::Absent;
    for after_marker in squeezed.split(marker).skip(1) {
        match read_payload(after_marker) {
            Some(payload) => return Ok(payload),
            None => error = SealError::Damaged,
        }
    }
    Err(error)
}

fn read_payload(text: &str) -> Option<Vec<u8>> {
    let mut digits: Vec<u8> = text.bytes().take_while(|c| matches!(c, b'A'..=b'Z' | b'2'..=b'7')).collect();
    // Any words that followed the code are decoded too, and the length leaves them out.
    digits.resize(digits.len().next_multiple_of(8), b'A');
    let bytes = BASE32_NOPAD.decode(&digits).ok()?;
    let (payload, rest) = postcard::take_from_bytes::<&[u8]>(&bytes).ok()?;
    let whole = rest.get(..CHECKSUM_BYTES)? == &CHECKSUM.checksum(payload).to_le_bytes()[..CHECKSUM_BYTES];
    whole.then(|| payload.to_vec())
}
