//! From bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use parlour_core::engine::{Phrase, Refusal, require};

use crate::inquiry::{Inquiry, excerpt};
use crate::text;

/// What a person may choose when the text looks wrong. The command takes any label.
const OFFERED: &str = "utf-8 windows-1252 windows-1254 windows-1250 windows-1251 windows-1253 windows-1255 \
    windows-1256 windows-1257 windows-1258 windows-874 koi8-r ibm866 macintosh gbk big5 shift_jis euc-jp euc-kr \
    utf-16le utf-16be";
const SAMPLE_BYTES: usize = 24;
const DOCUMENT_STARTS: [&str; 5] = ["%PDF", "{\\rtf", "<?xml", "<!doctype", "<html"];

pub fn decode(bytes: &[u8], inquiry: &mut Inquiry) -> Result<String, Refusal> {
    let (text, encoding) = match inquiry.answer("encoding") {
        "" => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            let region = (inquiry.answer("language") == "tr").then_some(&b"tr"[..]);
            let (text, encoding, _) = detector.guess(region, Utf8Detection::Allow).decode(bytes);
            (text, encoding)
        }
        label => {
            let encoding = named(label).ok_or_else(|| Refusal::new(text::PACKS_NO_SUCH_ENCODING).with(label))?;
            let (decoded, _) = encoding.decode_with_bom_removal(bytes);
            (decoded, encoding)
        }
    };
    // Old programs pad a file's end with these.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    let is_certain = Encoding::for_bom(bytes).is_some() || (encoding == UTF_8 && !text.contains('\0'));
    if !is_certain || !inquiry.answer("encoding").is_empty() {
        offer_others(bytes, encoding, inquiry);
    }
    let opening = text.trim_start().as_bytes();
    let opens = |start: &&str| opening.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()));
    require(!text.contains('\0') && !DOCUMENT_STARTS.iter().any(opens), text::PACKS_NOT_TEXT)?;
    let line_ends = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    Ok(without_fence(without_colours(text).replace("\r\n", "\n").replace(line_ends, "\n")))
}

/// A Windows code page may go by its number alone.
fn named(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label(label.as_bytes()).or_else(|| Encoding::for_label(format!("windows-{label}").as_bytes()))
}

/// Each with the first word that it would spell in its own way.
fn offer_others(bytes: &[u8], taken: &'static Encoding, inquiry: &mut Inquiry) {
    let first_odd = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let start = first_odd - bytes[..first_odd].iter().rev().take(8).take_while(|c| c.is_ascii_alphabetic()).count();
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    let others = OFFERED.split_whitespace().filter_map(named).filter(|other| *other != taken);
    let option = |encoding: &'static Encoding| {
        let (decoded, _) = encoding.decode_without_bom_handling(sample);
        let spelt = excerpt(&decoded);
        (encoding.name().to_lowercase(), Phrase::new(text::PACKS_ASK_ENCODING).with(spelt).with(encoding.name()))
    };
    let options = [taken].into_iter().chain(others).map(option).collect();
    inquiry.ask("encoding", options, &taken.name().to_lowercase());
}

/// Takes out a terminal's `ESC [ ... m` and its kin.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_numbers = piece.trim_start_matches(|c| matches!(c, '0'..='?'));
        plain += after_numbers.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(after_numbers);
    }
    plain
}

/// Text copied from a chatbot often stands between two lines of backticks. The lines keep their numbers.
fn without_fence(text: String) -> String {
    let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.and_then(|inside| Some(inside[inside.find('\n')?..].to_owned())).unwrap_or(text)
}
