//! Lines pasted from a chat, each with its time and its sender's name.

use std::collections::BTreeSet;

use parlour_core::engine::ContentKind;
use parlour_core::engine::text::tidy;

use crate::inquiry::Inquiry;
use crate::text;

const STAMP_WORDS: [&str; 12] = ["am", "pm", "a", "p", "m", "at", "today", "yesterday", "öö", "ös", "上午", "下午"];
const NOTICES: [&str; 4] = ["omitted", "This message was deleted", "You deleted this message", "end-to-end encrypted"];
const MAX_NAME_CHARS: usize = 60;

/// The same lines with only what was said, or `None` if the text is no chat.
pub fn messages(text: &str, kind: &ContentKind, inquiry: &mut Inquiry) -> Option<String> {
    let sample: Vec<String> = text.lines().filter(|line| !line.trim().is_empty()).take(200).map(tidy).collect();
    let is_signed = |line: &&String| after_stamp(line).and_then(after_name).is_some() || is_byline(line);
    let signed = sample.iter().filter(is_signed).count();
    let opens_signed = sample.first().is_some_and(|first| after_stamp(first).is_some() || is_byline(first));
    let is_stamped =
        (signed > 1 && signed * 4 >= sample.len()) || (opens_signed && signed > 0 && signed * 10 >= sample.len());
    if !is_stamped && !has_names_alone(&sample, kind) {
        return None;
    }
    let mut said = String::new();
    for (number, line) in (1..).zip(text.lines().map(tidy)) {
        let message = match after_stamp(&line) {
            Some(rest) => after_name(rest),
            None if is_stamped => Some(if is_byline(&line) { "" } else { &line }),
            None => after_name(&line).or(Some(&line)),
        };
        let is_notice =
            |message: &&str| message.starts_with('<') || NOTICES.iter().any(|notice| message.contains(notice));
        match message.filter(|message| !is_notice(message)) {
            Some(message) => said += &without_bold(message.trim_end_matches("<This message was edited>")),
            None => inquiry.skip(number, &line, text::PACKS_SKIP_NOTE),
        }
        said.push('\n');
    }
    Some(said)
}

/// A chat writes `*bold*` between stars.
fn without_bold(message: &str) -> String {
    match message.split('*').collect::<Vec<_>>()[..] {
        [before, bold, after] if bold.trim() == bold && !before.ends_with(char::is_alphanumeric) => {
            [before, bold, after].concat()
        }
        _ => message.to_owned(),
    }
}

/// `Ada: pizza`, where names come again or lists follow them. Otherwise the colon may belong to the entry.
fn has_names_alone(sample: &[String], kind: &ContentKind) -> bool {
    let named: Vec<(&str, &str)> = sample.iter().filter_map(|line| split_name(line)).collect();
    let names: BTreeSet<&str> = named.iter().map(|(name, _)| *name).collect();
    let is_short = |said: &str| said.split([',', '，', '、']).all(|part| part.split_whitespace().count() <= 2);
    let holds_words = kind.is_word && named.iter().all(|(_, said)| is_short(said));
    let names_repeat = names.len() < named.len() && kind.id != "films";
    named.len() > 1 && named.len() * 5 >= sample.len() * 4 && (holds_words || names_repeat)
}

/// What follows `[03/01/2026, 10:31]`, `3/1/26, 10:31 PM -` or `10:31:05`.
fn after_stamp(line: &str) -> Option<&str> {
    let bracketed = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let dashed = || line.split_once(" - ").filter(|(stamp, _)| is_stamp(stamp));
    let spaced = || {
        let ends = line.match_indices(' ').take(4).map(|(end, _)| end);
        ends.filter(|end| is_stamp(&line[..*end])).last().map(|end| line.split_at(end))
    };
    bracketed.or_else(dashed).or_else(spaced).filter(|(stamp, _)| is_stamp(stamp)).map(|(_, rest)| rest.trim())
}

fn is_stamp(text: &str) -> bool {
    let has_time =
        text.as_bytes().windows(4).any(|at| matches!(at, [b'0'..=b'9', b':' | b'.', b'0'..=b'5', b'0'..=b'9']));
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    has_time && text.len() < 40 && words.all(|word| STAMP_WORDS.contains(&&*word.to_lowercase()))
}

fn after_name(line: &str) -> Option<&str> {
    let angled = line.strip_prefix('<').and_then(|rest| rest.split_once("> "));
    angled.or_else(|| split_name(line)).map(|(_, said)| said.trim())
}

fn split_name(line: &str) -> Option<(&str, &str)> {
    let parts = line.split_once(": ").or_else(|| line.split_once('：')).or_else(|| Some((line.strip_suffix(':')?, "")));
    parts.filter(|(name, _)| name.chars().count() <= MAX_NAME_CHARS && !name.contains(['"', ',', ';']))
}

/// A line of its own above the message: `Ada — Today at 10:31`, `Ada, [03.01.2026 10:31]` or `Ada 10:31 AM`.
fn is_byline(line: &str) -> bool {
    let marked = [" — ", ", [", " ["].iter().filter_map(|mark| line.split_once(mark)).any(|(_, stamp)| is_stamp(stamp));
    let clocked = || line.rmatch_indices(' ').nth(1).is_some_and(|(start, _)| is_stamp(&line[start..]));
    line.contains(':') && (marked || ((line.ends_with(" AM") || line.ends_with(" PM")) && clocked()))
}
