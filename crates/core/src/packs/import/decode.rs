//! From bytes to text.

use yore::code_pages::{CP1252, CP1254};

use super::Reader;
use crate::engine::{Phrase, Refusal, require};

const SAMPLE_CHARS: usize = 24;

impl Reader<'_> {
    pub(super) fn decode(&mut self, bytes: &[u8]) -> Result<String, Refusal> {
        let is_document =
            [&b"PK\x03\x04"[..], b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf"].iter().any(|mark| bytes.starts_with(mark));
        require(!is_document, "packs.not-text")?;
        let zeros =
            |first: usize| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count() * 4 > bytes.len();
        let text = match bytes {
            [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
            _ if zeros(1) => utf16(bytes, u16::from_le_bytes),
            _ if zeros(0) => utf16(bytes, u16::from_be_bytes),
            _ if is_mostly_utf8(bytes) => String::from_utf8_lossy(bytes).into_owned(),
            _ => self.single_bytes(bytes),
        };
        // Old programs pad a file's end with these.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
        require(!text.contains('\0'), "packs.not-text")?;
        Ok(text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n"))
    }

    /// Where the two Windows encodings differ, one has Turkish letters and the other Icelandic ones.
    fn single_bytes(&mut self, bytes: &[u8]) -> String {
        let (western, turkish) = (CP1252.decode(bytes), CP1254.decode(bytes));
        let Some((one, other)) = words(&western).zip(words(&turkish)).find(|(one, other)| one != other) else {
            return western.into_owned();
        };
        let option = |name: &str, sample: &str| {
            (
                name.to_owned(),
                Phrase::new("packs.ask.as-written").with(sample.chars().take(SAMPLE_CHARS).collect::<String>()),
            )
        };
        let has_turkish_letters = bytes.iter().any(|byte| matches!(byte, 0xd0 | 0xdd | 0xde | 0xf0 | 0xfd | 0xfe));
        let guess = if has_turkish_letters { "1254" } else { "1252" };
        let chosen = self.ask("encoding", vec![option("1254", other), option("1252", one)], guess);
        if chosen == "1254" { turkish.into_owned() } else { western.into_owned() }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\n', '\r', '\t', ',', ';'])
}

/// One damaged byte must not turn every other accent into two wrong letters.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    whole >= broken
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
}
