//! Moodle's GIFT format: `::Title:: Question {=right ~wrong #feedback ####explanation}`.

use std::mem;

use parlour_core::engine::Refusal;

use super::{Item, quiz_table};
use crate::inquiry::Inquiry;
use crate::table::Table;
use crate::{cell, text};

/// Each of these means itself after a backslash. While a question is taken apart, a stand-in holds its place.
const SPECIAL: [char; 7] = ['\\', '~', '=', '#', '{', '}', ':'];
const FIRST_STAND_IN: u32 = 0xfdd0;
const FORMATS: [&str; 4] = ["[html]", "[moodle]", "[plain]", "[markdown]"];

pub fn recognises(text: &str) -> bool {
    let opens_answers = |after_brace: &&str| {
        let inside = after_brace.split(['}', '#']).next().unwrap_or_default().trim();
        inside.starts_with(['=', '~']) || cell::truth(inside).is_some()
    };
    let questions = text.split('{').skip(1).filter(opens_answers).count();
    // One pair of braces in a long table is just a cell's text.
    questions > 0 && questions * 30 >= text.lines().filter(|line| !line.is_empty() && !line.starts_with("//")).count()
}

pub fn read(text: &str, inquiry: &mut Inquiry) -> Result<Table, Refusal> {
    let mut table = quiz_table();
    let mut category = "";
    let mut block = String::new();
    let mut first_line = 0;
    let mut is_open = false;
    let mut is_answered = false;
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let hidden = hide_escapes(line);
        let starts_another = is_answered && (hidden.contains('{') || line.starts_with("::"));
        let is_last = line.is_empty() && !is_open;
        if !block.is_empty() && (is_last || starts_another || (is_open && hidden.contains('{'))) {
            take_block(&mem::take(&mut block), first_line, category, &mut table, inquiry)?;
            is_answered = false;
            is_open = false;
        }
        if let Some(path) = line.strip_prefix("$CATEGORY:") {
            category = path.rsplit('/').next().unwrap_or_default().trim();
        } else if !line.is_empty() && !line.starts_with("//") {
            first_line = if block.is_empty() { number } else { first_line };
            is_answered |= hidden.contains('}');
            is_open = (is_open || hidden.contains('{')) && !is_answered;
            block.extend([&hidden, " "]);
        }
    }
    if !block.is_empty() {
        take_block(&block, first_line, category, &mut table, inquiry)?;
    }
    Ok(table)
}

fn take_block(
    block: &str,
    line: usize,
    category: &str,
    table: &mut Table,
    inquiry: &mut Inquiry,
) -> Result<(), Refusal> {
    let titled = block.strip_prefix("::").and_then(|rest| rest.split_once("::"));
    let (title, body) = titled.unwrap_or(("", block));
    match question(title, body) {
        Some(item) => table.push(Item { line, category: category.to_owned(), ..item }.into_row())?,
        None => inquiry.skip(line, &shown(body, false), text::PACKS_SKIP_NO_CHOICE),
    }
    Ok(())
}

/// `None` for an essay, a number, a matching or a short answer.
fn question(title: &str, body: &str) -> Option<Item> {
    let is_html = body.trim_start().starts_with("[html]") || body.contains("</");
    let (before, rest) = body.split_once('{')?;
    let (answers, after) = rest.split_once('}')?;
    let (answers, explanation) = answers.split_once("####").unwrap_or((answers, ""));
    let text = match (before.trim(), after.trim()) {
        ("", "") => title.to_owned(),
        (_, "") => before.to_owned(),
        _ => format!("{before}_____{after}"),
    };
    let mut item =
        Item { question: shown(&text, is_html), explanation: shown(explanation, is_html), ..Item::default() };
    if let Some(truth) = cell::truth(answers.split('#').next()?.trim()) {
        item.options = vec!["True".to_owned(), "False".to_owned()];
        item.right = vec![usize::from(!truth)];
        return Some(item);
    }
    if !answers.contains('~') || !answers.trim_start().starts_with(['=', '~']) {
        return None;
    }
    let marks = answers.matches(['=', '~']);
    let mut partly_right = Vec::new();
    for (place, (mark, answer)) in marks.zip(answers.split(['=', '~']).skip(1)).enumerate() {
        let (answer, feedback) = answer.split_once('#').unwrap_or((answer, ""));
        let weighted = answer.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let (weight, answer) = weighted.unwrap_or((if mark == "=" { "100" } else { "0" }, answer));
        if weight == "100" {
            item.right.push(place);
            if item.explanation.is_empty() {
                item.explanation = shown(feedback, is_html);
            }
        } else if weight != "0" && !weight.starts_with('-') {
            partly_right.push(place);
        }
        item.options.push(shown(answer, is_html));
    }
    if item.right.is_empty() {
        item.right = partly_right;
    }
    Some(item)
}

fn hide_escapes(line: &str) -> String {
    let mut hidden = String::new();
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && (*next == 'n' || SPECIAL.contains(next)));
        let stand_in = |special| char::from_u32(FIRST_STAND_IN + SPECIAL.iter().position(|c| *c == special)? as u32);
        hidden.push(escaped.map_or(c, |special| stand_in(special).unwrap_or(' ')));
    }
    hidden
}

/// With its escapes restored, and without its format's name or tags.
fn shown(text: &str, is_html: bool) -> String {
    let text = text.trim();
    let text = FORMATS.iter().find_map(|format| text.strip_prefix(format)).unwrap_or(text);
    let text = if is_html { without_tags(text) } else { text.to_owned() };
    let restored =
        |c: char| (c as u32).checked_sub(FIRST_STAND_IN).and_then(|place| SPECIAL.get(place as usize).copied());
    text.chars().map(|c| restored(c).unwrap_or(c)).collect()
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>').filter(|(tag, _)| tag.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic())) {
            Some((tag, rest)) if tag == "/p" || tag.starts_with("br") => text.extend([" ", rest]),
            Some(("sup", rest)) => text.extend(["^", rest]),
            Some((_, rest)) => text += rest,
            None => text.extend(["<", piece]),
        }
    }
    text
}
